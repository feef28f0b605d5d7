//! HEIC, as an iPhone saves it.

mod grid;
mod private;

use heifer::heifer_hevc_dec::nal::NalUnit;
use heifer::heifer_hevc_dec::params::ParameterSets;
use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
use heifer::heifer_isobmff::{HeifFile, ItemId};
use moxcms::ColorProfile;

use super::colour::{ColourModel, profile};
use super::fault::{Fault, OrDamaged, Outcome, admit};
use super::source::Source;
use crate::base::limits::PHOTO_PIXELS;
use crate::words::say;
use grid::ImageGrid;
pub use private::without_private_tags;

pub fn dimensions(bytes: &[u8]) -> Option<[u32; 2]> {
    let file = HeifFile::parse(bytes).ok()?;
    file.image_size(file.primary_id).ok()?.map(Into::into)
}

/// Decodes a HEIC. Its `irot` and `imir` properties turn it upright; its Exif repeats them, and is
/// ignored.
pub fn open(bytes: &[u8]) -> Outcome<Source> {
    let file = HeifFile::parse(bytes).or_damaged()?;
    dimensions(bytes).map(admit).transpose()?;
    let mut source = match ImageGrid::of(&file) {
        Some(tiles) => tiles.decode()?,
        None => decode_to_rgba(bytes)?,
    };
    source.profile = colours(&file);
    Ok(source)
}

/// Decodes the kinds that `ImageGrid` does not, such as those with alpha or 10 bits.
fn decode_to_rgba(bytes: &[u8]) -> Outcome<Source> {
    // Photos are decoded side by side already.
    let options = heifer::Options { max_threads: 1, max_pixels: PHOTO_PIXELS };
    let image = heifer::decode_rgba8(bytes, &options).map_err(|error| match error {
        heifer::Error::Unsupported(_) => Fault::Unsupported(say::decode::RARE_COMPRESSION),
        _ => Fault::Damaged,
    })?;
    let size = [image.width, image.height];
    admit(size)?;
    Ok(Source::interleaved(image.data, size, ColourModel::Rgba))
}

/// The picture's ICC profile, or else one made from the `nclx` code points of the picture, of its
/// first tile or of its HEVC stream.
fn colours(file: &HeifFile) -> Option<ColorProfile> {
    let picture = file.primary_id;
    let tile = file.referenced_items(picture, b"dimg").first().copied().unwrap_or(picture);
    let coded = || {
        let stated = code_points(file, picture).or_else(|| code_points(file, tile));
        let (primaries, transfer) = stated.or_else(|| stream_code_points(file, tile))?;
        profile::cicp(primaries, transfer)
    };
    file.icc_profile(picture).ok().flatten().and_then(profile::icc).or_else(coded)
}

fn code_points(file: &HeifFile, item: ItemId) -> Option<(u8, u8)> {
    const UNSPECIFIED: (u8, u8) = (2, 2);
    let stated = file.item_properties(item).ok()?.find_map(|property| match *property {
        Property::Color(ColorInfo::Nclx { primaries, transfer, .. }) => {
            u8::try_from(primaries).ok().zip(u8::try_from(transfer).ok())
        }
        _ => None,
    });
    stated.filter(|&codes| codes != UNSPECIFIED)
}

fn stream_code_points(file: &HeifFile, item: ItemId) -> Option<(u8, u8)> {
    let mut sets = ParameterSets::default();
    for unit in &file.hevc_config(item).ok()??.nal_units {
        sets.add(&NalUnit::parse(unit).ok()?).ok()?;
    }
    let usage = sets.sps.iter().flatten().find_map(|set| set.vui.as_ref())?;
    Some((usage.colour_primaries, usage.transfer_characteristics))
}
