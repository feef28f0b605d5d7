//! The last pass over printpdf's document: what it cannot say, and what it says wrongly.

use lopdf::{Object, dictionary, text_string};

use crate::base::embedded::PRODUCER;
use crate::draw::{Document, Flip, deflate};

/// Removes the last page, added only to make printpdf embed the glyphs. lopdf's `delete_pages`
/// would leave its content behind.
pub fn remove_last_page(pdf: &mut lopdf::Document) -> lopdf::Result<()> {
    let tree = pdf.catalog()?.get(b"Pages")?.as_reference()?;
    let tree = pdf.get_dictionary_mut(tree)?;
    let kids = tree.get_mut(b"Kids")?.as_array_mut()?;
    let (page, count) = (kids.pop().unwrap_or(Object::Null).as_reference()?, kids.len() as i64);
    tree.set("Count", count);
    for key in ["Contents", "Resources"] {
        let own = pdf.get_dictionary(page)?.get(key.as_bytes())?.as_reference()?;
        pdf.objects.remove(&own);
    }
    pdf.objects.remove(&page);
    Ok(())
}

pub fn save(mut pdf: lopdf::Document, document: &Document) -> Vec<u8> {
    // The first version that has all of the viewer preferences.
    pdf.version = "1.7".into();
    pdf.trailer.remove(b"ID");
    // This replaces dates of 1970 and a claim to be PDF/X.
    if let Ok(info) = pdf.trailer.get(b"Info").and_then(Object::as_reference) {
        let facts = dictionary! {
            "Title" => text_string(&document.title),
            "Producer" => text_string(PRODUCER),
        };
        pdf.set_object(info, facts);
    }
    if let Ok(catalogue) = pdf.catalog_mut() {
        let duplex = match document.duplex {
            Some(Flip::LongEdge) => "DuplexFlipLongEdge",
            Some(Flip::ShortEdge) => "DuplexFlipShortEdge",
            None => "Simplex",
        };
        let preferences = dictionary! {
            "PrintScaling" => "None",
            "Duplex" => duplex,
            "PickTrayByPDFSize" => true,
            "DisplayDocTitle" => true,
        };
        catalogue.set("ViewerPreferences", preferences);
        catalogue.set("Lang", text_string(document.language));
    }
    for object in pdf.objects.values_mut() {
        if let Object::Stream(stream) = object
            && !stream.dict.has(b"Filter")
        {
            stream.set_content(deflate(&stream.content));
            stream.dict.set("Filter", "FlateDecode");
        }
    }
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes).expect("writing to memory");
    bytes
}
