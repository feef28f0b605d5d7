//! A photo's samples, in whatever form they are kept.

use crate::base::geom::Rect;
use crate::draw::pixels::{Filter, Samples};

/// All of a photo's channels interleaved, or one of them alone.
pub trait Layer: Send + Sync {
    /// The `part` given in fractions, at a new size.
    fn scaled(&self, part: Rect, size: [u32; 2], filter: Filter) -> Vec<u8>;

    /// The bytes of memory that it holds.
    fn weight(&self) -> usize;
}

/// Rows of one byte to a sample, with any alpha multiplied in.
#[derive(PartialEq)]
pub struct Plane {
    pub data: Vec<u8>,
    pub size: [u32; 2],
}

impl Layer for Plane {
    fn scaled(&self, part: Rect, size: [u32; 2], filter: Filter) -> Vec<u8> {
        let [width, height] = self.size;
        Samples { data: &self.data, width, height }.scaled(part, size, filter)
    }

    fn weight(&self) -> usize {
        self.data.len()
    }
}

pub fn boxed<L: Layer + 'static>(layers: impl IntoIterator<Item = L>) -> Vec<Box<dyn Layer>> {
    layers.into_iter().map(|layer| Box::new(layer) as Box<dyn Layer>).collect()
}
