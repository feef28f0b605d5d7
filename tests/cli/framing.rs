//! How photos lie on their cards.

pub mod scene;

use image::imageops;
use scene::*;

use crate::support::pictures::*;
use crate::support::print::{Print, RED, is_near};
use crate::support::*;

/// The frame has its usual width on every side, and inside it is neither white nor pink.
#[track_caller]
fn assert_fills(card: &Print) {
    let sides = [
        (2.6, 44.0, 5.0, 44.0),
        (60.9, 44.0, 58.5, 44.0),
        (32.0, 2.6, 32.0, 5.0),
        (32.0, 86.2, 32.0, 84.0),
    ];
    for (x, y, inner_x, inner_y) in sides {
        let inside = card.at(inner_x, inner_y);
        assert!(is_near(card.at(x, y), RED), "no frame at {x}, {y}");
        assert!(
            !is_near(inside, RED) && inside.iter().any(|&it| it < 215),
            "{inside:?} by {x}, {y}"
        );
    }
}

#[test]
fn heads_near_and_far_come_out_the_same_size_with_their_eyes_level() {
    let photos = [
        portrait(SKINS[0]),
        photo([1600, 1200], &head([900, 420], 170.0, SKINS[1], 0)),
        photo([900, 1600], &head([400, 800], 330.0, SKINS[2], 0)),
    ];
    for photo in &photos {
        let card = card(photo, "", "");
        assert_fills(&card);
        let [eyes, ..] = features(&card);
        assert!((10.0..15.0).contains(&eyes.w), "{eyes:?}");
        assert!((33.0..41.0).contains(&eyes.centre()[1]), "{eyes:?}");
    }
}

#[test]
fn a_close_up_keeps_eyes_mouth_and_chin_even_under_a_caption() {
    for size in [[800, 600], [600, 620], [500, 900]] {
        let close_up = photo(size, &head([size[0] / 2, size[1] / 2], 420.0, SKINS[1], 0));
        for flags in ["", "--captions"] {
            let [eyes, _, chin] = features(&card(&close_up, "", flags));
            assert!(eyes.w > 15.0 && chin.h > 0.8 * chin.w, "{size:?} {flags}: {eyes:?} {chin:?}");
        }
    }
}

#[test]
fn a_tilted_head_stays_tilted_and_a_sideways_photo_is_stood_up() {
    let tilted = desk(&photo([900, 900], &head([450, 400], 220.0, SKINS[1], 30)), "");
    assert_eq!(codes(&tilted.problems("")), [""; 0]);
    let [eyes, mouth, _] = features(&tilted.first_card(""));
    assert!(mouth.centre()[0] < eyes.centre()[0] - 4.0, "{eyes:?} {mouth:?}");

    for turn in [imageops::rotate90, imageops::rotate180, imageops::rotate270] {
        let [eyes, mouth, _] = features(&card(&turn(&portrait(SKINS[1])), "", ""));
        assert!(mouth.y > eyes.y + 8.0 && eyes.w > 3.0 * eyes.h, "{eyes:?} {mouth:?}");
    }
}

#[test]
fn rotate_turns_photos_and_drawings_clockwise_and_a_crop_refers_to_the_result() {
    let quarters = quarters(600, 600);
    let corner = card(&quarters, "rotate = 90\ncrop = [0.6, 0, 0.3, 0.435]", "");
    assert!(is_near(corner.at(32.0, 44.0), BLUE));
    let slanted = card(&quarters, "rotate = 45\ncrop = \"none\"", "");
    assert!(is_near(slanted.at(32.0, 34.0), BLUE) && is_near(slanted.at(42.0, 44.0), CYAN));

    let desk = Desk::new();
    desk.write("a.svg", svg(r##"<path d="M0 0h100v30H0z" fill="#00f"/>"##));
    let bar = desk.deck("[[face]]\nart = \"a.svg\"\nrotate = 90").first_card("").find(BLUE);
    assert!(bar.x > 38.0 && bar.h > 3.0 * bar.w, "{bar:?}");
}

#[test]
fn a_stored_crop_of_another_shape_is_shown_whole_on_a_soft_copy() {
    let card = card(&quarters(900, 900), "crop = [0, 0.25, 1, 0.5]", "");
    assert_fills(&card);
    assert!(is_near(card.at(30.5, 43.0), BLUE) && is_near(card.at(33.0, 46.0), LIME));
    assert!(is_near(card.at(7.0, 20.0), BLUE));
    let above_the_seam = card.at(31.0, 20.0);
    assert!(!is_near(above_the_seam, BLUE) && !is_near(above_the_seam, CYAN), "not soft");
}

fn couple() -> image::RgbImage {
    let heads = [head([280, 400], 200.0, SKINS[0], 0), head([900, 380], 200.0, SKINS[2], 0)];
    photo([1200, 800], &heads.concat())
}

#[test]
fn two_people_are_both_kept_and_the_warning_names_split() {
    let desk = desk(&couple(), "");
    assert_says(only(&desk.problems(""), "check-crop"), "--split");
    let card = desk.first_card("");
    assert_fills(&card);
    assert!(features(&card)[0].w > 35.0);
}

/// The crop of each face that `init` writes.
pub fn stored_crops(desk: &Desk, arguments: &str) -> Vec<Option<Vec<f64>>> {
    desk.ok(&format!("init deck --from {arguments}"));
    let deck: toml::Table = toml::from_slice(&desk.read("deck/deck.toml")).unwrap();
    let crop = |face: &toml::Value| face.get("crop").map(|crop| crop.clone().try_into().unwrap());
    deck["face"].as_array().unwrap().iter().map(crop).collect()
}

#[test]
fn a_group_is_split_in_reading_order_with_one_warning_if_it_is_too_small() {
    let places = [[200, 215], [520, 190], [850, 205], [330, 560], [700, 540]];
    let heads = places.iter().zip(SKINS.iter().cycle()).map(|(&at, skin)| head(at, 110.0, skin, 0));
    let desk = Desk::new();
    desk.write("class.jpg", jpeg(&photo([1000, 800], &heads.collect::<String>())));
    let crops = stored_crops(&desk, "class.jpg --split");
    assert_eq!(crops.len(), places.len());
    for (crop, [x, y]) in crops.into_iter().flatten().zip(places) {
        let (x, y) = (f64::from(x) / 1000.0, f64::from(y) / 800.0);
        assert!((crop[0] + crop[2] / 2.0 - x).abs() < 0.03, "{crop:?}");
        assert!((crop[1] + crop[3] / 2.0 - y).abs() < 0.08, "{crop:?}");
    }
    assert_says(only(&desk.problems("deck"), "low-resolution"), "5 faces");
}

#[test]
fn a_deck_file_from_init_gives_the_same_cards_and_the_same_doubts() {
    let close_up = photo([900, 520], &head([450, 250], 400.0, SKINS[1], 0));
    let sideways = imageops::rotate90(&portrait(SKINS[2]));
    for (picture, is_doubtful) in
        [(close_up, false), (sideways, false), (couple(), true), (quarters(900, 600), true)]
    {
        let desk = Desk::new();
        desk.write("shots/a.jpg", jpeg(&picture));
        let automatic = desk.first_card("shots --fill");
        // A cut-out close-up reaches beyond its photo, and such a crop would not suit a kept room.
        let overshoots = picture.height() == 520 && crate::cut_outs::has_models();
        assert_eq!(stored_crops(&desk, "shots")[0].is_none(), is_doubtful || overshoots);
        assert!(automatic.image == desk.first_card("deck -o out").image);
        assert_eq!(codes(&desk.problems("deck")).contains(&"check-crop"), is_doubtful);
    }
}

#[test]
fn doubtful_photos_are_warned_of_by_name() {
    let problems = desk(&quarters(300, 300), "").problems("");
    assert_says(only(&problems, "low-resolution"), "93 dpi");
    assert_says(only(&problems, "check-crop"), "photo.jpg");
    assert_eq!(codes(&desk(&quarters(340, 340), "crop = \"none\"").problems("")), [""; 0]);
}

#[test]
fn a_large_photo_is_stored_once_at_print_size() {
    let desk = desk(&quarters(1800, 2400), "");
    desk.build("");
    let pdf = lopdf::Document::load_mem(&desk.read("out/cards.pdf")).unwrap();
    let width =
        |object: &lopdf::Object| object.as_stream().ok()?.dict.get(b"Width").ok()?.as_i64().ok();
    let widths: Vec<i64> = pdf.objects.values().filter_map(width).collect();
    assert!(matches!(widths[..], [665..=668]), "{widths:?}");
}

#[test]
fn a_crop_or_a_finish_on_an_svg_is_said_to_do_nothing() {
    for (key, value) in [("crop", "[0, 0, 0.5, 0.5]"), ("finish", "\"photo\"")] {
        let desk = Desk::new();
        desk.write("a.svg", smiley(0)).deck(&format!("[[face]]\nart = \"a.svg\"\n{key} = {value}"));
        assert_says(only(&desk.problems(""), "unused-setting"), key);
    }
}

#[test]
fn a_plain_ground_is_white() {
    let has_tint = |lines: &str| {
        let desk = Desk::new();
        desk.write("a.svg", smiley(0)).deck(&format!("{lines}\n[[face]]\nart = \"a.svg\""));
        desk.first_card("").at(32.0, 80.0) != [255; 3]
    };
    assert!(has_tint("") && !has_tint("[cards]\nground = \"plain\""));
}
