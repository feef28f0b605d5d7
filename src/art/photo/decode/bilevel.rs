//! Black and white as scanners compress it: the fax codes, and JBIG2. Both give rows of packed
//! bits, with 1 for black.

pub use hayro_ccitt::EncodingMode as FaxCode;

use super::fault::{Fault, OrDamaged, Outcome, admit, reserve};

#[derive(Clone, Copy)]
pub struct Fax {
    pub code: FaxCode,
    /// Whether each row's codes begin on a byte.
    pub is_aligned: bool,
    pub size: [u32; 2],
}

impl Fax {
    pub fn decode(self, data: &[u8]) -> Outcome<Vec<u8>> {
        let mut context = hayro_ccitt::DecoderContext::new(hayro_ccitt::DecodeSettings {
            columns: self.size[0],
            rows: self.size[1],
            end_of_block: true,
            end_of_line: false,
            rows_are_byte_aligned: self.is_aligned,
            encoding: self.code,
            strict: false,
        });
        let mut rows = Rows::new(self.size)?;
        // What follows the last row does not matter.
        let _ = hayro_ccitt::decode(data, &mut rows, &mut context);
        rows.finish()
    }
}

/// `shared` holds the symbols that a PDF's pages have in common.
pub fn jbig2(data: &[u8], shared: Option<&[u8]>, size: [u32; 2]) -> Outcome<Vec<u8>> {
    let settings = hayro_jbig2::DecodeSettings { strict: true };
    let shared = shared.map(|data| hayro_jbig2::Globals::new(data, &settings));
    let shared = shared.transpose().or_damaged()?;
    let page = hayro_jbig2::Page::new_embedded(data, shared.as_ref(), &settings).or_damaged()?;
    admit([page.width(), page.height()])?;
    let mut rows = Rows::new(size)?;
    page.decode(&mut rows).or_damaged()?;
    rows.finish()
}

struct Rows {
    bits: Vec<u8>,
    size: [u32; 2],
    /// The next pixel.
    x: u32,
    y: u32,
}

impl Rows {
    fn new(size: [u32; 2]) -> Outcome<Self> {
        admit(size)?;
        Ok(Self {
            bits: reserve(size[1] as usize, size[0].div_ceil(8) as usize)?,
            size,
            x: 0,
            y: 0,
        })
    }

    fn push(&mut self, is_black: bool, count: u32) {
        let [width, height] = self.size;
        let end = self.x.saturating_add(count).min(width);
        if is_black && self.y < height {
            let row = &mut self.bits[self.y as usize * width.div_ceil(8) as usize..];
            (self.x..end).for_each(|x| row[x as usize / 8] |= 0x80 >> (x % 8));
        }
        self.x = end;
    }

    fn end_row(&mut self) {
        (self.x, self.y) = (0, self.y + 1);
    }

    fn finish(self) -> Outcome<Vec<u8>> {
        if self.y < self.size[1] { Err(Fault::EndsTooSoon) } else { Ok(self.bits) }
    }
}

impl hayro_ccitt::Decoder for Rows {
    fn push_row(&mut self, changes: &[u32]) {
        let ends = changes.iter().copied().chain([self.size[0]]);
        for (run, end) in ends.enumerate() {
            self.push(run % 2 == 1, end.saturating_sub(self.x));
        }
        self.end_row();
    }
}

impl hayro_jbig2::Decoder for Rows {
    fn push_pixel(&mut self, is_black: bool) {
        self.push(is_black, 1);
    }

    fn push_pixel_chunk(&mut self, is_black: bool, bytes: u32) {
        self.push(is_black, bytes.saturating_mul(8));
    }

    fn next_line(&mut self) {
        self.end_row();
    }
}
