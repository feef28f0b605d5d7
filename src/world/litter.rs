//! What systems, phones, editors and this program leave beside pictures.

use std::path::Path;

use super::file_name;

const NAMES: [&str; 6] =
    ["thumbs.db", "ehthumbs.db", "desktop.ini", "picasa.ini", "icon\r", "__macosx"];
const OUR_PDFS: &str =
    "cards cards-press rulebook scorepad box leaflet calibration shot-list report";
const EXTENSIONS: &str =
    "aae xmp json thm lrv mov mp4 m4v 3gp avi mkv webm tmp part crdownload bak ini db lnk ttf otf";

pub fn is_litter(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    name.starts_with(['.', '~'])
        || name.ends_with('~')
        || name.ends_with("zone.identifier")
        || name.strip_suffix(".pdf").is_some_and(|stem| OUR_PDFS.split(' ').any(|pdf| pdf == stem))
        || NAMES.contains(&name.as_str())
        || has_extension(path, EXTENSIONS)
}

/// `list` is parted by spaces.
pub fn has_extension(path: &Path, list: &str) -> bool {
    let extension = path.extension().unwrap_or_default();
    list.split(' ').any(|listed| extension.eq_ignore_ascii_case(listed))
}
