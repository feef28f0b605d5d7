//! One quick pass over a plain JPEG, as phones write it, to note where each block begins.

use std::collections::HashMap;
use std::sync::Arc;

use super::blocks::Blocks;
use super::cosine::SIDE;
use super::huffman::{BLOCK, Cursor, Skipper, Table};
use super::outline::{Component, Frame, Outline};
use super::segments::{Segment, marker};
use crate::base::geom::size;

/// A sequential JPEG whose one scan holds every component.
pub struct Plain<'a> {
    frame: &'a Frame,
    coded: &'a [u8],
    /// The units between restart markers, or 0.
    interval: usize,
    channels: Vec<Channel>,
}

pub struct Index {
    pub channels: Vec<Blocks>,
    /// What lies between the last block and the next marker.
    pub spare_bytes: usize,
}

struct Channel {
    sampling: [usize; 2],
    quantiser: [f32; BLOCK],
    /// For each block's first coefficient, and for its others.
    dc: Table,
    ac: Table,
}

#[derive(Default)]
struct Tables {
    /// By their class and their number, a half byte each.
    huffman: HashMap<u8, Table>,
    quantisers: HashMap<u8, [f32; BLOCK]>,
    interval: usize,
}

impl Tables {
    fn read(&mut self, segment: &Segment) -> Option<()> {
        let mut rest = segment.body;
        match segment.marker {
            marker::RESTART_INTERVAL => {
                self.interval = u16::from_be_bytes(*rest.first_chunk()?).into();
            }
            marker::HUFFMAN_TABLES => {
                while let Some(&name) = rest.split_off_first() {
                    let counts: &[u8; 16] = rest.split_off(..16)?.try_into().ok()?;
                    let total: usize = counts.iter().copied().map(usize::from).sum();
                    self.huffman.insert(name, Table::new(counts, rest.split_off(..total)?)?);
                }
            }
            marker::QUANTISERS => {
                while let Some(&name) = rest.split_off_first() {
                    let width = if name >> 4 == 0 { 1 } else { 2 };
                    let step = |bytes: &[u8]| bytes.iter().fold(0.0, |n, &b| n * 256.0 + b as f32);
                    let steps = rest.split_off(..width * BLOCK)?.chunks(width).map(step);
                    self.quantisers.insert(name & 15, Vec::from_iter(steps).try_into().ok()?);
                }
            }
            _ => {}
        }
        Some(())
    }

    fn channel(&self, component: &Component, &[id, tables]: &[u8; 2]) -> Option<Channel> {
        const AC: u8 = 0x10;
        let is_sound = id == component.id && component.sampling.iter().all(|n| (1..=4).contains(n));
        is_sound.then_some(Channel {
            sampling: component.sampling,
            quantiser: *self.quantisers.get(&component.quantiser)?,
            dc: self.huffman.get(&(tables >> 4))?.clone(),
            ac: self.huffman.get(&(AC | tables & 15))?.clone(),
        })
    }
}

impl<'a> Plain<'a> {
    pub fn of(outline: &'a Outline) -> Option<Self> {
        let frame = &outline.frame;
        let first_scan = outline.segments.iter().position(|it| it.marker == marker::SCAN)?;
        let scan = outline.segments[first_scan];
        let (&count, selectors) = scan.body.split_first()?;
        let is_plain = matches!(frame.marker, marker::BASELINE | marker::SEQUENTIAL)
            && matches!((frame.components.len(), count), (1, 1) | (3, 3));
        let selectors = selectors.as_chunks().0.get(..count.into()).filter(|_| is_plain)?;

        let mut tables = Tables::default();
        outline.segments[..first_scan].iter().try_for_each(|segment| tables.read(segment))?;
        let channel = |(component, selector)| tables.channel(component, selector);
        let mut channels: Vec<Channel> =
            frame.components.iter().zip(selectors).map(channel).collect::<Option<_>>()?;
        // A lone component comes block by block, whatever its sampling says.
        if let [grey] = &mut channels[..] {
            grey.sampling = [1, 1];
        }
        Some(Self { frame, coded: scan.coded, interval: tables.interval, channels })
    }

    /// None if the scan is damaged, or ends before its last block.
    pub fn index(&self) -> Option<Index> {
        let (data, ends) = unstuffed(self.coded)?;
        let data = Arc::new(data);
        let [across, down] = [0, 1].map(|axis| self.units(axis));
        let mut readers: Vec<Reader> =
            self.channels.iter().map(|it| self.reader(it, &data)).collect();
        let interval = if self.interval == 0 { across * down } else { self.interval };
        let mut units = (0..down).flat_map(|y| (0..across).map(move |x| [x, y]));

        let (mut start, mut spare_bytes) = (0, 0);
        for &end in ends.get(..(across * down).div_ceil(interval))? {
            let mut cursor = Cursor::new(&data, start);
            for unit in units.by_ref().take(interval) {
                for reader in &mut readers {
                    reader.read_unit(&mut cursor, unit)?;
                }
                if cursor.position > end {
                    return None;
                }
            }
            readers.iter_mut().for_each(|reader| reader.mean = 0);
            (start, spare_bytes) = (end, (end - cursor.position) as usize / 8);
        }
        Some(Index {
            channels: readers.into_iter().map(|reader| reader.blocks).collect(),
            spare_bytes,
        })
    }

    /// The blocks of the finest channel in a unit.
    fn finest(&self, axis: usize) -> usize {
        self.channels.iter().map(|channel| channel.sampling[axis]).max().unwrap_or(1)
    }

    fn units(&self, axis: usize) -> usize {
        (self.frame.size[axis] as usize).div_ceil(SIDE * self.finest(axis))
    }

    fn reader(&self, channel: &'a Channel, data: &Arc<Vec<u8>>) -> Reader<'a> {
        let [columns, rows] = [0, 1].map(|axis| self.units(axis) * channel.sampling[axis]);
        let [width, height] = [0, 1].map(|axis| {
            let share = channel.sampling[axis] as f64 / self.finest(axis) as f64;
            f64::from(self.frame.size[axis]) * share / SIDE as f64
        });
        let blocks = Blocks {
            data: data.clone(),
            table: channel.ac.clone(),
            quantiser: channel.quantiser,
            columns,
            extent: size(width, height),
            means: vec![0; columns * rows],
            starts: vec![0; columns * rows],
        };
        Reader { channel, skipper: Skipper::new(&channel.ac), mean: 0, blocks }
    }
}

struct Reader<'a> {
    channel: &'a Channel,
    skipper: Skipper<'a>,
    /// The last block's, since each is coded as a difference.
    mean: i16,
    blocks: Blocks,
}

impl Reader<'_> {
    /// Notes this channel's blocks in a unit.
    #[inline(always)]
    fn read_unit(&mut self, cursor: &mut Cursor, [x, y]: [usize; 2]) -> Option<()> {
        let [across, down] = self.channel.sampling;
        for row in y * down..(y + 1) * down {
            let first = row * self.blocks.columns + x * across;
            for block in first..first + across {
                let code = Some(self.channel.dc.code(cursor.window)).filter(|it| it.is_known())?;
                self.mean = self.mean.wrapping_add(code.value(cursor.window) as i16);
                cursor.advance(code.bits);
                self.blocks.means[block] = self.mean;
                self.blocks.starts[block] = cursor.position;
                self.skipper.finish_block(cursor)?;
            }
        }
        Some(())
    }
}

/// A scan's bits alone, and the position at which each restart interval ends.
fn unstuffed(coded: &[u8]) -> Option<(Vec<u8>, Vec<u32>)> {
    /// So that the last bits can be read as a whole word.
    const PADDING: [u8; 8] = [0; 8];
    /// So that a bit's position fits in a `u32`, with room for a unit that overruns.
    const MOST_BYTES: usize = 1 << 28;
    if coded.len() > MOST_BYTES {
        return None;
    }
    let mut data = Vec::with_capacity(coded.len() + PADDING.len());
    let (mut ends, mut copied) = (Vec::new(), 0);
    for at in memchr::memchr_iter(0xff, coded) {
        data.extend(&coded[copied..at]);
        copied = at + 2;
        match coded.get(at + 1) {
            Some(0) => data.push(0xff),
            Some(0xff) | None => copied = at + 1,
            Some(_restart) => ends.push(8 * data.len() as u32),
        }
    }
    data.extend(&coded[copied..]);
    ends.push(8 * data.len() as u32);
    data.extend(PADDING);
    Some((data, ends))
}
