//! Names that are given twice, and text that no font can draw.

use super::pairs;
use crate::base::problem::{Code, Place, Problem, Sink, listed};
use crate::deck::Deck;
use crate::draw::Style;

pub fn check(deck: &Deck, sink: &mut Sink) {
    let faces: Vec<String> = deck.faces.iter().map(|face| face.name.to_lowercase()).collect();
    for (a, b) in repeats(&faces).map(|(a, b)| (&deck.faces[a], &deck.faces[b])) {
        let problem = Problem::error(
            Code::DuplicateName,
            format!("Two faces are called “{}”.", b.name),
            "Rename one of them.",
        );
        sink.push(problem.at(b.place.clone()).about(0, &a.name).about(0, &b.name));
    }
    let colours: Vec<String> = deck.teams.iter().map(|team| team.label.to_lowercase()).collect();
    for team in repeats(&colours).map(|(_, b)| &deck.teams[b]) {
        let message = format!("Two colours are called “{}”.", team.name);
        sink.push(
            Problem::error(Code::DuplicateName, message, "Rename one of them.")
                .at(team.place.clone()),
        );
    }

    let style = Style::bold(1.0).font(&deck.fonts);
    sink.extend(undrawable(&deck.title, &style, &deck.title_place));
    sink.extend(deck.teams.iter().filter_map(|team| undrawable(&team.label, &style, &team.place)));
    for face in deck.faces.iter().filter(|face| face.prints_name) {
        // Without captions, only the rulebook's gallery has the name, and it can do without.
        sink.extend(
            undrawable(&face.name, &style, &face.place)
                .map(|problem| problem.fatal_if(deck.captions).about(0, &face.name)),
        );
    }
}

/// Each word that repeats an earlier one, with the first of those.
fn repeats(words: &[String]) -> impl Iterator<Item = (usize, usize)> {
    pairs(words.len()).filter(|&(a, b)| words[a] == words[b] && !words[..a].contains(&words[a]))
}

fn undrawable(text: &str, style: &Style, place: &Option<Place>) -> Option<Problem> {
    let missing: Vec<String> = style
        .missing(text)
        .into_iter()
        .map(|c| format!("`{c}` (U+{:04X})", u32::from(c)))
        .collect();
    let message = format!("“{text}” cannot be printed, as no font has {}.", listed(&missing));
    let hint = "Take it out, or set `font` under [cards] to a font that has it.";
    (!missing.is_empty())
        .then(|| Problem::error(Code::MissingGlyph, message, hint).at(place.clone()))
}
