//! Finds a party hat, a crown or antlers, which the segmentation model takes for the room.
//!
//! Colour can tell them only from a plain wall: they are what the wall does not flow into.

use super::head::Head;
use crate::base::geom::{Point, Rect, rect};
use crate::raster::grid::{Cell, Grid};
use crate::raster::patch::Patch;

/// Where a hat may be, in lengths of the face from between the eyes.
const ABOVE: Rect = rect(-1.4, -2.5, 2.8, 2.4);

/// The indices of the cells that a hat on a `head` covers, beyond those that the model found.
pub fn on(
    head: Head,
    is_person: &Patch<bool>,
    colours: &Grid<[u8; 3]>,
) -> impl Iterator<Item = usize> {
    /// The most that a plain wall changes in any channel, from one cell to the next.
    const GRAIN: u8 = 5;
    /// The least share of the area above a head that must be plain wall, for a hat to be found by
    /// colour.
    const PLAIN: f32 = 0.93;
    /// How far a hat's middle may be from the head's, in lengths of the face.
    const OFF_CENTRE: f64 = 0.45;
    const SMALLEST: f64 = 0.2;
    let (above, place) = (head.near(ABOVE), is_person.placing());
    let is_room = is_person.map(|at| above.holds(at)).and_not(&is_person.grid.dilated(1));
    let inner = is_person.area.intersection(above).inset(2.0 * is_person.cell().long_side());
    let is_at_side = |&cell: &Cell| !(inner.x..inner.right()).contains(&place(cell).x);
    let sides = is_room.positions().filter(|&cell| is_room[cell]).filter(is_at_side).collect();
    let mut is_wall = is_room.map(|_| false);
    is_wall.flood(sides, |from, to| {
        is_room[to] && (0..3).all(|i| colours[from][i].abs_diff(colours[to][i]) <= GRAIN)
    });
    // Eroding parts a hat from the fringe of stray hair that runs all round a head.
    let is_thing = is_room.and_not(&is_wall).eroded(1);
    let is_by_head = is_person.grid.dilated(4).and(&is_person.map(|at| head.is_on_bust(at)));
    let spot = |&i: &usize| place([i % is_room.width, i / is_room.width]);
    let (hats, others): (Vec<_>, Vec<_>) = is_thing.components().into_iter().partition(|thing| {
        let bounds = Rect::enclosing(thing.iter().map(spot)).unwrap_or_default();
        let Point { x, .. } = head.placing().inverse().apply(bounds.centre());
        thing.iter().any(|&i| is_by_head.cells[i])
            && x.abs() < OFF_CENTRE
            && bounds.size().short_side() > SMALLEST * head.length()
            && bounds.bottom() < inner.bottom()
    });
    let wall = is_wall.count() as f32;
    let is_plain = wall > PLAIN * (wall + others.concat().len() as f32);
    let hat = is_room.marking(if is_plain { hats.concat() } else { Vec::new() });
    // The gap that was left round the head is closed.
    let hat = hat.dilated(1).or(&hat.dilated(4).and(&is_person.grid.dilated(3)));
    (0..hat.cells.len()).filter(move |&i| hat.cells[i])
}
