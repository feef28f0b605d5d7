//! A directory of tags, as TIFF and EXIF both store them.

pub mod tag {
    pub const SUBFILE_TYPE: u16 = 254;
    pub const WIDTH: u16 = 256;
    pub const HEIGHT: u16 = 257;
    pub const BITS_PER_SAMPLE: u16 = 258;
    pub const COMPRESSION: u16 = 259;
    pub const PHOTOMETRIC: u16 = 262;
    pub const FILL_ORDER: u16 = 266;
    pub const STRIP_OFFSETS: u16 = 273;
    pub const ORIENTATION: u16 = 274;
    pub const SAMPLES_PER_PIXEL: u16 = 277;
    pub const ROWS_PER_STRIP: u16 = 278;
    pub const STRIP_LENGTHS: u16 = 279;
    pub const X_RESOLUTION: u16 = 282;
    pub const Y_RESOLUTION: u16 = 283;
    pub const PLANAR: u16 = 284;
    pub const GROUP_3_OPTIONS: u16 = 292;
    pub const GROUP_4_OPTIONS: u16 = 293;
    pub const RESOLUTION_UNIT: u16 = 296;
    pub const PREDICTOR: u16 = 317;
    pub const PALETTE: u16 = 320;
    pub const TILE_WIDTH: u16 = 322;
    pub const TILE_HEIGHT: u16 = 323;
    pub const TILE_OFFSETS: u16 = 324;
    pub const TILE_LENGTHS: u16 = 325;
    pub const SUBDIRECTORIES: u16 = 330;
    pub const EXTRA_SAMPLES: u16 = 338;
    pub const SAMPLE_FORMAT: u16 = 339;
    pub const JPEG_TABLES: u16 = 347;
    pub const OLD_JPEG_OFFSET: u16 = 513;
    pub const OLD_JPEG_LENGTH: u16 = 514;
    pub const CHROMA_SUBSAMPLING: u16 = 530;
    pub const BLACK_AND_WHITE_POINTS: u16 = 532;
    pub const XMP: u16 = 700;
    pub const ICC_PROFILE: u16 = 34675;
    pub const DNG_VERSION: u16 = 50706;
}

/// The types of an entry's values.
pub mod form {
    pub const TEXT: u16 = 2;
    pub const SHORT: u16 = 3;
    pub const LONG: u16 = 4;
    pub const FRACTION: u16 = 5;
    pub const SIGNED_FRACTION: u16 = 10;
    pub const FLOAT: u16 = 11;
    pub const DOUBLE: u16 = 12;

    /// The bytes of one value.
    pub fn width(form: u16) -> Option<usize> {
        match form {
            1 | TEXT | 6 | 7 => Some(1),
            SHORT | 8 => Some(2),
            LONG | 9 | FLOAT | 13 => Some(4),
            FRACTION | SIGNED_FRACTION | DOUBLE | 16..=18 => Some(8),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Endian {
    Big,
    Little,
}

impl Endian {
    pub fn read(self, bytes: &[u8]) -> u64 {
        let append = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
        match self {
            Self::Big => bytes.iter().fold(0, append),
            Self::Little => bytes.iter().rev().fold(0, append),
        }
    }

    /// The lowest `width` bytes of a number.
    pub fn write(self, number: u64, width: usize) -> Vec<u8> {
        match self {
            Self::Big => number.to_be_bytes()[8 - width..].to_vec(),
            Self::Little => number.to_le_bytes()[..width].to_vec(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Directory<'a> {
    pub file: &'a [u8],
    pub endian: Endian,
    /// The bytes of an offset: 4, or 8 in a BigTIFF.
    word: usize,
    entries: &'a [u8],
    /// The offset of the next directory, or 0.
    pub next: u64,
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub form: u16,
    pub data: &'a [u8],
}

impl<'a> Directory<'a> {
    pub fn first(file: &'a [u8]) -> Option<Self> {
        const BIG_TIFF: u64 = 43;
        let endian = match file.get(..2)? {
            b"II" => Endian::Little,
            b"MM" => Endian::Big,
            _ => return None,
        };
        let word = if endian.read(file.get(2..4)?) == BIG_TIFF { 8 } else { 4 };
        let header = Self { file, endian, word, entries: &[], next: 0 };
        header.at(endian.read(file.get(word..2 * word)?))
    }

    /// Another directory of the same file. One that is cut short keeps the entries that it has.
    pub fn at(self, offset: u64) -> Option<Self> {
        let rest = self.file.get(usize::try_from(offset).ok()?..)?;
        let (count, rest) = rest.split_at_checked(if self.word == 8 { 8 } else { 2 })?;
        let count = usize::from(u16::try_from(self.endian.read(count)).ok()?);
        let (entries, rest) = rest.split_at(rest.len().min(count * self.entry_length()));
        let next = rest.get(..self.word).map_or(0, |next| self.endian.read(next));
        Some(Self { entries, next, ..self })
    }

    fn entry_length(self) -> usize {
        4 + 2 * self.word
    }

    pub fn entry(self, tag: u16) -> Option<Entry<'a>> {
        let read = |bytes| self.endian.read(bytes);
        let mut entries = self.entries.chunks_exact(self.entry_length());
        let entry = entries.find(|entry| read(&entry[..2]) == u64::from(tag))?;
        let form = read(&entry[2..4]) as u16;
        let (count, value) = entry[4..].split_at(self.word);
        let length = usize::try_from(read(count)).ok()?.checked_mul(form::width(form)?)?;
        let elsewhere = || self.file.get(usize::try_from(read(value)).ok()?..)?.get(..length);
        Some(Entry { form, data: value.get(..length).or_else(elsewhere)? })
    }

    pub fn numbers(self, tag: u16) -> impl Iterator<Item = u64> + 'a {
        let values = self.entry(tag).and_then(|it| Some(it.data.chunks(form::width(it.form)?)));
        values.into_iter().flatten().map(move |value| self.endian.read(value))
    }

    /// The first of them. One too large for any picture is cut down to what fits.
    pub fn number(self, tag: u16) -> Option<u32> {
        self.numbers(tag).next().map(|number| number.try_into().unwrap_or(u32::MAX))
    }

    /// The first value, of whatever type it is.
    pub fn real(self, tag: u16) -> Option<f64> {
        let Entry { form, data } = self.entry(tag)?;
        let bits = self.numbers(tag).next()?;
        Some(match form {
            form::FRACTION | form::SIGNED_FRACTION => {
                self.endian.read(&data[..4]) as f64 / self.endian.read(&data[4..8]) as f64
            }
            form::FLOAT => f32::from_bits(bits as u32).into(),
            form::DOUBLE => f64::from_bits(bits),
            form::TEXT => char::from(bits as u8).to_digit(10)?.into(),
            _ => bits as f64,
        })
    }
}
