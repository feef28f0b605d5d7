//! A picture that is decoded once, and from which faces are then cut cheaply.

use std::path::{Path, PathBuf};

use image::RgbaImage;

use super::drawing::Drawing;
use super::photo::TrimmedPhoto;
use super::{Art, Part, Person, Request};
use crate::base::geom::{Point, Rect, Size};
use crate::base::guard::guarded;
use crate::base::problem::{Place, Problem, Sink};
use crate::draw::Installed;
use crate::formats::{self, Kind};
use crate::paper::PageInk;
use crate::raster::turn::Turn;
use crate::svg::{self, Links};

/// Everything besides its bytes that is needed to decode a picture file.
#[derive(Clone, Copy)]
pub struct DecodeContext<'a> {
    /// The size of the large card's window, which is the largest that the picture is printed.
    pub window: Size,
    pub links: Links<'a>,
    pub fonts: &'a Installed,
}

/// One page of a picture file, decoded.
pub struct Original {
    /// The file's path, which serves only in messages.
    file: PathBuf,
    decoded: Decoded,
    /// The problems found in decoding. They are reported for every face cut from this picture.
    problems: Vec<Problem>,
}

enum Decoded {
    Drawing(Box<Drawing>),
    Photo(Box<TrimmedPhoto>),
    Unreadable,
}

impl Original {
    /// The number of pictures in a file: one, or a scan's pages.
    pub fn pages(file: &Path, bytes: &[u8]) -> Result<usize, Problem> {
        let count = || match Kind::of(bytes) {
            Kind::Svg => Ok(1),
            kind => formats::pages(kind, bytes),
        };
        let count = guarded(count).unwrap_or_else(|| Err(Kind::gave_up()));
        count.map_err(|problem| problem.at(Place::file(file)))
    }

    /// Whether a picture file is so large that memory should hold only one such at a time.
    pub fn is_huge(bytes: &[u8]) -> bool {
        guarded(|| formats::is_huge(Kind::of(bytes), bytes)).unwrap_or(false)
    }

    /// Reads a picture of any kind. `page` is counted from 0.
    pub fn open(file: &Path, bytes: &[u8], page: usize, context: DecodeContext) -> Self {
        let mut sink = Sink::default();
        let decoded = attempt(file, &mut sink, |sink| match Kind::of(bytes) {
            Kind::Svg => {
                let tree = svg::read(file, bytes, context.links, context.fonts, sink)?;
                Drawing::new(tree, context.window).map(Box::new).map(Decoded::Drawing)
            }
            kind => TrimmedPhoto::open(kind, bytes, page, sink).map(Box::new).map(Decoded::Photo),
        });
        let decoded = decoded.unwrap_or(Decoded::Unreadable);
        Self { file: file.to_owned(), decoded, problems: sink.finish() }
    }

    /// The faces that the picture holds, in reading order: a worksheet's drawn frames, each person
    /// if it is to be `split`, and otherwise the whole.
    pub fn parts(&self, split: bool, window: Size, sink: &mut Sink) -> Vec<Part> {
        let Decoded::Photo(photo) = &self.decoded else { return vec![Part::WHOLE] };
        attempt(&self.file, sink, |sink| photo.parts(split, window, sink)).unwrap_or_default()
    }

    pub fn cut(&self, request: &Request, sink: &mut Sink) -> Art {
        sink.extend(self.problems.clone());
        let art = attempt(&self.file, sink, |_| match &self.decoded {
            Decoded::Drawing(drawing) => Ok(turned(drawing.art(request.crop), request)),
            Decoded::Photo(photo) => photo.cut(request),
            Decoded::Unreadable => Ok(Art::unreadable()),
        });
        art.unwrap_or_else(Art::unreadable)
    }

    /// The whole photo, turned `rotate` degrees clockwise, with no side longer than `most`
    /// pixels. Crops are fractions of it. An SVG has none.
    pub fn preview(&self, rotate: f64, most: f64) -> Option<RgbaImage> {
        self.ask(|photo| photo.whole.preview(rotate, most))
    }

    /// The size of the turned photo, in pixels.
    pub fn turned_size(&self, rotate: f64) -> Option<Size> {
        self.ask(|photo| photo.whole.turned_size(rotate))
    }

    /// Everyone who is found in the turned photo, in reading order.
    pub fn people(&self, rotate: f64, window: Size) -> Vec<Person> {
        self.ask(|photo| photo.people(rotate, window)).unwrap_or_default()
    }

    /// A crop for the person at `spot`, which is in fractions of the turned photo, whether or not a
    /// face was found there.
    pub fn crop_at(&self, spot: Point, rotate: f64, window: Size) -> Option<Rect> {
        self.ask(|photo| photo.crop_at(spot, rotate, window))
    }

    /// A summary of the marks on the page, for telling a scan's blank backs. An SVG has none.
    pub fn ink(&self) -> Option<PageInk> {
        self.ask(TrimmedPhoto::ink)
    }

    fn ask<T>(&self, question: impl FnOnce(&TrimmedPhoto) -> T) -> Option<T> {
        let Decoded::Photo(photo) = &self.decoded else { return None };
        guarded(|| question(photo))
    }

    /// The bytes of memory that the decoded picture holds, not counting the art cut from it.
    pub fn weight(&self) -> usize {
        match &self.decoded {
            Decoded::Drawing(_) | Decoded::Unreadable => 0,
            Decoded::Photo(photo) => photo.weight(),
        }
    }
}

/// An SVG's art, turned as the request asks. It has nothing to crop or finish.
fn turned(art: &Art, &Request { rotate, window, .. }: &Request) -> Art {
    let turn = Turn::new(art.picture.size, rotate.unwrap_or(0.0));
    Art { picture: turn.picture(&art.picture, window), ..art.clone() }
}

/// Runs `work`, turns a decoder's panic into a problem, and names `file` in every problem.
fn attempt<T>(
    file: &Path,
    sink: &mut Sink,
    work: impl FnOnce(&mut Sink) -> Result<T, Problem>,
) -> Option<T> {
    let mut found = Sink::default();
    let gave_up = || Err(Kind::gave_up());
    let result = guarded(|| work(&mut found)).unwrap_or_else(gave_up);
    let value = found.take(result);
    sink.extend(found.finish().into_iter().map(|problem| problem.at(Place::file(file))));
    value
}
