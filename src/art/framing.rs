//! How a photo or a scan came to lie on its card.

use super::{Background, Finish, Part};
use crate::base::geom::{Rect, Size};
use crate::draw::pixels::ALL;
use crate::people::CutOut;

/// The resolution from which a print looks sharp.
pub const LEAST_DPI: f64 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// The part of the picture that the card shows, in fractions of it once it is turned. Unless
    /// the background is kept, the crop has the window's shape and may overshoot the picture.
    pub crop: Rect,
    /// The photo's turn in degrees clockwise, whether asked for or found.
    pub rotate: f64,
    /// The finish, such as photo or drawing, that the picture was given. Never `Auto`.
    pub finish: Finish,
    /// Whether the picture is a photograph and not a drawing or a logo, whatever its finish.
    pub is_photograph: bool,
    /// What was done with the photo's background: kept, faded or removed. Never `Auto`.
    pub background: Background,
    /// Why the photo's background was kept, though it was to be removed or faded.
    pub refused: Option<Refused>,
    /// Where the head lies on the card, if the background was removed.
    pub cut_out: Option<CutOut>,
    /// The place in the built-in deck of the grimace printed beside a worksheet's frame.
    pub idea: Option<usize>,
    pub fit: Fit,
    pub doubt: Option<Doubt>,
    pub sharpness: Sharpness,
    /// How well the art would star on a cover, from 0 to 1.
    pub appeal: f64,
    /// How sharp and well lit the face is, from 0 to 1.
    pub clarity: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    /// The art covers the whole window. A window of another shape must still show `keep`, which is in
    /// fractions of the art.
    Filling { keep: Rect },
    /// The art covers the card's window, and the team's colour shows through its clear parts. A
    /// window of another shape should still show `keep`.
    OnGround { keep: Rect },
    /// The picture is shown uncropped, with a white border like a snapshot.
    Whole,
    /// The picture is a drawing on white paper, so white fills the rest of the card's window.
    OnWhite,
}

/// Why a photo's background was kept, though it was to be removed or faded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    /// The program was built without the models that find a person's outline.
    NoModels,
    /// The models see nobody in the crop.
    Nobody,
}

/// Why the user is asked to check how a photo lies on its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    NoFace,
    /// A small face off to one side may be a passer-by's, with the real subject missed.
    Bystander,
    /// Several people share the card.
    Group,
    /// The cut-out may have a scrap of the room, or a gap.
    Outline,
    /// Someone who is near the sitter was left out of the cut-out.
    LeftOut,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sharpness {
    /// The size of the crop, in the picture's own pixels.
    pub pixels: Size,
    /// The resolution on the large card.
    pub dpi: f64,
}

/// A person who was found in a photo, placed in fractions of the turned photo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Person {
    pub face: Rect,
    /// The crop that a card of this person alone would have.
    pub crop: Rect,
}

impl Framing {
    /// The crop and turn that a deck file stores to get the same card again. A doubtful crop stays
    /// automatic, since storing it would silence its warning. So does one that overshoots the
    /// photo, which would be wrong for another background.
    pub fn settled(self) -> Part {
        let is_whole = self.fit == Fit::Whole || (self.fit == Fit::OnWhite && self.crop == ALL);
        if self.doubt.is_some() || is_whole || !ALL.contains(self.crop) {
            return Part::WHOLE;
        }
        let rotate = (self.rotate != 0.0).then_some(self.rotate);
        Part { crop: Some(self.crop), rotate, frame: None }
    }
}
