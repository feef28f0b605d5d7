//! Vector art with gradients, clips or opacity: svg2pdf makes a page of it, which becomes a form.

use lopdf::{Dictionary, Document, Object};
use printpdf::{DictItem, ExternalStream};

use super::pictures::{numbers, object};
use crate::base::guard::guarded;
use crate::draw::deflate;

/// A form that fills the unit square, as an image does.
pub fn form(tree: &usvg::Tree) -> Option<ExternalStream> {
    let options =
        svg2pdf::ConversionOptions { compress: false, embed_text: false, ..Default::default() };
    let bytes = guarded(|| svg2pdf::to_pdf(tree, options, Default::default()))?.ok()?;
    let pdf = Document::load_mem(&bytes).ok()?;
    let page = pdf.get_dictionary(pdf.page_iter().next()?).ok()?;
    let content = pdf.dereference(page.get(b"Contents").ok()?).ok()?.1.as_stream().ok()?;
    let (width, height) = (f64::from(tree.size().width()), f64::from(tree.size().height()));
    let entries = [
        ("BBox", numbers(&[0.0, 0.0, width, height])),
        ("Matrix", numbers(&[1.0 / width, 0.0, 0.0, 1.0 / height, 0.0, 0.0])),
        ("Resources", inline(&pdf, page.get(b"Resources").ok()?)?),
        ("Group", inline(&pdf, page.get(b"Group").ok()?)?),
    ];
    Some(object("Form", "FlateDecode", deflate(&content.content), entries))
}

/// An object with all that it refers to. Keys come out sorted, unlike svg2pdf's.
fn inline(pdf: &Document, object: &Object) -> Option<DictItem> {
    let entries = |dictionary: &Dictionary| {
        dictionary
            .iter()
            .map(|(key, value)| {
                Some((String::from_utf8_lossy(key).into_owned(), inline(pdf, value)?))
            })
            .collect::<Option<_>>()
    };
    Some(match pdf.dereference(object).ok()?.1 {
        Object::Array(items) => {
            DictItem::Array(items.iter().map(|item| inline(pdf, item)).collect::<Option<_>>()?)
        }
        Object::Dictionary(dictionary) => DictItem::Dict { map: entries(dictionary)? },
        Object::Stream(stream) => DictItem::Stream {
            stream: ExternalStream {
                dict: entries(&stream.dict)?,
                content: stream.content.clone(),
                compress: false,
            },
        },
        plain => DictItem::from_lopdf(plain),
    })
}
