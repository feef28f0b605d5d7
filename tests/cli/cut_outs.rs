//! What becomes of the room, with and without the models.

use image::RgbImage;

use crate::framing::scene::*;
use crate::support::pictures::{from_jpeg, jpeg};
use crate::support::print::Colour;
use crate::support::*;

/// Beside the head, and in the card's top corner.
const BY_THE_EAR: [f64; 2] = [9.0, 44.0];
const CORNER: [f64; 2] = [57.0, 7.0];

pub fn has_models() -> bool {
    let version = Desk::new().ok("--version").out;
    assert!(version.contains(" the models)"), "{version}");
    version.contains("(with ")
}

fn is_wall([red, green, blue]: Colour) -> bool {
    blue > green && i32::from(blue) > i32::from(red) + 15
}

fn shows_wall(card: &Print) -> [bool; 2] {
    [BY_THE_EAR, CORNER].map(|[x, y]| is_wall(card.at(x, y)))
}

fn roomy_portrait(skin: &str) -> RgbImage {
    photo([800, 1000], &head([400, 480], 220.0, skin, 0))
}

#[test]
fn a_folder_loses_its_rooms_and_a_stored_deck_keeps_them_unless_it_asks() {
    let desk = desk(&roomy_portrait(SKINS[1]), "");
    desk.write("shots/a.jpg", desk.read("photo.jpg"));
    assert_eq!(shows_wall(&desk.first_card("")), [true; 2]);
    assert_eq!(codes(&desk.problems("")), [""; 0]);
    if has_models() {
        assert_eq!(shows_wall(&desk.first_card("shots --fill")), [false; 2]);
        assert_eq!(shows_wall(&desk.first_card("--background fade")), [true, false]);
    } else {
        desk.write("shots/b.jpg", jpeg(&portrait(SKINS[0])));
        assert_eq!(shows_wall(&desk.first_card("shots --fill")), [true; 2]);
        assert_says(only(&desk.problems("shots --fill"), "no-models"), "npm");
    }
    let own = card(&roomy_portrait(SKINS[1]), "background = 'keep'", "--background remove");
    assert_eq!(shows_wall(&own), [true; 2]);
}

#[test]
fn the_removed_room_is_not_in_the_pdf_even_under_its_mask() {
    let desk = desk(&roomy_portrait(SKINS[2]), "background = 'remove'");
    desk.build("");
    let pdf = lopdf::Document::load_mem(&desk.read("out/cards.pdf")).unwrap();
    let mut streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let picture =
        from_jpeg(&streams.find(|it| it.content.starts_with(&[0xff, 0xd8])).unwrap().content);
    let above_the_chin = picture.rows().take(picture.height() as usize / 2).flatten();
    let wall = above_the_chin.filter(|pixel| is_wall(pixel.0)).count();
    assert_eq!(wall < 200, has_models(), "{wall} pixels");
}

#[test]
fn strokes_put_back_and_rub_out() {
    let strokes = "background = 'remove'\ncrop = [0.2, 0.1, 0.6, 0.696]\nstrokes = [\
        { paint = 'keep', radius = 0.04, points = [[0.25, 0.4], [0.25, 0.5]] },\
        { paint = 'remove', radius = 0.04, points = [[0.5, 0.614]] }]";
    let card = card(&roomy_portrait(SKINS[0]), strokes, "");
    assert_eq!(shows_wall(&card), [true, !has_models()]);
    let spot_on_the_chin = card.find_by(|[r, g, b]| r.max(g) < 60 && b > 200);
    assert_eq!(spot_on_the_chin.is_none(), has_models());
}

#[test]
fn brightness_lightens_and_darkens() {
    let cheek = |brightness: f64| {
        let keys = format!("background = 'auto'\nbrightness = {brightness}");
        card(&roomy_portrait(SKINS[1]), &keys, "").at(24.0, 48.0)[1]
    };
    assert!(cheek(-0.4) + 40 < cheek(0.4));
}

#[test]
fn a_build_that_could_get_the_models_has_them() {
    let npm = |name| std::process::Command::new(name).arg("--version").output();
    let has_npm = npm("npm").or_else(|_| npm("npm.cmd")).is_ok_and(|it| it.status.success());
    assert!(has_models() || !has_npm, "npm is installed, but the build could not fetch the models");
}

#[test]
fn one_crop_serves_every_background() {
    let crops = ["keep", "fade", "remove"].map(|background| {
        let card = card(&roomy_portrait(SKINS[1]), &format!("background = '{background}'"), "");
        features(&card).map(|it| [it.x, it.y, it.w])
    });
    for other in &crops[1..] {
        let gaps = other.as_flattened().iter().zip(crops[0].as_flattened()).map(|(a, b)| a - b);
        assert!(gaps.map(f64::abs).all(|gap| gap < 0.5), "{crops:?}");
    }
}

#[test]
fn a_hat_before_a_plain_wall_stays_on_and_a_picture_beside_the_head_does_not() {
    let things = r##"<path d="M400 60L325 370h150z" fill="#ff0"/>
        <rect x="540" y="250" width="60" height="90" fill="#0ff"/>"##;
    let picture = photo([800, 1000], &(head([400, 520], 220.0, SKINS[1], 0) + things));
    let card = card(&picture, "background = 'auto'", "");
    if has_models() {
        let hat = card.find_by(|[r, g, b]| r.min(g) > 220 && b < 90).expect("the hat");
        assert!(hat.y > 4.5 && hat.h > 2.0 * hat.w.min(14.0), "{hat:?}");
        assert!(card.find_by(|[r, g, b]| g.min(b) > 220 && r < 90).is_none());
    }
}

#[test]
fn a_room_that_was_removed_is_on_no_back_and_one_that_stays_is_warned_of() {
    let shows_the_room = |keys: &str| {
        let desk = desk(&roomy_portrait(SKINS[1]), keys);
        desk.build("");
        let pdf = lopdf::Document::load_mem(&desk.read("out/cards.pdf")).unwrap();
        let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
        let mut pictures = streams.filter(|it| it.content.starts_with(&[0xff, 0xd8]));
        let is_shown = pictures.any(|it| is_wall(from_jpeg(&it.content).get_pixel(3, 200).0));
        let problems = desk.problems("");
        (is_shown, codes(&problems).iter().any(|it| ["unused-setting", "no-models"].contains(it)))
    };
    let stroke = "strokes = [{ paint = 'remove', radius = 0.02, points = [[0.5, 0.9]] }]";
    for keys in [
        "background = 'remove'\n[[colour]]\nback = 'photo.jpg'\n[[colour]]",
        "background = 'remove'\ncrop = 'none'",
        &format!("background = 'auto'\ncrop = 'none'\n{stroke}"),
    ] {
        assert_eq!(shows_the_room(keys), (!has_models(), !has_models()), "{keys}");
    }
    assert_eq!(shows_the_room(stroke), (true, true));
    assert_eq!(shows_the_room("background = 'remove'\ncrop = [0, 0, 0.2, 0.3]"), (true, true));
}
