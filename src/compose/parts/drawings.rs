//! The program's own drawings, each read once, in whatever colour is asked for.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, OnceLock};

use parking_lot::Mutex;

use super::palette::RED;
use crate::art::{Ink, inked};
use crate::base::colour::Rgb;
use crate::base::embedded;
use crate::base::geom::Size;
use crate::draw::{Content, Picture, Shape};
use crate::svg::built_in_drawing;

/// One of the game's own illustrations, each of which is an SVG in `art/drawings`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drawing {
    Camera,
    Emblem,
    Eyes,
    Hand,
    Pencil,
    PlayerCheer,
    PlayerGuess,
    PlayerMime,
    PlayerStop,
    PlayerThink,
    PlayerWait,
    PlayerWatch,
    Sun,
    Tongue,
    Trophy,
    Wordmark,
}

impl Drawing {
    fn file_stem(self) -> &'static str {
        match self {
            Self::Camera => "camera",
            Self::Emblem => "emblem",
            Self::Eyes => "eyes",
            Self::Hand => "hand",
            Self::Pencil => "pencil",
            Self::PlayerCheer => "player-cheer",
            Self::PlayerGuess => "player-guess",
            Self::PlayerMime => "player-mime",
            Self::PlayerStop => "player-stop",
            Self::PlayerThink => "player-think",
            Self::PlayerWait => "player-wait",
            Self::PlayerWatch => "player-watch",
            Self::Sun => "sun",
            Self::Tongue => "tongue",
            Self::Trophy => "trophy",
            Self::Wordmark => "wordmark",
        }
    }

    fn parsed(self) -> &'static Parsed {
        static FILES: LazyLock<HashMap<&str, (&str, OnceLock<Parsed>)>> = LazyLock::new(|| {
            embedded::drawings().map(|(stem, svg)| (stem, (svg, OnceLock::new()))).collect()
        });
        let (svg, parsed) = &FILES[self.file_stem()];
        parsed.get_or_init(|| built_in_drawing(svg))
    }

    pub fn size(self) -> Size {
        self.parsed().0
    }

    fn recoloured(self, colour: Rgb) -> Picture {
        let (size, shapes) = self.parsed();
        let recolour = |shape: &Shape| Shape {
            fill: shape.fill.map(|fill| if fill == RED { colour } else { fill }),
            ..shape.clone()
        };
        Picture::new(*size, Content::Shapes(shapes.iter().map(recolour).collect()))
    }
}

type Parsed = (Size, Vec<Shape>);
type Slot = Arc<OnceLock<Picture>>;

/// A cache of the drawings in each colour, so that a PDF stores each picture once.
#[derive(Default)]
pub struct Drawings(Mutex<HashMap<(Drawing, Rgb), Slot>>);

impl Drawings {
    /// The drawing with its red changed to `colour`.
    pub fn get(&self, drawing: Drawing, colour: Rgb, ink: Ink) -> Picture {
        let make = || {
            let picture = drawing.recoloured(colour);
            inked(&picture, ink, picture.size)
        };
        self.slot(drawing, colour).get_or_init(make).clone()
    }

    /// A drawing's slot in the cache. The lock is not held while a drawing is read, so that threads
    /// read them side by side.
    fn slot(&self, drawing: Drawing, colour: Rgb) -> Slot {
        let mut slots = self.0.lock();
        slots.entry((drawing, colour)).or_default().clone()
    }
}
