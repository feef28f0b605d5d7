//! One page of a TIFF: what its samples mean.

use super::compression::Compression;
use super::samples::coloured;
use super::tiles::Tiles;
use crate::base::problem::Sink;
use crate::formats::colour::{ColourModel, YCbCrMatrix, profile};
use crate::formats::fault::{Fault, OrDamaged, Outcome, admit};
use crate::formats::ifd::{Ifd, tag};
use crate::formats::jpeg;
use crate::formats::orientation::Orientation;
use crate::formats::plane::{self, Plane};
use crate::formats::source::Source;
use crate::words::say;

/// The values of the `PHOTOMETRIC` tag.
const WHITE_IS_ZERO: u32 = 0;
const BLACK_IS_ZERO: u32 = 1;
const RGB: u32 = 2;
const PALETTE: u32 = 3;
const CMYK: u32 = 5;
const YCBCR: u32 = 6;

/// The values of the `EXTRA_SAMPLES` tag.
const ASSOCIATED_ALPHA: u32 = 1;
const UNASSOCIATED_ALPHA: u32 = 2;

pub fn dimensions(page: Ifd) -> Option<[u32; 2]> {
    Some([page.number(tag::IMAGE_WIDTH)?, page.number(tag::IMAGE_LENGTH)?])
}

pub fn open(page: Ifd, sink: &mut Sink) -> Outcome<Source> {
    let size = dimensions(page).or_damaged()?;
    admit(size)?;
    let mut source = match whole_jpeg(page) {
        Some(file) => jpeg::open(file, sink)?,
        None => read(page, size, sink)?,
    };
    source.orientation = Orientation::in_ifd(page).unwrap_or_default();
    source.profile = page.entry(tag::ICC_PROFILE).and_then(|entry| profile::icc(entry.data));
    if let Some((x, y)) = page.real(tag::X_RESOLUTION).zip(page.real(tag::Y_RESOLUTION)) {
        source.stretch(y / x);
    }
    Ok(source)
}

/// The JPEG file that older scanners put whole into a page, if this page is of that kind.
pub fn whole_jpeg(page: Ifd<'_>) -> Option<&[u8]> {
    const OLD_JPEG: u32 = 6;
    let start = page.number(tag::JPEG_INTERCHANGE_FORMAT).or(page.number(tag::STRIP_OFFSETS))?;
    let file = page.file.get(start as usize..)?;
    (page.number(tag::COMPRESSION)? == OLD_JPEG && file.starts_with(b"\xff\xd8")).then_some(file)
}

fn read(page: Ifd, size: [u32; 2], sink: &mut Sink) -> Outcome<Source> {
    let tiles = Tiles::of(page, size)?;
    let photometric = page.number(tag::PHOTOMETRIC_INTERPRETATION).unwrap_or(WHITE_IS_ZERO);
    let extra = page.number(tag::EXTRA_SAMPLES);
    let has_alpha = matches!(extra, Some(ASSOCIATED_ALPHA | UNASSOCIATED_ALPHA));
    let is_jpeg = tiles.compression == Compression::Jpeg;
    let is_subsampled = !page.numbers(tag::YCBCR_SUBSAMPLING).eq([1, 1]);
    let model = match photometric {
        WHITE_IS_ZERO | BLACK_IS_ZERO if has_alpha => ColourModel::GreyAlpha,
        WHITE_IS_ZERO | BLACK_IS_ZERO => ColourModel::Grey,
        RGB if has_alpha => ColourModel::Rgba,
        RGB => ColourModel::Rgb,
        YCBCR if is_jpeg => ColourModel::Rgb,
        YCBCR if !is_subsampled => ColourModel::YCbCr(YCbCrMatrix::JPEG),
        CMYK => ColourModel::Cmyk,
        PALETTE => {
            let data = coloured(&tiles.samples(1, sink)?, &palette(page)?, 3)?;
            return Ok(Source::interleaved(data, size, ColourModel::Rgb));
        }
        _ => return Err(Fault::Unsupported(say::decode::RARE_COLOURS)),
    };
    let mut data = tiles.samples(model.channels(), sink)?;
    tiles.packing.widen(&mut data);
    let mut source = match extra {
        Some(ASSOCIATED_ALPHA) => Source::new(plane::boxed([Plane { data, size }]), size, model),
        _ => Source::interleaved(data, size, model),
    };
    source.is_negative = photometric == WHITE_IS_ZERO;
    Ok(source)
}

/// The palette as RGB triples. A TIFF stores all its reds, then greens, then blues, in 16 bits.
fn palette(page: Ifd) -> Outcome<Vec<u8>> {
    let levels: Vec<u64> = page.numbers(tag::COLOR_MAP).collect();
    let count = levels.len() / 3;
    match count {
        0 => return Err(Fault::Damaged),
        257.. => return Err(Fault::Unsupported(say::decode::RARE_COLOURS)),
        _ => {}
    }
    // Some programs write 8-bit levels all the same.
    let shift = if levels.iter().all(|&level| level < 256) { 0 } else { 8 };
    let colour = |index| [0, 1, 2].map(|channel| (levels[channel * count + index] >> shift) as u8);
    Ok((0..count).flat_map(colour).collect())
}
