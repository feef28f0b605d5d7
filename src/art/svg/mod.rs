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

use context::{Context, Findings};
pub use file::relinked;
pub use private::without_private_data;

use super::{Art, Crop, DecodeContext, Origin, Thumbnail};
use crate::base::geom::Size;
use crate::base::problem::{Problem, Sink};
use crate::draw::{Content, Picture, Shape, pixels};

/// A decoded SVG.
pub struct Drawing {
    whole_page: Art,
    /// The drawing alone, if most of its page is empty.
    trimmed: Option<Art>,
}

impl Drawing {
    /// Only an automatic crop trims the page.
    pub fn art(&self, crop: Crop) -> &Art {
        self.trimmed.as_ref().filter(|_| crop == Crop::Auto).unwrap_or(&self.whole_page)
    }
}

pub fn decode(
    file: &Path,
    bytes: &[u8],
    DecodeContext { window, links, fonts }: DecodeContext,
    sink: &mut Sink,
) -> Result<Drawing, Problem> {
    let (text, findings, elements) = (file::text(bytes)?, Findings::default(), AtomicUsize::new(0));
    let (text, elements) = (&*text, &elements);
    let context = Context { file, text, links, fonts, depth: 0, elements, findings: &findings };
    let tree = parse::tree(&context);
    sink.extend(findings.finish());
    let tree = tree?;
    let trimmed = trim::trimmed(&tree).map(|tree| to_art(tree, window)).transpose()?;
    Ok(Drawing { whole_page: to_art(tree, window)?, trimmed })
}

fn to_art(tree: usvg::Tree, window: Size) -> Result<Art, Problem> {
    let (shape, thumbnail) = (Size::from(tree.size()), Thumbnail::of_svg);
    let (picture, thumbnail) = match flatten::shapes(&tree) {
        Some(shapes) => (Picture::new(shape, Content::Shapes(shapes)), thumbnail(&tree)),
        None => {
            let in_print = pixels::for_print(window.rect().fit(shape).size());
            effort::check(&tree, in_print)?;
            let thumbnail = thumbnail(&tree);
            (Picture::new(in_print, Content::Svg(Box::new(tree))), thumbnail)
        }
    };
    Ok(Art { picture, origin: Origin::Drawing, thumbnail: Some(thumbnail), grimace: None })
}

/// Reads one of the program's own flat drawings, which need no checks.
pub fn built_in_drawing(text: &str) -> (Size, Vec<Shape>) {
    const OURS: &str = "the built-in drawings are sound and flat";
    let tree = usvg::Tree::from_str(text, &Default::default(), &Default::default()).expect(OURS);
    (tree.size().into(), flatten::shapes(&tree).expect(OURS))
}
