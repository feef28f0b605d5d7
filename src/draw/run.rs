//! Text that is shaped and placed.

use std::ops::{Deref, Range};
use std::sync::Arc;

use super::font::{Font, is_invisible};
use super::path::{Path, Shape, Stroke};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Transform};

/// The smallest size that text shrinks to, in millimetres to the em: about four points.
pub const SMALLEST_TEXT: f64 = 1.45;

/// Glyphs of one font on one baseline.
#[derive(Clone)]
pub struct Run {
    pub font: Font,
    pub size: f64,
    pub colour: Rgb,
    /// The width of a round stroke that thickens the letters; zero for none.
    pub embolden: f64,
    pub glyphs: Vec<Glyph>,
    pub bounds: Rect,
    /// Whether the run is only there to be searched, as its letters are drawn in another way.
    pub is_hidden: bool,
}

#[derive(Clone)]
pub struct Glyph {
    pub id: u16,
    pub origin: Point,
    /// The text that the glyph stands for when it is copied.
    pub text: Excerpt,
}

/// A range of bytes in a paragraph's text, which all the paragraph's glyphs share.
#[derive(Clone)]
pub struct Excerpt(pub Arc<str>, pub Range<usize>);

impl Deref for Excerpt {
    type Target = str;

    fn deref(&self) -> &str {
        let text = &self.0[self.1.clone()];
        if !text.is_empty() && text.chars().all(is_invisible) { " " } else { text }
    }
}

impl Run {
    /// The outline of one of the run's glyphs, scaled and moved to its place on the page.
    pub fn outline(&self, glyph: &Glyph) -> Path {
        let scale = Transform::scale(self.size, self.size);
        self.font.outline(glyph.id).transformed(scale.then(Transform::translate(glyph.origin)))
    }

    pub fn stroke(&self) -> Option<Stroke> {
        (self.embolden > 0.0).then(|| Stroke::new(self.colour, self.embolden))
    }

    /// The run as outlines, for where it cannot stay text.
    pub fn shape(&self) -> Shape {
        let path = self.glyphs.iter().map(|glyph| self.outline(glyph)).collect();
        Shape { stroke: self.stroke(), ..Shape::filled(path, self.colour) }
    }

    pub fn text(&self) -> String {
        self.glyphs.iter().map(|glyph| &*glyph.text).collect()
    }
}
