//! A scanner's PDF: one in which each page shows pictures, and nothing else.

mod layout;
mod objects;
mod page;
mod picture;

use lopdf::{Document, LoadOptions, Object, ObjectId};

use super::fault::{Fault, OrDamaged, Outcome, admit_pages};
use super::jpeg;
use super::source::Source;
use crate::base::limits::{MEGABYTE, SCAN_PAGES};
use crate::base::problem::{Code, Problem, Sink};
use crate::words::say;
use layout::Placed;
use objects::Value;

struct Pdf {
    document: Document,
    pages: Vec<ObjectId>,
}

impl Pdf {
    fn read(file: &[u8]) -> Outcome<Self> {
        /// Of a stream of objects, or of the table of their places.
        const MOST_BYTES: usize = 32 * MEGABYTE as usize;
        let options = LoadOptions::with_max_decompressed_size(MOST_BYTES);
        let document = Document::load_mem_with_options(file, options).or_damaged()?;
        if document.is_encrypted() {
            let (message, hint) = (say::scanned::LOCKED, say::scanned::UNLOCK);
            return Err(Fault::Refused(Problem::error(Code::UnreadableArt, message, hint)));
        }
        // Its hint of its own length comes from the file, so `collect` is not to see it.
        let mut pages = Vec::new();
        document.page_iter().for_each(|page| pages.push(page));
        let root = document.trailer.get(b"Root").ok().and_then(|it| Value::new(&document, it));
        let promised = root.and_then(|root| root.get("Pages")?.number_at("Count")).or_damaged()?;
        if pages.len() < promised as usize {
            return Err(Fault::Damaged);
        }
        Ok(Self { document, pages })
    }

    fn pictures(&self, index: usize) -> Outcome<Vec<Placed<'_>>> {
        let page = self.document.get_object(*self.pages.get(index).or_damaged()?).or_damaged()?;
        let pictures = layout::pictures(Value::new(&self.document, page).or_damaged()?)?;
        if pictures.is_empty() {
            let message = say::scanned::NotAScan { page: index + 1 };
            let hint = say::scanned::EXPORT_PAGES;
            return Err(Fault::Refused(Problem::error(Code::UnreadableArt, message, hint)));
        }
        Ok(pictures)
    }

    /// The pictures of each page, as far as the limit.
    fn scans(&self) -> Outcome<Vec<Vec<Placed<'_>>>> {
        (0..self.pages.len().min(SCAN_PAGES)).map(|index| self.pictures(index)).collect()
    }
}

pub fn is_scan(file: &[u8]) -> bool {
    let is_readable = |placed: &Placed| placed.image.filters().last() != Some(picture::JPEG_2000);
    let Ok(pdf) = Pdf::read(file) else { return false };
    pdf.scans().is_ok_and(|pages| !pages.is_empty() && pages.iter().flatten().all(is_readable))
}

pub fn page_count(file: &[u8]) -> Outcome<usize> {
    let pdf = Pdf::read(file)?;
    let count = admit_pages(pdf.pages.len())?;
    pdf.scans().map(|_| count)
}

/// Of the largest page.
pub fn pixel_count(file: &[u8]) -> Option<u64> {
    Pdf::read(file).ok()?.scans().ok()?.iter().map(|pictures| page::pixel_count(pictures)).max()
}

pub fn open(file: &[u8], index: usize, sink: &mut Sink) -> Outcome<Source> {
    let pdf = Pdf::read(file)?;
    page::open(&pdf.pictures(index)?, sink)
}

pub fn without_private_tags(file: &[u8]) -> Outcome<Vec<u8>> {
    const PRIVATE: [&str; 7] =
        ["Metadata", "Thumb", "Annots", "PieceInfo", "LastModified", "AF", "AA"];
    let Pdf { mut document, .. } = Pdf::read(file)?;
    let tidied = |(&id, object)| Some((id, tidied_jpeg(Value::new(&document, object)?)?));
    let jpegs: Vec<(ObjectId, Vec<u8>)> = document.objects.iter().filter_map(tidied).collect();
    for (id, jpeg) in jpegs {
        let Ok(stream) = document.get_object_mut(id).and_then(Object::as_stream_mut) else {
            continue;
        };
        stream.set_plain_content(jpeg);
        stream.dict.set("Filter", Object::Name(picture::JPEG.to_vec()));
    }
    for object in document.objects.values_mut() {
        let dictionary = match object {
            Object::Dictionary(dictionary) => dictionary,
            Object::Stream(stream) => &mut stream.dict,
            _ => continue,
        };
        PRIVATE.iter().for_each(|key| drop(dictionary.remove(key.as_bytes())));
    }
    let catalogue = document.catalog_mut().or_damaged()?.as_hashmap_mut();
    catalogue.retain(|key, _| matches!(&key[..], b"Type" | b"Pages"));
    document.trailer.as_hashmap_mut().retain(|key, _| key == b"Root");
    document.prune_objects();
    document.renumber_objects();
    let mut tidied = Vec::new();
    document.save_to(&mut tidied).or_damaged()?;
    Ok(tidied)
}

/// A photo that was put into a PDF keeps all its tags there.
fn tidied_jpeg(image: Value) -> Option<Vec<u8>> {
    image.stream().filter(|_| image.filters().last() == Some(picture::JPEG))?;
    jpeg::without_private_tags(&picture::coded(image).ok()?).ok()
}
