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
fn each_face_is_found_and_kept_with_room_round_it() {
    // From the samples' manifest, where they are model-labelled.
    let faces = [
        ("giunchedi.jpg", [0.40, 0.15, 0.21, 0.41]),
        ("model_face.jpg", [0.16, 0.05, 0.53, 0.48]),
        ("duncan.jpg", [0.53, 0.08, 0.11, 0.11]),
        ("kwong.png", [0.40, 0.20, 0.20, 0.37]),
        ("smith.jpg", [0.31, 0.18, 0.31, 0.31]),
    ];
    for (file, face) in faces {
        let desk = desk_with(&[&format!("portraits/{file}")]);
        assert!(!codes(&desk.problems("shots --fill")).contains(&"check-crop"), "{file}");
        let crops = stored_crops(&desk, "shots");
        // A card that reaches beyond its photo has room enough, and its crop is not stored.
        let Some(crop) = &crops[0] else { continue };
        for axis in 0..2 {
            let room: f64 = 0.2 * face[axis + 2];
            let (start, end) = (face[axis] - room, face[axis] + face[axis + 2] + room);
            assert!(crop[axis] <= start.max(0.0) + 0.01, "{file}: {crop:?}");
            assert!(crop[axis] + crop[axis + 2] >= end.min(1.0) - 0.01, "{file}: {crop:?}");
        }
        assert!(crop[2] < 3.2 * face[2], "{file}: {crop:?}");
    }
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
