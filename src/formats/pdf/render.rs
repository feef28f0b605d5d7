//! Draws a part of a page.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning, TransformExt};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::Affine;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::vello_cpu::{Pixmap, RasterizerSettings, RenderContext, TargetInit};

use super::annotations;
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

    let (interpreter, lost_an_image) =
        watch_for(|it| matches!(it, InterpreterWarning::ImageDecodeFailure));
    let settings = hayro::RenderSettings { force_image_interpolation: true, ..Default::default() };
    let mut canvas = RenderContext::new(size[0] as u16, size[1] as u16);
    hayro::render_into(page, &Default::default(), &interpreter, &settings, &mut canvas, to_pixels);
    (!lost_an_image()).then_some(()).or_damaged()?;
    canvas.set_transform(to_pixels);
    annotations::draw(page, &mut canvas);
    canvas.flush();

    let mut pixmap = Pixmap::new(canvas.width(), canvas.height());
    let on_white =
        RasterizerSettings { target_init: TargetInit::Clear(WHITE), ..Default::default() };
    canvas.render_with(&mut pixmap, &mut Default::default(), on_white);
    let samples = pixmap.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
    Ok(Source::interleaved(samples, size, ColourModel::Rgb))
}

/// Settings for hayro, and a function that tells whether it has given an `awaited` warning.
pub fn watch_for(
    awaited: fn(InterpreterWarning) -> bool,
) -> (InterpreterSettings, impl Fn() -> bool) {
    let was_given = Arc::new(AtomicBool::new(false));
    let flag = was_given.clone();
    let warning_sink = Arc::new(move |it| _ = flag.fetch_or(awaited(it), Relaxed));
    (InterpreterSettings { warning_sink, ..Default::default() }, move || was_given.load(Relaxed))
}
