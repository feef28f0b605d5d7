//! TIFF. It is read here because the `tiff` crate refuses palettes and most faxes, which scanners
//! write.

mod compression;
mod page;
mod pieces;
mod private;

use std::collections::HashSet;

use super::directory::{Directory, tag};
use super::fault::{Fault, OrDamaged, Outcome, admit_pages, area};
use super::source::Source;
use crate::art::Kind;
use crate::base::problem::Sink;

/// Enough to say by how much a scan is over the limit.
const MOST_DIRECTORIES: usize = 10_000;

pub fn page_count(file: &[u8]) -> Outcome<usize> {
    admit_pages(pages(file)?.len())
}

/// Of the largest page.
pub fn pixel_count(file: &[u8]) -> Option<u64> {
    pages(file).ok()?.into_iter().filter_map(page::dimensions).map(area).max()
}

pub fn open(file: &[u8], index: usize, sink: &mut Sink) -> Outcome<Source> {
    page::open(*pages(file)?.get(index).or_damaged()?, sink)
}

pub fn without_private_tags(file: &[u8]) -> Outcome<Vec<u8>> {
    let pages = pages(file)?;
    admit_pages(pages.len())?;
    private::rewritten(&pages)
}

fn pages(file: &[u8]) -> Outcome<Vec<Directory<'_>>> {
    let mut last = Directory::first(file).ok_or(Fault::EndsTooSoon)?;
    let (mut directories, mut seen) = (vec![last], HashSet::from([0]));
    while seen.insert(last.next) && directories.len() < MOST_DIRECTORIES {
        last = last.at(last.next).ok_or(Fault::EndsTooSoon)?;
        directories.push(last);
    }
    let is_raw = directories.iter().copied().any(is_camera_raw);
    directories.retain(|&directory| is_page(directory));
    // With no page, all that we could print is the preview of something stored out of sight.
    if is_raw || directories.is_empty() {
        return Err(Fault::Refused(Kind::CameraRaw.refusal()));
    }
    Ok(directories)
}

fn is_page(directory: Directory) -> bool {
    const THUMBNAIL_OR_MASK: u32 = 0b101;
    directory.number(tag::SUBFILE_TYPE).unwrap_or(0) & THUMBNAIL_OR_MASK == 0
}

/// A raw file has a sensor's mosaic, or a picture larger than the one that leads to it.
fn is_camera_raw(directory: Directory) -> bool {
    const MOSAIC: u32 = 32803;
    const LINEAR_RAW: u32 = 34892;
    const MOST_CHILDREN: usize = 16;
    let is_sensor =
        |it: Directory| matches!(it.number(tag::PHOTOMETRIC), Some(MOSAIC | LINEAR_RAW));
    let is_larger = |it: Directory| it.number(tag::WIDTH) > directory.number(tag::WIDTH);
    let offsets = directory.numbers(tag::SUBDIRECTORIES).take(MOST_CHILDREN);
    let mut children = offsets.filter_map(|offset| directory.at(offset));
    directory.entry(tag::DNG_VERSION).is_some()
        || is_sensor(directory)
        || children.any(|child| is_sensor(child) || is_larger(child))
}
