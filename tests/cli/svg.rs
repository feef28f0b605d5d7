//! Nothing in an SVG is lost in silence: it is drawn, or it is a problem.

mod browser;
mod cases;
mod paint;

use std::io::Write;

use crate::support::pictures::*;
use crate::support::*;

const SQUARE: &str = r#"x="20" y="20" width="60" height="60""#;
/// 60 of the drawing's 100 units, on the large card.
const SIDE: f64 = 31.8;

fn card(file: impl AsRef<[u8]>) -> Print {
    Desk::new().deck_with("face.svg", file).first_card("")
}

#[track_caller]
fn assert_square(card: &Print, what: &str) {
    let found = card.find(BLUE);
    assert!((found.w - SIDE).abs() < 0.8 && (found.h - SIDE).abs() < 0.8, "{what}: {found:?}");
}

#[test]
fn every_kind_of_paint_is_drawn() {
    let stops = r##"<stop stop-color="#00f"/><stop offset=".6" stop-color="#00f"/><stop offset="1" stop-color="#fff"/>"##;
    let cases = [
        format!(r##"<g color="#00f"><rect {SQUARE} fill="currentColor"/></g>"##),
        format!(r#"<style>.a {{ fill: blue }}</style><rect class="a" {SQUARE}/>"#),
        format!(
            r##"<rect {SQUARE} style="fill:#00f;fill:color(display-p3 0 0 0.96);fill-opacity:1"/>"##
        ),
        format!(
            r##"<clipPath id="c"><rect {SQUARE}/></clipPath><circle cx="50" cy="50" r="50" fill="#00f" clip-path="url(#c)"/>"##
        ),
        format!(
            r##"<mask id="m"><rect {SQUARE} fill="#fff"/></mask><circle cx="50" cy="50" r="50" fill="#00f" mask="url(#m)"/>"##
        ),
        format!(
            r##"<linearGradient id="g" x2=".104" spreadMethod="repeat">{stops}</linearGradient><rect {SQUARE} fill="url(#g)"/>"##
        ),
        format!(
            r##"<pattern id="p" width=".5" height=".5"><rect width="30" height="30" fill="#00f"/></pattern><rect {SQUARE} fill="url(#p)"/>"##
        ),
        format!(
            r##"<rect id="r" {SQUARE} fill="#00f"><set href="#r" attributeName="x" to="0" begin="9s"/></rect>"##
        ),
        format!(r##"<defs><rect id="r" {SQUARE} fill="#00f"/></defs><use xlink:href="#r"/>"##),
        format!(
            r##"<switch><foreignObject requiredExtensions="x"/><rect {SQUARE} fill="#00f"/></switch>"##
        ),
    ];
    cases.iter().for_each(|body| assert_square(&card(svg(body)), body));
}

#[test]
fn a_shape_keeps_its_colour_and_its_shadow() {
    let filter = r##"<filter id="f" width="2" height="2"><feDropShadow dx="12" dy="12" stdDeviation="1" flood-color="#f0f"/></filter>"##;
    let card = card(svg(&format!(r##"{filter}<rect {SQUARE} fill="#00f" filter="url(#f)"/>"##)));
    assert_square(&card, "shadow");
    assert!(card.find(MAGENTA).x > card.find(BLUE).x + 5.0);
}

#[test]
fn any_encoding_and_any_stated_size_give_the_same_card() {
    let plain = svg(&format!(r##"<title>Zoé</title><rect {SQUARE} fill="#00f"/>"##));
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    zipped.write_all(plain.as_bytes()).unwrap();
    let files: [Vec<u8>; 6] = [
        zipped.finish().unwrap(),
        format!("\u{feff}<?xml version=\"1.0\" encoding=\"UTF-16\"?>{plain}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        encoding_rs::WINDOWS_1252
            .encode(&format!("<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>{plain}"))
            .0
            .into(),
        format!(
            "\n<?xml version=\"1.0\"?><!DOCTYPE svg [<!ENTITY b \"#00f\">]>{}",
            plain.replace("#00f", "&b;")
        )
        .into(),
        plain
            .replace("viewBox", r#"width="30cm" height="1cm" preserveAspectRatio="none" viewBox"#)
            .into(),
        plain.replace("viewBox=\"0 0 100 100\"", r#"width="100" height="100""#).into(),
    ];
    files.iter().enumerate().for_each(|(i, file)| assert_square(&card(file), &i.to_string()));
}

#[test]
fn the_empty_part_of_a_page_is_trimmed_unless_there_is_to_be_no_crop() {
    let paper = r#"<rect width="100%" height="100%" fill="white"/>"#;
    let shaded = r#"<radialGradient id="g"><stop stop-color="blue"/><stop offset="1" stop-color="rgb(0,0,254)"/></radialGradient>"#;
    for (beside, paint) in [("", "blue"), (paper, "blue"), (shaded, "url(#g)")] {
        let desk = Desk::new();
        let small =
            format!(r#"{beside}<rect x="5" y="10%" width="20%" height="20" fill="{paint}"/>"#);
        desk.write("face.svg", svg(&small));
        let side = |crop: &str| {
            desk.deck(&format!("[[face]]\nart = 'face.svg'\ncrop = '{crop}'"))
                .first_card("")
                .find(BLUE)
                .w
        };
        assert!(side("auto") > 45.0 && (side("none") - SIDE / 3.0).abs() < 0.8, "{small}");
    }
}

#[test]
fn text_is_drawn_even_without_its_font() {
    let desk = Desk::new();
    desk.deck_with(
        "face.svg",
        svg(r##"<text x="5" y="70" font-size="60" font-family="No Such Font" fill="#00f">Hé</text>"##),
    );
    assert!(desk.first_card("").find(BLUE).w > 25.0);
    assert_says(only(&desk.problems(""), "missing-font"), "No Such Font");
}

#[test]
fn what_cannot_be_drawn_is_named_with_its_line() {
    let cases = [
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "<flowRoot>"),
        ("<foreignObject><p>Hi</p></foreignObject>", "<foreignObject>"),
        (
            r#"<meshgradient id="m"/><rect width="9" height="9" style="fill:url(#m)"/>"#,
            "<meshgradient>",
        ),
        (r#"<use href="other.svg#nose"/>"#, "<use>"),
        (
            r#"<image width="9" height="9" href="data:image/bmp,BM%01%01%01%01%00%00%00%00"/>"#,
            "<image>",
        ),
        (r#"<image width="9" height="9" href="gone.png"/>"#, "gone.png"),
        (r#"<rect width="9" height="9" fill="var(--skin)"/>"#, "<rect>"),
        (r#"<style>@import url(theme.css);</style>"#, "another file"),
        (r##"<g id="a"><use href="#b"/></g><g id="b"><use href="#a"/></g>"##, "inside itself"),
        (
            r##"<style>.a{mask:url(#a)} .b{mask:url(#b)}</style><mask id="a"><path class="b"/></mask><mask id="b"><path class="a"/></mask>"##,
            "inside itself",
        ),
        (r##"<g fill="url(#p)"><pattern id="p"><path/></pattern></g>"##, "inside itself"),
        (
            r##"<linearGradient id="a" href="#b"/><linearGradient id="b" href="#a"/>"##,
            "inside itself",
        ),
        ("<text y=\"9\">\u{10fffd}</text>", "U+10FFFD"),
        ("<g></svg>", "damaged"),
    ];
    for (body, named) in cases {
        let problems = Desk::new()
            .deck_with("face.svg", svg(&format!("<circle r=\"40\"/>\n{body}")))
            .problems("");
        assert_says(&problems[0], named);
        assert!(
            problems[0]["severity"] == "error"
                && problems[0]["file"] == "face.svg"
                && problems[0]["line"] == 3,
            "{problems:?}"
        );
    }
}

#[test]
fn photos_inside_are_drawn_upright_and_untagged() {
    let sideways = jpeg_with(&image::imageops::rotate270(&quarters(1800, 1800)), |jpeg| {
        jpeg.add_app_segment(1, exif(6)).unwrap()
    });
    for href in [data_url("image/jpeg", &sideways), "../Shots/my%20photo.jpg".into()] {
        let desk = Desk::new();
        desk.write("shots/my photo.jpg", &sideways)
            .deck_with("art/face.svg", svg(&format!(r#"<image {SQUARE} xlink:href="{href}"/>"#)));
        assert_upright_quarters(&desk.first_card(""), 1.0);
        assert!(!holds(&desk.read("out/cards.pdf"), "GPS 48N"));
    }
}

#[test]
fn links_never_leave_the_decks_folder() {
    let desk = Desk::new();
    desk.write("private.jpg", jpeg(&quarters(50, 50)));
    let absolute = desk.path("private.jpg").display().to_string();
    let mut links = vec![
        "../private.jpg".into(),
        format!("file://{absolute}"),
        absolute,
        "https://example.invalid/a.png".into(),
    ];
    #[cfg(unix)]
    {
        desk.write("faces/.keep", "");
        std::os::unix::fs::symlink(desk.path("private.jpg"), desk.path("faces/.shortcut.jpg"))
            .unwrap();
        links.push(".shortcut.jpg".into());
    }
    for link in links {
        desk.write(
            "faces/face.svg",
            svg(&format!(r#"<circle r="40"/><image {SQUARE} href="{link}"/>"#)),
        );
        assert_says(only(&desk.problems("faces --fill"), "outside-link"), "Embed the picture");
    }
}
