//! How a deck is to be printed.

use crate::art::Ink;
use crate::base::geom::{Point, Size};
use crate::base::keyword::Keyword;
use crate::draw::Flip;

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
    pub back_style: BackStyle,
    pub back_offset: Point,
    /// Degrees by which each back page is turned clockwise about its centre.
    pub back_angle: f64,
    /// Per cent by which each page is drawn about its centre, across and down.
    pub scale: [f64; 2],
    pub ink: Ink,
    /// Between two cards.
    pub gutter: f64,
    pub marks: Marks,
    /// The empty faces to draw on, beyond the deck's count.
    pub blank: usize,
    pub booklet: bool,
    pub tuck_box: bool,
    /// The thickness of one sheet.
    pub stock: f64,
    pub sleeves: bool,
}

impl Print {
    pub fn on(paper: Size) -> Self {
        Self {
            paper,
            backs: Backs::Duplex(Flip::LongEdge),
            back_style: BackStyle::Light,
            back_offset: Point::default(),
            back_angle: 0.0,
            scale: [100.0; 2],
            ink: Ink::Full,
            gutter: 0.0,
            marks: Marks::All,
            blank: 0,
            booklet: false,
            tuck_box: false,
            // The thickest usual card: a loose box is better than one that will not close.
            stock: 0.33,
            sleeves: false,
        }
    }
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
pub enum BackStyle {
    /// A design on bare paper, which spares ink and hides a printer's offset.
    Light,
    /// The team's colour from edge to edge.
    Solid,
}

impl Keyword for BackStyle {
    const ALL: &'static [(&'static str, Self)] = &[("light", Self::Light), ("solid", Self::Solid)];
}

/// Where the cut marks are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    All,
    Edge,
    None,
}

impl Keyword for Marks {
    const ALL: &'static [(&'static str, Self)] =
        &[("all", Self::All), ("edge", Self::Edge), ("none", Self::None)];
}
