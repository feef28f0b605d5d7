//! Finds what look like the page's round marks.
//!
//! Every photo comes through here. A line through a mark's middle crosses white, a wide dark run
//! and white again at any angle, so a pass along some of the rows finds all that need a closer look.

use std::array;

use image::RgbImage;

use super::layout::{MARK_RADII, MARK_RADIUS};
use super::lightness::{GREEN, lightness};
use crate::base::geom::{Point, point};

/// What looks like one of the page's round marks, measured in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub centre: Point,
    pub radius: f64,
}

/// The most rows of pixels searched for registration marks. The smallest mark's centre spans about
/// two.
const ROWS: u32 = 260;
/// The most registration marks that are collected. A picture with more is a pattern, not a
/// worksheet.
const MOST: usize = 60;
/// The number of lines through a registration mark along which it is measured.
const DIAMETERS: usize = 8;
const MOST_SPOILED: usize = 2;

/// Finds what look like a worksheet's round registration marks in a picture, the largest first.
pub fn find(image: &RgbImage) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    let rows = image.as_chunks::<3>().0.chunks_exact(image.width() as usize);
    for (y, row) in rows.enumerate().step_by(image.height().div_ceil(ROWS) as usize) {
        let mut last = [0; 4];
        for (index, edge) in edges(row.iter().map(|pixel| pixel[GREEN]), u8::MAX).enumerate() {
            last = [last[1], last[2], last[3], edge];
            let ends_a_light_run = index >= 3 && index % 2 == 1;
            if !ends_a_light_run || !may_cross_a_mark(row, last) {
                continue;
            }
            let centre = point((last[0] + last[3]) as f64 / 2.0, y as f64 + 0.5);
            if marks.iter().all(|mark| mark.centre.distance(centre) > mark.radius) {
                marks.extend(measure(image, centre, (last[3] - last[0]) as f64 / 2.0));
            }
        }
        if marks.len() > MOST {
            return Vec::new();
        }
    }
    marks.sort_by(|a, b| b.radius.total_cmp(&a.radius));
    marks
}

/// The positions where a row of pixels turns light, then dark, and so on. Each turn is judged
/// against the swing before it, so a shadow does not hide one and a JPEG's ripples do not make one.
fn edges(values: impl Iterator<Item = u8>, lightest: u8) -> impl Iterator<Item = usize> {
    const NOISE: u8 = 8;
    let (mut is_dark, mut extreme, mut previous) = (true, u8::MAX, lightest);
    values.enumerate().filter_map(move |(at, value)| {
        extreme = if is_dark { extreme.min(value) } else { extreme.max(value) };
        let least = (extreme.abs_diff(previous) / 4).max(value.min(extreme) / 8 + NOISE);
        (value.abs_diff(extreme) > least).then(|| {
            (is_dark, previous, extreme) = (!is_dark, extreme, value);
            at
        })
    })
}

/// Whether the three runs between four edges could be a registration mark's white ring, centre and
/// ring.
fn may_cross_a_mark(row: &[[u8; 3]], [a, b, c, d]: [usize; 4]) -> bool {
    let (centre, narrow, wide) = (c - b, (b - a).min(d - c), (b - a).max(d - c));
    let middle = |from: usize, to: usize| u32::from(row[(from + to) / 2][GREEN]);
    centre >= 3
        && wide <= 2 * narrow + 1
        && (wide..=7 * narrow).contains(&centre)
        && 2 * middle(a, b).min(middle(c, d)) > 3 * middle(b, c) + 20
}

/// Measures a registration mark near `guess`, whose white ring reaches about `white` pixels out.
fn measure(image: &RgbImage, guess: Point, white: f64) -> Option<Mark> {
    let (rough, _) = diameters(image, guess, white)?;
    let (centre, lengths) = diameters(image, rough, white)?;
    let found = || lengths.iter().flatten();
    let mean = found().sum::<f64>() / found().count() as f64;
    is_elliptical(lengths).then_some(Mark { centre, radius: mean / 2.0 / rim_middle() })
}

/// The middle of a registration mark's rim, as a share of its radius. Blur and heavy toner do not
/// move it.
fn rim_middle() -> f64 {
    (MARK_RADII[1] + MARK_RADII[2]) / 2.0 / MARK_RADIUS
}

/// A refined centre for a registration mark, and its diameter along each line that is undamaged.
fn diameters(
    image: &RgbImage,
    centre: Point,
    white: f64,
) -> Option<(Point, [Option<f64>; DIAMETERS])> {
    let (mut lengths, mut shift, mut spoiled) = ([None; DIAMETERS], Point::default(), 0);
    for (line, length) in lengths.iter_mut().enumerate() {
        let way = Point::polar(1.0, 180.0 * line as f64 / DIAMETERS as f64);
        let reach = |way: Point| rim(image, centre, way * white).map(|share| share * white);
        match reach(way).and_then(|out| Some((out, reach(way * -1.0)?))) {
            Some((out, back)) => {
                *length = Some(out + back);
                shift = shift + way * (out - back);
            }
            None if spoiled == MOST_SPOILED => return None,
            None => spoiled += 1,
        }
    }
    Some((centre + shift * (1.0 / (DIAMETERS - spoiled) as f64), lengths))
}

/// The number of `stride`s from `centre` to a registration mark's rim, if the rings on the way fit
/// one.
fn rim(image: &RgbImage, centre: Point, stride: Point) -> Option<f64> {
    const STEP: f64 = 0.06;
    const STEPS: usize = 40;
    let along: [u8; STEPS] =
        array::from_fn(|step| lightness(image, centre + stride * (STEP * step as f64)) as u8);
    let mut edges =
        edges(along.into_iter(), along.into_iter().max()?).map(|step| STEP * step as f64);
    let dark = edges.next().filter(|dark| (0.2..1.1).contains(dark))?;
    let light = edges.next().filter(|light| (1.25..2.8).contains(&(light / dark)))?;
    let outer = edges.next().filter(|outer| (1.15..1.9).contains(&(outer / light)))?;
    Some((light + outer) / 2.0)
}

/// Whether diameters are an ellipse's, in which 1/a² + 1/b² is the same for any two at right
/// angles. The corner squares of a QR code, which cross as a mark does, fail this.
fn is_elliptical(lengths: [Option<f64>; DIAMETERS]) -> bool {
    const TOLERANCE: f64 = 1.25;
    let sums: [Option<f64>; DIAMETERS / 2] = array::from_fn(|line| {
        Some(lengths[line]?.powi(-2) + lengths[line + DIAMETERS / 2]?.powi(-2))
    });
    let sums = || sums.iter().flatten();
    sums().all(|a| sums().all(|b| a / b < TOLERANCE))
}
