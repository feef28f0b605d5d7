//! How a picture is wanted on its card.

use crate::base::geom::{Rect, Size};
use crate::base::keyword::Keyword;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// The most room that the picture gets in print.
    pub room: Size,
    pub crop: Crop,
    /// Degrees clockwise. Without it, a photo is turned upright if its face shows the way.
    pub rotate: Option<f64>,
    pub finish: Finish,
    /// One of a worksheet's frames, counted from 0.
    pub frame: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crop {
    Auto,
    None,
    /// Fractions of the photo, once it is upright and turned.
    Part(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Auto,
    Photo,
    Drawing,
    None,
}

impl Keyword for Finish {
    const ALL: &'static [(&'static str, Self)] = &[
        ("auto", Self::Auto),
        ("photo", Self::Photo),
        ("drawing", Self::Drawing),
        ("none", Self::None),
    ];
}

/// One of the faces that a picture holds: a person in a group, or a frame of a worksheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub crop: Option<Rect>,
    /// The turn that `crop` refers to.
    pub rotate: Option<f64>,
    pub frame: Option<usize>,
}

impl Part {
    pub const WHOLE: Self = Self { crop: None, rotate: None, frame: None };
}

impl Request {
    /// The whole picture, as it is.
    pub fn untouched(room: Size) -> Self {
        Self { room, crop: Crop::None, rotate: None, finish: Finish::None, frame: None }
    }

    /// Whether it says which part it wants. Any other request takes each face that a page holds.
    pub fn names_one_face(&self) -> bool {
        self.crop != Crop::Auto || self.frame.is_some()
    }

    pub fn narrowed_to(&self, part: Part) -> Self {
        Self {
            crop: part.crop.map_or(self.crop, Crop::Part),
            rotate: part.rotate.or(self.rotate),
            frame: part.frame.or(self.frame),
            ..self.clone()
        }
    }
}
