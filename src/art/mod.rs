//! An SVG or a photo, decoded once into something drawable.

mod drawing;
mod framing;
mod ink;
mod original;
pub mod photo;
mod private;
mod request;
mod thumbnail;

pub use framing::{Doubt, Fit, Framing, LEAST_DPI, Person, Refused, Sharpness};
pub use ink::{Ink, inked};
pub use original::{DecodeContext, Original};
pub use private::{with_only_pages, without_private_data};
pub use request::{Background, Crop, Finish, Part, Request};
pub use thumbnail::Thumbnail;

use crate::base::geom::size;
use crate::draw::{Content, Picture};
use crate::people::{CutOut, Grimace};

#[derive(Clone)]
pub struct Art {
    pub picture: Picture,
    pub origin: Origin,
    /// A small copy for the checks to compare. Art that could not be read has none.
    pub thumbnail: Option<Thumbnail>,
    /// What the one person in a photo was seen to do.
    pub grimace: Option<Grimace>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Drawing,
    /// A photo or a scan.
    Pixels(Framing),
}

impl Art {
    /// A placeholder for art that has an error, so that the other checks can go on.
    pub fn unreadable() -> Self {
        Self {
            picture: Picture::new(size(1.0, 1.0), Content::Shapes(Vec::new())),
            origin: Origin::Drawing,
            thumbnail: None,
            grimace: None,
        }
    }

    /// How a photo or a scan lies on its card. An SVG has no framing.
    pub fn framing(&self) -> Option<Framing> {
        if let Origin::Pixels(framing) = self.origin { Some(framing) } else { None }
    }

    /// Where the head is, if the picture is a sticker: clear all round, and with a white edge.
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
