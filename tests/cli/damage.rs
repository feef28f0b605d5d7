//! Too much input is refused, and damaged input never crashes.

use std::io::Write;

use image::ImageFormat;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::pictures::*;
use crate::support::*;

#[test]
fn each_limit_is_refused_by_name() {
    let mut bomb = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(svg(&" ".repeat(33 << 20)).as_bytes()).unwrap();
    let copies: String = (1..8)
        .map(|n| {
            format!("<g id=\"g{n}\">{}</g>", format!("<use href=\"#g{}\"/>", n - 1).repeat(10))
        })
        .collect();
    let chain: String =
        (1..300).map(|n| format!("<use id=\"g{n}\" href=\"#g{}\"/>", n - 1)).collect();
    let entities = format!(
        "<!DOCTYPE svg [<!ENTITY a \"{}\">]>{}",
        "x".repeat(1 << 20),
        svg(&"<desc>&a;</desc>".repeat(3000))
    );
    let (mut png, mut photo) = (encoded(quarters(8, 8), ImageFormat::Png), jpeg(&quarters(8, 8)));
    png[16..24].copy_from_slice(&[0, 0, 0x50, 0, 0, 0, 0x50, 0]);
    let frame = photo.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    photo[frame + 5..frame + 9].fill(0x50);
    let marked = format!(
        r#"<marker id="m">{}</marker><path marker-mid="url(#m)" d="M0 0{}"/>"#,
        "<path/>".repeat(2000),
        "h1".repeat(600)
    );
    let filtered = |primitive: &str| {
        svg(&format!(r#"<filter id="f"><{primitive}/></filter><circle r="90" filter="url(#f)"/>"#))
            .into()
    };
    let tiled = r#"<pattern id="p" width="900" height="900"><circle r="9"/></pattern><circle r="90" fill="url(#p)"/>"#;
    let cases: [(Vec<u8>, &str); 11] = [
        (svg(&marked).into(), "a million"),
        (svg(tiled).into(), "<pattern>"),
        (filtered("feMorphology radius='40'"), "<feMorphology>"),
        (filtered("feTurbulence numOctaves='99999'"), "<feTurbulence>"),
        (bomb.finish().unwrap(), "32 MB"),
        (entities.into(), "32 MB"),
        (svg(&"<g>".repeat(100_000)).into(), "256 levels"),
        (svg(&format!("<path id=\"g0\"/>{chain}")).into(), "256 levels"),
        (svg(&format!("<path id=\"g0\"/>{copies}")).into(), "a million"),
        (png, "250 megapixels"),
        (photo, "250 megapixels"),
    ];
    let desk = Desk::new();
    for (bytes, limit) in cases {
        let problems = desk.deck_with("face", bytes).problems("");
        assert_says(only(&problems, "over-limit"), limit);
        assert_eq!(problems[0]["file"], "face");
    }
    std::fs::OpenOptions::new()
        .write(true)
        .open(desk.path("face"))
        .unwrap()
        .set_len(129 << 20)
        .unwrap();
    assert_says(only(&desk.problems(""), "over-limit"), "128 MB");
    for (lines, limit) in [
        ("#".repeat(1 << 20), "1 MB"),
        ("[[face]]\n".repeat(241), "240"),
        ("[[colour]]\n".repeat(9), "of 8"),
    ] {
        assert_says(only(&desk.deck(&lines).problems(""), "over-limit"), limit);
    }
}

#[test]
fn the_deepest_drawing_allowed_is_drawn() {
    let desk = Desk::new();
    let body = format!(
        "{}<circle cx=\"50\" cy=\"50\" r=\"40\" fill=\"#00f\"/>{}",
        "<g opacity=\"0.9999\">".repeat(254),
        "</g>".repeat(254)
    );
    assert!(desk.deck_with("deep.svg", svg(&body)).first_card("").find(BLUE).w > 40.0);
}

fn originals() -> Vec<(&'static str, Vec<u8>)> {
    let photo = rendered(&smiley(2), 96);
    let rich = r##"<defs><linearGradient id="g"><stop stop-color="#f00"/><stop offset="1"/></linearGradient><clipPath id="c"><circle r="70"/></clipPath>
        <filter id="f"><feGaussianBlur stdDeviation="2"/></filter></defs><g clip-path="url(#c)" opacity=".9"><path id="p" d="M5 5h80v80z" fill="url(#g)"/></g>
        <use href="#p" transform="rotate(9)" stroke="#000" stroke-dasharray="3 1"/>"##;
    vec![
        ("deck.toml", DECK.into()),
        ("face", svg(rich).into()),
        ("face", svg(&rich.replace("opacity=\".9\"", "filter=\"url(#f)\"")).into()),
        ("face", jpeg_with(&photo, |jpeg| jpeg.add_app_segment(1, exif(6)).unwrap())),
        ("face", jpeg_with(&photo, |jpeg| jpeg.set_progressive(true))),
        ("face", encoded(photo.clone(), ImageFormat::Png)),
        #[cfg(feature = "heic")]
        ("face", heifer::encode_rgb8(96, 96, &photo, &Default::default()).unwrap()),
        ("face", encoded(photo, ImageFormat::WebP)),
    ]
}

const DECK: &str = r##"title = "Tête"
fill = true
print = { paper = "210x297mm", back_offset = [1.5, -2], backs = "fold" }
cards = { large = "63.5x88.9mm", small = "40x50mm", captions = true }
rules = { faces = 2, draw = 1, race = 1 }
colour = [{ name = "a", ink = "#c33" }, { ink = "navy", back = ".\face" }]
[[face]]
art = "face"
crop = [0.1, 0.1, 0.8, 0.8]
pose = { eyes = "left" }
"##;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_file_gives_pdfs_or_an_error(
        which: Index, edits in prop::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), b'0'..=b'9'], 0..12u8), 1..4),
    ) {
        static ORIGINALS: std::sync::LazyLock<Vec<(&str, Vec<u8>)>> = std::sync::LazyLock::new(originals);
        let (name, mut bytes) = which.get(&ORIGINALS).clone();
        for (place, byte, kind) in edits {
            let at = place.index(bytes.len());
            match kind {
                0 => bytes.truncate(at + 1),
                1..4 => bytes.insert(at, byte),
                _ => bytes[at] = byte,
            }
        }
        let desk = Desk::new();
        desk.write("deck.toml", DECK).write("face", smiley(0)).write(name, bytes);
        let built = grimaces_print::build(Some(&desk.path("deck.toml")));
        let has_error = built.problems().iter().any(grimaces_print::Problem::is_error);
        prop_assert_eq!(built.files().count(), if has_error { 0 } else { 3 });
    }
}
