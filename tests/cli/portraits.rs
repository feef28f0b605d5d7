//! Real people, from `../shared/samples`.

mod reading;

use image::imageops::crop_imm;

use crate::framing::stored_crops;
use crate::support::pictures::{from_jpeg, jpeg};
use crate::support::*;

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(project("../shared/samples").join(name)).expect("the samples")
}

fn desk_with(samples: &[&str]) -> Desk {
    let desk = Desk::new();
    for name in samples {
        desk.write(&format!("shots/{}", name.rsplit('/').next().unwrap()), sample(name));
    }
    desk
}

#[test]
#[ignore = "needs ../shared/samples"]
fn a_face_that_runs_off_the_photo_is_not_turned() {
    let file = std::fs::read(project("../shared/samples/portraits/model_face.jpg")).unwrap();
    let close_up = crop_imm(&from_jpeg(&file), 200, 350, 600, 760).to_image();
    let desk = Desk::new();
    desk.write("close-up.jpg", jpeg(&close_up)).ok("init deck --from close-up.jpg");
    let deck: toml::Table = toml::from_slice(&desk.read("deck/deck.toml")).unwrap();
    assert_eq!(deck["face"][0].get("rotate"), None);
}

#[test]
#[ignore = "needs ../shared/samples"]
fn a_chair_is_no_face_so_the_kitchen_stays_upright_and_is_warned_of() {
    let desk = desk_with(&["heic/iphone_13_pro_max.HEIC"]);
    assert_says(only(&desk.problems("shots --fill"), "check-crop"), "No sure face");
    let ([red, _, blue], [cloth_red, _, cloth_blue]) = {
        let card = desk.first_card("shots --fill");
        (card.at(10.0, 70.0), card.at(55.0, 75.0))
    };
    assert!(red > blue && cloth_blue > cloth_red, "the table and its blue cloth are at the bottom");
}

#[test]
#[ignore = "needs ../shared/samples"]
fn groups_are_warned_of_and_can_be_split() {
    for (file, people) in [("laos.jpg", 2..=2), ("classroom_in_tanzania.jpg", 10..=20)] {
        let desk = desk_with(&[&format!("portraits/{file}")]);
        assert_says(only(&desk.problems("shots --fill"), "check-crop"), "--split");
        let found = stored_crops(&desk, "shots --split").len();
        assert!(people.contains(&found), "{file}: {found}");
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn photos_that_differ_in_one_digit_are_not_duplicates() {
    let files: Vec<String> = (1..=8).map(|n| format!("orientation/Portrait_{n}.jpg")).collect();
    let desk = desk_with(&files.iter().map(String::as_str).collect::<Vec<_>>());
    let problems = desk.problems("shots --fill");
    assert!(codes(&problems).contains(&"check-crop"));
    assert!(!codes(&problems).contains(&"duplicate-face"));
}

#[test]
#[ignore = "needs ../shared/samples"]
fn the_frames_of_a_sitting_get_one_light() {
    let foreheads = ["4001", "4009", "4016", "4020"].map(|frame| {
        let desk = desk_with(&[&format!("sittings/c/IMG_{frame}.jpg")]);
        let [plain, finished] = ["none", "photo"].map(|finish| {
            let keys = format!("crop = [0.2, 0, 0.6, 0.87]\nfinish = '{finish}'");
            desk.deck(&format!("[[face]]\nart = 'shots/IMG_{frame}.jpg'\n{keys}"));
            f64::from(desk.first_card("").at(32.0, 32.0)[0])
        });
        finished / plain
    });
    assert!(foreheads.iter().all(|gain| (gain - foreheads[0]).abs() < 0.04), "{foreheads:?}");
}

#[test]
#[ignore = "needs ../shared/samples"]
fn people_behind_are_left_out_with_a_warning_and_pets_are_upright_photos() {
    let case = |name: &str| {
        let desk = Desk::new();
        desk.write("shots/photo.jpg", sample(&format!("../cases/{name}/photo.jpg")));
        desk
    };
    assert_says(only(&case("bystander").problems("shots --fill"), "check-crop"), "left off");
    assert_says(only(&case("pale-pet").problems("shots --fill"), "check-crop"), "No sure face");
    let dog = case("pet-upside-down");
    dog.ok("init deck --from shots");
    assert!(!String::from_utf8(dog.read("deck/deck.toml")).unwrap().contains("\nrotate"));
}
