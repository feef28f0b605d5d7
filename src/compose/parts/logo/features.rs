//! Where the eyes and the tongue fit on a title. All in ems.

use super::letter::Letter;
use crate::base::geom::{Point, Rect, Size, point};
use crate::compose::parts::Drawing;

/// Places the logo's eyes on the first line, as low as they can sit. If that is on an `i`, they
/// replace its dot.
pub fn eyes(line: &mut [Letter], clearance: f64) -> Option<Rect> {
    const WIDTH: f64 = 0.66;
    /// The share of the width of the logo's eyes that must be clear of letters: as a rule, and as
    /// the dot of an `i`.
    const FOOT: [f64; 2] = [0.95, 0.8];
    /// How much higher, in ems, the logo's eyes may sit if they can serve as an `i`'s dot.
    const AS_A_DOT: f64 = 0.3;
    const ALONG: f64 = 0.3;
    let size = sized(Drawing::Eyes, WIDTH);
    let perch = |index: usize| {
        let (x, dot) = (line[index].bounds().centre().x, line[index].dot());
        let solid = line.iter().enumerate().flat_map(|(letter, it)| {
            let kept = move |(part, _): &(usize, _)| letter != index || Some(*part) != dot;
            it.contours.iter().enumerate().filter(kept).flat_map(|(_, part)| &part.0)
        });
        let top = solid
            .filter(|at| (at.x - x).abs() < FOOT[usize::from(dot.is_some())] * WIDTH / 2.0)
            .map(|at| at.y);
        let top = top.reduce(f64::min)?;
        let merit = top + dot.map_or(0.0, |_| AS_A_DOT) - off_course(line, x, ALONG);
        Some((merit, index, point(x, top - clearance - size.h / 2.0)))
    };
    let (_, index, centre) =
        (0..line.len()).filter_map(perch).max_by(|a, b| a.0.total_cmp(&b.0))?;
    if let Some(dot) = line[index].dot() {
        line[index].contours.remove(dot);
    }
    Some(Rect::around(centre, size))
}

/// Places the logo's tongue under the last line, clear of its descenders, and as near under the
/// eyes as it can.
pub fn tongue(line: &[Letter], eyes: Rect, clearance: f64) -> Option<Rect> {
    const WIDTH: f64 = 0.72;
    let size = sized(Drawing::Tongue, WIDTH);
    let hook = |letter: &Letter| {
        let x = letter.bounds().centre().x;
        let above =
            line.iter().flat_map(Letter::points).filter(|at| (at.x - x).abs() < WIDTH / 2.0);
        Some(point(x, above.map(|at| at.y).reduce(f64::max)? + clearance + size.h / 2.0))
    };
    let cost = |at: &Point| at.y + 0.7 * (at.x - eyes.centre().x).abs();
    let centre = line.iter().filter_map(hook).min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
    Some(Rect::around(centre, size))
}

fn sized(drawing: Drawing, width: f64) -> Size {
    drawing.size() * (width / drawing.size().w)
}

/// A small penalty for placing the logo's eyes or tongue far from this `share` of the way along a
/// line.
fn off_course(line: &[Letter], x: f64, share: f64) -> f64 {
    let whole = Rect::enclosing(line.iter().flat_map(Letter::points)).unwrap_or_default();
    0.25 * (x - whole.at(share, 0.0).x).abs() / whole.w.max(1.0)
}
