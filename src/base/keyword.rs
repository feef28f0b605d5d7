//! Settings that are one word from a list.

use crate::words::spelling::{nearest, plain};
use crate::words::{Message, say};

pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [(&'static str, Self)];

    fn word(self) -> &'static str {
        Self::ALL.iter().find(|(_, value)| *value == self).map_or("", |(word, _)| word)
    }

    /// Reads a typed word. The error tells the user what to type instead.
    fn parse(typed: &str) -> Result<Self, Message> {
        look_up(typed, Self::ALL)
    }
}

/// Finds a word whatever its case, and whether it is joined by hyphens, underscores or spaces.
pub fn look_up<T: Copy>(typed: &str, table: &[(&str, T)]) -> Result<T, Message> {
    let typed = plain(typed).replace(['_', ' '], "-");
    let found = table.iter().find(|(word, _)| *word == typed).map(|&(_, value)| value);
    found.ok_or_else(|| suggest(&typed, &table.iter().map(|&(word, _)| word).collect::<Vec<_>>()))
}

/// The hint for a mistyped word: "Did you mean …?" if one is likely, and else the whole list.
pub fn suggest(typed: &str, known: &[&str]) -> Message {
    match nearest(typed, known.iter().copied()) {
        Some(word) => say::value::DidYouMean { word }.into(),
        None => say::value::OneOf { words: known.join(", ") }.into(),
    }
}
