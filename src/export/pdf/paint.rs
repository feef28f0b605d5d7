//! Shapes as PDF's drawing operators, for pages and pictures alike.

use pdf_writer::Content;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

use crate::base::geom::Size;
use crate::draw::{Path, Segment, Shape, Stroke};

/// How a length is written: scaled, then rounded to so many parts of a unit.
#[derive(Clone, Copy)]
pub struct Grid {
    pub scale: f64,
    pub parts: f64,
}

impl Grid {
    pub const MILLIMETRES: Self = Self { scale: 1.0, parts: 1000.0 };

    /// Whole numbers, fine enough for any printer on a picture of this size, and short to write.
    pub fn across(picture: Size) -> Self {
        const LEAST_STEPS: f64 = 5000.0;
        Self { scale: 10f64.powf((LEAST_STEPS / picture.long_side()).log10().ceil()), parts: 1.0 }
    }

    pub fn snap(self, length: f64) -> f32 {
        let parts = length * self.scale * self.parts;
        // The cast also keeps a wild coordinate within what viewers can read.
        (f64::from((parts + 0.5f64.copysign(parts)) as i32) / self.parts) as f32
    }
}

pub fn shape(content: &mut Content, shape: &Shape, grid: Grid) {
    if shape.path.0.is_empty() {
        return;
    }
    if let Some([r, g, b]) = shape.fill.map(|fill| fill.to_f32()) {
        content.set_fill_rgb(r, g, b);
    }
    shape.stroke.into_iter().for_each(|stroke| pen(content, stroke, grid));
    path(content, &shape.path, grid);
    match (shape.fill.is_some(), shape.stroke.is_some(), shape.even_odd) {
        (true, true, true) => content.fill_even_odd_and_stroke(),
        (true, true, false) => content.fill_nonzero_and_stroke(),
        (true, false, true) => content.fill_even_odd(),
        (true, false, false) => content.fill_nonzero(),
        (false, true, _) => content.stroke(),
        (false, false, _) => content.end_path(),
    };
}

pub fn pen(content: &mut Content, stroke: Stroke, grid: Grid) {
    const CAPS: [LineCapStyle; 3] =
        [LineCapStyle::ButtCap, LineCapStyle::RoundCap, LineCapStyle::ProjectingSquareCap];
    const JOINS: [LineJoinStyle; 3] =
        [LineJoinStyle::MiterJoin, LineJoinStyle::RoundJoin, LineJoinStyle::BevelJoin];
    let [r, g, b] = stroke.colour.to_f32();
    content
        .set_stroke_rgb(r, g, b)
        .set_line_width(Grid { parts: 1000.0, ..grid }.snap(stroke.width))
        .set_line_cap(CAPS[stroke.cap as usize])
        .set_line_join(JOINS[stroke.join as usize])
        .set_miter_limit(Stroke::MITRE_LIMIT)
        .set_dash_pattern(stroke.dash.map(|dash| grid.snap(dash)), 0.0);
}

pub fn path(content: &mut Content, path: &Path, grid: Grid) {
    let n = |length: f64| grid.snap(length);
    for segment in &path.0 {
        match *segment {
            Segment::Move(p) => content.move_to(n(p.x), n(p.y)),
            Segment::Line(p) => content.line_to(n(p.x), n(p.y)),
            Segment::Cubic(a, b, p) => {
                content.cubic_to(n(a.x), n(a.y), n(b.x), n(b.y), n(p.x), n(p.y))
            }
            Segment::Close => content.close_path(),
        };
    }
}
