//! How a deck is to be printed.

use crate::frame::Flip;
use crate::geom::{Point, Size};
use crate::keyword::Keyword;
use crate::language::Language;
use crate::locale;

/// The widest strip that home printers leave blank at each edge. Layouts keep out of it.
pub const DEAD_MARGIN: f64 = 6.35;
/// The strip that even the best of them leave blank.
pub const UNPRINTABLE: f64 = 4.0;
/// As far as printers put a back off its front. Every back is blank this far in from its edge.
pub const BLANK_BACK_EDGE: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Print {
    pub paper: Size,
    pub backs: Backs,
    pub back_offset: Point,
    pub ink: Ink,
    /// The thickness of one sheet.
    pub stock: f64,
    pub sleeves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backs {
    Duplex(Flip),
    Fold,
    None,
}

impl Keyword for Backs {
    const ALL: &'static [(&'static str, Self)] = &[
        ("duplex-long", Self::Duplex(Flip::LongEdge)),
        ("duplex-short", Self::Duplex(Flip::ShortEdge)),
        ("fold", Self::Fold),
        ("none", Self::None),
    ];
}

impl Backs {
    pub fn flip(self) -> Option<Flip> {
        match self {
            Self::Duplex(flip) => Some(flip),
            Self::Fold | Self::None => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Full,
    Saver,
    Outline,
}

impl Keyword for Ink {
    const ALL: &'static [(&'static str, Self)] =
        &[("full", Self::Full), ("saver", Self::Saver), ("outline", Self::Outline)];
}

/// What a flag or the deck file may settle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    pub language: Option<Language>,
    pub paper: Option<Size>,
    pub backs: Option<Backs>,
    pub back_offset: Option<Point>,
    pub ink: Option<Ink>,
    pub stock: Option<f64>,
    pub sleeves: Option<bool>,
    pub faces: Option<usize>,
    pub fill: Option<bool>,
}

impl Choices {
    pub fn or(self, weaker: Self) -> Self {
        Self {
            language: self.language.or(weaker.language),
            paper: self.paper.or(weaker.paper),
            backs: self.backs.or(weaker.backs),
            back_offset: self.back_offset.or(weaker.back_offset),
            ink: self.ink.or(weaker.ink),
            stock: self.stock.or(weaker.stock),
            sleeves: self.sleeves.or(weaker.sleeves),
            faces: self.faces.or(weaker.faces),
            fill: self.fill.or(weaker.fill),
        }
    }

    pub fn language(self) -> Language {
        self.language.unwrap_or_else(locale::language)
    }

    pub fn print(self) -> Print {
        Print {
            paper: self.paper.unwrap_or_else(locale::paper),
            backs: self.backs.unwrap_or(Backs::Duplex(Flip::LongEdge)),
            back_offset: self.back_offset.unwrap_or_default(),
            ink: self.ink.unwrap_or(Ink::Full),
            // The thickest usual card: a loose box is better than one that will not close.
            stock: self.stock.unwrap_or(0.33),
            sleeves: self.sleeves.unwrap_or(false),
        }
    }
}
