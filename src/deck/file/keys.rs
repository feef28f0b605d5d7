//! Every key of a deck file. Flags and the editor's controls set the same ones.

use serde::{Deserialize, Serialize};

use super::notation::*;
use super::section::{Check, Section, section};
use crate::art::{Crop, Finish, Ink};
use crate::base::colour::Rgb;
use crate::deck::print::{BackStyle, Backs, Marks};
use crate::deck::{Ground, Pose};
use crate::words::Language;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DeckFile {
    #[serde(flatten)]
    pub top: TopKeys,
    pub print: PrintKeys,
    pub cards: CardKeys,
    pub rules: RuleKeys,
    #[serde(rename = "colour")]
    pub colours: Vec<ColourKeys>,
    #[serde(rename = "face")]
    pub faces: Vec<FaceKeys>,
}

impl DeckFile {
    /// With each setting that `flags` has in place of its own.
    pub fn overruled_by(self, flags: &Self) -> Self {
        let Self { top, print, cards, rules, .. } = flags.clone();
        Self {
            top: top | self.top,
            print: print | self.print,
            cards: cards | self.cards,
            rules: rules | self.rules,
            ..self
        }
    }
}

section! {
    /// The keys before any heading.
    TopKeys {
        format = "format": Version,
        title = "title": Name,
        language = "language": Language,
        fill = "fill": bool,
        cover = "cover": Vec<Name>,
    }
}

section! {
    PrintKeys {
        paper = "paper": Paper,
        backs = "backs": Backs,
        back_style = "back_style": BackStyle,
        back_offset = "back_offset": Offset,
        back_angle = "back_angle": Skew,
        scale = "scale": Scale,
        ink = "ink": Ink,
        gutter = "gutter": Gutter,
        marks = "marks": Marks,
        blank = "blank": Blanks,
        booklet = "booklet": bool,
        tuck_box = "box": bool,
        stock = "stock": Stock,
        sleeves = "sleeves": bool,
    }
}

section! {
    CardKeys {
        large = "large": CardSize,
        small = "small": CardSize,
        captions = "captions": bool,
        font = "font": Link,
        ground = "ground": Ground,
    }
}

section! {
    RuleKeys {
        faces = "faces": Count,
        draw = "draw": Count,
        race = "race": Count,
    }
}

section! {
    ColourKeys {
        name = "name": Name,
        ink = "ink": Rgb,
        back = "back": Link,
    }
}

section! {
    FaceKeys {
        name = "name": Name,
        art = "art": Link,
        /// Of a scanner's PDF or TIFF, from 1. Without it, each page is a face.
        page = "page": Count,
        /// Of a worksheet, from 1. Without it, each frame that is drawn in is a face.
        frame = "frame": Count,
        pose = "pose": Pose,
        rotate = "rotate": Angle,
        crop = "crop": Crop,
        finish = "finish": Finish,
    }
}
