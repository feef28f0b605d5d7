//! The whole picture that a face is cut from, and who in it has a card.

use std::sync::Arc;

use image::RgbaImage;

use super::protocol::{self, FaceId, Person, Refusal};
use super::view::Contents;
use crate::art::{Crop, Doubt, Original};
use crate::base::geom::{Point, Rect, Size, point};
use crate::deck::Face;
use crate::deck::load::Loader;

/// How far down a card's crop the middle of its person's head usually is.
const HEAD_HEIGHT: f64 = 0.45;

pub struct Photo<'a> {
    face: &'a Face,
    /// The deck's faces that are cut from this photo, `face` among them.
    cards: Vec<&'a Face>,
    original: Arc<Original>,
    /// The photo's turn in degrees clockwise. Every crop and spot refers to the photo turned so.
    pub rotate: f64,
    pub size: Size,
}

impl<'a> Photo<'a> {
    /// A face's photo, turned by `rotate`, or without that as its card shows it.
    pub fn of(
        contents: &'a Contents,
        loader: &Loader,
        face: &FaceId,
        rotate: Option<f64>,
    ) -> Result<Self, Refusal> {
        let face = &contents.deck.faces[contents.place(face)?];
        let (shown, original) =
            face.art.framing().zip(loader.original(face)).ok_or(Refusal::NoSuchFace)?;
        let rotate = rotate.unwrap_or(shown.rotate);
        let size = original.turned_size(rotate).ok_or(Refusal::NoSuchFace)?;
        let shares_it = |other: &&Face| (&other.file, other.page) == (&face.file, face.page);
        let cards = contents.deck.faces.iter().filter(shares_it).collect();
        Ok(Self { face, cards, original, rotate, size })
    }

    pub fn describe(&self, spot: Option<[f64; 2]>) -> protocol::Photo {
        protocol::Photo {
            rotate: self.rotate,
            size: [self.size.w, self.size.h],
            people: self.people(),
            crop: spot.and_then(|[x, y]| self.crop_at(point(x, y))).map(Into::into),
        }
    }

    /// The turned photo's pixels, with no side longer than `most`.
    pub fn pixels(&self, most: f64) -> Option<RgbaImage> {
        self.original.preview(self.rotate, most)
    }

    pub fn crop_at(&self, spot: Point) -> Option<Rect> {
        self.original.crop_at(spot, self.rotate, self.face.request.window)
    }

    /// Whether the face's card shows the whole group photo, and not one person in it.
    pub fn shows_the_group(&self) -> bool {
        is_of_the_group(self.face)
    }

    pub fn people(&self) -> Vec<Person> {
        let found = self.original.people(self.rotate, self.face.request.window);
        let heads: Vec<Point> = found.iter().map(|person| person.face.centre()).collect();
        let taken: Vec<usize> =
            self.cards.iter().filter_map(|it| self.subject(it, &heads)).collect();
        let person = |(index, it): (usize, &crate::art::Person)| Person {
            head: it.face.into(),
            crop: it.crop.into(),
            has_card: taken.contains(&index),
        };
        found.iter().enumerate().map(person).collect()
    }

    /// A crop to just the person on this card, or in its middle, if the photo shows other people
    /// too.
    pub fn crop_of_its_own(&self) -> Option<Rect> {
        let found = self.original.people(self.rotate, self.face.request.window);
        let heads: Vec<Point> = found.iter().map(|person| person.face.centre()).collect();
        let subject = self.subject(self.face, &heads).map(|person| found[person].crop);
        let middle = || self.crop_at(self.face.art.framing()?.crop.centre());
        subject.or_else(middle).filter(|_| found.len() > 1)
    }

    /// Which of the photo's `heads` a card shows.
    fn subject(&self, card: &Face, heads: &[Point]) -> Option<usize> {
        let framing = card.art.framing().filter(|_| !is_of_the_group(card))?;
        let (crop, size) = (framing.crop, self.original.turned_size(framing.rotate)?);
        let (sin, cos) = (framing.rotate - self.rotate).to_radians().sin_cos();
        let on_card = |head: &Point| {
            let (x, y) = ((head.x - 0.5) * self.size.w, (head.y - 0.5) * self.size.h);
            let turned =
                point((x * cos - y * sin) / size.w + 0.5, (x * sin + y * cos) / size.h + 0.5);
            point((turned.x - crop.x) / crop.w, (turned.y - crop.y) / crop.h)
        };
        let is_shown = |it: &Point| (0.0..=1.0).contains(&it.x) && (0.0..=1.0).contains(&it.y);
        let off_centre = |it: &Point| (it.x - 0.5).hypot(it.y - HEAD_HEIGHT);
        let shown = heads.iter().map(on_card).enumerate().filter(|(_, it)| is_shown(it));
        shown
            .min_by(|(_, a), (_, b)| off_centre(a).total_cmp(&off_centre(b)))
            .map(|(index, _)| index)
    }
}

fn is_of_the_group(card: &Face) -> bool {
    card.request.crop == Crop::None
        || card.art.framing().is_some_and(|framing| framing.doubt == Some(Doubt::Group))
}
