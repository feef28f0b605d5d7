//! A deck: its file, its loading, and the settled form that every later stage sees.

mod card;
pub mod file;
pub mod load;
pub mod palette;
mod pose;
pub mod print;
mod settled;

pub use card::{Card, CardLayout, Format};
pub use pose::Pose;
pub use settled::{ArtFile, Back, Deck, Face, Ground, Pack, TITLE, Team, Text};
