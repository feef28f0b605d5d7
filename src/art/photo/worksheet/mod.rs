//! Finds the drawings on a photographed worksheet.
//!
//! `marks`, `placement`, `outline` and `page` find where each frame lies. It is then straightened,
//! and `light`, `head` and `strokes` leave only what the child drew. `layout` is what they look for.

mod grid;
mod head;
pub mod layout;
mod light;
mod marks;
mod outline;
mod page;
mod perspective;
mod placement;
mod sample;
mod strokes;

use image::{Rgb, RgbImage};

use super::decode::Source;
use crate::base::geom::{Length, Rect, Size, Transform, point};
use crate::base::problem::{Code, Problem, Sink};
use crate::draw::pixels::{self, ALL, Filter, pixel_size};
use crate::words::say::worksheet_photo as say;
use grid::PIXELS;
use layout::FRAMES;
use page::Flaw;
use perspective::Perspective;
use strokes::Drawing;

/// The long side of the closer look, which is taken if the preview shows two marks.
const SURVEY_SIDE: f64 = 1100.0;
/// Below the first, a drawing is lost. Below the second, it prints blurred.
const LEAST_DPI: f64 = 50.0;
const SHARP_DPI: f64 = 90.0;

/// A page that has been read.
pub struct Worksheet {
    drawings: Vec<Drawing>,
    /// Of the photo, where it shows the page smallest.
    dpi: f64,
}

impl Worksheet {
    /// `None` for any other picture, and an error for a worksheet that must be taken again.
    /// `preview` is all of `source`, about 500 pixels long.
    pub fn read(source: &Source, preview: &RgbImage) -> Result<Option<Self>, Problem> {
        if marks::find(preview).len() < 2 {
            return Ok(None);
        }
        let whole = source.size();
        let survey =
            pixels::on_white(&source.view(ALL, pixels::within(whole, SURVEY_SIDE), Filter::Box));
        let Some(frames) = page::locate(&survey) else { return Ok(None) };
        let to_photo =
            Perspective::stretch(pixel_size(survey.width(), survey.height()).rect(), whole.rect());
        let frames = frames.map_err(refusal)?.map(|frame| frame.then(to_photo));

        let per_mm = |frame: usize| frames[frame].scale(layout::window(frame).centre());
        let dpi = (0..FRAMES).map(per_mm).fold(f64::MAX, f64::min) * Length::inches(1.0).to_mm();
        if dpi < LEAST_DPI {
            return Err(Problem::error(Code::UnreadableArt, say::TOO_SMALL, say::COME_CLOSER));
        }
        let drawing = |frame: usize| {
            let area = layout::window(frame).inset(-(light::MARGIN as f64));
            let mut window = light::whiten(&straightened(source, frames[frame], area));
            head::erase(&mut window.image);
            strokes::keep(window)
        };
        Ok(Some(Self { drawings: (0..FRAMES).map(drawing).collect(), dpi }))
    }

    /// The frames that are drawn in, counted from 0 in reading order.
    pub fn drawn_frames(&self, sink: &mut Sink) -> Vec<usize> {
        let drawn: Vec<usize> =
            (0..FRAMES).filter(|&frame| !self.drawings[frame].is_empty).collect();
        if drawn.is_empty() {
            sink.push(Problem::warning(Code::BlankArt, say::NOTHING_DRAWN, say::DRAW_FIRMLY));
        } else if self.dpi < SHARP_DPI {
            let message = say::Coarse { dpi: self.dpi.round() };
            sink.push(Problem::warning(Code::LowResolution, message, say::COME_CLOSER));
        }
        drawn
    }

    /// What is drawn in a frame: upright, on white, and in the shape of a card's window.
    pub fn drawing(&self, frame: usize) -> Result<&RgbImage, Problem> {
        self.drawings.get(frame).map(|drawing| &drawing.image).ok_or_else(|| {
            let message = say::NoSuchFrame { frame: frame.saturating_add(1) };
            Problem::error(Code::BadValue, message, say::ChooseFrame { frames: FRAMES })
                .under("frame")
        })
    }

    /// The bytes of memory that it holds.
    pub fn weight(&self) -> usize {
        self.drawings.iter().map(|drawing| drawing.image.len()).sum()
    }
}

/// For a face that asks for a frame of some other picture.
pub fn not_a_worksheet() -> Problem {
    Problem::error(Code::BadValue, say::NOT_A_WORKSHEET, say::DROP_FRAME).under("frame")
}

fn refusal(flaw: Flaw) -> Problem {
    let (message, hint) = match flaw {
        Flaw::CutOff { frames } => (say::CutOff { frames }.into(), say::SHOW_ALL),
        Flaw::HiddenMarks => (say::HIDDEN_MARKS, say::SHOW_ALL),
        Flaw::Unclear => (say::UNCLEAR, say::HOLD_STILL),
        Flaw::OtherVersion => (say::OTHER_VERSION, say::UPDATE),
    };
    Problem::error(Code::UnreadableArt, message, hint)
}

/// An area of the canvas as seen from straight above, from no more pixels than that needs.
fn straightened(source: &Source, page: Perspective, area: Rect) -> RgbImage {
    /// The photo is scaled down only if it has this many times the pixels wanted, along a line.
    const PLENTY: f64 = 1.4;
    let whole = source.size();
    let within = |value: f64, side: f64| value.round().clamp(0.0, side);
    let corners = area.corners().map(|corner| page.apply(corner));
    let corners = corners.map(|at| point(within(at.x, whole.w), within(at.y, whole.h)));
    let part = Rect::enclosing(corners).unwrap_or_default();
    let surplus = page.scale(area.centre()) / PIXELS as f64;
    let wanted: Size = part.size() * if surplus > PLENTY { 1.0 / surplus } else { 1.0 };
    let fractions = Transform::between(whole.rect(), ALL).bounds(part);
    let seen = pixels::on_white(&source.view(fractions, wanted, Filter::Bilinear));

    let [width, height] = pixels::whole_pixels(area.size() * PIXELS as f64);
    let to_seen = Perspective::stretch(pixel_size(width, height).rect(), area)
        .then(page)
        .then(Perspective::stretch(part, pixel_size(seen.width(), seen.height()).rect()));
    RgbImage::from_fn(width, height, |x, y| {
        Rgb(sample::colour(&seen, to_seen.apply(point(f64::from(x) + 0.5, f64::from(y) + 0.5))))
    })
}
