//! Settings that are one word from a list.

use unicode_normalization::UnicodeNormalization;

use crate::diag::suggest;

pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [(&'static str, Self)];

    fn word(self) -> &'static str {
        Self::ALL.iter().find(|(_, value)| *value == self).map_or("", |(word, _)| word)
    }

    /// The error is the way out.
    fn parse(typed: &str) -> Result<Self, String> {
        look_up(typed, Self::ALL)
    }
}

/// Finds a word whatever its case, and whether it is joined by hyphens, underscores or spaces.
pub fn look_up<T: Copy>(typed: &str, table: &[(&str, T)]) -> Result<T, String> {
    let typed = plain(typed).replace(['_', ' '], "-");
    let found = table.iter().find(|(word, _)| *word == typed).map(|&(_, value)| value);
    found.ok_or_else(|| suggest(&typed, &table.iter().map(|&(word, _)| word).collect::<Vec<_>>()))
}

/// In lower case, with full-width letters and no-break spaces made ordinary.
pub fn plain(typed: &str) -> String {
    typed.trim().nfkc().collect::<String>().to_lowercase()
}
