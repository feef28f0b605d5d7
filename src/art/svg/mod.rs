//! SVG as editors save it. Whatever cannot be drawn is a problem, never a silent gap.

mod audit;
mod bounds;
mod css;
mod effort;
mod file;
mod flatten;
mod fonts;
mod images;
mod log;
mod losses;
mod parse;
mod reader;
mod references;
mod restyle;
mod unsupported;
mod xml;

use std::path::Path;
use std::sync::atomic::AtomicUsize;

pub use file::relinked;
use reader::{Findings, Reader};

use super::{Art, Origin, Surroundings, Thumbnail};
use crate::base::geom::Size;
use crate::base::problem::{Problem, Sink};
use crate::draw::{Content, Picture, Shape, pixels};

pub fn decode(
    file: &Path,
    bytes: &[u8],
    Surroundings { room, links, fonts }: Surroundings,
    sink: &mut Sink,
) -> Result<Art, Problem> {
    let (text, findings, elements) = (file::text(bytes)?, Findings::default(), AtomicUsize::new(0));
    let (text, elements) = (&*text, &elements);
    let reader = Reader { file, text, links, fonts, depth: 0, elements, findings: &findings };
    let tree = parse::tree(&reader);
    sink.extend(findings.finish());
    let tree = tree?;
    let (shape, thumbnail) = (Size::from(tree.size()), Thumbnail::of_svg);
    let (picture, thumbnail) = match flatten::shapes(&tree) {
        Some(shapes) => (Picture::new(shape, Content::Shapes(shapes)), thumbnail(&tree)),
        None => {
            let in_print = pixels::for_print(room.rect().fit(shape).size());
            effort::check(&tree, in_print.w / shape.w)?;
            let thumbnail = thumbnail(&tree);
            (Picture::new(in_print, Content::Svg(Box::new(tree))), thumbnail)
        }
    };
    Ok(Art { picture, origin: Origin::Drawing, thumbnail: Some(thumbnail) })
}

/// One of the program's own flat drawings, which need no checks.
pub fn built_in_drawing(text: &str) -> (Size, Vec<Shape>) {
    const OURS: &str = "the built-in drawings are sound and flat";
    let tree = usvg::Tree::from_str(text, &usvg::Options::default()).expect(OURS);
    (tree.size().into(), flatten::shapes(&tree).expect(OURS))
}
