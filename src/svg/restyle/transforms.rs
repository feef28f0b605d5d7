//! CSS's transforms, and `transform-box`, as plain matrices.

use svgtypes::{Length, LengthUnit, TransformOrigin};

use super::element::Element;
use super::measure::{self, Draw, Drawn};
use crate::base::geom::{Rect, Size, Transform, point};
use crate::base::problem::Problem;
use crate::svg::css::transform;

/// Whether an element's transform refers to its own bounding box, and not to the view box.
pub fn is_measured(element: &Element) -> bool {
    let has_own_box =
        element.get("transform-box").is_some_and(|value_type| value_type != "view-box");
    has_own_box && element.get("transform").is_some()
}

pub fn resolve(root: &mut Element, view: Size, draw: Draw) -> Result<(), Problem> {
    measure::each(root, is_measured, draw, |element, drawn| _ = about_own_box(element, drawn))?;
    root.visit(&mut |element| {
        let unread =
            element.get("transform").filter(|it| it.parse::<svgtypes::Transform>().is_err());
        if let Some(matrix) = unread.and_then(|text| transform::parse(text, view)) {
            element.set("transform", transform::written(matrix));
        }
    });
    Ok(())
}

fn about_own_box(element: &mut Element, drawn: Option<Drawn>) -> Option<()> {
    let (node, _) = drawn?;
    let area = Rect::from(match &*element.take("transform-box")? {
        "stroke-box" | "border-box" => node.stroke_bounding_box(),
        _ => node.bounding_box(),
    }?);
    let matrix: Transform = transform::parse(element.get("transform")?, area.size())?;
    let origin = element.take("transform-origin").and_then(|it| it.parse::<TransformOrigin>().ok());
    let along = |Length { number, unit }, side: f64| match unit {
        LengthUnit::Percent => number / 100.0 * side,
        _ => number,
    };
    let offset = origin.map(|at| point(along(at.x_offset, area.w), along(at.y_offset, area.h)));
    let centre = area.origin() + offset.unwrap_or_default();
    element.set("transform", transform::written(transform::about(centre, matrix)));
    Some(())
}
