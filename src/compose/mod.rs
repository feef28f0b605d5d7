//! What goes on each card and page, as frames. Nothing here knows of sheets or of PDF.
//!
//! `parts` is what everything is made from, and `card` makes the cards of them, which `composer`
//! keeps. `scene` lays cards in pictures, and `rules` gives each picture its words. Each other
//! module is one printed thing.

mod card;
mod composer;
mod leaflet;
mod parts;
mod report;
mod rulebook;
mod rules;
mod scene;
mod scorepad;
pub mod sheet;
mod shot_list;
mod tuck_box;
pub mod worksheet;

pub use card::front::area_under_caption;
pub use composer::{Composer, Sides};
pub use leaflet::leaflet;
pub use parts::cast::{on_the_backs, own_star};
pub use parts::team_name;
pub use report::report;
pub use rulebook::{quick_rules, rulebook};
pub use scorepad::scorepad;
pub use shot_list::shot_list;
pub use tuck_box::{Flat, TuckBox, box_walls};

#[cfg(test)]
mod tests;
