//! The CCITT fax codes, in which scanners store black and white.

use hayro_ccitt::DecodeSettings;
pub use hayro_ccitt::EncodingMode as FaxCode;

use crate::formats::fault::{Fault, Outcome, admit, reserve};

/// Decodes a fax to rows of packed bits, with 1 for black. `is_aligned` says that each row begins
/// on a byte.
pub fn decode(data: &[u8], code: FaxCode, is_aligned: bool, size: [u32; 2]) -> Outcome<Vec<u8>> {
    admit(size)?;
    let [columns, rows] = size;
    let settings = DecodeSettings {
        columns,
        rows,
        end_of_block: true,
        end_of_line: false,
        rows_are_byte_aligned: is_aligned,
        encoding: code,
        strict: false,
        cancel: None,
    };
    let mut bits = reserve(rows as usize, columns.div_ceil(8) as usize)?;
    let mut unwritten = Rows { rows: bits.chunks_exact_mut(columns.div_ceil(8) as usize), columns };
    // An error after the last row does no harm, and one before it leaves rows unwritten.
    let _ = hayro_ccitt::decode(data, &mut unwritten, &settings);
    if unwritten.rows.len() > 0 { Err(Fault::EndsTooSoon) } else { Ok(bits) }
}

struct Rows<'a> {
    rows: std::slice::ChunksExactMut<'a, u8>,
    columns: u32,
}

impl hayro_ccitt::Decoder for Rows<'_> {
    /// Adds a row of a fax. `changes` are the columns at which the colour changes, beginning with
    /// white to black.
    fn push_row(&mut self, changes: &[u32]) {
        let Some(row) = self.rows.next() else { return };
        for black in changes.chunks(2) {
            let end = black.get(1).map_or(self.columns, |&end| end.min(self.columns));
            (black[0]..end).for_each(|x| row[x as usize / 8] |= 0x80 >> (x % 8));
        }
    }
}
