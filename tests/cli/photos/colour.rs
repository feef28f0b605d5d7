//! Every way in which a photo states its colours.

use image::{ImageFormat, Rgb, RgbImage};
use jpeg_encoder::{ColorType, Encoder};
use moxcms::ColorProfile;

use crate::support::pictures::*;
use crate::support::print::Colour;
use crate::support::*;

/// One colour in Display P3, and in sRGB by the published matrix.
const IN_P3: Colour = [200, 90, 60];
const IN_SRGB: Colour = [215, 81, 48];

#[track_caller]
fn assert_chart(image: &RgbImage, most: u8) {
    let patches = [[200, 50, 50], [50, 160, 70], [50, 80, 200], [224, 172, 140]];
    assert!(image.height() > image.width());
    assert_within(colour_at(image, 0.1, 0.1), [128; 3], most);
    for (x, patch) in [0.12, 0.37, 0.62, 0.87].into_iter().zip(patches) {
        assert_within(colour_at(image, x, 0.85), patch, most);
    }
}

/// How a PNG of one colour prints, with these chunks.
fn printed_png(stored: Colour, chunks: &[(&str, &[u8])]) -> Colour {
    let image = RgbImage::from_fn(64, 64, |x, _| Rgb(if x < 48 { stored } else { [0; 3] }));
    let file = with_chunks(&encoded(image, ImageFormat::Png), "IDAT", chunks);
    colour_at(&printed(&file), 0.3, 0.5)
}

#[test]
fn each_case_prints_as_the_chart() {
    for name in ["no-end-marker.jpg", "two-exif-blocks.jpg", "gamma.png"] {
        assert_chart(&printed(&case(name)), 5);
    }
    #[cfg(feature = "heic")]
    assert_chart(&printed(&case("hdr-pq.heic")), 8);
}

#[test]
fn a_jpegs_profile_is_honoured() {
    let profile = ColorProfile::new_display_p3().encode().unwrap();
    let mut image = quarters(400, 400);
    image.pixels_mut().filter(|pixel| pixel.0 == BLUE).for_each(|pixel| pixel.0 = IN_P3);
    let file = jpeg_with(&image, |jpeg| jpeg.add_icc_profile(&profile).unwrap());
    assert_within(colour_at(&printed(&file), 0.25, 0.25), IN_SRGB, 3);
}

#[test]
fn a_pngs_chunks_count_in_the_order_of_the_specification() {
    let profile = deflated(&ColorProfile::new_display_p3().encode().unwrap());
    let profile = [&b"P3\0\0"[..], &profile].concat();
    let points = [31270u32, 32900, 68000, 32000, 26500, 69000, 15000, 6000].map(u32::to_be_bytes);
    let linear = ("gAMA", &100_000u32.to_be_bytes()[..]);
    let (srgb, icc) = (("sRGB", &[0][..]), ("iCCP", &profile[..]));

    assert_within(printed_png([55; 3], &[linear]), [128; 3], 2);
    assert_within(printed_png([20; 3], &[("gAMA", &45_455u32.to_be_bytes())]), [20; 3], 1);
    assert_within(printed_png(IN_P3, &[("cHRM", points.as_flattened())]), IN_SRGB, 3);
    assert_within(printed_png(IN_P3, &[("cHRM", &[0; 32]), ("gAMA", &[0; 4])]), IN_P3, 2);
    assert_within(printed_png(IN_P3, &[linear, srgb]), IN_P3, 2);
    assert_within(printed_png(IN_P3, &[linear, srgb, icc]), IN_SRGB, 3);
    assert_within(printed_png(IN_P3, &[icc, ("cICP", &[1, 13, 0, 1])]), IN_P3, 2);
    assert_within(printed_png(IN_P3, &[linear, ("cICP", &[12, 13, 0, 1])]), IN_SRGB, 3);
    assert_within(printed_png([235; 3], &[("cICP", &[1, 13, 0, 0])]), [255; 3], 1);
}

/// The signals for a grey card and for white paper are those of ITU-R BT.2408.
#[test]
fn hdr_keeps_its_greys_and_its_highlights() {
    for (transfer, paper) in [(16, 148), (18, 191)] {
        let grey = |signal| printed_png([signal; 3], &[("cICP", &[9, transfer, 0, 1])])[1];
        let [card, paper, peak] = [97, paper, 255].map(grey);
        assert!(
            (97..=103).contains(&card) && paper > 235 && peak > paper + 5,
            "{card} {paper} {peak}"
        );
    }
}

#[test]
fn cmyk_with_no_profile_is_guessed_well_and_warned_of() {
    let (for_a_press, warnings) = printed_with_warnings(&case("cmyk-no-profile.jpg"));
    assert_chart(&for_a_press, 35);
    assert_says(only(&warnings, "unreadable-art"), "CMYK");

    let surely_subtracted = [0, 90, 90, 100].repeat(64);
    let mut file = Vec::new();
    Encoder::new(&mut file, 95).encode(&surely_subtracted, 8, 8, ColorType::Cmyk).unwrap();
    let (exact, warnings) = printed_with_warnings(&file);
    assert_within(colour_at(&exact, 0.5, 0.5), [155, 100, 100], 4);
    assert!(!codes(&warnings).contains(&"unreadable-art"));

    let subtracted =
        quarters(60, 40).pixels().map(|&Rgb([r, g, b])| [!r, !g, !b, 0]).collect::<Vec<_>>();
    for kind in [ColorType::Cmyk, ColorType::CmykAsYcck] {
        let mut file = Vec::new();
        Encoder::new(&mut file, 95).encode(subtracted.as_flattened(), 60, 40, kind).unwrap();
        assert_quarters(&printed_with_warnings(&file).0, QUARTERS);
    }
}
