//! Why a file gives no pixels, and the limits that are checked before memory is taken.

use crate::base::limits;
use crate::base::problem::{Code, Problem};
use crate::formats::Kind;
use crate::words::{Message, say};

pub type Outcome<T> = Result<T, Fault>;

/// Why decoding failed. A fault names no format, since a JPEG may lie inside a TIFF or a PDF.
#[derive(Debug)]
pub enum Fault {
    Damaged,
    EndsTooSoon,
    NoPixels,
    /// The file is sound, but uses this feature, which cannot be decoded.
    Unsupported(Message),
    Refused(Problem),
}

impl Fault {
    pub fn in_a(self, kind: Kind) -> Problem {
        match self {
            Self::Damaged => kind.damaged(),
            Self::EndsTooSoon => kind.damaged_because(say::decode::ENDS_TOO_SOON),
            Self::NoPixels => kind.damaged_because(say::decode::NO_PIXELS),
            Self::Unsupported(feature) => kind.unsupported(feature),
            Self::Refused(problem) => problem,
        }
    }

    pub fn depth(bits: impl Into<u64>) -> Self {
        Self::Unsupported(say::decode::Bits { bits: bits.into() }.into())
    }
}

/// Turns any failure into `Fault::Damaged`. A library's own words would mean nothing to a parent.
pub trait OrDamaged<T> {
    fn or_damaged(self) -> Outcome<T>;
}

impl<T> OrDamaged<T> for Option<T> {
    fn or_damaged(self) -> Outcome<T> {
        self.ok_or(Fault::Damaged)
    }
}

impl<T, E> OrDamaged<T> for Result<T, E> {
    fn or_damaged(self) -> Outcome<T> {
        self.ok().or_damaged()
    }
}

pub fn area([width, height]: [u32; 2]) -> u64 {
    u64::from(width) * u64::from(height)
}

/// The number of pixels in a picture of this size, or an error if that is over the limit.
pub fn admit([width, height]: [u32; 2]) -> Outcome<usize> {
    match area([width, height]) {
        0 => Err(Fault::NoPixels),
        pixels if pixels > limits::PHOTO_PIXELS => Err(Fault::Refused(limits::exceeded(
            say::decode::Pixels { width, height },
            say::decode::Megapixels { count: limits::PHOTO_PIXELS / 1_000_000 },
            say::decode::SAVE_SMALLER,
        ))),
        pixels => Ok(pixels as usize),
    }
}

pub fn admit_pages(count: usize) -> Outcome<usize> {
    match count {
        0 => Err(Fault::NoPixels),
        1..=limits::SCAN_PAGES => Ok(count),
        _ => Err(Fault::Refused(limits::exceeded(
            say::scanned::Pages { count },
            limits::SCAN_PAGES,
            say::scanned::FEWER_PAGES,
        ))),
    }
}

/// Zeroed memory for `count` things of `each` bytes, or a problem where the usual way would end
/// the program.
pub fn reserve(count: usize, each: usize) -> Outcome<Vec<u8>> {
    let bytes = count.saturating_mul(each);
    // `try_reserve_exact` is only a trial: `vec!` alone gets zeroed memory without writing to it.
    if std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_err() {
        let (message, hint) = (say::decode::OUT_OF_MEMORY, say::decode::SAVE_SMALLER);
        return Err(Fault::Refused(Problem::error(Code::OverLimit, message, hint)));
    }
    Ok(vec![0; bytes])
}
