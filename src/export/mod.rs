//! From frames to files. Nothing here knows the game.

pub mod cut;
pub mod pdf;
pub mod png;
pub mod raster;
pub mod tts;
