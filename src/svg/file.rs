//! An SVG as it is stored: plain or zipped, in any encoding.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::{Read, Write};
use std::ops::Range;

use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{bounds, xml};
use crate::base::encoding;
use crate::base::limits::{self, SVG_BYTES};
use crate::base::problem::Problem;
use crate::formats::Kind;
use crate::words::say;

pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let mut text = match unzipped(bytes)? {
        Cow::Borrowed(bytes) => encoding::decode(bytes),
        Cow::Owned(bytes) => encoding::decode(&bytes).into_owned().into(),
    };
    // Viewers take a declaration after a blank line, though XML does not.
    let indent = text.len() - text.trim_start().len();
    if indent > 0 && text[indent..].starts_with("<?xml ") {
        text.to_mut().replace_range(indent..indent + "<?xml".len(), "<?old");
    }
    Ok(text)
}

fn is_zipped(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

fn unzipped(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Problem> {
    let mut plain = Cow::Borrowed(bytes);
    if is_zipped(bytes) {
        plain = Vec::new().into();
        let mut limited = MultiGzDecoder::new(bytes).take(SVG_BYTES + 1);
        let read = limited.read_to_end(plain.to_mut());
        read.map_err(|_| Kind::Svg.damaged_because(say::svg::BAD_ZIP))?;
    }
    if plain.len() as u64 > SVG_BYTES {
        return Err(limits::too_many_bytes(say::svg::UNZIPPED, SVG_BYTES));
    }
    Ok(plain)
}

/// An SVG file with its links to pictures changed, and all else as it was. `new_path` gives the
/// relative path, with `/`, for each link that should change. None if nothing does.
pub fn relinked(bytes: &[u8], new_path: impl Fn(&str) -> Option<String>) -> Option<Vec<u8>> {
    const NOT_IN_A_URL: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    let readable = text(bytes).ok()?;
    bounds::check(&readable).ok()?;
    let document = xml::parse(&readable).ok()?;
    let pictures =
        document.descendants().filter(|it| it.has_tag_name("image") || it.has_tag_name("feImage"));
    let changes: Vec<Change> = (pictures.flat_map(|picture| picture.attributes()))
        .filter(|link| link.name() == "href" && !link.value().trim().starts_with("data:"))
        .filter(|link| !link.value().starts_with('#'))
        .filter_map(|link| Some((link.range_value(), new_path(link.value().trim())?)))
        .map(|(range, path)| (range, utf8_percent_encode(&path, NOT_IN_A_URL).to_string()))
        .collect();
    changes.first()?;
    changed(bytes, changes).ok()
}

/// A range of a file's `text`, and what is to stand there instead.
pub type Change = (Range<usize>, String);

/// Applies text replacements to an SVG file, and gives it in UTF-8, zipped if it was. A change that
/// lies within another is dropped, as is one that an entity has put in several places.
pub fn changed(bytes: &[u8], mut changes: Vec<Change>) -> Result<Vec<u8>, Problem> {
    if changes.is_empty() {
        return Ok(bytes.to_vec());
    }
    let plain = unzipped(bytes)?;
    let (old, mut new, mut done) = (encoding::decode(&plain), String::new(), 0);
    changes.sort_by_key(|(range, _)| (range.start, Reverse(range.end)));
    for (range, replacement) in changes {
        if range.start >= done {
            new.extend([&old[done..range.start], &replacement]);
            done = range.end;
        }
    }
    new += &old[done..];
    // A declaration that named another encoding goes, and XML is then UTF-8.
    let declaration =
        new.find("?>").filter(|_| new.starts_with("<?xml ") && old.as_bytes() != &*plain);
    let new = new.split_off(declaration.map_or(0, |end| end + 2)).into_bytes();
    if !is_zipped(bytes) {
        return Ok(new);
    }
    let mut zipper = GzEncoder::new(Vec::new(), Compression::default());
    Ok(zipper.write_all(&new).and_then(|()| zipper.finish()).expect("writing to memory"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_links_change_in_a_zipped_file() {
        let file = |link| {
            format!(
                "\n<?xml version='1.0'?><svg><!-- é --><image href='{link}'/><image href='b.png'/></svg>"
            )
        };
        let mut zipper = GzEncoder::new(Vec::new(), Compression::fast());
        zipper.write_all(file("/photos/a&amp;b.jpg").as_bytes()).unwrap();
        let zipped = zipper.finish().unwrap();
        let moved = |link: &str| (link == "/photos/a&b.jpg").then(|| "../Zoé's a&b.jpg".into());
        let changed = relinked(&zipped, moved).unwrap();
        assert!(is_zipped(&changed));
        assert_eq!(unzipped(&changed).unwrap(), file("../Zo%C3%A9%27s%20a%26b.jpg").as_bytes());
        assert_eq!(relinked(&zipped, |_| None), None);
    }
}
