//! How a picture is wanted on its card.

use crate::base::geom::{Rect, Size, rect};
use crate::base::keyword::Keyword;
use crate::people::BrushStroke;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// The size of the large card's window, which is the largest that the picture is printed.
    pub window: Size,
    pub crop: Crop,
    /// The turn in degrees clockwise. Without one, a photo is turned upright if its face shows the
    /// way.
    pub rotate: Option<f64>,
    pub finish: Finish,
    /// The user's change of brightness, from -1 to 1, applied after the automatic correction.
    pub brightness: f64,
    pub background: Background,
    /// What the user has put back into the person's outline, or rubbed out of it.
    pub strokes: Vec<BrushStroke>,
    /// The worksheet frame to take the drawing from, counted from 0.
    pub frame: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crop {
    Auto,
    None,
    /// A rectangle in fractions of the photo, once it is upright and turned.
    Part(Rect),
}

impl Crop {
    /// The crop's rectangle, unless the crop is automatic or none.
    pub fn part(self) -> Option<Rect> {
        if let Self::Part(part) = self { Some(part) } else { None }
    }

    /// Whether so little of the crop lies on the photo that it must be moved in, whatever the
    /// background.
    pub fn misses(self) -> bool {
        self.part().is_some_and(|part| part.overlap(rect(0.0, 0.0, 1.0, 1.0)) < 0.1 * part.area())
    }

    /// The nearest crop that lies on the photo. Only a removed or faded background lets one overshoot.
    pub fn on_photo(self) -> Self {
        let Self::Part(part) = self else { return self };
        Self::Part(trimmed(part).unwrap_or_else(|| moved_in(part)))
    }

    /// Whether the crop runs off the photo by more than rounding, so that [`Self::on_photo`] moves
    /// it.
    pub fn overshoots(self) -> bool {
        matches!(self, Self::Part(part) if trimmed(part).is_none())
    }
}

/// The crop, if it lies on the photo. Thirds and the like are rounded, and may overshoot by a hair.
fn trimmed(Rect { x, y, w, h }: Rect) -> Option<Rect> {
    const HAIR: f64 = 0.011;
    let length = |start: f64, length: f64| match start + length - 1.0 {
        over if over > HAIR || !(0.0..=0.999).contains(&start) => None,
        over => Some(if over > 1e-9 { 1.0 - start } else { length }),
    };
    Some(rect(x, y, length(x, w)?, length(y, h)?))
}

/// The nearest crop of the same shape that lies on the photo.
fn moved_in(crop: Rect) -> Rect {
    let fitting = crop.size() * (1.0 / crop.size().long_side()).min(1.0);
    let Rect { x, y, w, h } = Rect::around(crop.centre(), fitting);
    rect(x.min(1.0 - w).max(0.0), y.min(1.0 - h).max(0.0), w, h)
}

/// What is done with the background behind a person in a photo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    /// Removes the background of a photo of one or two people, and keeps that of any other.
    Auto,
    /// The person is cut out, and stands on the team's colour.
    Remove,
    /// The background fades away into the team's colour.
    Fade,
    Keep,
}

impl Keyword for Background {
    const ALL: &'static [(&'static str, Self)] = &[
        ("auto", Self::Auto),
        ("remove", Self::Remove),
        ("fade", Self::Fade),
        ("keep", Self::Keep),
    ];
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
    /// The photo's turn in degrees, after which `crop` applies.
    pub rotate: Option<f64>,
    pub frame: Option<usize>,
}

impl Part {
    pub const WHOLE: Self = Self { crop: None, rotate: None, frame: None };
}

impl Request {
    /// A request for the whole picture, with no crop and no finish.
    pub fn untouched(window: Size) -> Self {
        Self {
            window,
            crop: Crop::None,
            rotate: None,
            finish: Finish::None,
            brightness: 0.0,
            background: Background::Keep,
            strokes: Vec::new(),
            frame: None,
        }
    }

    /// Whether the request picks one face out of its picture, by a crop or a worksheet frame.
    /// Otherwise every face in the picture is taken.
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
