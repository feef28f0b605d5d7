//! Rubs out the dotted head, and leaves what is drawn over it.
//!
//! A stroke or a patch of colour goes on at both sides of a dot, in some direction. The dot itself
//! does not, so each pixel near one keeps only as much ink as goes on.

use std::array;

use image::RgbImage;

use super::cells::{PIXELS, quantile};
use super::layout;
use crate::base::geom::Point;

/// How far from a dot of the printed guide head its eraser looks, in pixels: past the edge of a dot
/// that is blurred and fattened, and short of the next dot.
const REACH: usize = 5 * PIXELS / 4;
const ACROSS: usize = 2 * REACH + 1;
const DIRECTIONS: usize = 16;

pub fn erase(window: &mut RgbImage) {
    let ink = InkAmounts::of(window);
    let dots = ink.dots();
    let allowances: [i16; REACH + 1] = array::from_fn(|radius| ink.allowance(&dots, radius));
    let pixels = window.as_chunks_mut::<3>().0;
    let mut erased = Vec::new();
    for dot in dots {
        for y in 0..ACROSS {
            let start = dot + y * ink.width - REACH * (ink.width + 1);
            for (x, (amount, direction)) in ink.beneath::<ACROSS>(start).enumerate() {
                let radius = (x.abs_diff(REACH).pow(2) + y.abs_diff(REACH).pow(2)).isqrt();
                let allowance = allowances.get(radius).copied().unwrap_or(0);
                if (1..=allowance).contains(&(ink.amounts[start + x] - amount)) {
                    erased.push((start + x, pixels[ink.lighter_end(start + x, direction)]));
                }
            }
        }
    }
    erased.into_iter().for_each(|(at, colour)| pixels[at] = colour);
}

/// The ink in each pixel of a worksheet's frame. Pixels are addressed by index: the printed guide
/// head keeps three times [`REACH`] from the edges, so no step from it leaves the frame.
struct InkAmounts {
    amounts: Vec<i16>,
    width: usize,
    /// The offsets from a pixel to the one at [`REACH`] in each direction.
    strides: [usize; DIRECTIONS],
}

impl InkAmounts {
    fn of(window: &RgbImage) -> Self {
        let width = window.width() as usize;
        let amount = |&[r, g, b]: &[u8; 3]| i16::from(!r) + i16::from(!g) + i16::from(!b);
        let stride = |direction: usize| {
            let Point { x, y } =
                Point::polar(REACH as f64, 180.0 * direction as f64 / DIRECTIONS as f64);
            (y.round() * width as f64 + x.round()).abs() as usize
        };
        Self {
            amounts: window.as_chunks().0.iter().map(amount).collect(),
            width,
            strides: array::from_fn(stride),
        }
    }

    /// The pixel of each dot of the printed guide head. Bulging paper moves them a little from
    /// their places.
    fn dots(&self) -> Vec<usize> {
        /// The most ink counted for one dot of the guide head, so that a few dark specks cannot
        /// outweigh it.
        const PLAIN: i16 = 120;
        let corner = |dot: Point| (dot.y as usize - REACH) * self.width + dot.x as usize - REACH;
        let corners: Vec<usize> =
            layout::head().into_iter().map(|dot| corner(dot * PIXELS as f64)).collect();
        let slipped =
            |[x, y]: [usize; 2]| corners.iter().map(move |corner| corner + y * self.width + x);
        let stands_out = |at: usize| {
            let pair = |stride: usize| self.amounts[at - stride].max(self.amounts[at + stride]);
            (self.amounts[at] - pair(REACH).max(pair(REACH * self.width))).clamp(0, PLAIN) as usize
        };
        let merit = |&[x, y]: &[usize; 2]| {
            let doubt = x.abs_diff(REACH).pow(2) + y.abs_diff(REACH).pow(2);
            slipped([x, y]).map(stands_out).sum::<usize>() as isize - doubt as isize
        };
        let steps = || (0..ACROSS).step_by(2);
        let slips = steps().flat_map(|x| steps().map(move |y| [x, y]));
        slipped(slips.max_by_key(merit).unwrap_or([REACH; 2])).collect()
    }

    /// The most ink that a dot of the guide head adds at this `radius`, going by this frame's dots.
    /// What is darker there, such as the end of a stroke or a sharp bend in one, is the child's.
    fn allowance(&self, dots: &[usize], radius: usize) -> i16 {
        /// The most pixels by which a dot of the guide head may be out of its place.
        const SLACK: usize = 2;
        const SPREAD: f32 = 1.5;
        const NOISE: f32 = 60.0;
        /// The usual ink of a guide head's dot, assumed where the drawing hides most of a frame's
        /// dots.
        const AS_PRINTED: f32 = 120.0;
        let radius = radius.saturating_sub(SLACK);
        let added =
            |at: usize| self.beneath::<1>(at).map(move |(beneath, _)| self.amounts[at] - beneath);
        let round = |&dot: &usize| {
            let ring =
                [dot - radius, dot + radius, dot - radius * self.width, dot + radius * self.width];
            f32::from(ring.into_iter().flat_map(added).fold(0, i16::max))
        };
        let is_on_dot = radius as f64 <= layout::DOT_RADIUS * PIXELS as f64;
        let usual = quantile(dots.iter().map(round), 0.75).unwrap_or(0.0);
        (SPREAD * if is_on_dot { usual.max(AS_PRINTED) } else { usual } + NOISE) as i16
    }

    /// For each pixel of a run, the ink of a stroke that passes under the guide's dot, and its
    /// direction.
    fn beneath<const RUN: usize>(&self, start: usize) -> impl Iterator<Item = (i16, usize)> {
        const BASE: i16 = DIRECTIONS as i16;
        // The direction is the last digit of the amount, so that a whole run is compared at once.
        let mut best = [0; RUN];
        for (&stride, direction) in self.strides.iter().zip(0..BASE) {
            let ends = self.amounts[start - stride..][..RUN]
                .iter()
                .zip(&self.amounts[start + stride..][..RUN]);
            for (best, (&a, &b)) in best.iter_mut().zip(ends) {
                *best = (*best).max(a.min(b).wrapping_mul(BASE) | direction);
            }
        }
        best.into_iter().map(|best| (best / BASE, (best % BASE) as usize))
    }

    fn lighter_end(&self, at: usize, direction: usize) -> usize {
        let (a, b) = (at - self.strides[direction], at + self.strides[direction]);
        if self.amounts[a] < self.amounts[b] { a } else { b }
    }
}
