//! A photo's samples, in whatever form they are kept.

use crate::base::geom::Rect;
use crate::draw::pixels::{Filter, Samples};

/// A plane from which any part can be had at any size, whether it is decoded or still coded. It
/// holds all of a photo's channels interleaved, or one of them alone.
pub trait Resample: Send + Sync {
    /// Resamples a `part` of the plane, given in fractions of it, to `size` pixels, and gives their
    /// samples.
    fn scaled(&self, part: Rect, size: [u32; 2], filter: Filter) -> Vec<u8>;

    /// The bytes of memory that the plane holds.
    fn weight(&self) -> usize;
}

/// A decoded plane of samples: rows of one byte to a sample, with any alpha multiplied in.
pub struct Plane {
    pub data: Vec<u8>,
    pub size: [u32; 2],
}

impl Resample for Plane {
    fn scaled(&self, part: Rect, size: [u32; 2], filter: Filter) -> Vec<u8> {
        let [width, height] = self.size;
        Samples { data: &self.data, width, height }.scaled(part, size, filter)
    }

    fn weight(&self) -> usize {
        self.data.len()
    }
}

pub fn boxed<L: Resample + 'static>(planes: impl IntoIterator<Item = L>) -> Vec<Box<dyn Resample>> {
    planes.into_iter().map(|plane| Box::new(plane) as Box<dyn Resample>).collect()
}
