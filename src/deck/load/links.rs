//! Finds the files that a deck names, and those that its drawings link to.

use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::built_in;
use super::draft::Draft;
use super::input::unreadable;
use crate::base::limits;
use crate::base::problem::{Code, Problem, Sink};
use crate::deck::ArtFile;
use crate::deck::file::Link;
use crate::draw::Font;
use crate::words::{Message, say};
use crate::world::Files;

/// The picture that a link names. `key` is where the deck file has the link.
pub fn picture(draft: &Draft, Link(typed): &Link, key: &str) -> Result<ArtFile, Problem> {
    let is_built_in =
        |scheme: &str| ["builtin", "built-in"].contains(&&*scheme.trim().to_lowercase());
    let found = match typed.split_once(':') {
        Some((scheme, name)) if is_built_in(scheme) => built_in::named(name)
            .map(|face| ArtFile::BuiltIn(face.file))
            .map_err(|hint| Problem::error(Code::MissingArt, say::link::NoBuiltIn { name }, hint)),
        _ => file(draft, typed, Code::MissingArt).map(ArtFile::Own),
    };
    found.map_err(|problem| problem.at(draft.place_of(key)).under(key))
}

pub fn font(draft: &Draft, sink: &mut Sink) -> Option<Font> {
    const KEY: &str = "cards.font";
    let Link(typed) = draft.file.cards.font.as_ref()?;
    let font = file(draft, typed, Code::MissingFont).and_then(|path| {
        let data = draft.files.read(&path, limits::FONT_BYTES).ok();
        data.and_then(|data| Font::parse(data, 0)).ok_or_else(|| {
            let message = say::link::NotAFont { file: typed };
            Problem::error(Code::MissingFont, message, say::link::NOT_A_FONT_HINT)
        })
    });
    sink.take(font.map_err(|problem| problem.at(draft.place_of(KEY)).under(KEY)))
}

/// The path and the bytes of the text file that a `link` under `key` names, if there is a link.
pub fn read(
    draft: &Draft,
    key: &str,
    link: &Option<Link>,
    sink: &mut Sink,
) -> Option<(PathBuf, Vec<u8>)> {
    let read = file(draft, &link.as_ref()?.0, Code::UnreadableDeck).and_then(|path| {
        let bytes = draft.files.read(&path, limits::DECK_BYTES);
        bytes.map_err(|error| unreadable(&path, &error)).map(|bytes| (path, bytes))
    });
    sink.take(read.map_err(|problem| problem.at(draft.place_of(key)).under(key)))
}

fn file(draft: &Draft, typed: &str, code: Code) -> Result<PathBuf, Problem> {
    let found = draft.files.find(&draft.folder, typed);
    found.map_err(|hint| Problem::error(code, say::link::NotFound { file: typed }, hint))
}

/// The file that a link in an SVG points to, if that is within the deck's `folder`.
pub fn follow(href: &str, svg: &Path, folder: &Path, files: &Files) -> Result<PathBuf, Problem> {
    let refusal = |code, why: Message| Problem::error(code, why, say::link::EMBED);
    let outside = || refusal(Code::OutsideLink, say::link::OUTSIDE);
    let local = local_path(href).ok_or_else(|| refusal(Code::OutsideLink, say::link::NETWORK))?;
    let base = svg.parent().unwrap_or(Path::new(""));
    let decoded = percent_decode_str(local).decode_utf8_lossy();
    let Ok(path) = files.find(base, local).or_else(|_| files.find(base, &decoded)) else {
        let stays = |step| matches!(step, Component::Normal(_));
        let leaves = local.contains(':') || !Path::new(local).components().all(stays);
        return Err(if leaves { outside() } else { refusal(Code::MissingArt, say::link::GONE) });
    };
    // Real paths are compared, so that neither `..` nor a symbolic link leads out.
    match [path.as_path(), folder].map(|path| files.world.real_path(path)) {
        [Some(real), Some(root)] if real.starts_with(&root) => Ok(path),
        _ => Err(outside()),
    }
}

/// The path in an address, unless it is on the network.
fn local_path(href: &str) -> Option<&str> {
    let href = href.trim();
    let path = match href.strip_prefix("file://") {
        Some(rest) => rest.starts_with('/').then_some(rest)?,
        None => href,
    };
    let is_remote = path.contains("://") || path.starts_with("//") || path.starts_with("\\\\");
    // `file:///C:/…` has one slash too many for a path.
    let has_drive = path.get(2..3) == Some(":");
    (!is_remote).then(|| if has_drive { path.trim_start_matches('/') } else { path })
}
