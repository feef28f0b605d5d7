//! From frames to files.
//!
//! `pdf`, `png` and `raster` are formats, and know nothing of the game. `pictures`, `tabletop`, `cut`
//! and `press` are what the `export` command writes. To add another, give it a module here, a
//! [`Target`] and its advice in `target.rs`, and a line in `job/export.rs`.

pub mod cut;
pub mod deck_folder;
mod file;
mod names;
pub mod pdf;
pub mod pictures;
pub mod png;
pub mod press;
pub mod raster;
pub mod tabletop;
mod target;
pub mod words_file;

pub use file::{Content, File};
pub use pictures::page_pixels;
pub use tabletop::folder_url;
pub use target::{Export, Target};
