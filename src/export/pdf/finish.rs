//! The last pass over printpdf's document: what it cannot say, and what it says wrongly.

use lopdf::{Object, dictionary, text_string};

use crate::draw::{Document, Flip, deflate};

pub fn save(mut pdf: lopdf::Document, document: &Document) -> Vec<u8> {
    // The first version that has all of the viewer preferences.
    pdf.version = "1.7".into();
    pdf.trailer.remove(b"ID");
    // This replaces dates of 1970 and a claim to be PDF/X.
    if let Ok(info) = pdf.trailer.get(b"Info").and_then(Object::as_reference) {
        let facts = dictionary! {
            "Title" => text_string(&document.title),
            "Producer" => text_string("grimaces-print"),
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
