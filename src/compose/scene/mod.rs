//! The pictures that explain the game, played out with the deck's own cards.
//!
//! The rulebook, the leaflet and the box all draw on them. A scene has no words of its own, but
//! for a shout or a score, so it can be printed at any size.

pub mod cast;
mod props;
pub mod race;
pub mod rulings;
mod stage;
pub mod teams;
mod trio;

pub use props::{Fan, spot};
pub use stage::Scene;
pub use trio::Trio;

#[cfg(test)]
mod tests;
