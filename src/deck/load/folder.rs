//! What a folder holds: a deck file, or pictures.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use unicode_normalization::char::is_combining_mark;

use super::names::unedited;
use crate::base::limits;
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::deck::file::DECK_FILE;
use crate::formats;
use crate::formats::Kind;
use crate::words::say;
use crate::words::spelling::folded;
use crate::world::litter::{VIDEO_EXTENSIONS, has_extension, is_litter};
use crate::world::{Files, Zip, file_name};

const PICTURE_EXTENSIONS: &str =
    "svg svgz jpg jpeg jpe jfif png webp heic heif hif avif gif bmp tif tiff jxl";
const RAW_EXTENSIONS: &str = "dng cr2 cr3 nef arw orf raf rw2 psd xcf";
/// How far down subfolders are searched for pictures that the user may have meant.
const DEEPEST: usize = 3;
/// The most subfolders that a message names.
const NAMED: usize = 5;

/// The name that Notepad and TextEdit give the deck file, behind a hidden extension.
const MISNAMED: &str = "deck.toml.txt";

/// The deck file of a folder, if it has one.
pub fn deck_in(folder: &Path, files: &Files, sink: &mut Sink) -> Option<PathBuf> {
    let [named, misnamed] = [DECK_FILE, MISNAMED].map(|name| files.find(folder, name).ok());
    if let Some(misnamed) = &misnamed {
        let (message, hint) = match named {
            Some(_) => (say::input::MISNAMED_IGNORED, say::input::MISNAMED_IGNORED_HINT),
            None => (say::input::MISNAMED_USED, say::input::MISNAMED_USED_HINT),
        };
        sink.push(Problem::warning(Code::SkippedFile, message, hint).at(Place::file(misnamed)));
    }
    named.or(misnamed)
}

/// The folder that really holds a deck. If `folder` has no deck file and no picture, and just one
/// of its subfolders has any, it is that one.
pub fn unwrapped(folder: PathBuf, files: &Files) -> PathBuf {
    let inner = |folder: &PathBuf| {
        let (mut folders, others): (Vec<_>, Vec<_>) = files
            .list(folder)
            .ok()?
            .into_iter()
            .filter(|it| !is_litter(it))
            .partition(|it| files.is_folder(it));
        let is_bare = !others
            .iter()
            .any(|it| is_deck_file(it) || is_picture(it, files, &mut Sink::default()));
        folders.retain(|inner| is_bare && holds_faces(inner, files, DEEPEST));
        <[PathBuf; 1]>::try_from(folders).ok().map(|[only]| only)
    };
    std::iter::successors(Some(folder), inner)
        .take(limits::ZIP_DEPTH + 1)
        .last()
        .unwrap_or_default()
}

fn is_deck_file(path: &Path) -> bool {
    [DECK_FILE, MISNAMED].contains(&folded(&file_name(path)).as_str())
}

/// A folder's pictures, in natural order. What is passed over and may have been meant is reported.
pub fn pictures(folder: &Path, files: &Files, sink: &mut Sink) -> io::Result<Vec<PathBuf>> {
    let mut paths = files.list(folder)?;
    let is_video = |path: &&PathBuf| {
        has_extension(path, VIDEO_EXTENSIONS) && !is_litter(&path.with_extension(""))
    };
    let videos: Vec<PathBuf> = paths.iter().filter(is_video).cloned().collect();
    for stub in paths.iter().filter(|path| has_extension(path, "icloud")) {
        let message = say::folder::InICloud { file: stem(stub).trim_start_matches('.').to_owned() };
        let problem = Problem::warning(Code::SkippedFile, message, say::folder::IN_I_CLOUD_HINT);
        sink.push(problem.at(Place::file(stub)));
    }
    paths.retain(|path| !is_litter(path) && !is_raw_twin(path, files));
    let mut paths: Vec<(String, PathBuf)> = paths.into_iter().map(|p| (sort_key(&p), p)).collect();
    paths.sort_by(|a, b| natord::compare(&a.0, &b.0).then_with(|| a.cmp(b)));
    let paths = paths.into_iter().map(|(_, path)| path);
    let (mut folders, mut pictures): (Vec<_>, Vec<_>) = paths.partition(|it| files.is_folder(it));

    pictures.retain(|path| is_picture(path, files, sink));
    // A Live Photo's video has its photo's name, and comes along unasked: it gets no warning.
    let shots: HashSet<String> = pictures.iter().map(|path| shot(path)).collect();
    for video in videos.iter().filter(|video| !shots.contains(&shot(video))) {
        sink.push(skipped_video(video));
    }
    // An edited copy stands for its original.
    let edited: HashSet<String> =
        pictures.iter().filter_map(|path| unedited(&stem(path))).collect();
    pictures.retain(|path| !edited.contains(&stem(path)));
    folders.retain(|inner| holds_faces(inner, files, DEEPEST));
    if !folders.is_empty() {
        let names: Vec<String> = folders.iter().take(NAMED).map(|it| file_name(it)).collect();
        let message = say::folder::Subfolders { folders: names };
        let problem = Problem::warning(Code::SkippedFile, message, say::folder::SUBFOLDERS_HINT);
        sink.push(problem.at(Place::file(folder)));
    }
    Ok(pictures)
}

/// Whether a file is meant as a picture. One that cannot be read counts, to be named in an error.
fn is_picture(path: &Path, files: &Files, sink: &mut Sink) -> bool {
    if is_own_output(path, files) {
        return false;
    }
    let head = files.head(path, Kind::HEAD).unwrap_or_default();
    let hint = match Kind::of(&head) {
        Kind::Video => {
            sink.push(skipped_video(path));
            return false;
        }
        Kind::Pdf if !is_picture_pdf(path, files) => say::folder::PDF_HINT,
        Kind::Unknown if Zip::is_one(&head) && has_extension(path, "zip") => say::folder::ZIP_HINT,
        Kind::Unknown if has_extension(path, "toml") => say::folder::TOML_HINT,
        Kind::Unknown if !has_extension(path, PICTURE_EXTENSIONS) => say::folder::SKIPPED_HINT,
        _ => return true,
    };
    sink.push(
        Problem::warning(Code::SkippedFile, say::folder::SKIPPED, hint).at(Place::file(path)),
    );
    false
}

fn skipped_video(path: &Path) -> Problem {
    Problem::warning(Code::SkippedFile, say::kind::VIDEO, say::kind::VIDEO_HINT)
        .at(Place::file(path))
}

fn stem(path: &Path) -> String {
    file_name(&path.with_extension(""))
}

/// The name that a photo shares with its edited copy and its video, such as `img_0001`.
fn shot(path: &Path) -> String {
    let stem = stem(path);
    folded(unedited(&stem).unwrap_or(stem).trim_end_matches(".MP"))
}

/// Whether this program wrote the file. The read is not recorded, or `--watch` would take each
/// build's output for a change.
fn is_own_output(path: &Path, files: &Files) -> bool {
    let read = |bytes: u64| files.world.read(path, bytes).unwrap_or_default();
    let head = read(Kind::HEAD as u64);
    formats::is_own_output(&if Kind::of(&head) == Kind::Pdf {
        read(limits::PHOTO_BYTES)
    } else {
        head
    })
}

/// Whether a PDF holds pictures. A letter that lies among the photos is no reason to stop.
fn is_picture_pdf(path: &Path, files: &Files) -> bool {
    match files.read(path, limits::PHOTO_BYTES) {
        Err(error) => error.kind() == io::ErrorKind::FileTooLarge,
        Ok(bytes) => formats::is_picture_pdf(&bytes),
    }
}

/// Whether a folder holds pictures or a deck file. It goes by names first, since a home folder can
/// hold very many files. Folders that only wrap one other do not count towards the `depth`.
fn holds_faces(folder: &Path, files: &Files, depth: usize) -> bool {
    let inside = files.world.list(folder).unwrap_or_default();
    let below = depth - usize::from(inside.len() > 1 || folder.iter().count() > limits::ZIP_DEPTH);
    inside.iter().filter(|path| !is_litter(path)).any(|path| match files.is_folder(path) {
        true => below > 0 && holds_faces(path, files, below),
        false if has_extension(path, PICTURE_EXTENSIONS) || has_extension(path, "pdf") => {
            !is_own_output(path, files)
        }
        false => is_deck_file(path),
    })
}

/// Whether a file is a camera's raw file or an editor's working file, beside the picture that was
/// made from it.
fn is_raw_twin(path: &Path, files: &Files) -> bool {
    const DEVELOPED: [&str; 7] = ["jpg", "JPG", "jpeg", "JPEG", "heic", "HEIC", "png"];
    let has_twin = |extension: &str| files.exists(&path.with_extension(extension));
    has_extension(path, RAW_EXTENSIONS) && DEVELOPED.into_iter().any(has_twin)
}

/// A name without its extension and accents, so that `zoe` precedes `zoe 2`, and `é` sorts as `e`.
fn sort_key(path: &Path) -> String {
    shot(path).replace(is_combining_mark, "")
}
