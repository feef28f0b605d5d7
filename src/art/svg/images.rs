//! Pictures inside an SVG, embedded or linked. They are read like any other, so they come out
//! upright, in sRGB and within the limits.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use usvg::{ImageHrefResolver, ImageKind};

use super::{Reader, lost, unpack};
use crate::art::{Kind, photo};
use crate::base::geom::Size;
use crate::base::problem::{Code, Problem, Sink};
use crate::words::spelling::shorten;

/// resvg samples without averaging, so a photo much finer than the print would sparkle.
const LONGEST_SIDE: f64 = 1600.0;
const DEEPEST: usize = 4;
const EMBED: &str = "Embed the picture (in Inkscape: Extensions > Images > Embed Images), \
    or put it in the deck's folder and link to it there.";

pub fn outside(message: String, hint: &str) -> Problem {
    Problem::error(Code::OutsideLink, message, hint)
}

pub fn resolver<'a>(reader: &'a Reader) -> ImageHrefResolver<'a> {
    // usvg asks again for each copy of an image.
    let photos: Arc<Mutex<HashMap<Arc<Vec<u8>>, ImageKind>>> = Arc::default();
    let load = move |bytes: Arc<Vec<u8>>| {
        let photos = || photos.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = photos().get(&bytes) {
            return Ok(known.clone());
        }
        match Kind::of(&bytes) {
            Kind::Svg => drawing(&bytes, reader),
            kind => bitmap(kind, &bytes, reader)
                .inspect(|image| drop(photos().insert(bytes.clone(), image.clone()))),
        }
    };
    let refuse = |needle: &str, what: String, mut problem: Problem| {
        problem.0.message =
            format!("The <image> {what} cannot be drawn. {}", problem.0.message).into();
        if matches!(problem.0.code, Code::OutsideLink | Code::MissingArt) {
            problem.0.hint = EMBED.into();
        }
        problem.0.place = None;
        reader.report_at(needle, problem);
    };
    let load_linked = load.clone();
    ImageHrefResolver {
        resolve_data: Box::new(move |mime, bytes, _| {
            load(bytes)
                .map_err(|problem| refuse(&format!("data:{mime}"), "embedded here".into(), problem))
                .ok()
        }),
        resolve_string: Box::new(move |href, _| {
            let image = (reader.links)(href).and_then(|bytes| load_linked(Arc::new(bytes)));
            image.map_err(|problem| refuse(href, format!("`{}`", shorten(href, 80)), problem)).ok()
        }),
    }
}

fn drawing(bytes: &[u8], outer: &Reader) -> Result<ImageKind, Problem> {
    if outer.depth == DEEPEST {
        return Err(lost(
            "It is inside too many other drawings.".into(),
            "Paste it into the drawing itself.",
        ));
    }
    let no_links = |_: &str| {
        Err(outside("A drawing inside another cannot link to a third file.".into(), EMBED))
    };
    Reader { text: &unpack(bytes)?, links: &no_links, depth: outer.depth + 1, ..*outer }
        .parse()
        .map(ImageKind::SVG)
}

fn bitmap(kind: Kind, bytes: &[u8], reader: &Reader) -> Result<ImageKind, Problem> {
    let mut warnings = Sink::default();
    let (Size { w, h }, pixels) =
        photo::decode::embedded(kind, bytes, LONGEST_SIDE, &mut warnings)?;
    warnings.finish().into_iter().for_each(|warning| reader.report(warning));
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Sub);
    pixels.write_with_encoder(encoder).expect("writing to memory");
    let png = ImageKind::PNG(Arc::new(png));
    if f64::from(pixels.width()) == w && f64::from(pixels.height()) == h {
        return Ok(png);
    }
    // The drawing may rely on the photo's size in pixels, so the smaller copy is wrapped to have it.
    let mut options = usvg::Options::default();
    options.image_href_resolver.resolve_string = Box::new(move |_, _| Some(png.clone()));
    let wrapper = format!(
        r#"<svg width="{w}" height="{h}"><image href="_" width="{w}" height="{h}" preserveAspectRatio="none"/></svg>"#
    );
    Ok(ImageKind::SVG(usvg::Tree::from_str(&wrapper, &options).expect("the wrapper is sound")))
}
