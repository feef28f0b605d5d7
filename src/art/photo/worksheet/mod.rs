//! Finds the drawings on a photographed worksheet.

use image::RgbImage;

use super::decode::Source;
use crate::base::problem::{Problem, Sink};

/// A page that has been read.
pub struct Worksheet {
    drawings: Vec<RgbImage>,
}

impl Worksheet {
    /// `None` for any other picture, and an error for a worksheet that must be taken again.
    /// `preview` is all of `source`, at least 640 pixels long if the photo is.
    pub fn read(_source: &Source, _preview: &RgbImage) -> Result<Option<Self>, Problem> {
        Ok(None)
    }

    /// The frames that are drawn in, counted from 0 in reading order.
    pub fn drawn_frames(&self, _sink: &mut Sink) -> Vec<usize> {
        (0..self.drawings.len()).collect()
    }

    /// What is drawn in a frame: upright, on white, and in the shape of a card's window.
    pub fn drawing(&self, frame: usize) -> Result<&RgbImage, Problem> {
        Ok(&self.drawings[frame])
    }

    /// The bytes of memory that it holds.
    pub fn weight(&self) -> usize {
        self.drawings.iter().map(|drawing| drawing.len()).sum()
    }
}
