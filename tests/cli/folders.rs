//! A folder as a deck, and `init`.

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
        ["._face10.svg", ".DS_Store", "Thumbs.db", "IMG_1234.AAE", "IMG_1234.MOV", "old/one.svg"]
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
        desk.read("mine/art/IMG_0001.JPG") == photo
            && desk.read("shots/IMG_0001.JPG") == photo
            && desk.list("shots").len() == 4
    );
    assert!(holds(&desk.read("mine/deck.toml"), "crop = [0.0, 0.0, 1.0, 1.0]"));
    desk.build("mine");
    desk.build("shots --fill -o direct");
    assert!(desk.read("out/rulebook.pdf") == desk.read("direct/rulebook.pdf"));
}
