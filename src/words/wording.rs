//! A language, with the texts that a deck's words file puts in place of its own.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Key, Language};

#[derive(Clone, Debug, Default)]
pub struct Wording {
    pub language: Language,
    /// The deck's own texts, by section and key.
    own: Arc<BTreeMap<(&'static str, &'static str), String>>,
}

impl Wording {
    pub fn new(language: Language, own: impl IntoIterator<Item = (&'static Key, String)>) -> Self {
        let own = own.into_iter().map(|(key, text)| ((key.section, key.name), text));
        Self { language, own: Arc::new(own.collect()) }
    }

    /// The deck's own text for a key, if it has one.
    pub fn own(&self, section: &'static str, name: &'static str) -> Option<&str> {
        self.own.get(&(section, name)).map(String::as_str)
    }
}

impl From<Language> for Wording {
    fn from(language: Language) -> Self {
        Self::new(language, [])
    }
}
