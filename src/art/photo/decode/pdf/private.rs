//! A PDF without what tells where, when or by whom it was made.

use lopdf::{Dictionary, Object, Stream};

use super::file;
use crate::art::photo::decode::fault::{OrDamaged, Outcome};
use crate::art::photo::decode::jpeg;
use crate::base::limits::PHOTO_BYTES;

const PRIVATE_KEYS: [&str; 6] = ["Metadata", "Thumb", "PieceInfo", "LastModified", "AF", "AA"];
/// The keys that say how an annotation looks. Others hold its author, date and notes.
const ANNOTATION_KEYS: &str = "Type Subtype Rect F AP AS OC InkList C CA BS";
const CATALOG_KEYS: &str = "Type Pages OCProperties";

pub fn without_private_tags(file: &[u8]) -> Outcome<Vec<u8>> {
    let mut document = file::objects(file)?;
    document.objects.values_mut().for_each(strip);
    keep_only(document.catalog_mut().or_damaged()?, CATALOG_KEYS);
    keep_only(&mut document.trailer, "Root");
    document.prune_objects();
    document.renumber_objects();
    let mut stripped = Vec::new();
    document.save_to(&mut stripped).or_damaged()?;
    Ok(stripped)
}

fn strip(object: &mut Object) {
    let dictionary = match object {
        Object::Array(items) => return items.iter_mut().for_each(strip),
        Object::Dictionary(dictionary) => dictionary,
        Object::Stream(stream) => {
            strip_jpeg(stream);
            &mut stream.dict
        }
        _ => return,
    };
    if dictionary.has(b"Rect") && dictionary.has(b"Subtype") {
        keep_only(dictionary, ANNOTATION_KEYS);
    }
    PRIVATE_KEYS.iter().for_each(|key| drop(dictionary.remove(key.as_bytes())));
    dictionary.iter_mut().for_each(|(_, value)| strip(value));
}

fn keep_only(dictionary: &mut Dictionary, keys: &str) {
    dictionary.as_hashmap_mut().retain(|key, _| keys.split(' ').any(|kept| kept.as_bytes() == key));
}

/// A photo that was put into a PDF keeps all its tags there.
fn strip_jpeg(image: &mut Stream) -> Option<()> {
    let filters = image.filters().ok()?;
    let (_, outer) = filters.split_last().filter(|(last, _)| **last == b"DCTDecode")?;
    let mut data = image.content.clone();
    for filter in outer {
        let entries = Dictionary::from_iter([("Filter", Object::Name(filter.to_vec()))]);
        data = Stream::new(entries, data)
            .decompressed_content_with_limit(PHOTO_BYTES as usize)
            .ok()?;
    }
    image.set_plain_content(jpeg::without_private_tags(&data).ok()?);
    image.dict.set("Filter", "DCTDecode");
    Some(())
}
