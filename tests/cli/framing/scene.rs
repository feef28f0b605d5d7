//! Photos that the tests take themselves.

use image::{DynamicImage, RgbImage, RgbaImage};
use resvg::tiny_skia::Pixmap;

use crate::support::pictures::jpeg;
use crate::support::print::{Area, Print};
use crate::support::*;

pub const SKINS: [&str; 3] = ["#eec4a8", "#b07a58", "#4a3026"];

/// A head whose face is `width` pixels wide, with its nose at `x` and `y`.
pub fn head([x, y]: [u32; 2], width: f64, skin: &str, tilt: i32) -> String {
    let face = include_str!("face.svg");
    let inside = &face[face.find('>').unwrap() + 1..face.rfind('<').unwrap()];
    let placing = format!("translate({x} {y}) rotate({tilt}) scale({})", width / 90.0);
    let shirt = r##"<path d="M-90 900V110q0-40 90-45q90 5 90 45V900z" fill="#35404a"/>"##;
    format!(r#"<g color="{skin}" transform="{placing}">{shirt}{inside}</g>"#)
}

pub fn scene([width, height]: [u32; 2], ground: &str, body: &str) -> RgbImage {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
        <rect width="100%" height="100%" fill="{ground}"/>{body}</svg>"#
    );
    let tree = usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
    let mut pixmap = Pixmap::new(width, height).unwrap();
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    DynamicImage::from(RgbaImage::from_raw(width, height, pixmap.take()).unwrap()).into_rgb8()
}

/// Before a blue-grey wall.
pub fn photo(size: [u32; 2], body: &str) -> RgbImage {
    scene(size, "#7890b0", body)
}

pub fn portrait(skin: &str) -> RgbImage {
    photo([600, 800], &head([300, 360], 200.0, skin, 0))
}

/// The large card of a picture, with these keys for its face.
pub fn card(picture: &RgbImage, keys: &str, flags: &str) -> Print {
    desk(picture, keys).first_card(flags)
}

pub fn desk(picture: &RgbImage, keys: &str) -> Desk {
    let desk = Desk::new();
    desk.write("photo.jpg", jpeg(picture));
    desk.deck(&format!("[[face]]\nart = \"photo.jpg\"\nname = \"Mia\"\n{keys}"));
    desk
}

/// Where the eyes, the mouth and the chin are printed.
#[track_caller]
pub fn features(card: &Print) -> [Area; 3] {
    let find = |name: &str, test: fn([i32; 3]) -> bool| {
        let area = card.find_by(|colour| test(colour.map(i32::from)));
        area.unwrap_or_else(|| panic!("no {name}"))
    };
    [
        find("eyes", |[r, g, b]| g > r.max(b) + 45),
        find("mouth", |[r, g, b]| r.min(b) > g + 60 && r.abs_diff(b) < 25),
        find("chin", |[r, g, b]| b > r.max(g) + 130),
    ]
}
