//! The right cards, and enough of them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::base::problem::{Code, Problem, Sink};
use crate::deck::{Card, Deck, Format};
use crate::game::{Mode, Rules};
use crate::words::{Message, say};

/// The counts of the cards of one team's colour.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Composition {
    pub colour: String,
    pub large: usize,
    pub small: usize,
}

pub fn face_count(deck: &Deck, sink: &mut Sink) {
    use say::count::*;
    let (found, wanted) = (deck.faces.len(), deck.rules.faces);
    let gap = found.abs_diff(wanted);
    let needed = possible_modes(deck).map(|mode| deck.rules.faces_needed(mode)).max().unwrap_or(0);
    let hint: Message = match found {
        _ if found == wanted => return,
        _ if deck.place.is_none() => BUILT_IN,
        0 => Empty { gap }.into(),
        _ if found > wanted => TooMany { gap, found, wanted }.into(),
        _ if found < needed => FarTooFew { gap, found, needed }.into(),
        _ => TooFew { gap, found }.into(),
    };
    let problem = Problem::error(Code::FaceCount, Wrong { found, wanted }, hint);
    sink.push(problem.at(deck.place.clone()).under("rules.faces"));
}

/// Counts the `cards` that are laid out for printing, and checks that each face has one large
/// card and one small twin in every colour.
pub fn composition(
    deck: &Deck,
    cards: impl IntoIterator<Item = Card>,
    sink: &mut Sink,
) -> Vec<Composition> {
    let mut copies: BTreeMap<Card, usize> = deck
        .piles()
        .flat_map(|(team, format)| deck.pile(team, format))
        .map(|card| (card, 0))
        .collect();
    cards.into_iter().for_each(|card| *copies.entry(card).or_default() += 1);
    for (card, &count) in copies.iter().filter(|&(_, &count)| count != 1) {
        let (colour, face) = (&deck.teams[card.team].name, &deck.faces[card.face].name);
        let message: Message = match card.format {
            Format::Large => say::count::LargeCopies { face, count, colour }.into(),
            Format::Small => say::count::SmallCopies { face, count, colour }.into(),
        };
        let problem = Problem::error(Code::Composition, message, say::count::OUR_FAULT);
        sink.push(problem.about(card.face, face));
    }
    let count = |team, format| deck.pile(team, format).map(|card| copies[&card]).sum();
    let teams = deck.teams.iter().enumerate();
    teams
        .map(|(i, team)| Composition {
            colour: team.name.clone(),
            large: count(i, Format::Large),
            small: count(i, Format::Small),
        })
        .collect()
}

/// The ways of playing that the deck has the colours for. The rules allow one, for the race.
fn possible_modes(deck: &Deck) -> impl Iterator<Item = Mode> {
    Mode::ALL.into_iter().filter(|&mode| mode != Mode::Teams || deck.teams.len() > 1)
}

/// Whether the deck has enough faces for each way of playing that its rulebook explains.
pub fn has_enough_faces(deck: &Deck) -> bool {
    possible_modes(deck).all(|mode| deck.rules.faces >= deck.rules.faces_needed(mode))
}

/// The ways of playing that the deck has the faces and colours for, of those `asked` for.
pub fn playable(deck: &Deck, asked: Option<Mode>, sink: &mut Sink) -> Vec<Mode> {
    use say::playable::*;
    let mut report = |problem: Problem| sink.push(problem.at(deck.place.clone()));
    if deck.teams.len() < 2 {
        let problem = Problem::warning(Code::Unplayable, ONE_COLOUR, ADD_COLOUR).under("colour");
        report(problem.fatal_if(asked == Some(Mode::Teams)));
    }
    let Rules { faces, draw, .. } = deck.rules;
    let (mut modes, short): (Vec<Mode>, Vec<Mode>) =
        possible_modes(deck).partition(|&mode| faces >= deck.rules.faces_needed(mode));
    for mode in short {
        let needed = deck.rules.faces_needed(mode);
        let (message, key): (Message, _) = match mode {
            Mode::Teams => (Teams { needed, draw, faces }.into(), "draw"),
            Mode::Race { .. } => (Race { needed, faces }.into(), "race"),
        };
        let is_wanted = asked.is_none_or(|asked| (asked == Mode::Teams) == (mode == Mode::Teams));
        let problem = Problem::error(Code::Unplayable, message, MoreFaces { key });
        report(problem.fatal_if(is_wanted).under(&format!("rules.{key}")));
    }
    modes.retain(|&mode| asked.is_none_or(|asked| asked == mode));
    modes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_twin_and_a_double_are_both_found() {
        let (deck, mut sink) = (crate::built_in_deck(), Sink::default());
        let mut cards: Vec<Card> =
            deck.piles().flat_map(|(team, format)| deck.pile(team, format)).collect();
        cards[71].format = Format::Large;
        let green = &composition(&deck, cards, &mut sink)[1];
        assert_eq!((green.large, green.small), (19, 17));
        let messages: Vec<String> =
            sink.finish().into_iter().map(|problem| problem.details.message.to_string()).collect();
        assert_eq!(
            messages,
            [
                "“Whistle” would have 2 large cards in green, not one.",
                "“Whistle” would have 0 small cards in green, not one."
            ]
        );
    }
}
