//! The page that children draw a deck on.

use super::{File, Job};

pub struct Worksheet {
    pub files: Vec<File>,
    /// The JSON's `frames`.
    pub frames: Vec<serde_json::Value>,
}

impl Job<'_> {
    pub fn worksheet(&mut self) -> Option<Worksheet> {
        None
    }
}
