//! The parts of a drawing that PDF cannot describe, as bitmaps no larger than those parts.

use std::iter::successors;

use image::{Rgba, RgbaImage};
use resvg::tiny_skia::{self, Mask as Coverage, Pixmap};
use usvg::{BlendMode, ClipPath, Group, Mask, MaskType, Node, Paint};

use super::gradient::Gradient;
use crate::base::geom::{Rect, Size, Transform, point, rect};
use crate::draw::pixels::demultiplied;
use crate::draw::{Bitmap, Detail};
use crate::raster::grid::Grid;

/// Whether an SVG node must become a bitmap in the PDF: a filter, an image, a pattern or a gradient
/// that repeats.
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
                group.layer_bounding_box()?.transform(group.transform())?.to_rect()
            }
            _ => node.stroke_bounding_box()?,
        };
        Some(transform.bounds(own.into()))
    };
    let all = nodes.iter().filter_map(reach).reduce(Rect::union)?.inset(-1.0);
    let (left, top) = (all.x.floor().max(0.0), all.y.floor().max(0.0));
    let (right, bottom) = (all.right().min(canvas.w).ceil(), all.bottom().min(canvas.h).ceil());
    (left < right && top < bottom).then(|| rect(left, top, right - left, bottom - top))
}

/// An SVG group whose clip or mask hides part of its content, with its transform to the canvas.
pub type Screen<'a> = (&'a Group, Transform);

/// SVG nodes that are drawn later and may cover others, with their parent's transform to the
/// canvas.
pub type Cover<'a> = (&'a [Node], Transform);

/// Whether a node lets what is under it through by a blend mode, however opaque it is.
fn blends(node: &Node) -> bool {
    matches!(node, Node::Group(it) if it.blend_mode() != BlendMode::Normal || it.children().iter().any(blends))
}

pub fn has_image(node: &Node) -> bool {
    let mut found = match node {
        Node::Group(group) => group.children().iter().any(has_image),
        _ => matches!(node, Node::Image(_)),
    };
    node.subroots(|root| found = found || root.children().iter().any(has_image));
    found
}

/// Draws `nodes` as a bitmap of `area`. `transform` takes their parent to the canvas. None if resvg
/// cannot draw one of them alone, as with a horizontal line.
pub fn render(
    nodes: &[Node],
    transform: Transform,
    area: Rect,
    screens: &[Screen],
    covers: &[Cover],
) -> Option<Bitmap> {
    let mut pixmap = draw(nodes, transform, area)?;
    // A viewer would only hide what a photo's author cut away or covered, and anyone could take it out of the
    // PDF again. So those pixels are erased.
    if nodes.iter().any(has_image) {
        let mut above = Pixmap::new(pixmap.width(), pixmap.height())?;
        for &(later, transform) in covers {
            // What resvg cannot draw alone is a line, which covers nothing.
            later
                .iter()
                .filter(|it| !blends(it))
                .for_each(|it| _ = draw_onto(&mut above, it, transform, area));
        }
        let is_open = Grid::from_fn(area.w as usize, area.h as usize, |x, y| {
            above.pixels()[y * area.w as usize + x].alpha() < u8::MAX
        });
        let pixels = pixmap.data_mut().as_chunks_mut().0.iter_mut().zip(is_open.dilated(1).cells);
        pixels.filter(|(_, is_open)| !is_open).for_each(|(pixel, _)| *pixel = [0; 4]);
        for &(group, transform) in screens {
            for clip in successors(group.clip_path(), |clip| clip.clip_path()) {
                erase_outside(&mut pixmap, &clip_coverage(clip, transform, area)?);
            }
            for mask in successors(group.mask(), |mask| mask.mask()) {
                for coverage in mask_coverage(mask, transform, area)? {
                    erase_outside(&mut pixmap, &coverage);
                }
            }
        }
    }
    let plain: Vec<[u8; 4]> =
        pixmap.data().as_chunks().0.iter().map(|p| demultiplied(*p)).collect();
    let mut image = RgbaImage::from_raw(pixmap.width(), pixmap.height(), plain.into_flattened())?;
    spread_edges(&mut image);
    Some(Bitmap::encode(image, Detail::Drawing))
}

fn draw(nodes: &[Node], transform: Transform, area: Rect) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(area.w as u32, area.h as u32)?;
    nodes.iter().try_for_each(|node| draw_onto(&mut pixmap, node, transform, area))?;
    Some(pixmap)
}

fn draw_onto(pixmap: &mut Pixmap, node: &Node, transform: Transform, area: Rect) -> Option<()> {
    // resvg moves a node to the origin, which is undone here.
    let corner = node.abs_layer_bounding_box()?;
    let back = Transform::translate(point(corner.x().into(), corner.y().into()));
    resvg::render_node(node, back.then(onto(area, transform)).into(), &mut pixmap.as_mut())
}

/// `transform`, followed by the map from the canvas to the pixels of a bitmap that covers `patch`.
fn onto(patch: Rect, transform: Transform) -> Transform {
    transform.then(Transform::translate(point(-patch.x, -patch.y)))
}

fn clip_coverage(clip: &ClipPath, transform: Transform, area: Rect) -> Option<Coverage> {
    let shapes =
        draw(clip.root().children(), Transform::from(clip.transform()).then(transform), area)?;
    Some(Coverage::from_pixmap(shapes.as_ref(), tiny_skia::MaskType::Alpha))
}

/// How much an SVG mask lets through in each pixel of `area`: by its content, and by its rectangle.
fn mask_coverage(mask: &Mask, transform: Transform, area: Rect) -> Option<[Coverage; 2]> {
    let content = draw(mask.root().children(), transform, area)?;
    let kind = match mask.kind() {
        MaskType::Alpha => tiny_skia::MaskType::Alpha,
        MaskType::Luminance => tiny_skia::MaskType::Luminance,
    };
    let mut region = Coverage::new(content.width(), content.height())?;
    let outline = tiny_skia::PathBuilder::from_rect(mask.rect().to_rect());
    region.fill_path(&outline, Default::default(), true, onto(area, transform).into());
    Some([Coverage::from_pixmap(content.as_ref(), kind), region])
}

fn erase_outside(pixmap: &mut Pixmap, coverage: &Coverage) {
    let pixels = pixmap.data_mut().as_chunks_mut().0.iter_mut().zip(coverage.data());
    pixels.filter(|&(_, &shown)| shown == 0).for_each(|(pixel, _)| *pixel = [0; 4]);
}

/// Gives a bitmap's transparent pixels the colour of the edge beside them. Viewers blend the two,
/// which would otherwise show as a pale line on a dark drawing.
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
