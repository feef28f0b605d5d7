//! What goes on each card and page, as frames. Nothing here knows of sheets or of PDF.
//!
//! `parts` is what everything is made from, `card` makes the cards of them, and `scene` lays
//! cards in a picture. Each other module is one printed thing.

mod card;
mod composer;
mod parts;
mod report;
mod rulebook;
mod scene;
mod scorepad;
pub mod sheet;
mod shot_list;
mod tuck_box;
pub mod worksheet;

pub use composer::{Composer, Sides};
pub use parts::team_name;
pub use report::report;
pub use rulebook::{rulebook, rulebook_page};
pub use scorepad::scorepad;
pub use shot_list::shot_list;
pub use tuck_box::{Flat, TuckBox, tuck_box};

// TRANSITION
pub use composer::Composer as Kit;
use parts::{CANVAS, CREAM, SUN, TEAL, symbol};
