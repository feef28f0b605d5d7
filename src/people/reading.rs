//! Reads what the one person on a card does.

use super::glimpse::Glimpse;
use super::grimace::{EYES, Gesture, Grimace, MEASURES, MOUTH, Setting};
use super::hands::{Hand, KNUCKLES, WRIST};
use super::head::Head;
use super::landmarks::{CHIN, FOREHEAD, Landmarks, OUTER_EYE_CORNERS};
use super::outline::is_likely;
use super::sitters::{Person, Sitters};
use crate::base::geom::{Point, Rect, Size, Transform, point, rect, size};
use crate::draw::pixels::ALL;
use crate::raster::grid::Grid;

// Numbers of points in MediaPipe's face mesh. Pairs run from left to right, or from the top down.
const INNER_LIPS: [usize; 2] = [13, 14];
const OUTER_LIPS: [usize; 2] = [0, 17];
const MOUTH_CORNERS: [usize; 2] = [61, 291];
const UNDER_THE_NOSE: usize = 2;
const BETWEEN_THE_BROWS: usize = 9;
const CHEEKS: [usize; 2] = [50, 280];
const EYE_CORNERS: [[usize; 2]; 2] = [[33, 133], [362, 263]];
const EYELIDS: [[usize; 2]; 2] = [[159, 145], [386, 374]];
const IRISES: [usize; 2] = [468, 469];
const INNER_BROWS: [usize; 2] = [107, 336];
const BROW_ARCHES: [usize; 2] = [105, 334];

/// The grimace on a card of one person whose face the landmark model knows.
pub fn read(sitters: &Sitters, photo: Glimpse) -> Option<Grimace> {
    /// The area round a head that tells one sitting from another, in lengths of the face from
    /// between the eyes.
    const SETTING: Rect = rect(-1.2, -1.0, 2.4, 2.4);
    /// The strip level with the eyes where hands beside the head would show, in lengths of the
    /// face.
    const LEVEL: Rect = rect(-2.0, -0.5, 4.0, 0.75);
    const HEAD: Rect = rect(-0.85, -0.5, 1.7, 0.75);
    let [Person { head, face: Some(face), hands }] = &sitters.people[..] else { return None };
    let area = head.near(SETTING).intersection(photo.bounds());
    let around = photo.view(area, area.size() * (100.0 / head.length()));
    let across = f64::from(face.distance(OUTER_EYE_CORNERS));
    // The colours of a level `part` round some points, in widths across the eyes.
    let patch = |points: &[usize], part: Size, [columns, rows]: [usize; 2]| {
        let (cells, middle) = (size(columns as f64, rows as f64), mean(face, points));
        let to_photo =
            Transform::between((cells * 3.0).rect(), Rect::around(Point::default(), part))
                .then(Transform::centring(Size::default(), middle, across, head.tilt));
        let to_view = to_photo.then(Transform::between(area, around.size().rect()));
        around.warped(to_view, cells * 3.0).scaled(ALL, cells)
    };
    let mouth = patch(&[INNER_LIPS, OUTER_LIPS].concat(), size(0.9, 0.75), MOUTH);
    let eyes =
        patch(&[OUTER_EYE_CORNERS, OUTER_EYE_CORNERS, INNER_BROWS].concat(), size(1.1, 0.55), EYES);
    let brow = patch(&[BETWEEN_THE_BROWS], size(0.3, 0.15), [1, 1]);
    // The points miss a frown. A cheek shows how much of its lines is only the photo's grain.
    let lines = |points: &[usize]| upright_lines(&patch(points, size(0.27, 0.16), [16, 9]));
    let furrows =
        (lines(&[8, BETWEEN_THE_BROWS]) - lines(&CHEEKS[..1]).min(lines(&CHEEKS[1..]))).max(0.0);
    Some(Grimace {
        measures: measures(face, *head, furrows),
        mouth: shading(&mouth),
        eyes: shading(&eyes),
        gestures: hands.iter().take(2).map(|hand| gesture(hand, *head)).collect(),
        setting: Setting(around.scaled(ALL, size(6.0, 6.0))),
        may_have_hands: sitters.outline.as_ref().is_some_and(|outline| {
            let (level, head) = (
                head.near(LEVEL),
                head.near(HEAD).intersection(photo.bounds().inset(2.0 * outline.chances.cell().w)),
            );
            outline.chances.spots(is_likely).any(|at| level.holds(at) && !head.holds(at))
        }),
        is_masked: is_masked(&mouth, brow.cells[0]),
    })
}

/// The measures of a face's expression, each in standard deviations from the median of 18 people at
/// rest, but for the last two, which are angles. Lengths are in hundredths of the width across the
/// eyes.
fn measures(face: &Landmarks, head: Head, furrows: f32) -> [f32; MEASURES] {
    type Vector = [f32; 3];
    let from =
        |[a, b]: [usize; 2]| -> Vector { [0, 1, 2].map(|i| face.points[b][i] - face.points[a][i]) };
    let dot = |a: Vector, b: Vector| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let unit = |it: Vector| it.map(|part| part / dot(it, it).sqrt());
    // The face's own axes, so that a turn or a nod of the head changes nothing else.
    let (right, long) = (unit(from(OUTER_EYE_CORNERS)), from([FOREHEAD, CHIN]));
    let down = unit([0, 1, 2].map(|i| long[i] - right[i] * dot(long, right)));
    let scale = 100.0 / face.distance(OUTER_EYE_CORNERS);
    let along = |axis: Vector, points: &[usize]| {
        let sum: f32 = points.iter().map(|&it| dot(from([UNDER_THE_NOSE, it]), axis)).sum();
        scale * sum / points.len() as f32
    };
    let (x, y) = (|points: &[usize]| along(right, points), |points: &[usize]| along(down, points));
    let gap = |[a, b]: [usize; 2]| (x(&[a]) - x(&[b])).hypot(y(&[a]) - y(&[b]));
    let (eyes, [left_lids, right_lids]) = (EYE_CORNERS.concat(), EYELIDS.map(gap));
    let gazes = [0, 1].map(|eye| x(&[IRISES[eye]]) - x(&EYE_CORNERS[eye]));
    let lips = gap([OUTER_LIPS[0], INNER_LIPS[0]]) + gap([INNER_LIPS[1], OUTER_LIPS[1]]);
    // The value, its median at rest, and its deviation. Those that a mirror negates come last.
    [
        // The root makes parted lips count nearly as much as a dropped jaw.
        ((gap(INNER_LIPS) + 1.0).sqrt(), 1.3, 0.7),
        (gap(MOUTH_CORNERS), 55.0, 3.6),
        (y(&INNER_LIPS) - y(&MOUTH_CORNERS), -0.6, 1.8),
        (lips, 19.5, 3.6),
        (y(&INNER_LIPS[..1]), 22.5, 2.8),
        (left_lids.midpoint(right_lids), 9.4, 1.6),
        (y(&eyes) - y(&[INNER_BROWS, BROW_ARCHES].concat()), 27.4, 2.6),
        (gap(INNER_BROWS), 33.4, 2.8),
        (furrows.sqrt(), 0.25, 0.25),
        (gazes[0] - gazes[1], -1.2, 1.8),
        (y(&IRISES) - y(&eyes), -1.8, 0.9),
        (x(&[MOUTH_CORNERS, INNER_LIPS].concat()), 0.0, 1.9),
        (y(&MOUTH_CORNERS[..1]) - y(&MOUTH_CORNERS[1..]), 0.0, 1.5),
        (left_lids - right_lids, 0.0, 1.6),
        (gazes[0].midpoint(gazes[1]), 0.0, 1.4),
        (head.tilt.to_radians().sin().asin().to_degrees() as f32, 0.0, 8.0),
        (right[2].asin().to_degrees(), 0.0, 14.0),
    ]
    .map(|(value, at_rest, deviation)| (value - at_rest) / deviation)
}

fn mean(face: &Landmarks, points: &[usize]) -> Point {
    points.iter().fold(Point::default(), |sum, &it| sum + face.at(it))
        * (points.len() as f64).recip()
}

/// The logarithm of each cell's green, which shows lips and a tongue best. Light and skin tone only
/// add to a logarithm.
fn levels(patch: &Grid<[u8; 3]>) -> Grid<f32> {
    /// A constant added to each level before its logarithm, so that noise in deep shadows does not
    /// count.
    const FLOOR: f32 = 15.0;
    patch.map(|[_, green, _]| (f32::from(green) + FLOOR).ln())
}

/// How each cell differs from its surroundings, scaled so that contrast drops out.
fn shading(patch: &Grid<[u8; 3]>) -> Grid<f32> {
    let levels = levels(patch);
    let detail =
        levels.zip(&levels.spread(8, |a, b, c| (a + b + c) / 3.0), |spot, around| spot - around);
    let length = detail.cells.iter().map(|it| it * it).sum::<f32>().sqrt().max(0.01);
    detail.map(|it| it / length)
}

/// The strength of a patch's upright lines: by how many hundredths its cells are darker, on
/// average, than both sides of them.
fn upright_lines(patch: &Grid<[u8; 3]>) -> f32 {
    let levels = levels(patch);
    let runs = levels.cells.chunks(levels.width).flat_map(|row| row.windows(5));
    let dips: Vec<f32> = runs.map(|run| (run[0].min(run[4]) - run[2]).max(0.0)).collect();
    100.0 * dips.iter().sum::<f32>() / dips.len() as f32
}

/// Whether something covers the `mouth`: lips are redder than the `brow`, and nothing in its middle
/// is.
fn is_masked(mouth: &Grid<[u8; 3]>, brow: [u8; 3]) -> bool {
    let redness = |[r, g, _]: [u8; 3]| ((f32::from(r) + 5.0) / (f32::from(g) + 5.0)).ln();
    let mut lips = mouth.positions().filter(|&cell| mouth.depth(cell) >= 3);
    lips.all(|cell| redness(mouth[cell]) < redness(brow) - 0.04)
}

fn gesture(hand @ Hand(points): &Hand, head: Head) -> Gesture {
    let way = points[KNUCKLES[1]] - points[WRIST];
    // How far each fingertip is from the wrist, in palms: about 1 in a fist, and 2 held out.
    let reach = |finger: usize| points[4 * finger + 4].distance(points[WRIST]) / hand.palm();
    Gesture {
        place: (points[KNUCKLES[1]] - head.eyes()) * head.length().recip(),
        way: if way.length() > 0.0 { way * way.length().recip() } else { point(0.0, 0.0) },
        fingers: std::array::from_fn(reach),
    }
}
