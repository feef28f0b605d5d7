//! What systems, phones and editors leave beside pictures.

use std::path::Path;

use super::file_name;

const NAMES: [&str; 6] =
    ["thumbs.db", "ehthumbs.db", "desktop.ini", "picasa.ini", "icon\r", "__macosx"];
const EXTENSIONS: &str = "aae xmp json thm lrv tmp part crdownload bak ini db lnk ttf otf";
pub const VIDEO_EXTENSIONS: &str = "mov mp4 m4v mp 3gp avi mkv webm mts m2ts mpg mpeg wmv";

pub fn is_litter(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    name.starts_with(['.', '~'])
        || name.ends_with('~')
        || name.ends_with("zone.identifier")
        || NAMES.contains(&name.as_str())
        || has_extension(path, EXTENSIONS)
        || has_extension(path, VIDEO_EXTENSIONS)
}

/// Whether the extension is one of the space-separated words of `list`, in any letter case.
pub fn has_extension(path: &Path, list: &str) -> bool {
    let extension = path.extension().unwrap_or_default();
    list.split(' ').any(|listed| extension.eq_ignore_ascii_case(listed))
}
