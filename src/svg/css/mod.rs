//! As much of CSS as a still drawing can use. usvg reads only a little of it, and skips the rest.

mod budget;
mod calc;
pub mod colour;
mod media;
mod rules;
mod scope;
mod selector;
mod sheet;
pub mod syntax;
pub mod transform;

pub use budget::Budget;
pub use calc::simplified;
pub use rules::Declaration;
pub use scope::Scope;
pub use sheet::{Skipped, StyleSheet};
