//! Small copies of a picture, for finding blanks, duplicates and look-alikes.

use crate::draw::pixels::Filter;
use image::RgbImage;

use crate::base::geom::{Rect, Size, point};
use crate::draw::pixels::{ALL, Samples};

const SUBJECT_SIDE: usize = 32;

#[derive(Clone)]
pub struct Thumbnail {
    aspect: f64,
    /// The whole file, squeezed into a square.
    whole: Vec<u8>,
    /// `whole` in blocks of six pixels, which tell most pairs apart at a glance.
    blocks: Vec<u8>,
    /// The part that matters: a photo's crop, or a drawing without its margins.
    subject: Vec<u8>,
    mirrored_subject: Vec<u8>,
    /// The widest range of any channel in what the card shows.
    contrast: u8,
}

impl Thumbnail {
    pub const SIDE: u32 = 96;

    /// `subject` is a part of `picture` in fractions; without one, it is whatever is not blank.
    pub fn new(picture: &RgbImage, shape: Size, subject: Option<Rect>) -> Self {
        let square =
            |part, side: u32| Samples::of(picture).scaled(part, [side; 2], Filter::Bilinear);
        let whole = square(ALL, Self::SIDE);
        let shown = subject.map(|part| square(part, Self::SIDE));
        let range = |channel: usize| {
            let values = shown.as_ref().unwrap_or(&whole).iter().skip(channel).step_by(3);
            let (low, high) =
                values.fold((u8::MAX, 0), |(low, high), &value| (low.min(value), high.max(value)));
            high - low
        };
        let contrast = range(0).max(range(1)).max(range(2));
        let subject =
            square(subject.or_else(|| painted_part(&whole)).unwrap_or(ALL), SUBJECT_SIDE as u32);
        let mirrored_subject = subject
            .chunks(3 * SUBJECT_SIDE)
            .flat_map(|row| row.chunks(3).rev().flatten())
            .copied()
            .collect();
        let blocks = Samples { data: &whole, width: Self::SIDE, height: Self::SIDE };
        let blocks = blocks.scaled(ALL, [Self::SIDE / 6; 2], Filter::Box);
        Self { aspect: shape.aspect(), whole, blocks, subject, mirrored_subject, contrast }
    }

    pub fn of_svg(tree: &usvg::Tree) -> Self {
        use crate::draw::pixels;
        let shape =
            crate::base::geom::size(tree.size().width().into(), tree.size().height().into());
        Self::new(&pixels::on_white(&pixels::render(tree, [Self::SIDE; 2])), shape, None)
    }

    pub fn is_one_colour(&self) -> bool {
        self.contrast < 4
    }

    pub fn is_white(&self) -> bool {
        self.is_one_colour() && self.subject.iter().all(|&value| value > 245)
    }

    /// Whether the two files differ only as saving or scaling makes them: a little, and all
    /// over. Another grimace on the same background differs in one spot, and nowhere else.
    pub fn is_same_picture(&self, other: &Self) -> bool {
        const SIDE: usize = Thumbnail::SIDE as usize;
        const PATCH: [usize; 9] =
            [0, 1, 2, SIDE, SIDE + 1, SIDE + 2, 2 * SIDE, 2 * SIDE + 1, 2 * SIDE + 2];
        let gap = |at: usize| {
            let signed = PATCH.map(|step| {
                i32::from(self.whole[at + 3 * step]) - i32::from(other.whole[at + 3 * step])
            });
            signed.iter().sum::<i32>().abs() as f32 / PATCH.len() as f32
        };
        // A faint pencil drawing differs from the next by little, so the ceiling follows the contrast.
        let ceiling = (f32::from(self.contrast.max(other.contrast)) / 10.0).max(2.0);
        let block_gap = self
            .blocks
            .iter()
            .zip(&other.blocks)
            .fold(0, |worst, (a, b)| a.abs_diff(*b).max(worst));
        if f32::from(block_gap) > ceiling + 1.0 || (self.aspect / other.aspect).ln().abs() > 0.04 {
            return false;
        }
        let mut gaps: Vec<f32> = (0..SIDE - 2)
            .flat_map(|y| (0..3 * (SIDE - 2)).map(move |x| 3 * SIDE * y + x))
            .map(gap)
            .collect();
        let [typical, high, worst] = [50, 97, 100].map(|percentile| {
            let rank = (gaps.len() - 1) * percentile / 100;
            *gaps.select_nth_unstable_by(rank, f32::total_cmp).1
        });
        typical <= 2.0 && worst <= ceiling.min(3.0 + 5.0 * high)
    }

    /// The root mean square difference between the subjects, or between one and the other's mirror image.
    pub fn distance(&self, other: &Self) -> f64 {
        let squares = |theirs: &[u8]| -> u32 {
            self.subject.iter().zip(theirs).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
        };
        (f64::from(squares(&other.subject).min(squares(&other.mirrored_subject)))
            / self.subject.len() as f64)
            .sqrt()
    }
}

fn painted_part(whole: &[u8]) -> Option<Rect> {
    let side = Thumbnail::SIDE as usize;
    let painted =
        whole.chunks(3).enumerate().filter(|(_, pixel)| pixel.iter().any(|&value| value < 240));
    let pixels =
        Rect::enclosing(painted.map(|(i, _)| point((i % side) as f64, (i / side) as f64)))?;
    Rect::enclosing(
        [pixels.origin(), pixels.at(1.0, 1.0) + point(1.0, 1.0)]
            .map(|corner| corner * (1.0 / side as f64)),
    )
}
