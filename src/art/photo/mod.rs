//! Photos and scans: upright, in sRGB, cropped, finished, and at print resolution.

mod appeal;
mod backdrop;
mod crop;
mod cut;
pub mod decode;
mod head;
mod memo;
mod opened;
mod paper;
mod person;
mod search;
mod skin;
mod survey;
mod tone;
pub mod worksheet;

pub use cut::cut;
pub use opened::Photo;
pub use person::HAS_MODELS;
