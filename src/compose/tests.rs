//! Decks for the tests of this folder, and the test that composing is lazy.

use super::composer::{Composer, Sides};
use super::rulebook::rulebook_page;
use crate::deck::{Card, Deck, Format};
use crate::game::Rules;

/// The rules for every deck size up to the built-in deck's. With one colour, any `draw` will do.
pub fn playable_sizes() -> impl Iterator<Item = Rules> {
    (1..=Rules::STANDARD.faces).flat_map(|faces| {
        let draws = 1..=(faces / Rules::ROUNDS).max(1);
        draws.flat_map(move |draw| (1..=faces).map(move |race| Rules { faces, draw, race }))
    })
}

pub fn deck_of(rules: Rules) -> Deck {
    let mut deck = Deck { rules, ..crate::built_in_deck() };
    deck.faces.truncate(rules.faces);
    deck
}

#[test]
fn one_card_or_one_page_inks_only_the_faces_on_it() {
    let deck = crate::built_in_deck();
    let composer = Composer::new(&deck);
    let card = Card { team: 1, format: Format::Small, face: 16 };
    composer.back(card);
    assert!(composer.inked_faces().is_empty());
    composer.front(card);
    assert_eq!(composer.inked_faces(), [16]);
    assert!(rulebook_page(&composer, 0).is_some());
    assert_eq!(composer.inked_faces(), [0, 1, 2, 3, 4, 9, 10, 16]);
    assert!(rulebook_page(&composer, 8).is_none());
    assert_eq!(composer.with_every_card().inked_faces().len(), 18);
}
