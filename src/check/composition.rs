//! The right cards, and enough of them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::base::problem::{Code, Problem, Sink, counted};
use crate::deck::{Card, Deck, Format};
use crate::game::{Mode, Rules};

/// The cards of one colour.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Composition {
    pub colour: String,
    pub large: usize,
    pub small: usize,
}

pub fn face_count(deck: &Deck, sink: &mut Sink) {
    let (found, wanted) = (deck.faces.len(), deck.rules.faces);
    let message =
        format!("The deck has {}, but the rules ask for {wanted}.", counted(found, "face"));
    let gap = counted(found.abs_diff(wanted), "picture");
    let needed = deck.rules.faces_needed(Mode::Teams).max(deck.rules.race);
    let caveat = if found < needed {
        format!(" (but the rules need {needed} or more)")
    } else {
        String::new()
    };
    let accept = format!("or accept this number with --faces {found}{caveat}");
    let hint = match found {
        _ if found == wanted => return,
        _ if deck.place.is_none() => {
            "To add or remove faces, make your own copy of the deck with `grimaces-print init DIR`."
                .into()
        }
        0 => format!("Add {gap}, or top the deck up with built-in faces with --fill."),
        _ if found < wanted => {
            format!("Add {gap}, top the deck up with built-in faces with --fill, {accept}.")
        }
        _ => format!("Remove {gap}, {accept}."),
    };
    sink.push(Problem::error(Code::FaceCount, message, hint).at(deck.place.clone()));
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
        let message = format!(
            "“{face}” would have {} in {colour}, not one.",
            counted(count, &format!("{} card", card.format.word()))
        );
        sink.push(
            Problem::error(
                Code::Composition,
                message,
                "This is a fault of the program: please report it.",
            )
            .about(card.face, face),
        );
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

/// The ways of playing that the deck has the faces and colours for, of those `asked` for.
pub fn playable(deck: &Deck, asked: Option<Mode>, sink: &mut Sink) -> Vec<Mode> {
    let Rules { faces, draw, race } = deck.rules;
    let mut modes = asked.map_or(Mode::ALL.to_vec(), |mode| vec![mode]);
    for mode in Mode::ALL {
        let needed = deck.rules.faces_needed(mode);
        let (what, key) = match mode {
            Mode::Teams => {
                (format!("The team game needs {needed} faces to draw {draw} twice"), "draw")
            }
            Mode::Race { .. } => (format!("The race needs {race} faces"), "race"),
        };
        let is_wanted = asked.is_none_or(|asked| (asked == Mode::Teams) == (mode == Mode::Teams));
        let problem = if faces < needed {
            let hint = format!(
                "Use more faces (--fill adds built-in ones), or set a lower `{key}` under [rules] in a deck file."
            );
            Problem::error(Code::Unplayable, format!("{what}, and the deck has {faces}."), hint)
                .fatal_if(is_wanted)
        } else if mode == Mode::Teams && deck.teams.len() < 2 {
            // The rules allow a deck of one colour, for the race.
            let message = "The team game needs two colours, and the deck has one: only the race can be played.";
            Problem::error(Code::Unplayable, message, "Add a second [[colour]].")
                .fatal_if(asked == Some(mode))
        } else {
            continue;
        };
        sink.push(problem.at(deck.place.clone()));
        modes.retain(|&other| other != mode);
    }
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
            sink.finish().into_iter().map(|problem| problem.0.message.to_string()).collect();
        assert_eq!(
            messages,
            [
                "“Whistle” would have 2 large cards in green, not one.",
                "“Whistle” would have 0 small cards in green, not one."
            ]
        );
    }
}
