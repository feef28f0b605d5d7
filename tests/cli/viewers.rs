//! The PDFs in qpdf, Poppler and MuPDF. These must be installed, so the tests are ignored by default.

use std::process::Command;

use crate::paper::{assert_backs_behind, marked_deck, on_page};
use crate::support::pictures::*;
use crate::support::*;

/// Any complaint fails the test.
fn tool(desk: &Desk, line: &str) -> String {
    let mut words = line.split(' ');
    let run = Run::of(Command::new(words.next().unwrap()).args(words).current_dir(desk.path("")));
    assert!(
        run.status == 0
            && run.err.lines().all(|line| line.contains("ICC support is not available")),
        "{line}: {}",
        run.err
    );
    run.out
}

fn in_both(desk: &Desk, file: &str, page: usize, dpi: f64) -> [Print; 2] {
    tool(desk, &format!("pdftoppm -png -singlefile -r {dpi} -f {page} {file} poppler"));
    tool(desk, &format!("mutool draw -q -r {dpi} -o mupdf.png {file} {page}"));
    ["poppler.png", "mupdf.png"].map(|name| Print::png(&desk.read(name), dpi))
}

#[test]
#[ignore = "needs qpdf, Poppler and MuPDF"]
fn every_pdf_is_sound_and_looks_the_same_everywhere() {
    let desk = Desk::new();
    let shaded = r##"<radialGradient id="g"><stop stop-color="#fc0"/><stop offset="1" stop-color="#f00" stop-opacity=".4"/></radialGradient>
        <circle cx="50" cy="50" r="45" fill="url(#g)" opacity=".9"/>"##;
    let see_through =
        image::RgbaImage::from_fn(400, 400, |x, y| image::Rgba([0, 90, 200, ((x + y) / 4) as u8]));
    desk.write("shaded.svg", svg(shaded))
        .write("alpha.png", encoded(see_through, image::ImageFormat::Png));
    desk.deck(
        "title = \"Chez Zoé\"\n[cards]\ncaptions = true\n[[face]]\nart = \"shaded.svg\"\n[[face]]\nart = \"alpha.png\"",
    );
    ["build --box", "calibrate", "simulate --games 99 --report out/report.pdf", "init out"]
        .iter()
        .for_each(|call| _ = desk.ok(call));
    for file in desk
        .list("out")
        .iter()
        .filter(|name| name.ends_with(".pdf"))
        .map(|name| format!("out/{name}"))
    {
        tool(&desk, &format!("qpdf --check {file}"));
        assert!(
            tool(&desk, &format!("pdffonts {file}"))
                .lines()
                .skip(2)
                .all(|font| font.contains("yes yes yes")),
            "{file}"
        );
        for page in 1..=tool(&desk, &format!("qpdf --show-npages {file}")).trim().parse().unwrap() {
            let page_area = Area { x: 0.0, y: 0.0, w: 209.0, h: 296.0 };
            let ours = desk.page(&file, page, 100.0).cut(page_area);
            for theirs in in_both(&desk, &file, page, 100.0) {
                let (mean, far_apart) = ours.difference(&theirs.cut(page_area));
                assert!(
                    mean < 6.0 && far_apart < 0.015 && theirs.ink() > 0.005,
                    "{file} page {page}: {mean} {far_apart}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs Poppler and MuPDF"]
fn the_text_can_be_searched_and_there_is_no_bitmap() {
    let desk = Desk::new();
    desk.ok("build --lang fr");
    for text in ["pdftotext out/rulebook.pdf -", "mutool draw -q -F txt out/rulebook.pdf"]
        .map(|line| tool(&desk, line))
    {
        assert!(
            [
                "Le jeu en équipes",
                "Clin d’œil",
                "La première manche est finie",
                "Le mime fait les grimaces"
            ]
            .iter()
            .all(|words| text.contains(words)),
            "{text}"
        );
    }
    assert!(
        ["cards", "rulebook", "scorepad"].iter().all(|name| tool(
            &desk,
            &format!("pdfimages -list out/{name}.pdf")
        )
        .lines()
        .count()
            == 2)
    );
}

#[test]
#[ignore = "needs Poppler and MuPDF"]
fn backs_meet_their_fronts_in_both() {
    let desk = Desk::new();
    marked_deck(&desk);
    let result = desk.build("");
    for page in [3, 9] {
        for (front, back) in in_both(&desk, "out/cards.pdf", page, 127.0).iter().zip(in_both(
            &desk,
            "out/cards.pdf",
            page + 1,
            127.0,
        )) {
            assert_backs_behind(&on_page(&result, page), front, &back.turned_over(true));
        }
    }
}

#[test]
#[ignore = "needs qpdf, Poppler and MuPDF"]
fn the_press_file_is_sound_and_keeps_its_colours() {
    let desk = Desk::new();
    desk.write("photo.jpg", jpeg(&rendered(&smiley(0), 700)));
    desk.deck("[cards]\ncaptions = true\n[[face]]\nname = \"Zoé\"\nart = \"photo.jpg\"")
        .ok("export press");
    let file = "out/cards-press.pdf";
    tool(&desk, &format!("qpdf --check {file}"));
    let boxes = squeezed(&tool(&desk, &format!("pdfinfo -box {file}")));
    assert!(boxes.contains("BleedBox:0.000.00197.01269.01TrimBox:8.508.50188.50260.50"), "{boxes}");
    assert!(tool(&desk, &format!("pdffonts {file}")).contains("yes yes yes"));
    assert!(tool(&desk, &format!("pdfimages -list {file}")).contains(" icc "));
    for page in in_both(&desk, file, 1, 72.0) {
        assert!(print::is_near(page.at(1.0, 1.0), print::RED), "{:?}", page.at(1.0, 1.0));
    }
}
