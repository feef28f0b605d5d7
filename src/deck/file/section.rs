//! A table of optional keys, each declared once for reading, writing and overruling.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use toml::{Table, Value};

use super::notation::Notation;
use crate::base::keyword::suggest;
use crate::words::Message;

/// Says whether a value will do. The error is the way out.
pub type Check = fn(&Value) -> Result<(), Message>;

pub trait Section: Serialize + DeserializeOwned {
    const KEYS: &'static [(&'static str, Check)];

    /// Sets a key by its name, or with `None` takes it out. The error is the way out.
    fn set(&mut self, key: &str, value: Option<Value>) -> Result<(), Message> {
        const SOUND: &str = "every key has been checked";
        let names: Vec<&str> = Self::KEYS.iter().map(|&(name, _)| name).collect();
        let known = Self::KEYS.iter().find(|(name, _)| *name == key);
        let (_, check) = known.ok_or_else(|| suggest(key, &names))?;
        value.as_ref().map_or(Ok(()), check)?;
        let mut table = Table::try_from(&*self).expect(SOUND);
        table.remove(key);
        table.extend(value.map(|value| (key.to_owned(), value)));
        *self = table.try_into().expect(SOUND);
        Ok(())
    }
}

/// Declares a section's struct. Each key is `field = "name": Type`.
macro_rules! section {
    ($(#[$about:meta])* $section:ident {
        $($(#[$doc:meta])* $field:ident = $name:literal: $type:ty,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub struct $section {$(
            $(#[$doc])*
            #[serde(rename = $name, skip_serializing_if = "Option::is_none")]
            #[serde(with = "super::section")]
            pub $field: Option<$type>,
        )*}

        impl Section for $section {
            const KEYS: &'static [(&'static str, Check)] =
                &[$(($name, |value| <$type>::read(value).map(drop)),)*];
        }

        impl std::ops::BitOr for $section {
            type Output = Self;

            /// Each key of `self`, or else that of `weaker`.
            fn bitor(self, weaker: Self) -> Self {
                Self { $($field: self.$field.or(weaker.$field),)* }
            }
        }
    };
}

pub(super) use section;

pub fn serialize<T: Notation, S: Serializer>(key: &Option<T>, to: S) -> Result<S::Ok, S::Error> {
    key.as_ref().map(T::write).serialize(to)
}

pub fn deserialize<'de, T: Notation, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    let value = Option::<Value>::deserialize(from)?;
    value.as_ref().map(T::read).transpose().map_err(D::Error::custom)
}
