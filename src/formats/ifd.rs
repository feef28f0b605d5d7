//! An image file directory (IFD): a list of tags, as TIFF and Exif both store them.

pub mod tag {
    pub const NEW_SUBFILE_TYPE: u16 = 254;
    pub const IMAGE_WIDTH: u16 = 256;
    pub const IMAGE_LENGTH: u16 = 257;
    pub const BITS_PER_SAMPLE: u16 = 258;
    pub const COMPRESSION: u16 = 259;
    pub const PHOTOMETRIC_INTERPRETATION: u16 = 262;
    pub const FILL_ORDER: u16 = 266;
    pub const STRIP_OFFSETS: u16 = 273;
    pub const ORIENTATION: u16 = 274;
    pub const SAMPLES_PER_PIXEL: u16 = 277;
    pub const ROWS_PER_STRIP: u16 = 278;
    pub const STRIP_BYTE_COUNTS: u16 = 279;
    pub const X_RESOLUTION: u16 = 282;
    pub const Y_RESOLUTION: u16 = 283;
    pub const PLANAR_CONFIGURATION: u16 = 284;
    pub const T4_OPTIONS: u16 = 292;
    pub const T6_OPTIONS: u16 = 293;
    pub const RESOLUTION_UNIT: u16 = 296;
    pub const PREDICTOR: u16 = 317;
    pub const COLOR_MAP: u16 = 320;
    pub const TILE_WIDTH: u16 = 322;
    pub const TILE_LENGTH: u16 = 323;
    pub const TILE_OFFSETS: u16 = 324;
    pub const TILE_BYTE_COUNTS: u16 = 325;
    pub const SUB_IFDS: u16 = 330;
    pub const EXTRA_SAMPLES: u16 = 338;
    pub const SAMPLE_FORMAT: u16 = 339;
    pub const JPEG_TABLES: u16 = 347;
    pub const JPEG_INTERCHANGE_FORMAT: u16 = 513;
    pub const JPEG_INTERCHANGE_FORMAT_LENGTH: u16 = 514;
    pub const YCBCR_SUBSAMPLING: u16 = 530;
    pub const REFERENCE_BLACK_WHITE: u16 = 532;
    pub const XMP: u16 = 700;
    pub const ICC_PROFILE: u16 = 34675;
    pub const DNG_VERSION: u16 = 50706;
}

/// The types of an entry's values, by their names in TIFF 6.0.
pub mod field_type {
    pub const ASCII: u16 = 2;
    pub const SHORT: u16 = 3;
    pub const LONG: u16 = 4;
    pub const RATIONAL: u16 = 5;
    pub const SRATIONAL: u16 = 10;
    pub const FLOAT: u16 = 11;
    pub const DOUBLE: u16 = 12;

    /// The size in bytes of one value of a TIFF field type.
    pub fn width(field_type: u16) -> Option<usize> {
        match field_type {
            1 | ASCII | 6 | 7 => Some(1),
            SHORT | 8 => Some(2),
            LONG | 9 | FLOAT | 13 => Some(4),
            RATIONAL | SRATIONAL | DOUBLE | 16..=18 => Some(8),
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

    /// The lowest `width` bytes of a number, in this byte order.
    pub fn write(self, number: u64, width: usize) -> Vec<u8> {
        match self {
            Self::Big => number.to_be_bytes()[8 - width..].to_vec(),
            Self::Little => number.to_le_bytes()[..width].to_vec(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Ifd<'a> {
    pub file: &'a [u8],
    pub endian: Endian,
    /// The size of an offset in bytes: 4, or 8 in a BigTIFF.
    word: usize,
    entries: &'a [u8],
    /// The offset of the next IFD, or 0.
    pub next: u64,
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub field_type: u16,
    pub data: &'a [u8],
}

impl<'a> Ifd<'a> {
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

    /// Another IFD of the same file. One that is cut short keeps the entries that it has.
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

    pub fn entry(self, tag: u16) -> Option<Field<'a>> {
        let read = |bytes| self.endian.read(bytes);
        let mut entries = self.entries.chunks_exact(self.entry_length());
        let entry = entries.find(|entry| read(&entry[..2]) == u64::from(tag))?;
        let field_type = read(&entry[2..4]) as u16;
        let (count, value) = entry[4..].split_at(self.word);
        let length =
            usize::try_from(read(count)).ok()?.checked_mul(field_type::width(field_type)?)?;
        let elsewhere = || self.file.get(usize::try_from(read(value)).ok()?..)?.get(..length);
        Some(Field { field_type, data: value.get(..length).or_else(elsewhere)? })
    }

    pub fn numbers(self, tag: u16) -> impl Iterator<Item = u64> + 'a {
        let values =
            self.entry(tag).and_then(|it| Some(it.data.chunks(field_type::width(it.field_type)?)));
        values.into_iter().flatten().map(move |value| self.endian.read(value))
    }

    /// A tag's first value, saturated to 32 bits.
    pub fn number(self, tag: u16) -> Option<u32> {
        self.numbers(tag).next().map(|number| number.try_into().unwrap_or(u32::MAX))
    }

    /// A tag's first value as a real number, whatever its field type.
    pub fn real(self, tag: u16) -> Option<f64> {
        let Field { field_type, data } = self.entry(tag)?;
        let bits = self.numbers(tag).next()?;
        Some(match field_type {
            field_type::RATIONAL | field_type::SRATIONAL => {
                self.endian.read(&data[..4]) as f64 / self.endian.read(&data[4..8]) as f64
            }
            field_type::FLOAT => f32::from_bits(bits as u32).into(),
            field_type::DOUBLE => f64::from_bits(bits),
            field_type::ASCII => char::from(bits as u8).to_digit(10)?.into(),
            _ => bits as f64,
        })
    }
}
