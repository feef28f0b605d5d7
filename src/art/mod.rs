//! An SVG or a photo, decoded once into something drawable.

mod bilinear;
mod framing;
mod grid;
mod ink;
mod kind;
mod levels;
mod mask;
mod original;
pub mod photo;
mod private;
mod request;
mod svg;
mod thumbnail;
mod turn;

pub use framing::{CutOut, Doubt, Fit, Framing, LEAST_DPI, Person, Sharpness, Sides};
pub use ink::{Ink, inked};
pub use kind::Kind;
pub use original::{Original, Surroundings};
pub use photo::HAS_MODELS;
pub use private::without_private_data;
pub use request::{Background, BrushStroke, Crop, Finish, Paint, Part, Request};
pub use svg::{built_in_drawing, relinked};
pub use thumbnail::Thumbnail;

use crate::base::geom::size;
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
    /// A photo or a scan.
    Pixels(Framing),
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
        if let Origin::Pixels(framing) = self.origin { Some(framing) } else { None }
    }

    /// Set if the picture is a person as a sticker: clear all round, and with a white edge.
    pub fn cut_out(&self) -> Option<CutOut> {
        self.framing()?.cut_out
    }

    pub fn is_photograph(&self) -> bool {
        self.framing().is_some_and(|framing| framing.is_photograph)
    }

    /// How well the art would star on a cover, from 0 to 1.
    pub fn appeal(&self) -> f64 {
        const OF_AN_SVG: f64 = 0.7;
        self.framing().map_or(OF_AN_SVG, |framing| framing.appeal)
    }
}
