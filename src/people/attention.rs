//! The face model's three heads, which look closer at the lips and at each eye.
//!
//! MediaPipe joins them to the model's trunk with operators of its own. Each head is shown a patch
//! of the trunk's features, cut round the points that it is to improve.

use super::models::{FACE, Planes};
use crate::base::geom::{Point, Rect, Size, Transform, point, size};

/// The side of the face model's feature map, in cells.
const MAP: usize = 48;
const STRIDE: f64 = 4.0;
const CHANNELS: usize = 32;
const PATCH: usize = 16;

/// The lips and each eye, which the face model refines: the two landmarks that set each one's tilt,
/// and the landmarks that it gives, in order.
const REGIONS: [([usize; 2], &[usize]); 3] =
    [([61, 291], &LIPS), ([33, 133], &LEFT_EYE), ([362, 263], &RIGHT_EYE)];
const LIPS: [usize; 80] = [
    61, 146, 91, 181, 84, 17, 314, 405, 321, 375, 291, 185, 40, 39, 37, 0, 267, 269, 270, 409, 78,
    95, 88, 178, 87, 14, 317, 402, 318, 324, 308, 191, 80, 81, 82, 13, 312, 311, 310, 415, 76, 77,
    90, 180, 85, 16, 315, 404, 320, 307, 306, 184, 74, 73, 72, 11, 302, 303, 304, 408, 62, 96, 89,
    179, 86, 15, 316, 403, 319, 325, 292, 183, 42, 41, 38, 12, 268, 271, 272, 407,
];
const LEFT_EYE: [usize; 71] = [
    33, 7, 163, 144, 145, 153, 154, 155, 133, 246, 161, 160, 159, 158, 157, 173, 130, 25, 110, 24,
    23, 22, 26, 112, 243, 247, 30, 29, 27, 28, 56, 190, 226, 31, 228, 229, 230, 231, 232, 233, 244,
    113, 225, 224, 223, 222, 221, 189, 35, 124, 46, 53, 52, 65, 143, 111, 117, 118, 119, 120, 121,
    128, 245, 156, 70, 63, 105, 66, 107, 55, 193,
];
const RIGHT_EYE: [usize; 71] = [
    263, 249, 390, 373, 374, 380, 381, 382, 362, 466, 388, 387, 386, 385, 384, 398, 359, 255, 339,
    254, 253, 252, 256, 341, 463, 467, 260, 259, 257, 258, 286, 414, 446, 261, 448, 449, 450, 451,
    452, 453, 464, 342, 445, 444, 443, 442, 441, 413, 265, 353, 276, 283, 282, 295, 372, 340, 346,
    347, 348, 349, 350, 357, 465, 383, 300, 293, 334, 296, 336, 285, 417,
];

/// Refines the face model's first `points` for the lips and eyes, and adds the middle of each iris.
pub fn refine(points: &mut Vec<[f32; 3]>, features: &[f32]) {
    let placings = REGIONS.map(|(level, numbers)| placing(points, level, numbers));
    let [lips, left_eye, right_eye, left_iris, right_iris] =
        FACE.run(placings.map(|placing| patch(features, placing)), [1, 3]);
    let placed = |region: usize, at: &[f32]| {
        let in_patch = point(at[0].into(), at[1].into()) * STRIDE.recip();
        let Point { x, y } = placings[region].apply(in_patch) * STRIDE;
        [x as f32, y as f32]
    };
    for (region, finer) in [lips, left_eye, right_eye].iter().enumerate() {
        for (&number, at) in REGIONS[region].1.iter().zip(finer.chunks(2)) {
            points[number][..2].copy_from_slice(&placed(region, at));
        }
    }
    for (region, iris) in [(1, left_iris), (2, right_iris)] {
        let ([x, y], [left, right]) = (placed(region, &iris), REGIONS[region].0);
        points.push([x, y, points[left][2].midpoint(points[right][2])]);
    }
}

/// The transform from a facial region's patch to the model's feature map: a box round the region's
/// landmarks, turned level, and half as large again.
fn placing(points: &[[f32; 3]], level: [usize; 2], numbers: &[usize]) -> Transform {
    let at = |&number: &usize| {
        point(points[number][0].into(), points[number][1].into()) * STRIDE.recip()
    };
    let along = at(&level[1]) - at(&level[0]);
    let tilt = along.y.atan2(along.x).to_degrees();
    let levelling = Transform::rotate(-tilt);
    let levelled = numbers.iter().map(|number| levelling.apply(at(number)));
    let bounds = Rect::enclosing(levelled).unwrap_or_default();
    let patch: Size = size(PATCH as f64, PATCH as f64);
    Transform::between(patch.rect(), Rect::around(bounds.centre(), bounds.size() * 1.5))
        .then(Transform::rotate(tilt))
}

/// Samples a patch of the face model's `features` bilinearly. Beyond the feature map they are 0.
fn patch(features: &[f32], placing: Transform) -> Planes {
    let mut samples = vec![0.0; CHANNELS * PATCH * PATCH];
    for cell in 0..PATCH * PATCH {
        let Point { x, y } = placing.apply(point((cell % PATCH) as f64, (cell / PATCH) as f64));
        if [x, y].iter().all(|at| (0.0..(MAP - 1) as f64).contains(at)) {
            let (corner, right, down) =
                (y as usize * MAP + x as usize, x.fract() as f32, y.fract() as f32);
            for (channel, plane) in features.chunks(MAP * MAP).enumerate() {
                let row = |at: usize| plane[at] + right * (plane[at + 1] - plane[at]);
                samples[channel * PATCH * PATCH + cell] =
                    row(corner) + down * (row(corner + MAP) - row(corner));
            }
        }
    }
    Planes::from_data([1, CHANNELS, PATCH, PATCH], samples)
}
