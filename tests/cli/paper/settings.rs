//! Gutters, marks, solid backs and scaled pages.

use super::{assert_backs_behind, marked_deck, on_page};
use crate::support::print::{RED, is_near};
use crate::support::*;

#[test]
fn a_gutter_is_filled_with_bleed() {
    let desk = Desk::new();
    marked_deck(&desk);
    let result = desk.build("--gutter 6");
    let [front, back] = [1, 2].map(|page| desk.page("out/cards.pdf", page, 150.0));
    let cards = on_page(&result, 1);
    let [first, second] = [cards[0], cards[1]].map(Area::of);
    assert!((second.x - first.x - first.w - 6.0).abs() < 1e-3);
    assert!(cards.iter().all(|card| front.is_flat(Area::of(card).grown(2.7).rim(4.0, 4.6), RED)));
    assert_backs_behind(&cards, &front, &back.turned_over(true));
    assert_says(only(&desk.problems("--gutter 150"), "does-not-fit"), "smaller --gutter");
}

#[test]
fn marks_are_everywhere_at_the_edge_or_nowhere() {
    let desk = Desk::new();
    for (marks, paper, has_ticks, has_crosses) in [
        ("all", "a4", true, true),
        ("edge", "a4", true, false),
        ("edge", "letter", true, false),
        ("none", "a4", false, false),
    ] {
        let card = Area::of(&desk.build(&format!("--marks {marks} --paper {paper}"))["cards"][0]);
        let sheet = desk.page("out/cards.pdf", 1, 300.0);
        let round = |x: f64, y: f64| sheet.cut(Area { x, y, w: 0.0, h: 0.0 }.grown(0.3));
        let ticks = [round(card.x + card.w, card.y - 1.9), round(card.x - 1.9, card.y + card.h)];
        let cross = round(card.x + card.w, card.y + card.h).find_by(|colour| colour != RED);
        assert_eq!(ticks.map(|tick| tick.ink() > 0.05), [has_ticks; 2], "{marks} on {paper}");
        assert_eq!(cross.is_some(), has_crosses, "{marks} on {paper}");
    }
}

#[test]
fn solid_backs_bleed_far_enough_for_a_printer_that_is_off() {
    let desk = Desk::new();
    desk.build("--back-style solid");
    let ground = desk.page("out/cards.pdf", 2, 127.0).find(RED);
    assert!((ground.w - 196.5).abs() < 0.3 && (ground.h - 272.7).abs() < 0.3, "{ground:?}");
}

#[test]
fn a_scale_stretches_cards_and_box_about_the_centre_and_the_json_says_where() {
    let desk = Desk::new();
    let outline = |flags: &str| {
        let card = Area::of(&desk.build(&format!("--box {flags}"))["cards"][0]);
        let fronts = desk.page("out/cards.pdf", 1, 254.0).find_by(|it| is_near(it, RED)).unwrap();
        [card, fronts, desk.page("out/box.pdf", 1, 254.0).find(RED)]
    };
    for (plain, scaled) in outline("").into_iter().zip(outline("--scale 100.5,102")) {
        let Area { x, y, w, h } = plain;
        let wanted = [105.0 + (x - 105.0) * 1.005, 148.5 + (y - 148.5) * 1.02, w * 1.005, h * 1.02];
        let found = [scaled.x, scaled.y, scaled.w, scaled.h];
        assert!((wanted[2] - found[2]).abs().max((wanted[3] - found[3]).abs()) < 0.2, "{found:?}");
        assert!((wanted[0] - found[0]).hypot(wanted[1] - found[1]) < 0.2, "{found:?} {wanted:?}");
    }
}

#[test]
fn a_correction_that_cannot_fit_is_refused_with_a_way_out() {
    let desk = Desk::new();
    assert_says(only(&desk.problems("--back-angle 8"), "does-not-fit"), "smaller --back-angle");
    assert_says(only(&desk.problems("--scale 200 --paper 4x6in"), "does-not-fit"), "--scale");
    let enlarged = desk.build("--scale 110");
    let is_on_paper = |Area { x, y, w, h }| x.min(y).min(210.0 - x - w).min(297.0 - y - h) >= 6.35;
    assert!(enlarged["cards"].as_array().unwrap().iter().map(Area::of).all(is_on_paper));
}

#[test]
fn text_that_shrinks_with_its_page_is_a_warning() {
    let desk = Desk::new();
    let problems = |flags: &str| desk.build(flags)["problems"].as_array().unwrap().clone();
    let small = problems("--paper 4x6in --booklet");
    let is_rulebook =
        |it: &&serde_json::Value| it["message"].as_str().unwrap().contains("rulebook");
    assert_eq!(small.iter().find(is_rulebook).unwrap()["code"], "small-text");
    assert_eq!(codes(&problems("--booklet --captions --box --title Family")), [""; 0]);
}
