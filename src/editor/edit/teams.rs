//! The teams' names and inks.
//!
//! The loader works out a missing ink from the name, a missing name from the ink, and both from
//! what the other teams leave free. So before one of them changes, all are written down.

use super::keys;
use crate::base::limits;
use crate::deck::file::{ColourKeys, DeckFile, Name};
use crate::deck::{Deck, palette};
use crate::editor::protocol::{Keys, Refusal};

/// Changes a team's keys. If it takes another team's ink, the two swap; and a team that is named
/// after a colour is renamed after its new ink.
pub fn change(file: &mut DeckFile, deck: &Deck, team: usize, keys: &Keys) -> Result<(), Refusal> {
    write_down(file, deck);
    keys::set_on(file.colours.get_mut(team).ok_or(Refusal::Stale)?, keys)?;
    let (old, new) = (deck.teams[team].ink, file.colours[team].ink);
    for (colour, was) in file.colours.iter_mut().zip(&deck.teams) {
        if new == Some(was.ink) {
            colour.ink = Some(old);
        }
        if colour.ink != Some(was.ink) {
            colour.name.take_if(|Name(name)| palette::known(name).is_some());
        }
    }
    Ok(())
}

pub fn add(file: &mut DeckFile, deck: &Deck, more: isize) -> Result<(), Refusal> {
    let count = deck.teams.len().saturating_add_signed(more).max(1);
    limits::check_colours(count)?;
    write_down(file, deck);
    file.colours.resize_with(count, ColourKeys::default);
    Ok(())
}

fn write_down(file: &mut DeckFile, deck: &Deck) {
    file.colours.resize_with(deck.teams.len(), ColourKeys::default);
    for (colour, team) in file.colours.iter_mut().zip(&deck.teams) {
        (colour.name, colour.ink) = (Some(Name(team.name.clone())), Some(team.ink));
    }
}
