//! A deck as every later stage sees it: settled, with its pictures decoded.

mod card;
mod pose;

use std::sync::Arc;

pub use card::{Card, CardLayout, Format};
pub use pose::Pose;

use crate::art::Art;
use crate::colour::Rgb;
use crate::diag::Place;
use crate::game::Rules;
use crate::geom::Size;
use crate::language::Language;
use crate::print::Print;
use crate::text::Font;

/// The title that has its own drawn lettering.
pub const TITLE: &str = "Grimaces";

pub struct Deck {
    /// The deck file or folder. The built-in deck has none.
    pub place: Option<Place>,
    pub title: String,
    pub title_place: Option<Place>,
    pub language: Language,
    pub print: Print,
    pub large: Size,
    pub small: Size,
    pub captions: bool,
    pub font: Option<Font>,
    pub rules: Rules,
    pub teams: Vec<Team>,
    pub faces: Vec<Face>,
}

/// One colour of cards.
pub struct Team {
    /// As in the deck file and in JSON.
    pub name: String,
    /// As printed: translated, if it is a colour that the language knows.
    pub label: String,
    pub ink: Rgb,
    pub back: Option<Arc<Art>>,
    pub place: Option<Place>,
}

pub struct Face {
    pub name: String,
    /// False for a name such as `IMG_1234`, which serves only in messages.
    pub prints_name: bool,
    /// The picture's file name, for messages.
    pub file: String,
    pub art: Arc<Art>,
    pub pose: Option<Pose>,
    pub place: Option<Place>,
}

impl Deck {
    pub fn size(&self, format: Format) -> Size {
        match format {
            Format::Large => self.large,
            Format::Small => self.small,
        }
    }

    /// The cards of one colour and size.
    pub fn pile(&self, team: usize, format: Format) -> impl Iterator<Item = Card> + use<> {
        (0..self.faces.len()).map(move |face| Card { team, format, face })
    }

    pub fn piles(&self) -> impl Iterator<Item = (usize, Format)> + use<> {
        (0..self.teams.len()).flat_map(|team| Format::ALL.map(|format| (team, format)))
    }

    pub fn card_count(&self) -> usize {
        self.piles().count() * self.faces.len()
    }
}

impl Face {
    pub fn printed_name(&self) -> Option<&str> {
        self.prints_name.then_some(&self.name)
    }
}
