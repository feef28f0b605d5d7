//! Rows of samples packed into bits, as a TIFF stores them.

use crate::formats::fault::{Fault, Outcome, reserve};
use crate::formats::ifd::Endian;

#[derive(Clone, Copy)]
pub struct SamplePacking {
    /// The bits per sample.
    bits: usize,
    endian: Endian,
}

impl SamplePacking {
    pub fn new(bits: u32, endian: Endian) -> Outcome<Self> {
        match bits {
            1 | 2 | 4 | 8 | 16 => Ok(Self { bits: bits as usize, endian }),
            3..=64 => Err(Fault::depth(bits)),
            _ => Err(Fault::Damaged),
        }
    }

    /// The bytes in a row of so many samples, which is padded to a whole byte.
    pub fn row_length(self, samples: usize) -> usize {
        samples.saturating_mul(self.bits).div_ceil(8)
    }

    /// Gives each sample one byte. Of 16 bits the high byte is kept, and fewer than 8 are not scaled.
    pub fn unpack(self, row: &[u8], samples: &mut [u8]) {
        match self.bits {
            8 => samples.copy_from_slice(&row[..samples.len()]),
            16 => {
                let high = usize::from(self.endian == Endian::Little);
                let pairs = row.as_chunks::<2>().0;
                samples.iter_mut().zip(pairs).for_each(|(sample, pair)| *sample = pair[high]);
            }
            bits => {
                for (samples, &(mut byte)) in samples.chunks_mut(8 / bits).zip(row) {
                    for sample in samples {
                        (*sample, byte) = (byte >> (8 - bits), byte << bits);
                    }
                }
            }
        }
    }

    /// Spreads unpacked samples of fewer than 8 bits over 0 to 255.
    pub fn widen(self, samples: &mut [u8]) {
        if self.bits < 8 {
            let step = u8::MAX / ((1 << self.bits) - 1);
            samples.iter_mut().for_each(|sample| *sample *= step);
        }
    }

    /// Undoes the storing of each sample as its difference from the one `channels` before it.
    pub fn undo_predictor(self, row: &mut [u8], channels: usize) {
        match (self.bits, self.endian) {
            (16, Endian::Big) => add_up(row, channels, u16::from_be_bytes, u16::to_be_bytes),
            (16, Endian::Little) => add_up(row, channels, u16::from_le_bytes, u16::to_le_bytes),
            _ => add_up(row, channels, |[byte]| byte.into(), |sum| [sum as u8]),
        }
    }
}

fn add_up<const N: usize>(
    row: &mut [u8],
    channels: usize,
    read: impl Fn([u8; N]) -> u16,
    write: impl Fn(u16) -> [u8; N],
) {
    let samples = row.as_chunks_mut().0;
    for at in channels..samples.len() {
        samples[at] = write(read(samples[at]).wrapping_add(read(samples[at - channels])));
    }
}

/// Looks up each index in a `palette` of interleaved colours. One beyond its end gives zeros.
pub fn coloured(indices: &[u8], palette: &[u8], channels: usize) -> Outcome<Vec<u8>> {
    let mut pixels = reserve(indices.len(), channels)?;
    for (pixel, &index) in pixels.chunks_exact_mut(channels).zip(indices) {
        if let Some(colour) = palette.chunks_exact(channels).nth(index.into()) {
            pixel.copy_from_slice(colour);
        }
    }
    Ok(pixels)
}
