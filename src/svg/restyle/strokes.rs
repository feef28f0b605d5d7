//! `vector-effect: non-scaling-stroke`, which measures a stroke in the screen's pixels.

use usvg::Node;

use super::element::{Child, Element};
use super::measure::{self, Draw, Drawn};
use crate::base::geom::Transform;
use crate::base::problem::Problem;
use crate::draw::{Path, Segment};
use crate::svg::css::transform::written;
use crate::svg::xml::{SHAPES, listed};

pub fn is_measured(element: &Element) -> bool {
    element.get("vector-effect") == Some("non-scaling-stroke") && listed(SHAPES, element.name)
}

/// Rewrites each non-scaling stroke. `zoom` is how much the drawing is enlarged on a screen.
pub fn resolve(root: &mut Element, zoom: f64, draw: Draw) -> Result<(), Problem> {
    measure::each(root, is_measured, draw, |element, drawn| {
        restroke(element, drawn, zoom);
        element.take("vector-effect");
    })
}

fn restroke(element: &mut Element, drawn: Option<Drawn>, zoom: f64) -> Option<()> {
    let (Node::Path(path), to_screen) = drawn? else { return None };
    let (stroke, outline) = (path.stroke()?, Path::from(path.data()));
    let to_screen = to_screen.then(Transform::scale(zoom, zoom));
    let scale = to_screen.uniform_scale();
    if scale.is_none() {
        stroke_on_screen(element, outline, to_screen)?;
    }
    let scaled = |&length: &f32| (f64::from(length) / scale.unwrap_or(1.0)).to_string();
    element.set("stroke-width", scaled(&stroke.width().get()));
    // The draft's dashes are already scaled by `pathLength`.
    element.take("pathLength");
    let dashes: Vec<String> = stroke.dasharray()?.iter().map(scaled).collect();
    element.set("stroke-dasharray", dashes.join(" "));
    element.set("stroke-dashoffset", scaled(&stroke.dashoffset()));
    Some(())
}

/// Rewrites a stretched shape with a non-scaling stroke as a group: its fill as it was, and a
/// stroke that is not stretched.
fn stroke_on_screen(element: &mut Element, outline: Path, to_screen: Transform) -> Option<()> {
    let back = usvg::Transform::from(to_screen).invert()?;
    let [mut fill, mut stroke] = [(); 2].map(|()| Element::new("path", element.offset));
    fill.set("d", data(&outline));
    fill.set("stroke", "none");
    stroke.set("d", data(&outline.transformed(to_screen)));
    stroke.set("transform", written(back.into()));
    for name in ["fill", "marker-start", "marker-mid", "marker-end"] {
        stroke.set(name, "none");
    }
    (element.name, element.children) = ("g", [fill, stroke].map(Child::Element).into());
    Some(())
}

fn data(path: &Path) -> String {
    let command = |segment: &Segment| {
        let letter = match segment {
            Segment::Move(_) => "M",
            Segment::Line(_) => "L",
            Segment::Cubic(..) => "C",
            Segment::Close => "Z",
        };
        segment.points().fold(letter.to_owned(), |text, p| format!("{text} {} {}", p.x, p.y))
    };
    path.0.iter().map(command).collect()
}
