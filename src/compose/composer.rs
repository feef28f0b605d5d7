//! A deck's cards, each made when it is first asked for.

use std::ops::Deref;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::card::back;
use super::card::front::Fronts;
use super::parts::Theme;
use crate::deck::{Card, Deck, Format};
use crate::draw::Piece;

/// The two sides of every card. A face beyond the deck's last is a blank one, to draw on.
pub trait Sides {
    fn front(&self, card: Card) -> &Piece;
    fn back(&self, card: Card) -> &Piece;
}

/// What a deck's pages are composed with: its [`Theme`], and its cards.
///
/// Each part is made on first use, and kept. So one card costs only itself, and a PDF stores a
/// picture once however often it is drawn. What makes a part must not use rayon: a thread that
/// waits for work could be handed a task that needs the same part.
pub struct Composer<'a> {
    theme: Theme<'a>,
    teams: Vec<Team<'a>>,
}

struct Team<'a> {
    /// The design on this team's backs, shared by its large and small cards.
    back_design: OnceLock<back::Design>,
    piles: [Pile<'a>; Format::ALL.len()],
}

struct Pile<'a> {
    front_design: OnceLock<Fronts<'a>>,
    /// The card front of each face, and then the blank one.
    fronts: Vec<OnceLock<Piece>>,
    back: OnceLock<Piece>,
}

impl<'a> Composer<'a> {
    pub fn new(deck: &'a Deck) -> Self {
        let pile = |_| Pile {
            front_design: OnceLock::new(),
            fronts: vec![OnceLock::new(); deck.faces.len() + 1],
            back: OnceLock::new(),
        };
        let team = |_| Team { back_design: OnceLock::new(), piles: Format::ALL.map(pile) };
        Self { theme: Theme::new(deck), teams: deck.teams.iter().map(team).collect() }
    }

    /// Converts every face to the ink mode now, in parallel. Threads that met them one by one would
    /// queue for each.
    pub fn with_every_card(self) -> Self {
        (0..self.deck.faces.len()).into_par_iter().for_each(|face| _ = self.face(face));
        self
    }

    fn pile(&self, card: Card) -> &Pile<'a> {
        &self.teams[card.team].piles[card.format as usize]
    }
}

impl Sides for Composer<'_> {
    fn front(&self, card: Card) -> &Piece {
        let (pile, blank) = (self.pile(card), self.deck.faces.len());
        let face = card.face.min(blank);
        pile.fronts[face].get_or_init(|| {
            let design =
                pile.front_design.get_or_init(|| Fronts::new(self.deck, card.team, card.format));
            let front =
                if face == blank { design.blank() } else { design.face(face, self.face(face)) };
            self.finished(front)
        })
    }

    fn back(&self, card: Card) -> &Piece {
        self.pile(card).back.get_or_init(|| {
            let team = &self.teams[card.team];
            let design = team.back_design.get_or_init(|| back::Design::new(self, card.team));
            self.finished(design.on(self.deck.size(card.format)))
        })
    }
}

impl<'a> Deref for Composer<'a> {
    type Target = Theme<'a>;

    fn deref(&self) -> &Theme<'a> {
        &self.theme
    }
}
