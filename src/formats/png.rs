//! PNG. Its chunks are read here, so that one that is misplaced or missing after the pixels
//! does no harm.

use std::io::{Cursor, Read};
use std::iter;

use flate2::bufread::ZlibDecoder;
use moxcms::ColorProfile;
use png::{Decoder, Limits, Transformations};

use super::colour::{ColourModel, profile};
use super::fault::{OrDamaged, Outcome, admit, reserve};
use super::orientation::Orientation;
use super::source::Source;
use crate::base::limits::MEGABYTE;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const PIXELS: [&[u8; 4]; 4] = [b"IHDR", b"PLTE", b"tRNS", b"IDAT"];
const COLOUR: [&[u8; 4]; 5] = [b"cICP", b"iCCP", b"sRGB", b"gAMA", b"cHRM"];

#[derive(Clone, Copy)]
struct Chunk<'a> {
    name: &'a [u8; 4],
    data: &'a [u8],
    /// The stored CRC. There is none if the file ends before it, or if the chunk is new.
    crc: Option<&'a [u8; 4]>,
}

impl<'a> Chunk<'a> {
    fn new(name: &'a [u8; 4], data: &'a [u8]) -> Self {
        Self { name, data, crc: None }
    }

    fn computed_crc(self) -> [u8; 4] {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(self.name);
        hasher.update(self.data);
        hasher.finalize().to_be_bytes()
    }
}

fn chunks(file: &[u8]) -> impl Iterator<Item = Chunk<'_>> + Clone {
    let mut rest = file.get(SIGNATURE.len()..).unwrap_or_default();
    let all = iter::from_fn(move || {
        let length = u32::from_be_bytes(*rest.split_off(..4)?.first_chunk()?) as usize;
        let name = rest.split_off(..4)?.first_chunk()?;
        let data = rest.split_off(..length.min(rest.len()))?;
        Some(Chunk { name, data, crc: rest.split_off(..4).and_then(<[u8]>::first_chunk) })
    });
    all.take_while(|chunk| chunk.name != b"IEND")
}

/// The data of each PNG chunk of this `name` whose checksum is right.
fn named<'a>(file: &'a [u8], name: &[u8; 4]) -> impl Iterator<Item = &'a [u8]> {
    let is_sound = |chunk: &Chunk| chunk.crc == Some(&chunk.computed_crc());
    chunks(file).filter(move |chunk| chunk.name == name).filter(is_sound).map(|chunk| chunk.data)
}

fn assembled<'a>(chunks: impl Iterator<Item = Chunk<'a>>) -> Vec<u8> {
    let mut file = SIGNATURE.to_vec();
    for chunk in chunks.chain([Chunk::new(b"IEND", &[])]) {
        file.extend((chunk.data.len() as u32).to_be_bytes());
        file.extend(chunk.name);
        file.extend(chunk.data);
        file.extend(chunk.crc.copied().unwrap_or_else(|| chunk.computed_crc()));
    }
    file
}

pub fn dimensions(file: &[u8]) -> Option<[u32; 2]> {
    numbers(chunks(file).find(|chunk| chunk.name == b"IHDR")?.data)
}

pub fn open(file: &[u8]) -> Outcome<Source> {
    let size = dimensions(file).or_damaged()?;
    let pixels = admit(size)?;
    let bare = assembled(chunks(file).filter(|chunk| PIXELS.contains(&chunk.name)));
    let mut decoder = Decoder::new_with_limits(Cursor::new(bare), Limits { bytes: usize::MAX });
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().or_damaged()?;
    let model = ColourModel::with_channels(reader.output_color_type().0.samples()).or_damaged()?;
    let mut data = reserve(pixels, model.channels())?;
    reader.next_frame(&mut data).or_damaged()?;
    if let Some([_, _, _, 0]) = named(file, b"cICP").next() {
        widen_range(&mut data, model);
    }
    let mut source = Source::interleaved(data, size, model);
    source.orientation = orientation(file);
    source.profile = colours(file);
    Ok(source)
}

/// Widens video's narrow range, 16 to 235, to the full 0 to 255.
fn widen_range(data: &mut [u8], model: ColourModel) {
    let colours = if model.channels() < 3 { 1 } else { 3 };
    for sample in data.chunks_exact_mut(model.channels()).flat_map(|pixel| &mut pixel[..colours]) {
        *sample = ((f32::from(*sample) - 16.0) * 255.0 / 219.0).round() as u8;
    }
}

/// The colour profile, from the first chunk in the specification's order of precedence.
fn colours(file: &[u8]) -> Option<ColorProfile> {
    let first = |name| named(file, name).next();
    let coded = || first(b"cICP").and_then(|codes| profile::cicp(*codes.first()?, *codes.get(1)?));
    let icc = || profile::icc(&inflated(after_keyword(first(b"iCCP")?)?.get(1..)?)?);
    let calibrated = || {
        let real = |number: u32| number as f32 / 100_000.0;
        let gamma = first(b"gAMA").and_then(numbers).map(|[gamma]| real(gamma));
        let points = first(b"cHRM").and_then(numbers::<8>);
        let points = points.and_then(|it| it.map(real).as_chunks().0.try_into().ok());
        profile::calibrated(gamma, points).filter(|_| first(b"sRGB").is_none())
    };
    coded().or_else(icc).or_else(calibrated)
}

fn orientation(file: &[u8]) -> Orientation {
    let in_text = |keyword| text(file, keyword).and_then(|text| unhexed(&text));
    let older_exif = ["Raw profile type exif", "Raw profile type APP1"].into_iter();
    let exif = named(file, b"eXIf").map(<[u8]>::to_vec).chain(older_exif.filter_map(in_text));
    let xmp = text(file, "XML:com.adobe.xmp").or_else(|| in_text("Raw profile type xmp"));
    Orientation::told_by(exif, xmp)
}

/// The text of the `tEXt`, `zTXt` or `iTXt` chunk that has this keyword.
fn text(file: &[u8], keyword: &str) -> Option<Vec<u8>> {
    let find = |name| {
        named(file, name)
            .find_map(|data| data.strip_prefix(keyword.as_bytes())?.strip_prefix(b"\0"))
    };
    let international = || {
        let (&[is_compressed, _method], rest) = find(b"iTXt")?.split_first_chunk()?;
        // A language and a translated keyword come first.
        let text = after_keyword(after_keyword(rest)?)?;
        if is_compressed == 0 { Some(text.to_vec()) } else { inflated(text) }
    };
    let compressed = || inflated(find(b"zTXt")?.get(1..)?);
    find(b"tEXt").map(<[u8]>::to_vec).or_else(compressed).or_else(international)
}

/// Reads a "raw profile", for which ImageMagick and GIMP write a name, a length, and then hex digits.
fn unhexed(text: &[u8]) -> Option<Vec<u8>> {
    let digits: String = str::from_utf8(text).ok()?.split_whitespace().skip(2).collect();
    let byte = |pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    digits.as_bytes().chunks(2).map(byte).collect()
}

fn after_keyword(data: &[u8]) -> Option<&[u8]> {
    Some(&data[memchr::memchr(0, data)? + 1..])
}

fn inflated(data: &[u8]) -> Option<Vec<u8>> {
    const MOST: u64 = 16 * MEGABYTE;
    let mut plain = Vec::new();
    ZlibDecoder::new(data).take(MOST).read_to_end(&mut plain).ok()?;
    Some(plain)
}

fn numbers<const N: usize>(data: &[u8]) -> Option<[u32; N]> {
    Some(data.as_chunks().0.first_chunk()?.map(u32::from_be_bytes))
}

pub fn without_private_tags(file: &[u8]) -> Vec<u8> {
    let exif = orientation(file).to_exif();
    let exif = exif.as_deref().map(|exif| Chunk::new(b"eXIf", exif));
    let mut kept = chunks(file).filter(|it| PIXELS.contains(&it.name) || COLOUR.contains(&it.name));
    let header = kept.next();
    assembled(header.into_iter().chain(exif).chain(kept))
}
