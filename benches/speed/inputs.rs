//! The decks that are timed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

use crate::run;

/// The files of a folder, in order.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

/// The built-in faces over and over, each time with a dot in another place.
pub fn drawings(folder: &Path, count: usize) {
    fs::create_dir_all(folder).unwrap();
    let faces = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("art/faces"));
    for (i, face) in faces.iter().cycle().take(count).enumerate() {
        let dot = format!(r#"<circle cx="{}" cy="770" r="25"/></svg>"#, 30 + i / faces.len() * 60);
        fs::write(
            folder.join(format!("{i:03}.svg")),
            fs::read_to_string(face).unwrap().replace("</svg>", &dot),
        )
        .unwrap();
    }
}

/// JPEGs of 12 megapixels and about 3 MB, as a phone makes them: each of `portraits` enlarged,
/// with grain, and with a patch that makes it a picture of its own.
pub fn photos(folder: &Path, count: usize, portraits: &[PathBuf]) {
    const SIZE: [u32; 2] = [3024, 4032];
    fs::create_dir_all(folder).unwrap();
    let enlarge = |portrait: &PathBuf| {
        let large = std::path::absolute(folder.with_extension("png")).unwrap();
        run(Command::new("vipsthumbnail")
            .arg(portrait)
            .args(["-s", "3024x4032", "--smartcrop", "centre", "-o"])
            .arg(&large));
        image::open(large).unwrap().into_rgb8()
    };
    let portraits: Vec<image::RgbImage> = portraits.iter().map(enlarge).collect();
    (0..count).into_par_iter().for_each(|i| {
        let (mut photo, mut rng) =
            (portraits[i % portraits.len()].clone(), Xoshiro256PlusPlus::seed_from_u64(i as u64));
        for (x, y, pixel) in photo.enumerate_pixels_mut() {
            let (grain, in_patch) = (
                rng.random_range(-6..=6),
                (x / 200 + y / 200 * 15) as usize == i + 120 && x < 3000,
            );
            pixel.0 = pixel.0.map(|value| {
                if in_patch { value ^ 0x80 } else { value.saturating_add_signed(grain) }
            });
        }
        let mut encoder = Encoder::new_file(folder.join(format!("IMG_{i:04}.jpg")), 92).unwrap();
        encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
        encoder.encode(&photo, SIZE[0] as u16, SIZE[1] as u16, ColorType::Rgb).unwrap();
    });
}
