//! What systems, phones, editors and this program leave beside pictures.

use std::path::{Path, PathBuf};

use super::{Entry, World, file_name};
use crate::base::limits::ZIP_DEPTH;

const NAMES: [&str; 7] = [
    "thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    "picasa.ini",
    "icon\r",
    "__macosx",
    "archive_browser.html",
];
const OUR_PDFS: &str =
    "cards cards-press rulebook scorepad box leaflet calibration shot-list report";
const EXTENSIONS: &str = "aae xmp json thm lrv tmp part crdownload bak ini db lnk ttf otf";
pub const VIDEO_EXTENSIONS: &str = "mov mp4 m4v mp 3gp avi mkv webm mts m2ts mpg mpeg wmv";

/// The innermost of the folders, from `folder` down, that each hold only the next, and litter.
pub fn unwrapped(folder: &Path, world: &dyn World) -> PathBuf {
    let lone_folder = |folder: &PathBuf| {
        let mut inside = world.list(folder).ok()?;
        inside.retain(|path| !is_litter(path));
        let [only] = inside.try_into().ok()?;
        matches!(world.entry(&only), Ok(Entry::Folder)).then_some(only)
    };
    let chain = std::iter::successors(Some(folder.to_owned()), lone_folder);
    chain.take(ZIP_DEPTH + 1).last().unwrap_or_default()
}

pub fn is_litter(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    name.starts_with(['.', '~'])
        || name.ends_with('~')
        || name.ends_with("zone.identifier")
        || name.strip_suffix(".pdf").is_some_and(|stem| OUR_PDFS.split(' ').any(|pdf| pdf == stem))
        || NAMES.contains(&name.as_str())
        || has_extension(path, EXTENSIONS)
        || has_extension(path, VIDEO_EXTENSIONS)
}

/// Whether the extension is one of the space-separated words of `list`, in any letter case.
pub fn has_extension(path: &Path, list: &str) -> bool {
    let extension = path.extension().unwrap_or_default();
    list.split(' ').any(|listed| extension.eq_ignore_ascii_case(listed))
}
