//! JPEG. A baseline file, as phones write it, is only indexed, and decoded a part at a time, which no
//! crate offers. Every other kind is decoded whole.

mod baseline;
mod blocks;
mod headers;
mod huffman;
mod idct;
mod segments;
mod tables;
#[cfg(test)]
mod tests;
mod verify;
mod zune;

use super::colour::ColourModel;
use super::fault::{Fault, OrDamaged, Outcome, admit};
use super::plane;
use super::source::Source;
use crate::base::problem::{Code, Problem, Sink};
use crate::words::say;
use baseline::Baseline;
use headers::Jpeg;
use segments::marker;
use zune::Strictness;

const EOI: [u8; 2] = [0xff, marker::EOI];

pub fn dimensions(file: &[u8]) -> Option<[u32; 2]> {
    Some(Jpeg::read(file).ok()?.frame.size)
}

/// Whether the JPEG is kept compressed and decoded on demand, so taking little more memory than its
/// file.
pub fn stays_coded(file: &[u8]) -> bool {
    Jpeg::read(file).is_ok_and(|jpeg| Baseline::of(&jpeg).is_some())
}

/// Opens any JPEG that has all its pixels. A file that is cut short is refused.
pub fn open(file: &[u8], sink: &mut Sink) -> Outcome<Source> {
    let jpeg = Jpeg::read(file)?;
    jpeg.frame.check_support()?;
    admit(jpeg.frame.size)?;
    let decoded = match suspect_zeros(file) {
        zeros @ 1.. if !jpeg.ends_after_a_scan() => intact_despite_zeros(file, zeros),
        _ => intact(&jpeg),
    };
    let mut source = match decoded {
        Err(Fault::Damaged) => salvaged(file, &jpeg, sink)?,
        other => other?,
    };
    // Adobe stores CMYK inverted, and other programs follow.
    source.is_negative = source.model == ColourModel::Cmyk;
    source.orientation = jpeg.orientation();
    source.profile = jpeg.profile();
    Ok(source)
}

fn intact(jpeg: &Jpeg) -> Outcome<Source> {
    if let Some((baseline, model)) = Baseline::of(jpeg).zip(jpeg.model()) {
        let planes = plane::boxed(baseline.index().or_damaged()?.components);
        return Ok(Source::new(planes, jpeg.frame.size, model));
    }
    /// zune-jpeg's limit on scans. It is checked first, since each costs a pass over the picture.
    const MOST_SCANS: usize = 100;
    let count = |marker| jpeg.segments.iter().filter(|segment| segment.marker == marker).count();
    let unsupported = || Fault::Unsupported(say::decode::RARE_COMPRESSION);
    let decode = || zune::decode(&[&jpeg.stripped()[..], &EOI].concat(), Strictness::Strict);
    if count(marker::SOS) > MOST_SCANS {
        return Err(unsupported());
    }
    (jpeg.ends_after_a_scan() || jpeg.up_to_last_scan().is_some()).then_some(()).or_damaged()?;
    // A webcam's frame has no Huffman tables to verify it with.
    if count(marker::DHT) == 0 {
        return decode();
    }
    verify::is_intact(jpeg).then_some(()).or_damaged()?;
    decode().map_err(|fault| if matches!(fault, Fault::Damaged) { unsupported() } else { fault })
}

/// The zeros at the file's end, beyond the usual few. A download that failed leaves them, and they
/// are valid Huffman codes.
fn suspect_zeros(file: &[u8]) -> usize {
    const USUAL: usize = 8;
    file.iter().rev().take_while(|&&byte| byte == 0).count().saturating_sub(USUAL)
}

/// Decodes a file that ends in `zeros`. They are harmless if the picture needs none of them, or
/// ends just where they do.
fn intact_despite_zeros(file: &[u8], zeros: usize) -> Outcome<Source> {
    let without = |count: usize| intact(&Jpeg::read(&file[..file.len() - count])?);
    without(zeros).or_else(|_| if without(1).is_ok() { Err(Fault::Damaged) } else { without(0) })
}

/// Decodes a JPEG that is damaged in the middle, with a warning, since viewers show it too.
fn salvaged(file: &[u8], jpeg: &Jpeg, sink: &mut Sink) -> Outcome<Source> {
    let last = file.windows(2).rev().find(|it| matches!(it, [0xff, marker::EOI | marker::SOS]));
    if last != Some(&EOI) && !jpeg.ends_after_a_scan() {
        return Err(Fault::EndsTooSoon);
    }
    let source = zune::decode(&[&jpeg.stripped()[..], &EOI].concat(), Strictness::Lenient)?;
    let (message, hint) = (say::decode::PARTLY_WRONG, say::decode::LOOK_FIRST);
    sink.push(Problem::warning(Code::UnreadableArt, message, hint));
    Ok(source)
}

pub fn without_private_tags(file: &[u8]) -> Outcome<Vec<u8>> {
    let jpeg = Jpeg::read(file)?;
    admit(jpeg.frame.size)?;
    let mut stripped = jpeg.stripped();
    if !jpeg.ends_after_a_scan() {
        // An end marker would make a file that is cut short look whole.
        let baseline = Baseline::of(&jpeg).filter(|_| suspect_zeros(file) == 0);
        let Some(index) = baseline.and_then(|baseline| baseline.index()) else {
            return Ok(stripped);
        };
        stripped.truncate(stripped.len() - index.spare_bytes);
    }
    stripped.extend(EOI);
    Ok(stripped)
}
