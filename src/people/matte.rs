//! How much of each spot of one card is its sitters: their outline, drawn as finely as the photo
//! allows, with the user's strokes over it.

use image::RgbaImage;

use super::brush::{BrushStroke, Paint};
use super::outline::{EVEN_CHANCE, is_likely, is_unsure};
use super::sitters::Sitters;
use crate::base::geom::{Point, Rect, rect};
use crate::draw::pixels::{self, ALL};
use crate::raster::grid::Grid;
use crate::raster::levels::{luma, ramp};
use crate::raster::patch::Patch;
use crate::raster::turn::Turn;

/// The cells of a cut-out's mask along a card's short side. On the large card each is 0.25 mm.
const CELLS: f64 = 222.0;
/// The width of a sticker's white edge, in cells.
pub const EDGE: f32 = 5.0;

pub struct Matte {
    /// The opacity of the cut-out in each cell: how much of it is the person's, out of 255.
    pub cover: Patch<u8>,
    /// How much of each cell the brush has rubbed out, out of 255.
    pub rubbed_out: Grid<u8>,
    pub is_on_photo: Grid<bool>,
    /// Whether the segmentation model was so unsure that the cut-out may have a scrap of room, or a
    /// gap.
    pub is_in_doubt: bool,
}

/// A person whose picture is clear all round them, but for a sticker's white edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CutOut {
    /// The head from the hair to the chin, with the sticker's edge, in fractions of the picture.
    pub head: Rect,
    /// Whether the top of the picture cuts through the person's head, so that a layout must hide
    /// that edge.
    pub runs_off_top: bool,
}

impl Matte {
    /// Works out the sitters' matte. `image` has the pixels of the area that is `shown` of the
    /// photo after its `turn`.
    pub fn of(
        sitters: &Sitters,
        strokes: &[BrushStroke],
        image: &RgbaImage,
        shown: Rect,
        turn: Turn,
    ) -> Self {
        /// The share of a card that the segmentation model may be unsure of, before the user is
        /// warned.
        const MOST_DOUBT: f32 = 0.008;
        let cells = pixels::within(shown.size() * (CELLS / shown.size().short_side()), 3.0 * CELLS);
        let colours = Grid::of_rgba(image, ALL, cells);
        let is_on_photo = colours.map(|[.., alpha]| alpha > EVEN_CHANCE);
        let chances = match &sitters.outline {
            Some(outline) => outline.chances.over(shown, colours.size()),
            None => colours.map(|_| 0),
        };
        let is_doubtful = chances.map(is_unsure).eroded(3).and(&is_on_photo);
        let refined = guided(&chances, &colours.map(|[r, g, b, _]| luma([r, g, b])));
        let cover = refined.softened(2).zip(&is_on_photo, |cover, is_on| cover * u8::from(is_on));
        let mut matte = Self {
            cover: Patch { area: shown, grid: without_holes(cover) },
            rubbed_out: chances.map(|_| 0),
            is_on_photo,
            is_in_doubt: strokes.is_empty() && is_doubtful.share() > MOST_DOUBT,
        };
        strokes.iter().for_each(|stroke| matte.paint(stroke, turn.size().rect()));
        matte
    }

    pub fn is_sitter(&self) -> Grid<bool> {
        self.cover.grid.map(is_likely)
    }

    /// Where the heads of the `sitters` lie on the card.
    pub fn cut_out(&self, sitters: &Sitters) -> CutOut {
        /// Where hair and hats are looked for, in lengths of the face from between the eyes.
        const HAIR: Rect = rect(-0.9, -2.5, 1.8, 2.5);
        let heads = sitters.people.iter().map(|it| it.head.near(HAIR).union(it.features()));
        let within = heads.reduce(Rect::union).unwrap_or(self.cover.area);
        let bounds = Rect::enclosing(self.cover.spots(is_likely).filter(|&at| within.holds(at)));
        let Rect { x, y, w, h } = self.cover.area;
        let edge = f64::from(EDGE + 2.0) * self.cover.cell().w;
        let head = bounds.map_or(ALL, |head| {
            head.inset(-edge).moved(Point { x: -x, y: -y }).fractions_of(rect(x, y, w, h).size())
        });
        CutOut { head: head.intersection(ALL), runs_off_top: head.y < 0.0 }
    }

    fn paint(&mut self, BrushStroke { paint, radius, points }: &BrushStroke, photo: Rect) {
        let (radius, blur) = (radius * photo.w, self.cover.cell().w);
        let points: Vec<Point> = points.iter().map(|at| photo.at(at.x, at.y)).collect();
        // A stroke of one point is a line from it to itself.
        for (&from, &to) in points.iter().zip(points.iter().skip(1).chain(points.last())) {
            for (cell, gap) in self.cover.along([from, to], radius + blur) {
                let share = (255.0 * ramp(((gap - radius) / blur) as f32, 1.0, -1.0)) as u8;
                let (cover, out) = (&mut self.cover.grid[cell], &mut self.rubbed_out[cell]);
                (*cover, *out) = match paint {
                    _ if !self.is_on_photo[cell] => continue,
                    Paint::Keep => (share.max(*cover), (!share).min(*out)),
                    Paint::Remove => ((!share).min(*cover), share.max(*out)),
                };
            }
        }
    }
}

/// A guided filter, which moves the edges of `chances` by a cell or two, onto those of `greys`.
fn guided(chances: &Grid<u8>, greys: &Grid<u8>) -> Grid<u8> {
    const RADIUS: usize = 3;
    /// The variance of the greys below which there is only grain, and no edge.
    const GRAIN: f32 = 90.0;
    fn blurred<const N: usize>(grid: &Grid<[f32; N]>) -> Grid<[f32; N]> {
        grid.spread(RADIUS, |a, b, c| std::array::from_fn(|i| (a[i] + b[i] + c[i]) * (1.0 / 3.0)))
    }
    let moments = greys.zip(chances, |grey, chance| {
        let [grey, chance] = [grey, chance].map(f32::from);
        [grey, chance, grey * grey, grey * chance]
    });
    let lines = blurred(&moments).map(|[grey, chance, square, product]| {
        let slope = (product - grey * chance) / (square - grey * grey + GRAIN);
        [slope, chance - slope * grey]
    });
    blurred(&lines)
        .zip(greys, |[slope, base], grey| pixels::nearest_byte(slope * f32::from(grey) + base))
}

/// Fills the small holes that the model leaves on a bracelet or a print, and makes the inside
/// opaque. The gap between an arm and the head is larger, and stays.
fn without_holes(mut cover: Grid<u8>) -> Grid<u8> {
    /// The area, in cells, of the smallest hole in a cut-out that is kept and not filled.
    const SMALLEST_GAP: usize = 250;
    let is_sitter = cover.map(is_likely);
    let mut holes = is_sitter.map(|is| !is).components();
    holes.retain(|hole| hole.len() < SMALLEST_GAP && !hole.iter().any(|&i| cover.is_on_edge(i)));
    cover.fill(&is_sitter.or(&is_sitter.marking(holes.concat())).eroded(2), u8::MAX);
    cover
}
