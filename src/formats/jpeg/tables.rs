//! The tables that the segments before a scan define for it.

use std::collections::HashMap;

use super::huffman::{COEFFICIENTS, HuffmanTable};
use super::segments::{Segment, marker};

#[derive(Default)]
pub struct Tables {
    /// The Huffman tables, by the byte that holds each one's class, DC or AC, and its number.
    huffman: HashMap<u8, HuffmanTable>,
    pub quantization: HashMap<u8, [f32; COEFFICIENTS]>,
    pub restart_interval: usize,
}

impl Tables {
    /// Takes in the tables that a segment defines. None if it is damaged.
    pub fn read(&mut self, segment: &Segment) -> Option<()> {
        let mut rest = segment.body;
        match segment.marker {
            marker::DRI => self.restart_interval = u16::from_be_bytes(*rest.first_chunk()?).into(),
            marker::DHT => {
                while let Some(&name) = rest.split_off_first() {
                    let counts: &[u8; 16] = rest.split_off(..16)?.try_into().ok()?;
                    let total: usize = counts.iter().copied().map(usize::from).sum();
                    self.huffman.insert(name, HuffmanTable::new(counts, rest.split_off(..total)?)?);
                }
            }
            marker::DQT => {
                while let Some(&name) = rest.split_off_first() {
                    let width = if name >> 4 == 0 { 1 } else { 2 };
                    let step = |bytes: &[u8]| bytes.iter().fold(0.0, |n, &b| n * 256.0 + b as f32);
                    let steps = rest.split_off(..width * COEFFICIENTS)?.chunks(width).map(step);
                    self.quantization.insert(name & 15, Vec::from_iter(steps).try_into().ok()?);
                }
            }
            _ => {}
        }
        Some(())
    }

    /// A component's DC table. `selectors` is the byte of a scan header that chooses its two
    /// tables.
    pub fn dc(&self, selectors: u8) -> Option<&HuffmanTable> {
        self.huffman.get(&(selectors >> 4))
    }

    pub fn ac(&self, selectors: u8) -> Option<&HuffmanTable> {
        self.huffman.get(&(0x10 | selectors & 15))
    }
}
