//! What the user has put back into a cut-out, or rubbed out of it.

use crate::base::geom::Point;
use crate::base::keyword::Keyword;

/// One stroke of the editor's brush over a person's outline.
#[derive(Clone, Debug, PartialEq)]
pub struct BrushStroke {
    pub paint: Paint,
    /// The brush's radius, in fractions of the turned photo's width.
    pub radius: f64,
    /// The brush's path, in fractions of the turned photo.
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Keep,
    Remove,
}

impl Keyword for Paint {
    const ALL: &'static [(&'static str, Self)] = &[("keep", Self::Keep), ("remove", Self::Remove)];
}
