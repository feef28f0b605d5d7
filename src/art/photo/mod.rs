//! Photos and scans: upright, in sRGB, cropped, finished, and at print resolution.

mod backdrop;
mod crop;
mod cut;
pub mod decode;
mod head;
mod opened;
mod paper;
mod search;
mod survey;
mod tone;
pub mod worksheet;

pub use cut::cut;
pub use opened::Photo;
