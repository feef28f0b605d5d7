//! Strokes that are measured in other units than their shape's: the screen's, with
//! `vector-effect`, or the author's own, with `pathLength`.

use usvg::Node;

use super::element::{Child, Element};
use super::survey::{self, Draw, Drawn};
use crate::art::svg::css::transform::written;
use crate::art::svg::xml::{SHAPES, listed};
use crate::base::geom::{Point, Transform};
use crate::base::problem::Problem;
use crate::draw::{Path, Segment};

pub fn is_measured(element: &Element) -> bool {
    (is_non_scaling(element) || element.get("pathLength").is_some()) && listed(SHAPES, element.name)
}

fn is_non_scaling(element: &Element) -> bool {
    element.get("vector-effect") == Some("non-scaling-stroke")
}

/// `zoom` is how much the drawing is enlarged on a screen.
pub fn resolve(root: &mut Element, zoom: f64, draw: Draw) -> Result<(), Problem> {
    survey::measure(root, is_measured, draw, |element, drawn| {
        restroke(element, drawn, zoom);
        element.take("vector-effect");
    })
}

fn restroke(element: &mut Element, drawn: Option<Drawn>, zoom: f64) -> Option<()> {
    let (Node::Path(path), to_screen) = drawn? else { return None };
    let (stroke, outline) = (path.stroke()?, Path::from(path.data()));
    let stated = element.get("pathLength").and_then(|it| it.trim().parse::<f64>().ok());
    let mut dash_unit = stated.filter(|&it| it > 0.0).map_or(1.0, |it| length(&outline) / it);
    if is_non_scaling(element) {
        let to_screen = to_screen.then(Transform::scale(zoom, zoom));
        let scale = to_screen.uniform_scale();
        if scale.is_none() {
            stroke_on_screen(element, outline, to_screen)?;
        }
        let pixel = 1.0 / scale.unwrap_or(1.0);
        element.set("stroke-width", (f64::from(stroke.width().get()) * pixel).to_string());
        dash_unit *= pixel;
    }
    let scaled = |&length: &f32| (f64::from(length) * dash_unit).to_string();
    let dashes: Vec<String> = stroke.dasharray()?.iter().map(scaled).collect();
    element.set("stroke-dasharray", dashes.join(" "));
    element.set("stroke-dashoffset", scaled(&stroke.dashoffset()));
    Some(())
}

/// A shape that is stretched becomes a group: its fill as it was, and a stroke that is not.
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

fn length(path: &Path) -> f64 {
    const STEPS: u8 = 32;
    let (mut start, mut pen, mut total) = (Point::default(), Point::default(), 0.0);
    for segment in &path.0 {
        let stops = match *segment {
            Segment::Move(to) => {
                (start, pen) = (to, to);
                continue;
            }
            Segment::Line(to) => vec![to],
            Segment::Close => vec![start],
            Segment::Cubic(a, b, to) => {
                let at = |step| on_curve([pen, a, b, to], f64::from(step) / f64::from(STEPS));
                (1..=STEPS).map(at).collect()
            }
        };
        for stop in stops {
            total += std::mem::replace(&mut pen, stop).distance(stop);
        }
    }
    total
}

fn on_curve([from, a, b, to]: [Point; 4], t: f64) -> Point {
    let u = 1.0 - t;
    from * u.powi(3) + a * (3.0 * u * u * t) + b * (3.0 * u * t * t) + to * t.powi(3)
}
