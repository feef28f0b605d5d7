//! Text files, in whatever encoding an editor saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    TextForm::of(bytes).decode(bytes)
}

/// How a file's text is stored.
#[derive(Clone, Copy)]
pub struct TextForm {
    encoding: &'static Encoding,
    is_marked: bool,
}

impl TextForm {
    /// Goes by the byte-order mark, then the bytes, then the XML declaration if there is one.
    pub fn of(bytes: &[u8]) -> Self {
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let encoding = marked.unwrap_or_else(|| match bytes {
            [0, 1..=127, ..] => UTF_16BE,
            [1..=127, 0, ..] => UTF_16LE,
            _ if str::from_utf8(bytes).is_ok() => UTF_8,
            _ => declared(bytes).filter(|it| it.output_encoding() != UTF_8).unwrap_or(WINDOWS_1252),
        });
        Self { encoding, is_marked: marked.is_some() }
    }

    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.encoding.decode_with_bom_removal(bytes).0
    }

    /// Text that the encoding cannot hold is stored as UTF-8.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = [if self.is_marked { BYTE_ORDER_MARK } else { "" }, text].concat();
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            let (bytes, _, has_losses) = self.encoding.encode(&text);
            if has_losses { text.as_bytes().to_vec() } else { bytes.into_owned() }
        }
    }
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    Encoding::for_label(rest.split(['"', '\'']).nth(1)?.as_bytes())
}
