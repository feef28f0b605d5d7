//! The file for a print shop.

use lopdf::{Document, Object};

use crate::export::TINY;
use crate::support::print::{GREEN, RED, is_near};
use crate::support::*;

const FILE: &str = "out/cards-press.pdf";

/// One of a page's boxes, in millimetres to two decimals.
fn page_box(pdf: &Document, page: u32, name: &str) -> Vec<f64> {
    let page = pdf.get_dictionary(pdf.get_pages()[&page]).unwrap();
    let mm =
        |points: &Object| (f64::from(points.as_float().unwrap()) / 72.0 * 2540.0).round() / 100.0;
    page.get(name.as_bytes()).and_then(Object::as_array).unwrap().iter().map(mm).collect()
}

#[test]
fn each_front_is_followed_by_its_solid_back_inside_three_millimetres_of_bleed() {
    let desk = Desk::new();
    desk.deck(TINY).ok("export press --blank 1");
    let pdf = Document::load_mem(&desk.read(FILE)).unwrap();
    assert_eq!(pdf.get_pages().len(), 2 * 4 * 5);
    for (page, [w, h], ink) in [(1, [63.5, 88.9], RED), (39, [44.45, 63.5], GREEN)] {
        for side in [page, page + 1] {
            assert_eq!(page_box(&pdf, side, "TrimBox"), [3.0, 3.0, w + 3.0, h + 3.0]);
            for name in ["MediaBox", "BleedBox"] {
                assert_eq!(page_box(&pdf, side, name), [0.0, 0.0, w + 6.0, h + 6.0]);
            }
            let print = desk.page(FILE, side as usize, 100.0);
            let corner = print.at(1.0, 1.0);
            let bleed = Area { x: 0.3, y: 0.3, w: w + 5.0, h: h + 5.0 }.rim(2.0, 0.0);
            assert!(is_near(corner, ink) && print.is_flat(bleed, corner), "page {side}");
        }
    }
    let [front, back, next_front, next_back] = [1, 2, 3, 4].map(|page| desk.page(FILE, page, 50.0));
    assert!(back.difference(&next_back).0 == 0.0 && front.difference(&next_front).0 > 1.0);
}

#[test]
fn its_colours_are_srgb_and_it_claims_no_more() {
    let desk = Desk::new();
    desk.deck(TINY).ok("export press");
    let bytes = desk.read(FILE);
    assert!(!holds(&bytes, "PDFX"));
    let pdf = Document::load_mem(&bytes).unwrap();
    let at = |object, key: &str| {
        let dictionary = pdf.dereference(object).unwrap().1.as_dict().unwrap();
        dictionary.get_deref(key.as_bytes(), &pdf).unwrap()
    };
    let page = pdf.get_object(pdf.get_pages()[&2]).unwrap();
    let space = at(at(at(page, "Resources"), "ColorSpace"), "DefaultRGB").as_array().unwrap();
    assert_eq!(space[0].as_name().unwrap(), b"ICCBased");
    let stream = pdf.dereference(&space[1]).unwrap().1.as_stream().unwrap();
    let profile = stream.decompressed_content().unwrap();
    assert_eq!(profile[24..26], 2000u16.to_be_bytes(), "the same bytes on any day");
    let red = moxcms::ColorProfile::new_from_slice(&profile).unwrap().red_colorant;
    assert!((red.x - 0.4361).abs() < 1e-3 && (red.y - 0.2225).abs() < 1e-3);
}

#[test]
fn the_home_printers_paper_and_corrections_do_not_reach_it() {
    let desk = Desk::new();
    desk.deck(TINY).ok("export press");
    let plain = desk.read(FILE);
    desk.deck(&format!("{TINY}[print]\npaper = \"60x60mm\"\nscale = 101\nback_style = \"light\""));
    desk.ok("export press");
    assert!(desk.read(FILE) == plain);
}
