//! A zip as a deck.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::sample::Index;
use zip::write::SimpleFileOptions;

use crate::folders::faces;
use crate::support::pictures::*;
use crate::support::*;

pub fn zipped<N: AsRef<str>>(entries: impl IntoIterator<Item = (N, String)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zip_gives_the_cards_of_its_folder_with_or_without_one_round_it() {
    let desk = Desk::new();
    let deck = "fill = true\ntitle = \"Ours\"\n[[face]]\nart = \"Art\\Mia.svg\"";
    let decks = [
        vec![("deck.toml", deck.to_owned()), ("art/mia.svg", smiley(1))],
        vec![("Mia.svg", smiley(1)), ("Zoé.svg", smiley(6))],
    ];
    for (files, folder) in decks.iter().zip(["deck", "pictures"]) {
        files.iter().for_each(|(name, text)| _ = desk.write(&format!("{folder}/{name}"), text));
        desk.build(&format!("{folder} --fill -o expected"));
        for wrapper in ["", "My game/"] {
            let litter = ("__MACOSX/._Mia.svg".to_owned(), String::new());
            let files = files.iter().map(|(name, text)| (format!("{wrapper}{name}"), text.clone()));
            let result =
                desk.write("game.zip", zipped(files.chain([litter]))).build("game.zip --fill");
            assert_eq!(result["problems"], serde_json::json!([]));
            assert!(desk.read("out/cards.pdf") == desk.read("expected/cards.pdf"));
        }
    }
}

#[test]
fn a_takeout_is_read_zipped_or_unzipped() {
    let files = [
        ("Takeout/archive_browser.html", "<html>".to_owned()),
        ("Takeout/Google Photos/Faces/Mia.svg", smiley(1)),
        ("Takeout/Google Photos/Faces/Mia.svg.supplemental-metadata.json", "{}".to_owned()),
    ];
    let desk = Desk::new();
    files.iter().for_each(|(name, text)| _ = desk.write(name, text));
    desk.write("takeout.zip", zipped(files));
    for deck in ["takeout.zip", "Takeout"] {
        assert_eq!(faces(&desk, deck, 1), (vec!["Mia".into()], vec![]));
    }
}

#[test]
fn a_zip_from_windows_is_read() {
    let mut zip = zipped([("S~ren.svg", smiley(1))]);
    let places: Vec<usize> = (0..zip.len()).filter(|&at| zip[at..].starts_with(b"~ren")).collect();
    // The letter ø, in code page 850.
    places.into_iter().for_each(|at| zip[at] = 0x9b);
    let desk = Desk::new();
    desk.write("names.zip", zip).write("large.zip", case("deflate64.zip"));
    assert_eq!(faces(&desk, "names.zip", 1).0, ["Søren"]);
    assert!(desk.ok("build large.zip --fill").out.contains("2 of them yours"));
}

#[test]
fn an_entrys_name_is_never_a_path_on_the_disk() {
    let desk = Desk::new();
    let outside = desk.path("outside.svg").display().to_string().replace('/', "_");
    let names = ["../up.svg", "..\\..\\windows.svg", &format!("/{outside}"), "CON.svg", "a:b?.svg"];
    desk.write("in/shots.zip", zipped(names.into_iter().zip((0..).map(|n| smiley(4 * n)))));
    desk.ok("init in/deck --from in/shots.zip");
    assert_eq!(
        (desk.list(""), desk.list("in")),
        (vec!["in".into()], vec!["deck".into(), "shots.zip".into()])
    );
    let art = desk.list("in/deck/art");
    assert!(art.len() == 5 && art.contains(&"_CON.svg".into()) && art.contains(&"a_b_.svg".into()));
    assert!(desk.ok("build in/deck").out.contains("5 of them yours"));
}

#[test]
fn a_deck_in_a_zip_reaches_nothing_outside_it() {
    let desk = Desk::new();
    desk.write("private.svg", smiley(0));
    for art in ["../private.svg".to_owned(), desk.path("private.svg").display().to_string()] {
        desk.write(
            "game.zip",
            zipped([("deck.toml", format!("fill = true\n[[face]]\nart = '{art}'"))]),
        );
        assert_eq!(codes(&desk.problems("game.zip")), ["missing-art"]);
    }
}

#[test]
fn each_limit_of_a_zip_is_refused_by_name() {
    let claiming = |bytes: u32| {
        let mut zip = zipped([("face.svg", smiley(0))]);
        let entry = zip.windows(4).position(|magic| magic == b"PK\x01\x02").unwrap();
        zip[entry + 24..entry + 28].copy_from_slice(&bytes.to_le_bytes());
        zip
    };
    let cases = [
        (zipped((0..2001).map(|n| (format!("{n}.txt"), String::new()))), "2000", "game.zip"),
        (claiming(3 << 30), "2048 MB", "game.zip"),
        (claiming(33 << 20), "32 MB", "face.svg"),
    ];
    for (zip, limit, file) in cases {
        let problems = Desk::new().write("game.zip", zip).problems("game.zip --fill");
        assert_says(only(&problems, "over-limit"), limit);
        assert!(problems[0]["file"].as_str().unwrap().ends_with(file));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_damaged_zip_is_named_unless_its_picture_is_whole(place: Index, byte: u8, is_cut: bool) {
        let mut zip = zipped([("face.svg", smiley(0))]);
        let at = place.index(zip.len());
        if is_cut { zip.truncate(at + 1) } else { zip[at] = byte }
        let desk = Desk::new();
        let run = desk.write("game.zip", zip).run("init deck --from game.zip");
        match run.status {
            0 => prop_assert_eq!(desk.read(&format!("deck/art/{}", desk.list("deck/art")[0])), smiley(0).into_bytes()),
            status => prop_assert!(status == 1 && run.err.contains("game.zip"), "{}", run.err),
        }
    }
}
