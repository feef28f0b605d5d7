//! A radial gradient's `fr`. Its circles grow from a focal circle, where usvg's grow from a point.
//! They are the same circles if that point is set further back, and the stops further on.

use std::collections::HashMap;

use super::element::{Child, Element};
use crate::art::svg::css::transform::length;

pub fn apply_focal_radii(root: &mut Element) {
    if !root.any(&|element| element.get("fr").is_some()) {
        return;
    }
    let is_gradient = |element: &Element| element.name.ends_with("Gradient");
    let mut originals = HashMap::new();
    root.visit(&mut |element| {
        if let Some(id) = element.get("id").filter(|_| is_gradient(element)) {
            originals.entry(format!("#{id}")).or_insert_with(|| element.clone());
        }
    });
    root.visit(&mut |gradient| {
        if is_gradient(gradient) {
            let own = gradient.clone();
            let next = |it: &&Element| originals.get(it.get("href")?);
            let lineage: Vec<&Element> = std::iter::successors(Some(&own), next).collect();
            // Each takes its own stops, since those that it borrows may be moved.
            let lender = lineage.iter().find(|it| it.elements().any(|it| it.name == "stop"));
            gradient.children = lender.map_or(Vec::new(), |it| it.children.clone());
            refocus(gradient, |name| lineage.iter().find_map(|it| it.get(name)));
        }
    });
}

fn refocus<'a>(gradient: &mut Element, setting: impl Fn(&str) -> Option<&'a str>) -> Option<()> {
    let cx = setting("cx").unwrap_or("50%");
    let cy = setting("cy").unwrap_or("50%");
    let (fx, fy) = (setting("fx").unwrap_or(cx), setting("fy").unwrap_or(cy));
    let (fr, r) = (setting("fr")?, setting("r").unwrap_or("50%"));
    let is_in_user_space = setting("gradientUnits") == Some("userSpaceOnUse");
    // In user space, a percentage cannot be compared with a length here.
    let pair = |a: &str, b: &str| {
        let are_alike = !is_in_user_space || a.ends_with('%') == b.ends_with('%');
        length(a, 1.0).zip(length(b, 1.0)).filter(|_| are_alike)
    };
    let share = pair(fr, r).map(|(fr, r)| fr / r).filter(|share| (0.0..1.0).contains(share))?;
    let repeats = setting("spreadMethod").is_some_and(|method| method != "pad");
    (gradient.name == "radialGradient" && (!repeats || share == 0.0)).then_some(())?;

    let set_back = |focus: &str, centre| {
        let (from, to) = pair(focus, centre)?;
        let at = from - (to - from) * share / (1.0 - share);
        Some(if focus.ends_with('%') { format!("{}%", at * 100.0) } else { at.to_string() })
    };
    let (fx, fy) = (set_back(fx, cx)?, set_back(fy, cy)?);
    gradient.set("fx", fx);
    gradient.set("fy", fy);
    gradient.take("fr");
    for child in &mut gradient.children {
        if let Child::Element(stop) = child {
            let offset = stop.get("offset").and_then(|it| length(it, 1.0)).unwrap_or(0.0);
            stop.set("offset", (share + offset.clamp(0.0, 1.0) * (1.0 - share)).to_string());
        }
    }
    Some(())
}
