//! Pictures: drawn many times, stored once.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::bitmap::Bitmap;
use super::path::Shape;
use crate::base::geom::Size;

/// A drawing or a bitmap. Clones are the same picture, and compare equal; nothing else does.
#[derive(Clone)]
pub struct Picture {
    /// The size in the picture's own units. Whatever lies outside it is clipped.
    pub size: Size,
    content: Arc<Content>,
}

pub enum Content {
    /// A drawing of flat colours only.
    Shapes(Vec<Shape>),
    /// A drawing that is more than flat shapes. Its picture is measured in the pixels that it
    /// deserves in print, since a PDF can hold some parts of it only as bitmaps.
    Svg(Box<usvg::Tree>),
    Bitmap(Bitmap),
}

impl Picture {
    pub fn new(size: Size, content: Content) -> Self {
        Self { size, content: Arc::new(content) }
    }

    pub fn content(&self) -> &Content {
        &self.content
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.content, &other.content)
    }
}

impl Eq for Picture {}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.content).hash(state);
    }
}
