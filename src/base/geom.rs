//! Lengths, points, rectangles and transforms.
//!
//! Every coordinate is in millimetres, from the top left corner, with y running down.
//! Other units exist only at the edges of the program, and pass through [`Length`].

use std::ops::{Add, Mul, Sub};

use crate::words::{Value, say};

const MM_PER_INCH: f64 = 25.4;

/// The slack allowed when asking whether something fits: 3 × 63.5 must fit in 190.5.
pub const EPSILON: f64 = 1e-6;

/// A physical length, for converting to and from other units.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Length(f64);

impl Length {
    pub const fn mm(mm: f64) -> Self {
        Self(mm)
    }

    pub const fn inches(inches: f64) -> Self {
        Self(inches * MM_PER_INCH)
    }

    pub const fn to_mm(self) -> f64 {
        self.0
    }

    pub const fn to_points(self) -> f64 {
        self.to_pixels(72.0)
    }

    pub const fn to_pixels(self, dpi: f64) -> f64 {
        self.0 / MM_PER_INCH * dpi
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// The point at `radius` from the origin, `degrees` clockwise from straight up.
    pub fn polar(radius: f64, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        point(radius * sin, -radius * cos)
    }

    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The distance from the origin.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The nearest point of the straight line between two others.
    pub fn nearest_on_segment(self, from: Self, to: Self) -> Self {
        let along = to - from;
        let share = (self - from).dot(along) / along.dot(along).max(f64::MIN_POSITIVE);
        from + along * share.clamp(0.0, 1.0)
    }

    pub fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        self.distance(self.nearest_on_segment(from, to))
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub w: f64,
    pub h: f64,
}

pub const fn size(w: f64, h: f64) -> Size {
    Size { w, h }
}

impl Size {
    pub const fn turned(self) -> Self {
        size(self.h, self.w)
    }

    pub fn portrait(self) -> Self {
        if self.w > self.h { self.turned() } else { self }
    }

    pub fn aspect(self) -> f64 {
        self.w / self.h
    }

    pub fn short_side(self) -> f64 {
        self.w.min(self.h)
    }

    pub fn long_side(self) -> f64 {
        self.w.max(self.h)
    }

    /// The largest scale at which this size fits in `room`.
    pub fn scale_into(self, room: Self) -> f64 {
        (room.w / self.w).min(room.h / self.h)
    }

    pub fn fits_in(self, room: Self) -> bool {
        self.w <= room.w + EPSILON && self.h <= room.h + EPSILON
    }

    /// Whether two sizes are the same to a tenth of a millimetre.
    pub fn matches(self, other: Self) -> bool {
        (self.w - other.w).abs() < 0.1 && (self.h - other.h).abs() < 0.1
    }

    pub const fn rect(self) -> Rect {
        rect(0.0, 0.0, self.w, self.h)
    }
}

impl Mul<f64> for Size {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        size(self.w * factor, self.h * factor)
    }
}

impl From<Size> for Value {
    fn from(Size { w, h }: Size) -> Self {
        say::value::Size { width: rounded(w, 2), height: rounded(h, 2) }.into()
    }
}

/// Rounds away float noise before a number is shown, and never gives `-0`.
pub fn rounded(value: f64, decimals: i32) -> f64 {
    let unit = 10f64.powi(decimals);
    (value * unit).round() / unit + 0.0
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
}

pub const fn rect(x: f64, y: f64, w: f64, h: f64) -> Rect {
    Rect { x, y, w, h }
}

impl Rect {
    pub fn around(centre: Point, size: Size) -> Self {
        rect(centre.x - size.w / 2.0, centre.y - size.h / 2.0, size.w, size.h)
    }

    /// The smallest rectangle that holds all the points, if there are any.
    pub fn enclosing(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|p| rect(p.x, p.y, 0.0, 0.0)).reduce(Self::union)
    }

    pub const fn origin(self) -> Point {
        point(self.x, self.y)
    }

    pub const fn size(self) -> Size {
        size(self.w, self.h)
    }

    pub fn right(self) -> f64 {
        self.x + self.w
    }

    pub fn bottom(self) -> f64 {
        self.y + self.h
    }

    pub fn area(self) -> f64 {
        self.w * self.h
    }

    /// The point at these fractions of the width and height.
    pub fn at(self, across: f64, down: f64) -> Point {
        point(self.x + self.w * across, self.y + self.h * down)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The four corners, clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        [self.at(0.0, 0.0), self.at(1.0, 0.0), self.at(1.0, 1.0), self.at(0.0, 1.0)]
    }

    /// The part of this rectangle that `fractions` describes, as shares of its width and height.
    pub fn part(self, fractions: Self) -> Self {
        let origin = self.at(fractions.x, fractions.y);
        rect(origin.x, origin.y, self.w * fractions.w, self.h * fractions.h)
    }

    /// This rectangle in fractions of something of the size `whole`.
    pub fn fractions_of(self, whole: Size) -> Self {
        rect(self.x / whole.w, self.y / whole.h, self.w / whole.w, self.h / whole.h)
    }

    pub fn holds(self, Point { x, y }: Point) -> bool {
        (self.x..=self.right()).contains(&x) && (self.y..=self.bottom()).contains(&y)
    }

    /// The distance from a point to the rectangle's nearest edge: positive inside, negative
    /// outside.
    pub fn depth(self, Point { x, y }: Point) -> f64 {
        (x - self.x).min(self.right() - x).min(y - self.y).min(self.bottom() - y)
    }

    pub fn inset(self, by: f64) -> Self {
        rect(self.x + by, self.y + by, self.w - 2.0 * by, self.h - 2.0 * by)
    }

    pub fn moved(self, by: Point) -> Self {
        rect(self.x + by.x, self.y + by.y, self.w, self.h)
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        rect(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The part that two rectangles share. If they do not meet, it is empty and on the edge of
    /// `other`.
    pub fn intersection(self, other: Self) -> Self {
        let [left, right] = [self.x, self.right()].map(|x| x.min(other.right()).max(other.x));
        let [top, bottom] = [self.y, self.bottom()].map(|y| y.min(other.bottom()).max(other.y));
        rect(left, top, right - left, bottom - top)
    }

    /// The area that two rectangles share. Edges that touch share none, whatever the rounding.
    pub fn overlap(self, other: Self) -> f64 {
        let shared = self.intersection(other);
        if shared.size().short_side() > EPSILON { shared.area() } else { 0.0 }
    }

    pub fn contains(self, other: Self) -> bool {
        self.union(other).size().fits_in(self.size())
    }

    /// The largest centred rectangle inside this one that has the proportions of `shape`.
    pub fn fit(self, shape: Size) -> Self {
        Self::around(self.centre(), shape * shape.scale_into(self.size()))
    }

    /// The smallest centred rectangle over this one that has the proportions of `shape`.
    pub fn cover(self, shape: Size) -> Self {
        Self::around(self.centre(), shape * (1.0 / self.size().scale_into(shape)))
    }

    /// Divides the rectangle into equal cells, in reading order, with `gap` between them.
    pub fn cells(self, columns: usize, rows: usize, gap: f64) -> impl Iterator<Item = Self> {
        let w = (self.w + gap) / columns as f64;
        let h = (self.h + gap) / rows as f64;
        (0..columns * rows).map(move |i| {
            let (column, row) = ((i % columns) as f64, (i / columns) as f64);
            rect(self.x + w * column, self.y + h * row, w - gap, h - gap)
        })
    }
}

/// An affine map, with its six numbers in the order that PDF and SVG use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform(pub [f64; 6]);

impl Transform {
    pub const IDENTITY: Self = Self::scale(1.0, 1.0);

    pub const fn scale(x: f64, y: f64) -> Self {
        Self([x, 0.0, 0.0, y, 0.0, 0.0])
    }

    pub const fn translate(by: Point) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, by.x, by.y])
    }

    /// A clockwise rotation about the origin.
    pub fn rotate(degrees: f64) -> Self {
        // Rounding keeps quarter turns exact.
        let (sin, cos) = degrees.to_radians().sin_cos();
        let (sin, cos) = (rounded(sin, 12), rounded(cos, 12));
        Self([cos, sin, -sin, cos, 0.0, 0.0])
    }

    /// The transform that stretches `from` onto `to`.
    pub fn between(from: Rect, to: Rect) -> Self {
        Self::translate(from.origin() * -1.0)
            .then(Self::scale(to.w / from.w, to.h / from.h))
            .then(Self::translate(to.origin()))
    }

    /// The transform that scales and turns something of this `size` about its middle, and puts that
    /// at `centre`.
    pub fn centring(size: Size, centre: Point, scale: f64, degrees: f64) -> Self {
        Self::translate(size.rect().centre() * -1.0)
            .then(Self::scale(scale, scale))
            .then(Self::rotate(degrees))
            .then(Self::translate(centre))
    }

    pub fn then(self, next: Self) -> Self {
        let ([a, b, c, d, e, f], [g, h, i, j, k, l]) = (self.0, next.0);
        Self([
            a * g + b * i,
            a * h + b * j,
            c * g + d * i,
            c * h + d * j,
            e * g + f * i + k,
            e * h + f * j + l,
        ])
    }

    pub fn inverse(self) -> Self {
        let [a, b, c, d, e, f] = self.0;
        let linear = [d, -b, -c, a, 0.0, 0.0].map(|it| it / (a * d - b * c));
        Self::translate(point(-e, -f)).then(Self(linear))
    }

    pub fn apply(self, p: Point) -> Point {
        let [a, b, c, d, e, f] = self.0;
        point(a * p.x + c * p.y + e, b * p.x + d * p.y + f)
    }

    pub fn bounds(self, of: Rect) -> Rect {
        Rect::enclosing(of.corners().map(|corner| self.apply(corner))).unwrap_or_default()
    }

    /// The transform's scale factor, if it is the same in every direction.
    pub fn uniform_scale(self) -> Option<f64> {
        let [a, b, c, d, ..] = self.0;
        let (x, y) = (a.hypot(b), c.hypot(d));
        let square = (a * c + b * d).abs() <= 1e-3 * x * y;
        (square && (x - y).abs() <= 1e-3 * x).then_some(x)
    }

    pub fn to_f32(self) -> [f32; 6] {
        self.0.map(|n| n as f32)
    }
}
