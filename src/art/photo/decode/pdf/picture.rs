//! One picture in a PDF, as it is stored.

use moxcms::ColorProfile;

use super::objects::Value;
use crate::art::photo::decode::bilevel::{self, Fax, FaxCode};
use crate::art::photo::decode::colour::{Model, profile};
use crate::art::photo::decode::directory::Endian;
use crate::art::photo::decode::fault::{Fault, OrDamaged, Outcome, admit, reserve};
use crate::art::photo::decode::jpeg;
use crate::art::photo::decode::orientation::Orientation;
use crate::art::photo::decode::packed::{Packing, coloured};
use crate::art::photo::decode::source::Source;
use crate::base::limits::PHOTO_BYTES;
use crate::base::problem::Sink;
use crate::words::say;

pub const JPEG: &[u8] = b"DCTDecode";
pub const JPEG_2000: &[u8] = b"JPXDecode";
const FAX: &[u8] = b"CCITTFaxDecode";
const JBIG2: &[u8] = b"JBIG2Decode";

/// Of a profile, a palette or a dictionary of symbols.
const MOST_TABLE_BYTES: usize = 16 << 20;

struct Space {
    model: Model,
    profile: Option<ColorProfile>,
    palette: Option<Vec<u8>>,
}

pub fn dimensions(image: Value) -> Option<[u32; 2]> {
    Some([image.number_at("Width")? as u32, image.number_at("Height")? as u32])
}

/// A stencil comes out grey, and black where it paints.
pub fn open(image: Value, sink: &mut Sink) -> Outcome<Source> {
    let size = dimensions(image).or_damaged()?;
    admit(size)?;
    let space = image.get("ColorSpace").map_or(Ok(Space::plain(Model::Grey)), Space::read);
    let range =
        image.get("Decode").and_then(|range| range.item(0)?.number().zip(range.item(1)?.number()));
    let mut source = match image.filters().last() {
        Some(JPEG_2000) => return Err(Fault::Unsupported(say::decode::JPEG_TWO_THOUSAND)),
        Some(JPEG) => {
            let mut source = jpeg::open(&coded(image)?, sink)?;
            // The page alone says which way up it goes.
            source.orientation = Orientation::default();
            source.profile = space.ok().and_then(|space| space.profile).or(source.profile.take());
            source
        }
        _ => from_samples(image, size, space?)?,
    };
    source.is_negative = range.is_some_and(|(first, last)| first > last);
    Ok(source)
}

/// With all its filters undone but the last.
pub fn coded(image: Value) -> Outcome<Vec<u8>> {
    image.unfiltered(image.filters().count().saturating_sub(1), PHOTO_BYTES as usize)
}

fn from_samples(image: Value, size: [u32; 2], space: Space) -> Outcome<Source> {
    let packing =
        Packing::new(image.number_at("BitsPerComponent").unwrap_or(1.0) as u32, Endian::Big)?;
    let channels = if space.palette.is_some() { 1 } else { space.model.channels() };
    let (across, down) = (size[0] as usize * channels, size[1] as usize);
    let needed = packing.row_length(across);
    let (rows, row_length) = packed_rows(image, size, needed)?;
    if row_length < needed || rows.len() / row_length < down {
        return Err(Fault::EndsTooSoon);
    }
    let mut data = reserve(down, across)?;
    for (row, samples) in rows.chunks_exact(row_length).zip(data.chunks_exact_mut(across)) {
        packing.unpack(row, samples);
    }
    match space.palette {
        Some(palette) => data = coloured(&data, &palette, space.model.channels())?,
        None => packing.widen(&mut data),
    }
    let mut source = Source::interleaved(data, size, space.model);
    source.profile = space.profile;
    Ok(source)
}

/// With the length of each, since a fax may be wider than its picture.
fn packed_rows(image: Value, size: [u32; 2], row_length: usize) -> Outcome<(Vec<u8>, usize)> {
    const USUAL_FAX_WIDTH: f64 = 1728.0;
    let settings = image.filter_settings(image.filters().count().saturating_sub(1));
    let number = |key| settings?.number_at(key);
    let is_true = |key| settings.is_some_and(|settings| settings.is_true(key));
    let (mut rows, width) = match image.filters().last() {
        Some(FAX) => {
            let code = match number("K").unwrap_or(0.0) as i32 {
                ..0 => FaxCode::Group4,
                0 => FaxCode::Group3_1D,
                1.. => FaxCode::Group3_2D,
            };
            let width = number("Columns").unwrap_or(USUAL_FAX_WIDTH) as u32;
            let fax = Fax { code, is_aligned: is_true("EncodedByteAlign"), size: [width, size[1]] };
            (fax.decode(&coded(image)?)?, width)
        }
        Some(JBIG2) => {
            let shared = settings.and_then(|settings| settings.get("JBIG2Globals"));
            let shared = shared.map(|stream| stream.bytes(MOST_TABLE_BYTES)).transpose()?;
            (bilevel::jbig2(&coded(image)?, shared.as_deref(), size)?, size[0])
        }
        _ => {
            // A predictor adds a byte to each row, and some programs add rows.
            let limit = (row_length + 1).saturating_mul(size[1] as usize).saturating_mul(2);
            return Ok((image.bytes(limit.max(MOST_TABLE_BYTES))?, row_length));
        }
    };
    if !is_true("BlackIs1") {
        rows.iter_mut().for_each(|byte| *byte = !*byte);
    }
    Ok((rows, width.div_ceil(8) as usize))
}

impl Space {
    fn plain(model: Model) -> Self {
        Self { model, profile: None, palette: None }
    }

    fn read(space: Value) -> Outcome<Self> {
        if space.item(0).and_then(Value::name) != Some(b"Indexed") {
            return Self::direct(space);
        }
        let palette = space.item(3).or_damaged()?.bytes(MOST_TABLE_BYTES)?;
        Ok(Self { palette: Some(palette), ..Self::direct(space.item(1).or_damaged()?)? })
    }

    fn direct(space: Value) -> Outcome<Self> {
        let details = space.item(1);
        let channels = details.and_then(|details| details.number_at("N")).map(|count| count as u32);
        let model = match (space.item(0).and_then(Value::name).or_damaged()?, channels) {
            (b"DeviceGray" | b"CalGray", _) | (b"ICCBased", Some(1)) => Model::Grey,
            (b"DeviceRGB" | b"CalRGB", _) | (b"ICCBased", Some(3)) => Model::Rgb,
            (b"DeviceCMYK", _) | (b"ICCBased", Some(4)) => Model::Cmyk,
            _ => return Err(Fault::Unsupported(say::decode::RARE_COLOURS)),
        };
        let profile =
            details.and_then(|stream| profile::icc(&stream.bytes(MOST_TABLE_BYTES).ok()?));
        Ok(Self { profile, ..Self::plain(model) })
    }
}
