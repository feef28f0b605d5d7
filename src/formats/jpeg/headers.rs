//! What a JPEG's headers say, and whether they promise a whole picture.

use moxcms::ColorProfile;

use super::idct::SIDE;
use super::segments::{Segment, marker, segments};
use crate::formats::colour::{ColourModel, YCbCrMatrix, profile};
use crate::formats::fault::{Fault, OrDamaged, Outcome};
use crate::formats::orientation::{EXIF_PREFIX, Orientation};
use crate::words::say;

const ICC_NAME: &[u8] = b"ICC_PROFILE\0";
const XMP_NAME: &[u8] = b"http://ns.adobe.com/xap/1.0/\0";
/// The limit on segments, which is far more than any real file has.
const MOST_SEGMENTS: usize = 100_000;

pub struct Jpeg<'a> {
    pub frame: FrameHeader,
    pub segments: Vec<Segment<'a>>,
}

pub struct FrameHeader {
    /// The SOF marker, which tells the coding process.
    pub marker: u8,
    pub precision: u8,
    pub size: [u32; 2],
    pub components: Vec<Component>,
}

#[derive(Clone, Copy)]
pub struct Component {
    pub id: u8,
    /// The component's sampling factors: its blocks across and down in each minimum coded unit (MCU).
    pub sampling: [usize; 2],
    /// The number of the component's quantization table.
    pub quantization: u8,
}

impl FrameHeader {
    fn read(segment: Segment) -> Option<Self> {
        let (&[precision, h1, h0, w1, w0, count], rest) = segment.body.split_first_chunk()?;
        let component = |&[id, sampling, quantization]: &[u8; 3]| Component {
            id,
            // A lone component comes block by block, whatever its sampling factors say.
            sampling: if count == 1 {
                [1, 1]
            } else {
                [sampling >> 4, sampling & 15].map(usize::from)
            },
            quantization,
        };
        let components: Vec<_> =
            rest.as_chunks().0.get(..count.into())?.iter().map(component).collect();
        components.iter().flat_map(|it| it.sampling).all(|n| (1..=4).contains(&n)).then_some(())?;
        Some(Self {
            marker: segment.marker,
            precision,
            size: [[w1, w0], [h1, h0]].map(|side| u16::from_be_bytes(side).into()),
            components,
        })
    }

    /// The greatest sampling factor along an `axis`: 0 for across, 1 for down.
    pub fn max_sampling(&self, axis: usize) -> usize {
        self.components.iter().map(|component| component.sampling[axis]).max().unwrap_or(1)
    }

    /// How many blocks of a component the picture covers, across and down.
    pub fn blocks(&self, component: &Component) -> [f64; 2] {
        [0, 1].map(|axis| {
            let samples = f64::from(self.size[axis]) * component.sampling[axis] as f64;
            samples / (SIDE * self.max_sampling(axis)) as f64
        })
    }

    /// The MCUs across and down in an interleaved scan.
    pub fn mcus(&self) -> [usize; 2] {
        [0, 1].map(|axis| (self.size[axis] as usize).div_ceil(SIDE * self.max_sampling(axis)))
    }

    pub fn check_support(&self) -> Outcome<()> {
        match (self.marker, self.precision) {
            (marker::SOF0..=marker::SOF2, 8) => Ok(()),
            (0xc9.., _) => Err(Fault::Unsupported(say::decode::ARITHMETIC)),
            (0xc3.., _) => Err(Fault::Unsupported(say::decode::RARE_COMPRESSION)),
            (_, 12) => Err(Fault::depth(self.precision)),
            _ => Err(Fault::Damaged),
        }
    }
}

impl<'a> Jpeg<'a> {
    pub fn read(file: &'a [u8]) -> Outcome<Self> {
        let mut segments: Vec<Segment> = segments(file).take(MOST_SEGMENTS).collect();
        let header = segments.iter().find(|segment| marker::is_frame(segment.marker));
        let mut frame = FrameHeader::read(*header.ok_or(Fault::EndsTooSoon)?).or_damaged()?;
        // A sheet feeder learns the page's height only at its end, and gives it in a DNL segment.
        for lines in segments.extract_if(.., |segment| segment.marker == marker::DNL) {
            if let &[high, low] = lines.body {
                frame.size[1] = u16::from_be_bytes([high, low]).into();
            }
        }
        Ok(Self { frame, segments })
    }

    fn named(&self, marker: u8, name: &'static [u8]) -> impl Iterator<Item = &'a [u8]> {
        self.segments.iter().filter_map(move |segment| segment.named(marker, name))
    }

    pub fn orientation(&self) -> Orientation {
        let blocks = self.segments.iter().filter(|segment| segment.marker == marker::APP1);
        Orientation::told_by(blocks.map(|block| block.body), self.named(marker::APP1, XMP_NAME))
    }

    /// The ICC profile, which is split over segments that each begin with their number and count.
    pub fn profile(&self) -> Option<ColorProfile> {
        let numbered = self.named(marker::APP2, ICC_NAME).filter_map(|it| it.split_at_checked(2));
        let mut pieces: Vec<(&[u8], &[u8])> = numbered.collect();
        pieces.sort_by_key(|&(number, _)| number);
        profile::icc(&pieces.iter().flat_map(|&(_, piece)| piece).copied().collect::<Vec<u8>>())
    }

    pub fn model(&self) -> Option<ColourModel> {
        const TRANSFORM_AT: usize = 6;
        let transform = self.named(marker::APP14, b"Adobe").find_map(|it| it.get(TRANSFORM_AT));
        let is_jfif = self.named(marker::APP0, b"JFIF\0").next().is_some();
        let ids: Vec<u8> = self.frame.components.iter().map(|component| component.id).collect();
        match ids.len() {
            1 => Some(ColourModel::Grey),
            3 if ids == b"RGB" || (transform == Some(&0) && !is_jfif) => Some(ColourModel::Rgb),
            3 => Some(ColourModel::YCbCr(YCbCrMatrix::JPEG)),
            4 => Some(ColourModel::Cmyk),
            _ => None,
        }
    }

    /// Whether an end marker follows a scan, with nothing but tags between them.
    pub fn ends_after_a_scan(&self) -> bool {
        let markers = self.segments.iter().rev().map(|segment| segment.marker);
        markers.filter(|&it| it < marker::APP0).take(2).eq([marker::EOI, marker::SOS])
    }

    /// The JPEG's segments up to the scan that completes the picture, if any scan does.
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

    /// A JPEG scan's components, and a mask with a bit for each coefficient that the scan
    /// completes.
    fn coefficients_in(&self, scan: &Segment<'a>) -> Option<(&'a [[u8; 2]], u64)> {
        let [_, selectors @ .., first, last, bits] = scan.body else { return None };
        let is_progressive = self.frame.marker == marker::SOF2;
        let given = match (is_progressive, bits & 15) {
            (false, _) => u64::MAX,
            (true, 0) => (*first..=*last.min(&63)).map(|index| 1 << index).sum(),
            (true, _) => 0,
        };
        (scan.marker == marker::SOS).then_some((selectors.as_chunks().0, given))
    }

    /// The JPEG file with only its pixels, colour and orientation. The frame header has the true
    /// height, and there is no EOI.
    pub fn stripped(&self) -> Vec<u8> {
        /// The bytes of JFIF's segment that come before a thumbnail's width, height and pixels.
        const BEFORE_THUMBNAIL: usize = 12;
        let mut file = vec![0xff, marker::SOI];
        let jfif = self.segments.iter().find(|it| it.named(marker::APP0, b"JFIF\0").is_some());
        if let Some(head) = jfif.and_then(|segment| segment.body.get(..BEFORE_THUMBNAIL)) {
            Segment::new(marker::APP0, &[head, &[0, 0]].concat()).write(&mut file);
        }
        if let Some(exif) = self.orientation().to_exif() {
            Segment::new(marker::APP1, &[EXIF_PREFIX, &exif].concat()).write(&mut file);
        }
        let segments = self.up_to_last_scan().unwrap_or(&self.segments);
        for segment in segments.iter().filter(|it| is_needed(it)) {
            segment.write(&mut file);
            if marker::is_frame(segment.marker) && segment.body.len() > 2 {
                let height_at = file.len() - segment.body.len() + 1;
                file[height_at..][..2].copy_from_slice(&(self.frame.size[1] as u16).to_be_bytes());
            }
        }
        file
    }
}

fn is_needed(segment: &Segment) -> bool {
    match segment.marker {
        marker::EOI => false,
        // `AVI1` marks a webcam's frame, and tells decoders to use the standard Huffman tables.
        marker::APP0 => segment.body.starts_with(b"AVI1"),
        marker::APP2 => segment.body.starts_with(ICC_NAME),
        marker::APP14 => segment.body.starts_with(b"Adobe"),
        other => other < marker::APP0,
    }
}
