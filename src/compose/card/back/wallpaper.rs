//! The pattern on a back: busy enough to hide a face that shows through thin paper.
//!
//! It dwindles towards the edges, so that there is no border for a printer's offset to show
//! against, and towards whatever lies in its middle.

use crate::base::geom::{Point, Rect, Size, Transform, point, size};
use crate::compose::parts::{pattern, symbol};
use crate::draw::Path;

/// The largest size of a symbol in a card back's pattern, in millimetres.
const LARGEST: f64 = 3.9;
const SMALLEST: f64 = 1.0;
const PITCH: f64 = 5.8;

pub struct Wallpaper<'a> {
    pub area: Size,
    /// The share of the way to the card's edge over which the pattern's symbols shrink to nothing.
    pub fade: f64,
    /// The distance from a point to the title or picture, which the pattern must leave clear.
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
        /// The radius of a dot in the pattern, as a share of a symbol's side.
        const RADIUS: f64 = 0.25;
        self.rooms().map(|room| Path::circle(room.centre(), RADIUS * room.w)).collect()
    }

    /// The wallpaper's slanting stripes, with round ends.
    pub fn stripes(&self) -> Path {
        const WIDTH: f64 = 2.1;
        const SPACING: f64 = 4.4;
        const SLANT: f64 = 45.0;
        const STEP: f64 = 0.5;
        let reach = self.area.w.hypot(self.area.h) / 2.0;
        let offsets = |step: f64| {
            let count = (reach / step) as i32;
            (-count..=count).map(move |index| f64::from(index) * step)
        };
        // They are laid out upright about the origin, and then slanted.
        let slant = Transform::rotate(SLANT).then(Transform::translate(self.area.rect().centre()));
        let is_free = |at: Point| self.side_at(at) >= WIDTH / 2.0 && self.holds(at, WIDTH);
        let stripe = |x: f64| -> Path {
            let track: Vec<Point> = offsets(STEP).map(|y| point(x, y)).collect();
            let runs = track.split(|&at| !is_free(slant.apply(at)));
            let lines = runs.filter_map(|run| Rect::enclosing(run.iter().copied()));
            lines.map(|line| Path::rounded(line.inset(-WIDTH / 2.0), WIDTH / 2.0)).collect()
        };
        offsets(SPACING).map(stripe).collect::<Path>().transformed(slant)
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

    /// The size of the pattern's symbol at a point of the card's back.
    fn side_at(&self, at: Point) -> f64 {
        /// Where the pattern has faded out, as a share of the way from the card's middle to its
        /// edge.
        const GONE: f64 = 1.04;
        let offset = at - self.area.rect().centre();
        let Point { x, y } = point(2.0 * offset.x / self.area.w, 2.0 * offset.y / self.area.h);
        // 0 in the middle, and 1 on a rectangle with well-rounded corners.
        let outwards = (x.powi(4) + y.powi(4)).sqrt().sqrt();
        let faded = LARGEST * ((GONE - outwards) / self.fade).min(1.0);
        faded.min(2.0 * (self.clearance)(at))
    }
}
