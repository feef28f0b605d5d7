//! Each team's patterns, which sort the piles where the inks cannot.

use super::symbol::symbol;
use crate::base::geom::{Point, Rect, Size, point, size};
use crate::draw::Path;

/// A team's motif: rays, spots, or its symbol over and over, covering at least `area`.
pub fn motif(team: usize, area: Size) -> Path {
    const RAYS: usize = 14;
    const RAYS_SOURCE: Point = point(0.5, 0.48);
    const ACROSS: f64 = 5.0;
    /// The radius of a spot in a team's motif, as a share of the distance between spots.
    const SPOT: f64 = 0.23;
    const SYMBOL: Size = size(0.55, 0.55);
    let pitch = area.short_side() / ACROSS;
    let centres = lattice(area, pitch);
    match team {
        0 => rays(area.rect().at(RAYS_SOURCE.x, RAYS_SOURCE.y), area.long_side(), RAYS),
        1 => centres.map(|centre| Path::circle(centre, SPOT * pitch)).collect(),
        _ => centres.map(|centre| symbol(team, Rect::around(centre, SYMBOL * pitch))).collect(),
    }
}

pub fn rays(centre: Point, length: f64, count: usize) -> Path {
    let step = 360.0 / count as f64;
    let ray = |index: usize| {
        let edge = |side: f64| centre + Point::polar(length, step * (index as f64 + side / 4.0));
        Path::polygon([centre, edge(-1.0), edge(1.0)])
    };
    (0..count).map(ray).collect()
}

/// The step from one row or column of a lattice to the next, as a share of its pitch.
const STAGGER: f64 = 0.62;

/// Staggered points over `area`, symmetrical about its middle.
pub fn lattice(area: Size, pitch: f64) -> impl Iterator<Item = Point> {
    let reach = area.rect().inset(-pitch / 3.0);
    let step = STAGGER * pitch;
    let [columns, rows] = [reach.w, reach.h].map(|length| (length / 2.0 / step) as i32);
    (-rows..=rows)
        .flat_map(move |row| (-columns..=columns).map(move |column| (column, row)))
        .filter(|(column, row)| (column + row) % 2 == 0)
        .map(move |(column, row)| reach.centre() + point(column.into(), row.into()) * step)
}
