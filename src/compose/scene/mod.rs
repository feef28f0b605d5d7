//! The pictures that explain the game, played out with the deck's own cards.
//!
//! The rulebook, the leaflet and the box all draw on them. A scene has no words of its own, but
//! for a shout or a score, so it can be printed at any size.

mod poster;
mod props;
pub mod race;
pub mod rulings;
mod stage;
pub mod teams;

pub use poster::{medallion, poster};
pub use props::{Fan, Spot, spot};
pub use stage::Scene;

#[cfg(test)]
mod tests;
