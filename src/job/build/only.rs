//! The faces that `--only` names.

use crate::base::problem::{Code, Problem, Sink};
use crate::deck::Deck;
use crate::words::spelling::{folded, nearest, shorten, tidy};
use crate::words::{Message, say};

const QUOTED_CHARACTERS: usize = 40;
/// How many of the deck's face names an error about `--only` gives as examples.
const EXAMPLES: usize = 3;

/// The faces that `--only` names. Each of `lists` is names parted by commas, and a name means every
/// face that has it.
pub fn faces(deck: &Deck, lists: &[String], sink: &mut Sink) -> Vec<usize> {
    let mut names: Vec<String> = lists.iter().flat_map(|list| split(deck, list)).collect();
    if names.is_empty() {
        names.push(lists.concat());
    }
    let mut faces = Vec::new();
    for name in names {
        let found = called(deck, &name);
        if found.is_empty() {
            sink.push(unknown(deck, &name));
        }
        faces.extend(found);
    }
    faces
}

/// The faces that have this `name`. A built-in face answers to its original one too, unless another
/// now has it.
fn called(deck: &Deck, name: &str) -> Vec<usize> {
    let answering = (0..deck.faces.len()).filter(|&face| deck.faces[face].is_called(name));
    let (named, others): (Vec<usize>, _) =
        answering.partition(|&face| folded(&deck.faces[face].name) == folded(&tidy(name)));
    if named.is_empty() { others } else { named }
}

/// Splits a comma-separated `list` of face names, which may hold commas themselves: in the way that
/// leaves the fewest unknown, and of such ways the one with the longest names.
fn split(deck: &Deck, list: &str) -> Vec<String> {
    let parts: Vec<&str> = list.split(',').collect();
    let most_parts = deck.faces.iter().map(|face| face.name.split(',').count()).max().unwrap_or(1);
    let name = |start: usize, end: usize| parts[start..end].join(",");

    // For the parts from each one on: how many stay unknown, and where the first name ends.
    let mut best = vec![(0, parts.len()); parts.len() + 1];
    for start in (0..parts.len()).rev() {
        let ending_at = |end: usize| {
            let name = name(start, end);
            let is_known = name.trim().is_empty() || !called(deck, &name).is_empty();
            (best[end].0 + if is_known { 0 } else { end - start }, is_known, end)
        };
        let ways = (start + 1..=parts.len().min(start + most_parts)).rev().map(ending_at);
        let ways = ways.filter(|&(_, is_known, end)| is_known || end == start + 1);
        if let Some((unknown, _, end)) = ways.min_by_key(|&(unknown, ..)| unknown) {
            best[start] = (unknown, end);
        }
    }
    let starts = std::iter::successors(Some(0), |&start| Some(best[start].1));
    let names = starts.take_while(|&start| start < parts.len()).map(|it| name(it, best[it].1));
    names.filter(|name| !name.trim().is_empty()).collect()
}

fn unknown(deck: &Deck, typed: &str) -> Problem {
    let names = || deck.faces.iter().map(|face| face.name.as_str());
    let quoted = |name: &str| shorten(name.trim(), QUOTED_CHARACTERS);
    let hint: Message = match nearest(typed.trim(), names()) {
        Some(name) => say::only::Meant { name }.into(),
        None => {
            let examples: Vec<String> = names().take(EXAMPLES).map(quoted).collect();
            say::only::Examples { names: examples }.into()
        }
    };
    let message = say::only::Unknown { name: quoted(typed) };
    Problem::error(Code::BadValue, message, hint).at(deck.place.clone())
}
