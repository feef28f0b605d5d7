//! Tiny fonts, in which every character is an upright bar.

/// In thousandths of an em.
pub const BAR_HEIGHT: u16 = 700;
const ADVANCE: u16 = 800;

#[derive(Clone, Copy)]
pub struct Bars {
    pub name: &'static str,
    pub characters: &'static str,
    pub weight: u16,
    /// In thousandths of an em.
    pub width: u16,
    /// Makes it variable, with this width at weight 700.
    pub bold_width: Option<u16>,
    /// Makes it a colour font.
    pub colour: Option<[u8; 3]>,
}

impl Bars {
    pub fn of(characters: &'static str) -> Self {
        Self { name: "Bars", characters, weight: 400, width: 300, bold_width: None, colour: None }
    }

    pub fn file(self) -> Vec<u8> {
        let bar = self.bar();
        let mut tables = vec![
            (b"OS/2", padded(&[0, 0, self.weight, 5], 39)),
            (b"cmap", self.cmap()),
            (b"head", padded(&[1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000], 27)),
            (b"hhea", [padded(&[1, 0, 800, -200i16 as u16], 17), vec![2]].concat()),
            (b"hmtx", vec![ADVANCE, 0, ADVANCE, 0]),
            (b"loca", vec![0, 0, bar.len() as u16]),
            (b"glyf", bar),
            (b"maxp", padded(&[1, 0, 2, 4, 1], 16)),
            (b"name", self.names()),
        ];
        if let Some(bold_width) = self.bold_width {
            let weights = [self.weight, 0, self.weight, 0, 700, 0];
            let axis = [&[1, 0, 16, 2, 1, 20, 0, 8, 0x7767, 0x6874][..], &weights, &[0, 256]];
            tables.extend([(b"fvar", axis.concat()), (b"gvar", gvar(bold_width - self.width))]);
        }
        if let Some([r, g, b]) = self.colour {
            let colour = [[b, g], [r, u8::MAX]].map(u16::from_be_bytes);
            tables.push((b"COLR", vec![0, 1, 0, 14, 0, 20, 1, 1, 0, 1, 1, 0]));
            tables.push((b"CPAL", [&[0, 1, 1, 1, 0, 14, 0][..], &colour].concat()));
        }
        tables.sort();
        let mut words = vec![1, 0, tables.len() as u16, 0, 0, 0];
        let mut offset = 12 + 16 * tables.len() as u16;
        for ([a, b, c, d], table) in &tables {
            let length = 2 * table.len() as u16;
            words.extend([[*a, *b], [*c, *d]].map(u16::from_be_bytes));
            words.extend([0, 0, 0, offset, 0, length]);
            offset += length;
        }
        words.extend(tables.into_iter().flat_map(|(_, table)| table));
        words.into_iter().flat_map(u16::to_be_bytes).collect()
    }

    /// One contour of four points, each a step from the last.
    fn bar(self) -> Vec<u16> {
        let header = [1, 0, 0, self.width, BAR_HEIGHT, 3, 0, 0x0101, 0x0101];
        [&header[..], &[0, 0, self.width, 0], &[0, BAR_HEIGHT, 0, BAR_HEIGHT.wrapping_neg()]]
            .concat()
    }

    fn cmap(self) -> Vec<u16> {
        let mut codes: Vec<u32> = self.characters.chars().map(u32::from).collect();
        codes.sort_unstable();
        let count = codes.len() as u16;
        let header = [0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * count, 0, 0, 0, count];
        let groups = codes.into_iter().flat_map(|code| [code, code, 1]);
        header.into_iter().chain(groups.flat_map(|n| [(n >> 16) as u16, n as u16])).collect()
    }

    /// The family's, and PostScript's.
    fn names(self) -> Vec<u16> {
        let records = [1, 6].map(|id| [3, 1, 0x409, id, 2 * self.name.len() as u16, 0]);
        [vec![0, 2, 30], records.concat(), self.name.encode_utf16().collect()].concat()
    }
}

/// At the axis's end, the bar's two right-hand points move right.
fn gvar(by: u16) -> Vec<u16> {
    let variation = [1, 10, 20, 0xa000, 0x4000, 0x0047, 0, 0, by, by, 0, 0, 0, 0, 0x8383];
    [&[1, 0, 1, 0, 0, 26, 2, 0, 0, 26, 0, 0, variation.len() as u16][..], &variation].concat()
}

fn padded(start: &[u16], length: usize) -> Vec<u16> {
    start.iter().copied().chain(std::iter::repeat(0)).take(length).collect()
}
