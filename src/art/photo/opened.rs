//! A decoded photo, and what has been learnt of it. Each thing is found once, when it is first
//! asked for, so that a second card or a moved crop costs only its own pixels.

use std::sync::{Arc, OnceLock};

use image::RgbaImage;

use super::crop;
use super::memo::Memo;
use super::survey::{Preview, Survey};
use crate::art::{Part, Person};
use crate::base::geom::{Point, Rect, Size};
use crate::base::problem::{Problem, Sink};
use crate::draw::pixels::{self, ALL, Filter};
use crate::formats::{Kind, Source};
use crate::paper::Paper;
use crate::paper::worksheet::Worksheet;
use crate::people::head::{Head, SURE, in_reading_order};
use crate::people::{self, Glimpse, HAS_MODELS, Landmarks, Search, Sitters};
use crate::raster::turn::Turn;

/// The most people on a card that is not treated as a crowd. A crowd's faces are not measured.
const MOST_SITTERS: usize = 2;

pub struct Photo {
    pub(super) kind: Kind,
    source: Source,
    pub(super) preview: Preview,
    worksheet: OnceLock<Result<Option<Worksheet>, Problem>>,
    survey: OnceLock<Survey>,
    /// The paper found behind a picture that the user calls a drawing, though it does not look like
    /// one.
    paper: OnceLock<Paper>,
    everyone: OnceLock<Vec<Head>>,
    landmarks: Memo<Head, Option<Landmarks>, 64>,
    sitters: Memo<(Turn, Vec<Head>, Option<Rect>), Sitters, 4>,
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
            sitters: Memo::new(),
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
            face: head.features().fractions_of(turn.size()),
            crop: crop::among(head, turn, window),
        };
        heads.iter().map(person).collect()
    }

    pub fn crop_at(&self, spot: Point, rotate: f64, window: Size) -> Rect {
        /// The size taken for a face, as a share of the photo's short side, when none was found to
        /// go by.
        const USUAL_FACE: f64 = 0.22;
        let turn = self.turn(rotate);
        let centre = turn.size().rect().at(spot.x.clamp(0.0, 1.0), spot.y.clamp(0.0, 1.0));
        let heads = turned(self.everyone(), turn);
        let distance = |head: &&Head| head.centre.distance(centre);
        let nearest = heads.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let side = nearest.map_or(USUAL_FACE * turn.size().short_side(), |head| head.side);
        let tapped = Head { centre, side, tilt: 0.0, score: 0.0 };
        let head = nearest.filter(|head| head.coincides(tapped)).unwrap_or(&tapped);
        crop::among(*head, turn, window)
    }

    pub fn weight(&self) -> usize {
        let worksheet = self.worksheet.get().and_then(|read| read.as_ref().ok()?.as_ref());
        let paper = self.survey.get().and_then(|survey| survey.paper.as_ref());
        self.source.weight()
            + self.preview.weight()
            + self.sitters.len() * Sitters::WEIGHT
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

    pub(super) fn worksheet(&self) -> Result<Option<&Worksheet>, Problem> {
        let read =
            self.worksheet.get_or_init(|| Worksheet::read(&self.source, &self.preview.image));
        read.as_ref().map(Option::as_ref).map_err(Problem::clone)
    }

    pub(super) fn survey(&self) -> &Survey {
        let survey = || Survey::of(self.glimpse(0.0), &self.preview, |head| self.confirmed(head));
        self.survey.get_or_init(survey)
    }

    /// The people whom a card is of: those that a chosen `crop` is for, or else the photo's
    /// subjects. Their outline also covers a `wider` area, if one is given.
    pub(super) fn sitters(
        &self,
        turn: Turn,
        crop: Option<Rect>,
        wider: Option<Rect>,
    ) -> Arc<Sitters> {
        let within = |heads: &[Head]| match crop {
            Some(crop) => Sitters::within(turn.size().rect().part(crop), &turned(heads, turn)),
            None => (0..heads.len()).collect(),
        };
        let subjects = &self.survey().subjects[..];
        let mut heads = if subjects.iter().all(|head| head.score >= SURE) { subjects } else { &[] };
        if !heads.is_empty() && within(heads).is_empty() {
            heads = self.everyone();
        }
        let chosen = Some(within(heads)).filter(|it| it.len() <= MOST_SITTERS).unwrap_or_default();
        let chosen: Vec<Head> = chosen.into_iter().map(|i| heads[i]).collect();
        let see = || {
            let others = heads.iter().filter(|head| !chosen.is_empty() && !chosen.contains(head));
            let people = chosen.iter().map(|&head| self.person(head, turn)).collect();
            let strangers = others.map(|head| head.turned(turn)).collect();
            Sitters::see(self.glimpse(turn.degrees()), people, strangers, wider)
        };
        self.sitters.get_or((turn, chosen.clone(), wider), see)
    }

    fn person(&self, head: Head, turn: Turn) -> people::Person {
        let face = self.landmarks(head).as_ref().as_ref().map(|face| face.placed(turn.forward()));
        let head = face.as_ref().map_or(head.turned(turn), |face| face.head(head.score));
        people::Person { face, ..people::Person::with_head(head) }
    }

    pub(super) fn glimpse(&self, degrees: f64) -> Glimpse<'_> {
        Glimpse { source: &self.source, preview: &self.preview.image, turn: self.turn(degrees) }
    }

    fn landmarks(&self, head: Head) -> Arc<Option<Landmarks>> {
        let find = || HAS_MODELS.then(|| Landmarks::find(head, self.glimpse(0.0))).flatten();
        self.landmarks.get_or(head, find)
    }

    /// Checks a detected `head` with the landmark model, and gives it with its true tilt. The
    /// detector can mistake which way up a face is, so unless it is plainly upright, the best fit
    /// is taken.
    fn confirmed(&self, head: Head) -> Option<Head> {
        /// The landmark model's score that the sample faces passed when they were upright, and only
        /// then.
        const GOOD_FIT: f32 = 8.0;
        let fit = |head: Head| {
            let face = self.landmarks(head);
            let (seen, logit) = face.as_ref().as_ref().map(|it| (it.head(head.score), it.logit))?;
            Some((if seen.quarter() == head.quarter() { head } else { seen }, logit))
        };
        let is_plain = |(way, logit): (Head, f32)| way.quarter() == 0.0 && logit > GOOD_FIT;
        if !HAS_MODELS || (head.quarter() == 0.0 && fit(head).is_some_and(is_plain)) {
            return Some(head);
        }
        let quarters = [0.0, 90.0, 180.0, 270.0].into_iter().filter(|&tilt| tilt != head.quarter());
        let ways = quarters.map(|tilt| Head { tilt, ..head }).chain([head]).filter_map(fit);
        let ways = ways.filter(|(way, logit)| way.quarter() == 0.0 || *logit > GOOD_FIT);
        ways.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(way, _)| way)
    }

    /// Whether the landmark model confirms a detection. Without the models, every detection stands.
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
