//! Small decks, the second pack, the quick start, and a printer with one side.

use serde_json::{Value, json};

use crate::support::print::is_near;
use crate::support::*;

fn faces(built: &Value) -> Vec<&str> {
    let cards = built["cards"].as_array().unwrap().iter();
    let first_pile = cards.filter(|it| it["colour"] == "red" && it["size"] == "large");
    first_pile.map(|card| card["face"].as_str().unwrap()).collect()
}

#[test]
fn the_draw_and_the_race_shrink_unless_they_are_given() {
    let desk = Desk::new();
    for (faces, draw, race) in [(4, 2, 3), (6, 3, 5), (8, 4, 7)] {
        assert_eq!(desk.build(&format!("--faces {faces} --box"))["problems"], json!([]));
        for text in ["out/rulebook.pdf", "out/leaflet.pdf"].map(|file| desk.text(file)) {
            assert!(text.contains(&format!("Theguesserdraws{draw}without")), "{faces}");
            assert!(text.contains(&format!("Themimedraws{race}large")), "{faces}");
        }
        let played = desk.ok(&format!("simulate --json --skill perfect --games 9 --faces {faces}"));
        assert_eq!(played.json()["results"][1]["mean_points"], f64::from(2 * draw));
    }
    assert!(desk.text("out/rulebook.pdf").contains("Memorygame"));
    for flags in ["--faces 3", "--faces 6 --draw 4", "--faces 6 --race 7"] {
        assert!(codes(&desk.problems(flags)).contains(&"unplayable"), "{flags}");
    }
}

#[test]
fn the_feelings_are_built_fill_a_deck_and_follow_the_first_pack() {
    let desk = Desk::new();
    let basic = ["Happy", "Sad", "Angry", "Afraid", "Surprised", "Disgusted"];
    assert_eq!(faces(&desk.build("--pack feelings --faces 6")), basic);
    assert_eq!(faces(&desk.build("--faces 24"))[18..], basic);
    desk.deck("pack = 'feelings'\nlanguage = 'fr'\n[[face]]\nart = 'builtin:fish'");
    assert_eq!(faces(&desk.build(""))[..3], ["Poisson", "Joie", "Tristesse"]);

    desk.ok("worksheet --pack feelings");
    desk.ok("init new --pack feelings");
    let [worksheet, shots] = ["out/worksheet.pdf", "new/shot-list.pdf"].map(|it| desk.text(it));
    assert!(worksheet.contains("Disgusted") && !worksheet.contains("Moose"));
    assert!(shots.find("Disgusted").unwrap() < shots.find("Moose").unwrap());
    assert_eq!(faces(&desk.build("new"))[..6], basic);
}

#[test]
fn a_quick_start_is_four_pages_that_the_second_colour_matches() {
    let desk = Desk::new();
    let quick = desk.build("--quick -o quick");
    assert_eq!(desk.list("quick"), ["quick.pdf"]);
    assert_eq!((&quick["files"][0]["pages"], &quick["problems"]), (&json!(4), &json!([])));
    let text = desk.text("quick/quick.pdf");
    assert!(text.contains("Therace") && text.contains("Onlytwoofyou?"));
    assert!(!holds(&desk.read("quick/quick.pdf"), "DuplexFlip"));

    let whole = desk.build("--backs none");
    assert_eq!(quick["cards"].as_array().unwrap()[..], whole["cards"].as_array().unwrap()[..36]);
    let card = Area::of(&quick["cards"][4]);
    let [early, late] = ["quick/quick.pdf", "out/cards.pdf"].map(|it| desk.page(it, 1, 60.0));
    assert_eq!(early.cut(card).difference(&late.cut(card)).0, 0.0);
}

#[test]
fn backs_by_hand_are_the_duplex_backs_in_a_file_of_their_own() {
    let desk = Desk::new();
    let flags = "--faces 14 --back-offset 1,-2";
    desk.build(&format!("{flags} -o duplex"));
    let built = desk.build(&format!("{flags} --backs by-hand"));
    assert_eq!(desk.list("out"), ["backs.pdf", "cards.pdf", "rulebook.pdf", "scorepad.pdf"]);
    assert_eq!([&built["files"][0]["pages"], &built["files"][1]["pages"]], [5, 5]);
    assert_eq!(built["cards"][55]["page"], 5);
    for sheet in [1, 5] {
        // All but the specks in the corners.
        let inner = Area { x: 8.0, y: 0.0, w: 194.0, h: 297.0 };
        let duplex = desk.page("duplex/cards.pdf", 2 * sheet, 40.0).cut(inner);
        assert_eq!(desk.page("out/backs.pdf", sheet, 40.0).cut(inner).difference(&duplex).0, 0.0);
    }
    for file in desk.list("out") {
        assert!(!holds(&desk.read(&format!("out/{file}")), "DuplexFlip"), "{file}");
    }
    assert_eq!(codes(desk.build("")["problems"].as_array().unwrap()), ["stale-file"]);
    desk.build("--backs by-hand --only Fish -o spare");
    assert_eq!(desk.list("spare"), ["backs.pdf", "cards.pdf"]);
}

#[test]
fn a_letter_sheet_has_a_ruler_of_four_inches() {
    let desk = Desk::new();
    desk.build("--paper letter");
    assert!(desk.text("out/cards.pdf").contains("Not4inches?"));
    // It reads upwards in the right margin, and its edge is the line that lies furthest out.
    let margin =
        desk.page("out/cards.pdf", 1, 300.0).cut(Area { x: 206.0, y: 0.0, w: 9.0, h: 279.0 });
    let is_ink = |colour| !is_near(colour, [255; 3]);
    let lower = margin.cut(Area { y: 200.0, h: 20.0, ..margin.whole() }).find_by(is_ink).unwrap();
    let edge = Area { x: lower.x + lower.w - 0.2, y: 168.0, w: 0.2, h: 104.0 };
    let length = margin.cut(edge).find_by(is_ink).unwrap().h;
    assert!((length - 101.6).abs() < 0.4, "{length}");
}
