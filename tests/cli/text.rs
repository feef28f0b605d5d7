//! Titles and names reach paper in any font and any script.

mod font;

use font::{BAR_HEIGHT, Bars};

use crate::support::pictures::*;
use crate::support::*;

fn captioned(name: &str, font: Option<Bars>) -> Desk {
    let desk = Desk::new();
    let font = font.map_or("", |font| {
        desk.write("own.ttf", font.file());
        "font = 'own.ttf'"
    });
    desk.write("face.svg", svg(r##"<circle cx="50" cy="50" r="20" fill="#ffa"/>"##));
    let face = format!("[[face]]\nart = 'face.svg'\nname = '{name}'");
    desk.deck(&format!("[cards]\ncaptions = true\nground = 'plain'\n{font}\n{face}"));
    desk
}

#[test]
fn a_variable_font_prints_at_its_bold_and_can_be_searched() {
    let thin = Bars { weight: 100, width: 20, ..Bars::of("I") };
    let variable = captioned("I", Some(Bars { bold_width: Some(BAR_HEIGHT), ..thin }));
    let [varied, fixed, thin] = [
        &variable,
        &captioned("I", Some(Bars { width: BAR_HEIGHT, ..thin })),
        &captioned("I", Some(thin)),
    ]
    .map(|desk| desk.first_card(""));
    assert!(varied.difference(&thin).1 > 0.001);
    assert!(varied.difference(&fixed).1 < 0.0002);
    assert!(variable.text("out/cards.pdf").starts_with('I'));
}

#[test]
fn an_emoji_is_drawn_from_the_decks_own_colour_font() {
    let desk = captioned("Ada 🎉", Some(Bars { colour: Some(MAGENTA), ..Bars::of("🎉") }));
    let bar = desk.first_card("").find(MAGENTA);
    assert!(bar.h > 2.0 && bar.h > 2.0 * bar.w, "{bar:?}");
}

#[test]
fn an_emoji_that_no_font_has_is_a_warning_about_its_face() {
    let desk = captioned("Ada \u{1faff}", None);
    let built = desk.build("");
    assert_says(only(built["problems"].as_array().unwrap(), "missing-glyph"), "printed without");
    assert!(desk.text("out/cards.pdf").contains("Ada"));
}

#[test]
#[ignore = "needs Noto Color Emoji"]
fn a_flag_is_drawn_from_an_installed_font() {
    let is_blue = |[r, g, b]: [u8; 3]| b > 120 && r < 40 && g < 110;
    assert!(captioned("Ada", None).first_card("").find_by(is_blue).is_none());
    let flag = captioned("Ada 🇪🇺", None).first_card("").find_by(is_blue).unwrap();
    assert!(flag.w > flag.h && flag.h > 2.0, "{flag:?}");
}

#[test]
fn faces_may_share_a_name_but_colours_may_not() {
    let desk = Desk::new();
    let face = |art| format!("[[face]]\nart = 'builtin:{art}'\nname = 'Mum'\n");
    desk.deck(&(face("fish") + &face("sulk")));
    assert_eq!(codes(&desk.problems("")), [""; 0]);
    desk.deck("[[colour]]\nname = 'Us'\nink = 'red'\n[[colour]]\nname = 'us'\nink = 'blue'");
    assert_says(only(&desk.problems(""), "duplicate-name"), "Two colours");
}
