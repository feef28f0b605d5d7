//! From frames to files. Nothing here knows the game.

pub mod cut;
mod file;
pub mod pdf;
pub mod png;
pub mod raster;
pub mod tts;

pub use file::{Content, File};
