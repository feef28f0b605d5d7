//! Refuses the filters and patterns that resvg would spend hours or gigabytes on.

use usvg::filter::Kind;
use usvg::{Group, Node, Paint, Transform};

use crate::base::problem::{Code, Problem};

/// Pixels looked at for each pixel drawn. Past this many, the build would seem to hang.
const MOST_NEIGHBOURS: f32 = 10_000.0;
/// Past a dozen, octaves are finer than any printer.
const MOST_OCTAVES: u32 = 64;
const MOST_TILE_PIXELS: f32 = 64e6;

/// `outer` takes the group's parent to pixels.
pub fn check(group: &Group, outer: Transform) -> Result<(), Problem> {
    let transform = outer.pre_concat(group.transform());
    let (x, y) = transform.get_scale();
    for primitive in group.filters().iter().flat_map(|filter| filter.primitives()) {
        match primitive.kind() {
            Kind::Morphology(m)
                if 4.0 * m.radius_x().get() * x * m.radius_y().get() * y > MOST_NEIGHBOURS =>
            {
                refuse("feMorphology", "radius")?
            }
            Kind::ConvolveMatrix(c) if c.matrix().data().len() as f32 > MOST_NEIGHBOURS => {
                refuse("feConvolveMatrix", "order")?
            }
            Kind::Turbulence(noise) if noise.num_octaves() > MOST_OCTAVES => {
                refuse("feTurbulence", "numOctaves")?
            }
            _ => {}
        }
    }
    for node in group.children() {
        let mut inner = Ok(());
        match node {
            Node::Group(group) => check(group, transform)?,
            Node::Path(path) => {
                for paint in path
                    .fill()
                    .map(usvg::Fill::paint)
                    .into_iter()
                    .chain(path.stroke().map(usvg::Stroke::paint))
                {
                    let Paint::Pattern(pattern) = paint else { continue };
                    let (x, y) = transform.pre_concat(pattern.transform()).get_scale();
                    if (pattern.rect().width() * x).max(1.0)
                        * (pattern.rect().height() * y).max(1.0)
                        > MOST_TILE_PIXELS
                    {
                        refuse("pattern", "width and height")?;
                    }
                }
            }
            Node::Image(_) | Node::Text(_) => {}
        }
        node.subroots(|root| {
            inner = std::mem::replace(&mut inner, Ok(())).and_then(|()| check(root, transform))
        });
        inner?;
    }
    Ok(())
}

fn refuse(element: &str, setting: &str) -> Result<(), Problem> {
    let message = format!("A <{element}> in this SVG is over the limit of what can be drawn.");
    Err(Problem::error(
        Code::OverLimit,
        message,
        format!("Lower its {setting}, or export the drawing as a PNG."),
    ))
}
