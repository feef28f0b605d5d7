//! Draws a part of a page.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning, TransformExt};
use hayro::hayro_syntax::object::Dict;
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, BezPath, PathEl, Stroke};
use hayro::vello_cpu::color::{AlphaColor, Srgb, palette::css::WHITE};
use hayro::vello_cpu::{Pixmap, RasterizerSettings, RenderContext, TargetInit};

use super::marks::annotations;
use crate::base::geom::{Rect, Transform};
use crate::draw::Bitmap;
use crate::draw::pixels::{self, pixel_size};
use crate::formats::colour::ColourModel;
use crate::formats::fault::{OrDamaged, Outcome};
use crate::formats::source::Source;

/// Draws an `area` of a page on white. The area is in points, on the page as it is shown.
pub fn render(page: &Page, area: Rect, pixels_per_point: f64) -> Outcome<Source> {
    let size =
        pixels::whole_pixels(pixels::within(area.size() * pixels_per_point, Bitmap::MAX_SIDE));
    let to_pixels = Affine::new(Transform::between(area, pixel_size(size[0], size[1]).rect()).0)
        * page.initial_transform(true).to_kurbo();

    let is_whole = Arc::new(AtomicBool::new(true));
    let flag = is_whole.clone();
    let warning_sink = Arc::new(move |warning| {
        flag.fetch_and(!matches!(warning, InterpreterWarning::ImageDecodeFailure), Relaxed);
    });
    let interpreter = InterpreterSettings { warning_sink, ..Default::default() };
    let settings = hayro::RenderSettings { force_image_interpolation: true, ..Default::default() };
    let mut canvas = RenderContext::new(size[0] as u16, size[1] as u16);
    hayro::render_into(page, &Default::default(), &interpreter, &settings, &mut canvas, to_pixels);
    is_whole.load(Relaxed).then_some(()).or_damaged()?;
    canvas.set_transform(to_pixels);
    for ink in annotations(page, "Ink").iter().filter(|ink| !ink.contains_key("AP")) {
        draw_ink_list(ink, &mut canvas);
    }
    canvas.flush();

    let mut pixmap = Pixmap::new(canvas.width(), canvas.height());
    let on_white =
        RasterizerSettings { target_init: TargetInit::Clear(WHITE), ..Default::default() };
    canvas.render_with(&mut pixmap, &mut Default::default(), on_white);
    let samples = pixmap.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
    Ok(Source::interleaved(samples, size, ColourModel::Rgb))
}

/// hayro draws an annotation's appearance stream. For an `Ink` one without, viewers join its points.
fn draw_ink_list(ink: &Dict, canvas: &mut RenderContext) {
    let [r, g, b] = ink.get::<[f32; 3]>("C").unwrap_or_default();
    let width = ink.get::<Dict>("BS").and_then(|border| border.get("W")).unwrap_or(1.0);
    canvas.set_paint(AlphaColor::<Srgb>::new([r, g, b, ink.get("CA").unwrap_or(1.0)]));
    canvas.set_stroke(Stroke::new(width));
    for line in ink.get::<Vec<Vec<f64>>>("InkList").unwrap_or_default() {
        let points = line.as_chunks().0.iter().map(|&[x, y]| (x, y).into());
        let path = points.clone().take(1).map(PathEl::MoveTo).chain(points.map(PathEl::LineTo));
        canvas.stroke_path(&BezPath::from_iter(path));
    }
}
