//! Each kind of page against a small, committed rendering of it.
//!
//! A failure writes the new rendering and the difference to `target/reference`. To accept a
//! change, run `GRIMACES_ACCEPT=1 cargo test --release reference`.

use image::{Rgb, RgbImage};

use crate::support::*;

const DPI: f64 = 45.0;
/// Renderers round differently on other processors, by less than this many levels.
const NOISE: u8 = 12;

/// Compares the pages of one call. Each is `(name, file, page)`.
fn compare(call: &str, pages: &[(&str, &str, usize)]) {
    let desk = Desk::new();
    desk.ok(call);
    let changed: Vec<&str> = pages
        .iter()
        .filter(|(name, file, page)| !is_as_before(name, &desk.page(file, *page, DPI).image))
        .map(|(name, ..)| *name)
        .collect();
    assert!(changed.is_empty(), "{changed:?} changed: see target/reference");
}

fn is_as_before(name: &str, now: &RgbImage) -> bool {
    let path = project(&format!("tests/cli/reference/{name}.png"));
    let before = image::open(&path).map(|image| image.into_rgb8()).unwrap_or_default();
    let has_changed = |x, y| match before.get_pixel_checked(x, y) {
        Some(Rgb(old)) => old.iter().zip(now.get_pixel(x, y).0).any(|(a, b)| a.abs_diff(b) > NOISE),
        None => true,
    };
    let is_same = before.dimensions() == now.dimensions()
        && !now.enumerate_pixels().any(|(x, y, _)| has_changed(x, y));
    if is_same {
        return true;
    }
    if std::env::var_os("GRIMACES_ACCEPT").is_some() {
        save_small(now, &path);
        return true;
    }
    let difference = RgbImage::from_fn(now.width(), now.height(), |x, y| match has_changed(x, y) {
        true => Rgb([255, 0, 255]),
        false => Rgb(now.get_pixel(x, y).0.map(|value| 192 + value / 4)),
    });
    let folder = project("target/reference");
    std::fs::create_dir_all(&folder).unwrap();
    now.save(folder.join(format!("{name}.png"))).unwrap();
    difference.save(folder.join(format!("{name}-difference.png"))).unwrap();
    false
}

/// Rounded to fewer levels, well within the noise, which halves the file.
fn save_small(image: &RgbImage, path: &std::path::Path) {
    use image::codecs::png::{CompressionType, FilterType, PngEncoder};
    let mut rounded = image.clone();
    rounded.iter_mut().for_each(|value| *value |= 7);
    let file = std::fs::File::create(path).unwrap();
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
    rounded.write_with_encoder(encoder).unwrap();
}

#[test]
fn the_game_is_as_before() {
    compare(
        "build --box",
        &[
            ("cards-large", "out/cards.pdf", 1),
            ("backs-large", "out/cards.pdf", 2),
            ("cards-small", "out/cards.pdf", 11),
            ("backs-small", "out/cards.pdf", 12),
            ("rulebook-cover", "out/rulebook.pdf", 1),
            ("rulebook-contents", "out/rulebook.pdf", 2),
            ("rulebook-race", "out/rulebook.pdf", 3),
            ("rulebook-teams-start", "out/rulebook.pdf", 4),
            ("rulebook-teams-finish", "out/rulebook.pdf", 5),
            ("rulebook-example", "out/rulebook.pdf", 6),
            ("rulebook-rulings", "out/rulebook.pdf", 7),
            ("rulebook-gallery", "out/rulebook.pdf", 8),
            ("pad-teams", "out/scorepad.pdf", 1),
            ("pad-race", "out/scorepad.pdf", 3),
            ("box", "out/box.pdf", 1),
            ("leaflet", "out/leaflet.pdf", 1),
        ],
    );
}

#[test]
fn folded_sheets_and_the_booklet_are_as_before() {
    compare(
        "build --backs fold --booklet",
        &[("fold", "out/cards.pdf", 1), ("booklet", "out/rulebook.pdf", 1)],
    );
}

#[test]
fn each_ink_is_as_before() {
    compare("build --ink saver", &[("ink-saver", "out/cards.pdf", 3)]);
    compare("build --ink outline", &[("ink-outline", "out/cards.pdf", 3)]);
    compare(
        "build --ink mono",
        &[("ink-mono", "out/cards.pdf", 9), ("ink-mono-backs", "out/cards.pdf", 10)],
    );
    compare("build --gutter 6 --back-style solid", &[("solid-backs", "out/cards.pdf", 2)]);
}

#[test]
fn the_other_pages_are_as_before() {
    compare(
        "calibrate",
        &[
            ("calibration-front", "out/calibration.pdf", 1),
            ("calibration-back", "out/calibration.pdf", 2),
        ],
    );
    compare("simulate --games 2000 --report report.pdf", &[("report", "report.pdf", 1)]);
    compare(
        "build --quick --pack feelings --title Mia",
        &[("feelings", "out/quick.pdf", 3), ("quick-rules", "out/quick.pdf", 4)],
    );
    compare("worksheet", &[("worksheet", "out/worksheet.pdf", 1)]);
    compare("init new", &[("shot-list", "new/shot-list.pdf", 1)]);
}
