//! A PDF without what tells where, when or by whom it was made.

use std::collections::HashSet;

use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object, ObjectId};

use super::file;
use super::photos::{strip_image, strip_inline_images};
use crate::base::limits::PDF_STREAM_BYTES;
use crate::formats::KeepsPage;
use crate::formats::fault::{OrDamaged, Outcome};

// The keys that say how each kind of object looks. Others may hold an author, a date or a place.
const PAGE_KEYS: &str =
    "Type Parent Kids Count Resources Contents Annots Group MediaBox CropBox Rotate UserUnit";
const XOBJECT_KEYS: &str = "Type Subtype Length Filter DecodeParms Width Height ColorSpace BitsPerComponent \
    Intent ImageMask Mask SMask SMaskInData Matte Decode Interpolate OC FormType BBox Matrix Resources Group";
const ANNOTATION_KEYS: &str = "Type Subtype Rect F AP AS OC InkList L Vertices C IC CA BS";
const CATALOG_KEYS: &str = "Type Pages OCProperties";

pub fn without_private_tags(file: &[u8], keeps: KeepsPage) -> Outcome<Vec<u8>> {
    let mut document = file::objects(file)?;
    remove_pages(&mut document, keeps);
    document.objects.values_mut().for_each(strip);
    keep_only(document.catalog_mut().or_damaged()?, CATALOG_KEYS);
    keep_only(&mut document.trailer, "Root");
    document.prune_objects();
    document.renumber_objects();
    let mut stripped = Vec::new();
    document.save_to(&mut stripped).or_damaged()?;
    Ok(stripped)
}

/// Removes the pages that are not kept. Pages may share one list of resources, so what only the
/// removed ones draw is deleted too.
fn remove_pages(document: &mut Document, keeps: KeepsPage) {
    let (kept, removed): (Vec<_>, Vec<_>) =
        document.get_pages().into_iter().partition(|&(number, _)| keeps(number as usize - 1));
    if removed.is_empty() {
        return;
    }
    let [needed, unwanted] = [&kept, &removed].map(|pages| {
        let mut drawn = HashSet::new();
        for &(_, page) in pages {
            let (own, shared) = document.get_page_resources(page).unwrap_or_default();
            let resources = own.or_else(|| document.get_dictionary(*shared.first()?).ok());
            let content = document.get_page_content_with_limit(page, PDF_STREAM_BYTES);
            add_drawn(document, content.unwrap_or_default(), resources, &mut drawn);
        }
        drawn
    });
    unwanted.difference(&needed).for_each(|&object| drop(document.delete_object(object)));
    document.delete_pages(&removed.iter().map(|&(number, _)| number).collect::<Vec<_>>());
}

/// Adds the XObjects that a content stream draws, and those that its forms draw in turn.
fn add_drawn(
    document: &Document,
    content: Vec<u8>,
    resources: Option<&Dictionary>,
    drawn: &mut HashSet<ObjectId>,
) {
    let mut streams = vec![(content, resources)];
    while let Some((content, resources)) = streams.pop() {
        let xobjects = resources.and_then(|it| document.get_dict_in_dict(it, b"XObject").ok());
        let find = |name: &Object| xobjects?.get(name.as_name().ok()?).ok()?.as_reference().ok();
        let operations = Content::decode(&content).map_or(Vec::new(), |it| it.operations);
        let names = operations.iter().filter(|it| it.operator == "Do").flat_map(|it| &it.operands);
        for id in names.filter_map(find).filter(|&id| drawn.insert(id)) {
            if let Ok(form) = document.get_object(id).and_then(Object::as_stream)
                && form.dict.has(b"BBox")
                && let Ok(content) = form.get_plain_content_with_limit(PDF_STREAM_BYTES)
            {
                let own = document.get_dict_in_dict(&form.dict, b"Resources").ok();
                streams.push((content, own.or(resources)));
            }
        }
    }
}

fn strip(object: &mut Object) {
    let dictionary = match object {
        Object::Array(items) => return items.iter_mut().for_each(strip),
        Object::Dictionary(dictionary) => dictionary,
        Object::Stream(stream) => {
            strip_image(stream).or_else(|| strip_inline_images(stream));
            &mut stream.dict
        }
        _ => return,
    };
    let name = |key: &str| dictionary.get(key.as_bytes()).and_then(Object::as_name).unwrap_or(b"");
    match (name("Type"), name("Subtype")) {
        (b"Page" | b"Pages", _) => keep_only(dictionary, PAGE_KEYS),
        (_, b"Image" | b"Form") => keep_only(dictionary, XOBJECT_KEYS),
        (_, [_, ..]) if dictionary.has(b"Rect") => keep_only(dictionary, ANNOTATION_KEYS),
        // A font, a colour profile or a piece of marked content can have metadata too.
        _ => drop(dictionary.remove(b"Metadata")),
    }
    dictionary.iter_mut().for_each(|(_, value)| strip(value));
}

fn keep_only(dictionary: &mut Dictionary, keys: &str) {
    dictionary.as_hashmap_mut().retain(|key, _| keys.split(' ').any(|kept| kept.as_bytes() == key));
}
