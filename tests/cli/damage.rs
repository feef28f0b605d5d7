//! Too much input is refused, and damaged input never crashes.

use std::io::Write;

use image::ImageFormat;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::formats::{self, pdf};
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

/// Each of these once took gigabytes, or many seconds.
#[test]
#[cfg(target_os = "linux")]
fn a_small_file_that_asks_for_much_is_built_or_refused_within_a_gigabyte() {
    let nested =
        |depth, inner: &str| format!("{}{inner}{}", "<g>".repeat(depth), "</g>".repeat(depth));
    let styled = |selector: String| {
        format!("<style>{selector} {{ fill: red }}</style>{}", nested(200, "<circle r='90'/>"))
    };
    let filter =
        |count| format!("<filter id='f'>{}</filter>", "<feOffset dx='.01'/>".repeat(count));
    let filtered = "<rect width='99' height='99' filter='url(#f)'/>";
    let drawings = [
        (filter(4000) + filtered, Some("<filter>")),
        (filter(20) + &filtered.repeat(4000), Some("over the limit")),
        ("<path d='M0 0 99 99' stroke='red' stroke-dasharray='.002'/>".repeat(200), Some("<path>")),
        (styled(format!("a {}circle", "g ".repeat(40))), None),
        (styled(format!("{}a{} circle", ":is(".repeat(12), " g)".repeat(12))), Some("style rules")),
    ];
    let deep_zip = crate::zip::zipped([("a/".repeat(30_000) + "face.svg", smiley(0))]);
    let drawings = drawings.map(|(body, refusal)| ("faces/face.svg", svg(&body).into(), refusal));
    for (file, bytes, refusal) in drawings.into_iter().chain([("faces", deep_zip, Some("of 32"))]) {
        let desk = Desk::new();
        let mut capped = std::process::Command::new("sh");
        capped
            .args(["-c", r#"ulimit -d 1048576 && exec "$0" build faces --fill --json"#])
            .arg(env!("CARGO_BIN_EXE_grimaces-print"))
            .envs([("LC_ALL", "C"), ("RAYON_NUM_THREADS", "2")])
            .current_dir(desk.write(file, bytes).path(""));
        let run = Run::of(&mut capped);
        match refusal {
            Some(words) => {
                assert_says(only(run.json()["problems"].as_array().unwrap(), "over-limit"), words)
            }
            None => assert_eq!(run.status, 0, "{}", run.err),
        }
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

fn drawings() -> Vec<Vec<u8>> {
    let rich = r##"<defs><linearGradient id="g"><stop stop-color="#f00"/><stop offset="1"/></linearGradient><clipPath id="c"><circle r="70"/></clipPath>
        <filter id="f"><feGaussianBlur stdDeviation="2"/></filter></defs><g clip-path="url(#c)" opacity=".9"><path id="p" d="M5 5h80v80z" fill="url(#g)"/></g>
        <use href="#p" transform="rotate(9)" stroke="#000" stroke-dasharray="3 1"/>"##;
    vec![svg(rich).into(), svg(&rich.replace("opacity=\".9\"", "filter=\"url(#f)\"")).into()]
}

const DECK: &str = r##"title = "Tête"
fill = true
print = { paper = "210x297mm", back_offset = [1.5, -2], backs = "fold" }
cards = { large = "63.5x88.9mm", small = "40x50mm", captions = true }
rules = { faces = 2, draw = 1, race = 1 }
colour = [{ name = "a", ink = "#c33" }, { ink = "navy", back = '.\face' }]
[[face]]
art = "face"
crop = [0.1, 0.1, 0.8, 0.8]
pose = { eyes = "left" }
"##;

/// Whether it builds, with this file in place of the sound one of that `name`.
fn builds(name: &str, bytes: &[u8]) -> bool {
    let desk = Desk::new();
    desk.write("deck.toml", DECK).write("face", smiley(0)).write(name, bytes);
    let built = grimaces_print::build(Some(&desk.path("deck.toml")));
    let errors: Vec<String> =
        built.problems().iter().filter(|it| it.is_error()).map(ToString::to_string).collect();
    // These words are kept for a panic, which cannot be caught in a browser.
    assert!(!errors.iter().any(|error| error.contains("decoder gave up")), "{errors:?}");
    let mut unreadable = built.problems().iter().filter(|it| it.code() == "unreadable-art");
    let path = desk.path(name).display().to_string();
    let is_named = name != "face" || unreadable.all(|it| it.to_string().contains(&path));
    assert!(is_named, "{errors:?}");
    assert_eq!(built.files().count(), if errors.is_empty() { 3 } else { 0 });
    errors.is_empty()
}

/// Cut short, or with a few bytes changed or put in. Digits are what damages text.
fn damaged(original: &[u8], rng: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..rng.random_range(1..4) {
        let at = rng.random_range(0..bytes.len());
        let byte = if rng.random() { rng.random() } else { rng.random_range(b'0'..=b'9') };
        match rng.random_range(0..12) {
            0 => bytes.truncate(at + 1),
            1..4 => bytes.insert(at, byte),
            _ => bytes[at] = byte,
        }
    }
    bytes
}

/// Each original builds, and of their damaged copies some do and some do not.
#[track_caller]
fn assert_withstands_damage(name: &str, originals: &[Vec<u8>]) {
    const COPIES: usize = 60;
    for (number, original) in originals.iter().enumerate() {
        assert!(builds(name, original), "original {number}");
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(18);
    let copies = originals.iter().cycle().take(COPIES).map(|original| damaged(original, &mut rng));
    let built = copies.filter(|copy| builds(name, copy)).count();
    assert!(0 < built && built < COPIES, "{built} were built");
}

#[test]
fn a_damaged_deck_file_gives_pdfs_or_an_error() {
    assert_withstands_damage("deck.toml", &[DECK.into()]);
}

#[test]
fn a_damaged_drawing_gives_pdfs_or_an_error() {
    assert_withstands_damage("face", &drawings());
}

#[test]
fn a_damaged_photo_gives_pdfs_or_an_error() {
    let photo = rendered(&smiley(2), 96);
    let originals = [
        jpeg_with(&photo, |jpeg| jpeg.add_app_segment(1, exif(6)).unwrap()),
        jpeg_with(&photo, |jpeg| jpeg.set_progressive(true)),
        encoded(photo.clone(), ImageFormat::Png),
        #[cfg(feature = "heic")]
        heifer::encode_rgb8(96, 96, &photo, &Default::default()).unwrap(),
        encoded(photo, ImageFormat::WebP),
    ];
    assert_withstands_damage("face", &originals);
}

#[test]
fn a_damaged_bmp_or_gif_gives_pdfs_or_an_error() {
    let originals = [encoded(quarters(8, 6), ImageFormat::Bmp), formats::gif(&[quarters(60, 40)])];
    assert_withstands_damage("face", &originals);
}

#[test]
fn a_damaged_tiff_gives_pdfs_or_an_error() {
    let names = formats::TIFFS.into_iter().chain(formats::FAXES);
    assert_withstands_damage("face", &names.map(formats::tiff).collect::<Vec<_>>());
}

#[test]
fn a_damaged_scan_gives_pdfs_or_an_error() {
    let originals = [&pdf::colour_scans()[..], &pdf::bilevel_scans(), &[pdf::layered_scan()]];
    assert_withstands_damage("face", &originals.concat());
}
