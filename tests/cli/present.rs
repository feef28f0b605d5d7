//! A deck with a title, a tagline and a dedication of its own.

use image::RgbImage;
use serde_json::json;

use crate::support::pictures::jpeg;
use crate::support::print::{RED, is_near};
use crate::support::*;

const OUTLINE: [u8; 3] = [0x33, 0x21, 0x2b];
const TONGUE: [u8; 3] = [0xf5, 0x8e, 0xa0];
/// On the cover, on A4.
const TITLE: Area = Area { x: 18.0, y: 19.0, w: 174.0, h: 64.0 };

#[test]
fn any_title_is_outlined_has_a_tongue_stays_vector_and_can_be_searched() {
    let desk = Desk::new();
    for title in ["M", "Mia is 7", "Аня и Лёва", "The very silly faces of the Müller family"]
    {
        assert_eq!(desk.deck(&format!("title = '{title}'")).build("--box")["problems"], json!([]));
        let logo = desk.page("out/rulebook.pdf", 1, 100.0).cut(TITLE);
        let [letters, outline] = [RED, OUTLINE].map(|colour| logo.find(colour));
        assert!(outline.w > letters.w && outline.h > letters.h, "{title}");
        assert!(outline.w > 150.0 || outline.h > 54.0, "{title} is small: {outline:?}");
        assert!(logo.find(TONGUE).centre()[1] > letters.centre()[1], "{title}");
        for file in ["cards", "rulebook", "scorepad", "box"].map(|it| format!("out/{it}.pdf")) {
            assert!(desk.text(&file).contains(&squeezed(title)), "{title} in {file}");
            assert!(!holds(&desk.read(&file), "DCTDecode"), "{title} in {file}");
        }
    }
}

#[test]
fn a_title_follows_the_ink() {
    let desk = Desk::new();
    desk.deck("title = 'Mia is 7'");
    let logo = |ink: &str| {
        desk.build(&format!("--ink {ink}"));
        desk.page("out/scorepad.pdf", 1, 100.0).cut(Area { x: 10.0, y: 12.0, w: 66.0, h: 26.0 })
    };
    let [full, saver, outline, mono] = ["full", "saver", "outline", "mono"].map(logo);
    assert!(full.ink() > saver.ink() && saver.ink() > outline.ink() && mono.is_grey());
}

#[test]
fn the_tagline_and_the_dedication_are_printed_as_typed() {
    let desk = Desk::new();
    let [tagline, dedication] = ["Best (faces) \\ in <town>", "For {Mia} & co, from Grandpa"];
    desk.deck(&format!("tagline = '{tagline}'\ndedication = '{dedication}'")).build("--box");
    for text in ["out/rulebook.pdf", "out/box.pdf"].map(|file| desk.text(file)) {
        for words in [tagline, dedication, "Ages 6 and up", "10 minutes"] {
            assert!(text.contains(&squeezed(words)), "{words}");
        }
        assert!(!text.contains("Findtheface"));
    }
    desk.build("--dedication Hello");
    assert!(!desk.text("out/rulebook.pdf").contains("Grandpa"));

    let long = "So many happy returns. ".repeat(13);
    desk.deck(&format!("tagline = '{}'\ndedication = '{long}'", &long[..90]));
    assert_eq!(desk.build("--box")["problems"], json!([]));
    let problems = desk.deck("dedication = 'For \u{10fffd}'").problems("");
    assert_eq!(only(&problems, "missing-glyph")["line"], 2);
}

#[test]
fn the_rulebook_starts_with_the_race_and_leaves_the_cutting_to_the_terminal() {
    let desk = Desk::new();
    assert!(squeezed(&desk.ok("build").out).contains(&squeezed("from one little cross")));
    let text = desk.text("out/rulebook.pdf");
    let at = |words: &str| text.find(&squeezed(words));
    assert!(at("Start with the race").is_some() && at("grab it") < at("Make two teams"));
    for words in [
        "in their hand",
        "Keep the small card",
        "No peeking",
        "No noises",
        "We suggest it for four",
    ] {
        assert!(at(words).is_some(), "{words}");
    }
    assert_eq!([at("little cross"), at("more of you")], [None; 2]);

    desk.deck(&"[[colour]]\n".repeat(4)).build("");
    let text = desk.text("out/rulebook.pdf");
    assert!(text.contains("2to8players") && text.contains("so8canplay"));
}

#[test]
fn a_pale_photo_on_the_back_gets_the_design_too() {
    let desk = Desk::new();
    let pale = RgbImage::from_fn(900, 1200, |x, y| [250 - (x / 90 + y / 200) as u8; 3].into());
    desk.write("baby.jpg", jpeg(&pale)).deck("[[colour]]\nback = 'baby.jpg'\n[[colour]]");
    let card = Area::of(&desk.build("")["cards"][0]);
    let back = desk.page("out/cards.pdf", 2, 80.0).turned_over(true).cut(card);
    assert!(back.find_by(|it| is_near(it, RED)).is_some_and(|title| title.w > 35.0));
}
