//! Children's drawings as scanners deliver them: none may be lost or spoilt in silence.

use image::{RgbImage, imageops};
use serde_json::{Value, json};

use crate::editor::client::Editor;
use crate::formats::pdf::scan_of_pages;
use crate::framing::scene::{desk, scene};
use crate::support::pictures::*;
use crate::support::print::Colour;
use crate::support::*;

const PAPER: &str = "#f9faf4";

fn page(body: &str) -> RgbImage {
    scene([827, 1169], PAPER, body)
}

/// A face of `radius` pixels, a little left of the page's middle.
fn face(fill: &str, pen: &str, radius: f64, mouth: &str) -> String {
    format!(
        r#"<g transform="translate(380 520) scale({})" stroke="{pen}" stroke-width="{}" fill="none">
        <circle r="100" fill="{fill}"/><circle cx="-40" cy="-30" r="12"/><path d="M25-30h30{mouth}"/></g>"#,
        radius / 100.0,
        500.0 / radius
    )
}

const SMILE: &str = "M-50 30q50 50 100 0";
const FROWN: &str = "M-50 70l25-30 25 30 25-30 25 30";

/// The back of a sheet, through which this share of the `front` shows.
fn with_ghost(back: &RgbImage, front: &RgbImage, share: f64) -> RgbImage {
    let ghost = imageops::blur(&imageops::flip_horizontal(front), 1.5);
    RgbImage::from_fn(back.width(), back.height(), |x, y| {
        let behind = ghost.get_pixel(x.saturating_sub(9), y.saturating_sub(14));
        let light = |i: usize| 1.0 - share * (1.0 - f64::from(behind[i]) / 250.0);
        [0, 1, 2].map(|i| (f64::from(back.get_pixel(x, y)[i]) * light(i)) as u8).into()
    })
}

/// The `page` of each face that a deck file is given for this scan, and the scan's problems.
fn pages_taken(pages: &[RgbImage]) -> (Vec<usize>, Vec<Value>) {
    let desk = Desk::new();
    desk.write("scans/scan.pdf", scan_of_pages(pages)).ok("init deck --from scans");
    let written = String::from_utf8(desk.read("deck/deck.toml")).unwrap();
    let taken = written.lines().filter_map(|line| line.strip_prefix("page = ")?.parse().ok());
    (taken.collect(), desk.problems("scans --fill"))
}

#[test]
fn blank_backs_and_ghosts_are_left_out_and_named() {
    let fronts = [face("#f90", "#111", 300.0, SMILE), face("none", "#111", 250.0, FROWN)];
    let [filled, lines] = fronts.map(|it| page(&it));
    let holes = r##"<g fill="#333"><circle cx="45" cy="430" r="12"/><circle cx="45" cy="740" r="12"/></g>"##;
    for share in [0.0, 0.05, 0.12, 0.3] {
        let back = |body, front| with_ghost(&page(body), front, share);
        let pages =
            [filled.clone(), back("", &filled), back("", &lines), lines.clone(), page(holes)];
        let (taken, problems) = pages_taken(&pages);
        assert_eq!(taken, [1, 4], "{share}");
        assert_says(only(&problems, "skipped-file"), "Pages 2, 3 and 5 of this scan");
    }
}

#[test]
fn faint_pencil_is_no_ghost_even_where_it_follows_one() {
    let bold = page(&face("none", "#111", 300.0, SMILE));
    let faint = imageops::flip_horizontal(&page(&face("none", "#c8c8c8", 300.0, FROWN)));
    let pages = [faint.clone(), bold.clone(), with_ghost(&faint, &bold, 0.08)];
    assert_eq!(pages_taken(&pages).0, [1, 2, 3]);
}

#[test]
fn a_problem_in_a_scan_names_its_page() {
    let desk = Desk::new();
    let small = imageops::thumbnail(&page(&face("#09f", "#111", 300.0, FROWN)), 200, 283);
    let pages = [page(&face("#f90", "#111", 300.0, SMILE)), page(""), small];
    desk.deck_with("scan.pdf", scan_of_pages(&pages));
    assert_says(only(&desk.problems(""), "low-resolution"), "Page 3: ");
    desk.deck("[[face]]\nart = \"scan.pdf\"\npage = 2");
    assert_says(only(&desk.problems(""), "blank-art"), "Page 2: ");
}

#[test]
fn grey_colouring_keeps_its_shade_while_pencil_is_strengthened() {
    for pen in ["#111", "#a0a0a0"] {
        let scan = scene([827, 1169], "#fff", &face("#ccc", pen, 300.0, SMILE));
        let card = desk(&scan, "").first_card("");
        assert_within(card.at(31.5, 44.0), [204; 3], 8);
        let inside = card.cut(Area { x: 12.0, y: 30.0, w: 39.0, h: 30.0 });
        assert!(inside.find_by(|[_, green, _]| green < 100).is_some(), "{pen}");
    }
}

#[test]
fn a_drawing_on_ruled_or_squared_paper_is_trimmed() {
    let level = |pitch| (-2..70).map(|i| format!("M-50 {}h950", i * pitch)).collect::<String>();
    let upright: String = (-2..50).map(|i| format!("M{} -50v1300", i * 20)).collect();
    let margin = r##"<path d="M110 -50v1300" stroke="#e06060" stroke-width="2"/>"##;
    let papers = [
        format!(r##"<path d="{}" stroke="#9bd" stroke-width="1.5"/>{margin}"##, level(32)),
        format!(r##"<path d="{}{upright}" stroke="#aaa" transform="rotate(2)"/>"##, level(20)),
        format!(r##"<path d="{}{upright}" stroke="#68c" stroke-width="1.5"/>"##, level(20)),
    ];
    for (ruling, pen) in papers.iter().flat_map(|it| [(it, "#111"), (it, "#999")]) {
        let drawing =
            face("none", pen, 170.0, SMILE) + r##"<circle cx="380" cy="520" r="20" fill="#f0f"/>"##;
        let desk = desk(&page(&format!("{ruling}{drawing}")), "");
        let nose = desk.first_card("--background auto").find(MAGENTA);
        // The nose is 40 of the face's 345, which with 7 % on each side spans 51 mm: 5.2 mm.
        // A pale line along the ruling may be unseen, but at 6 mm the face would be cut.
        assert!((5.0..5.95).contains(&nose.w), "{pen}: {nose:?}");
    }
}

/// The colours in the middles of the pictures that a PDF holds anywhere, drawn or not.
fn middles(pdf: &[u8]) -> Vec<Colour> {
    let pdf = lopdf::Document::load_mem(pdf).unwrap();
    let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let jpegs = streams.filter(|it| it.content.starts_with(b"\xff\xd8"));
    jpegs.map(|it| colour_at(&from_jpeg(&it.content), 0.5, 0.45)).collect()
}

#[test]
fn a_saved_zip_lacks_the_pages_of_removed_faces_and_gives_the_same_cards() {
    let pdf =
        scan_of_pages(&["#00f", "#f0f", "#0f0"].map(|it| page(&face(it, "#111", 300.0, SMILE))));
    let scans = [("pdf", pdf), ("tif", crate::formats::tiff("three-pages"))];
    for ((extension, scan), removed) in scans.iter().flat_map(|it| [(it, 1), (it, 2)]) {
        let desk = Desk::new();
        let editor = Editor::start(&desk, "deck");
        editor.add(&[(&format!("class.{extension}"), scan)]);
        (0..removed).for_each(|_| drop(editor.edit("remove", 0, json!({}))));
        desk.write("saved.zip", editor.ask("download", json!({ "kind": "deck" })).body);
        desk.build("saved.zip");
        assert!(desk.read("out/cards.pdf") == editor.pdf("cards"), "{extension} {removed}");

        let mut zip = zip::ZipArchive::new(std::io::Cursor::new(desk.read("saved.zip"))).unwrap();
        zip.extract(desk.path("saved")).unwrap();
        let art = format!("art/picture-1.{extension}");
        desk.deck(&format!("[[face]]\nart = \"saved/{art}\"\npage = 3"));
        assert_says(only(&desk.problems(""), "bad-value"), &format!("has {} page", 3 - removed));
        if *extension == "pdf" {
            let kept = middles(&desk.read(&format!("saved/{art}")));
            assert!(kept.len() == 3 - removed && !kept.iter().any(|&it| print::is_near(it, BLUE)));
        }
        assert!(desk.read(&format!("deck/{art}")).len() > desk.read(&format!("saved/{art}")).len());
    }
}
