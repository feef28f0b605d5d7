//! The tiles in which a page is stored, and how they join up. A strip counts as a tile that is as
//! wide as the page.

use super::compression::{Compression, Tile};
use super::samples::SamplePacking;
use crate::base::problem::Sink;
use crate::formats::fault::{Fault, Outcome, admit, reserve};
use crate::formats::ifd::{Ifd, tag};
use crate::words::say;

/// The limit on samples per pixel: colours, alpha, and a few masks that an editor has saved.
const MOST_CHANNELS: u32 = 16;

pub struct Tiles<'a> {
    page: Ifd<'a>,
    size: [u32; 2],
    /// The size of a tile. Those at the edge are padded to it, but the last strip is not.
    tile_size: [u32; 2],
    channels: usize,
    /// Whether each channel has tiles of its own.
    is_planar: bool,
    pub packing: SamplePacking,
    pub compression: Compression,
}

/// The tags that hold the offsets and the byte counts of a page's tiles.
pub fn offset_tags(page: Ifd) -> [u16; 2] {
    match page.entry(tag::TILE_OFFSETS) {
        Some(_) => [tag::TILE_OFFSETS, tag::TILE_BYTE_COUNTS],
        None => [tag::STRIP_OFFSETS, tag::STRIP_BYTE_COUNTS],
    }
}

/// Each tile's bytes, or as many of them as the file has.
pub fn stored(page: Ifd<'_>) -> impl Iterator<Item = &[u8]> {
    let [offsets, mut lengths] = offset_tags(page).map(|tag| page.numbers(tag));
    offsets.map(move |offset| {
        let rest = &page.file[offset.min(page.file.len() as u64) as usize..];
        &rest[..lengths.next().unwrap_or(u64::MAX).min(rest.len() as u64) as usize]
    })
}

impl<'a> Tiles<'a> {
    pub fn of(page: Ifd<'a>, size: [u32; 2]) -> Outcome<Self> {
        const UNSIGNED: u32 = 1;
        const UNDEFINED: u32 = 4;
        const SEPARATE: u32 = 2;
        let bits = page.number(tag::BITS_PER_SAMPLE).unwrap_or(1);
        let packing = SamplePacking::new(bits, page.endian)?;
        let is_even = page.numbers(tag::BITS_PER_SAMPLE).all(|each| each == u64::from(bits));
        let is_whole = matches!(page.number(tag::SAMPLE_FORMAT), None | Some(UNSIGNED | UNDEFINED));
        let channels = page.number(tag::SAMPLES_PER_PIXEL).unwrap_or(1);
        if !is_even || !is_whole || channels > MOST_CHANNELS {
            return Err(Fault::Unsupported(say::decode::RARE_COLOURS));
        }
        let rows = page.number(tag::ROWS_PER_STRIP).filter(|rows| (1..size[1]).contains(rows));
        let tile = page.number(tag::TILE_WIDTH).zip(page.number(tag::TILE_LENGTH));
        let tile_size = tile.map_or([size[0], rows.unwrap_or(size[1])], Into::into);
        admit(tile_size)?;
        Ok(Self {
            page,
            size,
            tile_size,
            channels: channels as usize,
            is_planar: page.number(tag::PLANAR_CONFIGURATION) == Some(SEPARATE),
            packing,
            compression: Compression::of(page)?,
        })
    }

    /// The page's first `wanted` channels, interleaved and unpacked.
    pub fn samples(&self, wanted: usize, sink: &mut Sink) -> Outcome<Vec<u8>> {
        if wanted > self.channels {
            return Err(Fault::Damaged);
        }
        let mut samples = reserve(admit(self.size)?, wanted)?;
        let (planes, channels) = if self.is_planar { (wanted, 1) } else { (1, self.channels) };
        let [width, height] = self.size.map(|side| side as usize);
        let [across, down] = self.tile_size.map(|side| side as usize);
        let mut unpacked = reserve(across, channels)?;
        let row_length = self.packing.row_length(unpacked.len());
        let has_predictor = self.compression.has_predictor(self.page);
        let mut stored = stored(self.page);

        for plane in 0..planes {
            let row_of_tiles = |top| (0..width).step_by(across).map(move |left| (top, left));
            for (top, left) in (0..height).step_by(down).flat_map(row_of_tiles) {
                let data = stored.next().ok_or(Fault::EndsTooSoon)?;
                let size = [across, down.min(height - top)].map(|side| side as u32);
                let tile = Tile { data, size, channels, row_length };
                let mut packed = self.compression.decompress(tile, self.page, sink)?;
                let rows = samples.chunks_exact_mut(width * wanted).skip(top);
                for (packed, row) in packed.chunks_exact_mut(row_length).zip(rows) {
                    if has_predictor {
                        self.packing.undo_predictor(packed, channels);
                    }
                    self.packing.unpack(packed, &mut unpacked);
                    interleave(&unpacked, channels, &mut row[left * wanted..], wanted, plane);
                }
            }
        }
        Ok(samples)
    }
}

/// Copies pixels of `given` channels into pixels of `wanted` channels, from the `first` on.
fn interleave(from: &[u8], given: usize, to: &mut [u8], wanted: usize, first: usize) {
    if given == wanted {
        let length = from.len().min(to.len());
        return to[..length].copy_from_slice(&from[..length]);
    }
    for (from, to) in from.chunks_exact(given).zip(to.chunks_exact_mut(wanted)) {
        to[first..].iter_mut().zip(from).for_each(|(to, from)| *to = *from);
    }
}
