//! Hands that are raised to a head, told by having the colour of its face.

use super::intersection;
use crate::art::grid::Grid;
use crate::art::photo::head::Head;
use crate::art::photo::skin::Skin;
use crate::base::geom::{Rect, Size, Transform, point, rect};
use crate::draw::pixels::ALL;

// In sides of the face, from its middle.
/// Where hands are looked for: round the head, and above the shoulders.
const AREA: Rect = rect(-2.0, -2.0, 4.0, 2.6);
/// Skin within this is the face and the ears.
const HEAD_ALONE: Rect = rect(-0.85, -1.15, 1.7, 2.0);
/// A hand that is raised to the head reaches into this, and ends within the next. Beyond is arm.
const NEAR: Rect = rect(-0.9, -1.25, 1.8, 1.8);
const REACH: Rect = rect(-1.4, -1.85, 2.8, 2.45);
const CELLS_TO_A_SIDE: f64 = 14.0;
/// In squares of the face: a few fingers, and a face with two arms. More is a wall of their colour.
const LEAST_SKIN: f64 = 0.1;
const MOST_SKIN: f64 = 3.2;

/// The box round a face and its hands, if they reach beyond the head.
pub fn with_hands(head: Head, colours: &Grid<[u8; 3]>, whole: Size) -> Option<Rect> {
    let to_photo = head.placing().then(Transform::between(whole.rect(), ALL));
    let (columns, rows) = (AREA.w * CELLS_TO_A_SIDE, AREA.h * CELLS_TO_A_SIDE);
    let spot = |x: usize, y: usize| AREA.at((x as f64 + 0.5) / columns, (y as f64 + 0.5) / rows);
    let around = Grid::from_fn(columns as usize, rows as usize, |x, y| {
        let at = to_photo.apply(spot(x, y));
        ALL.contains(Rect::around(at, Size::default())).then(|| colours.under(at))
    });
    let cheeks = [-0.25, -0.15, 0.0, 0.15, 0.25].map(|x| to_photo.apply(point(x, 0.05)));
    let skin = Skin::of(cheeks.iter().map(|&at| colours.under(at)))?;
    let mask = around.map(|colour| colour.is_some_and(|colour| skin.matches(colour)));
    let squares = |patch: &[usize]| patch.len() as f64 / CELLS_TO_A_SIDE.powi(2);
    let is_hand = |patch: &Vec<usize>| {
        let spots = || patch.iter().map(|cell| spot(cell % mask.width, cell / mask.width));
        let is_near = spots().any(|at| NEAR.contains(Rect::around(at, Size::default())));
        squares(patch) > LEAST_SKIN && is_near && spots().all(|at| at.y > REACH.y)
    };
    let skin: Vec<usize> = mask.islands().into_iter().filter(is_hand).flatten().collect();
    let reach = intersection(AREA.part(mask.bounds(skin.iter().copied())?), REACH);
    (squares(&skin) <= MOST_SKIN && !HEAD_ALONE.contains(reach))
        .then(|| head.placing().bounds(reach))
}
