//! The rules that fold to go in the box.

use lopdf::content::Content;

use crate::support::*;

const LEAFLET: &str = "out/leaflet.pdf";
const CARD: [f64; 2] = [63.5, 88.9];

fn is_dark(colour: [u8; 3]) -> bool {
    colour.iter().all(|&value| value < 150)
}

/// The size in points of each run of text on the first page, as it lands on the paper.
fn type_sizes(pdf: &[u8]) -> Vec<f32> {
    let pdf = lopdf::Document::load_mem(pdf).unwrap();
    let page: Content = pdf.get_and_decode_page_content(pdf.get_pages()[&1]).unwrap();
    let (mut scale, mut saved, mut font, mut text_scale) = (1.0, Vec::new(), 0.0, 1.0);
    let mut sizes = Vec::new();
    for operation in page.operations {
        let number = |index: usize| operation.operands[index].as_float().unwrap();
        match operation.operator.as_str() {
            "q" => saved.push((scale, font)),
            "Q" => (scale, font) = saved.pop().unwrap(),
            "cm" => scale *= number(0).hypot(number(1)),
            "BT" => text_scale = 1.0,
            "Tm" => text_scale = number(0).hypot(number(1)),
            "Tf" => font = number(1),
            "Tj" | "TJ" => sizes.push(scale * text_scale * font),
            _ => {}
        }
    }
    sizes
}

#[test]
fn it_is_one_sheet_of_eight_point_type_in_every_language() {
    let desk = Desk::new();
    for language in ["en", "fr", "de", "es", "it"] {
        for paper in ["a4", "letter"] {
            let result = desk.build(&format!("--box --lang {language} --paper {paper}"));
            assert_eq!(result["problems"], serde_json::json!([]));
            let pdf = desk.read(LEAFLET);
            assert_eq!(lopdf::Document::load_mem(&pdf).unwrap().get_pages().len(), 1);
            let sizes = type_sizes(&pdf);
            let smallest = sizes.iter().copied().fold(f32::MAX, f32::min);
            assert!(sizes.len() > 80 && (8.0..9.0).contains(&smallest), "{language}: {smallest}");
        }
    }
}

#[test]
fn it_has_every_rule_and_suggestion_of_the_rulebook() {
    let desk = Desk::new();
    desk.deck("[rules]\ndraw = 5\nrace = 9").build("--box");
    let (leaflet, rulebook) = (desk.text(LEAFLET), desk.text("out/rulebook.pdf"));
    for words in [
        "Make two teams of two",
        "The guesser draws 5 without looking",
        "The first one ready shouts",
        "pulls the faces from memory",
        "As soon as one guesser has laid 5 cards",
        "scores 1 point",
        "Large cards that were found leave the game",
        "Swap jobs and play a second round",
        "Spread the 18 small cards",
        "The mime draws 9 large cards",
        "grab it",
        "Sit out until the next face",
        "Whoever has the most wins",
        "only our suggestions",
        "You share the win",
        "No noises",
        "No peeking",
        "We suggest it for four",
        "Both of their last cards count",
        "nobody has laid 5 cards",
        "The card goes back",
        "Nobody wins that card",
        "Race once for each player",
        "beat your own record",
    ] {
        let words = squeezed(words);
        assert!(leaflet.contains(&words) && rulebook.contains(&words), "{words}");
    }
}

#[test]
fn a_ninth_of_it_is_a_little_smaller_than_a_large_card() {
    let desk = Desk::new();
    for paper in ["a4", "letter"] {
        desk.build(&format!("--box --paper {paper}"));
        let page = desk.page(LEAFLET, 1, 200.0);
        let width = page.find_by(is_dark).unwrap();
        // Just inside its left edge, only the two cuts and the folds cross this strip.
        let strip = Area { x: width.x + 0.5, y: 17.5, w: 0.6, h: width.y + width.h - 17.0 };
        let height = page.cut(strip).find_by(is_dark).unwrap();
        for (whole, card) in [width.w, height.h].into_iter().zip(CARD) {
            assert!((card - 5.0..card - 1.0).contains(&(whole / 3.0)), "{paper}: {whole}");
        }
    }
}

#[test]
fn the_box_has_room_for_it_and_for_blank_cards() {
    const TEAL: [u8; 3] = [0x1f, 0x8a, 0x9e];
    // From the lid's far edge to the bottom's are two depths and a height, and the bleed.
    let depth = |flags: &str| {
        let desk = Desk::new();
        desk.build(&format!("--box --paper a3 --stock 0.3 {flags}"));
        let ends = desk.page("out/box.pdf", 1, 100.0).find(TEAL);
        (ends.h - CARD[1] - 2.1) / 2.0
    };
    let nine_layers_of_paper = 0.9;
    let room = depth("");
    assert!(room > 72.0 * 0.3 + 1.5 + 0.6 + nine_layers_of_paper && room < 27.0, "{room}");
    assert!((depth("--blank 5") - room - 20.0 * 0.3).abs() < 0.4);
}
