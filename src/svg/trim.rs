//! A small drawing on a large page, as an editor's default page leaves it, without the empty part.

use usvg::{Color, Group, Node, Paint, Tree};

use crate::base::geom::{Rect, Size, Transform};
use crate::paper::without_empty_page;

/// The drawing on a page that just holds it, if its own page is mostly empty.
pub fn trimmed(tree: &Tree) -> Option<Tree> {
    let page = Size::from(tree.size()).rect();
    let ink = ink(tree.root(), Transform::IDENTITY, page, page)?;
    let Rect { x, y, w, h } = without_empty_page(ink, page)?;
    // A tree cannot be changed, but usvg writes it with no length that depends on the page.
    let text = tree.to_string(&Default::default());
    let rest = &text[text.find(" xmlns=")?..];
    let text = format!(r#"<svg viewBox="{x} {y} {w} {h}"{rest}"#);
    Tree::from_str(&text, &Default::default(), &Default::default()).ok()
}

/// The box round what `group` shows within `clip`. `outer` takes the group's parent to the page.
fn ink(group: &Group, outer: Transform, mut clip: Rect, page: Rect) -> Option<Rect> {
    let transform = Transform::from(group.transform()).then(outer);
    if let Some(path) = group.clip_path() {
        let to_page = Transform::from(path.transform()).then(transform);
        clip = clip.intersection(to_page.bounds(path.root().bounding_box()?.into()));
    }
    let shown = |bounds: usvg::Rect| {
        Some(transform.bounds(bounds.into()).intersection(clip)).filter(|it| it.area() > 0.0)
    };
    if !group.filters().is_empty() {
        return shown(group.layer_bounding_box()?.to_rect());
    }
    let of_child = |node: &Node| match node {
        Node::Group(inner) => ink(inner, transform, clip, page),
        Node::Path(path) => shown(path.stroke_bounding_box()?).filter(|&it| is_ink(path, it, page)),
        Node::Image(_) | Node::Text(_) => shown(node.stroke_bounding_box()?),
    };
    group.children().iter().filter_map(of_child).reduce(Rect::union)
}

/// Whether a path is part of the drawing. The white or clear rectangle that editors lay over the
/// whole page is not.
fn is_ink(path: &usvg::Path, bounds: Rect, page: Rect) -> bool {
    let is_paper = |fill: &usvg::Fill| {
        matches!(fill.paint(), Paint::Color(colour) if *colour == Color::white())
            && bounds.area() > 0.9 * page.area()
    };
    let is_filled = path.fill().is_some_and(|fill| fill.opacity().get() > 0.0 && !is_paper(fill));
    path.is_visible() && (is_filled || path.stroke().is_some())
}
