//! Reads and decodes a deck's pictures side by side, and keeps them for the next load.

use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use rayon::prelude::*;

use super::Progress;
use super::files::{Files, or_here};
use crate::art::{Art, Kind, Request};
use crate::diag::{Code, Place, Problem, Sink};
use crate::{embedded, limits};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    File(PathBuf),
    BuiltIn(embedded::File),
    /// Already reported.
    Missing,
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

#[derive(Clone, PartialEq)]
pub struct Order {
    pub source: Source,
    pub request: Request,
}

pub struct Loaded {
    order: Order,
    files: Files,
    pub art: Arc<Art>,
    pub problems: Vec<Problem>,
}

#[derive(Default)]
pub struct Cache(Vec<Arc<Loaded>>);

impl Cache {
    /// One result for each order. `folder` is the deck's, outside which no link is followed.
    pub fn load(&mut self, orders: &[Order], folder: &Path, files: &Files, progress: Progress) -> Vec<Arc<Loaded>> {
        self.0.retain(|loaded| orders.contains(&loaded.order) && loaded.files.changes().is_empty());
        let is_new = |&(i, order): &(usize, &Order)| !orders[..i].contains(order) && self.find(order).is_none();
        let new: Vec<&Order> = orders.iter().enumerate().filter(is_new).map(|(_, order)| order).collect();
        let decoded = new.par_iter().with_max_len(1).map(|order| {
            let loaded = Arc::new(fulfil(order, folder));
            progress(1, new.len() as u64);
            loaded
        });
        self.0.par_extend(decoded);
        files.absorb(&self.files());
        orders.iter().filter_map(|order| self.find(order).cloned()).collect()
    }

    pub fn files(&self) -> Files {
        let files = Files::default();
        self.0.iter().for_each(|loaded| files.absorb(&loaded.files));
        files
    }

    fn find(&self, order: &Order) -> Option<&Arc<Loaded>> {
        self.0.iter().find(|loaded| loaded.order == *order)
    }
}

fn fulfil(order: &Order, folder: &Path) -> Loaded {
    let (files, mut sink) = (Files::default(), Sink::default());
    let decode = |file: &Path, bytes: &[u8], sink: &mut Sink| {
        let links = |href: &str| read(&follow(href, file, folder, &files)?, &files);
        Art::decode(file, bytes, order.request, &links, sink)
    };
    let art = match &order.source {
        Source::BuiltIn((stem, text)) => Some(decode(Path::new(stem), text.as_bytes(), &mut sink)),
        Source::File(path) => sink.take(read(path, &files)).map(|bytes| decode(path, &bytes, &mut sink)),
        Source::Missing => None,
    };
    Loaded { order: order.clone(), files, art: Arc::new(art.unwrap_or_else(Art::unreadable)), problems: sink.finish() }
}

fn read(path: &Path, files: &Files) -> Result<Vec<u8>, Problem> {
    let kind = files.head(path).map(|head| Kind::of(&head));
    let (what, limit) =
        if let Ok(Kind::Svg) = kind { ("This SVG", limits::SVG_BYTES) } else { ("This picture", limits::PHOTO_BYTES) };
    let refuse = |error: io::Error| match error.kind() {
        ErrorKind::FileTooLarge => limits::too_many_bytes(what, limit),
        _ => Problem::error(
            Code::UnreadableArt,
            format!("This picture cannot be opened: {error}."),
            "Check that you can open it.",
        ),
    };
    kind.and_then(|_| files.read(path, limit)).map_err(|error| refuse(error).at(Place::file(path)))
}

/// The file that a link in an SVG points to, if that is within the deck's folder.
fn follow(href: &str, svg: &Path, folder: &Path, files: &Files) -> Result<PathBuf, Problem> {
    let outside = |why: &str| Problem::error(Code::OutsideLink, why, "");
    let not_here = || outside("It is outside the deck's folder.");
    let local = href.trim().strip_prefix("file://").unwrap_or(href.trim());
    if local.contains("://")
        || local.starts_with("//")
        || local.starts_with("\\\\")
        || (local != href.trim() && !local.starts_with('/'))
    {
        return Err(outside("It is on the network, which is never used."));
    }
    // `file:///C:/…` has one slash too many for a path.
    let local = if local.get(2..3) == Some(":") { local.trim_start_matches('/') } else { local };
    let base = svg.parent().unwrap_or(Path::new(""));
    let found = files.find(base, local).or_else(|_| files.find(base, &percent_decode_str(local).decode_utf8_lossy()));
    let Ok(path) = found else {
        let leaves =
            local.contains(':') || Path::new(local).components().any(|step| !matches!(step, Component::Normal(_)));
        return Err(if leaves { not_here() } else { Problem::error(Code::MissingArt, "It was not found.", "") });
    };
    // By real paths, so that neither `..` nor a symbolic link leads out.
    match (path.canonicalize(), or_here(folder).canonicalize()) {
        (Ok(real), Ok(root)) if real.starts_with(&root) => Ok(path),
        _ => Err(not_here()),
    }
}
