//! What scanners and older programs write: TIFF, BMP, GIF and PDF.

mod jpeg;
pub mod pdf;
mod private;

use image::{ImageFormat, RgbImage, imageops};

use crate::support::pictures::*;
use crate::support::print::Colour;
use crate::support::*;

/// Written by libtiff, from the quarters.
pub const TIFFS: [&str; 6] =
    ["16-bit", "palette", "planar-tiles", "big-alpha", "jpeg", "tall-pixels"];
/// Written by libtiff, from a black quarter on white.
pub const FAXES: [&str; 4] = ["fax-rows", "fax-group-3", "fax-group-3-2d", "fax-group-4"];
const BLACK_CORNER: [Colour; 4] = [[0; 3], [255; 3], [255; 3], [255; 3]];

pub fn tiff(name: &str) -> Vec<u8> {
    case(&format!("tiff/{name}.tif"))
}

/// A TIFF of four grey pixels, with these tags changed or added, as each of its `pages`.
fn tiff_with(changes: &[(u16, u32)], pages: u32) -> Vec<u8> {
    let mut tags =
        std::collections::BTreeMap::from([(256, 2), (257, 2), (258, 8), (262, 1), (273, 8)]);
    tags.extend(changes.iter().copied());
    let mut file = b"II*\0\x0c\0\0\0\0\x55\xaa\xff".to_vec();
    for page in 1..=pages {
        file.extend((tags.len() as u16).to_le_bytes());
        for (tag, value) in &tags {
            file.extend(
                [&tag.to_le_bytes()[..], &[4, 0, 1, 0, 0, 0], &value.to_le_bytes()].concat(),
            );
        }
        let next = if page < pages { file.len() as u32 + 4 } else { 0 };
        file.extend(next.to_le_bytes());
    }
    file
}

pub fn gif(frames: &[RgbImage]) -> Vec<u8> {
    let [width, height] = [frames[0].width() as u16, frames[0].height() as u16];
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).unwrap();
    for frame in frames {
        let mut colours = QUARTERS.to_vec();
        colours.sort();
        let index = |pixel: &image::Rgb<u8>| colours.binary_search(&pixel.0).unwrap() as u8;
        let indices: Vec<u8> = frame.pixels().map(index).collect();
        let frame = gif::Frame::from_palette_pixels(width, height, indices, colours.concat(), None);
        encoder.write_frame(&frame).unwrap();
    }
    encoder.into_inner().unwrap()
}

/// The top left colour of each of a scan's first cards, when it lies in a folder.
fn corners_of_pages(name: &str, file: &[u8], count: usize) -> Vec<Colour> {
    let desk = Desk::new();
    let built = desk.write(&format!("scans/{name}"), file).build("scans --fill");
    let sheet = desk.page("out/cards.pdf", 1, 50.0);
    let corner = |card| {
        let card = sheet.cut(Area::of(card));
        let reach = |colour| card.find(colour).centre().iter().sum::<f64>();
        QUARTERS.into_iter().min_by(|&a, &b| reach(a).total_cmp(&reach(b))).unwrap()
    };
    built["cards"].as_array().unwrap()[..count].iter().map(corner).collect()
}

#[test]
fn each_kind_of_tiff_is_read() {
    TIFFS.iter().for_each(|name| assert_quarters(&printed(&tiff(name)), QUARTERS));
    FAXES.iter().for_each(|name| assert_quarters(&printed(&tiff(name)), BLACK_CORNER));
    assert_quarters(&printed_with_warnings(&tiff("cmyk")).0, QUARTERS);
}

#[test]
fn each_page_of_a_tiff_is_a_face() {
    assert_eq!(corners_of_pages("scan.tif", &tiff("three-pages"), 3), [BLUE, MAGENTA, LIME]);
}

#[test]
fn a_tiff_that_has_lost_a_page_is_refused() {
    let whole = tiff("three-pages");
    assert_refused(&whole[..whole.len() * 3 / 4], "unreadable-art", "ends too soon");
}

#[test]
fn a_camera_raw_file_does_not_print_its_preview() {
    assert_eq!(printed(&tiff_with(&[], 1)).dimensions(), (2, 2));
    let (thumbnail, dng, mosaic) = ((254, 1), (50706, 0x0401), (262, 32803));
    let canon = b"II*\0\x10\0\0\0CR\x02\0".to_vec();
    for file in [thumbnail, dng, mosaic].map(|tag| tiff_with(&[tag], 1)).iter().chain([&canon]) {
        assert_refused(file, "unreadable-art", "camera raw");
    }
}

#[test]
fn a_sound_tiff_that_we_cannot_decode_is_not_called_damaged() {
    let (zstd, lab) = ((259, 50000), (262, 8));
    for (tag, words) in [((258, 32), "32-bit"), (zstd, "rare kind"), (lab, "rare way")] {
        assert_refused(&tiff_with(&[tag], 1), "unreadable-art", words);
    }
}

#[test]
fn a_bmp_and_a_gifs_first_frame_are_read() {
    let image = quarters(60, 40);
    assert_quarters(&printed(&encoded(image.clone(), ImageFormat::Bmp)), QUARTERS);
    let animation = gif(&[image.clone(), imageops::rotate180(&image)]);
    assert_quarters(&printed(&animation), QUARTERS);
    assert_quarters(&printed(&animation[..animation.len() - 20]), QUARTERS);
    assert_refused(&animation[..animation.len() / 3], "unreadable-art", "ends too soon");
}

#[test]
fn the_limits_hold_for_each_kind() {
    let mut bmp = encoded(quarters(8, 8), ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&[0, 0x50, 0, 0, 0, 0x50, 0, 0]);
    let mut gif = gif(&[quarters(8, 8)]);
    gif[6..10].fill(0x50);
    for file in [bmp, gif, tiff_with(&[(256, 20_000), (257, 20_000)], 1)] {
        assert_refused(&file, "over-limit", "250 megapixels");
    }
    assert_refused(&tiff_with(&[], 241), "over-limit", "241 pages");
}
