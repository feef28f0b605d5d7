//! A decoded photo, and what has been learnt of it. Each thing is found once, when it is first
//! asked for, so that a second card or a moved crop costs only its own pixels.

use std::sync::{Arc, OnceLock};

use image::RgbaImage;

use super::crop::Cropper;
use super::decode::Source;
use super::head::{Head, SURE, fractions, in_reading_order};
use super::memo::Memo;
use super::paper::Paper;
use super::person::{HAS_MODELS, Landmarks, Showing, Silhouette, Sitters};
use super::search::Search;
use super::survey::{Glimpse, Preview, Survey};
use super::worksheet::Worksheet;
use crate::art::turn::Turn;
use crate::art::{Kind, Part, Person};
use crate::base::geom::{Point, Rect, Size};
use crate::base::problem::{Problem, Sink};
use crate::draw::pixels::{self, ALL, Filter};

pub struct Photo {
    pub(super) kind: Kind,
    source: Source,
    pub(super) preview: Preview,
    worksheet: OnceLock<Result<Option<Worksheet>, Problem>>,
    survey: OnceLock<Survey>,
    /// The paper of a picture that is said to be a drawing, though it does not look like one.
    paper: OnceLock<Paper>,
    everyone: OnceLock<Vec<Head>>,
    landmarks: Memo<Head, Option<Landmarks>, 64>,
    silhouettes: Memo<(Turn, Rect, Showing), Silhouette, 4>,
}

impl Photo {
    pub fn new(kind: Kind, source: Source) -> Self {
        Self {
            kind,
            preview: Preview::of(&source),
            source,
            worksheet: OnceLock::new(),
            survey: OnceLock::new(),
            paper: OnceLock::new(),
            everyone: OnceLock::new(),
            landmarks: Memo::new(),
            silhouettes: Memo::new(),
        }
    }

    pub fn parts(&self, split: bool, window: Size, sink: &mut Sink) -> Result<Vec<Part>, Problem> {
        if let Some(worksheet) = self.worksheet()? {
            let part = |frame| Part { frame: Some(frame), ..Part::WHOLE };
            return Ok(worksheet.drawn_frames(sink).into_iter().map(part).collect());
        }
        if !split || self.survey().is_drawing || self.everyone().len() < 2 {
            return Ok(vec![Part::WHOLE]);
        }
        let upright = self.survey().upright();
        let rotate = (upright != 0.0).then_some(upright);
        let part = |person: Person| Part { crop: Some(person.crop), rotate, frame: None };
        Ok(self.people(upright, window).into_iter().map(part).collect())
    }

    /// The size of the turned photo, in pixels.
    pub fn turned_size(&self, rotate: f64) -> Size {
        self.turn(rotate).size()
    }

    pub fn preview(&self, rotate: f64, most: f64) -> RgbaImage {
        let turn = self.turn(rotate);
        self.view(turn, ALL, pixels::within(turn.size(), most))
    }

    pub fn people(&self, rotate: f64, window: Size) -> Vec<Person> {
        let turn = self.turn(rotate);
        let heads = in_reading_order(turned(self.everyone(), turn));
        let person = |&head: &Head| Person {
            face: fractions(head.features(), turn.size()),
            crop: match heads[..] {
                [_] => self.portrait(self.everyone()[0], Cropper { turn, window }),
                _ => Cropper { turn, window }.among(head, &heads),
            },
        };
        heads.iter().map(person).collect()
    }

    pub fn crop_at(&self, spot: Point, rotate: f64, window: Size) -> Rect {
        /// With nobody to go by, a face is taken for this share of the photo's short side.
        const USUAL_FACE: f64 = 0.22;
        let turn = self.turn(rotate);
        let centre = turn.size().rect().at(spot.x.clamp(0.0, 1.0), spot.y.clamp(0.0, 1.0));
        let heads = turned(self.everyone(), turn);
        let distance = |head: &&Head| head.centre.distance(centre);
        let nearest = heads.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let side = nearest.map_or(USUAL_FACE * turn.size().short_side(), |head| head.side);
        let tapped = Head { centre, side, tilt: 0.0, score: 0.0 };
        let head = nearest.filter(|head| head.coincides(tapped)).unwrap_or(&tapped);
        Cropper { turn, window }.among(*head, &heads)
    }

    pub fn weight(&self) -> usize {
        let worksheet = self.worksheet.get().and_then(|read| read.as_ref().ok()?.as_ref());
        let paper = self.survey.get().and_then(|survey| survey.paper.as_ref());
        self.source.weight()
            + self.preview.weight()
            + self.silhouettes.len() * Silhouette::WEIGHT
            + worksheet.map_or(0, Worksheet::weight)
            + paper.map_or(0, Paper::weight)
    }

    pub(super) fn turn(&self, degrees: f64) -> Turn {
        Turn::new(self.source.size(), degrees)
    }

    /// A `part` of the turned photo, at `size` pixels.
    pub(super) fn view(&self, turn: Turn, part: Rect, size: Size) -> RgbaImage {
        turn.view(part, size, |part, size| self.source.view(part, size, Filter::CatmullRom))
    }

    /// The crop for one `head`, as it lies before the turn.
    pub(super) fn portrait(&self, head: Head, cropper: Cropper) -> Rect {
        let reach = super::crop::with_hands(head, &self.preview.colours, self.source.size());
        let reach = reach.map(|reach| cropper.turn.forward().bounds(reach));
        cropper.portrait(head.turned(cropper.turn), reach)
    }

    pub(super) fn worksheet(&self) -> Result<Option<&Worksheet>, Problem> {
        let read =
            self.worksheet.get_or_init(|| Worksheet::read(&self.source, &self.preview.image));
        read.as_ref().map(Option::as_ref).map_err(Problem::clone)
    }

    pub(super) fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| Survey::of(self.glimpse(), |head| self.confirmed(head)))
    }

    /// Whom a card is of: those that a chosen `crop` is for, or else the photo's subjects.
    pub(super) fn sitters(&self, turn: Turn, crop: Option<Rect>) -> Sitters {
        /// More people than this on one card are a crowd, whose faces are not measured.
        const MOST: usize = 2;
        let within = |heads: &[Head]| match crop {
            Some(crop) => Sitters::within(turn.size().rect().part(crop), &turned(heads, turn)),
            None => (0..heads.len()).collect(),
        };
        let subjects = &self.survey().subjects[..];
        let mut heads = if subjects.iter().all(|head| head.score >= SURE) { subjects } else { &[] };
        if HAS_MODELS && !heads.is_empty() && within(heads).is_empty() {
            heads = self.everyone();
        }
        let chosen = Some(within(heads)).filter(|chosen| chosen.len() <= MOST).unwrap_or_default();
        let face = |&i: &usize| Some(self.landmarks(heads[i]).as_ref().as_ref()?.turned(turn));
        let others = (0..heads.len()).filter(|i| !chosen.is_empty() && !chosen.contains(i));
        let neighbours = others.map(|i| heads[i].turned(turn)).collect();
        let faces = chosen.iter().filter_map(face).collect();
        Sitters { faces, heads: chosen.iter().map(|&i| heads[i]).collect(), neighbours }
    }

    /// Where people are in an `area` of the turned photo.
    pub(super) fn silhouette(&self, turn: Turn, area: Rect, showing: Showing) -> Arc<Silhouette> {
        let look = || Silhouette::of(self.glimpse(), turn, area, showing);
        self.silhouettes.get_or((turn, area, showing), look)
    }

    pub(super) fn glimpse(&self) -> Glimpse<'_> {
        Glimpse { source: &self.source, preview: &self.preview }
    }

    fn landmarks(&self, head: Head) -> Arc<Option<Landmarks>> {
        self.landmarks.get_or(head, || Landmarks::find(head, self.glimpse()))
    }

    /// The `head` as it really lies, if it is a face. The detector can take one that lies on its
    /// side for one that leans, and the landmarks then fit it poorly.
    fn confirmed(&self, head: Head) -> Option<Head> {
        /// The landmark model's logit that nearly all sample faces passed, and none that lay wrong.
        const GOOD_FIT: f32 = 16.0;
        let fits = |&head: &Head| {
            self.landmarks(head).as_ref().as_ref().is_some_and(|face| face.logit > GOOD_FIT)
        };
        if !HAS_MODELS || fits(&head) {
            return Some(head);
        }
        let other_ways = [90.0, 270.0, 180.0].map(|turn| (head.quarter() + turn) % 360.0);
        let turned = other_ways.into_iter().map(|tilt| Head { tilt, ..head }).find(fits);
        turned.or(self.is_face(head).then_some(head))
    }

    /// Without the models, the detector's word stands.
    fn is_face(&self, head: Head) -> bool {
        !HAS_MODELS || self.landmarks(head).is_some()
    }

    pub(super) fn paper(&self) -> &Paper {
        let found = self.survey.get().and_then(|survey| survey.paper.as_ref());
        found.unwrap_or_else(|| self.paper.get_or_init(|| self.preview.paper()))
    }

    fn everyone(&self) -> &[Head] {
        self.everyone.get_or_init(|| {
            let search = Search::new(&self.source, &self.preview.image);
            let mut heads = search.everyone(&self.survey().subjects);
            heads.retain(|&head| self.is_face(head));
            heads
        })
    }
}

pub fn turned(heads: &[Head], turn: Turn) -> Vec<Head> {
    heads.iter().map(|head| head.turned(turn)).collect()
}
