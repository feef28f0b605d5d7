//! From frames to files. Nothing here knows the game.

pub mod cut;
pub mod deck_folder;
mod file;
pub mod pdf;
pub mod png;
pub mod raster;
pub mod tts;

pub use file::{Content, File};
