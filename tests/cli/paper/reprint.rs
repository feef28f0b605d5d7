//! Lost cards, blank cards, and sheets that are shared to save paper.

use serde_json::Value;

use super::{assert_backs_behind, marked_deck, on_page};
use crate::export::TINY;
use crate::support::print::{GREEN, RED};
use crate::support::*;

fn cards(result: &Value) -> &[Value] {
    result["cards"].as_array().unwrap()
}

fn faces(result: &Value) -> Vec<&str> {
    let mut faces: Vec<&str> =
        cards(result).iter().map(|it| it["face"].as_str().unwrap()).collect();
    faces.sort_unstable();
    faces
}

/// A card's front and back, less the corners where the marks lie.
fn sides(desk: &Desk, folder: &str, card: &Value) -> [Print; 2] {
    let (page, front) = (card["page"].as_u64().unwrap() as usize, Area::of(card).grown(-2.0));
    let back = Area { x: 210.0 - front.x - front.w, ..front };
    let file = format!("{folder}/cards.pdf");
    [desk.page(&file, page, 254.0).cut(front), desk.page(&file, page + 1, 254.0).cut(back)]
}

#[test]
fn lost_cards_come_back_the_same_on_one_sheet() {
    let desk = Desk::new();
    let (whole, again) = (desk.build("-o whole"), desk.build("--only fish,Lion"));
    assert_eq!(desk.list("out"), ["cards.pdf"]);
    assert_eq!(again["files"][0]["pages"], 2);
    assert_eq!(faces(&again), [["Fish"; 4], ["Lion"; 4]].concat());
    for card in [&again["cards"][0], &again["cards"][7]] {
        let is_same =
            |other: &&Value| ["face", "colour", "size"].iter().all(|it| other[it] == card[it]);
        let first = cards(&whole).iter().find(is_same).unwrap();
        for (first, again) in sides(&desk, "whole", first).iter().zip(sides(&desk, "out", card)) {
            let (mean, far_apart) = first.difference(&again);
            assert!(mean < 3.0 && far_apart < 0.01, "{card}: {mean} {far_apart}");
        }
    }
}

#[test]
fn a_name_may_hold_a_comma_or_be_a_built_in_faces_first_one() {
    let desk = Desk::new();
    let face = |(name, art)| format!("[[face]]\nname = \"{name}\"\nart = \"builtin:{art}\"\n");
    let named = [("Mia,Leo", "fish"), ("Mia", "owl"), ("Owl", "lion"), ("Leo,Zoé", "wink")];
    desk.deck(&format!("{TINY}{}", named.map(face).concat()));
    for (only, wanted) in [
        ("Mia,Leo", &["Mia,Leo"][..]),
        ("mia,", &["Mia"]),
        ("owl,wink", &["Leo,Zoé", "Owl"]),
        ("Mia,Leo,Zoé", &["Leo,Zoé", "Mia"]),
        ("Leo,Zoé --only Mia,Leo --only Leo,Zoé", &["Leo,Zoé", "Mia,Leo"]),
    ] {
        let result = desk.build(&format!("--only {only}"));
        assert_eq!(faces(&result), wanted.iter().flat_map(|&name| [name; 4]).collect::<Vec<_>>());
    }
}

#[test]
fn an_unknown_name_is_refused_with_a_suggestion() {
    let desk = Desk::new();
    for (only, words) in [("Fish,Loin", "“Loin”"), ("Loin", "mean “Lion”?"), (",", "such as")]
    {
        let run = desk.run(&format!("build --json --only {only}"));
        assert!(run.status == 1 && desk.list("out").is_empty());
        assert_says(&run.json()["problems"][0], words);
    }
}

#[test]
fn blank_cards_come_in_each_size_and_colour() {
    let desk = Desk::new();
    let result = desk.deck(&format!("{TINY}[print]\nblank = 2")).build("");
    let blanks: Vec<&Value> = cards(&result).iter().filter(|card| card["face"] == "").collect();
    assert_eq!((blanks.len(), cards(&result).len()), (8, 24));
    let [front, back] = sides(&desk, "out", blanks[0]);
    assert!(front.at(0.5, 40.0) == RED && front.at(30.0, 45.0) == [255; 3] && back.ink() > 0.02);
    assert_eq!(cards(&desk.build("--only fish")).len(), 4);
    assert_eq!(cards(&desk.build("--only fish --blank 1")).len(), 8);
}

#[test]
fn twelve_faces_take_four_sheets() {
    let desk = Desk::new();
    for paper in ["a4", "letter"] {
        assert_eq!(desk.build(&format!("--faces 12 --paper {paper}"))["files"][0]["pages"], 8);
    }
}

#[test]
fn colours_that_share_a_sheet_each_keep_their_own_bleed() {
    let desk = Desk::new();
    let result = desk.build("--faces 14");
    let (sheet, shared) = (desk.page("out/cards.pdf", 9, 200.0), on_page(&result, 9));
    assert_eq!(shared.len(), 8);
    for card in shared {
        let ink = if card["colour"] == "red" { RED } else { GREEN };
        assert!(sheet.is_flat(Area::of(card).grown(1.0).rim(2.0, 3.0), ink), "{card}");
    }
}

#[test]
fn colours_that_share_a_cut_meet_on_it() {
    let desk = Desk::new();
    marked_deck(&desk);
    let result = desk.build("--only 0,1,2 --paper letter");
    assert_eq!(result["files"][0]["pages"], 2);
    let [front, back] = [1, 2].map(|page| desk.page("out/cards.pdf", page, 200.0));
    assert_backs_behind(&on_page(&result, 1), &front, &back.turned_over(true));
    for card in cards(&result) {
        let ink = if card["colour"] == "red" { RED } else { GREEN };
        assert!(front.is_flat(Area::of(card).grown(-0.3).rim(1.5, 2.0), ink), "{card}");
    }
}
