//! Follows the line round a frame, since paper is never as flat as its marks suggest.

use std::array;

use image::RgbImage;

use super::layout;
use super::lightness::lightness;
use super::perspective::{Perspective, cross};
use crate::base::geom::{Point, point};

/// The step, in millimetres, by which the printed line of a worksheet's frame is searched for.
const STEP: f64 = 0.25;
const REACH: usize = 13;
/// The number of places along a frame's side where its line is looked for.
const STATIONS: usize = 12;
/// How far outside a frame's line its paper is sampled. A child may have coloured the inside.
const CLEARANCE: usize = 5;
/// How much darker than the paper a frame's line is at least.
const FAINTEST: f64 = 0.12;
const PLAINEST: f64 = 0.5;

pub struct FrameBorder {
    /// The perspective from the printed worksheet to its photo, fitted to this frame's own outline.
    pub frame: Perspective,
    /// How many of the frame's four sides were found. The others are placed by the registration
    /// marks.
    pub sides: usize,
}

pub fn trace(image: &RgbImage, page: &Perspective, frame: usize) -> FrameBorder {
    let printed = layout::outline(frame).corners();
    let expected: [[Point; 2]; 4] = array::from_fn(|i| [printed[i], printed[(i + 1) % 4]]);
    let seen = expected.map(|side| follow(image, page, side));
    let side = |i: usize| seen[i % 4].unwrap_or(expected[i % 4]);
    let corners = array::from_fn(|i| page.apply(meeting(side(i + 3), side(i))));
    FrameBorder {
        frame: Perspective::between(printed, corners),
        sides: seen.iter().flatten().count(),
    }
}

/// Finds the printed line nearest to one side of a frame, which runs clockwise `from` one corner
/// `to` the next.
fn follow(image: &RgbImage, page: &Perspective, [from, to]: [Point; 2]) -> Option<[Point; 2]> {
    const OFFSETS: usize = 2 * REACH + 1;
    let outwards = point(to.y - from.y, from.x - to.x) * (STEP / from.distance(to));
    let moved = |at: Point, offset: usize| at + outwards * (offset as f64 - REACH as f64);
    let share = |station: usize| (station + 1) as f64 / (STATIONS + 1) as f64;
    let contrasts: [[f64; OFFSETS]; STATIONS] = array::from_fn(|station| {
        let on_side = from + (to - from) * share(station);
        let across: [f64; OFFSETS + CLEARANCE] =
            array::from_fn(|offset| lightness(image, page.apply(moved(on_side, offset))) + 1.0);
        array::from_fn(|at| (1.0 - across[at] / across[at + CLEARANCE]).clamp(0.0, PLAINEST))
    });
    let along = |[start, end]: [usize; 2]| {
        contrasts.iter().enumerate().map(move |(station, contrasts)| {
            contrasts[(start as f64 + (end as f64 - start as f64) * share(station) + 0.5) as usize]
        })
    };
    let merit = |ends: [usize; 2]| {
        /// The cost of each step away from where a frame's line is expected, so that a child's own
        /// line loses.
        const DOUBT: f64 = 0.015;
        let steps: usize = ends.iter().map(|end| end.abs_diff(REACH)).sum();
        along(ends).sum::<f64>() * (1.0 - DOUBT * steps as f64)
    };
    let lines = (0..OFFSETS).flat_map(|start| (0..OFFSETS).map(move |end| [start, end]));
    let (_, best) = lines.map(|ends| (merit(ends), ends)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    let seen = along(best).filter(|&contrast| contrast > FAINTEST).count();
    (3 * seen >= 2 * STATIONS).then(|| [moved(from, best[0]), moved(to, best[1])])
}

fn meeting([a, b]: [Point; 2], [c, d]: [Point; 2]) -> Point {
    a + (b - a) * (cross(c - a, d - c) / cross(b - a, d - c))
}
