//! What a file is, told from its first bytes and never from its name.

use std::io::Read;

use flate2::bufread::GzDecoder;

use crate::base::encoding;
use crate::base::problem::{Code, Problem};
use crate::words::{Message, Value, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Svg,
    Jpeg,
    Png,
    WebP,
    Heic,
    Gif,
    Bmp,
    /// A TIFF, or one of the many cameras' raw files that begin like one.
    Tiff,
    /// A PDF, which may be a text and not a picture. That takes the whole file to tell.
    Pdf,
    CameraRaw,
    /// A picture format that we know and cannot read.
    Other(&'static str),
    Video,
    Unknown,
}

impl Kind {
    /// How many of a file's first bytes are needed to tell its kind.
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
            _ if is_video(head) => Self::Video,
            [0x1f, 0x8b, ..] if starts_like_svg(&encoding::decode(&unzipped(head))) => Self::Svg,
            [b'G', b'I', b'F', b'8', ..] => Self::Gif,
            [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Self::Bmp,
            [b'I', b'I', 42, 0, _, _, _, _, b'C', b'R', 2, 0, ..] => Self::CameraRaw,
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Self::Tiff,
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
            Self::CameraRaw
        } else {
            Self::Video
        }
    }

    /// The usual file extension, for the kinds that we read.
    pub fn extension(self) -> Option<&'static str> {
        Some(match self {
            Self::Svg => "svg",
            Self::Jpeg => "jpg",
            Self::Png => "png",
            Self::WebP => "webp",
            Self::Heic => "heic",
            Self::Gif => "gif",
            Self::Bmp => "bmp",
            Self::Tiff => "tif",
            Self::Pdf => "pdf",
            Self::CameraRaw | Self::Other(_) | Self::Video | Self::Unknown => return None,
        })
    }

    fn name(self) -> String {
        match self {
            Self::Jpeg => "JPEG".into(),
            Self::WebP => "WebP".into(),
            Self::Tiff => "TIFF".into(),
            Self::Other(format) => format.into(),
            _ => self.extension().unwrap_or_default().to_uppercase(),
        }
    }

    /// The problem with using a file of this kind as a picture.
    pub fn refusal(self) -> Problem {
        let message = match self {
            Self::Other(format) => say::kind::OtherFormat { format }.into(),
            Self::CameraRaw => say::kind::CAMERA_RAW,
            Self::Heic => say::kind::HEIC_LEFT_OUT,
            Self::Pdf => say::kind::PDF,
            Self::Video => {
                return Problem::error(
                    Code::UnreadableArt,
                    say::kind::VIDEO,
                    say::kind::VIDEO_HINT,
                );
            }
            _ => say::kind::UNKNOWN,
        };
        Problem::error(Code::UnreadableArt, message, say::kind::EXPORT_IT)
    }

    /// The problem of a sound file that uses a `feature` of its format that we cannot decode.
    pub fn unsupported(self, feature: impl Into<Value>) -> Problem {
        let message = say::kind::Unsupported { format: self.name(), feature };
        Problem::error(Code::UnreadableArt, message, say::kind::EXPORT_IT)
    }

    pub fn damaged(self) -> Problem {
        damage(say::kind::Damaged { format: self.name() })
    }

    /// The problem of a damaged file. `cause` is a clause, such as "it ends too soon".
    pub fn damaged_because(self, cause: impl Into<Value>) -> Problem {
        damage(say::kind::DamagedBecause { format: self.name(), cause })
    }

    /// The problem of a decoder that panicked. No other problem has its words, so tests can detect
    /// it.
    pub fn gave_up() -> Problem {
        damage(say::kind::GAVE_UP)
    }
}

/// Whether a file is a video that has no `ftyp` box: older QuickTime, AVI, Matroska and WebM, MPEG,
/// or WMV.
fn is_video(head: &[u8]) -> bool {
    const STARTS: [&[u8]; 3] = [b"\x1a\x45\xdf\xa3", b"\0\0\x01\xba", b"\x30\x26\xb2\x75"];
    let at = |offset: usize| head.get(offset..offset + 4).unwrap_or_default();
    STARTS.contains(&at(0))
        || (head.starts_with(&[0]) && matches!(at(4), b"moov" | b"mdat" | b"wide"))
        || (at(0) == b"RIFF" && at(8) == b"AVI ")
}

fn damage(message: impl Into<Message>) -> Problem {
    Problem::error(Code::UnreadableArt, message, say::kind::COPY_AGAIN)
}

/// Decompresses the start of a gzip file, to tell what kind of file is inside.
fn unzipped(head: &[u8]) -> Vec<u8> {
    let mut inside = Vec::new();
    // A head ends too soon, which is an error. What was unpacked until then is kept.
    let _ = GzDecoder::new(head).take(Kind::HEAD as u64).read_to_end(&mut inside);
    inside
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
