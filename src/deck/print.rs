//! How a deck is to be printed.

pub use super::file::Print;
use crate::base::keyword::Keyword;
use crate::draw::Flip;

/// The widest strip that home printers leave blank at each edge. Layouts keep out of it.
pub const DEAD_MARGIN: f64 = 6.35;
/// The strip at each edge of the paper that even the best home printers leave blank.
pub const UNPRINTABLE: f64 = 4.0;
/// The unprinted border of every card back, in mm, which hides a back printed that far off its
/// front.
pub const BLANK_BACK_EDGE: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backs {
    Duplex(Flip),
    /// The user feeds each sheet through the printer twice, and turns it over like a page of a
    /// book.
    ByHand,
    Fold,
    None,
}

impl Keyword for Backs {
    const ALL: &'static [(&'static str, Self)] = &[
        ("duplex-long", Self::Duplex(Flip::LongEdge)),
        ("duplex-short", Self::Duplex(Flip::ShortEdge)),
        ("by-hand", Self::ByHand),
        ("fold", Self::Fold),
        ("none", Self::None),
    ];
}

impl Backs {
    /// The edge that a sheet is turned over on, if its backs are on its other side.
    pub fn flip(self) -> Option<Flip> {
        self.duplex().or((self == Self::ByHand).then_some(Flip::LongEdge))
    }

    /// The edge that the printer flips a sheet on, if it prints both sides itself.
    pub fn duplex(self) -> Option<Flip> {
        if let Self::Duplex(flip) = self { Some(flip) } else { None }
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
