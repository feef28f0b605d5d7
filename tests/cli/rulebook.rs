//! The rulebook, the pad and the backs, as they follow their deck.

use serde_json::json;

use crate::support::pictures::{CYAN, MAGENTA, jpeg, quarters, svg};
use crate::support::print::is_near;
use crate::support::*;

const RED: [u8; 3] = [0xd7, 0x35, 0x2f];
const WHITE: [u8; 3] = [255; 3];

#[test]
fn a_deck_of_one_colour_is_printed_for_the_race_alone() {
    let desk = Desk::new();
    let result = desk.deck("[rules]\nfaces = 7\n[[colour]]\nname = \"blue\"").build("--box");
    assert_eq!(result["cards"].as_array().unwrap().len(), 14);
    assert_eq!(result["files"][1]["pages"], 8);
    assert!(result["problems"].as_array().unwrap().iter().all(|it| it["code"] == "unplayable"));
    for file in ["rulebook", "leaflet", "scorepad", "box"] {
        let text = desk.text(&format!("out/{file}.pdf"));
        for team_words in ["team game", "4 players", "2 ways", "Both mimes"] {
            assert!(!text.contains(&squeezed(team_words)), "{file}: {team_words}");
        }
        let has = |words| text.contains(&squeezed(words));
        assert!(file == "box" || has("The race") && has("Only two of you?"), "{file}");
    }
    assert!(desk.text("out/rulebook.pdf").contains(&squeezed("4 cards to 3")));
}

#[test]
fn the_smallest_decks_are_printed_without_a_problem() {
    let desk = Desk::new();
    for (faces, draw, race) in [(2, 1, 1), (4, 2, 4)] {
        desk.deck(&format!("[rules]\nfaces = {faces}\ndraw = {draw}\nrace = {race}"));
        assert_eq!(desk.build("--box")["problems"], json!([]));
    }
}

#[test]
fn the_cover_and_the_box_star_the_chosen_face_or_else_the_users_own() {
    let desk = Desk::new();
    let block = |colour| svg(&format!("<circle cx='50' cy='50' r='48' fill='{colour}'/>"));
    desk.write("cyan.svg", block("#0ff")).write("magenta.svg", block("#f0f"));
    let built_in = ["fish", "owl", "lion", "wink", "yawn"];
    let built_in = built_in.map(|name| format!("[[face]]\nart = \"builtin:{name}\"\n")).concat();
    let faces = format!("{built_in}[[face]]\nart = \"cyan.svg\"\n[[face]]\nart = \"magenta.svg\"");
    for (cover, star) in [("", CYAN), ("cover = [\"Magenta\"]", MAGENTA), ("cover = [7]", MAGENTA)]
    {
        desk.deck(&format!("{cover}\n{faces}")).build("--box");
        assert!(is_near(desk.page("out/rulebook.pdf", 1, 30.0).at(105.0, 146.0), star), "{cover}");
        let tuck_box = desk.page("out/box.pdf", 1, 50.0);
        let area = |colour| tuck_box.image.pixels().filter(|it| is_near(it.0, colour)).count();
        assert_eq!(area(CYAN) > area(MAGENTA), star == CYAN, "{cover}");
    }
}

/// The back of the first large card.
fn first_back(desk: &Desk) -> Print {
    let card = Area::of(&desk.build("")["cards"][0]);
    desk.page("out/cards.pdf", 2, 80.0).turned_over(true).cut(card)
}

#[test]
fn a_solid_back_has_the_teams_colour_to_its_corners() {
    let desk = Desk::new();
    assert_eq!(first_back(&desk).at(0.5, 0.5), WHITE);
    let solid = first_back(desk.deck("[print]\nback_style = \"solid\""));
    assert!(is_near(solid.at(0.5, 0.5), RED) && is_near(solid.at(63.0, 88.0), RED));
}

#[test]
fn a_photo_on_the_back_gets_the_title_and_the_colour_and_a_drawing_does_not() {
    let desk = Desk::new();
    let mut photo = quarters(900, 1200);
    // Grain, which no drawing has.
    for (index, value) in photo.iter_mut().enumerate() {
        *value = value.abs_diff((index.wrapping_mul(2_654_435_761) >> 11) as u8 % 20);
    }
    desk.write("back.jpg", jpeg(&photo));
    desk.write("back.svg", svg("<circle cx='50' cy='50' r='48' fill='#0ff'/>"));
    for (file, is_designed) in [("back.jpg", true), ("back.svg", false)] {
        let colours = format!("[[colour]]\nback = \"{file}\"\n[[colour]]\nback = \"{file}\"");
        let back = first_back(desk.deck(&format!("title = \"Our Family\"\n{colours}")));
        assert!(back.find(CYAN).w > 15.0);
        assert_eq!(back.find_by(|it| is_near(it, RED)).is_some(), is_designed, "{file}");
        let titles = desk.text("out/cards.pdf").matches("OurFamily").count();
        assert_eq!(titles >= 72, is_designed, "{file}: {titles}");
    }
}
