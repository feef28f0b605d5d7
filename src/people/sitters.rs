//! All that is seen of the people whom a card is of.

use super::glimpse::Glimpse;
use super::hands::Hand;
use super::head::Head;
use super::landmarks::Landmarks;
use super::models::HAS_MODELS;
use super::outline::Outline;
use super::search::Search;
use crate::base::geom::{Point, Rect, point};

/// One person, in the pixels of the turned photo. A build without the models knows only the head.
#[derive(Clone)]
pub struct Person {
    pub head: Head,
    pub face: Option<Landmarks>,
    /// The hands that are part of the grimace.
    pub hands: Vec<Hand>,
}

/// The people on a card, and what must be left off it.
#[derive(Clone, Default)]
pub struct Sitters {
    /// The card's people whose faces were measured: none for a crowd, or where no face was found.
    pub people: Vec<Person>,
    /// The other people in the photo.
    pub strangers: Vec<Head>,
    pub outline: Option<Outline>,
}

impl Person {
    /// A person of whom only the head's position is known, with no landmarks or hands.
    pub fn with_head(head: Head) -> Self {
        Self { head, face: None, hands: Vec::new() }
    }

    /// The box round brows, eyes, mouth and chin, which no card may lose.
    pub fn features(&self) -> Rect {
        self.face.as_ref().map_or_else(|| self.head.features(), Landmarks::bounds)
    }
}

impl Sitters {
    /// The bytes of memory that the sitters of one card hold.
    pub const WEIGHT: usize = Outline::WEIGHT;

    /// Finds the hands and the outline of `people`, whose faces are known. The outline covers all
    /// round them, and also a `wider` area if one is given.
    pub fn see(
        photo: Glimpse,
        mut people: Vec<Person>,
        mut strangers: Vec<Head>,
        wider: Option<Rect>,
    ) -> Self {
        if !HAS_MODELS || (people.is_empty() && wider.is_none()) {
            return Self { people, strangers, outline: None };
        }
        let heads: Vec<Head> = people.iter().map(|person| person.head).collect();
        people.iter_mut().for_each(|person| person.hands = Hand::near(person.head, photo));
        let hands = |people: &[Person]| people.iter().flat_map(|it| it.hands.clone()).collect();
        let all_hands: Vec<Hand> = hands(&people);
        let outline = Outline::see(photo, &heads, &all_hands, wider);
        if strangers.is_empty()
            && let Some(area) = outline.beside(&heads, &all_hands)
        {
            strangers = passers_by(photo, area, &heads);
        }
        for Person { head, hands, .. } in &mut people {
            let is_nearer = |other: &Head, at| other.reach_to(at) < head.reach_to(at);
            hands.retain(|hand| !strangers.iter().any(|it| is_nearer(it, hand.bounds().centre())));
        }
        let outline = Some(outline.of(&heads, &hands(&people), &strangers));
        Self { people, strangers, outline }
    }

    /// The positions of those `heads` that a chosen `crop` is for: whoever is in its middle, or if
    /// nobody is, all whose faces it holds.
    pub fn within(crop: Rect, heads: &[Head]) -> Vec<usize> {
        /// Where a crop for one person usually has the face, in fractions of it.
        const USUAL: Point = point(0.5, 0.45);
        const OFF_CENTRE: f64 = 0.13;
        let usual = crop.at(USUAL.x, USUAL.y);
        let mut inside: Vec<usize> =
            (0..heads.len()).filter(|&i| heads[i].shows_in(crop)).collect();
        let distance = |i: usize| heads[i].centre.distance(usual);
        inside.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let is_central = |&i: &usize| (heads[i].centre.x - usual.x).abs() < OFF_CENTRE * crop.w;
        if inside.first().is_some_and(is_central) {
            inside.truncate(1);
        }
        inside
    }

    /// Whether the cut-out drops someone: another person is in `area`, or touched the outline.
    pub fn leaves_out(&self, area: Rect) -> bool {
        self.outline.as_ref().is_some_and(|outline| outline.has_seam)
            || self.strangers.iter().any(|head| head.shows_in(area))
    }

    /// The box round the faces and the hands.
    pub fn faces_and_hands(&self) -> Option<Rect> {
        let hands = self.people.iter().flat_map(|person| &person.hands).map(Hand::bounds);
        self.people.iter().map(Person::features).chain(hands).reduce(Rect::union)
    }
}

/// The faces in an `area` of the turned photo that are not the sitters' `heads`.
fn passers_by(photo: Glimpse, area: Rect, heads: &[Head]) -> Vec<Head> {
    let back = photo.turn.forward().inverse();
    let unturned = |head: &Head| head.moved(back, -photo.turn.degrees());
    let sitters: Vec<Head> = heads.iter().map(unturned).collect();
    let found = Search::new(photo.source, photo.preview).behind(&sitters, back.bounds(area));
    let confirmed = |head: Head| Some(Landmarks::find(head, photo)?.head(head.score));
    found.into_iter().filter_map(|head| confirmed(head.turned(photo.turn))).collect()
}
