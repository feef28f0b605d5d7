//! The two sides of a card.

pub mod back;
pub mod front;
