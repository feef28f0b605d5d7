//! Documents as PDF, with printpdf. The same document always gives the same bytes.

mod finish;
mod fonts;
mod ops;
mod paint;
mod pictures;
mod svg;

use std::collections::{HashMap, HashSet};

use fonts::Fonts;
use printpdf::{
    CustomPdfConformance, ExternalXObject, Mm, PdfConformance, PdfDocument, PdfPage,
    PdfSaveOptions, XObject, XObjectId,
};
use rayon::prelude::*;

use crate::base::geom::Transform;
use crate::draw::{Document, Item, Picture};

/// Written together, since a picture that several of them show is converted only once.
pub fn write(documents: &[&Document]) -> Vec<Vec<u8>> {
    let used: Vec<HashMap<&Picture, XObjectId>> =
        documents.iter().map(|document| name_pictures(document)).collect();
    let all: HashSet<&Picture> = used.iter().flat_map(HashMap::keys).copied().collect();
    let convert = || -> HashMap<&Picture, ExternalXObject> {
        all.par_iter().map(|&p| (p, pictures::convert(p))).collect()
    };
    let start = || {
        documents
            .par_iter()
            .zip(&used)
            .map(|(document, names)| pages(document, names))
            .collect::<Vec<_>>()
    };
    let (pdfs, objects) = rayon::join(start, convert);
    let finish = |((mut pdf, document), names): (
        (PdfDocument, &&Document),
        &HashMap<&Picture, XObjectId>,
    )| {
        pdf.resources.xobjects.map = names
            .iter()
            .map(|(picture, id)| (id.clone(), XObject::External(objects[picture].clone())))
            .collect();
        let options = PdfSaveOptions {
            optimize: false,
            subset_fonts: false,
            secure: false,
            ..PdfSaveOptions::default()
        };
        finish::save(pdf.to_lopdf_document(&options, &mut Vec::new()), document)
    };
    pdfs.into_par_iter().zip(documents).zip(&used).with_max_len(1).map(finish).collect()
}

/// In order of appearance. printpdf's own names come from a counter that all threads share.
fn name_pictures(document: &Document) -> HashMap<&Picture, XObjectId> {
    let mut names = HashMap::new();
    for page in &document.pages {
        page.frame.walk(Transform::IDENTITY, &mut |item, _| {
            if let Item::Picture(picture, _) = item {
                let next = names.len();
                names.entry(picture).or_insert_with(|| XObjectId(format!("P{next}")));
            }
        });
    }
    names
}

fn pages(document: &Document, pictures: &HashMap<&Picture, XObjectId>) -> PdfDocument {
    let mut pdf = PdfDocument::new(&document.title);
    pdf.metadata.info.conformance = PdfConformance::Custom(CustomPdfConformance::default());
    let fonts = Fonts::embed(document, &mut pdf);
    let page = |page: &crate::draw::Page| {
        let paper = page.frame.size;
        PdfPage::new(
            Mm(paper.w as f32),
            Mm(paper.h as f32),
            ops::page(&page.frame, &fonts, pictures),
        )
    };
    pdf.pages = document.pages.iter().map(page).collect();
    pdf
}
