//! Pictures inside an SVG, embedded or linked. They are read like any other, so they come out
//! upright, in sRGB and within the limits.

use std::collections::HashMap;
use std::sync::Arc;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use parking_lot::Mutex;
use usvg::roxmltree::{Document, Node};
use usvg::{ImageHrefResolver, ImageKind, Tree};

use super::context::Context;
use super::file;
use super::losses::{missing, outside, quote};
use super::xml::href;
use crate::base::geom::Size;
use crate::base::problem::{Code, Problem, Sink};
use crate::formats;
use crate::formats::Kind;
use crate::words::say;

/// The most pixels a side that an embedded photo keeps. resvg samples without averaging, so a
/// photo much finer than the print would sparkle.
const LONGEST_SIDE: f64 = 1600.0;
/// The limit on drawings inside one another.
pub const DEEPEST: usize = 4;

/// The parser for an SVG that is embedded in this one.
type Parse = fn(&Context) -> Result<Tree, Problem>;

struct Images<'a> {
    document: &'a Document<'a>,
    context: &'a Context<'a>,
    parse: Parse,
    /// The photos decoded so far, by their bytes, since usvg asks again for each copy of an image.
    photos: Mutex<HashMap<Arc<Vec<u8>>, ImageKind>>,
}

pub fn resolver<'a>(
    document: &'a Document,
    context: &'a Context,
    parse: Parse,
) -> ImageHrefResolver<'a> {
    let images = Arc::new(Images { document, context, parse, photos: Mutex::default() });
    let same = images.clone();
    ImageHrefResolver {
        resolve_data: Box::new(move |mime, bytes, _, _| images.embedded(mime, bytes)),
        resolve_string: Box::new(move |link, _, _| same.linked(link.trim())),
    }
}

impl Images<'_> {
    fn embedded(&self, mime: &str, bytes: Arc<Vec<u8>>) -> Option<ImageKind> {
        // Base 64 takes four characters for three bytes. usvg does not say whose bytes they are.
        let length = bytes.len() * 4 / 3;
        let refuse = |mut problem: Problem| {
            problem.details.message =
                say::svg::EmbeddedImage { cause: problem.details.message }.into();
            self.refuse(problem, |link| {
                let data = link.strip_prefix("data:")?.split_once(',')?;
                Some((!data.0.starts_with(mime), data.1.len().abs_diff(length)))
            });
        };
        self.load(bytes).map_err(refuse).ok()
    }

    fn linked(&self, link: &str) -> Option<ImageKind> {
        let refuse = |mut problem: Problem| {
            let cause = problem.details.message;
            problem.details.message = say::svg::LinkedImage { link: quote(link), cause }.into();
            self.refuse(problem, |other| (other == link).then_some(()));
        };
        (self.context.links)(link).and_then(|bytes| self.load(Arc::new(bytes))).map_err(refuse).ok()
    }

    /// Reports an embedded picture's problem at the `<image>` whose link has the least `distance`
    /// from it.
    fn refuse<D: Ord>(&self, mut problem: Problem, distance: impl Fn(&str) -> Option<D>) {
        if matches!(problem.details.code, Code::OutsideLink | Code::MissingArt) {
            problem.details.hint = say::link::EMBED;
        }
        problem.details.place = None;
        let rated = |node: Node<'_, '_>| distance(href(node)?);
        let candidates = self.document.descendants().filter(|&node| rated(node).is_some());
        self.context.report_once(|| candidates.min_by_key(|&node| rated(node)), problem);
    }

    fn load(&self, bytes: Arc<Vec<u8>>) -> Result<ImageKind, Problem> {
        let photos = || self.photos.lock();
        if let Some(known) = photos().get(&bytes) {
            return Ok(known.clone());
        }
        let image = match Kind::of(&bytes) {
            Kind::Svg => return self.drawing(&bytes),
            kind => bitmap(kind, &bytes, self.context)?,
        };
        photos().insert(bytes, image.clone());
        Ok(image)
    }

    fn drawing(&self, bytes: &[u8]) -> Result<ImageKind, Problem> {
        let depth = self.context.depth + 1;
        if depth > DEEPEST {
            return Err(missing(say::svg::NESTED, say::svg::PASTE_PART));
        }
        let no_links = |_: &str| Err(outside(say::svg::THIRD_FILE, say::link::EMBED));
        let inner = Context { text: &file::text(bytes)?, links: &no_links, depth, ..*self.context };
        (self.parse)(&inner).map(ImageKind::SVG)
    }
}

fn bitmap(kind: Kind, bytes: &[u8], context: &Context) -> Result<ImageKind, Problem> {
    let mut warnings = Sink::default();
    let (Size { w, h }, pixels) = formats::embedded(kind, bytes, LONGEST_SIDE, &mut warnings)?;
    for warning in warnings.finish() {
        context.report_once(|| None, warning);
    }
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Sub);
    pixels.write_with_encoder(encoder).expect("writing to memory");
    let png = ImageKind::PNG(Arc::new(png));
    if f64::from(pixels.width()) == w && f64::from(pixels.height()) == h {
        return Ok(png);
    }
    // The drawing may rely on the photo's size in pixels, so the smaller copy is wrapped to have it.
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(move |_, _, _| Some(png.clone()));
    let wrapper = format!(
        r#"<svg width="{w}" height="{h}"><image href="_" width="{w}" height="{h}" preserveAspectRatio="none"/></svg>"#
    );
    let wrapper = Tree::from_str(&wrapper, &usvg::Options::default(), &resolvers);
    Ok(ImageKind::SVG(wrapper.expect("the wrapper is sound")))
}
