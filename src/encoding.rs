//! Text files, in whatever encoding an editor saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Goes by the byte-order mark, then the bytes, then the XML declaration if there is one.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match bytes {
        [0, 1..=127, ..] => UTF_16BE,
        [1..=127, 0, ..] => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => declared(bytes).filter(|&encoding| encoding.output_encoding() != UTF_8).unwrap_or(WINDOWS_1252),
    };
    // This lets a byte-order mark overrule `encoding`, and drops it.
    encoding.decode(bytes).0
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    Encoding::for_label(rest.split(['"', '\'']).nth(1)?.as_bytes())
}
