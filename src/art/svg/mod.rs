//! SVG as editors save it. Whatever cannot be drawn is a problem, never a silent gap.

mod audit;
mod bounds;
mod effort;
mod flatten;
mod fonts;
mod images;
mod log;
mod mend;
mod references;

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;
use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::sync::{Mutex, PoisonError};

use usvg::roxmltree::{Document, Node, ParsingOptions};

use super::{Art, Links, Origin, Surroundings, Thumbnail, damaged};
use crate::base::encoding;
use crate::base::geom::{Size, size};
use crate::base::limits;
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::draw::pixels;
use crate::draw::{Bitmap, Content, Detail, Installed, Picture, Shape};

/// The file being read, for the parts that usvg calls back.
struct Reader<'a> {
    file: &'a Path,
    text: &'a str,
    links: Links<'a>,
    fonts: &'a Installed,
    /// How many SVGs this one is inside.
    depth: usize,
    /// The elements so far, in this file and those inside it.
    elements: &'a AtomicUsize,
    problems: &'a Mutex<Sink>,
}

pub fn decode(
    file: &Path,
    bytes: &[u8],
    setting: Surroundings,
    sink: &mut Sink,
) -> Result<Art, Problem> {
    let Surroundings { room, links, fonts } = setting;
    let (text, problems) = (unpack(bytes)?, Mutex::default());
    let reader = Reader {
        file,
        text: &text,
        links,
        fonts,
        depth: 0,
        elements: &AtomicUsize::new(0),
        problems: &problems,
    };
    let (art, logged) = log::capture(|| reader.parse().and_then(|tree| prepare(tree, room)));
    logged
        .iter()
        .filter_map(|line| log::explain(line, &reader))
        .for_each(|problem| reader.report(problem));
    sink.extend(problems.into_inner().unwrap_or_else(PoisonError::into_inner).finish());
    art
}

/// One of the program's own flat drawings, which need no checks.
pub fn built_in_drawing(text: &str) -> (Size, Vec<Shape>) {
    const OURS: &str = "the built-in drawings are sound and flat";
    let tree = usvg::Tree::from_str(text, &usvg::Options::default()).expect(OURS);
    (size_of(&tree), flatten::shapes(&tree).expect(OURS))
}

fn prepare(tree: usvg::Tree, room: Size) -> Result<Art, Problem> {
    let shape = size_of(&tree);
    let small = || pixels::on_white(&pixels::render(&tree, [Thumbnail::SIDE; 2]));
    let (seen, content) = if let Some(shapes) = flatten::shapes(&tree) {
        (small(), Content::Shapes(shapes))
    } else if flatten::survives_in_pdf(&tree) {
        (small(), Content::Svg(Box::new(tree)))
    } else {
        let wanted = pixels::for_print(room.rect().fit(shape).size());
        let scale = (wanted.w / shape.w) as f32;
        effort::check(tree.root(), usvg::Transform::from_scale(scale, scale))?;
        let image = pixels::render(&tree, pixels::whole_pixels(wanted));
        (pixels::on_white(&image), Content::Bitmap(Bitmap::encode(image, Detail::Drawing)))
    };
    let thumbnail = Some(Thumbnail::new(&seen, shape, None));
    Ok(Art { picture: Picture::new(shape, content), origin: Origin::Drawing, thumbnail })
}

fn size_of(tree: &usvg::Tree) -> Size {
    size(tree.size().width().into(), tree.size().height().into())
}

/// The text of a plain or zipped SVG.
fn unpack(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let mut unzipped = Vec::new();
    let is_zipped = bytes.starts_with(&[0x1f, 0x8b]);
    if is_zipped {
        let mut limited = flate2::read::MultiGzDecoder::new(bytes).take(limits::SVG_BYTES + 1);
        limited.read_to_end(&mut unzipped).map_err(|error| damaged("zipped SVG", &error))?;
    }
    if bytes.len().max(unzipped.len()) as u64 > limits::SVG_BYTES {
        return Err(limits::too_many_bytes("This SVG, unzipped,", limits::SVG_BYTES));
    }
    let text = if is_zipped {
        encoding::decode(&unzipped).into_owned().into()
    } else {
        encoding::decode(bytes)
    };
    Ok(mend::text(text))
}

impl Reader<'_> {
    fn parse(&self) -> Result<usvg::Tree, Problem> {
        bounds::check(self.text)?;
        let mut document = self.xml(self.text)?;
        let ids = ids(&document);
        references::check(&document, &ids, self)?;
        audit::check(&document, &ids, self);
        let refitted = mend::viewport(&document);
        if let Some(text) = &refitted {
            drop(document);
            document = self.xml(text)?;
        }
        let mut options = usvg::Options {
            image_href_resolver: images::resolver(self),
            ..usvg::Options::default()
        };
        if document.descendants().any(|node| node.has_tag_name("text")) {
            fonts::enable(&mut options, self);
        }
        usvg::Tree::from_xmltree(&document, &options).map_err(|error| damaged("SVG", &error))
    }

    fn xml<'t>(&self, text: &'t str) -> Result<Document<'t>, Problem> {
        let options =
            ParsingOptions { allow_dtd: true, nodes_limit: 3 * limits::SVG_ELEMENTS as u32 };
        Document::parse_with_options(text, options).map_err(|error| {
            let (row, column) = (error.pos().row as usize, error.pos().col as usize);
            let line: usize =
                text.split_inclusive('\n').take(row.saturating_sub(1)).map(str::len).sum();
            match error {
                usvg::roxmltree::Error::NodesLimitReached => bounds::too_many_elements(),
                // Errors with no position of their own claim the very first.
                _ if (row, column) == (1, 1) => damaged("SVG", &error),
                _ => damaged("SVG", &error).at(self.place(line + column - 1)),
            }
        })
    }

    fn place(&self, offset: usize) -> Place {
        if self.depth == 0 {
            Place::within(self.file, self.text, offset)
        } else {
            Place::file(self.file)
        }
    }

    fn place_of(&self, node: Node) -> Place {
        self.place(node.range().start)
    }

    /// The start of the first tag that holds `needle`.
    fn tag_with(&self, needle: &str) -> Option<usize> {
        self.text[..self.text.find(needle)?].rfind('<')
    }

    fn report(&self, problem: Problem) {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner).push(problem);
    }

    /// Reports a problem at the first tag that holds `needle`.
    fn report_at(&self, needle: &str, problem: Problem) {
        self.report(problem.at(self.tag_with(needle).map(|offset| self.place(offset))));
    }
}

fn lost(message: String, hint: &str) -> Problem {
    Problem::error(Code::LostElement, message, hint)
}

type Ids<'a, 'input> = HashMap<&'a str, Node<'a, 'input>>;

/// Of two elements with one id, the first counts.
fn ids<'a, 'input>(document: &'a Document<'input>) -> Ids<'a, 'input> {
    document.descendants().rev().filter_map(|node| Some((node.attribute("id")?, node))).collect()
}

fn href<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attributes()
        .find(|attribute| attribute.name() == "href")
        .map(|attribute| attribute.value().trim())
}

/// What each `url(…)` in an attribute or a style sheet points to.
fn urls(value: &str) -> impl Iterator<Item = &str> {
    value
        .split("url(")
        .skip(1)
        .filter_map(|rest| rest.split(')').next())
        .map(|url| url.trim_matches([' ', '"', '\'']))
}
