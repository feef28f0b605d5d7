//! The automatic crops of real people, from `../shared/samples`. Each box is model-labelled.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage, imageops};

use super::TrimmedPhoto;
use crate::art::{Background, Crop, Finish, Framing, Request};
use crate::base::geom::{rect, size};
use crate::base::problem::Sink;
use crate::draw::pixels::ALL;
use crate::formats::Kind;

fn sample(name: &str) -> TrimmedPhoto {
    let path = format!("{}/../shared/samples/{name}", env!("CARGO_MANIFEST_DIR"));
    opened(&std::fs::read(path).unwrap())
}

fn opened(bytes: &[u8]) -> TrimmedPhoto {
    TrimmedPhoto::open(Kind::of(bytes), bytes, 0, &mut Sink::default()).unwrap()
}

fn framing(photo: &TrimmedPhoto) -> Framing {
    let (crop, finish, background) = (Crop::Auto, Finish::Auto, Background::Auto);
    let request = Request { crop, finish, background, ..Request::untouched(size(56.0, 81.0)) };
    photo.cut(&request).unwrap().framing().unwrap()
}

#[test]
#[ignore = "needs ../shared/samples"]
fn each_face_is_found_and_kept_with_room_round_it() {
    let faces = [
        ("giunchedi.jpg", rect(0.40, 0.15, 0.21, 0.41)),
        ("model_face.jpg", rect(0.16, 0.05, 0.53, 0.48)),
        ("duncan.jpg", rect(0.53, 0.08, 0.11, 0.11)),
        ("kwong.png", rect(0.40, 0.20, 0.20, 0.37)),
        ("smith.jpg", rect(0.31, 0.18, 0.31, 0.31)),
    ];
    for (file, face) in faces {
        let Framing { crop, doubt, .. } = framing(&sample(&format!("portraits/{file}")));
        let roomy = face.part(ALL.inset(-0.2)).intersection(ALL);
        assert!(doubt.is_none() && crop.inset(-0.01).contains(roomy), "{file}: {crop:?} {doubt:?}");
        assert!(crop.w < 3.2 * face.w, "{file}: {crop:?}");
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn hands_before_the_chest_and_beside_the_head_are_on_the_card() {
    for (file, hands) in [(3, rect(0.34, 0.46, 0.32, 0.09)), (5, rect(0.14, 0.3, 0.71, 0.17))] {
        let crop = framing(&sample(&format!("gestures/gesture-{file}.jpg"))).crop;
        assert!(crop.contains(hands), "{file}: {crop:?}");
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn someone_small_in_a_wide_scene_is_found() {
    let mut scene =
        RgbaImage::from_fn(1200, 1600, |x, y| Rgba([(x / 9) as u8, (y / 9) as u8, 90, 255]));
    let man = sample("gestures/gesture-5.jpg").whole.preview(0.0, 800.0);
    imageops::replace(&mut scene, &man, 450, 600);
    let mut png = Cursor::new(Vec::new());
    scene.write_to(&mut png, ImageFormat::Png).unwrap();
    let crop = framing(&opened(png.get_ref())).crop;
    assert!(crop.w < 0.45 && crop.contains(rect(0.52, 0.52, 0.06, 0.05)), "{crop:?}");
}
