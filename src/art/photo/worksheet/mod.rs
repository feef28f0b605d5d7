//! Finds the drawings on a photographed worksheet.
//!
//! `marks`, `placement`, `outline` and `sighting` find where each frame lies. It is then straightened,
//! and `light`, `head` and `strokes` leave only what the child drew. `layout` is what they look for.

mod cells;
mod head;
pub mod layout;
mod light;
mod lightness;
mod marks;
mod outline;
mod perspective;
mod placement;
mod sighting;
mod straighten;
mod strokes;

use image::RgbImage;

use super::decode::Source;
use crate::base::geom::Length;
use crate::base::problem::{Code, Problem, Sink};
use crate::draw::pixels::{self, ALL, Filter};
use crate::words::say::worksheet_photo as say;
use layout::FRAMES;
use sighting::{Flaw, Sighting};
use strokes::FrameDrawing;

/// The long side of the closer look, which is taken if the preview leaves a doubt.
const SURVEY_SIDE: f64 = 1000.0;
/// Below this resolution a drawing is lost.
const LEAST_DPI: f64 = 40.0;
/// Below this resolution a drawing prints blurred.
const SHARP_DPI: f64 = 72.0;

/// A page that has been read.
pub struct Worksheet {
    drawings: Vec<FrameDrawing>,
    /// The resolution of the photo, where it shows the page smallest.
    dpi: f64,
    /// Which page it is, from 0, if that could be read.
    page: Option<usize>,
}

impl Worksheet {
    /// `None` for any other picture, and an error for a worksheet that must be taken again.
    /// `preview` is all of `source`, about 500 pixels long.
    pub fn read(source: &Source, preview: &RgbImage) -> Result<Option<Self>, Problem> {
        let Some(sighting) = locate(source, preview) else { return Ok(None) };
        let frames = sighting.frames(source.size()).map_err(refusal)?;
        let per_mm = |frame: usize| frames[frame].scale(layout::window(frame).centre());
        let dpi = (0..FRAMES).map(per_mm).fold(f64::MAX, f64::min) * Length::inches(1.0).to_mm();
        if dpi < LEAST_DPI {
            return Err(Problem::error(Code::UnreadableArt, say::TOO_SMALL, say::COME_CLOSER));
        }
        let drawing = |frame: usize| {
            let area = layout::window(frame).inset(-(light::MARGIN as f64));
            let mut window = light::whiten(&straighten::straighten(source, frames[frame], area));
            head::erase(&mut window.image);
            strokes::keep(window)
        };
        Ok(Some(Self { drawings: (0..FRAMES).map(drawing).collect(), dpi, page: sighting.page() }))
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

    /// The place in the built-in deck of the grimace that is printed beside a frame.
    pub fn idea(&self, frame: usize) -> Option<usize> {
        Some(self.page? * FRAMES + frame)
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

/// How the page lies in the photo. `None` if it is no worksheet.
fn locate(source: &Source, preview: &RgbImage) -> Option<Sighting> {
    let marks = marks::find(preview);
    if marks.is_empty() {
        return None;
    }
    let whole = source.size();
    let glimpse = Sighting::best(preview, &marks).filter(Sighting::is_plain);
    let closer = || {
        let survey =
            pixels::on_white(&source.view(ALL, pixels::within(whole, SURVEY_SIDE), Filter::Box));
        Sighting::best(&survey, &marks::find(&survey))
    };
    glimpse.or_else(closer)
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
