//! The printed things that make up a game, each on its own paper.

use super::booklet::booklet;
use super::cards;
use super::sheet::Sheet;
use super::tuck_box::tuck_box;
use crate::base::problem::Problem;
use crate::compose::{self, Composer};
use crate::deck::Deck;
use crate::deck::print::Backs;
use crate::draw::Document;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Component {
    Cards,
    /// The cards' backs, as a file of their own where they are printed by hand.
    Backs,
    Rulebook,
    Scorepad,
    TuckBox,
    Leaflet,
}

impl Component {
    /// The printed parts of the game, such as cards and rulebook, that the deck's settings ask for.
    pub fn of(deck: &Deck) -> Vec<Self> {
        let mut components = Self::of_cards(deck);
        components.extend([Self::Rulebook, Self::Scorepad]);
        if deck.print.tuck_box {
            components.extend([Self::TuckBox, Self::Leaflet]);
        }
        components
    }

    /// The printed parts that hold the cards: their fronts, and any backs in a file of their own.
    pub fn of_cards(deck: &Deck) -> Vec<Self> {
        let backs = (deck.print.backs == Backs::ByHand).then_some(Self::Backs);
        [Self::Cards].into_iter().chain(backs).collect()
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Cards => "cards.pdf",
            Self::Backs => "backs.pdf",
            Self::Rulebook => "rulebook.pdf",
            Self::Scorepad => "scorepad.pdf",
            Self::TuckBox => "box.pdf",
            Self::Leaflet => "leaflet.pdf",
        }
    }

    pub fn document(self, composer: &Composer, sheets: &[Sheet]) -> Result<Document, Problem> {
        let deck = composer.deck;
        Ok(match self {
            Self::Cards | Self::Backs => {
                let mut pages = cards::pages(deck, sheets, composer);
                if deck.print.backs == Backs::ByHand {
                    pages =
                        pages.into_iter().skip((self == Self::Backs).into()).step_by(2).collect();
                }
                let title = if self == Self::Backs { say::files::BACKS } else { say::files::CARDS };
                let document = composer.titled(&composer.say(title), pages);
                Document { duplex: deck.print.backs.duplex(), ..document }
            }
            Self::Rulebook if deck.print.booklet => booklet(compose::rulebook(composer)),
            Self::Rulebook => compose::rulebook(composer),
            Self::Scorepad => compose::scorepad(composer),
            Self::TuckBox => tuck_box(composer)?,
            Self::Leaflet => compose::leaflet(composer),
        })
    }
}
