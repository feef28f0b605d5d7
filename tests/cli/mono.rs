//! Printing for a black-and-white printer or copier.

use crate::support::pictures::{jpeg, quarters};
use crate::support::*;

const DPI: f64 = 40.0;

fn share(print: &Print, test: impl Fn([u8; 3]) -> bool) -> f64 {
    let count = print.image.pixels().filter(|pixel| test(pixel.0)).count();
    count as f64 / print.image.pixels().len() as f64
}

#[test]
fn every_page_is_in_greys_with_little_black() {
    let desk = Desk::new();
    desk.write("photo.jpg", jpeg(&quarters(700, 1000)));
    desk.deck(
        "title = \"Class 3\"\n[rules]\nfaces = 4\ndraw = 2\nrace = 4\n\
         [[colour]]\nback = \"photo.jpg\"\n[[colour]]\n[[face]]\nart = \"photo.jpg\"",
    );
    let result = desk.build("--ink mono --box");
    let files = result["files"].as_array().unwrap();
    assert_eq!(files.len(), 5);
    for file in files {
        let path = file["path"].as_str().unwrap();
        for number in 1..=file["pages"].as_u64().unwrap() {
            let page = desk.page(path, number as usize, DPI);
            let coloured = share(&page, |[r, g, b]| r.abs_diff(g) > 2 || g.abs_diff(b) > 2);
            let black = share(&page, |[r, ..]| r < 60);
            assert!(coloured == 0.0 && black < 0.1, "{path} {number}: {coloured} {black}");
        }
    }
}

#[test]
fn the_teams_backs_differ_from_afar() {
    let desk = Desk::new();
    let result = desk.build("--ink mono");
    let [first, second] = ["red", "green"].map(|colour| {
        let mut cards = result["cards"].as_array().unwrap().iter();
        let card = cards.find(|card| card["colour"] == colour).unwrap();
        desk.page("out/cards.pdf", card["page"].as_u64().unwrap() as usize + 1, DPI)
    });
    let (_, far_apart) = first.difference(&second);
    assert!(far_apart > 0.06, "{far_apart}");
    assert!(first.ink() > 1.3 * second.ink(), "{} {}", first.ink(), second.ink());
}

#[test]
fn teams_are_named_by_their_symbols_unless_they_have_a_name() {
    let desk = Desk::new();
    desk.build("--ink mono");
    for file in ["cards", "rulebook", "scorepad"] {
        let text = desk.text(&format!("out/{file}.pdf"));
        assert!(text.contains("Hearts") && text.contains("Stars"), "{file}");
        assert!(["Red", "Green", "onecolour", "eachcolour"].iter().all(|it| !text.contains(it)));
    }
    desk.deck("[[colour]]\nname = \"Tigers\"\n[[colour]]\nname = \"bleu\"");
    desk.build("--ink mono --lang fr");
    let pad = desk.text("out/scorepad.pdf");
    assert!(pad.contains("Tigers") && pad.contains("Étoiles") && !pad.contains("Bleu"));
}
