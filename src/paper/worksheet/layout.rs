//! The measures that the printed page and its reader share, in millimetres on the canvas.
//!
//! The canvas is scaled whole to the paper, and again by any copier, so the reader never needs to
//! know the paper. Pages live on in classrooms: a change to anything here needs a new [`VERSION`].

use std::array;

use crate::base::geom::{Point, Rect, Size, point, rect, size};

pub const VERSION: u8 = 1;
pub const CANVAS: Size = size(186.0, 266.0);

/// The radii of a worksheet's round registration mark: its dark centre, white ring and dark rim.
pub const MARK_RADII: [f64; 3] = [3.2, 5.35, 7.5];
pub const MARK_RADIUS: f64 = MARK_RADII[2];

/// The middles of the three bands that cross a worksheet, each with a registration mark at both
/// ends.
pub const BANDS: [f64; 3] = [MARK_RADIUS, CANVAS.h / 2.0, CANVAS.h - MARK_RADIUS];

/// The centres of the round marks, clockwise from the top left. Two on each side fix the page, so
/// any one may be lost.
pub const MARKS: [Point; 6] = {
    let (left, right, [top, middle, bottom]) = (MARK_RADIUS, CANVAS.w - MARK_RADIUS, BANDS);
    [
        point(left, top),
        point(right, top),
        point(right, middle),
        point(right, bottom),
        point(left, bottom),
        point(left, middle),
    ]
};

pub const FRAMES: usize = 6;
const COLUMNS: usize = 3;
/// The part of a frame that becomes the face, in the shape of a card's window.
pub const WINDOW: Size = size(52.0, 75.0);
/// The distance from a window's edge to the middle of the line that is printed round it.
pub const OUTLINE_GAP: f64 = 1.7;
pub const OUTLINE_WIDTH: f64 = 0.8;

/// The drawing area of a worksheet's frame. Each lies low between two bands, which shows which way
/// is up.
pub fn window(frame: usize) -> Rect {
    const PITCH: f64 = 62.6;
    const BELOW_BAND: f64 = 30.8;
    let (column, row) = ((frame % COLUMNS) as f64, frame / COLUMNS);
    let left = (CANVAS.w - WINDOW.w) / 2.0 + PITCH * (column - 1.0);
    rect(left, BANDS[row] + BELOW_BAND, WINDOW.w, WINDOW.h)
}

pub fn outline(frame: usize) -> Rect {
    window(frame).inset(-OUTLINE_GAP)
}

pub const DOT_RADIUS: f64 = 0.42;
/// The least distance between two dots of the guide head that is printed in each frame.
const DOT_SPACING: f64 = 2.7;

/// The dots of the guide head that a child draws a face on, from its frame's corner. It is dotted
/// so that the reader can tell it from any stroke, even one that follows it, however dark a copier
/// has made it.
pub fn head() -> Vec<Point> {
    /// An ellipse's centre and radii, from and to degrees clockwise from the top, and its dots.
    type Arc = (Point, Size, [f64; 2], u8);
    /// The head's right half: the skull and jaw, an ear, the neck, and a shoulder.
    const ARCS: [Arc; 4] = [
        (point(0.0, 31.0), size(16.6, 21.0), [0.0, 180.0], 20),
        (point(17.7, 32.0), size(4.2, 5.6), [20.0, 160.0], 5),
        (point(9.0, 53.6), size(2.4, 6.0), [270.0, 240.0], 2),
        (point(3.0, 74.0), size(18.5, 15.5), [19.0, 77.0], 6),
    ];
    let mut dots: Vec<Point> = Vec::new();
    for (centre, radii, [from, to], count) in ARCS {
        for step in 0..count {
            let along = f64::from(step) / f64::from(count - 1);
            let unit = Point::polar(1.0, from + (to - from) * along);
            let Point { x, y } = centre + point(unit.x * radii.w, unit.y * radii.h);
            for dot in [x, -x].map(|x| point(WINDOW.w / 2.0 + x, y)) {
                if dots.iter().all(|other| other.distance(dot) >= DOT_SPACING) {
                    dots.push(dot);
                }
            }
        }
    }
    dots
}

pub const BEADS: usize = 12;
pub const BEAD_RADIUS: f64 = 1.3;
pub const BEAD_PITCH: f64 = 6.0;

/// The centres of the row of dots in a worksheet's band that encode the page's [`Stamp`], from the
/// left.
pub fn beads(band: f64) -> [Point; BEADS] {
    let left = (CANVAS.w - BEAD_PITCH * (BEADS - 1) as f64) / 2.0;
    array::from_fn(|bead| point(left + BEAD_PITCH * bead as f64, band + MARK_RADIUS - BEAD_RADIUS))
}

/// The numbers that a worksheet page carries as a row of dots, to say which it is. Each is less
/// than 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub version: u8,
    /// The page of the worksheet, counted from 0.
    pub page: u8,
}

impl Stamp {
    /// Whether each dot of the printed stamp is filled. The first is and the last is not, which
    /// shows a mirror image.
    pub fn spelling(self) -> [bool; BEADS] {
        let (version, page) = (u16::from(self.version), u16::from(self.page));
        let check = (7 * version + 3 * page + 11) % 16;
        let bits = 1 << 11 | version << 8 | page << 5 | check << 1;
        array::from_fn(|bead| bits >> (BEADS - 1 - bead) & 1 == 1)
    }

    pub fn spelled(beads: [bool; BEADS]) -> Option<Self> {
        let mut all = (0..8).flat_map(|version| (0..8).map(move |page| Self { version, page }));
        all.find(|stamp| stamp.spelling() == beads)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The guide head must stay clear of the frame, since its eraser reads pixels round each dot.
    #[test]
    fn the_head_keeps_clear_of_the_edges() {
        assert!(WINDOW.rect().inset(4.0).contains(Rect::enclosing(head()).unwrap()));
    }

    #[test]
    fn a_stamp_with_one_wrong_bead_or_read_backwards_is_no_stamp() {
        for page in 0..8 {
            let stamp = Stamp { version: VERSION, page };
            let mut beads = stamp.spelling();
            assert_eq!(Stamp::spelled(beads), Some(stamp));
            for wrong in 0..BEADS {
                assert_eq!(Stamp::spelled(array::from_fn(|i| beads[i] ^ (i == wrong))), None);
            }
            beads.reverse();
            assert_eq!(Stamp::spelled(beads), None);
        }
    }
}
