//! The printed words of one language, read from its file in `templates/languages`.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use crate::{embedded, keyword};

type Sections = BTreeMap<String, BTreeMap<String, String>>;

struct Entry {
    code: &'static str,
    source: &'static str,
    sections: OnceLock<Sections>,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    embedded::languages().map(|(code, source)| Entry { code, source, sections: OnceLock::new() }).collect()
});

#[derive(Clone, Copy)]
pub struct Language(&'static Entry);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        ENTRIES.iter().map(Self)
    }

    /// Takes `fr`, `fr_CA.UTF-8`, `French` or `français`. The error is the way out.
    pub fn parse(typed: &str) -> Result<Self, String> {
        let typed = keyword::plain(typed);
        let code = typed.split(['-', '_', '.']).next().unwrap_or_default();
        let is_named = |language: &Self| typed.len() > 5 && language.section("names").any(|(_, name)| name == typed);
        let found = Self::all().find(|language| language.code() == code).or_else(|| Self::all().find(is_named));
        found.ok_or_else(|| format!("Use one of: {}.", Self::all().map(Self::code).collect::<Vec<_>>().join(", ")))
    }

    pub fn code(self) -> &'static str {
        self.0.code
    }

    pub fn section(self, name: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.sections().get(name).into_iter().flatten().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    pub fn get(self, section: &str, key: &str) -> Option<&'static str> {
        self.sections().get(section)?.get(key).map(String::as_str)
    }

    /// The text under a key such as `cover.tagline`.
    pub fn text(self, key: &str) -> &'static str {
        let text = key.split_once('.').and_then(|(section, key)| self.get(section, key));
        text.unwrap_or_else(|| panic!("{}.toml has no `{key}`", self.code()))
    }

    /// The text with its blanks filled in. `{n}` is a value, and `{n|card|cards}` agrees with it.
    pub fn fill(self, key: &str, values: &[(&str, &dyn fmt::Display)]) -> String {
        fill(self.text(key), values)
    }

    fn sections(self) -> &'static Sections {
        self.0.sections.get_or_init(|| toml::from_str(self.0.source).expect("the built-in languages are sound"))
    }
}

/// Values are not searched for blanks in turn, so a user's text stays text.
pub fn fill(template: &str, values: &[(&str, &dyn fmt::Display)]) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (blank, rest) = piece.split_once('}').unwrap_or((piece, ""));
        let parts: Vec<&str> = blank.split('|').collect();
        match (values.iter().find(|(name, _)| *name == parts[0]).map(|(_, value)| value.to_string()), &parts[1..]) {
            (Some(value), &[one, many]) => filled += if value == "1" { one } else { many },
            (Some(value), _) => filled += &value,
            (None, _) => filled.extend(["{", blank, "}"]),
        }
        filled += rest;
    }
    filled
}

impl Default for Language {
    fn default() -> Self {
        Self::all().find(|language| language.code() == "en").expect("English is built in")
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Every key, with the names of its blanks.
    fn outline(language: Language) -> Vec<(String, BTreeSet<&'static str>)> {
        let blanks =
            |text: &'static str| text.split('{').skip(1).filter_map(|rest| rest.split(['|', '}']).next()).collect();
        let keys = |name: &'static String| {
            language.section(name).map(move |(key, text)| (format!("{name}.{key}"), blanks(text)))
        };
        language.sections().keys().filter(|name| *name != "faces").flat_map(keys).collect()
    }

    #[test]
    fn every_language_has_every_text() {
        for language in Language::all().filter(|language| language.code() != "en") {
            assert_eq!(outline(language), outline(Language::default()), "{language:?}");
            assert!(embedded::faces().all(|(face, _)| language.get("faces", face).is_some()), "{language:?}");
        }
    }

    #[test]
    fn french_punctuation_never_starts_a_line() {
        let french = Language::parse("Français").unwrap();
        for (_, text) in french.sections().keys().flat_map(|name| french.section(name)) {
            assert!(
                ![" :", " ;", " !", " ?", "« ", " »", "'", "\""].iter().any(|fault| text.contains(fault)),
                "{text}"
            );
        }
    }

    #[test]
    fn blanks_agree_and_values_stay_text() {
        assert_eq!(fill("{n} {n|card|cards} of {name}", &[("name", &"{n}"), ("n", &1)]), "1 card of {n}");
    }
}
