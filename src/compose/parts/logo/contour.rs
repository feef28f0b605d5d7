//! A glyph's outline as evenly spaced points, which can be rounded off and followed. All in ems.

use crate::base::geom::{Point, Rect, Transform, point};
use crate::draw::{Path, Segment};

/// The distance between neighbouring points of a letter's contour, in ems.
pub const STEP: f64 = 0.016;

/// A closed loop of a letter's outline.
#[derive(Clone)]
pub struct Contour(pub Vec<Point>);

impl Contour {
    pub fn all_of(path: &Path) -> Vec<Self> {
        /// The number of straight segments that each Bézier curve is flattened into.
        const PIECES: u8 = 8;
        let mut polygons: Vec<Vec<Point>> = Vec::new();
        for segment in &path.0 {
            match (*segment, polygons.last_mut()) {
                (Segment::Move(to), _) => polygons.push(vec![to]),
                (Segment::Line(to), Some(polygon)) => polygon.push(to),
                (Segment::Cubic(a, b, to), Some(polygon)) => {
                    let from = polygon[polygon.len() - 1];
                    let shares = (1..=PIECES).map(|piece| f64::from(piece) / f64::from(PIECES));
                    polygon.extend(shares.map(|t| cubic([from, a, b, to], t)));
                }
                _ => {}
            }
        }
        polygons.into_iter().filter_map(|corners| Self(corners).resampled()).collect()
    }

    /// The contour with evenly spaced points. A speck has none, nor has a loop far longer than any
    /// letter's.
    fn resampled(&self) -> Option<Self> {
        let count = (self.length() / STEP).round();
        if !(4.0..4000.0).contains(&count) {
            return None;
        }
        let (step, mut ahead, mut points) = (self.length() / count, 0.0, Vec::new());
        for (from, to) in self.edges() {
            let length = from.distance(to);
            while ahead < length && points.len() < count as usize {
                points.push(from + (to - from) * (ahead / length));
                ahead += step;
            }
            ahead -= length;
        }
        Some(Self(points))
    }

    /// The point at an index that may have gone round the loop, either way.
    pub fn at(&self, index: isize) -> Point {
        self.0[index.rem_euclid(self.0.len() as isize) as usize]
    }

    pub fn indices(&self) -> std::ops::Range<isize> {
        0..self.0.len() as isize
    }

    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        self.indices().map(|index| (self.at(index), self.at(index + 1)))
    }

    pub fn length(&self) -> f64 {
        self.edges().map(|(from, to)| from.distance(to)).sum()
    }

    /// The contour's signed area. A hole's has the opposite sign to that of the ink round it.
    pub fn area(&self) -> f64 {
        self.edges().map(|(from, to)| from.x * to.y - from.y * to.x).sum::<f64>() / 2.0
    }

    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.0.iter().copied()).unwrap_or_default()
    }

    /// The unit normal at a point of the contour, pointing out of the loop.
    pub fn normal(&self, index: isize) -> Point {
        let (from, to) = (self.at(index - 1), self.at(index + 1));
        let along = (to - from) * (1.0 / from.distance(to).max(f64::EPSILON));
        point(along.y, -along.x) * self.area().signum()
    }

    /// Smooths the contour, so that its corners are rounded to about this `radius`.
    pub fn rounded(self, radius: f64) -> Self {
        // A small loop, such as a dot, would melt away.
        let radius = radius.min(self.length() / 18.0);
        let passes = (2.0 * (radius / STEP).powi(2)).round() as usize;
        (0..passes).fold(self, |it, _| {
            let mean = |i| (it.at(i - 1) + it.at(i) * 2.0 + it.at(i + 1)) * 0.25;
            Self(it.indices().map(mean).collect())
        })
    }

    pub fn transform(&mut self, by: Transform) {
        self.0.iter_mut().for_each(|at| *at = by.apply(*at));
    }

    /// The contour as a smooth curve through every other point.
    pub fn path(&self) -> Path {
        let end = self.indices().end;
        let handle =
            |index, span: isize| (self.at(index + 1) - self.at(index - 1)) * (span as f64 / 6.0);
        let curve = |path: Path, from: isize| {
            let to = (from + 2).min(end);
            let (start, finish, span) = (self.at(from), self.at(to), to - from);
            path.curve(start + handle(from, span), finish - handle(to, span), finish)
        };
        self.indices().step_by(2).fold(Path::polyline([self.at(0)]), curve).closed()
    }
}

fn cubic([from, a, b, to]: [Point; 4], t: f64) -> Point {
    let s = 1.0 - t;
    from * (s * s * s) + a * (3.0 * s * s * t) + b * (3.0 * s * t * t) + to * (t * t * t)
}
