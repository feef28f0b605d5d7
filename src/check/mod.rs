//! Whether a deck is complete, fair and playable.

mod art;
mod composition;
pub mod findings;
mod likeness;
mod pick;
mod settings;
mod sittings;
mod words;

pub use art::{crops, no_models};
pub use composition::{Composition, composition, has_enough_faces, playable};
pub use likeness::{Clash, Comparison};
pub use pick::{Flaw, pick};
pub use settings::unused_settings;

use crate::base::problem::{Code, Problem, Sink};
use crate::deck::Deck;
use crate::words::say;

/// The distance in Oklab below which players would confuse two teams' colours.
const LEAST_INK_DISTANCE: f64 = 0.08;

/// Runs every check on the deck itself. Those on its cards are in [`composition`].
pub fn deck(deck: &Deck, sink: &mut Sink) -> Comparison {
    composition::face_count(deck, sink);
    art::blanks(deck, sink);
    crops(deck, sink);
    words::check(deck, sink);
    inks(deck, sink);
    let comparison = Comparison::new(&deck.faces);
    comparison.report(deck, sink);
    comparison
}

fn inks(deck: &Deck, sink: &mut Sink) {
    for (a, b) in pairs(deck.teams.len()).map(|(a, b)| (&deck.teams[a], &deck.teams[b])) {
        if a.ink.distance(b.ink) < LEAST_INK_DISTANCE {
            let message = say::alike::Inks { one: &a.name, other: &b.name };
            let problem = Problem::warning(Code::SimilarColours, message, say::alike::INKS_HINT);
            sink.push(problem.at(b.place.clone()).under("colour"));
        }
    }
}

/// Every pair of positions below `count`, the earlier first.
fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|b| (0..b).map(move |a| (a, b)))
}
