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

use crate::base::geom::{Length, Rect};
use crate::base::problem::{Code, Problem, Sink};
use crate::draw::pixels::{self, ALL, Filter, pixel_size};
use crate::formats::Source;
use crate::words::say::worksheet_photo as say;
use layout::FRAMES;
use marks::Mark;
use sighting::{Flaw, Sighting};
use strokes::FrameDrawing;

/// The long side of a larger view of a photo, used if its preview leaves a worksheet's page in
/// doubt.
const SURVEY_SIDE: f64 = 1000.0;
/// The resolution of a worksheet's photo below which its drawings are refused.
const LEAST_DPI: f64 = 40.0;
/// The resolution of a worksheet's photo below which its drawings print blurred.
const SHARP_DPI: f64 = 72.0;

/// The pages that have been read from one picture. Frames are counted on from one to the next.
pub struct Worksheet {
    /// The pages in the order in which they are found, on which stored frame numbers rely.
    pages: Vec<DrawnPage>,
    /// Why each of the picture's other pages cannot be read.
    unread: Vec<Problem>,
}

struct DrawnPage {
    drawings: Vec<FrameDrawing>,
    /// The resolution of the photo, where it shows the page smallest.
    dpi: f64,
    /// Which page of the printed worksheet this is, from 0, if that could be read.
    number: Option<usize>,
    /// Where the frame lies, in fractions of the photo.
    bounds: Rect,
}

impl Worksheet {
    /// Reads every worksheet page in a picture. `None` if it has none, and an error if they must
    /// all be taken again.
    /// `preview` is all of `source`, about 500 pixels long.
    pub fn read(source: &Source, preview: &RgbImage) -> Result<Option<Self>, Problem> {
        let (mut pages, mut unread) = (Vec::new(), Vec::new());
        for sighting in locate(source, preview) {
            match DrawnPage::read(source, &sighting) {
                Ok(page) => pages.push(page),
                Err(problem) => unread.push(problem),
            }
        }
        if pages.is_empty() {
            return unread.into_iter().next().map_or(Ok(None), Err);
        }
        Ok(Some(Self { pages, unread }))
    }

    /// The frames that are drawn in, counted from 0, in reading order.
    pub fn drawn_frames(&self, sink: &mut Sink) -> Vec<usize> {
        let mut drawn: Vec<usize> = (0..self.frames()).collect();
        drawn.retain(|&frame| !self.pages[frame / FRAMES].drawings[frame % FRAMES].is_empty);
        // A page comes after those that lie above it, and those to its left in the same row.
        let precedes = |a: Rect, b: Rect| {
            let is_same_row = (a.centre().y - b.centre().y).abs() < a.h.min(b.h) / 2.0;
            if is_same_row { a.x < b.x } else { a.y < b.y }
        };
        drawn.sort_by_key(|frame| {
            let own = self.pages[frame / FRAMES].bounds;
            self.pages.iter().filter(|other| precedes(other.bounds, own)).count()
        });
        let dpi = self.pages.iter().map(|page| page.dpi).fold(f64::MAX, f64::min);
        if drawn.is_empty() {
            sink.push(Problem::warning(Code::BlankArt, say::NOTHING_DRAWN, say::DRAW_FIRMLY));
        } else if dpi < SHARP_DPI {
            let message = say::Coarse { dpi: dpi.round() };
            sink.push(Problem::warning(Code::LowResolution, message, say::COME_CLOSER));
        }
        for Problem { details } in &self.unread {
            let message = say::AnotherPage { problem: &details.message };
            sink.push(Problem::warning(details.code, message, details.hint.clone()));
        }
        drawn
    }

    /// What is drawn in a frame: upright, on white, and in the shape of a card's window.
    pub fn drawing(&self, frame: usize) -> Result<&RgbImage, Problem> {
        let page = self.pages.get(frame / FRAMES);
        page.map(|page| &page.drawings[frame % FRAMES].image).ok_or_else(|| {
            let message = say::NoSuchFrame { frame: frame.saturating_add(1) };
            Problem::error(Code::BadValue, message, say::ChooseFrame { frames: self.frames() })
                .under("frame")
        })
    }

    /// The place in the built-in deck of the grimace that is printed beside a frame.
    pub fn idea(&self, frame: usize) -> Option<usize> {
        Some(self.pages.get(frame / FRAMES)?.number? * FRAMES + frame % FRAMES)
    }

    /// The bytes of memory that the drawings hold.
    pub fn weight(&self) -> usize {
        self.pages.iter().flat_map(|page| &page.drawings).map(|it| it.image.len()).sum()
    }

    fn frames(&self) -> usize {
        self.pages.len() * FRAMES
    }
}

impl DrawnPage {
    fn read(source: &Source, sighting: &Sighting) -> Result<Self, Problem> {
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
        let drawings = (0..FRAMES).map(drawing).collect();
        Ok(Self { drawings, dpi, number: sighting.page(), bounds: sighting.bounds() })
    }
}

/// The problem of a face that asks for a frame of a picture that is no worksheet.
pub fn not_a_worksheet() -> Problem {
    Problem::error(Code::BadValue, say::NOT_A_WORKSHEET, say::DROP_FRAME).under("frame")
}

/// How each worksheet page lies in the photo.
fn locate(source: &Source, preview: &RgbImage) -> Vec<Sighting> {
    /// The most worksheet pages in one picture. More would be too small to read.
    const MOST_PAGES: usize = 9;
    let glimpsed = marks::find(preview);
    if glimpsed.is_empty() {
        return Vec::new();
    }
    let elsewhere = |pages: &[Sighting], marks: &[Mark], image: &RgbImage| -> Vec<Mark> {
        let size = pixel_size(image.width(), image.height());
        let is_free = |mark: &Mark| !pages.iter().any(|page| page.holds(mark, size));
        marks.iter().copied().filter(is_free).collect()
    };
    let mut pages = Vec::from_iter(Sighting::best(preview, &glimpsed).filter(Sighting::is_plain));
    if elsewhere(&pages, &glimpsed, preview).is_empty() {
        return pages;
    }
    let size = pixels::within(source.size(), SURVEY_SIDE);
    let closer = pixels::on_white(&source.view(ALL, size, Filter::Box));
    let marks = marks::find(&closer);
    while pages.len() < MOST_PAGES
        && let Some(page) = Sighting::best(&closer, &elsewhere(&pages, &marks, &closer))
    {
        pages.push(page);
    }
    pages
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
