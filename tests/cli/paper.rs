//! The printed sheets, measured.

mod reprint;
mod settings;

use serde_json::Value;

use crate::support::pictures::{BLUE, CYAN, LIME, MAGENTA, jpeg, rendered, smiley, svg};
use crate::support::print::{RED, is_near};
use crate::support::*;

/// 14 faces with a blue top and a cyan bottom, and backs with a magenta top left and a lime top right.
pub fn marked_deck(desk: &Desk) {
    let mut deck = String::from(
        "[rules]\nfaces = 14\n[[colour]]\nback = \"back.svg\"\n[[colour]]\nback = \"back.svg\"\n",
    );
    for n in 0..14 {
        let marks = r##"<rect x="40" width="20" height="8" fill="#00f"/><rect x="40" y="92" width="20" height="8" fill="#0ff"/></svg>"##;
        desk.write(&format!("{n}.svg"), smiley(n).replace("</svg>", marks));
        deck += &format!("[[face]]\nart = \"{n}.svg\"\n");
    }
    let back = r##"<rect width="20" height="20" fill="#f0f"/><rect x="80" width="20" height="20" fill="#0f0"/><circle cx="50" cy="50" r="9" fill="#00f"/>"##;
    desk.write("back.svg", svg(back)).write("deck.toml", deck);
}

/// Holds each sheet to the light: `back` is the other side, already seen through the paper.
#[track_caller]
pub fn assert_backs_behind(cards: &[&Value], front: &Print, back: &Print) {
    for area in cards.iter().map(|card| Area::of(card)) {
        let (front, back) = (front.cut(area), back.cut(area));
        let ([top, bottom], [left, right, middle]) = (
            [BLUE, CYAN].map(|c| front.find(c).centre()),
            [MAGENTA, LIME, BLUE].map(|c| back.find(c).centre()),
        );
        assert!(
            (middle[0] - area.w / 2.0).hypot(middle[1] - area.h / 2.0) < 0.6,
            "off its front: {middle:?} in {area:?}"
        );
        let up = [top[0] - bottom[0], top[1] - bottom[1]];
        let along = |from: [f64; 2], to: [f64; 2], way: [f64; 2]| {
            (to[0] - from[0]) * way[0] + (to[1] - from[1]) * way[1]
        };
        assert!(
            along(middle, left, up) > 0.0 && along(middle, right, up) > 0.0,
            "not upright: {area:?}"
        );
        // Through the paper, the back's left is on the front's right.
        assert!(along(right, left, [-up[1], up[0]]) > 0.0, "mirrored: {area:?}");
    }
}

pub fn on_page(result: &Value, page: usize) -> Vec<&Value> {
    result["cards"].as_array().unwrap().iter().filter(|card| card["page"] == page).collect()
}

#[test]
fn backs_are_behind_and_upright_for_both_flips_on_part_filled_sheets() {
    let desk = Desk::new();
    marked_deck(&desk);
    for (flags, about_upright) in [
        ("duplex-long", true),
        ("duplex-short --paper letter", false),
        ("duplex-long --paper 297x210mm", false),
    ] {
        let result = desk.build(&format!("--backs {flags}"));
        // Large cards alone, both sizes, and the two colours' last cards together.
        for page in [1, 3, 9] {
            let [front, back] = [page, page + 1].map(|page| desk.page("out/cards.pdf", page, 76.2));
            assert_backs_behind(&on_page(&result, page), &front, &back.turned_over(about_upright));
        }
    }
}

#[test]
fn folding_puts_each_back_behind_its_front() {
    let desk = Desk::new();
    marked_deck(&desk);
    for paper in ["a4", "letter", "a3"] {
        let result = desk.build(&format!("--backs fold --paper {paper}"));
        for page in 1..=result["files"][0]["pages"].as_u64().unwrap() as usize / 2 {
            let (sheet, cards) = (desk.page("out/cards.pdf", page, 76.2), on_page(&result, page));
            let middle = f64::from(sheet.image.width()) / sheet.per_mm / 2.0;
            let is_upright_fold =
                cards.iter().map(|card| Area::of(card)).all(|area| area.x + area.w < middle);
            assert_backs_behind(&cards, &sheet, &sheet.turned_over(is_upright_fold));
        }
    }
}

#[test]
fn the_cut_marks_give_the_exact_card_sizes() {
    let desk = Desk::new();
    desk.build("");
    for (page, rows, pitch) in [(1, 3, 88.9), (5, 6, 44.45)] {
        let sheet = desk.page("out/cards.pdf", page, 600.0);
        let is_dark = |colour: [u8; 3]| colour.iter().all(|&value| value < 150);
        for cut in (0..=rows).map(|row| 15.15 + f64::from(row) * pitch) {
            let found =
                sheet.cut(Area { x: 5.0, y: cut - 1.0, w: 1.0, h: 2.0 }).find_by(is_dark).unwrap();
            assert!((found.centre()[1] - 1.0).abs() < 0.05, "{cut}: {found:?}");
        }
        for cut in (0..=3).map(|column| 9.75 + f64::from(column) * 63.5) {
            let found =
                sheet.cut(Area { x: cut - 1.0, y: 12.0, w: 2.0, h: 1.0 }).find_by(is_dark).unwrap();
            assert!((found.centre()[0] - 1.0).abs() < 0.05, "{cut}: {found:?}");
        }
        let ruler =
            sheet.cut(Area { x: 0.0, y: 290.4, w: 210.0, h: 0.4 }).find_by(is_dark).unwrap();
        assert!((ruler.w - 100.15).abs() < 0.1, "{ruler:?}");
    }
}

#[test]
fn a_cut_one_millimetre_off_meets_only_flat_ink() {
    let desk = Desk::new();
    let result = desk.build("--paper letter");
    for page in [1, 5] {
        let sheet = desk.page("out/cards.pdf", page, 200.0);
        for card in on_page(&result, page).into_iter().map(Area::of) {
            assert!(sheet.is_flat(card.grown(1.0).rim(2.0, 3.0), RED));
        }
        let inked = sheet.find_by(|colour| colour != [255; 3]).unwrap();
        assert!(
            inked.x > 3.8
                && inked.y > 3.8
                && inked.x + inked.w < 212.1
                && inked.y + inked.h < 275.6,
            "{inked:?}"
        );
    }
}

#[test]
fn an_offset_moves_the_backs_until_they_would_not_print() {
    let desk = Desk::new();
    let design = |flags: &str| {
        desk.build(flags);
        desk.page("out/cards.pdf", 2, 254.0).find_by(|colour| is_near(colour, RED)).unwrap()
    };
    let (before, after) = (design(""), design("--back-offset -1.5,2"));
    assert!((after.x - before.x + 1.5).abs() < 0.11 && (after.y - before.y - 2.0).abs() < 0.11);
    let refused = desk.run("build --paper letter --back-offset 0,9 -o never");
    assert!(
        refused.status == 1 && refused.err.contains("dead-margin") && desk.list("never").is_empty()
    );
}

#[test]
fn what_cannot_fit_the_paper_is_refused() {
    let desk = Desk::new();
    let problems = desk.deck("[cards]\nlarge = \"30x40cm\"").problems("");
    assert_says(only(&problems, "does-not-fit"), "300 × 400 mm does not fit paper of 210 × 297 mm");
    desk.deck("");
    assert_eq!(
        [desk.build("--box"), desk.build("--box --backs fold")]
            .map(|result| result["files"][3]["pages"].as_u64()),
        [Some(1), Some(2)]
    );
    assert!(desk.run("build --box --stock 3").err.contains("even in two pieces"));
}

#[test]
fn the_ink_modes_keep_their_promises_and_their_teams() {
    let (drawings, emoji, photos) = (Desk::new(), Desk::new(), Desk::new());
    for n in 0..18 {
        emoji.write(&format!("faces/{n}.svg"), smiley(n));
        photos.write(&format!("faces/{n}.jpg"), jpeg(&rendered(&smiley(n), 200)));
    }
    for (desk, deck) in [(&drawings, ""), (&emoji, "faces"), (&photos, "faces")] {
        let [full, saver, outline] = ["full", "saver", "outline"].map(|ink| {
            desk.build(&format!("{deck} --ink {ink}"));
            let pages: Vec<Print> =
                (1..=12).map(|page| desk.page("out/cards.pdf", page, 60.0)).collect();
            let badge = |page: usize| pages[page].cut(Area { x: 13.0, y: 18.5, w: 7.0, h: 7.0 });
            assert!(badge(0).difference(&badge(6)).0 > 20.0, "the teams look alike in {ink}");
            pages.iter().map(Print::ink).sum::<f64>()
        });
        assert!(
            saver <= 0.5 * full && outline <= 0.3 * full,
            "{deck}: {} {}",
            saver / full,
            outline / full
        );
    }
}
