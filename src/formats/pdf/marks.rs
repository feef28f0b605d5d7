//! Where a page is painted, found by interpreting it with a device that draws nothing.
//! Lengths are in points, on the page as it is shown, with y running down.

use std::collections::HashSet;

use hayro::hayro_interpret::InterpreterWarning::UnsupportedFont;
use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, CacheKey, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, Paint, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::object::Stream;
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{self, BezPath, Shape};

use super::annotations;
use super::file::too_complex;
use super::render::watch_for;
use crate::base::geom::{Rect, rect, size};
use crate::base::guard::guarded;
use crate::base::limits::{PDF_OPERATIONS, PDF_OVERDRAW};
use crate::formats::fault::{Fault, Outcome, admit};

#[derive(Default)]
pub struct PageMarks {
    page: Rect,
    /// The visible bounds of each image.
    images: Vec<Rect>,
    /// The visible bounds of each path that is not white.
    paths: Vec<Rect>,
    /// The visible bounds of each run of text, and its number of glyphs.
    text: Vec<(Rect, usize)>,
    is_drawn_on: bool,
    /// Whether some letters are in a font that the file lacks, and that nothing stands in for.
    pub has_lost_text: bool,
    soft_masks: HashSet<u128>,
    /// The pixels in all the images.
    pub image_pixels: u64,
    /// The resolution of the page's finest image, in pixels per PDF point.
    image_density: f64,
}

/// A check that is called with each of a PDF's images, before anything decodes it.
type CheckImage<'a> = &'a mut dyn FnMut(&Stream) -> Outcome<()>;

impl PageMarks {
    pub fn of(page: &Page, check_image: CheckImage) -> Outcome<Self> {
        let (width, height) = page.render_dimensions();
        let paper = size(width.into(), height.into()).rect();
        let marks = Self {
            page: paper,
            is_drawn_on: !annotations::drawn(page).is_empty(),
            ..Self::default()
        };
        let mut recorder = Recorder {
            marks,
            clips: vec![],
            check_image,
            operations: 0.0,
            painted: 0.0,
            fault: None,
        };
        let (cache, to_page) = (InterpreterCache::new(), page.initial_transform(true).to_kurbo());
        let bounds = kurbo::Rect::new(0.0, 0.0, paper.w, paper.h);
        let (settings, lacks_font) = watch_for(|it| matches!(it, UnsupportedFont));
        let mut context = Context::new(to_page, bounds, &cache, page.xref(), settings);
        if guarded(|| interpret_page(page, &mut context, &mut recorder)).is_none() {
            return Err(recorder.fault.unwrap_or(Fault::Damaged));
        }
        recorder.marks.has_lost_text |= lacks_font();
        Ok(recorder.marks)
    }

    pub fn is_blank(&self) -> bool {
        self.images.is_empty() && self.paths.is_empty() && !self.is_drawn_on
    }

    /// Whether a PDF page is a document to read, such as a letter, and not a picture with a
    /// caption.
    pub fn is_text(&self) -> bool {
        const LONGEST_CAPTION: usize = 400;
        let glyphs: usize = self.text.iter().map(|(_, glyphs)| glyphs).sum();
        let art = union(self.images.iter().chain(&self.paths)).unwrap_or_default().area();
        let text = union(self.text.iter().map(|(bounds, _)| bounds)).unwrap_or_default().area();
        !self.is_drawn_on && (glyphs > LONGEST_CAPTION || (text > art && !self.is_large(art)))
    }

    /// The part of the page that is the picture.
    pub fn picture_area(&self) -> Rect {
        /// The paper left round a drawing, as a share of its longer side.
        const MARGIN: f64 = 0.05;
        /// The share of a PDF page's height, at its foot, where text is taken for a footer.
        const FOOTER: f64 = 0.15;
        let mut art: Vec<&Rect> = self.images.iter().chain(&self.paths).collect();
        if self.is_scan() {
            // A scanning app's footer is text, or a logo that stands apart at the foot of the page.
            let foot = (1.0 - FOOTER) * self.page.h;
            art.sort_by(|a, b| a.y.total_cmp(&b.y));
            let join = |all: Rect, next: Rect| {
                if next.y < foot.max(all.bottom() + 1.0) { all.union(next) } else { all }
            };
            return art.into_iter().copied().reduce(join).unwrap_or(self.page);
        }
        let all = union(art.into_iter().chain(self.text.iter().map(|(bounds, _)| bounds)));
        let margin = if self.paths.is_empty() && self.text.is_empty() { 0.0 } else { MARGIN };
        let all = all.filter(|_| !self.is_drawn_on).unwrap_or(self.page);
        all.inset(-margin * all.size().long_side()).intersection(self.page)
    }

    /// The resolution at which to draw a page. Images alone are drawn at their own, and paths
    /// finely enough for any card. hayro keeps a whole picture for each soft mask, so a page with
    /// many is drawn smaller.
    pub fn pixels_per_point(&self) -> Outcome<f64> {
        const LONG_SIDE_OF_DRAWING: f64 = 2400.0;
        /// The most pixels that all of a page's soft masks may have together.
        const MASK_PIXELS: f64 = 4e8;
        const LEAST_PIXELS: f64 = 2.5e5;
        let pixels = MASK_PIXELS / self.soft_masks.len().max(1) as f64;
        if pixels < LEAST_PIXELS {
            return Err(too_complex());
        }
        let for_paths = LONG_SIDE_OF_DRAWING / self.picture_area().size().long_side();
        let has_only_images = self.paths.is_empty() && !self.images.is_empty();
        let wanted =
            if has_only_images { self.image_density } else { self.image_density.max(for_paths) };
        Ok(wanted.min((pixels / self.picture_area().area()).sqrt()))
    }

    fn is_scan(&self) -> bool {
        self.is_large(self.images.iter().map(|image| image.area()).sum())
    }

    /// Whether an area is too large to be a logo.
    fn is_large(&self, area: f64) -> bool {
        area >= self.page.area() / 5.0
    }
}

fn union<'a>(all: impl Iterator<Item = &'a Rect>) -> Option<Rect> {
    all.copied().reduce(Rect::union)
}

struct Recorder<'a> {
    marks: PageMarks,
    /// The bounds of the clipping paths in force, each within the one before.
    clips: Vec<Rect>,
    check_image: CheckImage<'a>,
    operations: f64,
    /// The total area painted on the PDF page so far, with overlapping marks each counted.
    painted: f64,
    fault: Option<Fault>,
}

impl Recorder<'_> {
    /// Ends the reading of a page with a `fault`. A device cannot return an error, so this unwinds
    /// out of the interpreter to `PageMarks::of`.
    fn stop(&mut self, fault: Fault) -> ! {
        self.fault = Some(fault);
        std::panic::resume_unwind(Box::new(()))
    }

    fn spend(&mut self, operations: f64, area: f64) {
        (self.operations, self.painted) = (self.operations + operations, self.painted + area);
        if self.operations > PDF_OPERATIONS || self.painted > PDF_OVERDRAW * self.marks.page.area()
        {
            self.stop(too_complex());
        }
    }

    fn note_mask(&mut self, mask: Option<&SoftMask>) {
        self.marks.soft_masks.extend(mask.map(CacheKey::cache_key));
    }

    fn clipped(&self, bounds: kurbo::Rect) -> Rect {
        let clip = self.clips.last().unwrap_or(&self.marks.page);
        rect(bounds.x0, bounds.y0, bounds.width(), bounds.height()).intersection(*clip)
    }

    /// The bounds of a mark on the page, if any of it shows against white paper.
    fn visible(&mut self, bounds: kurbo::Rect, props: &DrawProps) -> Option<Rect> {
        let bounds = self.clipped(props.transform.transform_rect_bbox(bounds));
        self.spend(1.0, bounds.area());
        self.note_mask(props.soft_mask.as_ref());
        let is_unseen = matches!(&props.paint, Paint::Color(colour)
            if matches!(colour.to_rgba().to_rgba8(), [255, 255, 255, _] | [.., 0]));
        (!is_unseen && bounds.area() > 0.0).then_some(bounds)
    }
}

impl<'a> Device<'a> for Recorder<'_> {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let mut bounds = path.bounding_box();
        if let DrawMode::Stroke(pen) | DrawMode::FillAndStroke(_, pen) = mode {
            let reach = f64::from(pen.line_width).max(0.01) / 2.0;
            let period = f64::from(pen.dash_array.iter().sum::<f32>());
            self.spend(if period > 0.0 { path.perimeter(1.0) / period } else { 0.0 }, 0.0);
            bounds = bounds.inflate(reach, reach);
        }
        let bounds = self.visible(bounds, &props);
        self.marks.paths.extend(bounds);
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        /// A glyph's usual box, in the 1000 units to the em of its own space.
        const GLYPH: kurbo::Rect = kurbo::Rect::new(0.0, -250.0, 800.0, 900.0);
        let boxes = run.glyphs().iter().map(|glyph| glyph.transform().transform_rect_bbox(GLYPH));
        let bounds =
            boxes.reduce(|a, b| a.union(b)).filter(|_| !matches!(mode, DrawMode::Invisible));
        let bounds = bounds.and_then(|bounds| self.visible(bounds, &props));
        let is_lost = |glyph: &Glyph| {
            let is_a_letter = match glyph.as_unicode() {
                Some(BfString::Char(it)) => it.is_alphanumeric(),
                // A code of two bytes that nothing explains is from a font for Chinese or the like.
                _ => glyph.char_code() > 0xff,
            };
            is_a_letter && matches!(glyph, Glyph::Outline(it) if it.outline().is_empty())
        };
        self.marks.has_lost_text |= bounds.is_some() && run.glyphs().iter().any(|it| is_lost(it));
        self.marks.text.extend(bounds.map(|bounds| (bounds, run.glyphs().len())));
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let (width, height) = (image.width(), image.height());
        let pixels = kurbo::Rect::new(0.0, 0.0, width.into(), height.into());
        let bounds = self.clipped(props.transform.transform_rect_bbox(pixels));
        self.spend(1.0, bounds.area());
        self.note_mask(props.soft_mask.as_ref());
        self.marks.image_pixels += u64::from(width) * u64::from(height);
        // The limit on pixels holds for all the page's images, as if they were one.
        let rows = self.marks.image_pixels / u64::from(width.max(1));
        let stream = match &image {
            Image::Stencil(stencil) => stencil.stream(),
            Image::Raster(raster) => raster.stream(),
        };
        let checked = admit([width, rows.try_into().unwrap_or(u32::MAX)]);
        if let Err(fault) = checked.and_then(|_| (self.check_image)(stream)) {
            self.stop(fault);
        }
        if bounds.area() > 0.0 {
            let [a, b, c, d, ..] = props.transform.as_coeffs();
            self.marks.image_density =
                self.marks.image_density.max(1.0 / a.hypot(b).min(c.hypot(d)));
            // Some scanners hide the text that they have recognised behind the picture.
            self.marks.text.retain(|(text, _)| !bounds.contains(*text));
            self.marks.images.push(bounds);
        }
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.spend(1.0, 0.0);
        self.clips.push(self.clipped(clip.path.bounding_box()));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(
        &mut self,
        _: f32,
        mask: Option<SoftMask>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
        self.note_mask(mask.as_ref());
    }

    fn pop_transparency_group(&mut self) {}
}
