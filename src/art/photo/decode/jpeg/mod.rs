//! JPEG. The plain kind that phones write is only indexed, and decoded a part at a time, which no
//! crate offers. Every other kind is decoded whole.

mod blocks;
mod cosine;
mod huffman;
mod index;
mod outline;
mod segments;
#[cfg(test)]
mod tests;
mod whole;

use super::colour::Model;
use super::fault::{Fault, OrDamaged, Outcome, admit};
use super::layer;
use super::source::Source;
use crate::base::problem::{Code, Problem, Sink};
use crate::words::say;
use index::Plain;
use outline::Outline;
use segments::marker;
use whole::{Manner, Whole};

const END: [u8; 2] = [0xff, marker::END];

pub fn dimensions(file: &[u8]) -> Option<[u32; 2]> {
    Some(outline::frame(file).ok()?.size)
}

/// Whether it will take little more memory than its file.
pub fn stays_coded(file: &[u8]) -> bool {
    Outline::read(file).is_ok_and(|outline| Plain::of(&outline).is_some())
}

/// If every pixel is in the file, nothing else matters. A file that is cut short is refused.
pub fn open(file: &[u8], sink: &mut Sink) -> Outcome<Source> {
    let outline = Outline::read(file)?;
    outline.frame.check_support()?;
    admit(outline.frame.size)?;
    let decoded = match suspect_zeros(file) {
        zeros @ 1.. if !outline.ends_after_a_scan() => sound_despite_zeros(file, zeros),
        _ => sound(&outline),
    };
    let mut source = match decoded {
        Err(Fault::Damaged) => salvaged(file, &outline, sink)?,
        other => other?,
    };
    // As Adobe stores it.
    source.is_negative = source.model == Model::Cmyk;
    source.orientation = outline.orientation();
    source.profile = outline.profile();
    Ok(source)
}

fn sound(outline: &Outline) -> Outcome<Source> {
    if let Some((plain, model)) = Plain::of(outline).zip(outline.model()) {
        let layers = layer::boxed(plain.index().or_damaged()?.channels);
        return Ok(Source::new(layers, outline.frame.size, model));
    }
    let tidied = outline.tidied();
    let decode = |padding: &[u8], manner| Whole::decode(&[&tidied, padding, &END].concat(), manner);
    if outline.ends_after_a_scan() {
        return decode(&[], Manner::Strict).map(Whole::into_source);
    }
    outline.up_to_last_scan().or_damaged()?;
    // The last scan is whole if the pixels do not depend on what is put behind it.
    let [one, other] = [0x24, 0xb6].map(|byte| decode(&[byte; 256], Manner::Lenient));
    let (one, other) = (one?, other?);
    (one == other).then(|| one.into_source()).or_damaged()
}

/// A download that failed leaves zeros up to the file's end, and zeros are sound code.
fn suspect_zeros(file: &[u8]) -> usize {
    const USUAL: usize = 8;
    file.iter().rev().take_while(|&&byte| byte == 0).count().saturating_sub(USUAL)
}

/// The zeros are harmless if the picture needs none of them, or ends just where they do.
fn sound_despite_zeros(file: &[u8], zeros: usize) -> Outcome<Source> {
    let without = |count: usize| sound(&Outline::read(&file[..file.len() - count])?);
    without(zeros).or_else(|_| if without(1).is_ok() { Err(Fault::Damaged) } else { without(0) })
}

/// Viewers show a JPEG that is damaged in the middle, so we do too, with a warning.
fn salvaged(file: &[u8], outline: &Outline, sink: &mut Sink) -> Outcome<Source> {
    let last = file.windows(2).rev().find(|it| matches!(it, [0xff, marker::END | marker::SCAN]));
    if last != Some(&END) && !outline.ends_after_a_scan() {
        return Err(Fault::EndsTooSoon);
    }
    let whole = Whole::decode(file, Manner::Lenient)?;
    let (message, hint) = (say::decode::PARTLY_WRONG, say::decode::LOOK_FIRST);
    sink.push(Problem::warning(Code::UnreadableArt, message, hint));
    Ok(whole.into_source())
}

pub fn without_private_tags(file: &[u8]) -> Outcome<Vec<u8>> {
    let outline = Outline::read(file)?;
    admit(outline.frame.size)?;
    let mut tidied = outline.tidied();
    if !outline.ends_after_a_scan() {
        // An end marker would make a file that is cut short look whole.
        let plain = Plain::of(&outline).filter(|_| suspect_zeros(file) == 0);
        let Some(index) = plain.and_then(|plain| plain.index()) else { return Ok(tidied) };
        tidied.truncate(tidied.len() - index.spare_bytes);
    }
    tidied.extend(END);
    Ok(tidied)
}
