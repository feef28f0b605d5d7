//! The pattern on a back: busy enough to hide a face that shows through thin paper.
//!
//! It dwindles towards the edges, so that there is no border for a printer's offset to show
//! against, and towards whatever lies in its middle.

use crate::base::geom::{Point, Rect, Size, Transform, point, size};
use crate::compose::parts::{pattern, symbol};
use crate::draw::Path;

/// The side of a symbol where nothing crowds it, and of the least that is worth printing.
const LARGEST: f64 = 3.9;
const SMALLEST: f64 = 1.0;
const PITCH: f64 = 5.8;

pub struct Wallpaper<'a> {
    pub area: Size,
    /// How far a point is from what must be left clear.
    pub clearance: &'a dyn Fn(Point) -> f64,
}

impl Wallpaper<'_> {
    pub fn symbols(&self, team: usize) -> Path {
        let unit = size(1.0, 1.0).rect();
        let symbol = symbol::symbol(team, unit);
        let placed = |room| symbol.clone().transformed(Transform::between(unit, room));
        self.rooms().map(placed).collect()
    }

    pub fn dots(&self) -> Path {
        /// As a share of a symbol's side.
        const RADIUS: f64 = 0.27;
        self.rooms().map(|room| Path::circle(room.centre(), RADIUS * room.w)).collect()
    }

    /// Slanting, and pointed where they end.
    pub fn stripes(&self) -> Path {
        const SPACING: f64 = 5.6;
        const STEP: f64 = 0.8;
        /// Half a stripe's width, as a share of a symbol's side.
        const HALF_WIDTH: f64 = 0.33;
        let (along, across) = (Point::polar(1.0, 45.0), Point::polar(1.0, 135.0));
        let reach = self.area.w.hypot(self.area.h) / 2.0;
        let offsets = |step: f64| {
            let count = (reach / step) as i32;
            (-count..=count).map(move |index| f64::from(index) * step)
        };
        let outline = |run: &[(Point, f64)]| {
            let edge =
                |&(at, side): &(Point, f64), sign: f64| at + across * (sign * HALF_WIDTH * side);
            let there = run.iter().map(|station| edge(station, 1.0));
            Path::polygon(there.chain(run.iter().rev().map(|station| edge(station, -1.0))))
        };
        let stripe = |sideways: f64| -> Path {
            let middle = self.area.rect().centre() + across * sideways;
            let track = offsets(STEP).map(|onwards| middle + along * onwards);
            let stations: Vec<_> = track.map(|at| (at, self.side_at(at))).collect();
            let runs = stations.split(|&(at, side)| side <= 0.0 || !self.holds(at, side / 2.0));
            runs.filter(|run| run.iter().any(|&(_, side)| side > SMALLEST)).map(outline).collect()
        };
        offsets(SPACING).map(stripe).collect()
    }

    fn rooms(&self) -> impl Iterator<Item = Rect> {
        pattern::lattice(self.area, PITCH).filter_map(|at| {
            let side = self.side_at(at);
            (side > SMALLEST && self.holds(at, side)).then(|| Rect::around(at, size(side, side)))
        })
    }

    fn holds(&self, at: Point, side: f64) -> bool {
        self.area.rect().contains(Rect::around(at, size(side, side)))
    }

    /// The side of a symbol at this point.
    fn side_at(&self, at: Point) -> f64 {
        /// The pattern dwindles over this much of the way out, and is gone just past the edge.
        const FADE: f64 = 0.3;
        const GONE: f64 = 1.04;
        let offset = at - self.area.rect().centre();
        let Point { x, y } = point(2.0 * offset.x / self.area.w, 2.0 * offset.y / self.area.h);
        // 0 in the middle, and 1 on a rectangle with well-rounded corners.
        let outwards = (x.powi(4) + y.powi(4)).sqrt().sqrt();
        let faded = LARGEST * ((GONE - outwards) / FADE).min(1.0);
        faded.min(2.0 * (self.clearance)(at))
    }
}
