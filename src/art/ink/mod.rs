//! Pictures with less ink: paler, in greys, or as lines to colour in.

mod bitmaps;
mod shapes;

use image::RgbaImage;

use crate::base::geom::Size;
use crate::base::keyword::Keyword;
use crate::draw::{Bitmap, Content, Detail, Picture, pixels};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Full,
    Saver,
    /// Black outlines only, for children to colour in.
    Outline,
    /// Greys, for a black-and-white printer or copier.
    Mono,
}

impl Keyword for Ink {
    const ALL: &'static [(&'static str, Self)] = &[
        ("full", Self::Full),
        ("saver", Self::Saver),
        ("outline", Self::Outline),
        ("mono", Self::Mono),
    ];
}

/// The picture as this `ink` mode prints it, at the size of a card's `window` at most.
pub fn inked(picture: &Picture, ink: Ink, window: Size) -> Picture {
    let (repaint, reprint): (shapes::Repaint, fn(RgbaImage) -> RgbaImage) = match ink {
        Ink::Full => return picture.clone(),
        Ink::Saver => (shapes::paler, bitmaps::paler),
        Ink::Outline => (shapes::outlined, bitmaps::sketched),
        Ink::Mono => (shapes::in_greys, bitmaps::in_greys),
    };
    let from_pixels = |pixels| Content::Bitmap(Bitmap::encode(reprint(pixels), Detail::Photo));
    let content = match picture.content() {
        Content::Shapes(shapes) => Content::Shapes(repaint(shapes, picture.size)),
        Content::Bitmap(bitmap) => from_pixels(bitmap.decode()),
        Content::Svg(tree) => {
            let size = pixels::for_print(window.rect().fit(picture.size).size());
            from_pixels(pixels::render(tree, pixels::whole_pixels(size)))
        }
    };
    Picture::new(picture.size, content)
}
