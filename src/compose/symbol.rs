//! Each colour's symbol and pattern, which sort the piles where the inks cannot.

use crate::base::geom::{Point, Rect, Size, Transform, point, rect, size};
use crate::base::limits;
use crate::draw::Path;

const SYMBOLS: [fn() -> Path; limits::COLOURS] =
    [heart, star, drop, moon, diamond, triangle, flower, bolt];

/// As large as it goes in `room`.
pub fn symbol(team: usize, room: Rect) -> Path {
    let shape = SYMBOLS[team]();
    let bounds = shape.bounds();
    shape.transformed(Transform::between(bounds, room.fit(bounds.size())))
}

/// To lie behind a face, covering at least `area`.
pub fn pattern(team: usize, area: Size) -> Path {
    let pitch = area.short_side() / 5.0;
    match team {
        0 => rays(area.rect().at(0.5, 0.48), area.long_side(), 14),
        1 => lattice(area, pitch).map(|centre| Path::circle(centre, 0.23 * pitch)).collect(),
        _ => lattice(area, pitch)
            .map(|centre| symbol(team, Rect::around(centre, size(0.55, 0.55) * pitch)))
            .collect(),
    }
}

pub fn rays(centre: Point, length: f64, count: usize) -> Path {
    let step = 360.0 / count as f64;
    let ray = |i: usize| {
        [-0.25, 0.25].map(|edge| centre + Point::polar(length, step * (i as f64 + edge)))
    };
    (0..count).map(ray).map(|[a, b]| Path::polygon([centre, a, b])).collect()
}

/// Staggered points over `area`, symmetrical about its middle.
pub fn lattice(area: Size, pitch: f64) -> impl Iterator<Item = Point> {
    let (columns, rows) = ((area.w / pitch).ceil() as i32 + 1, (area.h / pitch).ceil() as i32 + 1);
    let cells =
        (-rows..=rows).flat_map(move |row| (-columns..=columns).map(move |column| (column, row)));
    let place = move |(column, row): (i32, i32)| {
        area.rect().centre() + point(column.into(), row.into()) * (pitch * 0.62)
    };
    cells
        .filter(|(column, row)| (column + row) % 2 == 0)
        .map(place)
        .filter(move |p| area.rect().inset(-pitch / 3.0).contains(rect(p.x, p.y, 0.0, 0.0)))
}

/// A star, or with many points a rosette, about the origin.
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
