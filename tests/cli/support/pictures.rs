//! Pictures made for tests, in colours that nothing on a card has.

use std::io::{Cursor, Write};

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use jpeg_encoder::{ColorType, Encoder};
use serde_json::Value;

use super::print::Colour;
use super::{Desk, Print};

pub const BLUE: Colour = [0, 0, 255];
pub const CYAN: Colour = [0, 255, 255];
pub const MAGENTA: Colour = [255, 0, 255];
pub const LIME: Colour = [0, 255, 0];
pub const QUARTERS: [Colour; 4] = [BLUE, CYAN, MAGENTA, LIME];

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
    let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default()).unwrap();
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

pub fn from_jpeg(bytes: &[u8]) -> RgbImage {
    let mut decoder = zune_jpeg::JpegDecoder::new(Cursor::new(bytes));
    let (pixels, (width, height)) = (decoder.decode().unwrap(), decoder.dimensions().unwrap());
    RgbImage::from_raw(width as u32, height as u32, pixels).unwrap()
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

/// A file from `tests/cli/cases`.
pub fn case(name: &str) -> Vec<u8> {
    std::fs::read(super::project("tests/cli/cases").join(name)).unwrap()
}

/// A deck whose first face is all of this file, untouched. Its name tells nothing of its kind.
pub fn deck_of(bytes: &[u8]) -> Desk {
    let desk = Desk::new();
    desk.write("picture", bytes).deck("[[face]]\nart = \"picture\"\ncrop = \"none\"");
    desk
}

/// The pixels that `cards.pdf` holds for this file, and the build's warnings but for blur.
pub fn printed_with_warnings(bytes: &[u8]) -> (RgbImage, Vec<Value>) {
    let desk = deck_of(bytes);
    let mut warnings = desk.build("")["problems"].as_array().unwrap().clone();
    warnings.retain(|problem| problem["code"] != "low-resolution");
    let pdf = lopdf::Document::load_mem(&desk.read("out/cards.pdf")).unwrap();
    let mut streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let jpeg = streams.find(|stream| stream.content.starts_with(b"\xff\xd8")).unwrap();
    (from_jpeg(&jpeg.content), warnings)
}

#[track_caller]
pub fn printed(bytes: &[u8]) -> RgbImage {
    let (image, warnings) = printed_with_warnings(bytes);
    assert!(warnings.is_empty(), "{warnings:?}");
    image
}

/// The colour at a place given in fractions.
pub fn colour_at(image: &RgbImage, x: f64, y: f64) -> Colour {
    image.get_pixel((x * f64::from(image.width())) as u32, (y * f64::from(image.height())) as u32).0
}

#[track_caller]
pub fn assert_within(found: Colour, wanted: Colour, most: u8) {
    let is_close = found.iter().zip(wanted).all(|(found, wanted)| found.abs_diff(wanted) <= most);
    assert!(is_close, "{found:?} for {wanted:?}");
}

/// That a picture is half as wide again as it is high, with these quarters in reading order.
#[track_caller]
pub fn assert_quarters(image: &RgbImage, colours: [Colour; 4]) {
    let aspect = f64::from(image.width()) / f64::from(image.height());
    assert!((aspect - 1.5).abs() < 0.04, "{:?}", image.dimensions());
    let centres = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
    for ((x, y), colour) in centres.into_iter().zip(colours) {
        assert_within(colour_at(image, x, y), colour, 12);
    }
}

/// That this file stops a build, with one problem that names it.
#[track_caller]
pub fn assert_refused(bytes: &[u8], code: &str, words: &str) {
    let problems = deck_of(bytes).problems("");
    let problem = super::only(&problems, code);
    super::assert_says(problem, words);
    assert!(problem["severity"] == "error" && problem["file"] == "picture", "{problem}");
}

/// A PNG with more chunks, put `before` the first of that name.
pub fn with_chunks(png: &[u8], before: &str, chunks: &[(&str, &[u8])]) -> Vec<u8> {
    let at = png.windows(4).position(|name| name == before.as_bytes()).unwrap() - 4;
    let mut file = png[..at].to_vec();
    for (name, data) in chunks {
        let checked = [name.as_bytes(), data].concat();
        file.extend((data.len() as u32).to_be_bytes());
        file.extend(&checked);
        file.extend(crc32fast::hash(&checked).to_be_bytes());
    }
    [&file, &png[at..]].concat()
}

pub fn deflated(data: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    encoder.write_all(data).and_then(|()| encoder.finish()).unwrap()
}
