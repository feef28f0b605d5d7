//! The parts of a drawing that PDF cannot describe, as bitmaps no larger than those parts.

use image::{Rgba, RgbaImage};
use resvg::tiny_skia::Pixmap;
use usvg::{Node, Paint};

use super::gradient::Gradient;
use crate::base::geom::{Rect, Size, Transform, point, rect};
use crate::draw::pixels::demultiplied;
use crate::draw::{Bitmap, Detail};

/// Filters, pictures, patterns and gradients that repeat.
pub fn is_needed(node: &Node) -> bool {
    let lacks = |paint: &Paint| !matches!(paint, Paint::Color(_)) && Gradient::of(paint).is_none();
    match node {
        Node::Group(group) => !group.filters().is_empty(),
        Node::Image(_) => true,
        Node::Path(path) => {
            path.fill().is_some_and(|fill| lacks(fill.paint()))
                || path.stroke().is_some_and(|stroke| lacks(stroke.paint()))
        }
        Node::Text(_) => false,
    }
}

/// The whole pixels of `canvas` that `nodes` can touch, if any.
pub fn area(nodes: &[Node], transform: Transform, canvas: Size) -> Option<Rect> {
    let reach = |node: &Node| {
        let own = match node {
            Node::Group(group) => {
                group.layer_bounding_box().transform(group.transform())?.to_rect()
            }
            _ => node.stroke_bounding_box(),
        };
        Some(transform.bounds(own.into()))
    };
    let all = nodes.iter().filter_map(reach).reduce(Rect::union)?.inset(-1.0);
    let (left, top) = (all.x.floor().max(0.0), all.y.floor().max(0.0));
    let (right, bottom) = (all.right().min(canvas.w).ceil(), all.bottom().min(canvas.h).ceil());
    (left < right && top < bottom).then(|| rect(left, top, right - left, bottom - top))
}

/// `transform` takes the nodes' parent to the canvas. None if resvg cannot draw one of them
/// alone, as with a level line.
pub fn render(nodes: &[Node], transform: Transform, area: Rect) -> Option<Bitmap> {
    let mut pixmap = Pixmap::new(area.w as u32, area.h as u32)?;
    let onto_patch = transform.then(Transform::translate(point(-area.x, -area.y)));
    for node in nodes {
        // resvg moves a node to the origin, which is undone here.
        let corner = node.abs_layer_bounding_box()?;
        let back = Transform::translate(point(corner.x().into(), corner.y().into()));
        resvg::render_node(node, back.then(onto_patch).into(), &mut pixmap.as_mut())?;
    }
    let plain: Vec<[u8; 4]> =
        pixmap.data().as_chunks().0.iter().map(|p| demultiplied(*p)).collect();
    let mut image = RgbaImage::from_raw(pixmap.width(), pixmap.height(), plain.into_flattened())?;
    spread_edges(&mut image);
    Some(Bitmap::encode(image, Detail::Drawing))
}

/// Viewers mix the colour of unseen pixels into the edge beside them, which would show as a pale
/// line on a dark drawing. So those pixels take the edge's colour.
fn spread_edges(image: &mut RgbaImage) {
    /// The least opacity at which a bitmap keeps a pixel's colour.
    const UNSEEN: u8 = 1;
    let edges = image.clone();
    for (x, y, pixel) in image.enumerate_pixels_mut().filter(|(.., pixel)| pixel[3] == 0) {
        let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        let mut around = around.into_iter().filter_map(|(x, y)| edges.get_pixel_checked(x, y));
        if let Some(&Rgba([r, g, b, _])) = around.find(|neighbour| neighbour[3] > UNSEEN) {
            *pixel = Rgba([r, g, b, UNSEEN]);
        }
    }
}
