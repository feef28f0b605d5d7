//! Pictures made for tests, in colours that nothing on a card has.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use jpeg_encoder::{ColorType, Encoder};

use super::Print;
use super::print::Colour;

pub const BLUE: Colour = [0, 0, 255];
pub const CYAN: Colour = [0, 255, 255];
pub const MAGENTA: Colour = [255, 0, 255];
pub const LIME: Colour = [0, 255, 0];

pub fn svg(body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" viewBox=\"0 0 100 100\">\n{body}\n</svg>"
    )
}

/// Blue and cyan above, magenta and lime below.
pub fn quarters(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([[BLUE, CYAN], [MAGENTA, LIME]][(2 * y / height) as usize][(2 * x / width) as usize])
    })
}

#[track_caller]
pub fn assert_upright_quarters(card: &Print, aspect: f64) {
    let [blue, cyan, magenta] = [BLUE, CYAN, MAGENTA].map(|colour| card.find(colour));
    assert!(
        cyan.x > blue.x + 5.0 && (cyan.y - blue.y).abs() < 1.0 && magenta.y > blue.y + 5.0,
        "{blue:?} {cyan:?} {magenta:?}"
    );
    assert!((blue.w / blue.h / aspect - 1.0).abs() < 0.06, "stretched: {blue:?}");
}

/// Yellow faces that differ only in their eyes and mouths, as emoji do.
pub fn smiley(number: usize) -> String {
    let eyes = [
        "M30 32v12M70 32v12",
        "M22 42l8-10 8 10M62 42l8-10 8 10",
        "M20 30l18 8M80 30l-18 8",
        "M22 38h16M62 38h16",
    ][number % 4];
    let mouths = [
        "M25 60q25 30 50 0",
        "M28 78q22-26 44 0",
        "M30 68h40",
        "M50 58a10 10 0 1 0 .1 0",
        "M25 70l12-8 13 12 13-12 12 8",
        "M50 56v26",
    ];
    svg(&format!(
        r##"<circle cx="50" cy="50" r="48" fill="#fc4"/><path d="{eyes}{}" fill="none" stroke="#630" stroke-width="6"/>"##,
        mouths[number / 4]
    ))
}

/// A drawing as a picture of `side` pixels, on grey.
pub fn rendered(svg: &str, side: u32) -> RgbImage {
    let tree = usvg::Tree::from_str(svg, &Default::default()).unwrap();
    let mut pixmap = resvg::tiny_skia::Pixmap::new(side, side).unwrap();
    pixmap.fill(resvg::tiny_skia::Color::from_rgba8(150, 160, 170, 255));
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, usvg::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    DynamicImage::from(image::RgbaImage::from_raw(side, side, pixmap.take()).unwrap()).into_rgb8()
}

pub fn jpeg(image: &RgbImage) -> Vec<u8> {
    jpeg_with(image, |_| {})
}

pub fn jpeg_with(image: &RgbImage, set_up: impl Fn(&mut Encoder<&mut Vec<u8>>)) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 90);
    set_up(&mut encoder);
    encoder.encode(image, image.width() as u16, image.height() as u16, ColorType::Rgb).unwrap();
    bytes
}

pub fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// An EXIF segment with an orientation, and then some private text.
pub fn exif(orientation: u8) -> Vec<u8> {
    [
        b"Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(),
        &[orientation],
        &[0; 6],
        b"GPS 48N 2E",
    ]
    .concat()
}

pub fn data_url(kind: &str, bytes: &[u8]) -> String {
    format!(
        "data:{kind},{}",
        percent_encoding::percent_encode(bytes, percent_encoding::NON_ALPHANUMERIC)
    )
}
