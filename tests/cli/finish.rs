//! What is done to a picture's light and colour, in each ink.

use image::RgbImage;

use crate::framing::scene::*;
use crate::support::print::{Area, Colour, Print};

/// Well inside the frame in every ink.
const WINDOW: Area = Area { x: 10.0, y: 16.0, w: 43.0, h: 64.0 };

/// With each channel of each pixel changed, given how far across the picture it is.
fn lit(picture: &RgbImage, light: impl Fn(f32, usize, f32) -> f32) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let (pixel, across) = (picture.get_pixel(x, y), x as f32 / picture.width() as f32);
        [0, 1, 2].map(|channel| light(pixel[channel].into(), channel, across) as u8).into()
    })
}

fn grey(colour: Colour) -> u8 {
    (colour.iter().map(|&channel| u32::from(channel)).sum::<u32>() / 3) as u8
}

/// The grey that each share of the window does not exceed.
fn greys<const N: usize>(card: &Print, shares: [f64; N]) -> [u8; N] {
    let mut greys: Vec<u8> = card.cut(WINDOW).image.pixels().map(|pixel| grey(pixel.0)).collect();
    greys.sort_unstable();
    shares.map(|share| greys[(share * (greys.len() - 1) as f64) as usize])
}

#[test]
fn a_well_lit_photo_is_left_alone_whatever_the_skin() {
    for skin in SKINS {
        let photo = portrait(skin);
        assert!(
            card(&photo, "", "").image == card(&photo, "finish = \"none\"", "").image,
            "{skin}"
        );
    }
}

#[test]
fn a_dim_or_flat_photo_is_brought_back_unless_the_finish_is_none() {
    let crop = "crop = [0.1, 0.05, 0.8, 0.87]";
    for skin in [SKINS[0], SKINS[2]] {
        let good = portrait(skin);
        let wanted = greys(&card(&good, crop, ""), [0.02, 0.5, 0.98]);
        let error = |photo: &RgbImage, keys: &str| {
            let found = greys(&card(photo, &format!("{crop}\n{keys}"), ""), [0.02, 0.5, 0.98]);
            (0..3).map(|i| found[i].abs_diff(wanted[i])).max().unwrap()
        };
        for poor in
            [lit(&good, |value, _, _| 0.35 * value), lit(&good, |value, _, _| 90.0 + 0.4 * value)]
        {
            assert!(error(&poor, "") < 30, "{skin}: {}", error(&poor, ""));
            assert!(error(&poor, "finish = \"none\"") > 60);
        }
    }
}

/// A small face in faint pencil with a red mouth, on a table, in yellow light and half in shadow.
fn photographed_drawing() -> RgbImage {
    let sheet = r##"<rect x="70" y="80" width="760" height="1040" fill="#fff" transform="rotate(3 450 600)"/>
        <g fill="none" stroke="#b4b4b4" stroke-width="3">
        <ellipse cx="420" cy="560" rx="170" ry="230"/><circle cx="360" cy="500" r="25"/><circle cx="480" cy="500" r="25"/></g>
        <ellipse cx="420" cy="670" rx="70" ry="35" fill="#e040c0"/>"##;
    lit(&scene([900, 1200], "#704828", sheet), |value, channel, across| {
        value * [0.88, 0.82, 0.66][channel] * (1.0 - 0.4 * (6.0 * (across - 0.45)).clamp(0.0, 1.0))
    })
}

#[test]
fn a_drawing_gets_white_paper_strong_pencil_and_its_own_colours_and_is_trimmed() {
    let desk = desk(&photographed_drawing(), "");
    assert!(desk.problems("").is_empty());
    let card = desk.first_card("");
    let [pencil, paper] = greys(&card, [0.008, 0.15]);
    assert!(pencil < 120 && paper > 250, "{pencil} {paper}");
    let mouth = card
        .find_by(|[r, g, b]| r.abs_diff(224) < 25 && g.abs_diff(64) < 30 && b.abs_diff(192) < 25);
    assert!(mouth.is_some_and(|mouth| mouth.w > 17.0), "{mouth:?}");
}

#[test]
fn finish_overrules_what_a_picture_is_taken_for() {
    let [paper] = greys(&card(&photographed_drawing(), "finish = \"photo\"", ""), [0.3]);
    assert!(paper < 200);
    let on_grey = scene([600, 800], "#b0b0b0", &head([300, 360], 200.0, SKINS[1], 0));
    let wall = |keys| greys(&card(&on_grey, keys, ""), [0.9])[0];
    assert!(wall("") < 200 && wall("finish = \"drawing\"") > 250);
}

#[test]
fn pencil_stays_readable_in_every_ink() {
    let desk = desk(&photographed_drawing(), "");
    for ink in ["saver", "outline", "mono"] {
        let [pencil, paper] = greys(&desk.first_card(&format!("--ink {ink}")), [0.008, 0.2]);
        assert!(pencil < 140 && paper > 245, "{ink}: {pencil} {paper}");
    }
}

#[test]
fn a_photo_takes_less_ink_in_saver_and_mono_but_keeps_its_contrast() {
    for skin in [SKINS[0], SKINS[2]] {
        let desk = desk(&portrait(skin), "");
        let [full, saver, mono] =
            ["full", "saver", "mono"].map(|ink| desk.first_card(&format!("--ink {ink}")));
        let contrast = |card: &Print| {
            let [dark, light] = greys(card, [0.002, 0.998]);
            f64::from(light - dark)
        };
        assert!(saver.cut(WINDOW).ink() < 0.75 * full.cut(WINDOW).ink(), "{skin}");
        assert!(contrast(&saver) > 0.75 * contrast(&full), "{skin}");
        assert!(mono.is_grey() && contrast(&mono) > 0.9 * contrast(&full), "{skin}");
        assert!(greys(&mono, [0.03])[0] > 30, "{skin}: solid black");
    }
}
