//! One page of a TIFF: what its samples mean.

use super::compression::Compression;
use super::pieces::Pieces;
use crate::art::photo::decode::colour::{Matrix, Model, profile};
use crate::art::photo::decode::directory::{Directory, tag};
use crate::art::photo::decode::fault::{Fault, OrDamaged, Outcome, admit};
use crate::art::photo::decode::jpeg;
use crate::art::photo::decode::layer::{self, Plane};
use crate::art::photo::decode::orientation::Orientation;
use crate::art::photo::decode::packed::coloured;
use crate::art::photo::decode::source::Source;
use crate::base::problem::Sink;
use crate::words::say;

/// The values of the `PHOTOMETRIC` tag.
const WHITE_IS_ZERO: u32 = 0;
const BLACK_IS_ZERO: u32 = 1;
const RGB: u32 = 2;
const PALETTE: u32 = 3;
const CMYK: u32 = 5;
const YCBCR: u32 = 6;

/// The values of the `EXTRA_SAMPLES` tag.
const MULTIPLIED_ALPHA: u32 = 1;
const PLAIN_ALPHA: u32 = 2;

pub fn dimensions(page: Directory) -> Option<[u32; 2]> {
    Some([page.number(tag::WIDTH)?, page.number(tag::HEIGHT)?])
}

pub fn open(page: Directory, sink: &mut Sink) -> Outcome<Source> {
    let size = dimensions(page).or_damaged()?;
    admit(size)?;
    let mut source = match whole_jpeg(page) {
        Some(file) => jpeg::open(file, sink)?,
        None => read(page, size, sink)?,
    };
    source.orientation = Orientation::in_directory(page).unwrap_or_default();
    source.profile = page.entry(tag::ICC_PROFILE).and_then(|entry| profile::icc(entry.data));
    if let Some((x, y)) = page.real(tag::X_RESOLUTION).zip(page.real(tag::Y_RESOLUTION)) {
        source.stretch(y / x);
    }
    Ok(source)
}

/// Older scanners put a whole JPEG file in, and point at its start.
pub fn whole_jpeg(page: Directory<'_>) -> Option<&[u8]> {
    const OLD_JPEG: u32 = 6;
    let start = page.number(tag::OLD_JPEG_OFFSET).or(page.number(tag::STRIP_OFFSETS))?;
    let file = page.file.get(start as usize..)?;
    (page.number(tag::COMPRESSION)? == OLD_JPEG && file.starts_with(b"\xff\xd8")).then_some(file)
}

fn read(page: Directory, size: [u32; 2], sink: &mut Sink) -> Outcome<Source> {
    let pieces = Pieces::of(page, size)?;
    let photometric = page.number(tag::PHOTOMETRIC).unwrap_or(WHITE_IS_ZERO);
    let extra = page.number(tag::EXTRA_SAMPLES);
    let has_alpha = matches!(extra, Some(MULTIPLIED_ALPHA | PLAIN_ALPHA));
    let is_jpeg = pieces.compression == Compression::Jpeg;
    let is_subsampled = !page.numbers(tag::CHROMA_SUBSAMPLING).eq([1, 1]);
    let model = match photometric {
        WHITE_IS_ZERO | BLACK_IS_ZERO if has_alpha => Model::GreyAlpha,
        WHITE_IS_ZERO | BLACK_IS_ZERO => Model::Grey,
        RGB if has_alpha => Model::Rgba,
        RGB => Model::Rgb,
        YCBCR if is_jpeg => Model::Rgb,
        YCBCR if !is_subsampled => Model::YCbCr(Matrix::JPEG),
        CMYK => Model::Cmyk,
        PALETTE => {
            let data = coloured(&pieces.samples(1, sink)?, &palette(page)?, 3)?;
            return Ok(Source::interleaved(data, size, Model::Rgb));
        }
        _ => return Err(Fault::Unsupported(say::decode::RARE_COLOURS)),
    };
    let mut data = pieces.samples(model.channels(), sink)?;
    pieces.packing.widen(&mut data);
    let mut source = match extra {
        Some(MULTIPLIED_ALPHA) => Source::new(layer::boxed([Plane { data, size }]), size, model),
        _ => Source::interleaved(data, size, model),
    };
    source.is_negative = photometric == WHITE_IS_ZERO;
    Ok(source)
}

/// It is stored as all the reds, all the greens and all the blues, in 16 bits.
fn palette(page: Directory) -> Outcome<Vec<u8>> {
    let levels: Vec<u64> = page.numbers(tag::PALETTE).collect();
    let count = levels.len() / 3;
    match count {
        0 => return Err(Fault::Damaged),
        257.. => return Err(Fault::Unsupported(say::decode::RARE_COLOURS)),
        _ => {}
    }
    // Some programs write 8 bits.
    let shift = if levels.iter().all(|&level| level < 256) { 0 } else { 8 };
    let colour = |index| [0, 1, 2].map(|channel| (levels[channel * count + index] >> shift) as u8);
    Ok((0..count).flat_map(colour).collect())
}
