//! Every place and type in which a photo's orientation is stored.

use image::metadata::Orientation;
use image::{DynamicImage, ImageFormat, RgbImage, imageops};

use crate::support::pictures::*;
use crate::support::print::is_near;
use crate::support::*;

const XMP: &str = r#"<rdf:Description tiff:Orientation="6"/>"#;

/// As it is stored when its orientation is 6.
fn sideways() -> RgbImage {
    imageops::rotate270(&quarters(60, 40))
}

/// A little-endian EXIF block of one tag.
fn block(tag: u16, form: u8, value: &[u8; 4]) -> Vec<u8> {
    [&b"II*\0\x08\0\0\0\x01\0"[..], &tag.to_le_bytes(), &[form, 0, 1, 0, 0, 0], value, &[0; 4]]
        .concat()
}

#[test]
fn all_eight_orientations_are_upright_and_cropped_as_seen() {
    for (tag, inverse) in (1..).zip([1, 2, 3, 4, 5, 8, 7, 6]) {
        let mut stored = DynamicImage::from(quarters(600, 400));
        stored.apply_orientation(Orientation::from_exif(inverse).unwrap());
        let stored = stored.into_rgb8();
        let desk = deck_of(&jpeg_with(&stored, |jpeg| jpeg.add_app_segment(1, exif(tag)).unwrap()));
        assert_upright_quarters(&desk.first_card(""), 1.5);
        assert!(!holds(&desk.read("out/cards.pdf"), "GPS 48N"));
        assert!(!holds(&desk.read("out/rulebook.pdf"), "GPS 48N"));

        desk.deck("[[face]]\nart = \"picture\"\nfinish = \"none\"\ncrop = [0.55, 0, 0.26, 0.56]");
        let corner = desk.first_card("");
        assert!(corner.find(CYAN).h > 3.0 * corner.find(LIME).h, "{tag}");
        assert!(corner.find_by(|colour| is_near(colour, BLUE)).is_none(), "{tag}");
    }
}

#[test]
fn a_jpeg_is_turned_by_the_first_block_that_tells() {
    let prefixed = |block: Vec<u8>| [&b"Exif\0\0"[..], &block].concat();
    let xmp = |packet: &str| format!("http://ns.adobe.com/xap/1.0/\0{packet}").into_bytes();
    let (as_long, as_byte) = (block(274, 4, &[6, 0, 0, 0]), block(274, 1, &[6, 0, 0, 0]));
    let only_software = block(305, 2, &[0; 4]);
    let lists = [
        vec![prefixed(as_long)],
        vec![prefixed(as_byte)],
        vec![exif(6), exif(1)],
        vec![prefixed(only_software), exif(6)],
        vec![xmp(XMP)],
        vec![xmp("<tiff:Orientation>6</tiff:Orientation>")],
        vec![xmp(&XMP.replace('6', "3")), exif(6)],
    ];
    for blocks in lists {
        let file = jpeg_with(&sideways(), |jpeg| {
            blocks.iter().for_each(|block| jpeg.add_app_segment(1, block.clone()).unwrap());
        });
        assert_quarters(&printed(&file), QUARTERS);
    }
}

#[test]
fn a_png_is_turned_by_a_chunk_before_or_after_its_pixels() {
    let png = encoded(sideways(), ImageFormat::Png);
    let hex: String = exif(6).iter().map(|byte| format!("{byte:02x}")).collect();
    let raw = deflated(format!("\nexif\n{:8}\n{hex}\n", hex.len() / 2).as_bytes());
    let chunks = [
        ("eXIf", block(274, 3, &[6, 0, 0, 0])),
        ("iTXt", format!("XML:com.adobe.xmp\0\0\0\0\0{XMP}").into_bytes()),
        ("zTXt", [&b"Raw profile type exif\0\0"[..], &raw].concat()),
    ];
    for (name, data) in &chunks {
        for before in ["IDAT", "IEND"] {
            assert_quarters(&printed(&with_chunks(&png, before, &[(name, data)])), QUARTERS);
        }
    }
}

#[test]
fn a_webp_and_a_tiff_are_turned() {
    let webp = encoded(sideways(), ImageFormat::WebP);
    let with = |name: &str, data: &[u8]| {
        [&webp, name.as_bytes(), &(data.len() as u32).to_le_bytes(), data].concat()
    };
    let files = [
        case("private/photo.webp"),
        case("private/photo.tif"),
        with("EXIF", &exif(6)),
        with("XMP ", XMP.as_bytes()),
    ];
    files.iter().for_each(|file| assert_quarters(&printed(file), QUARTERS));
}
