//! An SVG or a photo, decoded once into something drawable.

mod ink;
mod kind;
mod photo;
mod svg;
mod thumbnail;

use std::path::Path;

pub use ink::inked;
pub use kind::Kind;
pub use svg::built_in_drawing;
pub use thumbnail::Thumbnail;

use crate::diag::{Code, Place, Problem, Sink};
use crate::frame::{Content, Picture};
use crate::geom::{Rect, Size, size};
use crate::guard::guarded;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crop {
    Auto,
    None,
    /// Fractions of the upright photo.
    Part(Rect),
}

/// How a picture is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    /// The most room that it gets in print.
    pub room: Size,
    pub crop: Crop,
}

/// Fetches a file that an SVG links to.
pub type Links<'a> = &'a (dyn Fn(&str) -> Result<Vec<u8>, Problem> + Sync);

impl Art {
    /// Reads a picture of any kind. `file` serves only in messages.
    pub fn decode(file: &Path, bytes: &[u8], request: Request, links: Links, sink: &mut Sink) -> Self {
        let mut found = Sink::default();
        let decoded = guarded(|| match Kind::of(bytes) {
            Kind::Svg => svg::decode(file, bytes, request.room, links, &mut found),
            kind => photo::decode(kind, bytes, request, &mut found),
        });
        let art = found.take(decoded.unwrap_or_else(|| Err(damaged("picture", &"the decoder gave up"))));
        sink.extend(found.finish().into_iter().map(|problem| problem.at(Place::file(file))));
        art.unwrap_or_else(Self::unreadable)
    }

    /// Holds the place of art that has an error, so that the other checks can go on.
    pub fn unreadable() -> Self {
        Self {
            picture: Picture::new(size(1.0, 1.0), Content::Shapes(Vec::new())),
            origin: Origin::Drawing,
            thumbnail: None,
        }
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
    let message = format!("This {what} is damaged or incomplete ({}).", cause.trim().trim_end_matches('.'));
    Problem::error(Code::UnreadableArt, message, "Copy or save it again, or use another picture.")
}
