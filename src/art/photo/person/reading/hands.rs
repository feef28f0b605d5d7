//! Where a card shows hands round a head: skin that is neither face, ear nor neck.
//!
//! Lengths are those of the face, from midway between its temples.

use crate::art::grid::Grid;
use crate::art::levels::ramp;
use crate::art::photo::person::landmarks::{Landmarks, TEMPLES};
use crate::art::photo::skin::Skin;
use crate::base::geom::{Point, Rect, Size, Transform, point, rect};
use crate::draw::pixels::ALL;

/// To one side of the head, above the eyes and below them. Lower down there are shoulders.
const ZONES: [Rect; 2] = [rect(0.0, -1.1, 1.6, 1.0), rect(0.0, -0.1, 1.6, 0.65)];
const STEP: f64 = 0.04;
/// The area of skin in a zone, from stray spots to a hand.
const HAND: [f32; 2] = [0.015, 0.05];
/// More than this in a zone is a wall of the skin's colour.
const WALL: f32 = 0.55;

/// For each side of a head that is turned by `turn` degrees, how surely each zone has a hand.
pub fn beside(
    face: &Landmarks,
    turn: f32,
    person: &Grid<Option<[u8; 3]>>,
    shown: Rect,
) -> [[f32; 2]; 2] {
    let middle = (face.at(TEMPLES[0]) + face.at(TEMPLES[1])) * 0.5;
    let to_card = Transform::centring(Size::default(), middle, face.length(), face.tilt())
        .then(Transform::between(shown, ALL));
    let colour = |spot: Point| {
        let at = to_card.apply(spot);
        ALL.contains(Rect::around(at, Size::default())).then(|| person.under(at)).flatten()
    };
    let Some(skin) = Skin::of(spots(rect(-0.3, -0.05, 0.6, 0.25)).filter_map(colour)) else {
        return Default::default();
    };
    let slack = 0.4 * f64::from(turn).to_radians().sin();
    let hand = |side: f64, zone: Rect| {
        let is_hand = |&Point { x, y }: &Point| {
            x > half_width_of_a_head(y) + slack
                && colour(point(side * x, y)).is_some_and(|colour| skin.matches(colour))
        };
        let area = spots(zone).filter(is_hand).count() as f32 * (STEP * STEP) as f32;
        if area > WALL { 0.0 } else { ramp(area, HAND[0], HAND[1]) }
    };
    [-1.0, 1.0].map(|side| ZONES.map(|zone| hand(side, zone)))
}

/// At this height, with a bald crown, the ears and the neck.
fn half_width_of_a_head(y: f64) -> f64 {
    match y {
        ..-0.85 => 0.0,
        ..-0.2 => 0.5,
        ..0.3 => 0.58,
        _ => 0.45,
    }
}

fn spots(area: Rect) -> impl Iterator<Item = Point> + Clone {
    let along = |length: f64| (0..(length / STEP) as u32).map(|i| (f64::from(i) + 0.5) * STEP);
    along(area.h).flat_map(move |y| along(area.w).map(move |x| area.origin() + point(x, y)))
}
