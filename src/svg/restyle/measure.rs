//! Measures elements, by drawing a draft and finding them in it.

use std::collections::HashMap;

use usvg::{Group, Node, Tree};

use super::element::Element;
use crate::base::geom::Transform;
use crate::base::problem::Problem;

/// A callback that parses a partly rewritten SVG with usvg, so that its elements can be measured.
pub type Draw<'a> = &'a dyn Fn(&str) -> Result<Tree, Problem>;

/// An element as it was drawn, and the transform from its own units to the screen's.
pub type Drawn<'a> = (&'a Node, Transform);

/// Calls `rewrite` for each SVG element that `is_wanted`, with its drawn bounds if it is drawn.
pub fn each<'a>(
    root: &mut Element<'a>,
    is_wanted: fn(&Element) -> bool,
    draw: Draw,
    rewrite: impl Fn(&mut Element<'a>, Option<Drawn>),
) -> Result<(), Problem> {
    if !root.any(&is_wanted) {
        return Ok(());
    }
    // The draft gets ids of its own, since the file's may be missing or repeated.
    let name = |count: &mut usize| {
        *count += 1;
        format!("measured element {count}")
    };
    let (mut draft, mut count) = (root.clone(), 0);
    draft.visit(&mut |element| {
        if is_wanted(element) {
            element.set("id", name(&mut count));
        }
    });
    let mut found = HashMap::new();
    index(draw(&draft.written()?)?.root(), Transform::IDENTITY, &mut found);
    let mut count = 0;
    root.visit(&mut |element| {
        if is_wanted(element) {
            rewrite(element, found.get(&name(&mut count)).map(|(node, to)| (node, *to)));
        }
    });
    Ok(())
}

fn index(group: &Group, outer: Transform, found: &mut HashMap<String, (Node, Transform)>) {
    let transform = Transform::from(group.transform()).then(outer);
    for node in group.children() {
        if node.id().starts_with("measured element") {
            found.insert(node.id().to_owned(), (node.clone(), transform));
        }
        if let Node::Group(inner) = node {
            index(inner, transform, found);
        }
        node.subroots(|root| index(root, transform, found));
    }
}
