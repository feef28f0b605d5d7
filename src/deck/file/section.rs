//! A table of optional keys, each declared once for the file, its flag and the editor.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use toml::{Table, Value};

use super::flag::Flag;
use super::notation::{Domain, Notation};
use crate::base::keyword::suggest;
use crate::words::Message;

/// What is known of a deck file's key, apart from its Rust type.
pub struct Key {
    pub name: &'static str,
    /// The key's doc comment, which is also its flag's help.
    pub about: &'static str,
    pub flag: Option<Flag>,
    /// The test of a value for this key. Its error tells the user how to mend it.
    pub check: fn(&Value) -> Result<(), Message>,
    pub domain: fn() -> Domain,
}

pub trait Section: Serialize + DeserializeOwned {
    const KEYS: &'static [Key];

    /// The keys that are set, as the deck file spells them.
    fn table(&self) -> Table {
        Table::try_from(self).expect("every key has a notation")
    }

    /// Sets a key by its name, or with `None` takes it out. The error says how to mend the value.
    fn set(&mut self, name: &str, value: Option<Value>) -> Result<(), Message> {
        let names: Vec<&str> = Self::KEYS.iter().map(|key| key.name).collect();
        let key = Self::KEYS.iter().find(|key| key.name == name);
        value.as_ref().map_or(Ok(()), key.ok_or_else(|| suggest(name, &names))?.check)?;
        let mut table = self.table();
        table.remove(name);
        table.extend(value.map(|value| (name.to_owned(), value)));
        *self = table.try_into().expect("every key has been checked");
        Ok(())
    }
}

/// Declares a section's struct. Each key is `field = "name": Notation`, and may have a
/// `#[flag(GROUP, "name", "VALUE")]`.
macro_rules! section {
    ($(#[$about:meta])* $section:ident {$(
        $(#[doc = $doc:literal])* $(#[flag($($flag:tt)*)])?
        $field:ident = $name:literal: $type:ty,
    )*}) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub struct $section {$(
            $(#[doc = $doc])*
            #[serde(rename = $name, skip_serializing_if = "Option::is_none")]
            #[serde(with = "super::section")]
            pub $field: Option<$type>,
        )*}

        impl Section for $section {
            const KEYS: &'static [Key] = &[$(Key {
                name: $name,
                about: concat!($($doc),*),
                flag: section!(@flag $($($flag)*)?),
                check: |value| <$type>::read(value).map(drop),
                domain: <$type>::domain,
            },)*];
        }

        impl std::ops::BitOr for $section {
            type Output = Self;

            /// Merges two sections: each key of `self`, or else that of `weaker`.
            fn bitor(self, weaker: Self) -> Self {
                Self { $($field: self.$field.or(weaker.$field),)* }
            }
        }
    };
    (@flag) => { None };
    (@flag $group:expr, $name:literal $(, $value:literal)?) => {
        Some(Flag { group: $group, name: $name, value_name: concat!($($value)?) })
    };
}

/// Declares a section whose keys have defaults. `=> Type = default` after a key makes it a field
/// of the settled struct too.
macro_rules! settings {
    ($section:ident => $(#[$about:meta])* struct $settled:ident, in $locale:ident {$(
        $(#[doc = $doc:literal])* $(#[flag($($flag:tt)*)])?
        $field:ident = $name:literal: $type:ty $(=> $plain:ty = $default:expr)?,
    )*}) => {
        $(#[$about])*
        pub struct $settled { $($(pub $field: $plain,)?)* }

        section! { $section {$($(#[doc = $doc])* $(#[flag($($flag)*)])? $field = $name: $type,)*} }

        impl $section {
            pub fn defaults($locale: Locale) -> Self {
                let mut keys = Self::default();
                $($(keys.$field = Some($default);)?)*
                keys
            }

            /// The section's values in force: each key as it is set, or else its default.
            pub fn settled(&self, $locale: Locale) -> $settled {
                let keys = self.clone();
                $settled { $($($field: <$plain>::from(keys.$field.unwrap_or_else(|| $default)),)?)* }
            }
        }
    };
}

pub(super) use {section, settings};

pub fn serialize<T: Notation, S: Serializer>(key: &Option<T>, to: S) -> Result<S::Ok, S::Error> {
    key.as_ref().map(T::write).serialize(to)
}

pub fn deserialize<'de, T: Notation, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    let value = Option::<Value>::deserialize(from)?;
    value.as_ref().map(T::read).transpose().map_err(D::Error::custom)
}
