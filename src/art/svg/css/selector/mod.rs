//! Which elements a rule is for.

mod matching;
mod model;
mod parse;

pub use model::{Selector, Specificity};
