//! Puts frames on sheets of paper. It draws nothing, and knows nothing of what is on a card.
//!
//! `plan` says which card lies where, `cards` lays them there, and `turn` finds each back's place.

mod booklet;
mod calibration;
mod cards;
mod component;
mod correction;
mod grid;
mod marks;
mod packing;
mod plan;
pub mod preflight;
pub mod press;
mod sheet;
mod spacing;
mod tuck_box;
mod turn;

pub use calibration::{calibration, millimetres_a_degree};
pub use cards::{PlacedCard, placed};
pub use component::Component;
pub use plan::{every_card, plan, plan_reprint};
pub use sheet::Sheet;

#[cfg(test)]
mod tests;
