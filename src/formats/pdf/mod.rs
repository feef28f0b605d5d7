//! A PDF's pages as pictures. hayro draws them, as a viewer would.

mod annotations;
mod file;
mod marks;
mod photos;
mod private;
mod render;

use hayro::hayro_syntax::Pdf;

use super::fault::{Fault, OrDamaged, Outcome, admit_pages};
use super::source::Source;
use crate::base::embedded::PRODUCER;
use crate::base::problem::{Code, Problem, Sink};
use crate::formats::Kind;
use crate::words::say;
use marks::PageMarks;
pub use private::without_private_tags;

/// Whether this program wrote the file, and nobody has drawn on it since.
pub fn is_own(file: &[u8]) -> bool {
    Pdf::new(file.to_vec()).is_ok_and(|pdf| {
        pdf.metadata().producer.as_deref() == Some(PRODUCER.as_bytes())
            && pdf.pages().iter().all(|page| annotations::drawn(page).is_empty())
    })
}

/// Whether a PDF holds pictures. A scan that is over a limit still counts, so that it is named in
/// an error.
pub fn is_picture(file: &[u8]) -> bool {
    let is_too_large =
        |fault| matches!(fault, Fault::Refused(it) if it.details.code == Code::OverLimit);
    file::load(file).and_then(|pdf| all_marks(&pdf)).err().is_none_or(is_too_large)
}

pub fn page_count(file: &[u8]) -> Outcome<usize> {
    Ok(all_marks(&file::load(file)?)?.len())
}

/// The pixels in the images of the page that has most.
pub fn pixel_count(file: &[u8]) -> Option<u64> {
    all_marks(&file::load(file).ok()?).ok()?.iter().map(|marks| marks.image_pixels).max()
}

pub fn open(file: &[u8], index: usize, sink: &mut Sink) -> Outcome<Source> {
    let pdf = file::load(file)?;
    let page = pdf.pages().get(index).or_damaged()?;
    let marks = PageMarks::of(page, &mut |image| file::check_image(image, sink))?;
    let lost =
        annotations::lost(page).into_iter().map(|kind| say::scanned::LostMark { kind }.into());
    for message in lost.chain(marks.has_lost_text.then_some(say::scanned::LOST_TEXT)) {
        sink.push(Problem::warning(Code::LostElement, message, say::scanned::EXPORT_PAGES));
    }
    render::render(page, marks.picture_area(), marks.pixels_per_point()?)
}

/// The marks on each page. A PDF is refused if one page is a text, or if all are blank.
fn all_marks(pdf: &Pdf) -> Outcome<Vec<PageMarks>> {
    admit_pages(pdf.pages().len())?;
    let marks = |(index, page)| {
        PageMarks::of(page, &mut |_| Ok(())).map_err(|fault| {
            Fault::Refused(fault.in_a(Kind::Pdf).on_page((pdf.pages().len() > 1).then_some(index)))
        })
    };
    let pages = pdf.pages().iter().enumerate().map(marks).collect::<Outcome<Vec<PageMarks>>>()?;
    let is_blank = pages.iter().all(PageMarks::is_blank);
    let Some(index) = pages.iter().position(|marks| is_blank || marks.is_text()) else {
        return Ok(pages);
    };
    let (message, hint) = (say::scanned::NoPicture { page: index + 1 }, say::scanned::EXPORT_PAGES);
    Err(Fault::Refused(Problem::error(Code::UnreadableArt, message, hint)))
}
