//! Loads a PDF within the limits. hayro sets none on a stream's decoded size, so lopdf, which does,
//! decodes each stream first.

use hayro::hayro_syntax::object::{Dict, Name, Object, Stream};
use hayro::hayro_syntax::{Filter, Pdf};
use lopdf::{DecompressError, Document, LoadOptions, dictionary};

use crate::base::limits::PDF_STREAM_BYTES;
use crate::base::problem::{Code, Problem, Sink};
use crate::formats::fault::{Fault, OrDamaged, Outcome, admit, area};
use crate::formats::ifd::Endian;
use crate::formats::jpeg;
use crate::words::say;

/// The file's objects. Unlike hayro, this refuses a file that has lost some of its pages.
pub fn objects(file: &[u8]) -> Outcome<Document> {
    let options = LoadOptions::with_max_decompressed_size(PDF_STREAM_BYTES);
    let document = Document::load_mem_with_options(file, options).or_damaged()?;
    if document.is_encrypted() {
        let (message, hint) = (say::scanned::LOCKED, say::scanned::UNLOCK);
        return Err(Fault::Refused(Problem::error(Code::UnreadableArt, message, hint)));
    }
    let tree = document.catalog().and_then(|root| document.get_dict_in_dict(root, b"Pages"));
    let count = tree.and_then(|tree| tree.get_deref(b"Count", &document)?.as_i64()).or_damaged()?;
    (document.page_iter().count() as i64 >= count).then_some(document).or_damaged()
}

/// Parses a PDF that is within the limits. Its images are checked only by their stated size here:
/// `check_image` does the rest for the page that is drawn.
pub fn load(file: &[u8]) -> Outcome<Pdf> {
    objects(file)?;
    let pdf = Pdf::new(file.to_vec()).or_damaged()?;
    let mut bytes_left = PDF_STREAM_BYTES;
    for stream in pdf.objects().into_iter().filter_map(Object::into_stream) {
        if stream.dict().get::<Name>("Subtype").is_some_and(|it| &*it == b"Image") {
            pixel_count(stream.dict())?;
        } else {
            bytes_left -= inflated(&stream, bytes_left)?.map_or(0, |data| data.len());
        }
    }
    Ok(pdf)
}

/// Checks an image and its mask before hayro decodes them. hayro would draw a damaged JPEG without
/// a word, so our own decoder reads it too.
pub fn check_image(image: &Stream, sink: &mut Sink) -> Outcome<()> {
    /// The most that a pixel takes: four channels of 16 bits, and a predictor's byte for its row.
    const MOST_BYTES_PER_PIXEL: usize = 9;
    let masks = ["SMask", "Mask"].map(|key| image.dict().get::<Stream>(key));
    for stream in masks.iter().flatten().chain([image]) {
        let pixels = pixel_count(stream.dict())?;
        let limit = pixels.saturating_mul(MOST_BYTES_PER_PIXEL).max(PDF_STREAM_BYTES);
        let data = inflated(stream, limit)?.or_damaged()?;
        // If a JPEG claims more lines than the PDF does, hayro takes the PDF's word.
        let is_as_stated = || jpeg::dimensions(&data).is_none_or(|it| area(it) <= pixels as u64);
        match stream.filters().last() {
            Some(Filter::DctDecode) if is_as_stated() => drop(jpeg::open(&data, sink)?),
            Some(Filter::JpxDecode) => admit_jpeg_2000(&data)?,
            _ => {}
        }
    }
    Ok(())
}

/// Checks a JPEG 2000's size against the limit. Its codestream states its own, in the SIZ segment,
/// and hayro allocates by that.
fn admit_jpeg_2000(data: &[u8]) -> Outcome<()> {
    const SOC_AND_SIZ: &[u8] = b"\xff\x4f\xff\x51";
    /// The most components that an image's pixel has: CMYK and alpha.
    const MOST_COMPONENTS: u32 = 5;
    let start = memchr::memmem::find(data, SOC_AND_SIZ).or_damaged()?;
    let siz = data.get(start..start + 42).or_damaged()?;
    let field = |at: usize, width: usize| Endian::Big.read(&siz[at..at + width]) as u32;
    admit([field(8, 4), field(12, 4)])?;
    (field(40, 2) <= MOST_COMPONENTS).then_some(()).or_damaged()
}

/// The pixels of an image, if they are within the limit. An inline image abbreviates its keys.
fn pixel_count(image: &Dict) -> Outcome<usize> {
    let side = |key: &str| image.get(key).or_else(|| image.get(&key[..1])).unwrap_or(1);
    admit(["Width", "Height"].map(side))
}

/// A stream's data with all filters undone but an image codec, unless it is damaged.
fn inflated(stream: &Stream, limit: usize) -> Outcome<Option<Vec<u8>>> {
    let name = |filter| match filter {
        Filter::FlateDecode => Some("FlateDecode".into()),
        Filter::LzwDecode => Some("LZWDecode".into()),
        Filter::RunLengthDecode => Some("RunLengthDecode".into()),
        Filter::Ascii85Decode => Some("ASCII85Decode".into()),
        Filter::AsciiHexDecode => Some("ASCIIHexDecode".into()),
        _ => None,
    };
    let filters: Vec<lopdf::Object> = stream.filters().into_iter().filter_map(name).collect();
    let entries = if filters.is_empty() {
        dictionary! {}
    } else {
        dictionary! { "Filter" => filters }
    };
    match lopdf::Stream::new(entries, stream.raw_data().into())
        .decompressed_content_with_limit(limit)
    {
        Err(lopdf::Error::Decompress(DecompressError::MemoryLimitExceeded { .. })) => {
            Err(too_complex())
        }
        result => Ok(result.ok()),
    }
}

pub fn too_complex() -> Fault {
    let (message, hint) = (say::scanned::TOO_COMPLEX, say::scanned::EXPORT_PAGES);
    Fault::Refused(Problem::error(Code::OverLimit, message, hint))
}
