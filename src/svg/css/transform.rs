//! Transforms as CSS writes them, with units.

use super::syntax::{dimension, function, pixels};
use crate::base::geom::{Point, Size, Transform, point};

/// Reads a transform list. Percentages are of the `reference` box, and 3D rotations are flattened.
pub fn parse(text: &str, reference: Size) -> Option<Transform> {
    let text = text.to_ascii_lowercase();
    let (mut rest, mut all) = (text.trim().trim_end_matches("none"), Transform::IDENTITY);
    while !rest.is_empty() {
        let (name, arguments, after) = function(rest)?;
        let arguments = arguments.split([',', ' ', '\t', '\n']).filter(|word| !word.is_empty());
        all = single(name, &Vec::from_iter(arguments), reference)?.then(all);
        rest = after.trim_start_matches([',', ' ', '\t', '\n']);
    }
    Some(all)
}

/// `transform`, applied about `centre` and not about the origin, as `transform-origin` asks.
pub fn about(centre: Point, transform: Transform) -> Transform {
    Transform::translate(centre * -1.0).then(transform).then(Transform::translate(centre))
}

pub fn written(Transform([a, b, c, d, e, f]): Transform) -> String {
    format!("matrix({a} {b} {c} {d} {e} {f})")
}

fn single(name: &str, arguments: &[&str], reference: Size) -> Option<Transform> {
    let step = |x, y| Some(point(length(x, reference.w)?, length(y, reference.h)?));
    let scale = |x, y| Some(Transform::scale(length(x, 1.0)?, length(y, 1.0)?));
    let slope = |angle| Some(degrees(angle)?.to_radians().tan());
    let skew = |x, y| Some(Transform([1.0, slope(y)?, slope(x)?, 1.0, 0.0, 0.0]));
    let depth = |angle| Some(degrees(angle)?.to_radians().cos());
    Some(match (name, arguments) {
        ("translate" | "translatex", &[x]) => Transform::translate(step(x, "0")?),
        ("translatey", &[y]) => Transform::translate(step("0", y)?),
        ("translate" | "translate3d", &[x, y, ..]) => Transform::translate(step(x, y)?),
        ("translatez" | "scalez", _) => Transform::IDENTITY,
        ("scale", &[both]) => scale(both, both)?,
        ("scalex", &[x]) => scale(x, "1")?,
        ("scaley", &[y]) => scale("1", y)?,
        ("scale" | "scale3d", &[x, y, ..]) => scale(x, y)?,
        ("rotate" | "rotatez", &[angle]) => Transform::rotate(degrees(angle)?),
        ("rotate", &[angle, x, y]) => about(step(x, y)?, Transform::rotate(degrees(angle)?)),
        ("rotatex", &[angle]) => Transform::scale(1.0, depth(angle)?),
        ("rotatey", &[angle]) => Transform::scale(depth(angle)?, 1.0),
        ("skew" | "skewx", &[x]) => skew(x, "0")?,
        ("skewy", &[y]) => skew("0", y)?,
        ("skew", &[x, y]) => skew(x, y)?,
        ("matrix", _) => {
            let numbers: Option<Vec<f64>> = arguments.iter().map(|word| pixels(word)).collect();
            Transform(numbers?.try_into().ok()?)
        }
        _ => return None,
    })
}

/// A length, or a percentage of `whole`.
pub fn length(text: &str, whole: f64) -> Option<f64> {
    match dimension(text.trim())? {
        (percent, "%") => Some(percent / 100.0 * whole),
        _ => pixels(text),
    }
}

fn degrees(text: &str) -> Option<f64> {
    match dimension(text)? {
        (degrees, "" | "deg") => Some(degrees),
        (radians, "rad") => Some(radians.to_degrees()),
        (gradians, "grad") => Some(gradians * 0.9),
        (turns, "turn") => Some(turns * 360.0),
        _ => None,
    }
}
