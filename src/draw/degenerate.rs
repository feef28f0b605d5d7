//! Parts of a path that have no length or no area, on which PDF viewers and SVG disagree.

use super::path::{Path, Segment};
use crate::base::geom::{Point, Rect};

impl Path {
    /// Whether a subpath is so short, beside this pen, that rounding may leave it no length.
    pub fn has_dot(&self, pen_width: f64) -> bool {
        const SHORT: f64 = 0.25;
        let extent = |part| Rect::enclosing(points(part)).unwrap_or_default().size().long_side();
        self.parts().any(|part| part.len() > 1 && extent(part) < SHORT * pen_width)
    }

    /// The path without its subpaths of no area, which a PDF viewer would fill as hairlines.
    pub fn without_slivers(self) -> Self {
        if !self.parts().any(is_sliver) {
            return self;
        }
        Self(self.parts().filter(|part| !is_sliver(part)).flatten().copied().collect())
    }

    fn parts(&self) -> impl Iterator<Item = &[Segment]> {
        self.0.chunk_by(|_, next| !matches!(next, Segment::Move(_)))
    }
}

fn points(part: &[Segment]) -> impl DoubleEndedIterator<Item = Point> {
    part.iter().flat_map(|segment| segment.points())
}

fn is_sliver(part: &[Segment]) -> bool {
    is_straight(part) || goes_back_on_itself(part)
}

fn is_straight(part: &[Segment]) -> bool {
    /// How far `f32` rounding can put a point off a straight line, as a share of the line's length.
    const STRAY: f64 = 1e-5;
    let Some(start) = points(part).next() else { return true };
    let steps = || points(part).map(|point| point - start);
    let squared = |step: Point| step.x * step.x + step.y * step.y;
    let longest = steps().max_by(|a, b| squared(*a).total_cmp(&squared(*b))).unwrap_or_default();
    steps().all(|step| (step.x * longest.y - step.y * longest.x).abs() <= STRAY * squared(longest))
}

fn goes_back_on_itself(part: &[Segment]) -> bool {
    let is_back = points(part).next() == points(part).next_back();
    let way = || points(part).chain(points(part).next().filter(|_| !is_back));
    way().eq(way().rev())
}
