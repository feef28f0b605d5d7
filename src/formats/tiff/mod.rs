//! TIFF. It is read here because the `tiff` crate refuses palettes and most faxes, which scanners
//! write.

mod compression;
mod fax;
mod page;
mod private;
mod samples;
mod tiles;

use std::collections::HashSet;

use super::KeepsPage;
use super::fault::{Fault, OrDamaged, Outcome, admit_pages, area};
use super::ifd::{Ifd, tag};
use super::source::Source;
use crate::base::problem::Sink;
use crate::formats::Kind;

/// The most IFDs that are followed: enough to say by how much a scan is over the limit on pages.
const MOST_IFDS: usize = 10_000;

pub fn page_count(file: &[u8]) -> Outcome<usize> {
    admit_pages(pages(file)?.len())
}

/// The pixels of the largest page.
pub fn pixel_count(file: &[u8]) -> Option<u64> {
    pages(file).ok()?.into_iter().filter_map(page::dimensions).map(area).max()
}

pub fn open(file: &[u8], index: usize, sink: &mut Sink) -> Outcome<Source> {
    page::open(*pages(file)?.get(index).or_damaged()?, sink)
}

pub fn without_private_tags(file: &[u8], keeps: KeepsPage) -> Outcome<Vec<u8>> {
    let pages = pages(file)?.into_iter().enumerate();
    let pages: Vec<Ifd> = pages.filter_map(|(index, page)| keeps(index).then_some(page)).collect();
    admit_pages(pages.len())?;
    private::rewritten(&pages)
}

fn pages(file: &[u8]) -> Outcome<Vec<Ifd<'_>>> {
    let mut last = Ifd::first(file).ok_or(Fault::EndsTooSoon)?;
    let (mut ifds, mut seen) = (vec![last], HashSet::from([0]));
    while seen.insert(last.next) && ifds.len() < MOST_IFDS {
        last = last.at(last.next).ok_or(Fault::EndsTooSoon)?;
        ifds.push(last);
    }
    let is_raw = ifds.iter().copied().any(is_camera_raw);
    ifds.retain(|&ifd| is_page(ifd));
    // With no page, all that we could print is the preview of something stored out of sight.
    if is_raw || ifds.is_empty() {
        return Err(Fault::Refused(Kind::CameraRaw.refusal()));
    }
    Ok(ifds)
}

fn is_page(ifd: Ifd) -> bool {
    const THUMBNAIL_OR_MASK: u32 = 0b101;
    ifd.number(tag::NEW_SUBFILE_TYPE).unwrap_or(0) & THUMBNAIL_OR_MASK == 0
}

/// Whether a TIFF is a camera's raw file, which has a sensor's mosaic, or a picture larger than its
/// first.
fn is_camera_raw(ifd: Ifd) -> bool {
    const CFA: u32 = 32803;
    const LINEAR_RAW: u32 = 34892;
    const MOST_CHILDREN: usize = 16;
    let is_sensor =
        |it: Ifd| matches!(it.number(tag::PHOTOMETRIC_INTERPRETATION), Some(CFA | LINEAR_RAW));
    let is_larger = |it: Ifd| it.number(tag::IMAGE_WIDTH) > ifd.number(tag::IMAGE_WIDTH);
    let offsets = ifd.numbers(tag::SUB_IFDS).take(MOST_CHILDREN);
    let mut children = offsets.filter_map(|offset| ifd.at(offset));
    ifd.entry(tag::DNG_VERSION).is_some()
        || is_sensor(ifd)
        || children.any(|child| is_sensor(child) || is_larger(child))
}
