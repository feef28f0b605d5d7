//! Reading the codes of a scan, as ITU-T T.81 defines them.

/// The bits from `position` on, at the top of a word. At least 57 are real; past the end, all
/// are zero.
#[inline(always)]
pub fn peek(data: &[u8], position: u32) -> u64 {
    let at = position as usize / 8;
    let word = data.get(at..at + 8).and_then(|bytes| bytes.try_into().ok());
    word.map_or(0, u64::from_be_bytes) << (position % 8)
}

/// A code, and the bits of a coefficient that follow it.
#[derive(Clone, Copy, Default)]
pub struct Code {
    /// Its own bits. It has none if it is not in the table.
    length: u8,
    symbol: u8,
}

impl Code {
    /// With the coefficient's, and so at most 31.
    pub fn bits(self) -> u32 {
        u32::from(self.length) + self.value_bits()
    }

    fn value_bits(self) -> u32 {
        u32::from(self.symbol & 15)
    }

    pub fn is_sound(self) -> bool {
        self.length > 0
    }

    /// How many coefficients it stands for: some zeros, and then its own.
    pub fn span(self) -> usize {
        usize::from(self.symbol >> 4) + 1
    }

    /// Whether all the block's other coefficients are zero.
    pub fn ends_block(self) -> bool {
        const SIXTEEN_ZEROS: u8 = 0xf0;
        self.value_bits() == 0 && self.symbol != SIXTEEN_ZEROS
    }

    /// The coefficient, from the `window` that begins with this code.
    #[inline(always)]
    pub fn value(self, window: u64) -> i32 {
        let rest = window << self.length;
        let bits = (rest >> 32 >> (32 - self.value_bits())) as i32;
        // A first bit of 0 means a negative number.
        let if_negative = !(rest as i64 >> 63) as i32;
        bits - (if_negative & ((1 << self.value_bits()) - 1))
    }
}

/// Codes up to this long are looked up at once.
const QUICK_BITS: u8 = 10;

#[derive(Clone)]
pub struct Table {
    quick: [Code; 1 << QUICK_BITS],
    /// The longer ones in order, each with the first 16 bits that lie beyond it.
    slow: Vec<(u32, Code)>,
}

impl Table {
    /// `counts` are of the codes of each length, from 1 to 16.
    pub fn new(counts: &[u8; 16], symbols: &[u8]) -> Option<Self> {
        let mut table = Self { quick: [Code::default(); _], slow: Vec::new() };
        let lengths =
            (1..).zip(counts).flat_map(|(length, &count)| (0..count).map(move |_| length));
        let mut start = 0u32;
        for (length, &symbol) in lengths.zip(symbols) {
            let (code, end) = (Code { length, symbol }, start + (1 << (16 - length)));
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
        if code.is_sound() { code } else { self.long_code(window) }
    }

    #[cold]
    fn long_code(&self, window: u64) -> Code {
        let index = self.slow.partition_point(|&(end, _)| u64::from(end) <= window >> 48);
        self.slow.get(index).map_or(Code::default(), |&(_, code)| code)
    }
}

/// The bits that one leap looks at.
const LEAP_BITS: u32 = 12;
/// The coefficients of a block.
pub const BLOCK: usize = 64;

/// Passes over several codes at a time, without reading their values.
pub struct Skipper<'a> {
    table: &'a Table,
    leaps: Box<[Leap; 1 << LEAP_BITS]>,
}

#[derive(Clone, Copy, Default)]
struct Leap {
    bits: u8,
    /// The coefficients passed, with `ENDS` added if the last code ends the block.
    span: u8,
}

impl Leap {
    const ENDS: u8 = 128;
    /// Too long for any block, so that the codes are taken one by one.
    const NONE: Self = Self { bits: 0, span: Self::ENDS - 1 };

    /// Over all the codes that lie within the window's first `LEAP_BITS`.
    fn new(table: &Table, window: u64) -> Self {
        let mut leap = Self::default();
        while leap.span < BLOCK as u8 {
            let code = table.code(window << leap.bits);
            if !code.is_sound() || u32::from(leap.bits + code.length) > LEAP_BITS {
                break;
            }
            leap.bits += code.bits() as u8;
            leap.span += if code.ends_block() { Self::ENDS } else { code.span() as u8 };
        }
        if leap.bits == 0 { Self::NONE } else { leap }
    }
}

impl<'a> Skipper<'a> {
    pub fn new(table: &'a Table) -> Self {
        let leap = |start: usize| Leap::new(table, (start as u64) << (64 - LEAP_BITS));
        Self { table, leaps: Box::new(std::array::from_fn(leap)) }
    }

    /// Where a block ends whose second coefficient is at `position`. None if a code is unknown.
    #[inline(always)]
    pub fn end_of_block(&self, data: &[u8], mut position: u32) -> Option<u32> {
        let mut next = 1;
        'refill: loop {
            let mut window = peek(data, position);
            // A leap takes at most 27 bits, so a window holds two.
            for _ in 0..2 {
                let leap = self.leaps[(window >> (64 - LEAP_BITS)) as usize];
                let reached = next + usize::from(leap.span);
                if reached < BLOCK {
                    (next, position) = (reached, position + u32::from(leap.bits));
                    window <<= leap.bits;
                    continue;
                }
                if leap.span >= Leap::ENDS && reached < BLOCK + usize::from(Leap::ENDS) {
                    return Some(position + u32::from(leap.bits));
                }
                // A full block has no end code, so the leap may have run into the next one.
                let code = self.table.code(window);
                (next, position) = (next + code.span(), position + code.bits());
                if code.ends_block() || next >= BLOCK {
                    return code.is_sound().then_some(position);
                }
                continue 'refill;
            }
        }
    }
}
