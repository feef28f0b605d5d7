//! From a file's bytes to its pixels, by kind.

mod jpeg;
mod source;

use std::io::Cursor;

use image::codecs::{png::PngDecoder, webp::WebPDecoder};
use image::{ImageDecoder, ImageResult, RgbaImage};

use crate::art::{Kind, damaged};
use crate::base::problem::{Code, Problem, Sink};
use crate::base::{geom::Size, limits};
use crate::draw::pixels::{self, ALL, Filter};
pub use source::Source;
use source::{Model, Plane};

/// `page` is counted from 0.
pub fn open(kind: Kind, bytes: &[u8], _page: usize, sink: &mut Sink) -> Result<Source, Problem> {
    match kind {
        Kind::Jpeg => jpeg::open(bytes, sink),
        Kind::Png => {
            // The decoder sets memory aside for a row as soon as it has read the size.
            if let Some(&[width, height]) = bytes.get(16..24).map(|header| header.as_chunks().0) {
                admit(u32::from_be_bytes(width), u32::from_be_bytes(height))?;
            }
            common("PNG", PngDecoder::new(Cursor::new(bytes)))
        }
        Kind::WebP => common("WebP", WebPDecoder::new(Cursor::new(bytes))),
        #[cfg(feature = "heic")]
        Kind::Heic => heic(bytes),
        _ => Err(kind.refusal()),
    }
}

fn common(format: &str, decoder: ImageResult<impl ImageDecoder>) -> Result<Source, Problem> {
    let mut decoder = decoder.map_err(|error| damaged(format, &error))?;
    let ((width, height), colour) = (decoder.dimensions(), decoder.color_type());
    admit(width, height)?;
    let model = [Model::Grey, Model::GreyAlpha, Model::Rgb, Model::Rgba]
        [usize::from(colour.channel_count()) - 1];
    let orientation = source::orientation(decoder.exif_metadata().ok().flatten().as_deref());
    let to_srgb =
        source::to_srgb(source::icc(decoder.icc_profile().ok().flatten().as_deref()), model);
    let mut data = reserve(decoder.total_bytes() as usize)?;
    decoder.read_image(&mut data).map_err(|error| damaged(format, &error))?;
    if colour.bytes_per_pixel() > colour.channel_count() {
        let samples = data.len() / 2;
        (0..samples).for_each(|i| {
            data[i] = u16::from_ne_bytes([data[2 * i], data[2 * i + 1]]).to_be_bytes()[0]
        });
        data.truncate(samples);
        data.shrink_to_fit();
    }
    Ok(Source {
        planes: Plane::interleaved(data, width, height, model),
        model,
        orientation,
        to_srgb,
    })
}

#[cfg(feature = "heic")]
fn heic(bytes: &[u8]) -> Result<Source, Problem> {
    use heifer::heifer_isobmff::HeifFile;
    use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
    use moxcms::ColorProfile;

    let file = HeifFile::parse(bytes).map_err(|error| damaged("HEIC", &error))?;
    let id = file.primary_id;
    let (width, height) = file.image_size(id).ok().flatten().unwrap_or((1, 1));
    admit(width, height)?;
    let coded = |property: &Property| match property {
        Property::Color(ColorInfo::Nclx { primaries: 12, .. }) => {
            Some(ColorProfile::new_display_p3())
        }
        Property::Color(ColorInfo::Nclx { primaries: 9, .. }) => Some(ColorProfile::new_bt2020()),
        _ => None,
    };
    let profile = source::icc(file.icc_profile(id).ok().flatten())
        .or_else(|| file.item_properties(id).ok()?.find_map(coded));
    // Photos are decoded side by side already.
    let options = heifer::Options { max_threads: 1, max_pixels: crate::base::limits::PHOTO_PIXELS };
    let image = heifer::decode_rgba8(bytes, &options).map_err(|error| damaged("HEIC", &error))?;
    let model = if image.has_alpha { Model::Rgba } else { Model::Rgbx };
    let planes = Plane::interleaved(image.data, image.width, image.height, model);
    // The decoder has turned it upright, so its EXIF orientation must not be applied again.
    Ok(Source {
        planes,
        model,
        orientation: source::orientation(None),
        to_srgb: source::to_srgb(profile, model),
    })
}

/// Huge photos take turns, from decoding to their last cut, so that memory holds one at a time.
pub fn is_huge(_kind: Kind, _bytes: &[u8]) -> bool {
    false
}

/// More than one only in a scanner's PDF or TIFF.
pub fn pages(_kind: Kind, _bytes: &[u8]) -> Result<usize, Problem> {
    Ok(1)
}

/// A photo inside an SVG: its upright size, and its pixels with no side longer than `most`.
pub fn embedded(
    kind: Kind,
    bytes: &[u8],
    most: f64,
    sink: &mut Sink,
) -> Result<(Size, RgbaImage), Problem> {
    let source = open(kind, bytes, 0, sink)?;
    Ok((source.size(), source.view(ALL, pixels::within(source.size(), most), Filter::CatmullRom)))
}

fn admit(width: u32, height: u32) -> Result<(), Problem> {
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged("picture", &"it has no pixels")),
        pixels if pixels > limits::PHOTO_PIXELS => Err(limits::exceeded(
            &format!("This photo has {width} × {height} pixels"),
            &format!("{} megapixels", limits::PHOTO_PIXELS / 1_000_000),
            "Save a smaller copy: 2000 pixels a side is plenty.",
        )),
        _ => Ok(()),
    }
}

/// Zeroed memory, or a problem where the usual way would end the program.
fn reserve(bytes: usize) -> Result<Vec<u8>, Problem> {
    // Asked for twice, since only `vec!` gets memory that is zero without writing to it.
    let is_available = std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok();
    let refusal = || {
        Problem::error(
            Code::OverLimit,
            "This photo needs more memory than there is.",
            "Save a smaller copy.",
        )
    };
    is_available.then(|| vec![0; bytes]).ok_or_else(refusal)
}
