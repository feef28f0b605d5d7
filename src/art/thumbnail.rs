//! Small copies of a picture, for finding blanks and the same picture twice.
//!
//! A glance of a few pixels settles nearly every case, so an SVG is rendered in detail only
//! when one does not.

use std::sync::{Arc, OnceLock};

use image::{RgbImage, RgbaImage};

use crate::base::geom::{Size, size};
use crate::draw::pixels::{self, ALL};
use crate::raster::grid::Grid;

type Colours = Grid<[u8; 3]>;

const GLANCE: Size = size(16.0, 16.0);
const DETAIL: Size = size(96.0, 96.0);

/// The range of every colour channel below which a picture counts as one flat colour.
const LEAST_CONTRAST: u8 = 4;

/// A small square copy of a whole picture, for telling duplicates and blanks.
#[derive(Clone)]
pub struct Thumbnail {
    aspect: f64,
    glance: Colours,
    detail: FineCopy,
    /// The colour of the card's picture, if that is one flat colour all over.
    only_colour: Option<[u8; 3]>,
}

#[derive(Clone)]
enum FineCopy {
    Ready(Colours),
    OnDemand(Arc<(usvg::Tree, OnceLock<Colours>)>),
}

impl Thumbnail {
    pub fn of_pixels(picture: &RgbImage, shape: Size) -> Self {
        let detail = Grid::of(picture, ALL, DETAIL);
        Self::ready(only_colour(&detail), detail, shape)
    }

    /// The thumbnail of a photo. `shown` is the part of the `whole` that is on the card.
    pub(super) fn of_photo(whole: &Colours, shape: Size, shown: &RgbaImage) -> Self {
        let only_colour = if is_plainly_varied(shown) {
            None
        } else {
            Self::of_pixels(&pixels::on_white(shown), shape).only_colour
        };
        Self::ready(only_colour, whole.scaled(ALL, DETAIL), shape)
    }

    pub fn of_svg(tree: &usvg::Tree) -> Self {
        let mut thumbnail = Self {
            aspect: f64::from(tree.size().width() / tree.size().height()),
            glance: rendered(tree, GLANCE),
            detail: FineCopy::OnDemand(Arc::new((tree.clone(), OnceLock::new()))),
            only_colour: None,
        };
        if contrast(&thumbnail.glance) < 4 * LEAST_CONTRAST {
            thumbnail.only_colour = only_colour(thumbnail.detail());
        }
        thumbnail
    }

    fn ready(only_colour: Option<[u8; 3]>, detail: Colours, shape: Size) -> Self {
        let glance = detail.scaled(ALL, GLANCE);
        Self { aspect: shape.aspect(), glance, detail: FineCopy::Ready(detail), only_colour }
    }

    pub fn is_one_colour(&self) -> bool {
        self.only_colour.is_some()
    }

    pub fn is_white(&self) -> bool {
        self.only_colour.is_some_and(|colour| colour.iter().all(|&channel| channel > 245))
    }

    /// Whether the two files differ only as saving or scaling makes them: a little, and all
    /// over. Another grimace on the same background differs in one spot, and nowhere else.
    pub fn is_same_picture(&self, other: &Self) -> bool {
        const OTHER_SHAPE: f64 = 0.04;
        if (self.aspect / other.aspect).ln().abs() > OTHER_SHAPE
            || !self.is_alike_at_a_glance(other)
        {
            return false;
        }
        let (own, theirs) = (self.detail(), other.detail());
        // Signed differences are averaged over a few pixels, in which noise cancels out.
        let differences =
            own.zip(theirs, |a, b| [0, 1, 2].map(|i| f32::from(a[i]) - f32::from(b[i])));
        let patches =
            differences.spread(1, |a, b, c| [0, 1, 2].map(|i| (a[i] + b[i] + c[i]) / 3.0));
        let mut gaps: Vec<f32> = patches.cells.as_flattened().iter().map(|gap| gap.abs()).collect();
        let [typical, high, worst] = [50, 97, 100].map(|percentile| {
            let rank = (gaps.len() - 1) * percentile / 100;
            *gaps.select_nth_unstable_by(rank, f32::total_cmp).1
        });
        // A faint pencil drawing differs from the next by little, so the ceiling follows the contrast.
        let ceiling = (f32::from(contrast(own).max(contrast(theirs))) / 10.0).max(2.0);
        typical <= 2.0 && worst <= ceiling.min(3.0 + 5.0 * high)
    }

    /// Whether two thumbnails are photos of one drawing: their ink lies in the same places,
    /// whatever the light has made of its colours.
    pub fn is_same_drawing(&self, other: &Self) -> bool {
        const LEAST_CORRELATION: f32 = 0.9;
        let [own, theirs] = [self, other].map(|it| {
            let ink =
                it.detail().blurred(2).map(|[r, g, b]| f32::from(255 - r.min(g).min(b)).sqrt());
            let mean = ink.cells.iter().sum::<f32>() / ink.cells.len() as f32;
            ink.map(|ink| ink - mean).cells
        });
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        dot(&own, &theirs) > LEAST_CORRELATION * (dot(&own, &own) * dot(&theirs, &theirs)).sqrt()
    }

    fn is_alike_at_a_glance(&self, other: &Self) -> bool {
        const MOST_GAP: u8 = 16;
        let mut gaps = gaps(&self.glance, &other.glance);
        match (&self.detail, &other.detail) {
            (FineCopy::Ready(_), FineCopy::Ready(_))
            | (FineCopy::OnDemand(_), FineCopy::OnDemand(_)) => gaps.all(|gap| gap <= MOST_GAP),
            // Rendered small and scaled down are alike only on the whole.
            _ => {
                gaps.map(usize::from).sum::<usize>()
                    <= usize::from(MOST_GAP) * 3 * self.glance.cells.len()
            }
        }
    }

    fn detail(&self) -> &Colours {
        match &self.detail {
            FineCopy::Ready(detail) => detail,
            FineCopy::OnDemand(svg) => svg.1.get_or_init(|| rendered(&svg.0, DETAIL)),
        }
    }
}

fn rendered(tree: &usvg::Tree, size: Size) -> Colours {
    let image = pixels::on_white(&pixels::render(tree, pixels::whole_pixels(size)));
    Grid::from_fn(size.w as usize, size.h as usize, |x, y| image.get_pixel(x as u32, y as u32).0)
}

/// Whether an image is plainly not blank: a few pixels differ by more than any grain does.
fn is_plainly_varied(image: &RgbaImage) -> bool {
    const GRAIN: u8 = 60;
    let some = image.pixels().step_by(997).filter(|pixel| pixel[3] == u8::MAX);
    let greens = some.map(|pixel| pixel[1]);
    greens.clone().max().zip(greens.min()).is_some_and(|(most, least)| most - least > GRAIN)
}

fn gaps<'a>(a: &'a Colours, b: &'a Colours) -> impl Iterator<Item = u8> + 'a {
    a.cells.as_flattened().iter().zip(b.cells.as_flattened()).map(|(a, b)| a.abs_diff(*b))
}

/// The largest difference between the highest and lowest value of any colour channel.
fn contrast(colours: &Colours) -> u8 {
    let range = |channel: usize| {
        let values = colours.cells.iter().map(|colour| colour[channel]);
        values.clone().max().unwrap_or(0) - values.min().unwrap_or(0)
    };
    range(0).max(range(1)).max(range(2))
}

fn only_colour(colours: &Colours) -> Option<[u8; 3]> {
    (contrast(colours) < LEAST_CONTRAST).then(|| colours.at(0, 0))
}
