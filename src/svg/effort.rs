//! Adds up what drawing an SVG would cost, and refuses it before the time or the memory is taken.

use usvg::filtra_types::Primitive;
use usvg::{Fill, Group, Node, Paint, Path, Stroke, Tree};

use crate::base::geom::{Size, Transform};
use crate::base::limits::{SVG_DASHES, SVG_PIXEL_STEPS, SVG_PIXELS_HELD};
use crate::base::problem::{Code, Problem};
use crate::words::say;

/// The element at which an SVG passed a limit, and its attribute that is to blame, if one is.
struct Excess(&'static str, Option<&'static str>);

/// Refuses a drawing that would cost too much at `canvas` pixels, its size in print.
pub fn check(tree: &Tree, canvas: Size) -> Result<(), Problem> {
    let to_pixels = Transform::between(Size::from(tree.size()).rect(), canvas.rect());
    let mut effort = Effort { canvas, steps: 0.0, dashes: 0.0 };
    effort.group(tree.root(), to_pixels, 0.0).map_err(|Excess(element, attribute)| {
        let hint =
            attribute.map_or(say::svg::SIMPLIFY, |setting| say::svg::Lower { setting }.into());
        Problem::error(Code::OverLimit, say::svg::TooCostly { element }, hint)
    })
}

/// The cost so far of drawing an SVG. In its methods, `held` is the pixels of the layers round the
/// present node.
struct Effort {
    canvas: Size,
    steps: f64,
    dashes: f64,
}

impl Effort {
    fn spend(&mut self, steps: f64, held: f64, excess: Excess) -> Result<(), Excess> {
        self.steps += steps;
        if self.steps > SVG_PIXEL_STEPS || held > SVG_PIXELS_HELD { Err(excess) } else { Ok(()) }
    }

    /// Adds the cost of a group. `outer` takes the group's parent to pixels.
    fn group(&mut self, group: &Group, outer: Transform, mut held: f64) -> Result<(), Excess> {
        let transform = Transform::from(group.transform()).then(outer);
        if let Some(layer) = group.layer_bounding_box().filter(|_| group.should_isolate()) {
            // resvg cuts a layer to the canvas, but lets a filter reach two canvases beyond it.
            let reach = if group.filters().is_empty() { 1.0 } else { 5.0 };
            let layer = transform.bounds(layer.to_rect().into());
            let pixels = layer.w.min(reach * self.canvas.w) * layer.h.min(reach * self.canvas.h);
            held += pixels;
            self.spend(pixels, held, Excess("g", None))?;
            for filter in group.filters() {
                // A filter may keep the result of each of its primitives until it ends.
                for (results, node) in (1..).zip(filter.nodes()) {
                    let (steps, excess) = steps_per_pixel(&node.primitive, transform);
                    self.spend(steps * pixels, held + f64::from(results) * pixels, excess)?;
                }
            }
        }
        group.children().iter().try_for_each(|node| self.node(node, transform, held))
    }

    fn node(&mut self, node: &Node, transform: Transform, held: f64) -> Result<(), Excess> {
        let mut result = match node {
            Node::Group(group) => self.group(group, transform, held),
            Node::Path(path) => self.path(path, transform, held),
            Node::Image(_) | Node::Text(_) => Ok(()),
        };
        let inner = match node {
            Node::Group(group) => Transform::from(group.transform()).then(transform),
            _ => transform,
        };
        node.subroots(|root| {
            if result.is_ok() {
                result = self.group(root, inner, held);
            }
        });
        result
    }

    fn path(&mut self, path: &Path, transform: Transform, held: f64) -> Result<(), Excess> {
        if let Some(pattern) = path.stroke().and_then(Stroke::dasharray) {
            // The way through the control points and back to the start is at least the path's length.
            let points = path.data().points();
            let way = points.iter().zip(points.iter().cycle().skip(1)).map(|(a, b)| a.distance(*b));
            let periods = way.sum::<f32>() / pattern.iter().sum::<f32>();
            self.dashes += f64::from(periods) * (pattern.len() / 2) as f64;
            if self.dashes > SVG_DASHES {
                return Err(Excess("path", None));
            }
        }
        let paints = [path.fill().map(Fill::paint), path.stroke().map(Stroke::paint)];
        for paint in paints.into_iter().flatten() {
            if let Paint::Pattern(pattern) = paint {
                let to_pixels = Transform::from(pattern.transform()).then(transform);
                let (x, y) = scales(to_pixels);
                let tile = Size::from(pattern.rect().size());
                let pixels = (tile.w * x).max(1.0) * (tile.h * y).max(1.0);
                self.spend(pixels, held + pixels, Excess("pattern", Some("width × height")))?;
            }
        }
        Ok(())
    }
}

/// The cost of a filter primitive for each pixel, where copying a pixel is one step.
fn steps_per_pixel(primitive: &Primitive<Group>, transform: Transform) -> (f64, Excess) {
    const USUAL: f64 = 2.0;
    match primitive {
        Primitive::Morphology(morphology) => {
            let (x, y) = scales(transform);
            let width = 2.0 * f64::from(morphology.radius_x) * x;
            let height = 2.0 * f64::from(morphology.radius_y) * y;
            (USUAL + width * height / 4.0, Excess("feMorphology", Some("radius")))
        }
        Primitive::ConvolveMatrix(convolution) => {
            (convolution.kernel.len() as f64, Excess("feConvolveMatrix", Some("order")))
        }
        Primitive::Turbulence(noise) => {
            (8.0 * f64::from(noise.num_octaves.max(1)), Excess("feTurbulence", Some("numOctaves")))
        }
        _ => (USUAL, Excess("filter", None)),
    }
}

fn scales(transform: Transform) -> (f64, f64) {
    let (x, y) = usvg::Transform::from(transform).get_scale();
    (x.into(), y.into())
}
