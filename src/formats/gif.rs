//! A GIF's first frame.

use gif::{ColorOutput, DecodeOptions};

use super::colour::ColourModel;
use super::fault::{Fault, OrDamaged, Outcome, admit, reserve};
use super::source::Source;

const EXTENSION: u8 = b'!';
const IMAGE_SEPARATOR: u8 = b',';
const TRAILER: u8 = b';';
/// The extension that tells which colour is transparent.
const GRAPHIC_CONTROL: u8 = 0xf9;

pub fn dimensions(file: &[u8]) -> Option<[u32; 2]> {
    let sides = file.get(b"GIF89a".len()..)?.as_chunks().0.first_chunk()?;
    Some(sides.map(|side| u16::from_le_bytes(side).into()))
}

pub fn open(file: &[u8]) -> Outcome<Source> {
    const RGBA: usize = 4;
    let screen = dimensions(file).ok_or(Fault::EndsTooSoon)?;
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let stripped = without_private_tags(file)?;
    let mut decoder = options.read_info(&stripped[..]).or_damaged()?;
    let frame = decoder.next_frame_info().or_damaged()?.ok_or(Fault::NoPixels)?;
    let [left, top, width, height] =
        [frame.left, frame.top, frame.width, frame.height].map(u32::from);
    // Viewers widen a screen that is too small for its first frame.
    let size = [screen[0].max(left + width), screen[1].max(top + height)];
    let mut data = reserve(admit(size)?, RGBA)?;
    let mut pixels = reserve(admit([width, height])?, RGBA)?;
    decoder.read_into_buffer(&mut pixels).or_damaged()?;

    let rows = data.chunks_exact_mut(RGBA * size[0] as usize).skip(top as usize);
    for (row, pixels) in rows.zip(pixels.chunks_exact(RGBA * width as usize)) {
        row[RGBA * left as usize..][..pixels.len()].copy_from_slice(pixels);
    }
    Ok(Source::interleaved(data, size, ColourModel::Rgba))
}

/// The GIF with its first frame alone, and no comments or application extensions.
pub fn without_private_tags(file: &[u8]) -> Outcome<Vec<u8>> {
    const HEADER: usize = 13;
    const DESCRIPTOR_LENGTH: usize = 10;
    let byte = |at: usize| file.get(at).copied().ok_or(Fault::EndsTooSoon);
    let palette = |flags: u8| if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) };
    // Data comes in sub-blocks, each led by its length, until an empty one.
    let end_of_sub_blocks = |mut at: usize| {
        while let Some(&length @ 1..) = file.get(at) {
            at += 1 + usize::from(length);
        }
        file.get(..at).map(<[u8]>::len).ok_or(Fault::EndsTooSoon)
    };

    let mut at = HEADER + palette(byte(HEADER - 3)?);
    let mut stripped = file.get(..at).ok_or(Fault::EndsTooSoon)?.to_vec();
    while byte(at)? == EXTENSION {
        let end = end_of_sub_blocks(at + 2)?;
        if byte(at + 1)? == GRAPHIC_CONTROL {
            stripped.extend(&file[at..end]);
            stripped.push(0);
        }
        at = end + 1;
    }
    if byte(at)? != IMAGE_SEPARATOR {
        return Err(Fault::Damaged);
    }
    let code_size_at = at + DESCRIPTOR_LENGTH + palette(byte(at + DESCRIPTOR_LENGTH - 1)?);
    stripped.extend(&file[at..end_of_sub_blocks(code_size_at + 1)?]);
    stripped.extend([0, TRAILER]);
    Ok(stripped)
}
