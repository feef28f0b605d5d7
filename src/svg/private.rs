//! An SVG without its author: no metadata, no editor's notes and paths, and no tags in its photos.
//! All that is drawn stays as it was written, and on the same line.

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use data_url::DataUrl;
use usvg::roxmltree::{Attribute, NS_XML_URI, Node};

use super::file::{self, Change};
use super::losses::missing;
use super::xml::{self, SVG_NAMESPACE, is_svg, listed};
use super::{bounds, images, parse};
use crate::base::problem::Problem;
use crate::formats;
use crate::formats::Kind;
use crate::words::say;

const XLINK: &str = "http://www.w3.org/1999/xlink";
/// The attributes of SVG that say how something is drawn, apart from the properties of CSS.
const GEOMETRY: &str = "id class style version viewBox preserveAspectRatio width height x y dx dy x1 y1 x2 y2 \
    cx cy r rx ry fx fy fr d points pathLength transform href rotate textLength lengthAdjust startOffset method \
    spacing side path offset spreadMethod gradientTransform patternTransform refX refY orient markerWidth \
    markerHeight in in2 result type values mode operator k1 k2 k3 k4 order kernelMatrix divisor bias targetX \
    targetY edgeMode kernelUnitLength preserveAlpha stdDeviation scale xChannelSelector yChannelSelector radius \
    baseFrequency numOctaves seed stitchTiles tableValues slope intercept amplitude exponent surfaceScale \
    diffuseConstant specularConstant specularExponent azimuth elevation z pointsAtX pointsAtY pointsAtZ \
    limitingConeAngle systemLanguage requiredFeatures requiredExtensions media lang attributeName from to dur begin";
/// The first words of the properties of CSS that SVG also takes as attributes.
const PROPERTIES: &str = "alignment baseline clip color direction display dominant enable fill filter flood font \
    glyph image isolation kerning letter lighting marker mask mix opacity overflow paint shape stop stroke text \
    transform unicode vector visibility white word writing";

pub fn without_private_data(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    stripped(bytes, 0)
}

/// A drawing without its private data. `depth` is how many drawings it is inside.
fn stripped(bytes: &[u8], depth: usize) -> Result<Vec<u8>, Problem> {
    if depth > images::DEEPEST {
        return Err(missing(say::svg::NESTED, say::svg::PASTE_PART));
    }
    let text = file::text(bytes)?;
    bounds::check(&text)?;
    let document = xml::parse(&text).map_err(|error| parse::not_xml(&error))?;
    let mut removed: Vec<Range<usize>> = document.descendants().flat_map(private_parts).collect();
    removed.sort_by_key(|range| range.start);

    let mut changes: Vec<Change> = Vec::new();
    let (mut removals, mut done) = (removed.iter().peekable(), 0);
    for (start, _) in text.match_indices("data:") {
        while let Some(range) = removals.next_if(|range| range.start <= start) {
            done = done.max(range.end);
        }
        if let Some(url) = data_url_at(&text, start).filter(|_| start >= done) {
            done = start + url.len();
            changes.extend(stripped_url(url, depth)?.map(|url| (start..done, url)));
        }
    }
    let line_ends = |range: &Range<usize>| text[range.clone()].matches('\n').collect();
    changes.extend(removed.iter().map(|range| (range.clone(), line_ends(range))));
    file::changed(bytes, changes)
}

/// The byte ranges of an SVG node that are not drawn, and may hold a name or a path. An element is
/// emptied and not removed, since a selector may count it.
fn private_parts(node: Node) -> Vec<Range<usize>> {
    if node.is_comment() || node.pi().is_some_and(|instruction| instruction.target == "xpacket") {
        return vec![node.range()];
    }
    let is_html = || node.ancestors().any(|outer| outer.has_tag_name("foreignObject"));
    let is_note = listed("metadata title desc script", node.tag_name().name())
        || (node.is_element() && !is_svg(node) && !is_html());
    let attributes = node.attributes().filter(|it| is_note || !is_needed(node, it));
    let mut parts: Vec<_> = attributes.map(|attribute| attribute.range()).collect();
    let style = node.attribute_node("style").map(|attribute| attribute.range_value());
    for css in style.into_iter().chain(node.has_tag_name("style").then(|| node.range())) {
        let comments = css_comments(&node.document().input_text()[css.clone()]);
        parts.extend(comments.into_iter().map(|it| css.start + it.start..css.start + it.end));
    }
    if is_note {
        let (start, source) = (node.range().start, &node.document().input_text()[node.range()]);
        let content = bounds::tag_end(source) + 1..source.rfind('<').unwrap_or(0);
        parts.extend((!content.is_empty()).then(|| start + content.start..start + content.end));
    }
    parts
}

fn is_needed(node: Node, attribute: &Attribute) -> bool {
    let name = attribute.name();
    let is_selected = || {
        let mut sheets = node.document().descendants().filter(|it| it.has_tag_name("style"));
        sheets.any(|it| {
            it.children().filter_map(|it| it.text()).any(|css| css.contains(&format!("[{name}")))
        })
    };
    match attribute.namespace() {
        // A link leads nowhere on paper.
        _ if name == "href" => !node.has_tag_name("a"),
        Some(NS_XML_URI) => listed("space lang", name),
        None | Some(SVG_NAMESPACE) => {
            listed(GEOMETRY, name)
                || name.ends_with("Units")
                || listed(PROPERTIES, name.split('-').next().unwrap_or(name))
                || is_selected()
        }
        Some(XLINK) => false,
        // Inkscape needs these few to open the copy with its layers and lines of text.
        Some(_) => listed("groupmode label role", name),
    }
}

/// The byte ranges inside each comment of some CSS. Its `/**/` stays, since that still parts two
/// words.
fn css_comments(css: &str) -> Vec<Range<usize>> {
    let (mut comments, mut at) = (Vec::new(), 0);
    while let Some(start) = css[at..].find("/*").map(|found| at + found + 2) {
        at = css[start..].find("*/").map_or(start, |length| start + length);
        comments.push(start..at);
    }
    comments
}

/// The `data:` URL that begins at `start`, wherever it is: in an attribute, a style or an entity.
fn data_url_at(text: &str, start: usize) -> Option<&str> {
    const BRACKETS: [(&str, &str); 5] =
        [("\"", "\""), ("'", "'"), ("(", ")"), ("&quot;", "&quot;"), ("&apos;", "&apos;")];
    let before = text[..start].trim_end();
    let (_, close) = BRACKETS.iter().find(|(open, _)| before.ends_with(open))?;
    text[start..].split(close).next()
}

/// The URL of the same picture without its private data, if it has any.
fn stripped_url(escaped: &str, depth: usize) -> Result<Option<String>, Problem> {
    let Some((media_type, bytes)) = decoded(escaped) else { return Ok(None) };
    let stripped = match Kind::of(&bytes) {
        Kind::Unknown => return Ok(None),
        Kind::Svg => stripped(&bytes, depth + 1)?,
        _ => formats::without_private_tags(&bytes, &|_| true)?,
    };
    let url = || format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(&stripped));
    Ok((stripped != bytes).then(url))
}

/// The media type and the content of a `data:` URL that still has its XML escapes.
fn decoded(escaped: &str) -> Option<(String, Vec<u8>)> {
    let element = format!("<url>{escaped}</url>");
    let unescaped = xml::parse(&element).ok();
    let url = unescaped.as_ref().and_then(|it| it.root_element().text()).unwrap_or(escaped);
    let url = DataUrl::process(url).ok()?;
    let media_type = format!("{}/{}", url.mime_type().type_, url.mime_type().subtype);
    Some((media_type.replace(['&', '\''], ""), url.decode_to_vec().ok()?.0))
}
