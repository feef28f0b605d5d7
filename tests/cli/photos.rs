//! Photos as cameras and scanners write them.

use image::metadata::Orientation;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use crate::support::pictures::*;
use crate::support::print::is_near;
use crate::support::*;

fn card(bytes: &[u8]) -> Print {
    // Under a wrong name, since the kind is told from the bytes.
    Desk::new().deck_with("photo.gif", bytes).first_card("")
}

#[test]
fn all_eight_orientations_are_upright_and_cropped_as_seen() {
    for tag in 1..=8 {
        let mut stored = DynamicImage::from(quarters(600, 400));
        stored.apply_orientation(
            Orientation::from_exif([1, 2, 3, 4, 5, 8, 7, 6][tag as usize - 1]).unwrap(),
        );
        let desk = Desk::new();
        desk.deck_with(
            "photo.jpg",
            jpeg_with(&stored.into_rgb8(), |jpeg| jpeg.add_app_segment(1, exif(tag)).unwrap()),
        );
        assert_upright_quarters(&desk.first_card(""), 1.5);
        assert!(
            ["cards", "rulebook"]
                .iter()
                .all(|name| !holds(&desk.read(&format!("out/{name}.pdf")), "GPS 48N"))
        );

        let corner =
            desk.deck("[[face]]\nart = \"photo.jpg\"\ncrop = [0.55, 0, 0.4, 0.55]").first_card("");
        assert!(
            corner.find(CYAN).h > 3.0 * corner.find(LIME).h
                && corner.find_by(|colour| is_near(colour, BLUE)).is_none(),
            "{tag}"
        );
    }
}

#[test]
fn every_kind_of_file_gives_the_same_card() {
    let image = quarters(403, 301);
    let inks: Vec<u8> = image
        .pixels()
        .flat_map(|pixel| [255 - pixel[0], 255 - pixel[1], 255 - pixel[2], 0])
        .collect();
    let cmyk = |kind| {
        let mut bytes = Vec::new();
        Encoder::new(&mut bytes, 95).encode(&inks, 403, 301, kind).unwrap();
        bytes
    };
    let plain = jpeg(&image);
    let mut files = vec![
        jpeg_with(&image, |jpeg| jpeg.set_progressive(true)),
        jpeg_with(&image, |jpeg| jpeg.set_sampling_factor(SamplingFactor::R_4_2_2)),
        [&plain[..], b"a motion photo's video"].concat(),
        [&plain[..20], b"\0\0\0", &plain[20..]].concat(),
        cmyk(ColorType::Cmyk),
        cmyk(ColorType::CmykAsYcck),
        encoded(image.clone(), ImageFormat::WebP),
        encoded(DynamicImage::from(image.clone()).into_rgba16(), ImageFormat::Png),
    ];
    #[cfg(feature = "heic")]
    files.push(heifer::encode_rgb8(403, 301, &image, &Default::default()).unwrap());
    files.iter().for_each(|file| assert_upright_quarters(&card(file), 403.0 / 301.0));
}

#[test]
fn wide_gamut_colours_are_converted() {
    let profile = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    let mut image = quarters(400, 400);
    image.pixels_mut().filter(|pixel| pixel.0 == BLUE).for_each(|pixel| pixel.0 = [200, 90, 60]);
    let found =
        card(&jpeg_with(&image, |jpeg| jpeg.add_icc_profile(&profile).unwrap())).at(20.0, 32.0);
    // By the published Display P3 matrix.
    assert!(
        found.iter().zip([215u8, 81, 48]).all(|(found, exact)| found.abs_diff(exact) <= 3),
        "{found:?}"
    );
}

#[test]
fn transparent_parts_are_white() {
    let image =
        RgbaImage::from_fn(400, 400, |x, _| Rgba(if x < 200 { [0, 0, 255, 255] } else { [0; 4] }));
    let card = card(&encoded(image, ImageFormat::Png));
    assert!(is_near(card.at(20.0, 44.0), BLUE) && card.at(45.0, 44.0) == [255; 3]);
}

#[test]
fn a_large_photo_is_stored_once_at_print_size() {
    let desk = Desk::new();
    desk.deck_with("photo.jpg", jpeg(&quarters(2400, 3200))).build("");
    let pdf = lopdf::Document::load_mem(&desk.read("out/cards.pdf")).unwrap();
    let widths: Vec<i64> = pdf
        .objects
        .values()
        .filter_map(|object| object.as_stream().ok()?.dict.get(b"Width").ok()?.as_i64().ok())
        .collect();
    assert_eq!(widths, [666]);
}

#[test]
fn doubtful_photos_are_warned_of_by_name() {
    let desk = Desk::new();
    let problems = desk.deck_with("tiny.jpg", jpeg(&quarters(300, 300))).problems("");
    assert_says(only(&problems, "low-resolution"), "135 dpi");
    assert_says(only(&problems, "check-crop"), "tiny.jpg");
    desk.write("tiny.jpg", jpeg(&quarters(340, 340)))
        .deck("[[face]]\nart = \"tiny.jpg\"\ncrop = \"none\"");
    assert_eq!(codes(&desk.problems("")), [""; 0]);
}

#[test]
fn unreadable_files_are_named_with_advice() {
    let whole = jpeg(&rendered(&smiley(0), 400));
    let png = encoded(quarters(400, 400), ImageFormat::Png);
    let cases: [(&[u8], &str); 6] = [
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf", "AVIF"),
        (b"GIF89a", "GIF"),
        (b"II*\0", "TIFF"),
        (b"", "empty"),
        (&whole[..whole.len() / 2], "ends too soon"),
        (&png[..png.len() / 2], "damaged"),
    ];
    for (bytes, words) in cases {
        let problems = Desk::new().write("faces/a.jpg", bytes).problems("faces --fill");
        assert_says(only(&problems, "unreadable-art"), words);
        assert!(
            problems[0]["severity"] == "error"
                && problems[0]["file"].as_str().unwrap().ends_with("a.jpg")
        );
    }
}
