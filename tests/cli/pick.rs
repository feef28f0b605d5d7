//! `init --pick`, on heads that the tests draw.

use image::{RgbImage, imageops};

use crate::framing::scene::*;
use crate::support::pictures::{jpeg, smiley};
use crate::support::*;

/// No two are the same picture.
fn shot(number: u32) -> RgbImage {
    photo([600, 800], &head([240 + 25 * number, 360], 260.0, SKINS[number as usize % 2], 0))
}

#[test]
fn blurred_dark_and_broken_pictures_are_named_and_not_copied() {
    let (desk, mut dark) = (Desk::new(), shot(4));
    dark.iter_mut().for_each(|value| *value /= 4);
    (0..3).for_each(|n| _ = desk.write(&format!("pile/IMG_001{n}.jpg"), jpeg(&shot(n))));
    desk.write("pile/IMG_0001.jpg", jpeg(&imageops::blur(&shot(3), 5.0)));
    desk.write("pile/IMG_0002.jpg", jpeg(&dark)).write("pile/IMG_0003.jpg", &jpeg(&shot(5))[..40]);
    let said = desk.ok("init deck --from pile --pick 3").out;
    assert_eq!(desk.list("deck/art"), ["IMG_0010.jpg", "IMG_0011.jpg", "IMG_0012.jpg"]);
    assert!((1..=3).all(|n| said.contains(&format!("IMG_000{n}.jpg"))), "{said}");
    assert_eq!(desk.list("pile").len(), 6);
    desk.build("deck");
}

#[test]
fn the_cards_are_shared_among_people_and_no_picture_is_kept_twice() {
    let desk = Desk::new();
    let names = ["ada-1", "ada-2", "ada-3", "ada-4", "Ben grins", "ben2", "ben3", "zoe"];
    for (name, picture) in names.into_iter().zip([0, 1, 2, 3, 4, 4, 5, 6]) {
        desk.write(&format!("pile/{name}.svg"), smiley(picture));
    }
    desk.ok("init deck --from pile --pick 5");
    assert_eq!(
        desk.list("deck/art"),
        ["ada-1.svg", "ada-2.svg", "ben2.svg", "ben3.svg", "zoe.svg"]
    );
    assert!(!desk.ok("init all --from pile --pick 99").out.contains("Left out"));
    for call in ["init none --from pile --pick 0", "init none --pick 3"] {
        assert_eq!(desk.run(call).status, 2);
    }
}
