//! Reads one picture file, and cuts from it the faces that are ordered.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::links;
use crate::art::{Art, Kind, Original, Part, Request, Surroundings};
use crate::base::geom::Size;
use crate::base::limits;
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::deck::ArtFile;
use crate::draw::Installed;
use crate::words::say;
use crate::world::{Files, World};

/// Where a deck's pictures are read from.
pub struct Library {
    pub world: Arc<dyn World>,
    /// The deck's, outside which no link is followed.
    pub folder: PathBuf,
    pub fonts: Installed,
}

#[derive(Clone, PartialEq)]
pub struct Order {
    pub file: ArtFile,
    /// Counted from 0. Without one, every page is taken.
    pub page: Option<usize>,
    pub request: Request,
    pub taking: Taking,
}

/// How many faces an order takes from one picture.
#[derive(Clone, Copy, PartialEq)]
pub enum Taking {
    AsAsked,
    /// One, or each drawn frame of a worksheet.
    Frames,
    /// Those, or each person.
    People,
}

/// One face's art.
pub struct Cutting {
    /// In a file that has several.
    pub page: Option<usize>,
    pub request: Request,
    pub art: Arc<Art>,
    pub problems: Vec<Problem>,
}

/// One page of a picture file, decoded.
pub struct Opened {
    pub original: Option<Arc<Original>>,
    pub problems: Vec<Problem>,
}

impl Library {
    pub fn read(&self, file: &ArtFile, files: &Files, sink: &mut Sink) -> Option<Vec<u8>> {
        match file {
            ArtFile::Own(path) => sink.take(read(path, files)),
            ArtFile::BuiltIn((_, text)) => Some(text.as_bytes().to_vec()),
            ArtFile::Missing => None,
        }
    }

    /// The file that a link in the drawing at `svg` leads to.
    pub fn follow(&self, href: &str, svg: &Path, files: &Files) -> Result<PathBuf, Problem> {
        links::follow(href, svg, &self.folder, files)
    }

    pub fn open(
        &self,
        path: &Path,
        bytes: &[u8],
        page: usize,
        room: Size,
        files: &Files,
    ) -> Opened {
        let links = |href: &str| read(&self.follow(href, path, files)?, files);
        let surroundings = Surroundings { room, links: &links, fonts: &self.fonts };
        let mut sink = Sink::default();
        let original = Original::open(path, bytes, page, surroundings, &mut sink).map(Arc::new);
        Opened { original, problems: sink.finish() }
    }
}

impl Opened {
    /// What is said of the picture, but of no one face in it, goes to `sink`.
    pub fn cut(&self, order: &Order, page: Option<usize>, sink: &mut Sink) -> Vec<Cutting> {
        let Some(original) = &self.original else {
            return vec![Cutting { page, ..Cutting::unreadable(order, self.problems.clone()) }];
        };
        let parts = match order.taking {
            Taking::AsAsked => vec![Part::WHOLE],
            taking => original.parts(taking == Taking::People, order.request.room, sink),
        };
        let cut = |part| {
            let (request, mut sink) = (order.request.narrowed_to(part), Sink::default());
            sink.extend(self.problems.clone());
            let art = Arc::new(original.cut(request, &mut sink));
            Cutting { page, request, art, problems: sink.finish() }
        };
        parts.into_iter().map(cut).collect()
    }
}

impl Cutting {
    pub fn unreadable(order: &Order, problems: Vec<Problem>) -> Self {
        Self { page: None, request: order.request, art: Arc::new(Art::unreadable()), problems }
    }
}

fn read(path: &Path, files: &Files) -> Result<Vec<u8>, Problem> {
    let kind = files.head(path, Kind::HEAD).map(|head| Kind::of(&head));
    let (what, limit) = match kind {
        Ok(Kind::Svg) => (say::link::THIS_SVG, limits::SVG_BYTES),
        _ => (say::link::THIS_PICTURE, limits::PHOTO_BYTES),
    };
    let refuse = |error: io::Error| match error.kind() {
        ErrorKind::FileTooLarge => limits::too_many_bytes(what, limit),
        _ => {
            let message = say::link::CannotOpen { cause: error.to_string() };
            Problem::error(Code::UnreadableArt, message, say::link::CANNOT_OPEN_HINT)
        }
    };
    let bytes = kind.and_then(|_| files.read(path, limit));
    bytes.map_err(|error| refuse(error).at(Place::file(path)))
}
