//! Refuses the filters and patterns that resvg would spend hours or gigabytes on.

use usvg::filter::Kind;
use usvg::{Fill, Group, Node, Paint, Path, Stroke, Transform, Tree};

use crate::base::problem::{Code, Problem};
use crate::words::say;

/// Pixels looked at for each pixel drawn. Past this many, the build would seem to hang.
const MOST_NEIGHBOURS: f32 = 10_000.0;
/// Past a dozen, octaves are finer than any printer.
const MOST_OCTAVES: u32 = 64;
const MOST_TILE_PIXELS: f32 = 64e6;

/// An element, and its setting that is too high.
type Excess = (&'static str, &'static str);

/// `scale` is the pixels to each of the drawing's units.
pub fn check(tree: &Tree, scale: f64) -> Result<(), Problem> {
    let to_pixels = Transform::from_scale(scale as f32, scale as f32);
    in_group(tree.root(), to_pixels).map_or(Ok(()), |(element, setting)| {
        let (message, hint) = (say::svg::TooCostly { element }, say::svg::Lower { setting });
        Err(Problem::error(Code::OverLimit, message, hint))
    })
}

/// `outer` takes the group's parent to pixels.
fn in_group(group: &Group, outer: Transform) -> Option<Excess> {
    let transform = outer.pre_concat(group.transform());
    let mut effects = group.filters().iter().flat_map(|filter| filter.primitives());
    (effects.find_map(|effect| in_effect(effect.kind(), transform)))
        .or_else(|| group.children().iter().find_map(|node| in_node(node, transform)))
}

fn in_node(node: &Node, transform: Transform) -> Option<Excess> {
    let mut excess = match node {
        Node::Group(group) => in_group(group, transform),
        Node::Path(path) => in_paints(path, transform),
        Node::Image(_) | Node::Text(_) => None,
    };
    node.subroots(|root| excess = excess.or_else(|| in_group(root, transform)));
    excess
}

fn in_effect(effect: &Kind, transform: Transform) -> Option<Excess> {
    match effect {
        Kind::Morphology(morphology) => {
            let (x, y) = transform.get_scale();
            let width = 2.0 * morphology.radius_x().get() * x;
            let height = 2.0 * morphology.radius_y().get() * y;
            (width * height > MOST_NEIGHBOURS).then_some(("feMorphology", "radius"))
        }
        Kind::ConvolveMatrix(convolution) => {
            let neighbours = convolution.matrix().data().len() as f32;
            (neighbours > MOST_NEIGHBOURS).then_some(("feConvolveMatrix", "order"))
        }
        Kind::Turbulence(noise) => {
            (noise.num_octaves() > MOST_OCTAVES).then_some(("feTurbulence", "numOctaves"))
        }
        _ => None,
    }
}

fn in_paints(path: &Path, transform: Transform) -> Option<Excess> {
    let has_huge_tile = |paint: &Paint| {
        let Paint::Pattern(pattern) = paint else { return false };
        let (x, y) = transform.pre_concat(pattern.transform()).get_scale();
        let (width, height) = (pattern.rect().width() * x, pattern.rect().height() * y);
        width.max(1.0) * height.max(1.0) > MOST_TILE_PIXELS
    };
    let paints = [path.fill().map(Fill::paint), path.stroke().map(Stroke::paint)];
    paints.into_iter().flatten().any(has_huge_tile).then_some(("pattern", "width × height"))
}
