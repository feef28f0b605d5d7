//! A photo's automatic crop, in fractions of the turned photo as a deck file stores them.

use super::likeliest::likeliest;
use crate::art::{Doubt, LEAST_DPI};
use crate::base::geom::{Length, Rect, Size, rect, rounded};
use crate::people::head::Head;
use crate::people::{Person, Sitters, frame};
use crate::raster::grid::Grid;
use crate::raster::turn::Turn;

/// The decimals that a deck file has of each number in a crop.
const DECIMALS: i32 = 3;
const LEAST: f64 = 0.001;

pub struct Automatic {
    /// The crop, which may overshoot the photo.
    pub framed: Rect,
    /// The crop moved wholly onto the photo, for a card that keeps its background.
    pub on_photo: Rect,
    pub doubt: Option<Doubt>,
}

/// The automatic crop, which frames the `sitters`. With none, it shows the `subjects` and all else
/// that draws the eye in a small copy of the photo, since there may be heads that were not found.
pub fn automatic(
    sitters: &Sitters,
    subjects: &[Head],
    colours: &Grid<[u8; 3]>,
    turn: Turn,
    window: Size,
) -> Automatic {
    /// The share of a photo that a crop may lose, as nobody puts a head in its outermost tenth.
    const MOST_LOST: f64 = 0.2;
    let whole = turn.size();
    if let Some(portrait) = portrait(sitters, turn, window) {
        let doubt = match &sitters.people[..] {
            [person] => is_bystander(person.head, whole).then_some(Doubt::Bystander),
            _ => Some(Doubt::Group),
        };
        return Automatic { doubt, ..portrait };
    }
    let subject = turn.before().rect().part(likeliest(colours));
    let subject =
        turn.forward().bounds(subjects.iter().map(|it| it.outline()).fold(subject, Rect::union));
    let (largest, is_crowd) = (whole.rect().fit(window), subjects.len() > 1);
    let crop = if !is_crowd && largest.area() >= (1.0 - MOST_LOST) * whole.rect().area() {
        // Heads are at the top more often than at the bottom.
        Rect { y: (0.5 * largest.y).min(subject.y.max(0.0)), ..largest }
    } else {
        let around = Rect::around(subject.centre(), largest.size()).union(subject);
        frame::on_photo(around.cover(window), subject, turn)
    };
    let crop = storable(crop.fractions_of(whole));
    let doubt = Some(if is_crowd { Doubt::Group } else { Doubt::NoFace });
    Automatic { framed: crop, on_photo: crop, doubt }
}

/// The crop for one `head` in a group. It lies on the photo, so that it suits any background.
pub fn among(head: Head, turn: Turn, window: Size) -> Rect {
    let sitters = Sitters { people: vec![Person::with_head(head)], ..Sitters::default() };
    portrait(&sitters, turn, window).map_or(rect(0.0, 0.0, 1.0, 1.0), |it| it.on_photo)
}

fn portrait(sitters: &Sitters, turn: Turn, window: Size) -> Option<Automatic> {
    let (whole, sharp) = (turn.size(), Length::mm(window.w).to_pixels(LEAST_DPI + 2.0));
    let area = frame::portrait(sitters, window, whole, sharp)?;
    let on_photo = frame::on_photo(area, sitters.faces_and_hands()?, turn);
    let [framed, on_photo] = [area, on_photo].map(|it| rounded_edges(it.fractions_of(whole)));
    Some(Automatic { framed, on_photo, doubt: None })
}

fn is_bystander(head: Head, whole: Size) -> bool {
    // In fractions of the photo.
    const SMALL: f64 = 0.012;
    const OFF_CENTRE: f64 = 0.2;
    let face = head.features().fractions_of(whole);
    face.area() < SMALL && (face.centre().x - 0.5).abs() > OFF_CENTRE
}

/// A crop that a deck file can store exactly. Its edges are rounded, and not its lengths, so that
/// an edge which lies on the photo's stays there.
pub fn rounded_edges(crop: Rect) -> Rect {
    let [left, top, right, bottom] =
        [crop.x, crop.y, crop.right(), crop.bottom()].map(|edge| rounded(edge, DECIMALS));
    let length = |length: f64| rounded(length, DECIMALS).max(LEAST);
    rect(left, top, length(right - left), length(bottom - top))
}

/// A crop that lies on the photo, rounded as the deck file stores it.
pub fn storable(crop: Rect) -> Rect {
    let [x, y] = [crop.x, crop.y].map(|start| rounded(start.clamp(0.0, 1.0 - LEAST), DECIMALS));
    let length = |length: f64, start: f64| rounded(length.min(1.0 - start).max(LEAST), DECIMALS);
    rect(x, y, length(crop.w, x), length(crop.h, y))
}
