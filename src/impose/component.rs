//! The printed things that make up a game, each on its own paper.

use super::booklet::booklet;
use super::cards;
use super::sheet::Sheet;
use super::tuck_box::tuck_box;
use crate::base::problem::Problem;
use crate::compose::{self, Composer};
use crate::deck::Deck;
use crate::draw::Document;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Component {
    Cards,
    Rulebook,
    Scorepad,
    TuckBox,
    Leaflet,
}

impl Component {
    /// Those that the deck's settings ask for.
    pub fn of(deck: &Deck) -> Vec<Self> {
        let mut components = vec![Self::Cards, Self::Rulebook, Self::Scorepad];
        if deck.print.tuck_box {
            components.extend([Self::TuckBox, Self::Leaflet]);
        }
        components
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Cards => "cards.pdf",
            Self::Rulebook => "rulebook.pdf",
            Self::Scorepad => "scorepad.pdf",
            Self::TuckBox => "box.pdf",
            Self::Leaflet => "leaflet.pdf",
        }
    }

    pub fn document(self, composer: &Composer, sheets: &[Sheet]) -> Result<Document, Problem> {
        let deck = composer.deck;
        Ok(match self {
            Self::Cards => {
                let pages = cards::pages(deck, sheets, composer);
                let document = composer.titled(&composer.say(say::files::CARDS), pages);
                Document { duplex: deck.print.backs.flip(), ..document }
            }
            Self::Rulebook if deck.print.booklet => booklet(compose::rulebook(composer)),
            Self::Rulebook => compose::rulebook(composer),
            Self::Scorepad => compose::scorepad(composer),
            Self::TuckBox => tuck_box(composer)?,
            Self::Leaflet => compose::leaflet(composer),
        })
    }
}
