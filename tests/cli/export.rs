//! The same cards, elsewhere.

use crate::support::pictures::*;
use crate::support::*;

#[test]
fn a_png_and_the_pdf_show_the_same_card() {
    let desk = Desk::new();
    let masked = r##"<linearGradient id="g"><stop stop-color="#fff"/><stop offset="1"/></linearGradient>
        <mask id="m"><rect width="100" height="70" fill="url(#g)"/></mask><ellipse cx="50" cy="50" rx="45" ry="35" fill="#06c" mask="url(#m)"/>"##;
    desk.write("masked.svg", svg(masked)).write("photo.jpg", jpeg(&rendered(&smiley(0), 900)));
    // On this paper the cards start on whole pixels.
    desk.deck("[print]\npaper = \"8.5x11.5in\"\n[cards]\ncaptions = true\n[[face]]\nart = \"masked.svg\"\n[[face]]\nart = \"photo.jpg\"");
    for ink in ["full", "outline"] {
        let result = desk.build(&format!("--ink {ink}"));
        desk.ok(&format!("export png -o png --ink {ink}"));
        assert_eq!(desk.list("png").len(), 72 + 4);
        let [front, back] = [1, 2].map(|page| desk.page("out/cards.pdf", page, 300.0));
        for (sheet, index, name) in [
            (&front, 0, "01-masked"),
            (&front, 1, "02-face"),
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
    desk.deck("[rules]\nfaces = 4\ndraw = 2\nrace = 2\n[cards]\ncaptions = true");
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
                ((width, height), name.contains("back") || service.contains("saver"))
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
    desk.deck(&format!(
        "[rules]\nfaces = 4\ndraw = 2\nrace = 2\n[[colour]]\nname = \"A/B\"\n[[colour]]\nname = \"a:b\"\n{faces}"
    ))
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
    let saved: serde_json::Value =
        serde_json::from_slice(&desk.read("out/tabletop-simulator.json")).unwrap();
    assert_eq!(saved["ObjectStates"].as_array().unwrap().len(), 4);
    let pile = &saved["ObjectStates"][3];
    let (card, id) = (&pile["ContainedObjects"][16], pile["DeckIDs"][16].as_u64().unwrap() as u32);
    assert!(
        card["Nickname"] == "Piggy"
            && card["CardID"] == id
            && pile["DeckIDs"].as_array().unwrap().len() == 18
    );
    let entry = &pile["CustomDeck"][(id / 100).to_string()];
    let file = |key: &str| {
        Print::png(
            &desk
                .read(&entry[key].as_str().unwrap().replace("https://example.invalid/deck", "out")),
            25.4,
        )
    };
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
    assert!(entry["BackIsHidden"] == true && file("BackURL").ink() > 0.0);
    let large = Print::png(&desk.read("out/red-large-sheet-1.png"), 25.4);
    assert!(large.image.width().max(large.image.height()) <= 4096);
}

#[test]
fn cut_lines_are_the_cards_edges_in_millimetres() {
    let desk = Desk::new();
    crate::paper::marked_deck(&desk);
    let result = desk.build("--backs none");
    desk.ok("export cut -o cut");
    assert_eq!(desk.list("cut").len(), 6);
    let text = String::from_utf8(desk.read("cut/cut-sheet-02.svg")).unwrap();
    let svg = usvg::roxmltree::Document::parse(&text).unwrap();
    assert_eq!(
        ["width", "viewBox"].map(|name| svg.root_element().attribute(name).unwrap()),
        ["210mm", "0 0 210 297"]
    );
    let lines = svg.descendants().filter(|node| node.has_tag_name("line"));
    let lines: Vec<[f64; 4]> = lines
        .map(|line| {
            ["x1", "y1", "x2", "y2"].map(|name| line.attribute(name).unwrap().parse().unwrap())
        })
        .collect();
    for Area { x, y, w, h } in crate::paper::on_page(&result, 2).into_iter().map(Area::of) {
        let is_cut = |[a, b, c, d]: [f64; 4]| {
            lines.iter().any(|line| {
                line[0] < a + 1e-3 && line[1] < b + 1e-3 && line[2] > c - 1e-3 && line[3] > d - 1e-3
            })
        };
        assert!(
            [
                [x, y, x + w, y],
                [x, y + h, x + w, y + h],
                [x, y, x, y + h],
                [x + w, y, x + w, y + h]
            ]
            .into_iter()
            .all(is_cut)
        );
    }
    // Five cards in two rows, with each shared edge cut once.
    let length: f64 = lines.iter().map(|[a, b, c, d]| (c - a) + (d - b)).sum();
    assert!((length - (8.0 * 63.5 + 7.0 * 88.9)).abs() < 1e-3);
}
