//! File names that every system and web address takes, whatever the deck's own names are.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::deck::{Card, Deck, Format};

const MOST_CHARACTERS: usize = 40;

/// A pile's name, such as `red-large`. A colour whose name reads as an earlier one's is numbered.
pub fn pile(deck: &Deck, team: usize, format: Format) -> String {
    let name = |team: usize| slug(&deck.teams[team].name, "colour").replace('-', "");
    let is_taken = (0..team).any(|earlier| name(earlier) == name(team));
    let number = if is_taken { format!("_{}", team + 1) } else { String::new() };
    format!("{}{number}-{}", name(team), format.word())
}

/// A card's name, such as `red-large-02-fish`.
pub fn card(deck: &Deck, card: Card) -> String {
    let digits = (deck.faces.len() + deck.print.blank).to_string().len().max(2);
    let name = match deck.faces.get(card.face) {
        Some(face) => slug(face.printed_name().unwrap_or_default(), "face"),
        None => "blank".into(),
    };
    format!("{}-{:0digits$}-{name}", pile(deck, card.team, card.format), card.face + 1)
}

/// `name` in lower-case ASCII letters, digits and hyphens.
fn slug(name: &str, otherwise: &str) -> String {
    let name = name.to_lowercase();
    let plain: String =
        name.nfkd().filter(|&c| !is_combining_mark(c)).take(MOST_CHARACTERS).collect();
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { otherwise.into() } else { words.join("-") }
}
