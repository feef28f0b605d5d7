//! The two sides of a card.

mod back;
mod front;

use rayon::prelude::*;

use super::parts::Composer;
use crate::deck::Card;
use crate::draw::Piece;

/// The two sides of every card.
pub trait Sides {
    fn front(&self, card: Card) -> &Piece;
    fn back(&self, card: Card) -> &Piece;
}

impl Sides for Composer<'_> {
    fn front(&self, card: Card) -> &Piece {
        let pile = || {
            front::pile(self, card.team, card.format)
                .into_iter()
                .map(|it| self.finished(it))
                .collect()
        };
        &self.pile_parts(card.team, card.format).fronts.get_or_init(pile)[card.face]
    }

    fn back(&self, Card { team, format, .. }: Card) -> &Piece {
        self.pile_parts(team, format).back.get_or_init(|| {
            let design = self.team_parts(team).back.get_or_init(|| back::design(self, team));
            self.finished(back::piece(design, self.deck.size(format)))
        })
    }
}

impl Composer<'_> {
    /// Inks every face now, side by side. Threads that met them one by one would queue for each.
    pub fn with_every_card(self) -> Self {
        (0..self.deck.faces.len()).into_par_iter().for_each(|face| _ = self.face(face));
        self
    }
}
