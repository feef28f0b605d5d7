//! What surrounds a picture is not the picture: bars, a scanner's lid, or a clear canvas.

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops};

use crate::framing::scene::*;
use crate::support::pictures::{BLUE, MAGENTA, encoded};
use crate::support::{Area, Desk, Print};

const KEEP: &str = "background = \"keep\"";

/// A close-up, whose card needs more room than the photo has. Its wall is lit unevenly, since one
/// flat colour on white would be a drawing.
fn close_up() -> RgbImage {
    let wall = r##"<linearGradient id="wall"><stop stop-color="#6078a0"/>
        <stop offset="1" stop-color="#90a8c0"/></linearGradient>
        <rect width="900" height="700" fill="url(#wall)"/>"##;
    photo([900, 700], &format!("{wall}{}", head([450, 350], 380.0, SKINS[1], 0)))
}

fn lying_on(ground: u8, [width, height]: [u32; 2], [x, y]: [i64; 2]) -> RgbImage {
    let mut whole = RgbImage::from_pixel(width, height, Rgb([ground; 3]));
    imageops::replace(&mut whole, &close_up(), x, y);
    whole
}

/// With a clock and a button in its bars.
fn screenshot(bars: u8) -> RgbImage {
    let mut screenshot = lying_on(bars, [900, 1950], [0, 620]);
    for y in [30, 1850] {
        imageops::replace(&mut screenshot, &RgbImage::from_pixel(120, 40, Rgb([128; 3])), 60, y);
    }
    screenshot
}

fn black_share(card: &Print) -> f64 {
    let window = card.cut(Area { x: 8.0, y: 14.0, w: 47.0, h: 68.0 }).image;
    let black = window.pixels().filter(|pixel| pixel.0.iter().all(|&value| value < 12));
    black.count() as f64 / window.pixels().len() as f64
}

#[test]
fn a_photo_between_bars_or_under_a_lid_gives_the_card_of_the_photo_alone() {
    let alone = card(&close_up(), KEEP, "");
    let pictures = [
        screenshot(0),
        screenshot(255),
        lying_on(0, [1900, 700], [500, 0]),
        lying_on(246, [2480, 3508], [0, 0]),
        lying_on(40, [2480, 3508], [300, 500]),
    ];
    for (index, picture) in pictures.iter().enumerate() {
        let (mean, _) = card(picture, KEEP, "").difference(&alone);
        assert!(mean < 9.0, "{index}: {mean}");
    }
}

#[test]
fn a_stored_crop_and_no_crop_are_measured_on_the_whole_picture() {
    for crop in ["\"none\"", "[0, 0.1, 1, 0.66]"] {
        let card = card(&screenshot(0), &format!("{KEEP}\ncrop = {crop}\nfinish = \"none\""), "");
        assert!(black_share(&card) > 0.25, "{crop}");
    }
}

#[test]
fn the_crop_that_init_stores_gives_the_same_card() {
    let desk = desk(&screenshot(0), "");
    let direct = desk.first_card("--background auto");
    desk.ok("init stored --from photo.jpg");
    let stored = desk.first_card("stored");
    assert!(stored.difference(&direct).0 < 4.0 && black_share(&stored) < 0.02);
}

#[test]
fn a_band_of_colouring_is_not_taken_for_the_picture() {
    let drawing = r##"<rect y="900" width="827" height="269" fill="#4a4"/>
        <circle cx="400" cy="400" r="200" fill="none" stroke="#f0f" stroke-width="9"/>"##;
    assert!(card(&scene([827, 1169], "#fafafa", drawing), "", "").find(MAGENTA).w > 15.0);
}

#[test]
fn a_small_drawing_on_a_clear_canvas_fills_its_card() {
    let width_in_print = |radius: f64, keys: &str| {
        let canvas = RgbaImage::from_fn(2000, 1400, |x, y| {
            let is_inked = (f64::from(x) - 700.0).hypot(f64::from(y) - 600.0) < radius;
            Rgba([0, 0, 255, if is_inked { 255 } else { 0 }])
        });
        let desk = Desk::new();
        desk.write("a.png", encoded(canvas, ImageFormat::Png));
        desk.deck(&format!("[[face]]\nart = \"a.png\"\n{keys}")).first_card("").find(BLUE).w
    };
    assert!(width_in_print(250.0, "") > 44.0);
    assert!(width_in_print(250.0, "crop = \"none\"") < 16.0);
    // One that fills a quarter of its canvas was placed there on purpose.
    assert!(width_in_print(450.0, "") < 28.0);
}
