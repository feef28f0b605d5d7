//! From the stored bytes of one strip or tile to its packed rows.

use std::borrow::Cow;
use std::io::Read;

use flate2::bufread::ZlibDecoder;
use weezl::{BitOrder, LzwStatus};

use super::fax::{self, FaxCode};
use crate::base::geom::rect;
use crate::base::problem::Sink;
use crate::draw::pixels::Filter;
use crate::formats::fault::{Fault, OrDamaged, Outcome, reserve};
use crate::formats::ifd::{Ifd, tag};
use crate::formats::jpeg;
use crate::words::say;

#[derive(Clone, Copy, PartialEq)]
pub enum Compression {
    None,
    Fax { code: FaxCode, is_aligned: bool },
    Lzw,
    Jpeg,
    Deflate,
    PackBits,
}

#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub data: &'a [u8],
    /// The tile's size in pixels, without the rows that lie below the page.
    pub size: [u32; 2],
    pub channels: usize,
    pub row_length: usize,
}

impl Compression {
    pub fn of(page: Ifd) -> Outcome<Self> {
        let is_two_dimensional = page.number(tag::T4_OPTIONS).unwrap_or(0) & 1 == 1;
        let fax = |code, is_aligned| Self::Fax { code, is_aligned };
        Ok(match page.number(tag::COMPRESSION).unwrap_or(1) {
            1 => Self::None,
            2 => fax(FaxCode::Group3_1D, true),
            3 if is_two_dimensional => fax(FaxCode::Group3_2D, false),
            3 => fax(FaxCode::Group3_1D, false),
            4 => fax(FaxCode::Group4, false),
            5 => Self::Lzw,
            7 => Self::Jpeg,
            8 | 32946 => Self::Deflate,
            32773 => Self::PackBits,
            _ => return Err(Fault::Unsupported(say::decode::RARE_COMPRESSION)),
        })
    }

    /// Whether each sample is stored as its difference from the one to its left.
    pub fn has_predictor(self, page: Ifd) -> bool {
        matches!(self, Self::Lzw | Self::Deflate) && page.number(tag::PREDICTOR) == Some(2)
    }

    /// Decompresses all of a tile's rows.
    pub fn decompress(self, tile: Tile, page: Ifd, sink: &mut Sink) -> Outcome<Vec<u8>> {
        const LOWEST_BIT_FIRST: u32 = 2;
        let data = match page.number(tag::FILL_ORDER) {
            Some(LOWEST_BIT_FIRST) => tile.data.iter().map(|byte| byte.reverse_bits()).collect(),
            _ => Cow::Borrowed(tile.data),
        };
        let filled = |fill: fn(&[u8], &mut [u8]) -> Option<()>| {
            let mut rows = reserve(tile.size[1] as usize, tile.row_length)?;
            fill(&data, &mut rows).or_damaged()?;
            Ok(rows)
        };
        let rows = match self {
            Self::None => filled(|mut data, rows| data.read_exact(rows).ok()),
            Self::Deflate => filled(|data, rows| ZlibDecoder::new(data).read_exact(rows).ok()),
            Self::Lzw => filled(lzw),
            Self::PackBits => filled(pack_bits),
            Self::Fax { code, is_aligned } => fax::decode(&data, code, is_aligned, tile.size),
            Self::Jpeg => from_jpeg(tile, page, sink),
        }?;
        (rows.len() == tile.size[1] as usize * tile.row_length).then_some(rows).or_damaged()
    }
}

fn lzw(mut data: &[u8], mut rows: &mut [u8]) -> Option<()> {
    let mut decoder = weezl::decode::Decoder::with_tiff_size_switch(BitOrder::Msb, 8);
    loop {
        let step = decoder.decode_bytes(data, rows);
        data = &data[step.consumed_in..];
        rows = &mut rows[step.consumed_out..];
        match step.status {
            _ if rows.is_empty() => return Some(()),
            Ok(LzwStatus::Ok) => {}
            _ => return None,
        }
    }
}

fn pack_bits(mut data: &[u8], mut rows: &mut [u8]) -> Option<()> {
    while !rows.is_empty() {
        let header = *data.split_off_first()? as i8;
        if header == i8::MIN {
            continue;
        }
        let length = (usize::from(header.unsigned_abs()) + 1).min(rows.len());
        let run = rows.split_off_mut(..length)?;
        match header {
            0.. => run.copy_from_slice(data.split_off(..length)?),
            _ => run.fill(*data.split_off_first()?),
        }
    }
    Some(())
}

/// Decodes a tile that is a JPEG. Its tables may be stored once for the page, as a JPEG of their
/// own.
fn from_jpeg(tile: Tile, page: Ifd, sink: &mut Sink) -> Outcome<Vec<u8>> {
    let tables = page.entry(tag::JPEG_TABLES).map_or(&[][..], |entry| entry.data);
    let mut source = jpeg::open(&[tables, tile.data].concat(), sink)?;
    source.is_negative = false;
    let [width, height] = tile.size.map(f64::from);
    let part = rect(0.0, 0.0, width / source.size().w, height / source.size().h);
    let pixels = source.samples(part, tile.size, Filter::Bilinear);
    Ok(pixels.iter().flat_map(|pixel| pixel.iter().take(tile.channels)).copied().collect())
}
