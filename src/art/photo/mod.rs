//! Photos and scans: upright, in sRGB, cropped, finished, and at print resolution.

mod appeal;
mod backdrop;
mod clarity;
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
mod surround;
mod survey;
mod tone;
mod trimmed;
pub mod worksheet;

pub use paper::PageInk;
pub use person::HAS_MODELS;
pub use trimmed::TrimmedPhoto;
