//! A JPEG's segments, found whatever stands between or behind them.

use std::iter;

pub mod marker {
    pub const BASELINE: u8 = 0xc0;
    pub const SEQUENTIAL: u8 = 0xc1;
    pub const PROGRESSIVE: u8 = 0xc2;
    pub const HUFFMAN_TABLES: u8 = 0xc4;
    pub const FIRST_RESTART: u8 = 0xd0;
    pub const LAST_RESTART: u8 = 0xd7;
    pub const START: u8 = 0xd8;
    pub const END: u8 = 0xd9;
    pub const SCAN: u8 = 0xda;
    pub const QUANTISERS: u8 = 0xdb;
    pub const RESTART_INTERVAL: u8 = 0xdd;
    pub const JFIF: u8 = 0xe0;
    /// Also XMP.
    pub const EXIF: u8 = 0xe1;
    pub const ICC: u8 = 0xe2;
    pub const ADOBE: u8 = 0xee;

    pub fn is_frame(marker: u8) -> bool {
        matches!(marker, 0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf)
    }
}

#[derive(Clone, Copy)]
pub struct Segment<'a> {
    pub marker: u8,
    pub body: &'a [u8],
    /// The coded pixels that follow a scan's header.
    pub coded: &'a [u8],
}

impl<'a> Segment<'a> {
    pub fn new(marker: u8, body: &'a [u8]) -> Self {
        Self { marker, body, coded: &[] }
    }

    /// What follows the `name`, if it is an application's segment that has it.
    pub fn named(self, marker: u8, name: &[u8]) -> Option<&'a [u8]> {
        self.body.strip_prefix(name).filter(|_| self.marker == marker)
    }

    pub fn write(self, file: &mut Vec<u8>) {
        file.extend([0xff, self.marker]);
        if !matches!(self.marker, marker::START | marker::END) {
            file.extend((self.body.len() as u16 + 2).to_be_bytes());
            file.extend(self.body);
            file.extend(self.coded);
        }
    }
}

/// Those after the start marker, up to and including the end marker if there is one.
pub fn segments(file: &[u8]) -> impl Iterator<Item = Segment<'_>> {
    let mut rest = file.get(2..).unwrap_or_default();
    let mut has_scanned = false;
    iter::from_fn(move || {
        loop {
            let at = next_marker(rest)?;
            let marker = rest[at + 1];
            rest = &rest[at + 2..];
            match marker {
                marker::END if has_scanned => {
                    rest = &[];
                    return Some(Segment::new(marker, rest));
                }
                // Another picture follows one that has no end marker.
                marker::START if has_scanned => return None,
                // Stray bytes.
                ..marker::BASELINE | marker::START | marker::END => continue,
                _ => {}
            }
            let length = usize::from(u16::from_be_bytes(*rest.first_chunk()?));
            let Some(body) = rest.get(2..length) else { continue };
            let mut coded: &[u8] = &[];
            rest = &rest[length..];
            if marker == marker::SCAN {
                has_scanned = true;
                (coded, rest) = rest.split_at(next_marker(rest).unwrap_or(rest.len()));
            }
            return Some(Segment { marker, body, coded });
        }
    })
}

/// Passes over padding, restart markers, and the zero that follows a coded byte of 255.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    use marker::{FIRST_RESTART, LAST_RESTART};
    let is_marker = |&at: &usize| {
        !matches!(bytes.get(at + 1), None | Some(0 | 0xff | FIRST_RESTART..=LAST_RESTART))
    };
    memchr::memchr_iter(0xff, bytes).find(is_marker)
}
