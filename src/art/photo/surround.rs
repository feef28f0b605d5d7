//! Finds a picture within what only surrounds it: a screenshot's bars, a scanner's lid, or a
//! clear canvas.
//!
//! The thresholds are estimates, tried on the made-up pictures of `tests/cli/surround.rs`.

use image::RgbImage;

use super::survey::Preview;
use crate::base::geom::{Rect, Size, rect};
use crate::draw::pixels::{ALL, Filter, pixel_size};
use crate::formats::Source;
use crate::raster::grid::Grid;
use crate::raster::levels::{luma, typical};

pub struct Surrounded {
    /// Where the picture lies within its surround, in fractions of the whole.
    pub part: Rect,
    /// Whether the plain border could be paper, with the picture only a patch of colouring on it.
    pub may_be_drawn: bool,
}

pub fn find(source: &Source, preview: &Preview) -> Option<Surrounded> {
    if preview.has_clear_ground {
        let size = pixel_size(preview.image.width(), preview.image.height());
        return on_clear_canvas(source, size).map(|part| Surrounded { part, may_be_drawn: false });
    }
    let mut colours = edge_colours(&preview.image).peekable();
    colours.peek()?;
    let picture = Grid::from(&preview.image);
    colours.find_map(|surround| within(&picture, surround))
}

fn on_clear_canvas(source: &Source, preview: Size) -> Option<Rect> {
    /// The least alpha at which a pixel counts as visible.
    const FAINTEST: u8 = 8;
    let view = source.view(ALL, preview, Filter::Box);
    let is_inked = Grid::from_fn(view.width() as usize, view.height() as usize, |x, y| {
        view.get_pixel(x as u32, y as u32)[3] >= FAINTEST
    });
    let ink = is_inked.bounds((0..is_inked.cells.len()).filter(|&cell| is_inked.cells[cell]))?;
    let page = source.size().rect();
    let kept = crate::paper::without_empty_page(page.part(ink), page)?;
    Some(kept.fractions_of(page.size()))
}

/// The colour of each of the image's edges that is one plain black, grey or white.
fn edge_colours(image: &RgbImage) -> impl Iterator<Item = [u8; 3]> {
    /// The most that the channels of a grey differ.
    const NEUTRAL: u8 = 20;
    const MOST_OF_EDGE: f32 = 0.8;
    // A scanner's outermost pixels show the rim of its glass.
    let inset = image.width().min(image.height()) / 50;
    let (right, bottom) = (image.width() - 1 - inset, image.height() - 1 - inset);
    let row = |y| (inset..=right).map(|x| image.get_pixel(x, y).0).collect::<Vec<_>>();
    let column = |x| (inset..=bottom).map(|y| image.get_pixel(x, y).0).collect::<Vec<_>>();
    let mut colours: Vec<[u8; 3]> = Vec::new();
    for edge in [row(inset), row(bottom), column(inset), column(right)] {
        let colour @ [r, g, b] = typical(edge.iter().copied());
        let alike = edge.iter().filter(|&&pixel| is_like(pixel, colour)).count();
        let is_even = alike as f32 > MOST_OF_EDGE * edge.len() as f32;
        let is_new = colours.iter().all(|&other| !is_like(colour, other));
        if is_even && is_new && r.max(g).max(b) - r.min(g).min(b) < NEUTRAL {
            colours.push(colour);
        }
    }
    colours.into_iter()
}

/// Whether a pixel has the `surround`'s colour. Bars are exactly black, and a photo's shadows
/// nearly; a scanner's lid is lit less evenly.
fn is_like(pixel: [u8; 3], surround: [u8; 3]) -> bool {
    let tolerance = 5 + luma(surround) / 28;
    (0..3).all(|i| pixel[i].abs_diff(surround[i]) <= tolerance)
}

/// The one rectangle that stands out from the `surround`. A head against a plain wall has no
/// straight edge on top, and a phone's clock and buttons are small beside its photo.
fn within(picture: &Grid<[u8; 3]>, surround: [u8; 3]) -> Option<Surrounded> {
    /// The least share of the whole that the picture takes. A passport photo on A4 takes 0.025.
    const SMALLEST: f64 = 0.015;
    /// The least share of the inner picture's rectangle that must differ from the surround.
    const FILLED: f64 = 0.6;
    /// The size, as a share of the inner picture's, from which another blob may be a second
    /// picture.
    const RIVAL: f64 = 0.25;
    /// The lightness above which a surround could be paper.
    const DIMMEST_PAPER: u8 = 70;
    let stands_out = picture.map(|pixel| !is_like(pixel, surround));
    let islands = stands_out.components();
    let main = islands.iter().max_by_key(|island| island.len())?;
    let outline = picture.bounds(main.iter().copied())?;
    let is_rival = |island: &Vec<usize>| {
        island.len() as f64 > RIVAL * main.len() as f64
            && picture.bounds(island.iter().copied()).is_some_and(|it| !outline.contains(it))
    };
    let share = main.len() as f64 / picture.cells.len() as f64;
    if share < SMALLEST || share < FILLED * outline.area() || islands.iter().any(is_rival) {
        return None;
    }
    let part = straight_edges(&stands_out, outline).filter(|&part| part != ALL)?;
    let inside = typical(main.iter().map(|&cell| picture.cells[cell]));
    let may_be_drawn = luma(surround) > DIMMEST_PAPER && luma(inside) < luma(surround);
    Some(Surrounded { part, may_be_drawn })
}

/// Shrinks a picture's `outline` to its straight edges, on each side that has plain border beyond
/// it.
fn straight_edges(stands_out: &Grid<bool>, outline: Rect) -> Option<Rect> {
    /// How far in an edge is looked for, as a share of its length: a print may lie 3° askew.
    const ASKEW: f64 = 0.05;
    /// The least share of a picture's edge that must differ from the surround. The rest may be as
    /// dark as the bars.
    const EDGE: f64 = 0.55;
    let size = stands_out.size();
    let cells = size.rect().part(outline);
    let [left, top, right, bottom] =
        [cells.x, cells.y, cells.right(), cells.bottom()].map(|edge| edge.round() as usize);
    // The lines to take off one side, given which cells of the line at each depth stand out.
    let depth =
        |is_at_border: bool, [length, across]: [usize; 2], at: &dyn Fn(usize, usize) -> bool| {
            let deepest = ((ASKEW * length as f64) as usize).min(across / 8);
            let count = |depth: usize| (0..length).filter(|&along| at(along, depth)).count() as f64;
            let best = (0..=deepest).map(count).fold(0.0, f64::max);
            let is_whole = |&depth: &usize| count(depth) >= (0.98 * best).max(EDGE * length as f64);
            // The edge's own line is a blend of picture and surround, and goes too.
            if is_at_border { Some(0) } else { (0..=deepest).find(is_whole).map(|depth| depth + 1) }
        };
    let (level, upright) = ([right - left, bottom - top], [bottom - top, right - left]);
    let at = |x, y| stands_out.at(x, y);
    let x = left + depth(left == 0, upright, &|i, depth| at(left + depth, top + i))?;
    let y = top + depth(top == 0, level, &|i, depth| at(left + i, top + depth))?;
    let [is_at_right, is_at_bottom] = [right == stands_out.width, bottom == stands_out.height];
    let x_end = right - depth(is_at_right, upright, &|i, depth| at(right - 1 - depth, top + i))?;
    let y_end = bottom - depth(is_at_bottom, level, &|i, depth| at(left + i, bottom - 1 - depth))?;
    let kept = rect(x as f64, y as f64, x_end as f64 - x as f64, y_end as f64 - y as f64);
    (kept.size().short_side() > 0.0).then(|| kept.fractions_of(size))
}
