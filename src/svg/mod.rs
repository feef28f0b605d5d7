//! SVG as editors save it. Whatever cannot be drawn is a problem, never a silent gap.

mod audit;
mod bounds;
mod context;
mod css;
mod effort;
mod file;
mod flatten;
mod fonts;
mod images;
mod invalid;
mod losses;
mod parse;
mod private;
mod references;
mod restyle;
mod trim;
mod unsupported;
mod xml;

use std::path::Path;
use std::sync::atomic::AtomicUsize;

pub use context::Links;
use context::{Context, Findings};
pub use file::relinked;
pub use private::without_private_data;
pub use trim::trimmed;

use crate::base::geom::Size;
use crate::base::problem::{Problem, Sink};
use crate::draw::{Content, Installed, Picture, Shape, pixels};

/// Parses a user's SVG, and tells `sink` what of it cannot be drawn.
pub fn read(
    file: &Path,
    bytes: &[u8],
    links: Links,
    fonts: &Installed,
    sink: &mut Sink,
) -> Result<usvg::Tree, Problem> {
    let (text, findings, elements) = (file::text(bytes)?, Findings::default(), AtomicUsize::new(0));
    let (text, elements) = (&*text, &elements);
    let context = Context { file, text, links, fonts, depth: 0, elements, findings: &findings };
    let tree = parse::tree(&context);
    sink.extend(findings.finish());
    tree
}

/// An SVG as a picture for `window`: plain shapes if it has nothing else, or else the tree itself.
pub fn picture(tree: &usvg::Tree, window: Size) -> Result<Picture, Problem> {
    let shape = Size::from(tree.size());
    if let Some(shapes) = flatten::shapes(tree) {
        return Ok(Picture::new(shape, Content::Shapes(shapes)));
    }
    let in_print = pixels::for_print(window.rect().fit(shape).size());
    effort::check(tree, in_print)?;
    Ok(Picture::new(in_print, Content::Svg(Box::new(tree.clone()))))
}

/// Reads one of the program's own flat drawings, which need no checks.
pub fn built_in_drawing(text: &str) -> (Size, Vec<Shape>) {
    const OURS: &str = "the built-in drawings are sound and flat";
    let tree = usvg::Tree::from_str(text, &Default::default(), &Default::default()).expect(OURS);
    (tree.size().into(), flatten::shapes(&tree).expect(OURS))
}
