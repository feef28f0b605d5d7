//! A JPEG's segments, found whatever stands between or behind them.

use std::iter;

/// Markers, by their names in ITU-T T.81.
pub mod marker {
    /// Start of frame: baseline, extended sequential, and progressive.
    pub const SOF0: u8 = 0xc0;
    pub const SOF1: u8 = 0xc1;
    pub const SOF2: u8 = 0xc2;
    pub const DHT: u8 = 0xc4;
    pub const RST0: u8 = 0xd0;
    pub const RST7: u8 = 0xd7;
    pub const SOI: u8 = 0xd8;
    pub const EOI: u8 = 0xd9;
    pub const SOS: u8 = 0xda;
    pub const DQT: u8 = 0xdb;
    pub const DNL: u8 = 0xdc;
    pub const DRI: u8 = 0xdd;
    /// Application segments: JFIF, Exif or XMP, an ICC profile, and Adobe's colour transform.
    pub const APP0: u8 = 0xe0;
    pub const APP1: u8 = 0xe1;
    pub const APP2: u8 = 0xe2;
    pub const APP14: u8 = 0xee;

    pub fn is_frame(marker: u8) -> bool {
        matches!(marker, 0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf)
    }
}

#[derive(Clone, Copy)]
pub struct Segment<'a> {
    pub marker: u8,
    pub body: &'a [u8],
    /// The data that follows a scan's header. Other segments have none.
    pub entropy_coded: &'a [u8],
}

impl<'a> Segment<'a> {
    pub fn new(marker: u8, body: &'a [u8]) -> Self {
        Self { marker, body, entropy_coded: &[] }
    }

    /// The body after its identifier, if this segment has that `marker` and `name`.
    pub fn named(self, marker: u8, name: &[u8]) -> Option<&'a [u8]> {
        self.body.strip_prefix(name).filter(|_| self.marker == marker)
    }

    pub fn write(self, file: &mut Vec<u8>) {
        file.extend([0xff, self.marker]);
        if !matches!(self.marker, marker::SOI | marker::EOI) {
            file.extend((self.body.len() as u16 + 2).to_be_bytes());
            file.extend(self.body);
            file.extend(self.entropy_coded);
        }
    }
}

/// A file's segments after SOI, up to and including EOI if there is one.
pub fn segments(file: &[u8]) -> impl Iterator<Item = Segment<'_>> {
    let mut rest = file.get(2..).unwrap_or_default();
    let mut has_scanned = false;
    iter::from_fn(move || {
        loop {
            let at = next_marker(rest)?;
            let marker = rest[at + 1];
            rest = &rest[at + 2..];
            match marker {
                marker::EOI if has_scanned => {
                    rest = &[];
                    return Some(Segment::new(marker, rest));
                }
                // Another picture follows one that has no end marker.
                marker::SOI if has_scanned => return None,
                // These are stray bytes, and begin no segment.
                ..marker::SOF0 | marker::SOI | marker::EOI => continue,
                _ => {}
            }
            let length = usize::from(u16::from_be_bytes(*rest.first_chunk()?));
            let Some(body) = rest.get(2..length) else { continue };
            let mut coded: &[u8] = &[];
            rest = &rest[length..];
            if marker == marker::SOS {
                has_scanned = true;
                (coded, rest) = rest.split_at(next_marker(rest).unwrap_or(rest.len()));
            }
            return Some(Segment { marker, body, entropy_coded: coded });
        }
    })
}

/// The offset of the next marker. Fill bytes, restart markers and stuffed zeros do not count.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    use marker::{RST0, RST7};
    let is_marker = |&at: &usize| !matches!(bytes.get(at + 1), None | Some(0 | 0xff | RST0..=RST7));
    memchr::memchr_iter(0xff, bytes).find(is_marker)
}
