//! Rubs out the dotted head, and leaves what is drawn over it.
//!
//! A stroke or a patch of colour goes on at both sides of a dot, in some direction. The dot itself
//! does not, so each pixel near one keeps only as much ink as goes on.

use std::array;

use image::RgbImage;

use super::grid::{PIXELS, quantile};
use super::layout;
use crate::base::geom::Point;

/// Across and down, in pixels.
type Step = [i32; 2];

/// In pixels: past the edge of a dot that is blurred and fattened, and short of the next.
const REACH: i32 = 10;
const DIRECTIONS: usize = 16;

pub fn erase(window: &mut RgbImage) {
    let directions: [Step; DIRECTIONS] =
        array::from_fn(|i| step(Point::polar(REACH.into(), 180.0 * i as f64 / DIRECTIONS as f64)));
    let dots = dots(window);
    let most = most_ink(window, &dots, &directions);
    let mut erased = Vec::new();
    for dot in dots {
        for at in
            square(REACH).filter(|[x, y]| x * x + y * y <= REACH * REACH).map(|by| moved(dot, by))
        {
            let beneath = beneath(window, at, &directions);
            if (1..=most).contains(&(ink(pixel(window, at)) - ink(beneath))) {
                erased.push((index(window, at), beneath));
            }
        }
    }
    let pixels = window.as_chunks_mut().0;
    erased.into_iter().for_each(|(index, colour)| pixels[index] = colour);
}

/// Where the dots are. Paper that bulges moves them a little from where the outline puts them.
fn dots(window: &RgbImage) -> Vec<Step> {
    const CROSS: [Step; 4] = [[REACH, 0], [-REACH, 0], [0, REACH], [0, -REACH]];
    /// So that a few dark specks weigh no more than as many dots.
    const PLAIN: i32 = 120;
    let printed: Vec<Step> =
        layout::head().into_iter().map(|dot| step(dot * PIXELS as f64)).collect();
    let stands_out = |at: Step| {
        let around = CROSS.iter().map(|&by| ink(pixel(window, moved(at, by)))).fold(0, i32::max);
        (ink(pixel(window, at)) - around).clamp(0, PLAIN)
    };
    let merit = |&slip: &Step| {
        let seen: i32 = printed.iter().map(|&dot| stands_out(moved(dot, slip))).sum();
        seen - slip[0].pow(2) - slip[1].pow(2)
    };
    let slips = square(REACH / 2).map(|slip| slip.map(|half| 2 * half));
    let slip = slips.max_by_key(merit).unwrap_or_default();
    printed.into_iter().map(|dot| moved(dot, slip)).collect()
}

/// More than any dot adds. What is darker, such as the end of a pen's stroke, is the child's.
fn most_ink(window: &RgbImage, dots: &[Step], directions: &[Step]) -> i32 {
    const SPREAD: f32 = 1.6;
    const NOISE: f32 = 60.0;
    let added = |&dot: &Step| {
        let darkest = square(2).map(|by| ink(pixel(window, moved(dot, by)))).fold(0, i32::max);
        (darkest - ink(beneath(window, dot, directions))) as f32
    };
    (SPREAD * quantile(dots.iter().map(added), 0.9).unwrap_or(0.0) + NOISE) as i32
}

/// The darkest colour that goes on at both sides of a pixel.
fn beneath(window: &RgbImage, at: Step, directions: &[Step]) -> [u8; 3] {
    let lighter_end = |&[x, y]: &Step| {
        let [a, b] = [[x, y], [-x, -y]].map(|by| pixel(window, moved(at, by)));
        if ink(a) < ink(b) { a } else { b }
    };
    directions.iter().map(lighter_end).max_by_key(|&colour| ink(colour)).unwrap_or([u8::MAX; 3])
}

fn ink([r, g, b]: [u8; 3]) -> i32 {
    i32::from(!r) + i32::from(!g) + i32::from(!b)
}

fn pixel(window: &RgbImage, at: Step) -> [u8; 3] {
    window.as_chunks().0[index(window, at)]
}

fn index(window: &RgbImage, [x, y]: Step) -> usize {
    let (width, height) = (window.width() as i32, window.height() as i32);
    (y.max(0).min(height - 1) * width + x.max(0).min(width - 1)) as usize
}

fn step(point: Point) -> Step {
    [point.x, point.y].map(|value| value.round() as i32)
}

fn moved(at: Step, by: Step) -> Step {
    [at[0] + by[0], at[1] + by[1]]
}

fn square(reach: i32) -> impl Iterator<Item = Step> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| [x, y]))
}
