//! What a JPEG's headers say, and whether they promise a whole picture.

use moxcms::ColorProfile;

use super::segments::{Segment, marker, segments};
use crate::art::photo::decode::colour::{Matrix, Model, profile};
use crate::art::photo::decode::fault::{Fault, OrDamaged, Outcome};
use crate::art::photo::decode::orientation::{EXIF_PREFIX, Orientation};
use crate::words::say;

const ICC_NAME: &[u8] = b"ICC_PROFILE\0";
const XMP_NAME: &[u8] = b"http://ns.adobe.com/xap/1.0/\0";
/// Far more than any real file has.
const MOST_SEGMENTS: usize = 100_000;

pub struct Outline<'a> {
    pub frame: Frame,
    pub segments: Vec<Segment<'a>>,
}

pub struct Frame {
    /// Which tells how it is coded.
    pub marker: u8,
    pub bits: u8,
    pub size: [u32; 2],
    pub components: Vec<Component>,
}

#[derive(Clone, Copy)]
pub struct Component {
    pub id: u8,
    /// Its blocks across and down in each unit of the scan.
    pub sampling: [usize; 2],
    pub quantiser: u8,
}

impl Frame {
    fn read(segment: Segment) -> Option<Self> {
        let (&[bits, h1, h0, w1, w0, count], rest) = segment.body.split_first_chunk()?;
        let component = |&[id, sampling, quantiser]: &[u8; 3]| Component {
            id,
            sampling: [sampling >> 4, sampling & 15].map(usize::from),
            quantiser,
        };
        Some(Self {
            marker: segment.marker,
            bits,
            size: [[w1, w0], [h1, h0]].map(|side| u16::from_be_bytes(side).into()),
            components: rest.as_chunks().0.get(..count.into())?.iter().map(component).collect(),
        })
    }

    pub fn check_support(&self) -> Outcome<()> {
        match (self.marker, self.bits) {
            (marker::BASELINE..=marker::PROGRESSIVE, 8) => Ok(()),
            (0xc9.., _) => Err(Fault::Unsupported(say::decode::ARITHMETIC)),
            (0xc3.., _) => Err(Fault::Unsupported(say::decode::RARE_COMPRESSION)),
            (_, 12) => Err(Fault::depth(self.bits)),
            _ => Err(Fault::Damaged),
        }
    }
}

/// From the headers alone.
pub fn frame(file: &[u8]) -> Outcome<Frame> {
    let header = segments(file).find(|segment| marker::is_frame(segment.marker));
    Frame::read(header.ok_or(Fault::EndsTooSoon)?).or_damaged()
}

impl<'a> Outline<'a> {
    pub fn read(file: &'a [u8]) -> Outcome<Self> {
        Ok(Self { frame: frame(file)?, segments: segments(file).take(MOST_SEGMENTS).collect() })
    }

    fn named(&self, marker: u8, name: &'static [u8]) -> impl Iterator<Item = &'a [u8]> {
        self.segments.iter().filter_map(move |segment| segment.named(marker, name))
    }

    pub fn orientation(&self) -> Orientation {
        let blocks = self.segments.iter().filter(|segment| segment.marker == marker::EXIF);
        Orientation::told_by(blocks.map(|block| block.body), self.named(marker::EXIF, XMP_NAME))
    }

    /// A profile comes in pieces, each led by its number and their count.
    pub fn profile(&self) -> Option<ColorProfile> {
        let numbered = self.named(marker::ICC, ICC_NAME).filter_map(|it| it.split_at_checked(2));
        let mut pieces: Vec<(&[u8], &[u8])> = numbered.collect();
        pieces.sort_by_key(|&(number, _)| number);
        profile::icc(&pieces.iter().flat_map(|&(_, piece)| piece).copied().collect::<Vec<u8>>())
    }

    pub fn model(&self) -> Option<Model> {
        const TRANSFORM_AT: usize = 6;
        let transform = self.named(marker::ADOBE, b"Adobe").find_map(|it| it.get(TRANSFORM_AT));
        let is_jfif = self.named(marker::JFIF, b"JFIF\0").next().is_some();
        let ids: Vec<u8> = self.frame.components.iter().map(|component| component.id).collect();
        match ids.len() {
            1 => Some(Model::Grey),
            3 if ids == b"RGB" || (transform == Some(&0) && !is_jfif) => Some(Model::Rgb),
            3 => Some(Model::YCbCr(Matrix::JPEG)),
            4 => Some(Model::Cmyk),
            _ => None,
        }
    }

    /// Whether an end marker follows a scan, with nothing but tags between them.
    pub fn ends_after_a_scan(&self) -> bool {
        let markers = self.segments.iter().rev().map(|segment| segment.marker);
        markers.filter(|&it| it < marker::JFIF).take(2).eq([marker::END, marker::SCAN])
    }

    /// The segments up to the scan that gives the last bit of the last coefficient, if one does.
    pub fn up_to_last_scan(&self) -> Option<&[Segment<'a>]> {
        let mut missing: Vec<(u8, u64)> =
            self.frame.components.iter().map(|component| (component.id, u64::MAX)).collect();
        let last = self.segments.iter().position(|segment| {
            let Some((selectors, given)) = self.coefficients_in(segment) else { return false };
            for &[id, _] in selectors {
                let component = missing.iter_mut().find(|&&mut (it, left)| it == id && left != 0);
                component.into_iter().for_each(|(_, left)| *left &= !given);
            }
            missing.iter().all(|&(_, left)| left == 0)
        });
        Some(&self.segments[..=last?])
    }

    /// A scan's components, and a bit for each coefficient that it finishes.
    fn coefficients_in(&self, scan: &Segment<'a>) -> Option<(&'a [[u8; 2]], u64)> {
        let [_, selectors @ .., first, last, bits] = scan.body else { return None };
        let is_progressive = self.frame.marker == marker::PROGRESSIVE;
        let given = match (is_progressive, bits & 15) {
            (false, _) => u64::MAX,
            (true, 0) => (*first..=*last.min(&63)).map(|index| 1 << index).sum(),
            (true, _) => 0,
        };
        (scan.marker == marker::SCAN).then_some((selectors.as_chunks().0, given))
    }

    /// The file again, with only what tells pixels, colour and orientation, and no end marker.
    pub fn tidied(&self) -> Vec<u8> {
        /// JFIF's segment goes on with a thumbnail's width, height and pixels.
        const BEFORE_THUMBNAIL: usize = 12;
        let mut file = vec![0xff, marker::START];
        let jfif = self.segments.iter().find(|it| it.named(marker::JFIF, b"JFIF\0").is_some());
        if let Some(head) = jfif.and_then(|segment| segment.body.get(..BEFORE_THUMBNAIL)) {
            Segment::new(marker::JFIF, &[head, &[0, 0]].concat()).write(&mut file);
        }
        if let Some(exif) = self.orientation().to_exif() {
            Segment::new(marker::EXIF, &[EXIF_PREFIX, &exif].concat()).write(&mut file);
        }
        let segments = self.up_to_last_scan().unwrap_or(&self.segments);
        segments.iter().filter(|it| is_needed(it)).for_each(|segment| segment.write(&mut file));
        file
    }
}

fn is_needed(segment: &Segment) -> bool {
    match segment.marker {
        marker::END => false,
        // A webcam's frame, which leaves out the standard Huffman tables.
        marker::JFIF => segment.body.starts_with(b"AVI1"),
        marker::ICC => segment.body.starts_with(ICC_NAME),
        marker::ADOBE => segment.body.starts_with(b"Adobe"),
        other => other < marker::JFIF,
    }
}
