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
