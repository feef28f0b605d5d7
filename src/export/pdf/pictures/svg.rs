//! A drawing with gradients, clips, masks or opacity as a form. It stays vector art, but for a
//! patch of pixels wherever PDF has no way to say what is drawn.
//!
//! Each `transform` here takes a node's own units to the pixels of the canvas.

use printpdf::{DictItem, ExternalStream};
use usvg::{BlendMode, ClipPath, FillRule, Group, Mask, MaskType, Node, Opacity, Paint, Tree};

use super::gradient::Gradient;
use super::object::{Form, image, name};
use super::patch;
use crate::base::geom::{Rect, Size, Transform, rect};
use crate::base::guard::guarded;
use crate::draw::{Bitmap, Detail, Path, Shape, Stroke, pixels};
use crate::export::pdf::paint::Precision;

/// The limit on layers within layers. Viewers promise only 28 saved states, and the page takes some.
const DEEPEST: usize = 7;
/// The most area of an SVG that is rendered as bitmap patches, in multiples of its own. Beyond it,
/// one bitmap is smaller and quicker.
const MOST_PATCHED: f64 = 12.0;

pub fn form(tree: &Tree, canvas: Size) -> ExternalStream {
    let precision = Precision::across(canvas);
    let spare_pixels = MOST_PATCHED * canvas.rect().area();
    let mut writer = Writer {
        canvas,
        precision,
        screens: Vec::new(),
        covers: Vec::new(),
        spare_pixels,
        has_blends: false,
    };
    let own = Size::from(tree.size()).rect();
    let (mut form, transform) = (Form::new(precision), Transform::between(own, canvas.rect()));
    if guarded(|| writer.group(&mut form, tree.root(), transform)).flatten().is_none() {
        let whole = pixels::render(tree, pixels::whole_pixels(canvas));
        form = Form::new(precision);
        writer.bitmap(&mut form, &Bitmap::encode(whole, Detail::Drawing), canvas.rect());
    }
    // The drawing's colours mix with each other, and not with the card.
    form.is_layer = writer.has_blends;
    form.into_picture(canvas)
}

/// A writer of usvg's nodes to PDF forms. Its methods give `None` if the whole drawing has to be a
/// bitmap.
struct Writer<'a> {
    canvas: Size,
    precision: Precision,
    /// The groups with a clip or a mask that enclose the SVG node being written.
    screens: Vec<patch::Screen<'a>>,
    /// For each group that encloses the node being written, the siblings that are still to be
    /// drawn.
    covers: Vec<patch::Cover<'a>>,
    spare_pixels: f64,
    has_blends: bool,
}

impl<'a> Writer<'a> {
    fn group(&mut self, form: &mut Form, group: &'a Group, outer: Transform) -> Option<()> {
        // PDF has every blend mode of CSS but this one.
        (group.blend_mode() != BlendMode::PlusLighter).then_some(())?;
        let transform = Transform::from(group.transform()).then(outer);
        if !group.should_isolate() {
            return self.nodes(form, group.children(), transform);
        }
        self.screens.push((group, transform));
        form.painter.save();
        let mut stencil = None;
        if let Some(clip) = group.clip_path() {
            match one_outline(clip, transform) {
                Some((outline, rule)) => form.painter.clip(&outline, rule == FillRule::EvenOdd),
                None => stencil = Some(clip),
            }
        }
        if stencil.is_none() && is_only_clipped(group) {
            self.nodes(form, group.children(), transform)?;
        } else {
            let mut layer = Form::layer(self.precision);
            self.nodes(&mut layer, group.children(), transform)?;
            if let Some(clip) = stencil {
                layer = self.through(clip, layer, transform)?;
            }
            if let Some(mask) = group.mask() {
                let kind = if mask.kind() == MaskType::Alpha { "Alpha" } else { "Luminosity" };
                form.set_mask(kind, self.mask(mask, transform)?);
            }
            set_opacity(form, group.opacity());
            self.set_blend(form, group.blend_mode());
            form.draw(layer.finish(self.canvas));
        }
        form.painter.restore();
        self.screens.pop();
        Some(())
    }

    fn nodes(&mut self, form: &mut Form, nodes: &'a [Node], transform: Transform) -> Option<()> {
        let is_too_deep = self.screens.len() >= DEEPEST;
        let is_patched = |node: &Node| {
            let is_layer = matches!(node, Node::Group(group) if group.should_isolate());
            patch::is_needed(node) || (is_layer && is_too_deep)
        };
        let can_share = |node: &Node| is_patched(node) && blend_of(node) == BlendMode::Normal;
        let mut later = nodes;
        for run in nodes.chunk_by(|a, b| can_share(a) && can_share(b)) {
            later = &later[run.len()..];
            self.covers.push((later, transform));
            match &run[0] {
                first if is_patched(first) => self.patch(form, run, transform)?,
                Node::Group(group) if group.opacity() == Opacity::ZERO => {}
                Node::Group(group) => self.group(form, group, transform)?,
                Node::Text(text) => self.group(form, text.flattened(), transform)?,
                Node::Path(path) if path.is_visible() => self.path(form, path, transform),
                Node::Path(_) | Node::Image(_) => {}
            }
            self.covers.pop();
        }
        Some(())
    }

    fn patch(&mut self, form: &mut Form, nodes: &[Node], transform: Transform) -> Option<()> {
        let Some(area) = patch::area(nodes, transform, self.canvas) else { return Some(()) };
        self.spare_pixels -= area.area();
        (self.spare_pixels > 0.0 && blend_of(&nodes[0]) != BlendMode::PlusLighter).then_some(())?;
        form.painter.save();
        self.set_blend(form, blend_of(&nodes[0]));
        self.bitmap(
            form,
            &patch::render(nodes, transform, area, &self.screens, &self.covers)?,
            area,
        );
        form.painter.restore();
        Some(())
    }

    fn bitmap(&self, form: &mut Form, bitmap: &Bitmap, area: Rect) {
        self.enter(form, Transform::between(rect(0.0, 1.0, 1.0, -1.0), area));
        form.draw(image(bitmap));
    }

    fn path(&self, form: &mut Form, path: &usvg::Path, transform: Transform) {
        let is_stroke_first = path.paint_order() == usvg::PaintOrder::StrokeAndFill;
        if is_stroke_first {
            self.stroke(form, path, transform);
        }
        if let Some(fill) = path.fill() {
            let area = (Path::from(path.data()).without_slivers(), fill.rule());
            self.fill(form, area, fill.paint(), fill.opacity(), transform);
        }
        if !is_stroke_first {
            self.stroke(form, path, transform);
        }
    }

    fn stroke(&self, form: &mut Form, path: &usvg::Path, transform: Transform) {
        let (Some(stroke), outline) = (path.stroke(), Path::from(path.data())) else { return };
        if let Some(pen) = Stroke::of_svg(stroke, &outline, transform) {
            with_opacity(form, stroke.opacity(), |form| {
                form.painter.set_pen(pen, stroke.miterlimit().get());
                form.painter.path(&outline.transformed(transform)).operator("S");
            });
        } else if let Some(area) = stroked(path.data(), stroke, transform) {
            self.fill(form, (area, FillRule::NonZero), stroke.paint(), stroke.opacity(), transform);
        }
    }

    fn fill(
        &self,
        form: &mut Form,
        (outline, rule): (Path, FillRule),
        paint: &Paint,
        opacity: Opacity,
        transform: Transform,
    ) {
        let outline = outline.transformed(transform);
        let even_odd = rule == FillRule::EvenOdd;
        if let Paint::Color(colour) = *paint {
            let shape = Shape { even_odd, ..Shape::filled(outline, colour.into()) };
            with_opacity(form, opacity, |form| form.painter.shape(&shape));
        } else if let Some(gradient) = Gradient::of(paint) {
            let shade = |form: &mut Form, shading| {
                self.enter(form, gradient.transform().then(transform));
                form.shade(shading);
            };
            form.painter.save();
            form.painter.clip(&outline, even_odd);
            if let Some(opacities) = gradient.opacities() {
                let mut mask = Form::layer(self.precision);
                shade(&mut mask, opacities);
                form.set_mask("Luminosity", mask.finish(self.canvas));
            }
            set_opacity(form, opacity);
            shade(form, gradient.colours());
            form.painter.restore();
        }
    }

    /// A clip of several shapes, as a layer that is opaque where any of them is.
    fn stencil(&mut self, clip: &'a ClipPath, transform: Transform) -> Option<ExternalStream> {
        let mut layer = Form::layer(self.precision);
        self.group(&mut layer, clip.root(), Transform::from(clip.transform()).then(transform))?;
        if let Some(outer) = clip.clip_path() {
            layer = self.through(outer, layer, transform)?;
        }
        Some(layer.finish(self.canvas))
    }

    /// Clips a layer by one more clip path. A layer takes one mask, so a second needs a layer of
    /// its own.
    fn through(&mut self, clip: &'a ClipPath, inner: Form, transform: Transform) -> Option<Form> {
        let mut layer = Form::layer(self.precision);
        layer.set_mask("Alpha", self.stencil(clip, transform)?);
        layer.draw(inner.finish(self.canvas));
        Some(layer)
    }

    fn mask(&mut self, mask: &'a Mask, transform: Transform) -> Option<ExternalStream> {
        mask.mask().is_none().then_some(())?;
        let mut layer = Form::layer(self.precision);
        let outline = Path::rect(mask.rect().to_rect().into()).transformed(transform);
        layer.painter.clip(&outline, false);
        self.group(&mut layer, mask.root(), transform)?;
        Some(layer.finish(self.canvas))
    }

    fn set_blend(&mut self, form: &mut Form, mode: BlendMode) {
        if mode != BlendMode::Normal {
            self.has_blends = true;
            // usvg's names for blend modes are the same as PDF's.
            form.set_state([("BM", name(&format!("{mode:?}")))]);
        }
    }

    fn enter(&self, form: &mut Form, transform: Transform) {
        form.painter.transform(
            transform.then(Transform::scale(self.precision.scale, self.precision.scale)),
        );
    }
}

fn with_opacity(form: &mut Form, opacity: Opacity, draw: impl FnOnce(&mut Form)) {
    if opacity == Opacity::ONE {
        return draw(form);
    }
    form.painter.save();
    set_opacity(form, opacity);
    draw(form);
    form.painter.restore();
}

fn set_opacity(form: &mut Form, opacity: Opacity) {
    if opacity != Opacity::ONE {
        form.set_state(["ca", "CA"].map(|key| (key, DictItem::Real(opacity.get()))));
    }
}

fn blend_of(node: &Node) -> BlendMode {
    if let Node::Group(group) = node { group.blend_mode() } else { BlendMode::Normal }
}

fn is_only_clipped(group: &Group) -> bool {
    let is_plain = group.opacity() == Opacity::ONE && group.blend_mode() == BlendMode::Normal;
    is_plain && group.mask().is_none() && !group.isolate()
}

/// The path of a clip that is a single shape, which needs no transparency.
fn one_outline(clip: &ClipPath, transform: Transform) -> Option<(Path, FillRule)> {
    clip.clip_path().is_none().then_some(())?;
    let mut transform = Transform::from(clip.transform()).then(transform);
    let mut group = clip.root();
    loop {
        transform = Transform::from(group.transform()).then(transform);
        match group.children() {
            [Node::Group(inner)] if inner.clip_path().is_none() => group = inner,
            [Node::Path(path)] if path.is_visible() => {
                let outline = Path::from(path.data()).without_slivers();
                return Some((outline.transformed(transform), path.fill()?.rule()));
            }
            _ => return None,
        }
    }
}

/// The area that a stroke covers, as resvg finds it.
fn stroked(
    path: &usvg::tiny_skia_path::Path,
    stroke: &usvg::Stroke,
    transform: Transform,
) -> Option<Path> {
    let (x, y) = usvg::Transform::from(transform).get_scale();
    let (pen, fineness) = (stroke.to_tiny_skia(), x.max(y));
    let dashes = pen.dash.as_ref().and_then(|dash| path.dash(dash, fineness));
    let area = dashes.as_ref().unwrap_or(path).stroke(&pen, fineness)?;
    Some(Path::from(&area).without_slivers())
}
