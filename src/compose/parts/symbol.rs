//! Each team's symbol, which sorts the piles where the inks cannot.

use crate::base::geom::{Point, Rect, Transform, point};
use crate::base::limits;
use crate::draw::Path;
use crate::words::{Message, say};

static SYMBOLS: [(fn() -> Path, Message); limits::COLOURS] = [
    (heart, say::symbols::HEART),
    (star, say::symbols::STAR),
    (drop, say::symbols::DROP),
    (moon, say::symbols::MOON),
    (diamond, say::symbols::DIAMOND),
    (triangle, say::symbols::TRIANGLE),
    (flower, say::symbols::FLOWER),
    (bolt, say::symbols::BOLT),
];

/// A team's symbol, as large as fits in `room`.
pub fn symbol(team: usize, room: Rect) -> Path {
    let shape = SYMBOLS[team].0();
    let bounds = shape.bounds();
    shape.transformed(Transform::between(bounds, room.fit(bounds.size())))
}

/// The name of a team's symbol, which the team is called by where there is no colour.
pub fn name(team: usize) -> Message {
    SYMBOLS[team].1.clone()
}

/// A star with this many `points`, centred on the origin. With many, it is a rosette.
pub fn burst(points: usize, outer: f64, inner: f64, softness: f64) -> Path {
    let corner = |i: usize| {
        Point::polar(
            if i.is_multiple_of(2) { outer } else { inner },
            180.0 * i as f64 / points as f64,
        )
    };
    Path::softened(&(0..2 * points).map(corner).collect::<Vec<_>>(), softness)
}

fn heart() -> Path {
    Path::polyline([point(0.0, 0.92)])
        .curve(point(-0.3, 0.7), point(-1.0, 0.25), point(-1.0, -0.34))
        .curve(point(-1.0, -0.98), point(-0.2, -1.04), point(0.0, -0.48))
        .curve(point(0.2, -1.04), point(1.0, -0.98), point(1.0, -0.34))
        .curve(point(1.0, 0.25), point(0.3, 0.7), point(0.0, 0.92))
        .closed()
}

fn star() -> Path {
    burst(5, 1.16, 0.56, 0.13)
}

fn drop() -> Path {
    Path::polyline([point(0.0, -1.0)])
        .curve(point(0.25, -0.55), point(0.72, -0.15), point(0.72, 0.3))
        .bend(point(0.72, 1.0), point(0.0, 1.0))
        .bend(point(-0.72, 1.0), point(-0.72, 0.3))
        .curve(point(-0.72, -0.15), point(-0.25, -0.55), point(0.0, -1.0))
        .closed()
}

fn moon() -> Path {
    Path::polyline([point(0.1, -0.96)])
        .bend(point(-0.92, -0.9), point(-0.92, 0.02))
        .bend(point(-0.92, 0.96), point(0.04, 0.96))
        .bend(point(0.7, 0.96), point(0.94, 0.36))
        .curve(point(0.0, 0.66), point(-0.5, -0.3), point(0.1, -0.96))
        .closed()
}

fn diamond() -> Path {
    Path::softened(
        &[point(0.0, -1.08), point(0.82, 0.0), point(0.0, 1.08), point(-0.82, 0.0)],
        0.16,
    )
}

fn triangle() -> Path {
    Path::softened(&[point(0.0, -1.02), point(1.08, 0.84), point(-1.08, 0.84)], 0.26)
}

fn flower() -> Path {
    (0..4)
        .map(|petal| Path::circle(Point::polar(0.55, 90.0 * f64::from(petal)), 0.43))
        .chain([Path::circle(point(0.0, 0.0), 0.4)])
        .collect()
}

fn bolt() -> Path {
    let corners =
        [(0.42, -1.05), (0.16, -0.22), (0.78, -0.22), (-0.42, 1.05), (-0.16, 0.24), (-0.78, 0.24)];
    Path::softened(&corners.map(|(x, y)| point(x, y)), 0.08)
}
