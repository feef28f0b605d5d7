//! Sees the people in a photo, and puts them on a card.
//!
//! `search` finds heads. [`Sitters`] then holds what the models see of those whom a card is of:
//! their faces, their hands and their outline. `frame` chooses the crop from that, `light` corrects
//! the colours, and `sticker` takes the room away. `reading` says what grimace is pulled.

mod attention;
mod brush;
pub mod clarity;
pub mod frame;
mod glimpse;
mod grimace;
mod hands;
mod hat;
pub mod head;
mod landmarks;
mod light;
mod matte;
mod models;
mod outline;
mod reading;
mod search;
mod sitters;
mod sticker;

pub use brush::{BrushStroke, Paint};
pub use glimpse::Glimpse;
pub use grimace::Grimace;
pub use landmarks::Landmarks;
pub use light::Correction;
pub use matte::{CutOut, Matte};
pub use models::HAS_MODELS;
pub use outline::figures;
pub use reading::read;
pub use search::Search;
pub use sitters::{Person, Sitters};
pub use sticker::{cut_out, fade};
