//! One quick pass over a baseline JPEG, as phones write it, to note where each block begins.

use std::sync::Arc;

use super::blocks::Blocks;
use super::headers::{Component, FrameHeader, Jpeg};
use super::huffman::{BitReader, COEFFICIENTS, HuffmanTable, Skipper, unstuffed};
use super::segments::marker;
use super::tables::Tables;
use crate::base::geom::size;

/// A sequential JPEG whose one scan holds every component.
pub struct Baseline<'a> {
    frame: &'a FrameHeader,
    entropy_coded: &'a [u8],
    /// The MCUs between restart markers, or 0 if there are no such markers.
    restart_interval: usize,
    components: Vec<ScanComponent>,
}

pub struct Index {
    pub components: Vec<Blocks>,
    /// The number of unused bytes between a JPEG scan's last block and the next marker.
    pub spare_bytes: usize,
}

struct ScanComponent {
    header: Component,
    quantization: [f32; COEFFICIENTS],
    dc: HuffmanTable,
    ac: HuffmanTable,
}

impl ScanComponent {
    fn new(component: &Component, &[id, selectors]: &[u8; 2], tables: &Tables) -> Option<Self> {
        (id == component.id).then_some(Self {
            header: *component,
            quantization: *tables.quantization.get(&component.quantization)?,
            dc: tables.dc(selectors)?.clone(),
            ac: tables.ac(selectors)?.clone(),
        })
    }
}

impl<'a> Baseline<'a> {
    pub fn of(jpeg: &'a Jpeg) -> Option<Self> {
        let frame = &jpeg.frame;
        let first_scan = jpeg.segments.iter().position(|it| it.marker == marker::SOS)?;
        let scan = jpeg.segments[first_scan];
        let (&count, selectors) = scan.body.split_first()?;
        let is_baseline = matches!(frame.marker, marker::SOF0 | marker::SOF1)
            && matches!((frame.components.len(), count), (1, 1) | (3, 3));
        let selectors = selectors.as_chunks().0.get(..count.into()).filter(|_| is_baseline)?;

        let mut tables = Tables::default();
        jpeg.segments[..first_scan].iter().try_for_each(|segment| tables.read(segment))?;
        let component = |(component, selector)| ScanComponent::new(component, selector, &tables);
        let components: Vec<ScanComponent> =
            frame.components.iter().zip(selectors).map(component).collect::<Option<_>>()?;
        Some(Self {
            frame,
            entropy_coded: scan.entropy_coded,
            restart_interval: tables.restart_interval,
            components,
        })
    }

    /// Finds where each block begins. None if the scan is damaged, or ends before its last block.
    pub fn index(&self) -> Option<Index> {
        let (data, ends) = unstuffed(self.entropy_coded)?;
        let data = Arc::new(data);
        let [across, down] = self.frame.mcus();
        let mut indexers: Vec<Indexer> =
            self.components.iter().map(|it| self.indexer(it, &data)).collect();
        let restart_interval =
            if self.restart_interval == 0 { across * down } else { self.restart_interval };
        let mut mcus = (0..down).flat_map(|y| (0..across).map(move |x| [x, y]));

        let (mut start, mut spare_bytes) = (0, 0);
        for &end in ends.get(..(across * down).div_ceil(restart_interval))? {
            let mut bits = BitReader::new(&data, start);
            for mcu in mcus.by_ref().take(restart_interval) {
                for indexer in &mut indexers {
                    indexer.read_mcu(&mut bits, mcu)?;
                }
                if bits.position > end {
                    return None;
                }
            }
            indexers.iter_mut().for_each(|indexer| indexer.dc_predictor = 0);
            (start, spare_bytes) = (end, (end - bits.position) as usize / 8);
        }
        Some(Index {
            components: indexers.into_iter().map(|indexer| indexer.blocks).collect(),
            spare_bytes,
        })
    }

    fn indexer(&self, component: &'a ScanComponent, data: &Arc<Vec<u8>>) -> Indexer<'a> {
        let (mcus, sampling) = (self.frame.mcus(), component.header.sampling);
        let [columns, rows] = [0, 1].map(|axis| mcus[axis] * sampling[axis]);
        let [width, height] = self.frame.blocks(&component.header);
        let blocks = Blocks {
            data: data.clone(),
            table: component.ac.clone(),
            quantization: component.quantization,
            columns,
            extent: size(width, height),
            dc: vec![0; columns * rows],
            ac_starts: vec![0; columns * rows],
        };
        Indexer { component, skipper: Skipper::new(&component.ac), dc_predictor: 0, blocks }
    }
}

struct Indexer<'a> {
    component: &'a ScanComponent,
    skipper: Skipper<'a>,
    /// The previous block's DC coefficient, from which the next is coded as a difference.
    dc_predictor: i16,
    blocks: Blocks,
}

impl Indexer<'_> {
    /// Records where this component's blocks start, in the JPEG's MCU at column `x` and row `y`.
    #[inline(always)]
    fn read_mcu(&mut self, bits: &mut BitReader, [x, y]: [usize; 2]) -> Option<()> {
        let [across, down] = self.component.header.sampling;
        for row in y * down..(y + 1) * down {
            let first = row * self.blocks.columns + x * across;
            for block in first..first + across {
                let code = Some(self.component.dc.code(bits.window)).filter(|it| it.is_known())?;
                self.dc_predictor = self.dc_predictor.wrapping_add(code.value(bits.window) as i16);
                bits.advance(code.bits);
                self.blocks.dc[block] = self.dc_predictor;
                self.blocks.ac_starts[block] = bits.position;
                self.skipper.finish_block(bits)?;
            }
        }
        Some(())
    }
}
