//! Settings that were given, and do nothing.

use crate::base::geom::Point;
use crate::base::problem::{Code, Problem, Sink};
use crate::deck::Deck;
use crate::deck::file::DeckFile;
use crate::words::{Message, say};

/// Warns of settings that have no effect. `settings` are the deck file's with the `flags` over
/// them.
pub fn unused_settings(deck: &Deck, settings: &DeckFile, flags: &DeckFile, sink: &mut Sink) {
    let mut warn = |key: &str, message: Message, hint: Message| {
        sink.push(Problem::warning(Code::UnusedSetting, message, hint).under(key));
    };
    let print = deck.print;
    if print.backs.flip().is_none() {
        if print.back_offset != Point::default() {
            warn("print.back_offset", say::unused::BACK_OFFSET, say::unused::USE_DUPLEX);
        }
        if print.back_angle != 0.0 {
            warn("print.back_angle", say::unused::BACK_ANGLE, say::unused::USE_DUPLEX);
        }
    }
    if print.backs == crate::deck::print::Backs::None && settings.print.back_style.is_some() {
        warn("print.back_style", say::unused::BACK_STYLE, say::unused::PRINT_BACKS);
    }
    // In a deck file these describe the user's paper, ready for whenever a box is asked for.
    let for_the_box =
        [("stock", flags.print.stock.is_some()), ("sleeves", flags.print.sleeves.is_some())];
    for (key, _) in for_the_box.into_iter().filter(|&(_, is_given)| is_given && !print.tuck_box) {
        warn(&format!("print.{key}"), say::unused::ForTheBox { key }.into(), say::unused::ADD_BOX);
    }
    if deck.cards.captions
        && !deck.faces.iter().any(|face| face.prints_name && !face.is_built_in())
        && deck.faces.iter().any(|face| !face.is_built_in())
    {
        warn("cards.captions", say::unused::CAPTIONS, say::unused::NAME_FACES);
    }
}
