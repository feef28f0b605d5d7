//! The decks that are timed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use image::{Rgb, RgbImage, imageops};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

use crate::timing::{ours, run};

/// Of a phone's photo: 12 megapixels.
const WIDTH: u32 = 3024;
const HEIGHT: u32 = 4032;

/// The files of a folder, in order.
pub fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

pub fn copies(folder: &str, files: impl IntoIterator<Item = PathBuf>) {
    fs::create_dir_all(folder).unwrap();
    for file in files {
        fs::copy(&file, Path::new(folder).join(file.file_name().unwrap())).unwrap();
    }
}

/// The built-in faces over and over, each time with a dot in another place.
pub fn drawings(folder: &str, count: usize) {
    fs::create_dir_all(folder).unwrap();
    let faces = files(Path::new(env!("CARGO_MANIFEST_DIR")).join("art/faces"));
    for (i, face) in faces.iter().cycle().take(count).enumerate() {
        let dot = format!(r#"<circle cx="{}" cy="770" r="25"/></svg>"#, 30 + i / faces.len() * 60);
        let dotted = fs::read_to_string(face).unwrap().replace("</svg>", &dot);
        fs::write(format!("{folder}/{i:03}.svg"), dotted).unwrap();
    }
}

/// Each of `portraits` enlarged in turn, with a patch that makes it a picture of its own.
pub fn photos(folder: &str, count: usize, portraits: &[PathBuf]) {
    const PATCH: u32 = 200;
    const PATCHES_ACROSS: u32 = WIDTH / PATCH;
    /// Below the eyes, and still within the crop.
    const FIRST_PATCH: u32 = 8 * PATCHES_ACROSS;
    const PLACES: u32 = HEIGHT / PATCH * PATCHES_ACROSS - FIRST_PATCH;
    if Path::new(folder).exists() {
        return;
    }
    let portraits = resized(&portraits[..count.min(portraits.len())], WIDTH, HEIGHT);
    (0..count).into_par_iter().for_each(|i| {
        let mut photo = portraits[i % portraits.len()].clone();
        // Once the places are used up, a portrait takes those that the next one had.
        let patch = FIRST_PATCH + (i as u32 + i as u32 / PLACES) % PLACES;
        invert(&mut photo, patch % PATCHES_ACROSS * PATCH, patch / PATCHES_ACROSS * PATCH, PATCH);
        save_as_a_phone_does(photo, folder, i);
    });
}

/// The same photos, as libheif encodes them.
pub fn heics(folder: &str, jpegs: &[PathBuf]) {
    fs::create_dir_all(folder).unwrap();
    for jpeg in jpegs {
        let heic = Path::new(folder).join(jpeg.file_name().unwrap()).with_extension("heic");
        run(Command::new("heif-enc").args(["-p", "preset=ultrafast", "-o"]).args([&heic, jpeg]));
    }
}

/// One photo of many `people` in rows, each with a mark of their own beside the chin.
pub fn group(folder: &str, people: u32, portraits: &[PathBuf]) {
    const COLUMNS: u32 = 7;
    let (width, height) = (HEIGHT / COLUMNS, WIDTH / people.div_ceil(COLUMNS));
    let portraits = resized(portraits, width, height);
    let mut photo = RgbImage::from_pixel(HEIGHT, WIDTH, Rgb([150, 160, 170]));
    for (i, portrait) in (0..people).zip(portraits.iter().cycle()) {
        let (left, top, mark) = (i % COLUMNS * width, i / COLUMNS * height, width / 12);
        imageops::replace(&mut photo, portrait, left.into(), top.into());
        let place = i / portraits.len() as u32;
        invert(
            &mut photo,
            left + (4 + place % 4) * mark,
            top + height / 2 + place / 4 * mark,
            mark,
        );
    }
    save_as_a_phone_does(photo, folder, 0);
}

/// The worksheet's first page with a ring drawn in each frame, lying askew on a table in uneven
/// light. Gives the number of frames.
pub fn worksheet(folder: &str) -> usize {
    const DPI: f64 = 300.0;
    let made = ours("worksheet --paper a4 -o blank --json").stdout;
    let made: serde_json::Value = serde_json::from_slice(&made).unwrap();
    let render = ["-r", &DPI.to_string(), "-png", "-singlefile", "blank/worksheet.pdf", "page"];
    run(Command::new("pdftoppm").args(render));
    let mut page = image::open("page.png").unwrap().into_rgb8();
    let frames: Vec<_> =
        made["frames"].as_array().unwrap().iter().filter(|it| it["page"] == 1).collect();
    for (i, frame) in frames.iter().enumerate() {
        let keys = ["x_mm", "y_mm", "width_mm", "height_mm"];
        let [x, y, w, h] = keys.map(|key| frame[key].as_f64().unwrap() * DPI / 25.4);
        draw_face(&mut page, [x + w / 2.0, y + h / 2.0], 0.35 * w.min(h), i);
    }
    if page.width() > page.height() {
        page = imageops::rotate90(&page);
    }
    save_as_a_phone_does(photographed(&page), folder, 0);
    frames.len()
}

/// A ring, with one line from its centre whose angle tells its `number`.
fn draw_face(page: &mut RgbImage, [x, y]: [f64; 2], radius: f64, number: usize) {
    const PEN: u32 = 8;
    let ring = (0..1000).map(|step| (radius, f64::from(step)));
    let line = (0..1000).map(|step| (radius * f64::from(step) / 1000.0, number as f64));
    for (reach, angle) in ring.chain(line) {
        let (left, top) = (x + reach * angle.cos(), y + reach * angle.sin());
        let dot = RgbImage::from_pixel(PEN, PEN, Rgb([40, 50, 120]));
        imageops::replace(page, &dot, left as i64, top as i64);
    }
}

fn photographed(page: &RgbImage) -> RgbImage {
    const TABLE: Rgb<u8> = Rgb([120, 90, 60]);
    let (sin, cos) = 4f32.to_radians().sin_cos();
    RgbImage::from_fn(WIDTH, HEIGHT, |x, y| {
        let (x, y) = (x as f32 - WIDTH as f32 / 2.0, y as f32 - HEIGHT as f32 / 2.0);
        let (depth, light) = (1.0 - y / 60_000.0, 0.8 - x / 12_000.0);
        let across = (x * cos + y * sin) * depth + page.width() as f32 / 2.0;
        let down = (y * cos - x * sin) * depth + page.height() as f32 / 2.0;
        let seen = imageops::interpolate_bilinear(page, across, down).unwrap_or(TABLE);
        Rgb(seen.0.map(|value| (f32::from(value) * light) as u8))
    })
}

fn resized(portraits: &[PathBuf], width: u32, height: u32) -> Vec<RgbImage> {
    let scratch = std::path::absolute("resized.png").unwrap();
    let options = ["-s", &format!("{width}x{height}"), "--smartcrop", "centre", "-o"];
    let resize = |portrait| {
        run(Command::new("vipsthumbnail").arg(portrait).args(options).arg(&scratch));
        image::open(&scratch).unwrap().into_rgb8()
    };
    portraits.iter().map(resize).collect()
}

/// Swaps dark and light in a square.
fn invert(photo: &mut RgbImage, left: u32, top: u32, side: u32) {
    for (x, y) in (0..side * side).map(|i| (left + i % side, top + i / side)) {
        photo[(x, y)].0 = photo[(x, y)].0.map(|value| value ^ 0x80);
    }
}

/// With grain, as a JPEG of about 3 MB.
fn save_as_a_phone_does(mut photo: RgbImage, folder: &str, number: usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(number as u64);
    for pixel in photo.pixels_mut() {
        let grain = rng.random_range(-6..=6);
        pixel.0 = pixel.0.map(|value| value.saturating_add_signed(grain));
    }
    fs::create_dir_all(folder).unwrap();
    let mut encoder = Encoder::new_file(format!("{folder}/IMG_{number:04}.jpg"), 92).unwrap();
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder.encode(&photo, photo.width() as u16, photo.height() as u16, ColorType::Rgb).unwrap();
}
