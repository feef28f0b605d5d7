//! The photos inside a PDF, without their tags.

use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Object, Stream};

use crate::base::limits::{PDF_STREAM_BYTES, PHOTO_BYTES};
use crate::formats::ifd::Endian;
use crate::formats::jpeg;

/// A function that gives an image's data without its tags, if it can read them.
type Strip = fn(&[u8]) -> Option<Vec<u8>>;

/// Strips the tags of a photo that was put into a PDF. Gives `None` for any other stream.
pub fn strip_image(image: &mut Stream) -> Option<()> {
    let filters = image.filters().ok()?;
    let (codec, outer) = filters.split_last()?;
    let (codec, stripped): (_, Strip) = match *codec {
        b"DCTDecode" => ("DCTDecode", |data| jpeg::without_private_tags(data).ok()),
        b"JPXDecode" => ("JPXDecode", bare_jpeg_2000),
        _ => return None,
    };
    let mut data = image.content.clone();
    for filter in outer {
        let entries = Dictionary::from_iter([("Filter", Object::Name(filter.to_vec()))]);
        data = Stream::new(entries, data)
            .decompressed_content_with_limit(PHOTO_BYTES as usize)
            .ok()?;
    }
    image.set_plain_content(stripped(&data)?);
    image.dict.set("Filter", codec);
    Some(())
}

/// A JPEG 2000 with only the boxes that say what it shows, and its codestream without comments.
fn bare_jpeg_2000(mut data: &[u8]) -> Option<Vec<u8>> {
    const START_OF_CODESTREAM: &[u8] = b"\xff\x4f";
    const START_OF_TILE: &[u8] = b"\xff\x90";
    const COMMENT: &[u8] = b"\xff\x64";
    let number = |bytes: Option<&[u8]>| Some(Endian::Big.read(bytes?) as usize);
    let mut bare = Vec::new();
    if let Some(mut rest) = data.strip_prefix(START_OF_CODESTREAM) {
        bare.extend(START_OF_CODESTREAM);
        while !rest.starts_with(START_OF_TILE) {
            let (segment, after) = rest.split_at_checked(2 + number(rest.get(2..4))?)?;
            bare.extend(if segment.starts_with(COMMENT) { &[] } else { segment });
            rest = after;
        }
        return Some([&bare, rest].concat());
    }
    while let Some(kind) = data.get(4..8) {
        let (header, length) = match number(data.get(..4))? {
            0 => (8, data.len()),
            1 => (16, number(data.get(8..16))?),
            length => (8, length),
        };
        let body = data.get(header..length)?;
        let body = match kind {
            b"jp2c" => {
                Some(bare_jpeg_2000(body).filter(|_| body.starts_with(START_OF_CODESTREAM))?)
            }
            b"jP  " | b"ftyp" | b"rreq" | b"jp2h" => Some(body.to_vec()),
            _ => None,
        };
        if let Some(body) = body {
            bare.extend([&(8 + body.len() as u32).to_be_bytes(), kind, &body].concat());
        }
        data = &data[length..];
    }
    Some(bare)
}

/// Strips the JPEGs that stand in a page's own content, between `BI` and `EI`.
pub fn strip_inline_images(stream: &mut Stream) -> Option<()> {
    let content = stream.get_plain_content_with_limit(PDF_STREAM_BYTES).ok()?;
    let (mut stripped, mut done) = (Vec::new(), 0);
    for start in operators(&content, "BI") {
        if let Some((image, length)) =
            bare_inline_image(&content[start..]).filter(|_| start >= done)
        {
            stripped.extend([&content[done..start], &image].concat());
            done = start + length;
        }
    }
    (done > 0).then(|| stream.set_plain_content([&stripped, &content[done..]].concat()))
}

/// The inline JPEG that `content` starts with, without its tags, and the bytes that it took there.
fn bare_inline_image(content: &[u8]) -> Option<(Vec<u8>, usize)> {
    const LONGEST_HEADER: usize = 1000;
    let header_end = operators(&content[..content.len().min(LONGEST_HEADER)], "ID").next()?;
    let header = Content::decode(&[b"<<", content.get(2..header_end)?, b">> ID"].concat()).ok()?;
    let mut entries = header.operations.first()?.operands.first()?.as_dict().ok()?.clone();
    let filters = entries.remove(b"F").or_else(|| entries.remove(b"Filter"))?;
    let unabbreviated = |filter: &Object| {
        let names = [
            ("A85", "ASCII85Decode"),
            ("AHx", "ASCIIHexDecode"),
            ("Fl", "FlateDecode"),
            ("DCT", "DCTDecode"),
        ];
        let name = names.iter().find(|(short, _)| filter.as_name().ok() == Some(short.as_bytes()));
        name.map_or(filter.clone(), |(_, long)| (*long).into())
    };
    let filters: Vec<Object> = filters
        .as_array()
        .map_or(vec![filters.clone()], Vec::clone)
        .iter()
        .map(unabbreviated)
        .collect();
    let data = content.get(header_end + 3..)?;
    // `EI` can occur in a JPEG by chance, but not after the mark that ends a JPEG or its encoding.
    let ends = |&end: &usize| {
        [&b"\xff\xd9"[..], b">"].iter().any(|it| data[..end].trim_ascii_end().ends_with(it))
    };
    let end = operators(data, "EI").find(ends).or_else(|| operators(data, "EI").next())?;
    let mut image =
        Stream::new(Dictionary::from_iter([("Filter", filters.into())]), data[..end].to_vec());
    strip_image(&mut image)?;
    entries
        .as_hashmap_mut()
        .retain(|key, _| !matches!(&key[..], b"L" | b"Length" | b"DP" | b"DecodeParms"));
    entries.set("F", "DCT");
    let operands =
        entries.iter().flat_map(|(key, value)| [Object::Name(key.clone()), value.clone()]);
    let header =
        Content { operations: vec![Operation::new("ID", operands.collect())] }.encode().ok()?;
    Some((
        [b"BI ", header.trim_ascii_end(), b" ", &image.content, b"\n"].concat(),
        header_end + 3 + end,
    ))
}

/// Where an operator stands in `content`, with white space or a name after it.
fn operators<'a>(content: &'a [u8], operator: &'a str) -> impl Iterator<Item = usize> + 'a {
    memchr::memmem::find_iter(content, operator).filter(|&at| {
        let is_apart = at == 0 || !content[at - 1].is_ascii_alphabetic();
        is_apart
            && content.get(at + 2).is_none_or(|&next| next.is_ascii_whitespace() || next == b'/')
    })
}
