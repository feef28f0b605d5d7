//! What a person in a photo does, in numbers that can be compared.
//!
//! Distances are in standard deviations of people at rest. The thresholds were tuned on the
//! samples that `tests/cli/portraits/labels.toml` names.

use crate::base::geom::{Point, point};
use crate::raster::grid::Grid;

/// The number of measures of a face that a grimace has.
pub const MEASURES: usize = 17;
const SIDED: usize = 6;
/// The columns and rows of the patch of light and shade that is kept of the mouth.
pub const MOUTH: [usize; 2] = [12, 10];
pub const EYES: [usize; 2] = [16, 8];

/// The weight of the shading of mouth and eyes, in the distance between two grimaces.
const SHADING: f32 = 6.0;
/// How much a raised hand adds to the distance between two grimaces, if only one of them has it.
const HAND: f32 = 5.0;

#[derive(Clone)]
pub struct Grimace {
    /// The shape of the mouth, eyes and brows, the gaze, and how the head is held. At rest each is 0.
    pub(super) measures: [f32; MEASURES],
    /// Light and shade round the mouth and the eyes, which show a tongue or a frown that the
    /// measures miss. Each has a length of 1, as a vector.
    pub(super) mouth: Grid<f32>,
    pub(super) eyes: Grid<f32>,
    /// The position and shape of each hand that is part of the grimace, up to two.
    pub(super) gestures: Vec<Gesture>,
    /// Whether the person's outline bulges beside the head, which suggests hands that were not
    /// detected.
    pub(super) may_have_hands: bool,
    pub setting: Setting,
    /// Whether something that is not skin hides the mouth.
    pub is_masked: bool,
}

#[derive(Clone, Copy)]
pub struct Gesture {
    /// Where the knuckles are, in lengths of the face from between the eyes.
    pub place: Point,
    /// The direction in which the hand points, as a unit vector.
    pub way: Point,
    /// How far each of the hand's fingers is stretched out.
    pub fingers: [f64; 5],
}

/// A few pixels of a head and of what is round it, by which one sitting is told from another.
#[derive(Clone)]
pub struct Setting(pub(super) Grid<[u8; 3]>);

impl Setting {
    /// Whether two settings show one person in one place, perhaps mirrored.
    pub fn is_same_as(&self, other: &Self) -> bool {
        /// The largest mean difference in a colour channel between photos of one person in one
        /// place. Within the samples it was under 7, and between people 18 or more.
        const MOST: usize = 14;
        [other.0.clone(), other.0.mirrored()].iter().any(|theirs| {
            let pairs = self.0.cells.as_flattened().iter().zip(theirs.cells.as_flattened());
            pairs.clone().map(|(a, b)| usize::from(a.abs_diff(*b))).sum::<usize>()
                < MOST * pairs.len()
        })
    }
}

impl Grimace {
    /// A person's face at rest: the median of each measure over a sitting's `frames`, with no
    /// hands.
    pub fn rest(frames: &[&Self]) -> Option<Self> {
        let median = |of: &dyn Fn(&Self) -> f32| {
            let mut values: Vec<f32> = frames.iter().map(|&frame| of(frame)).collect();
            *values.select_nth_unstable_by(frames.len() / 2, f32::total_cmp).1
        };
        let first = *frames.first()?;
        Some(Self {
            measures: std::array::from_fn(|i| median(&|it| it.measures[i])),
            mouth: first.mouth.alike(|cell| median(&|it| it.mouth[cell])),
            eyes: first.eyes.alike(|cell| median(&|it| it.eyes[cell])),
            gestures: Vec::new(),
            ..first.clone()
        })
    }

    /// How far this grimace, hands included, is from the average face at rest.
    pub fn strength(&self) -> f32 {
        (squares(&self.measures, &[0.0; MEASURES]) + self.gesture_squares(&[])).sqrt()
    }

    /// Whether every measure is where most people's are at rest, and no hand is raised.
    pub fn is_at_rest(&self) -> bool {
        let are_lips_shut = self.measures[0] < 1.0;
        are_lips_shut
            && self.strength() < 4.4
            && self.measures.iter().all(|it| it.abs() < 2.15)
            && !self.is_masked
            && !self.may_have_hands
    }

    /// The distance to the grimace in another frame of the same sitting. A mime is seen as in a
    /// mirror, so it is the less of the two ways round.
    pub fn distance_in_sitting(&self, other: &Self) -> f32 {
        self.either_way(other, |other| {
            let shading = squares(&self.mouth.cells, &other.mouth.cells)
                + squares(&self.eyes.cells, &other.eyes.cells);
            SHADING.powi(2) * shading
                + squares(&self.measures, &other.measures)
                + self.gesture_squares(&other.gestures)
        })
    }

    /// The distance to someone else's grimace.
    pub fn distance(&self, other: &Self) -> f32 {
        self.either_way(other, |other| {
            squares(&self.measures, &other.measures) + self.gesture_squares(&other.gestures)
        })
    }

    /// Whether two different people plainly do the same: both do much, what they do differs by
    /// little beside that, and their mouths are shaded alike, as a shout and a tongue are not.
    pub fn is_plainly_like(&self, other: &Self) -> bool {
        const LEAST_STRENGTH: f32 = 6.5;
        const MOST_DIFFERENCE: f32 = 0.55;
        const LEAST_CORRELATION: f32 = 0.55;
        let correlation = 1.0 - squares(&self.mouth.cells, &other.mouth.cells) / 2.0;
        let weaker = self.strength().min(other.strength());
        weaker > LEAST_STRENGTH
            && self.distance(other) < MOST_DIFFERENCE * weaker
            && correlation > LEAST_CORRELATION
    }

    fn either_way(&self, other: &Self, squared: impl Fn(&Self) -> f32) -> f32 {
        let flipped = |Point { x, y }| point(-x, y);
        let gesture =
            |it: &Gesture| Gesture { place: flipped(it.place), way: flipped(it.way), ..*it };
        let sign = |i: usize| if i < MEASURES - SIDED { 1.0 } else { -1.0 };
        let mirrored = Self {
            measures: std::array::from_fn(|i| sign(i) * other.measures[i]),
            mouth: other.mouth.mirrored(),
            eyes: other.eyes.mirrored(),
            gestures: other.gestures.iter().map(gesture).collect(),
            ..other.clone()
        };
        squared(other).min(squared(&mirrored)).sqrt()
    }

    /// The squared distance between these gestures and `theirs`, with the hands paired the way that
    /// fits best.
    fn gesture_squares(&self, theirs: &[Gesture]) -> f32 {
        let pair = |a: usize, b: usize| match (self.gestures.get(a), theirs.get(b)) {
            (Some(a), Some(b)) => {
                let fingers: f64 = (0..5).map(|i| (a.fingers[i] - b.fingers[i]).powi(2)).sum();
                let (place, way) = (a.place.distance(b.place), a.way.distance(b.way));
                ((7.0 * place).powi(2) + (2.5 * way).powi(2) + 9.0 * fingers) as f32
            }
            (None, None) => 0.0,
            _ => HAND.powi(2),
        };
        (pair(0, 0) + pair(1, 1)).min(pair(0, 1) + pair(1, 0))
    }
}

fn squares(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doing(measure: usize, amount: f32, hand: Option<Point>) -> Grimace {
        let patch =
            |[columns, rows]: [usize; 2]| Grid::from_fn(columns, rows, |_, y| y as f32 / 50.0);
        let gesture = |place| Gesture { place, way: point(0.0, -1.0), fingers: [2.0; 5] };
        Grimace {
            measures: std::array::from_fn(|i| if i == measure { amount } else { 0.0 }),
            mouth: patch(MOUTH),
            eyes: patch(EYES),
            gestures: hand.map(gesture).into_iter().collect(),
            setting: Setting(Grid::from_fn(6, 6, |_, _| [0; 3])),
            may_have_hands: false,
            is_masked: false,
        }
    }

    #[test]
    fn a_mirrored_grimace_is_the_same_and_a_hand_on_the_cheek_is_not_one_over_the_mouth() {
        let [left, right] =
            [-1.0, 1.0].map(|side| doing(11, 7.0 * side, Some(point(0.5 * f64::from(side), 0.3))));
        assert_eq!(left.distance_in_sitting(&right), 0.0);
        let [cheek, mouth] = [point(0.55, 0.2), point(0.0, 0.5)].map(|at| doing(0, 5.0, Some(at)));
        assert!(!cheek.is_plainly_like(&mouth) && cheek.distance_in_sitting(&mouth) > 4.3);
        assert!(doing(0, 8.0, None).is_plainly_like(&doing(0, 9.0, None)));
        assert!(!doing(0, 3.0, None).is_plainly_like(&doing(0, 3.0, None)));
    }
}
