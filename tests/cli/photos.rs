//! Photos as cameras and editors write them.

mod colour;
mod orientation;

use std::io::Write;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use jpeg_encoder::SamplingFactor;

use crate::support::pictures::*;
use crate::support::print::is_near;
use crate::support::*;

/// As one scan, as several, and with restart markers.
fn jpegs() -> [Vec<u8>; 4] {
    let image = quarters(603, 401);
    [
        jpeg_with(&image, |jpeg| jpeg.set_sampling_factor(SamplingFactor::R_4_2_2)),
        jpeg_with(&image, |jpeg| jpeg.set_restart_interval(7)),
        jpeg_with(&image, |jpeg| jpeg.set_optimized_huffman_tables(true)),
        jpeg_with(&image, |jpeg| jpeg.set_progressive(true)),
    ]
}

fn position_of(marker: u8, jpeg: &[u8]) -> usize {
    jpeg.windows(2).position(|bytes| bytes == [0xff, marker]).unwrap()
}

#[test]
fn every_kind_of_file_gives_the_same_picture() {
    let image = quarters(603, 401);
    let files = [
        encoded(image.clone(), ImageFormat::WebP),
        encoded(DynamicImage::from(image.clone()).into_rgba16(), ImageFormat::Png),
        #[cfg(feature = "heic")]
        heifer::encode_rgb8(603, 401, &image, &Default::default()).unwrap(),
    ];
    files.iter().chain(&jpegs()).for_each(|file| assert_quarters(&printed(file), QUARTERS));
}

#[test]
fn a_jpeg_with_every_pixel_prints_whatever_else_it_has_or_lacks() {
    const VIDEO: &[u8] = b"\0\0\0\x18ftypmp42 \xff\xda\0\x08 \xff\xc4\0\x03 and so on";
    for whole in jpegs() {
        let (without_end, tables) = (&whole[..whole.len() - 2], position_of(0xc4, &whole));
        let files = [
            without_end.to_vec(),
            [without_end, VIDEO].concat(),
            [&whole, VIDEO].concat(),
            [&whole[..tables], b"\0stray\xff\0\xff\xff", &whole[tables..]].concat(),
        ];
        let intact = printed(&whole);
        for (number, file) in files.iter().enumerate() {
            assert!(printed(file) == intact, "{number}");
        }
    }
}

#[test]
fn a_png_or_webp_with_every_pixel_needs_no_end() {
    let png = encoded(quarters(60, 40), ImageFormat::Png);
    let webp = encoded(quarters(60, 40), ImageFormat::WebP);
    for file in
        [&png[..png.len() - 12], &png[..png.len() - 16], &[&webp, &b"EXIF\x40\0"[..]].concat()]
    {
        assert_quarters(&printed(file), QUARTERS);
    }
}

#[test]
fn a_jpeg_that_is_cut_off_is_refused() {
    let face = rendered(&smiley(0), 200);
    for whole in [jpeg(&face), jpeg_with(&face, |jpeg| jpeg.set_progressive(true))] {
        for kept in [100, whole.len() / 2, whole.len() - 12] {
            assert_refused(&whole[..kept], "unreadable-art", "ends too soon");
        }
        // As a download leaves it that set the space aside first.
        let mut padded = whole[..whole.len() / 2].to_vec();
        padded.resize(20 * whole.len(), 0);
        assert_refused(&padded, "unreadable-art", "ends too soon");
    }
}

#[test]
fn a_jpeg_with_a_hole_prints_with_a_warning() {
    let mut file = jpeg(&rendered(&smiley(0), 200));
    file.drain(file.len() - 900..file.len() - 300);
    assert_says(
        only(&printed_with_warnings(&file).1, "unreadable-art"),
        "a part of it may be wrong",
    );
}

#[test]
fn a_sound_jpeg_that_we_cannot_decode_is_not_called_damaged() {
    let plain = jpeg(&quarters(60, 40));
    let frame = position_of(0xc0, &plain);
    let kinds =
        [(0xc9, 8, "uses arithmetic coding"), (0xc1, 12, "uses 12-bit"), (0xc3, 8, "uses a rare")];
    for (marker, bits, words) in kinds {
        let mut file = plain.clone();
        (file[frame + 1], file[frame + 4]) = (marker, bits);
        assert_refused(&file, "unreadable-art", words);
    }
}

#[test]
fn transparent_parts_are_white() {
    let image =
        RgbaImage::from_fn(400, 400, |x, _| Rgba(if x < 200 { [0, 0, 255, 255] } else { [0; 4] }));
    let card = deck_of(&encoded(image, ImageFormat::Png)).first_card("");
    assert!(is_near(card.at(20.0, 44.0), BLUE) && card.at(45.0, 44.0) == [255; 3]);
}

#[test]
fn unreadable_files_are_named_with_advice() {
    let png = encoded(quarters(400, 400), ImageFormat::Png);
    let cases: [(&[u8], &str); 5] = [
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf", "AVIF"),
        (b"GIF89a", "GIF is damaged"),
        (b"II*\0", "TIFF is damaged"),
        (b"", "empty"),
        (&png[..png.len() / 2], "PNG is damaged"),
    ];
    for (bytes, words) in cases {
        let problems = Desk::new().write("faces/a.jpg", bytes).problems("faces --fill");
        assert_says(only(&problems, "unreadable-art"), words);
        assert_eq!(problems[0]["severity"], "error");
        assert!(problems[0]["file"].as_str().unwrap().ends_with("a.jpg"));
    }
}

#[test]
fn a_gzip_file_is_a_picture_only_if_it_holds_an_svg() {
    let gzipped = |text: &str| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish()).unwrap()
    };
    let desk = Desk::new();
    desk.write("faces/backup.tar.gz", gzipped("notes.txt\0\0\0\0"));
    let built = desk.write("faces/Zoe.gz", gzipped(&smiley(0))).build("faces --fill");
    assert_eq!(built["cards"][0]["face"], "Zoe");
    let skipped = only(built["problems"].as_array().unwrap(), "skipped-file");
    assert!(skipped["file"].as_str().unwrap().ends_with("backup.tar.gz"));
}
