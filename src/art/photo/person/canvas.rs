//! One card's part of a photo, in the small grid on which its outline is worked out.

use image::RgbaImage;

use super::layout::FACE;
use super::sitters::Sitters;
use crate::art::grid::Grid;
use crate::art::photo::skin::Skin;
use crate::art::turn::Turn;
use crate::base::geom::{Point, Rect, Size, point};
use crate::draw::pixels::{self, ALL};

/// The cells along a card's short side. On the large card each is a quarter of a millimetre, which
/// is as fine as the model sees.
pub const CELLS: f64 = 222.0;

pub struct Canvas<'a> {
    pub sitters: &'a Sitters,
    pub turn: Turn,
    /// What the card shows, in the pixels of the turned photo.
    pub shown: Rect,
    pub colours: Grid<[u8; 3]>,
    pub is_on_photo: Grid<bool>,
    /// The sitters' faces, less a rim in which the points may be off.
    pub is_face: Grid<bool>,
    /// The cells that have the colour of those faces, or nearly.
    pub is_skin: Grid<bool>,
    /// The length of a face, in cells.
    pub unit: f32,
}

impl<'a> Canvas<'a> {
    /// `image` has the pixels of what is `shown`.
    pub fn new(image: &RgbaImage, sitters: &'a Sitters, turn: Turn, shown: Rect) -> Self {
        const SURELY_FACE: f64 = 0.82;
        const MOST_CELLS: f64 = 3.0 * CELLS;
        let size = pixels::within(shown.size() * (CELLS / shown.size().short_side()), MOST_CELLS);
        let colours = Grid::of_rgba(image, ALL, size).map(|[r, g, b, _]| [r, g, b]);
        let length = sitters.faces.iter().map(|face| face.length()).reduce(f64::max);
        let unit = length.map_or(FACE * CELLS, |length| length * size.w / shown.w) as f32;
        let blank = colours.map(|_| false);
        let (is_on_photo, is_face, is_skin) = (blank.clone(), blank.clone(), blank);
        let mut canvas =
            Self { sitters, turn, shown, colours, is_on_photo, is_face, is_skin, unit };
        let everywhere = turn.size().rect();
        canvas.is_on_photo = match turn.is_square() {
            true => canvas.marked(everywhere, |_| true),
            false => canvas.marked(everywhere, turn.covers()),
        };
        if let Some(faces) = sitters.faces.iter().map(|it| it.reach(1.0)).reduce(Rect::union) {
            canvas.is_face = canvas.marked(faces, |spot| sitters.is_on_face(spot, SURELY_FACE));
        }
        if let Some(skin) = Skin::of(canvas.colours_in(&canvas.is_face).into_iter()) {
            canvas.is_skin = canvas.colours.map(|colour| skin.may_be(colour));
        }
        canvas
    }

    pub fn size(&self) -> Size {
        self.colours.size()
    }

    /// Where a point of the turned photo lies, in cells.
    pub fn place(&self, spot: Point) -> Point {
        (spot - self.shown.origin()) * (self.size().w / self.shown.w)
    }

    /// The cells inside a box of the turned photo whose middles pass a `test`.
    pub fn marked(&self, within: Rect, test: impl Fn(Point) -> bool) -> Grid<bool> {
        let mut marks = self.colours.map(|_| false);
        let (across, down) = (self.shown.w / self.size().w, self.shown.h / self.size().h);
        let cells = |from: f64, length: f64, step: f64, count: usize| {
            let cell = |at: f64| ((at / step).round() as usize).min(count);
            cell(from)..cell(from + length)
        };
        let Point { x: left, y: top } = within.origin() - self.shown.origin();
        for y in cells(top, within.h, down, marks.height) {
            for x in cells(left, within.w, across, marks.width) {
                let step = point((x as f64 + 0.5) * across, (y as f64 + 0.5) * down);
                marks[[x, y]] = test(self.shown.origin() + step);
            }
        }
        marks
    }

    /// The area of so many cells, in squares of a face's length.
    pub fn area(&self, cells: usize) -> f32 {
        cells as f32 / self.unit.powi(2)
    }

    /// The colours of the cells that a `mask` marks.
    pub fn colours_in(&self, mask: &Grid<bool>) -> Vec<[u8; 3]> {
        let cells = self.colours.cells.iter().zip(&mask.cells);
        cells.filter(|(_, is_in)| **is_in).map(|(colour, _)| *colour).collect()
    }
}
