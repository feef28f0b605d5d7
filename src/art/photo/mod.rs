//! Photos and scans: upright, in sRGB, cropped, finished, and at print resolution.

mod appeal;
mod backdrop;
mod crop;
mod cut;
mod likeliest;
mod memo;
mod opened;
#[cfg(test)]
mod samples;
mod surround;
mod survey;
mod trimmed;

pub use trimmed::TrimmedPhoto;
