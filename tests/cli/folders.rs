//! A folder as a deck, and `init`.

use std::process::Stdio;

use crate::support::pictures::*;
use crate::support::*;

#[test]
fn a_folder_is_read_in_natural_order_without_its_litter() {
    let desk = Desk::new();
    for (n, name) in
        ["face10.svg", "Face2.SVG", "IMG_1234.svg", "big_smile.png"].into_iter().enumerate()
    {
        desk.write(&format!("faces/{name}"), smiley(5 * n));
    }
    for litter in
        ["._face10.svg", ".DS_Store", "Thumbs.db", "IMG_1234.AAE", "IMG_1234.MOV", "old/notes.txt"]
    {
        desk.write(&format!("faces/{litter}"), "litter");
    }
    ["build", "export png", "export cut"]
        .iter()
        .for_each(|command| _ = desk.ok(&format!("{command} faces --fill -o faces")));
    let result = desk.build("faces --fill");
    let names: Vec<&str> = (0..5).map(|i| result["cards"][i]["face"].as_str().unwrap()).collect();
    assert_eq!(
        (names, result["problems"].as_array().unwrap().len()),
        (vec!["Big smile", "Face2", "Face10", "IMG_1234", "Cheeky"], 0)
    );
    assert!(
        desk.text("out/rulebook.pdf").contains("Face10")
            && !desk.text("out/rulebook.pdf").contains("1234")
    );
    assert_eq!(
        codes(&desk.write("faces/notes.txt", "hello").problems("faces --fill")),
        ["skipped-file"]
    );
}

/// The names of the first faces of a build, and its problems' codes.
pub fn faces(desk: &Desk, deck: &str, count: usize) -> (Vec<String>, Vec<String>) {
    let result = desk.build(&format!("{deck} --fill"));
    let name = |i: usize| result["cards"][i]["face"].as_str().unwrap().to_owned();
    let problems = codes(result["problems"].as_array().unwrap());
    ((0..count).map(name).collect(), problems.into_iter().map(String::from).collect())
}

#[test]
fn an_edited_copy_stands_for_its_original() {
    let desk = Desk::new();
    let names = ["IMG_0001", "IMG_E0001", "IMG_0002", "IMG_0002-edited", "Mia", "Mia-modifié"];
    for (n, name) in names.into_iter().enumerate() {
        desk.write(&format!("faces/{name}.svg"), smiley(3 * n));
    }
    desk.write("faces/IMG_0001.MOV", "a Live Photo's");
    let (faces, problems) = faces(&desk, "faces", 4);
    assert_eq!(faces, ["IMG_E0001", "IMG_0002-edited", "Mia", "Cheeky"]);
    assert_eq!(problems, [""; 0]);
}

#[test]
fn a_video_is_told_to_be_a_video() {
    let videos: [(&str, &[u8]); 3] = [
        ("a.mp4", b"\0\0\0\x10ftypisom\0\0\0\0"),
        ("a.webm", b"\x1a\x45\xdf\xa3\x01"),
        ("a.jpg", b"RIFF\0\0\0\0AVI LIST"),
    ];
    for (name, bytes) in videos {
        let (desk, path) = (Desk::new(), format!("faces/{name}"));
        desk.deck_with(&path, bytes);
        let calls =
            [("", "unreadable-art"), ("faces --fill", "skipped-file"), (&path, "unreadable-deck")];
        for (deck, code) in calls {
            assert_says(only(&desk.problems(deck), code), "This is a video");
        }
    }
}

#[test]
fn filling_adds_no_face_that_the_deck_has() {
    let desk = Desk::new();
    desk.write("faces/Fish.svg", smiley(0))
        .write("faces/owl.svg", std::fs::read(project("art/faces/owl.svg")).unwrap());
    assert_eq!(codes(&desk.problems("faces --fill --faces 18")), [""; 0]);
}

#[test]
fn init_writes_a_deck_to_edit_and_never_overwrites() {
    let desk = Desk::new();
    desk.ok("init mine --lang fr");
    assert_eq!(
        (desk.list("mine"), desk.list("mine/art").len()),
        (["art", "deck.toml", "shot-list.pdf"].map(String::from).to_vec(), 18)
    );
    assert!(desk.text("mine/shot-list.pdf").contains("Poisson"));
    assert_eq!(desk.build("mine")["cards"][1]["face"], "Poisson");

    let run = desk.write("other/art/fish.svg", "my own fish").run("init other");
    assert!(run.status == 1 && run.err.contains("fish.svg"));
    assert_eq!(
        (desk.list("other"), desk.read("other/art/fish.svg")),
        (vec!["art".to_owned()], b"my own fish".to_vec())
    );
}

#[test]
fn init_from_a_folder_gives_that_folders_cards() {
    let desk = Desk::new();
    let photo = jpeg(&quarters(600, 800));
    desk.write("shots/IMG_0001.JPG", &photo)
        .write("shots/it's #1 {faces}.svg", smiley(3))
        .write("shots/parts/nose.jpg", jpeg(&quarters(90, 60)));
    desk.write("shots/linked.svg", svg(r#"<image width="90" height="60" href="parts/nose.jpg"/>"#));
    desk.ok("init mine --from shots");
    assert!(
        from_jpeg(&desk.read("mine/art/IMG_0001.JPG")) == from_jpeg(&photo)
            && desk.read("shots/IMG_0001.JPG") == photo
            && desk.list("shots").len() == 4
    );
    let doubts = |call: &str| {
        let problems = desk.build(call)["problems"].as_array().unwrap().clone();
        codes(&problems).iter().filter(|&&code| code == "check-crop").count()
    };
    assert_eq!([doubts("mine"), doubts("shots --fill -o direct")], [1, 1]);
    assert!(desk.read("out/rulebook.pdf") == desk.read("direct/rulebook.pdf"));
}

#[test]
fn init_keeps_every_kind_of_link_working() {
    let desk = Desk::new();
    let nose = desk
        .write("shots/parts/my nose.jpg", jpeg(&quarters(90, 60)))
        .path("shots/parts/my nose.jpg");
    let absolute = nose.display().to_string();
    let url = format!("file:///{}", absolute.trim_start_matches('/').replace(' ', "%20"));
    for (n, href) in [absolute.as_str(), &url, "../shots/parts/my nose.jpg"].into_iter().enumerate()
    {
        let image = format!(r#"<image x="{}" width="60" height="90" href="{href}"/>"#, 20 * n);
        desk.write(&format!("shots/{n}.svg"), svg(&image));
    }
    desk.build("shots --fill -o direct");
    desk.ok("init mine --from shots");
    std::fs::remove_dir_all(desk.path("shots")).unwrap();
    desk.build("mine");
    assert!(desk.read("out/cards.pdf") == desk.read("direct/cards.pdf"));
}

#[test]
fn the_summary_says_whose_faces_were_built() {
    let desk = Desk::new();
    let built = |call: &str| {
        let run = desk.ok(call);
        (squeezed(&run.out), run.err)
    };
    assert!(built("build").0.contains(&squeezed("the built-in deck")));

    desk.write("party/cake/Mia.svg", smiley(0)).write("party/games/Ben.svg", smiley(1));
    let (summary, problems) = built("build party --fill");
    assert!(summary.contains(&squeezed("from party: 18 built-in faces, none of them yours")));
    assert!(problems.contains("subfolders cake and games"), "{problems}");

    desk.write("party/deck.toml.txt", "fill = true\n[[face]]\nart = \"cake/Mia.svg\"");
    let (summary, problems) = built("build party");
    assert!(summary.contains(&squeezed("deck.toml.txt: 18 faces, 1 of them yours")));
    assert!(problems.contains("Rename it deck.toml"), "{problems}");
}

#[test]
fn a_folder_needs_no_deck_file() {
    let desk = Desk::new();
    for (n, name) in ["01-Dad", "02-Dad", "Dad (3)"].into_iter().enumerate() {
        desk.write(&format!("faces/{name}.svg"), smiley(5 * n));
    }
    let result = desk.build("faces --fill --title Ours --captions --large tarot --small 50x70mm");
    let cards = result["cards"].as_array().unwrap();
    let short_side = |size: &str| {
        let card = Area::of(cards.iter().find(|card| card["size"] == size).unwrap());
        card.w.min(card.h)
    };
    assert_eq!((short_side("large"), short_side("small")), (69.85, 50.0));
    assert_eq!(cards.iter().filter(|card| card["face"] == "Dad").count(), 12);
    assert_eq!(desk.text("out/cards.pdf").matches("Dad").count(), 12);
    assert!(desk.text("out/rulebook.pdf").contains("Ours"));
}

#[test]
fn the_built_in_deck_can_be_shorter() {
    let result = Desk::new().build("--faces 12");
    assert_eq!(
        (result["cards"].as_array().unwrap().len(), &result["problems"]),
        (48, &serde_json::json!([]))
    );
}

#[test]
fn watch_sees_a_new_picture_with_no_extension() {
    use std::io::BufRead;
    let desk = Desk::new();
    let mut command =
        desk.write("faces/Mia.svg", smiley(0)).command("build faces --fill --watch --json");
    let mut watcher = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let output = std::io::BufReader::new(watcher.stdout.take().unwrap());
    let (sender, builds) = std::sync::mpsc::channel();
    std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    let next_build =
        || builds.recv_timeout(std::time::Duration::from_secs(120)).unwrap_or_default();
    let first = next_build();
    std::fs::rename(desk.write("Zoe", smiley(6)).path("Zoe"), desk.path("faces/Zoe")).unwrap();
    let second = next_build();
    watcher.kill().and_then(|()| watcher.wait()).unwrap();
    assert!(first.contains("Mia") && !first.contains("Zoe") && second.contains("Zoe"));
}
