//! Whether a JPEG's scans are intact. zune-jpeg decodes a damaged progressive scan without a word,
//! so its codes are counted here: they must come to exactly the blocks that the frame has.

use super::headers::Jpeg;
use super::huffman::{HuffmanTable, peek, unstuffed};
use super::segments::{Segment, marker};
use super::tables::Tables;

pub fn is_intact(jpeg: &Jpeg) -> bool {
    let blocks = |component| jpeg.frame.blocks(component).map(f64::ceil).iter().product::<f64>();
    let mut nonzero: Vec<_> =
        jpeg.frame.components.iter().map(|it| vec![0; blocks(it) as usize]).collect();
    let mut tables = Tables::default();
    jpeg.up_to_last_scan().unwrap_or(&jpeg.segments).iter().all(|segment| match segment.marker {
        marker::SOS => scan(jpeg, segment, &tables, &mut nonzero).is_some(),
        _ => tables.read(segment).is_some(),
    })
}

/// Checks one scan.
/// `nonzero` has, for each block of each component, a bit for each coefficient that is not zero.
fn scan(jpeg: &Jpeg, header: &Segment, tables: &Tables, nonzero: &mut [Vec<u64>]) -> Option<()> {
    let [_, selectors @ .., first, last, approximation] = header.body else { return None };
    let (first, last, is_refinement) = match jpeg.frame.marker {
        marker::SOF2 => (*first.min(&63), *last.min(&63), approximation >> 4 != 0),
        _ => (0, 63, false),
    };
    let ac_band = u64::MAX << first.max(1) & u64::MAX >> (63 - last);
    let (selectors, mut mcu) = (selectors.as_chunks().0, Vec::new());
    for &[id, selector] in selectors {
        let index = jpeg.frame.components.iter().position(|component| component.id == id)?;
        let [across, down] = jpeg.frame.components[index].sampling;
        let blocks = if selectors.len() == 1 { 1 } else { across * down };
        mcu.extend(vec![(index, tables.dc(selector), tables.ac(selector)); blocks]);
    }
    let mcus =
        if mcu.len() == 1 { nonzero[mcu[0].0].len() } else { jpeg.frame.mcus().iter().product() };
    let interval = if tables.restart_interval == 0 { mcus } else { tables.restart_interval };
    let (data, ends) = unstuffed(header.entropy_coded)?;
    let mut codes = Codes { data: &data, position: 0, eob_run: 0 };
    for (start, &end) in (0..).step_by(interval).zip(ends.get(..mcus.div_ceil(interval))?) {
        for number in start..mcus.min(start + interval) {
            for &(index, dc, ac) in &mcu {
                codes.position += match first {
                    0 if is_refinement => 1,
                    0 => Some(dc?.code(codes.peek())).filter(|it| it.is_known())?.bits.into(),
                    _ => 0,
                };
                match (first, last) {
                    (_, 0) => {}
                    (0, _) => codes.pass_ac(ac?, ac_band, &mut 0)?,
                    _ => codes.pass_ac(ac?, ac_band, nonzero[index].get_mut(number)?)?,
                }
            }
            (codes.position <= end).then_some(())?;
        }
        // Bytes that are left over are a sign of damage, unless they are padding.
        let spare = &data[codes.position.div_ceil(8) as usize..end as usize / 8];
        let is_padding = spare.iter().all(|&byte| byte == 0) || !jpeg.ends_after_a_scan();
        (codes.eob_run == 0 && is_padding).then_some(())?;
        codes.position = end;
    }
    Some(())
}

struct Codes<'a> {
    data: &'a [u8],
    position: u32,
    /// The number of blocks still to come that a progressive scan's end-of-band run covers.
    eob_run: u32,
}

impl Codes<'_> {
    fn peek(&self) -> u64 {
        peek(self.data, self.position)
    }

    /// Passes the AC coefficients of one block that are in `band`, as T.81 G.1.2 codes them. A run
    /// counts only zeros, and each coefficient that is already `nonzero` has one correction bit.
    fn pass_ac(&mut self, table: &HuffmanTable, mut band: u64, nonzero: &mut u64) -> Option<()> {
        while band != 0 && self.eob_run == 0 {
            let code = Some(table.code(self.peek())).filter(|it| it.is_known())?;
            self.position += u32::from(code.bits);
            if let Some(bits) = code.eob_run_bits() {
                self.eob_run = (1 << bits) + self.peek().unbounded_shr(64 - bits) as u32;
                self.position += bits;
                break;
            }
            let zeros =
                (1..code.span).fold(band & !*nonzero, |zeros, _| zeros & zeros.wrapping_sub(1));
            let coefficient = 1u64.checked_shl(zeros.trailing_zeros())?;
            self.position += (band & *nonzero & (coefficient - 1)).count_ones();
            *nonzero |= if code.has_value() { coefficient } else { 0 };
            band &= !(coefficient | (coefficient - 1));
        }
        self.position += (band & *nonzero).count_ones();
        self.eob_run = self.eob_run.saturating_sub(1);
        Some(())
    }
}
