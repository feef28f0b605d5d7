//! Documents as PDF, with printpdf. The same document always gives the same bytes.

mod finish;
mod fonts;
mod ops;
mod paint;
mod pictures;
mod press;

use std::collections::{HashMap, HashSet};

use fonts::EmbeddedFonts;
use printpdf::{
    CustomPdfConformance, ExternalXObject, Mm, PdfConformance, PdfDocument, PdfPage,
    PdfSaveOptions, XObject, XObjectId,
};
use rayon::prelude::*;

use crate::base::geom::Transform;
use crate::draw::{Document, Item, Picture};

/// The name under which one document knows each of its pictures.
type Names<'a> = HashMap<&'a Picture, XObjectId>;
/// A function that makes a last change to a PDF, before it is saved.
type Touch<'a> = &'a (dyn Fn(&mut lopdf::Document) + Sync);

/// Writes several documents at once, so that a picture that they share is converted only once.
pub fn write(documents: &[&Document]) -> Vec<Vec<u8>> {
    write_with(documents, &|_| {})
}

/// Writes a document with page boxes for this much `bleed`, and its colours tagged as sRGB.
pub fn write_for_press(document: &Document, bleed: f64) -> Vec<u8> {
    write_with(&[document], &|pdf| press::prepare(pdf, document, bleed)).concat()
}

fn write_with(documents: &[&Document], touch: Touch) -> Vec<Vec<u8>> {
    let used: Vec<Names> = documents.iter().map(|document| name_pictures(document)).collect();
    let all: HashSet<&Picture> = used.iter().flat_map(HashMap::keys).copied().collect();
    let convert = || all.par_iter().map(|&picture| (picture, pictures::convert(picture))).collect();
    let start = || documents.par_iter().zip(&used).map(|(it, names)| pages(it, names)).collect();
    let (pdfs, objects): (Vec<PdfDocument>, HashMap<&Picture, ExternalXObject>) =
        rayon::join(start, convert);

    let save = |(index, mut pdf): (usize, PdfDocument)| {
        for (picture, id) in &used[index] {
            let object = XObject::External(objects[picture].clone());
            pdf.resources.xobjects.map.insert(id.clone(), object);
        }
        let options = PdfSaveOptions {
            optimize: false,
            subset_fonts: false,
            secure: false,
            ..PdfSaveOptions::default()
        };
        let mut pdf = pdf.to_lopdf_document(&options, &mut Vec::new());
        finish::remove_last_page(&mut pdf).expect("printpdf wrote the specimen page");
        touch(&mut pdf);
        finish::save(pdf, documents[index])
    };
    pdfs.into_par_iter().enumerate().with_max_len(1).map(save).collect()
}

/// Names a document's pictures in order of appearance. printpdf's own names come from a counter
/// that all threads share, and so would differ from run to run.
fn name_pictures(document: &Document) -> Names<'_> {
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

fn pages(document: &Document, pictures: &Names) -> PdfDocument {
    let mut pdf = PdfDocument::new(&document.title);
    pdf.metadata.info.conformance = PdfConformance::Custom(CustomPdfConformance::default());
    let fonts = EmbeddedFonts::embed(document, &mut pdf);
    let page = |page: &crate::draw::Page| {
        let paper = page.frame.size;
        PdfPage::new(
            Mm(paper.w as f32),
            Mm(paper.h as f32),
            ops::page(&page.frame, &fonts, pictures),
        )
    };
    pdf.pages = document.pages.iter().map(page).chain([fonts.specimen_page()]).collect();
    pdf
}
