//! The marks that show where to cut and where to fold.

use super::ground::by_colour;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, point};
use crate::draw::{Frame, Path, Stroke};

const HAIRLINE: f64 = 0.15;
const CROSS_ARM: f64 = 1.5;
const FOLD_WIDTH: f64 = 0.3;
const FOLD_DASH: f64 = 2.0;

/// A stroke for cut marks, as fine as every printer can still print.
pub(super) fn hairline(colour: Rgb) -> Stroke {
    Stroke::new(colour, HAIRLINE).exact()
}

pub fn ticks(page: &mut Frame, lines: impl IntoIterator<Item = [Point; 2]>) {
    page.stroke(lines.into_iter().map(Path::polyline).collect(), hairline(Rgb::LINE));
}

/// Draws a cutting cross on each card's corner, in a colour that shows on the ground there.
pub fn crosses(page: &mut Frame, corners: &[(Point, Option<Rgb>)]) {
    let cross = |&(corner, ground): &(Point, Option<Rgb>)| {
        let arms = [point(CROSS_ARM, 0.0), point(0.0, CROSS_ARM)];
        let lines = arms.into_iter().map(|arm| Path::line(corner - arm, corner + arm));
        (lines.collect(), ground.map_or(Rgb::GREY, Rgb::contrasting))
    };
    for (path, colour) in by_colour(corners.iter().map(cross)) {
        page.stroke(path, hairline(colour));
    }
}

pub fn fold(page: &mut Frame, line: [Point; 2]) {
    page.stroke(Path::polyline(line), Stroke::new(Rgb::LINE, FOLD_WIDTH).dashed(FOLD_DASH));
}
