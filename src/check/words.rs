//! Colours that share a name, and text that no font can draw.

use crate::base::problem::{Code, Problem, Sink};
use crate::deck::{Deck, Text};
use crate::draw::Style;
use crate::words::say;

pub fn check(deck: &Deck, sink: &mut Sink) {
    colour_names(deck, sink);
    let style = Style::bold(1.0).font(&deck.fonts);
    for problem in undrawable(&deck.title, &style) {
        sink.push(problem.at(deck.title_place.clone()).under("title"));
    }
    for (key, text) in [("tagline", &deck.tagline), ("dedication", &deck.dedication)] {
        let Some(Text { words, place }) = text else { continue };
        sink.extend(undrawable(words, &style).map(|problem| problem.at(place.clone()).under(key)));
    }
    // One missing script is one problem, and not one for each sentence.
    let faults = deck.own_words.iter().flat_map(|Text { words, place }| {
        undrawable(words, &style).map(|problem| problem.at(place.clone()).under("words"))
    });
    let (errors, warnings): (Vec<_>, Vec<_>) = faults.partition(Problem::is_error);
    sink.extend(errors.into_iter().take(1).chain(warnings));
    for team in &deck.teams {
        sink.extend(undrawable(&team.label, &style).map(|problem| problem.at(team.place.clone())));
    }
    for (index, face) in deck.faces.iter().enumerate().filter(|(_, face)| face.prints_name) {
        for problem in undrawable(&face.name, &style) {
            // Without captions, only the rulebook's gallery has the name, and it can do without.
            let is_fatal = problem.is_error() && deck.cards.captions;
            let problem = problem.fatal_if(is_fatal).at(face.place.clone());
            sink.push(problem.under("name").about(index, &face.name));
        }
    }
}

fn colour_names(deck: &Deck, sink: &mut Sink) {
    let labels: Vec<String> = deck.teams.iter().map(|team| team.label.to_lowercase()).collect();
    for (index, team) in deck.teams.iter().enumerate() {
        if labels[..index].contains(&labels[index]) {
            let message = say::text::TwoColours { name: &team.name };
            let problem = Problem::error(Code::DuplicateName, message, say::text::RENAME);
            sink.push(problem.at(team.place.clone()));
        }
    }
}

fn undrawable(text: &str, style: &Style) -> impl Iterator<Item = Problem> + use<> {
    let named = |character| format!("`{character}` (U+{:04X})", u32::from(character));
    let characters: Vec<String> = style.missing(text).into_iter().map(named).collect();
    let missing = (!characters.is_empty()).then(|| {
        let message = say::text::NoGlyph { text, characters };
        Problem::error(Code::MissingGlyph, message, say::text::NO_GLYPH_HINT)
    });
    let emoji = style.left_out(text);
    let left_out = (!emoji.is_empty()).then(|| {
        let message = say::text::NoEmoji { text, emoji };
        Problem::warning(Code::MissingGlyph, message, say::text::NO_EMOJI_HINT)
    });
    missing.into_iter().chain(left_out)
}
