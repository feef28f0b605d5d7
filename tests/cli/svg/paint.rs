//! A drawing is the same in the PDF as in the PNG, and is vector art wherever it can be.

use super::card;
use crate::support::pictures::*;
use crate::support::print::is_near;
use crate::support::*;

const STOPS: &str = r##"<stop offset=".2" stop-color="#00f"/><stop offset=".9" stop-color="#fc0" stop-opacity=".3"/>"##;

/// The width of each bitmap in `cards.pdf`, masks aside.
fn bitmaps(desk: &Desk) -> Vec<i64> {
    let pdf = lopdf::Document::load_mem(&desk.read("out/cards.pdf")).unwrap();
    let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let jpegs = streams.filter(|it| it.filters().is_ok_and(|all| all == [b"DCTDecode"]));
    jpegs.map(|jpeg| jpeg.dict.get(b"Width").unwrap().as_i64().unwrap()).collect()
}

/// Compares the card with that of the same drawing, as resvg makes a bitmap of it.
#[track_caller]
fn assert_as_rendered(body: &str) -> Vec<i64> {
    let ground = r##"<rect width="100" height="100" fill="#8fc"/>"##;
    let desk = Desk::new();
    let printed = desk.deck_with("face.svg", svg(&format!("{ground}{body}"))).first_card("");
    let unchanged = r#"<filter id="same" color-interpolation-filters="sRGB"><feOffset/></filter>"#;
    let rendered = card(svg(&format!(r##"{unchanged}<g filter="url(#same)">{ground}{body}</g>"##)));
    let (mean, far_apart) = printed.difference(&rendered);
    assert!(mean < 1.2 && far_apart < 0.001, "{mean}, {far_apart}: {body}");
    bitmaps(&desk)
}

#[test]
fn gradients_clips_masks_and_blends_stay_vector_art() {
    let gradients = format!(
        r#"<linearGradient id="l" gradientTransform="rotate(30)">{STOPS}</linearGradient>
        <radialGradient id="r" fx=".3">{STOPS}</radialGradient>"#
    );
    let drawings = [
        r##"<rect width="90" height="40" fill="url(#l)" opacity=".8"/><circle cx="50" cy="70" r="24"
            fill="url(#r)" fill-opacity=".7" stroke="url(#l)" stroke-width="8" stroke-dasharray="9 4"/>"##,
        r##"<clipPath id="c"><circle cx="30" cy="50" r="25"/><circle cx="60" cy="50" r="25"/></clipPath>
            <mask id="m"><rect width="100" height="60" fill="#ccc"/></mask>
            <g transform="rotate(9)" clip-path="url(#c)" mask="url(#m)"><rect width="99" height="99" fill="url(#r)"/></g>"##,
        r##"<circle cx="40" cy="40" r="30" fill="#f0f" style="mix-blend-mode: multiply"/>
            <path d="M5 9 9 8 5 7" transform="scale(9 10)" stroke="#00f" stroke-opacity=".5" paint-order="stroke"/>"##,
    ];
    for body in drawings {
        assert_eq!(assert_as_rendered(&format!("{gradients}{body}")), [0; 0]);
    }
}

#[test]
fn only_the_part_with_a_filter_or_a_photo_is_a_bitmap() {
    let photo = data_url("image/jpeg", &jpeg(&quarters(200, 200)));
    let widths = assert_as_rendered(&format!(
        r##"<g transform="translate(50 10) rotate(10)"><image width="30" height="30" href="{photo}"/></g>
        <circle cx="50" cy="50" r="20"/><g transform="scale(2)" opacity=".8">
        <circle cx="15" cy="35" r="7" fill="#00f" style="filter: drop-shadow(1px 1px 0 rgb(255 0 0))"/></g>"##
    ));
    // The whole drawing is 626 pixels wide.
    assert!(
        widths.len() == 2 && widths.iter().all(|width| (150..400).contains(width)),
        "{widths:?}"
    );
}

#[test]
fn strokes_of_no_length_are_drawn() {
    for (cap, beside) in [("square", ""), ("round", ""), ("round", r#"opacity=".99""#)] {
        let stroke =
            format!(r##"stroke="#00f" stroke-width="20" stroke-linecap="{cap}" {beside}"##);
        let card = card(svg(&format!(r#"<path d="M30 30h0M70 70z" {stroke}/>"#)));
        super::assert_square(&card, cap);
        let dots = card.find(BLUE);
        assert_eq!(is_near(card.at(dots.x + 0.7, dots.y + 0.7), BLUE), cap == "square");
    }
}

#[test]
fn fills_of_no_area_are_not_written() {
    for opacity in ["1", ".5"] {
        let pdf = |slivers: &str| {
            let desk = Desk::new();
            let face = format!(r#"<path d="M9 9h50v50z{slivers}" fill-opacity="{opacity}"/>"#);
            desk.deck_with("face.svg", svg(&face)).build("");
            desk.read("out/cards.pdf")
        };
        assert!(pdf("M9 80h80M9 70l10 3 20 6zM70 9h9v9v-9z") == pdf(""));
    }
}
