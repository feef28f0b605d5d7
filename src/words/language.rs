//! The languages, and a text in each of them.

use std::fmt;

use super::say::{self, CODES};
use super::spelling::plain;

/// One of the built-in languages. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(usize);

/// One entry of the language files. Its texts are in the order of [`Language::all`].
#[derive(PartialEq)]
pub struct Key {
    pub section: &'static str,
    pub name: &'static str,
    pub(super) texts: &'static [&'static str],
    /// The key's texts in the editor, where it words them otherwise, naming a control and not a
    /// flag.
    pub(super) in_editor: &'static [&'static str],
}

impl Key {
    /// The key with its section, such as `cover.tagline`.
    pub fn path(&self) -> String {
        format!("{}.{}", self.section, self.name)
    }

    pub fn text(&self, language: Language) -> &'static str {
        language.pick(self.texts)
    }
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES.len()).map(Self)
    }

    /// The language that was typed as `fr`, `fr_CA.UTF-8`, `French` or `français`.
    pub fn named(typed: &str) -> Option<Self> {
        let typed = plain(typed);
        let code = typed.split(['-', '_', '.']).next()?;
        let is_named = |language: &Self| language.table(say::names::ALL).any(|(_, n)| n == typed);
        Self::all().find(|language| language.code() == code).or_else(|| Self::all().find(is_named))
    }

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// Each key's name and its text in this language, for a section such as `say::colours::ALL`.
    pub fn table(self, keys: &'static [Key]) -> impl Iterator<Item = (&'static str, &'static str)> {
        keys.iter().map(move |key| (key.name, key.texts[self.0])).filter(|(_, t)| !t.is_empty())
    }

    pub fn look_up(self, keys: &'static [Key], name: &str) -> Option<&'static str> {
        self.table(keys).find(|(own, _)| *own == name).map(|(_, text)| text)
    }

    /// Chooses this language's text from a key's `texts`, or the English one if it is not
    /// translated.
    pub(super) fn pick(self, texts: &[&'static str]) -> &'static str {
        if texts[self.0].is_empty() { texts[0] } else { texts[self.0] }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.path())
    }
}
