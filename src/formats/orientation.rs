//! Which way up a photo is stored, and the tags that tell it.

use super::ifd::{Ifd, tag};
use crate::base::geom::{Point, Size, point};

/// A photo's Exif orientation, as the steps from the upright photo to the stored one, in this
/// order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub mirrors_x: bool,
    pub mirrors_y: bool,
    /// Whether the picture's rows become columns.
    pub transposes: bool,
}

/// What precedes EXIF in a JPEG. Other kinds often keep it, though they should not.
pub const EXIF_PREFIX: &[u8] = b"Exif\0\0";

impl Orientation {
    /// The orientation that Exif, XMP and TIFF mean by a number from 1 to 8.
    fn numbered(number: u8) -> Option<Self> {
        (1..=8).contains(&number).then_some(Self {
            mirrors_x: matches!(number, 2 | 3 | 6 | 7),
            mirrors_y: matches!(number, 3 | 4 | 7 | 8),
            transposes: number > 4,
        })
    }

    pub fn number(self) -> u8 {
        (1..=8).find(|&number| Self::numbered(number) == Some(self)).unwrap_or(1)
    }

    /// The orientation in the first Exif block that has one, or else in the first such XMP packet.
    pub fn told_by(
        exif: impl IntoIterator<Item = impl AsRef<[u8]>>,
        xmp: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Self {
        let by_exif = exif.into_iter().find_map(|block| Self::in_exif(block.as_ref()));
        let by_xmp = || xmp.into_iter().find_map(|packet| Self::in_xmp(packet.as_ref()));
        by_exif.or_else(by_xmp).unwrap_or_default()
    }

    pub fn in_ifd(ifd: Ifd) -> Option<Self> {
        let by_tag = ifd.real(tag::ORIENTATION).and_then(|real| Self::numbered(real as u8));
        by_tag.or_else(|| Self::in_xmp(ifd.entry(tag::XMP)?.data))
    }

    fn in_exif(mut block: &[u8]) -> Option<Self> {
        while block.starts_with(b"Exif\0") {
            block = block.get(EXIF_PREFIX.len()..)?;
        }
        Self::in_ifd(Ifd::first(block)?)
    }

    /// The orientation in an XMP packet, which writes it as an attribute or as an element.
    fn in_xmp(packet: &[u8]) -> Option<Self> {
        const NAME: &[u8] = b"tiff:Orientation";
        let rest = &packet[memchr::memmem::find(packet, NAME)? + NAME.len()..];
        let digit = rest.iter().find(|byte| !b"=\"'> \t\r\n".contains(byte))?;
        Self::numbered(digit.wrapping_sub(b'0'))
    }

    /// An Exif block that holds this orientation alone. An upright photo needs none.
    pub fn to_exif(self) -> Option<Vec<u8>> {
        const UP_TO_THE_VALUE: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        (self != Self::default()).then(|| [UP_TO_THE_VALUE, &[self.number()], &[0; 6]].concat())
    }

    pub fn turned(self, size: Size) -> Size {
        if self.transposes { size.turned() } else { size }
    }

    /// Where a point of the upright photo lies in the stored one, in fractions.
    pub fn stored(self, Point { x, y }: Point) -> Point {
        let x = if self.mirrors_x { 1.0 - x } else { x };
        let y = if self.mirrors_y { 1.0 - y } else { y };
        if self.transposes { point(y, x) } else { point(x, y) }
    }

    /// Turns stored pixels upright. `width` and `height` are as stored.
    pub fn upright<P: Copy>(self, mut pixels: Vec<P>, [width, height]: [u32; 2]) -> Vec<P> {
        let mut row_length = width as usize;
        if self.transposes {
            let mut columns = Vec::with_capacity(pixels.len());
            for x in 0..row_length {
                columns.extend(pixels.chunks_exact(row_length).map(|row| row[x]));
            }
            (pixels, row_length) = (columns, height as usize);
        }
        // Reversing all the pixels mirrors both ways at once.
        if self.mirrors_y {
            pixels.reverse();
        }
        if self.mirrors_x != self.mirrors_y {
            pixels.chunks_exact_mut(row_length).for_each(<[P]>::reverse);
        }
        pixels
    }
}
