//! Reads the grimace that someone pulls.
//!
//! The landmarks follow the jaw and a smile well, but are drawn towards a face at rest, and so
//! miss a pout or a frown. Those are read from the `lines` in the picture itself.
//!
//! Each pair of numbers runs from what no face at rest passed to what is plain, in the samples that
//! `docs/simulate.md` names. Lengths are in hundredths of the width across the eyes.

mod lines;

use lines::Lines;

use super::landmarks::{CHIN, FOREHEAD, OUTER_EYE_CORNERS};
use super::{Glimpse, Grimace, Person, Sitters};
use crate::raster::levels::ramp;

// Numbers of points in MediaPipe's face mesh.
const INNER_LIPS: [usize; 2] = [13, 14];
const MOUTH_CORNERS: [usize; 2] = [61, 291];
const EYELIDS: [[usize; 2]; 2] = [[159, 145], [386, 374]];
/// Each eye's inner corner, and the brow above it.
const BROWS: [[usize; 2]; 2] = [[133, 107], [362, 336]];

/// The grimace on a card of one person.
pub fn read(sitters: &Sitters, photo: Glimpse) -> Option<Grimace> {
    let [Person { head, face: Some(face), hands }] = &sitters.people[..] else { return None };
    let mut zones = [[0.0; 2]; 2];
    for at in hands.iter().map(|hand| hand.bounds().centre() - head.eyes()) {
        zones[usize::from(at.x > 0.0)][usize::from(at.y > 0.0)] = 1.0;
    }
    const PARTED: [f32; 2] = [3.5, 8.0];
    const DROPPED: [f32; 2] = [15.0, 30.0];
    const YAWNING: [f32; 2] = [30.0, 130.0];
    const STRETCHED: [f32; 2] = [62.0, 72.0];
    const PURSED: [f32; 2] = [49.0, 41.0];
    const DROOPING: [f32; 2] = [-2.5, -6.0];
    const WIDE_EYES: [f32; 2] = [11.5, 17.0];
    const SHUT_EYES: [f32; 2] = [6.8, 4.0];
    /// The narrower eye's opening over the other's.
    const WINKING: [f32; 2] = [0.75, 0.5];
    const RAISED: [f32; 2] = [33.0, 38.0];
    /// The height of furrowed brows, from a frown to worry.
    const WORRIED: [f32; 2] = [32.0, 36.0];
    const FURROWED: [f32; 2] = [0.02, 0.04];
    /// The lightness inside the mouth over the skin's.
    const HOLLOW: [f32; 2] = [0.8, 0.55];
    // In degrees.
    const TILTED: [f32; 2] = [12.0, 28.0];
    const SIDELONG: [f32; 2] = [15.0, 25.0];
    const TURNED: [f32; 2] = [20.0, 40.0];
    /// The line of level lips bends by so much for each degree that the head is bowed, from this.
    const BEND_OF_A_BOW: (f32, f32) = (0.3, 5.0);

    let sign = |value: f32, [from, to]: [f32; 2]| ramp(value, from, to);
    let length = |pair| 100.0 * face.distance(pair) / face.distance(OUTER_EYE_CORNERS);
    // How far the line between two points leans away from the camera.
    let lean = |pair @ [from, to]: [usize; 2]| {
        ((face.points[to][2] - face.points[from][2]) / face.distance(pair)).asin().to_degrees()
    };
    let (opening, width) = (length(INNER_LIPS), length(MOUTH_CORNERS));
    let (parted, dropped) = (sign(opening, PARTED), sign(opening, DROPPED));
    let [left, right] = EYELIDS.map(length);
    let wink = sign(left.min(right) / left.max(right), WINKING);
    let lines = Lines::of(face, photo);
    let bend =
        lines.bend_of_the_lips() - BEND_OF_A_BOW.0 * (lean([FOREHEAD, CHIN]) - BEND_OF_A_BOW.1);
    let turn = lean(OUTER_EYE_CORNERS).abs();
    let height = length(BROWS[0]).midpoint(length(BROWS[1]));
    // Beside a gaping mouth the brows are hardly noticed. On a turned head one passes for a furrow.
    let noticed = 1.0 - 0.5 * dropped;
    let furrowed = noticed * (1.0 - sign(turn, SIDELONG)) * sign(lines.furrows().sqrt(), FURROWED);
    Some(Grimace {
        gape: parted + dropped + sign(opening, YAWNING),
        hollow: dropped * sign(lines.lightness_of_the_mouth(), HOLLOW),
        stretch: sign(width, STRETCHED) - sign(width, PURSED),
        droop: (1.0 - parted) * sign(bend, DROOPING),
        stare: sign(left.max(right), WIDE_EYES) - sign(left.max(right), SHUT_EYES),
        wink,
        brows: noticed * sign(height, RAISED),
        frown: furrowed * (1.0 - sign(height, WORRIED)),
        worry: furrowed * sign(height, WORRIED),
        tilt: sign(head.tilt.abs() as f32, TILTED),
        turn: sign(turn, TURNED),
        hands: zones,
    })
}
