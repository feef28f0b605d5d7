//! A plain folder of pictures as a deck.

use std::path::{Path, PathBuf};

use super::files::{Files, file_name};
use super::manifest::{FaceEntry, Manifest};
use super::names::folded;
use super::pictures::Source;
use super::syntax;
use crate::art::Kind;
use crate::diag::{Code, Place, Problem, Sink};
use crate::embedded::SIGNATURE;

const LITTER_NAMES: [&str; 5] = ["thumbs.db", "ehthumbs.db", "desktop.ini", "picasa.ini", "icon\r"];
const OUR_PDFS: [&str; 7] =
    ["cards.pdf", "rulebook.pdf", "scorepad.pdf", "box.pdf", "calibration.pdf", "shot-list.pdf", "report.pdf"];
const LITTER_EXTENSIONS: &str =
    "aae xmp json thm lrv mov mp4 m4v 3gp avi mkv webm tmp part crdownload bak ini db lnk ttf otf";
const PICTURE_EXTENSIONS: &str = "svg svgz jpg jpeg jpe jfif png webp heic heif hif avif gif bmp tif tiff jxl";
const RAW_EXTENSIONS: &str = "dng cr2 cr3 nef arw orf raf rw2 psd xcf";

pub fn read(folder: &Path, files: &Files, sink: &mut Sink) -> Option<Manifest> {
    let mut paths = sink.take(files.list(folder).map_err(|error| syntax::unreadable(folder, &error)))?;
    paths.retain(|path| !is_litter(path) && !path.is_dir() && !is_raw_twin(path));
    let mut paths: Vec<(String, PathBuf)> = paths.into_iter().map(|path| (sort_key(&path), path)).collect();
    paths.sort_by(|a, b| natord::compare(&a.0, &b.0).then_with(|| a.cmp(b)));

    let mut faces = Vec::new();
    for (_, path) in paths {
        let head = files.head(&path).unwrap_or_default();
        match Kind::of(&head) {
            _ if head.windows(SIGNATURE.len()).any(|bytes| bytes == SIGNATURE.as_bytes()) => {}
            Kind::Video => {}
            kind @ (Kind::Pdf | Kind::Unknown) if !has_extension(&path, PICTURE_EXTENSIONS) => {
                sink.push(skipped(&path, kind))
            }
            // A picture that cannot be read stays in the deck, to be named in an error.
            _ => faces.push(FaceEntry::of(Source::File(path))),
        }
    }
    Some(Manifest { place: Some(Place::file(folder)), folder: folder.to_owned(), faces, ..Manifest::default() })
}

/// What systems, phones, editors and this program leave beside pictures.
pub fn is_litter(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    name.starts_with(['.', '~'])
        || OUR_PDFS.contains(&name.as_str())
        || name.ends_with('~')
        || name.ends_with("zone.identifier")
        || LITTER_NAMES.contains(&name.as_str())
        || has_extension(path, LITTER_EXTENSIONS)
}

/// A camera's raw file or an editor's working file, beside the picture that was made from it.
fn is_raw_twin(path: &Path) -> bool {
    let twin = |extension: &str| path.with_extension(extension).is_file();
    has_extension(path, RAW_EXTENSIONS) && ["jpg", "JPG", "jpeg", "JPEG", "heic", "HEIC", "png"].into_iter().any(twin)
}

fn has_extension(path: &Path, list: &str) -> bool {
    path.extension().is_some_and(|found| list.split(' ').any(|listed| found.eq_ignore_ascii_case(listed)))
}

/// Without its extension, so that `zoe` comes before `zoe 2`; and with `é` among the `e`s.
fn sort_key(path: &Path) -> String {
    folded(&file_name(&path.with_extension(""))).replace(unicode_normalization::char::is_combining_mark, "")
}

fn skipped(path: &Path, kind: Kind) -> Problem {
    let hint = match kind {
        Kind::Pdf => "If it holds a face, export that page as JPEG or PNG.",
        _ if has_extension(path, "toml") => {
            "If it is your deck, give its name instead of the folder's, or call it deck.toml."
        }
        _ => "Move it out of the folder to silence this warning.",
    };
    Problem::warning(Code::SkippedFile, "This file is not a picture, so it was passed over.", hint)
        .at(Place::file(path))
}
