//! A photo, and the picture in it without what surrounds it.
//!
//! The picture is cropped and finished as a photo of its own. Everyone else, and so each deck file,
//! measures on the whole photo, and this file translates between the two.

use std::sync::OnceLock;

use super::crop::storable;
use super::cut::cut;
use super::opened::Photo;
use super::surround;
use crate::art::{Art, Background, Crop, Origin, Part, Person, Request};
use crate::base::geom::{Point, Rect, Size, Transform};
use crate::base::problem::{Problem, Sink};
use crate::draw::pixels::ALL;
use crate::formats::Kind;
use crate::formats::{self, Source};
use crate::paper::{PageInk, Paper};

pub struct TrimmedPhoto {
    pub whole: Photo,
    source: Source,
    inner: OnceLock<Option<InnerPicture>>,
}

/// A picture that lies within a plain surround, such as a screenshot's black bars.
struct InnerPicture {
    photo: Photo,
    /// Where the inner picture lies, in fractions of the whole.
    part: Rect,
}

impl TrimmedPhoto {
    pub fn open(kind: Kind, bytes: &[u8], page: usize, sink: &mut Sink) -> Result<Self, Problem> {
        let source = formats::open(kind, bytes, page, sink)?;
        Ok(Self { whole: Photo::new(kind, source.cropped(ALL)), source, inner: OnceLock::new() })
    }

    pub fn parts(&self, split: bool, window: Size, sink: &mut Sink) -> Result<Vec<Part>, Problem> {
        let Some(inner) = self.inner() else { return self.whole.parts(split, window, sink) };
        let on_whole = |part: Part| {
            let outwards = self.outwards(inner, part.rotate.unwrap_or(0.0));
            Part { crop: part.crop.map(|crop| storable(outwards.bounds(crop))), ..part }
        };
        Ok(inner.photo.parts(split, window, sink)?.into_iter().map(on_whole).collect())
    }

    pub fn cut(&self, request: &Request) -> Result<Art, Problem> {
        let may_trim = request.crop != Crop::None && request.frame.is_none();
        let Some(inner) = may_trim.then(|| self.inner()).flatten() else {
            return cut(&self.whole, request);
        };
        let inner_request = self.request_for(inner, request);
        let mut art = cut(&inner.photo, &inner_request)?;
        if let Origin::Pixels(framing) = &mut art.origin {
            // A stored crop that takes in some of the surround still shows it.
            if inner_request.crop.overshoots() && framing.background == Background::Keep {
                return cut(&self.whole, request);
            }
            let crop = self.outwards(inner, framing.rotate).bounds(framing.crop);
            framing.crop = match request.crop {
                Crop::Part(stored) if framing.background == Background::Keep => stored,
                _ if ALL.contains(crop) => storable(crop),
                _ => crop,
            };
        }
        Ok(art)
    }

    pub fn people(&self, rotate: f64, window: Size) -> Vec<Person> {
        let Some(inner) = self.inner() else { return self.whole.people(rotate, window) };
        let outwards = self.outwards(inner, rotate);
        let on_whole = |Person { face, crop }| Person {
            face: outwards.bounds(face),
            crop: storable(outwards.bounds(crop)),
        };
        inner.photo.people(rotate, window).into_iter().map(on_whole).collect()
    }

    pub fn crop_at(&self, spot: Point, rotate: f64, window: Size) -> Rect {
        let Some(inner) = self.inner() else { return self.whole.crop_at(spot, rotate, window) };
        let crop = inner.photo.crop_at(self.inwards(inner, rotate).apply(spot), rotate, window);
        storable(self.outwards(inner, rotate).bounds(crop))
    }

    pub fn ink(&self) -> PageInk {
        let preview = &self.whole.preview;
        PageInk::of(&preview.image, Paper::is_possible(&preview.colours).then(|| preview.paper()))
    }

    pub fn weight(&self) -> usize {
        let inner = self.inner.get().and_then(Option::as_ref);
        // The two share their samples.
        self.whole.weight() + inner.map_or(0, |inner| inner.photo.weight() - self.source.weight())
    }

    fn inner(&self) -> Option<&InnerPicture> {
        let find = || {
            let found = surround::find(&self.source, &self.whole.preview)?;
            // A worksheet is found by its marks, wherever it lies.
            matches!(self.whole.worksheet(), Ok(None)).then_some(())?;
            let photo = Photo::new(self.whole.kind, self.source.cropped(found.part));
            let shows_someone =
                || photo.preview.looks_photographed() && !photo.survey().subjects.is_empty();
            (!found.may_be_drawn || shows_someone())
                .then_some(InnerPicture { photo, part: found.part })
        };
        self.inner.get_or_init(find).as_ref()
    }

    /// Restates a request for the whole picture in fractions of the `inner` one.
    fn request_for(&self, inner: &InnerPicture, request: &Request) -> Request {
        /// How far rounding may have put a stored crop outside the picture, as a share of it.
        const ROUNDING: f64 = 0.01;
        let mut request = request.clone();
        let is_automatic = request.crop == Crop::Auto && !request.strokes.is_empty();
        let upright = || if is_automatic { inner.photo.survey().upright() } else { 0.0 };
        let inwards = self.inwards(inner, request.rotate.unwrap_or_else(upright));
        if let Crop::Part(part) = &mut request.crop {
            let moved = inwards.bounds(*part);
            let is_inside = ALL.inset(-ROUNDING).contains(moved);
            *part = if is_inside { moved.intersection(ALL) } else { moved };
        }
        for stroke in &mut request.strokes {
            stroke.radius *= inwards.bounds(ALL).w;
            stroke.points.iter_mut().for_each(|point| *point = inwards.apply(*point));
        }
        request
    }

    /// The transform from fractions of the inner picture to fractions of the whole, once both are
    /// turned.
    fn outwards(&self, inner: &InnerPicture, rotate: f64) -> Transform {
        let turn = self.whole.turn(rotate);
        let turned = turn.forward().bounds(turn.before().rect().part(inner.part));
        Transform::between(ALL, turned.fractions_of(turn.size()))
    }

    fn inwards(&self, inner: &InnerPicture, rotate: f64) -> Transform {
        Transform::between(self.outwards(inner, rotate).bounds(ALL), ALL)
    }
}
