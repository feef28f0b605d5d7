//! The same cards, elsewhere.

use serde_json::Value;

use crate::support::pictures::*;
use crate::support::print::GREEN;
use crate::support::*;

#[test]
fn a_png_and_the_pdf_show_the_same_card() {
    let desk = Desk::new();
    let masked = r##"<linearGradient id="g"><stop stop-color="#fff"/><stop offset="1"/></linearGradient>
        <mask id="m"><rect width="100" height="70" fill="url(#g)"/></mask><ellipse cx="50" cy="50" rx="45" ry="35" fill="#06c" mask="url(#m)"/>"##;
    desk.write("masked.svg", svg(masked)).write("Mia.jpg", jpeg(&rendered(&smiley(0), 900)));
    // On this paper the cards start on whole pixels.
    desk.deck("[print]\npaper = \"8.5x11.5in\"\n[cards]\ncaptions = true\n[[face]]\nart = \"masked.svg\"\n[[face]]\nart = \"Mia.jpg\"");
    for ink in ["full", "outline"] {
        let result = desk.build(&format!("--ink {ink}"));
        desk.ok(&format!("export png -o png --ink {ink}"));
        assert_eq!(desk.list("png").len(), 72 + 4);
        let [front, back] = [1, 2].map(|page| desk.page("out/cards.pdf", page, 300.0));
        for (sheet, index, name) in [
            (&front, 0, "01-masked"),
            (&front, 1, "02-mia"),
            (&front, 2, "03-cheeky"),
            (&back, 1, "back"),
        ] {
            let png = Print::png(&desk.read(&format!("png/red-large-{name}.png")), 300.0);
            let (mean, far_apart) = sheet.cut(Area::of(&result["cards"][index])).difference(&png);
            assert!(mean < 1.5 && far_apart < 0.002, "{ink} {name}: {mean} {far_apart}");
        }
    }
}

#[test]
fn services_get_their_canvas_with_bleed_and_a_clear_safe_area() {
    let desk = Desk::new();
    desk.deck(&format!("{TINY}[cards]\ncaptions = true"));
    let canvases = [
        ("tgc", [(825, 1125, 75), (600, 825, 75)]),
        ("mpc --ink saver", [(822, 1122, 72), (597, 822, 72)]),
    ];
    for (service, sizes) in canvases {
        desk.ok(&format!("export {service}"));
        for name in desk.list("out") {
            let (card, (width, height, margin)) = (
                Print::png(&desk.read(&format!("out/{name}")), 25.4),
                sizes[usize::from(name.contains("small"))],
            );
            let ground = card.at(0.0, 0.0);
            let used = card.find_by(|colour| colour != ground).unwrap();
            assert_eq!(
                (card.image.dimensions(), ground == [255; 3]),
                ((width, height), !name.contains("back") && service.contains("saver"))
            );
            let safe = f64::from(margin);
            assert!(
                used.x >= safe
                    && used.y >= safe
                    && used.x + used.w <= f64::from(width) - safe
                    && used.y + used.h <= f64::from(height) - safe,
                "{name}"
            );
        }
    }
    assert!(
        desk.deck("[cards]\nlarge = \"tarot\"").run("export tgc").err.contains("poker and mini")
    );
}

#[test]
fn file_names_are_safe_and_unique() {
    let desk = Desk::new();
    let faces =
        [("Ouch: 1/2?", "fish"), ("ouch 1 2", "owl"), ("../../up", "lion"), ("Аня", "wink")];
    let faces: String = faces
        .iter()
        .map(|(name, art)| format!("[[face]]\nname = \"{name}\"\nart = \"builtin:{art}\"\n"))
        .collect();
    desk.deck(&format!("{TINY}[[colour]]\nname = \"A/B\"\n[[colour]]\nname = \"a:b\"\n{faces}"))
        .ok("export png");
    let names = desk.list("out");
    assert_eq!(names.len(), 20);
    assert!(
        names.iter().all(|name| name.bytes().all(|byte| byte.is_ascii_lowercase()
            || byte.is_ascii_digit()
            || b"-_.".contains(&byte))),
        "{names:?}"
    );
}

#[test]
fn tabletop_simulator_gets_four_piles_that_point_at_the_right_cells() {
    let desk = Desk::new();
    desk.ok("export tts --url https://example.invalid/deck/");
    desk.ok("export png -o png");
    let saved: Value = serde_json::from_slice(&desk.read("out/tabletop-simulator.json")).unwrap();
    let kinds: Vec<_> =
        saved["ObjectStates"].as_array().unwrap().iter().map(|it| &it["Name"]).collect();
    assert_eq!(kinds, ["DeckCustom", "DeckCustom", "DeckCustom", "DeckCustom", "Custom_PDF"]);
    let local = |url: &Value| url.as_str().unwrap().replace("https://example.invalid/deck", "out");
    let rules = desk.text(&local(&saved["ObjectStates"][4]["CustomPDF"]["PDFUrl"]));
    assert!(rules.contains(&squeezed("Pull a face")));
    let pile = &saved["ObjectStates"][3];
    let (card, id) = (&pile["ContainedObjects"][16], pile["DeckIDs"][16].as_u64().unwrap() as u32);
    assert!(
        card["Nickname"] == "Piggy"
            && card["CardID"] == id
            && pile["DeckIDs"].as_array().unwrap().len() == 18
    );
    let entry = &pile["CustomDeck"][(id / 100).to_string()];
    let file = |key: &str| Print::png(&desk.read(&local(&entry[key])), 25.4);
    let (sheet, [columns, rows]) =
        (file("FaceURL"), ["NumWidth", "NumHeight"].map(|key| entry[key].as_u64().unwrap() as u32));
    let (w, h) = (f64::from(sheet.image.width() / columns), f64::from(sheet.image.height() / rows));
    let cell = sheet.cut(Area {
        x: f64::from(id % 100 % columns) * w,
        y: f64::from(id % 100 / columns) * h,
        w,
        h,
    });
    assert_eq!(
        cell.difference(&Print::png(&desk.read("png/green-small-17-piggy.png"), 25.4)).0,
        0.0
    );
    assert!(entry["BackIsHidden"] == true && file("BackURL").at(0.0, 0.0) == GREEN);
    let large = &saved["ObjectStates"][0]["CustomDeck"]["1"]["FaceURL"];
    let large = Print::png(&desk.read(&local(large)), 25.4);
    assert!(large.image.width().max(large.image.height()) <= 4096);
}

/// The smallest deck that can be played.
pub const TINY: &str = "[rules]\nfaces = 4\ndraw = 2\nrace = 2\n";

#[test]
fn tabletop_simulator_gets_encoded_addresses_and_new_names_for_new_pictures() {
    let desk = Desk::new();
    let export = |first_face: &str, folder: &str| {
        desk.deck(&format!("{TINY}[[face]]\nart = \"builtin:{first_face}\""));
        let run = Run::of(desk.command("export tts -o").arg(folder));
        assert!(squeezed(&run.out).contains("CloudManager"), "{}", run.err);
        let has_code = |name: &String| name.rsplit('-').next().is_some_and(|end| end.len() == 12);
        Vec::from_iter(desk.list(folder).into_iter().filter(has_code))
    };
    let (before, after) = (export("owl", "before"), export("lion", "Zoé #1 100%"));
    assert_eq!(after.len(), 9, "{after:?}");
    for name in after.iter().filter(|name| name.ends_with(".png")) {
        assert_eq!(before.contains(name), name.contains("back"), "{name}");
    }
    let saved = String::from_utf8(desk.read("Zoé #1 100%/tabletop-simulator.json")).unwrap();
    assert!(saved.contains("\"file:///"));
    for name in &after {
        assert!(saved.contains(&format!("/Zo%C3%A9%20%231%20100%25/{name}\"")), "{name}");
    }
}

#[test]
fn a_picture_past_a_hundred_megapixels_is_refused() {
    let desk = Desk::new();
    let run = desk.deck("[cards]\nlarge = \"1300x1900mm\"").run("export png");
    assert!(run.status == 1 && run.err.contains("over-limit"), "{}", run.err);
    assert!(run.err.contains("100 megapixels") && desk.list("out").is_empty());
}

#[test]
fn every_export_is_grey_in_mono() {
    let desk = Desk::new();
    desk.write("photo.jpg", jpeg(&rendered(&smiley(0), 700)));
    desk.deck(&format!("{TINY}[[face]]\nart = \"photo.jpg\""));
    for target in ["tgc", "tts", "press"] {
        desk.ok(&format!("export {target} --ink mono -o {target}"));
        for name in desk.list(target) {
            let path = format!("{target}/{name}");
            let is_grey = match name.rsplit('.').next() {
                Some("png") => Print::png(&desk.read(&path), 25.4).is_grey(),
                Some("pdf") => (1..=8).all(|page| desk.page(&path, page, 30.0).is_grey()),
                _ => continue,
            };
            assert!(is_grey, "{path}");
        }
    }
}

#[test]
fn the_cuts_are_one_path_of_the_cards_edges_inside_the_page() {
    let desk = Desk::new();
    let result = desk.build("--backs none --faces 12");
    assert!(squeezed(&desk.ok("export cut --faces 12 -o cut").out).contains("210×297mm"));
    assert_eq!(desk.list("cut").len(), 4);
    let text = String::from_utf8(desk.read("cut/cut-sheet-02.svg")).unwrap();
    let svg = usvg::roxmltree::Document::parse(&text).unwrap();
    let root = svg.root_element();
    assert_eq!(
        ["width", "viewBox"].map(|it| root.attribute(it).unwrap()),
        ["210mm", "0 0 210 297"]
    );
    let shapes: Vec<_> = root.children().filter(|node| node.is_element()).collect();
    let [page, path] = shapes[..] else { panic!("{shapes:?}") };
    assert_eq!(["width", "height"].map(|it| page.attribute(it).unwrap()), ["210", "297"]);

    let numbers =
        path.attribute("d").unwrap().split([' ', 'M', 'L']).filter_map(|n| n.parse().ok());
    let numbers: Vec<f64> = numbers.collect();
    let lines = numbers.as_chunks::<4>().0;
    let is_cut = |Area { x, y, w, h }: Area| {
        let covers =
            |&[a, b, c, d]: &[f64; 4]| (a - x).max(b - y).max(x + w - c).max(y + h - d) < 1e-3;
        lines.iter().any(covers)
    };
    for card in crate::paper::on_page(&result, 2).into_iter().map(Area::of) {
        assert!(card.rim(0.0, 0.0).into_iter().all(is_cut));
    }
    // Five rows of three, with each shared edge cut once.
    let length: f64 = lines.iter().map(|[a, b, c, d]| (c - a) + (d - b)).sum();
    assert!((length - (6.0 * 190.5 + 4.0 * 266.7)).abs() < 1e-3);
}
