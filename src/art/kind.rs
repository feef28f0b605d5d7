//! What a file is, told from its first bytes and never from its name.

use crate::base::encoding;
use crate::base::problem::{Code, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Svg,
    Jpeg,
    Png,
    WebP,
    Heic,
    /// A picture format that we know and cannot read.
    Other(&'static str),
    Pdf,
    Video,
    Unknown,
}

impl Kind {
    /// How much of a file `of` needs.
    pub const HEAD: usize = 4096;

    pub fn of(bytes: &[u8]) -> Self {
        let head = &bytes[..bytes.len().min(Self::HEAD)];
        match head {
            [0xff, 0xd8, 0xff, ..] => Self::Jpeg,
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::WebP,
            [_, _, _, length, b'f', b't', b'y', b'p', brands @ ..] => {
                Self::branded(&brands[..usize::from(*length).saturating_sub(8).min(brands.len())])
            }
            [0x1f, 0x8b, ..] => Self::Svg,
            [b'G', b'I', b'F', b'8', ..] => Self::Other("GIF"),
            [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Self::Other("BMP"),
            [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Self::Other("TIFF or camera raw"),
            [0xff, 0x0a, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => Self::Other("JPEG XL"),
            [0, 0, 0, 12, b'j', b'P', ..] => Self::Other("JPEG 2000"),
            [b'8', b'B', b'P', b'S', ..] => Self::Other("Photoshop"),
            [b'g', b'i', b'm', b'p', b' ', b'x', b'c', b'f', ..] => Self::Other("GIMP"),
            [b'%', b'P', b'D', b'F', ..] => Self::Pdf,
            _ if starts_like_svg(&encoding::decode(head)) => Self::Svg,
            _ => Self::Unknown,
        }
    }

    fn branded(brands: &[u8]) -> Self {
        let has = |wanted: &[&[u8]]| brands.chunks(4).any(|brand| wanted.contains(&brand));
        if has(&[b"avif", b"avis"]) {
            Self::Other("AVIF")
        } else if has(&[b"heic", b"heix", b"hevc", b"mif1", b"msf1"]) {
            Self::Heic
        } else if has(&[b"crx "]) {
            Self::Other("camera raw")
        } else {
            Self::Video
        }
    }

    pub fn is_readable(self) -> bool {
        matches!(self, Self::Svg | Self::Jpeg | Self::Png | Self::WebP | Self::Heic)
    }

    /// The problem with using a file of this kind as a picture.
    pub fn refusal(self) -> Problem {
        let message = match self {
            Self::Other(format) => {
                format!("This picture is in the {format} format, which cannot be read.")
            }
            Self::Heic => {
                "This picture is in the HEIC format, which this build of the program leaves out."
                    .into()
            }
            Self::Pdf => "This is a PDF, not a picture.".into(),
            Self::Video => "This is a video, not a picture.".into(),
            _ => "This file is empty, damaged or not a picture.".into(),
        };
        Problem::error(
            Code::UnreadableArt,
            message,
            "Open it in a picture viewer, and save or export it as JPEG or PNG.",
        )
    }
}

/// Whether the first element is `<svg>`, or is still to come after a long comment or doctype.
fn starts_like_svg(text: &str) -> bool {
    let mut rest = text.trim_start();
    while rest.starts_with("<?") || rest.starts_with("<!") {
        if rest.starts_with("<!DOCTYPE") {
            return rest.split_whitespace().nth(1).is_some_and(|root| root.starts_with("svg"));
        }
        let Some((_, after)) = rest.split_once(if rest.starts_with("<!--") { "-->" } else { ">" })
        else {
            return true;
        };
        rest = after.trim_start();
    }
    let name =
        rest.strip_prefix('<').and_then(|tag| tag.split([' ', '\t', '\r', '\n', '>', '/']).next());
    name.is_some_and(|name| name.rsplit(':').next() == Some("svg"))
}
