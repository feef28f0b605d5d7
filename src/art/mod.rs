//! An SVG or a photo, decoded once into something drawable.

mod framing;
mod ink;
mod kind;
mod original;
pub mod photo;
mod request;
mod svg;
mod thumbnail;
mod turn;

pub use framing::{Doubt, Fit, Framing, Person};
pub use ink::{Ink, inked};
pub use kind::Kind;
pub use original::{Links, Original, Surroundings};
pub use request::{Crop, Finish, Part, Request};
pub use svg::built_in_drawing;
pub use thumbnail::Thumbnail;

use crate::base::geom::{Rect, Size, size};
use crate::base::problem::{Code, Problem};
use crate::draw::{Content, Picture};

#[derive(Clone)]
pub struct Art {
    pub picture: Picture,
    pub origin: Origin,
    /// What the checks look at. Art that could not be read has none.
    pub thumbnail: Option<Thumbnail>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Drawing,
    /// A photo, with the part of it that is shown if that is not all of it.
    Photo(Option<Rect>),
    /// A photo shown whole, since no face in it was sure enough to crop to.
    Faceless,
}

impl Art {
    /// Holds the place of art that has an error, so that the other checks can go on.
    pub fn unreadable() -> Self {
        Self {
            picture: Picture::new(size(1.0, 1.0), Content::Shapes(Vec::new())),
            origin: Origin::Drawing,
            thumbnail: None,
        }
    }

    /// An SVG has none.
    pub fn framing(&self) -> Option<Framing> {
        let all = crate::draw::pixels::ALL;
        let (crop, doubt) = match self.origin {
            Origin::Drawing => return None,
            Origin::Photo(crop) => (crop, None),
            Origin::Faceless => (None, Some(Doubt::NoFace)),
        };
        let fit = if crop.is_some() { Fit::Filling { keep: all } } else { Fit::Whole };
        let appeal = if doubt.is_some() { 0.2 } else { 0.8 };
        let (crop, finish) = (crop.unwrap_or(all), Finish::None);
        Some(Framing { crop, rotate: 0.0, finish, fit, doubt, appeal })
    }

    /// How well it would star on a cover, from 0 to 1.
    pub fn appeal(&self) -> f64 {
        const OF_AN_SVG: f64 = 0.7;
        self.framing().map_or(OF_AN_SVG, |framing| framing.appeal)
    }

    /// Whether it fills `room`, losing a sliver, rather than being fitted whole inside it.
    pub fn fills(&self, room: Size) -> bool {
        matches!(self.origin, Origin::Photo(Some(_))) && nearly_fills(self.picture.size, room)
    }
}

fn nearly_fills(shape: Size, room: Size) -> bool {
    (shape.aspect() / room.aspect()).ln().abs() < 0.08
}

fn damaged(what: &str, cause: &dyn std::fmt::Display) -> Problem {
    let cause = cause.to_string();
    let message =
        format!("This {what} is damaged or incomplete ({}).", cause.trim().trim_end_matches('.'));
    Problem::error(Code::UnreadableArt, message, "Copy or save it again, or use another picture.")
}
