//! Everything that the program says, in each language of `templates/languages`.

mod language;
mod message;
pub mod spelling;
mod wording;

pub use language::{Key, Language};
pub use message::{Message, Value, blanks};
pub use wording::Wording;

/// The typed keys: one module for each section of the language files.
pub mod say {
    use super::{Key, Message, Value};

    include!(concat!(env!("OUT_DIR"), "/say.rs"));
}

#[cfg(test)]
mod tests;
