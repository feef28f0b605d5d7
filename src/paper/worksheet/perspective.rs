//! How a flat page looks from any side.

use std::array;

use crate::base::geom::{Point, Rect, point};

/// A projective map, as the rows of its matrix.
#[derive(Clone, Copy, Debug)]
pub struct Perspective([[f64; 3]; 3]);

impl Perspective {
    /// The perspective that takes each point of `from` to its fellow in `to`. If three are in line,
    /// it gives no finite point.
    pub fn between(from: [Point; 4], to: [Point; 4]) -> Self {
        Self::from_unit_square(from).inverse().then(Self::from_unit_square(to))
    }

    fn from_unit_square([a, b, c, d]: [Point; 4]) -> Self {
        let (first, second, bulge) = (b - c, d - c, a - b + c - d);
        let g = cross(bulge, second) / cross(first, second);
        let h = cross(first, bulge) / cross(first, second);
        let (across, down) = (b * (g + 1.0) - a, d * (h + 1.0) - a);
        Self([[across.x, down.x, a.x], [across.y, down.y, a.y], [g, h, 1.0]])
    }

    /// The inverse map, as the adjugate matrix, which serves since a matrix's scale means nothing
    /// here.
    fn inverse(self) -> Self {
        let at = |row: usize, column: usize| self.0[row % 3][column % 3];
        Self(array::from_fn(|i| {
            array::from_fn(|j| {
                at(j + 1, i + 1) * at(j + 2, i + 2) - at(j + 1, i + 2) * at(j + 2, i + 1)
            })
        }))
    }

    pub fn then(self, next: Self) -> Self {
        Self(next.0.map(|row| array::from_fn(|j| (0..3).map(|k| row[k] * self.0[k][j]).sum())))
    }

    /// The perspective that stretches `from` onto `to`.
    pub fn stretch(from: Rect, to: Rect) -> Self {
        Self::between(from.corners(), to.corners())
    }

    pub fn apply(&self, at: Point) -> Point {
        let [x, y, depth] = self.0.map(|[a, b, c]| a * at.x + b * at.y + c);
        point(x, y) * (1.0 / depth)
    }

    /// The vectors that a unit step across and a unit step down at `at` become under this
    /// perspective.
    pub fn axes(&self, at: Point) -> [Point; 2] {
        [point(1.0, 0.0), point(0.0, 1.0)].map(|step| self.apply(at + step) - self.apply(at))
    }

    /// How much lengths near `at` grow, on average.
    pub fn scale(&self, at: Point) -> f64 {
        let [across, down] = self.axes(at);
        cross(across, down).abs().sqrt()
    }
}

/// The area that two steps span, which is positive if the second is clockwise of the first.
pub fn cross(a: Point, b: Point) -> f64 {
    a.x * b.y - a.y * b.x
}
