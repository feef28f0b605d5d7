//! Reading the codes of a scan, as ITU-T T.81 defines them.

/// The bits from `position` on, at the top of a word. At least 57 are real; past the end, all
/// are zero.
#[inline(always)]
pub fn peek(data: &[u8], position: u32) -> u64 {
    let at = position as usize / 8;
    let Some(word) = data.get(at..).and_then(<[u8]>::first_chunk) else { return 0 };
    u64::from_be_bytes(*word) << (position % 8)
}

pub struct BitReader<'a> {
    data: &'a [u8],
    pub position: u32,
    /// The next bits of the JPEG stream, from `position` on: enough for any code and its
    /// coefficient.
    pub window: u64,
}

impl<'a> BitReader<'a> {
    pub fn new(data: &'a [u8], position: u32) -> Self {
        Self { data, position, window: peek(data, position) }
    }

    #[inline(always)]
    pub fn advance(&mut self, bits: u8) {
        // Read from the old position, so that the read need not wait for `bits` to be looked up.
        self.window = peek(self.data, self.position) << bits;
        self.position += u32::from(bits);
    }
}

/// The number of coefficients in a block.
pub const COEFFICIENTS: usize = 64;

/// A Huffman code, and the bits of a coefficient that follow it.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub struct Code {
    /// The length in bits of the Huffman code with its coefficient, at most 31; or 0 for an invalid
    /// code.
    pub bits: u8,
    /// How many coefficients the Huffman code covers: a run of zeros and then its own. An
    /// end-of-block code covers all that are left.
    pub span: u8,
    /// The mask that picks out the coefficient's bits.
    mask: u16,
}

impl Code {
    const UNKNOWN: Self = Self { bits: 0, span: COEFFICIENTS as u8, mask: 0 };

    fn new(length: u8, symbol: u8) -> Self {
        const ZRL: u8 = 0xf0;
        let (zeros, value_bits) = (symbol >> 4, symbol & 15);
        let ends_block = value_bits == 0 && symbol != ZRL;
        Self {
            bits: length + value_bits,
            span: if ends_block { COEFFICIENTS as u8 + zeros } else { zeros + 1 },
            mask: (1 << value_bits) - 1,
        }
    }

    pub fn is_known(self) -> bool {
        self.bits > 0
    }

    pub fn has_value(self) -> bool {
        self.mask != 0
    }

    /// For an end-of-band code, the number of bits after it that say how many blocks it ends.
    pub fn eob_run_bits(self) -> Option<u32> {
        u32::from(self.span).checked_sub(COEFFICIENTS as u32)
    }

    /// The length of the Huffman code alone, without the coefficient's bits.
    fn length(self) -> u8 {
        self.bits - self.mask.count_ones() as u8
    }

    /// The coefficient, from the `window` that begins with this code.
    #[inline(always)]
    pub fn value(self, window: u64) -> i32 {
        let mask = i32::from(self.mask);
        let bits = window.rotate_left(self.bits.into()) as i32 & mask;
        // The lower half of the range stands for negative numbers.
        bits - (mask & (2 * bits - mask) >> 31)
    }
}

/// The length of the longest Huffman code that is looked up at once.
const QUICK_BITS: u8 = 11;

#[derive(Clone)]
pub struct HuffmanTable {
    quick: [Code; 1 << QUICK_BITS],
    /// The Huffman codes too long for the quick table, in order, each with the first 16-bit prefix
    /// after it.
    slow: Vec<(u32, Code)>,
}

impl HuffmanTable {
    /// The table that a DHT segment defines. `counts` are of the codes of each length, from 1 to 16.
    pub fn new(counts: &[u8; 16], symbols: &[u8]) -> Option<Self> {
        let mut table = Self { quick: [Code::UNKNOWN; _], slow: Vec::new() };
        let lengths =
            (1..).zip(counts).flat_map(|(length, &count)| (0..count).map(move |_| length));
        let mut start = 0u32;
        for (length, &symbol) in lengths.zip(symbols) {
            let (code, end) = (Code::new(length, symbol), start + (1 << (16 - length)));
            if length <= QUICK_BITS {
                let [start, end] = [start, end].map(|bits| bits as usize >> (16 - QUICK_BITS));
                table.quick.get_mut(start..end)?.fill(code);
            } else {
                table.slow.push((end, code));
            }
            start = end;
        }
        (start <= 1 << 16).then_some(table)
    }

    #[inline(always)]
    pub fn code(&self, window: u64) -> Code {
        let code = self.quick[(window >> (64 - QUICK_BITS)) as usize];
        if code.is_known() { code } else { self.long_code(window) }
    }

    #[cold]
    fn long_code(&self, window: u64) -> Code {
        let index = self.slow.partition_point(|&(end, _)| u64::from(end) <= window >> 48);
        self.slow.get(index).map_or(Code::UNKNOWN, |&(_, code)| code)
    }
}

/// The number of bits by which the table for skipping Huffman codes is indexed.
const LEAP_BITS: u32 = 12;

/// A table for passing over several Huffman codes at a time, without reading their values.
pub struct Skipper<'a> {
    table: &'a HuffmanTable,
    leaps: Box<[Leap; 1 << LEAP_BITS]>,
}

#[derive(Clone, Copy, Default)]
struct Leap {
    bits: u8,
    /// The number of coefficients that a skip covers, plus `ENDS` if its last code ends the block.
    span: u8,
}

impl Leap {
    const ENDS: u8 = 128;
    /// A skip that no block can take, which makes the reader decode the Huffman codes one by one.
    const NONE: Self = Self { bits: 0, span: Self::ENDS - 1 };

    /// Works out one entry of the skip table: the bits and coefficients of all the Huffman codes
    /// that fit in the first `LEAP_BITS` of `window`.
    fn new(table: &HuffmanTable, window: u64) -> Self {
        let mut leap = Self::default();
        while leap.span < COEFFICIENTS as u8 {
            let code = table.code(window << leap.bits);
            if !code.is_known() || u32::from(leap.bits + code.length()) > LEAP_BITS {
                break;
            }
            leap.bits += code.bits;
            leap.span += if code.span < COEFFICIENTS as u8 { code.span } else { Self::ENDS };
        }
        if leap.bits == 0 { Self::NONE } else { leap }
    }
}

impl<'a> Skipper<'a> {
    pub fn new(table: &'a HuffmanTable) -> Self {
        let leap = |start: usize| Leap::new(table, (start as u64) << (64 - LEAP_BITS));
        Self { table, leaps: Box::new(std::array::from_fn(leap)) }
    }

    /// Skips the rest of a JPEG block's AC coefficients. `None` if a Huffman code is invalid.
    #[inline(always)]
    pub fn finish_block(&self, reader: &mut BitReader) -> Option<()> {
        let mut next = 1;
        loop {
            let leap = self.leaps[(reader.window >> (64 - LEAP_BITS)) as usize];
            let reached = next + usize::from(leap.span);
            if reached < COEFFICIENTS {
                reader.advance(leap.bits);
                next = reached;
            } else if leap.span >= Leap::ENDS && reached < COEFFICIENTS + usize::from(Leap::ENDS) {
                reader.advance(leap.bits);
                return Some(());
            } else {
                // A full block has no end code, so the leap may have run into the next one.
                let code = self.table.code(reader.window);
                reader.advance(code.bits);
                next += usize::from(code.span);
                if next >= COEFFICIENTS {
                    return code.is_known().then_some(());
                }
            }
        }
    }
}

/// A scan's data without stuffed zeros and markers, and the bit at which each restart interval ends.
pub fn unstuffed(coded: &[u8]) -> Option<(Vec<u8>, Vec<u32>)> {
    /// Zeros at the end, so that the last bits can be read as a whole word.
    const PADDING: [u8; 8] = [0; 8];
    /// The limit that keeps a bit's position in a `u32`, with room for an MCU that overruns.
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
