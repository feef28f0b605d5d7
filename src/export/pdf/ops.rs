//! A page's frame as printpdf's operations.

use std::collections::HashMap;

use printpdf::{
    Color, CurTransMat, Line, LineCapStyle, LineDashPattern, LineJoinStyle, LinePoint, Op, PaintMode, Polygon,
    PolygonRing, Pt, TextRenderingMode, WindingOrder, XObjectId, XObjectTransform,
};

use super::Fonts;
use crate::colour::Rgb;
use crate::frame::{Content, Frame, Item, Path, Picture, Segment, Shape, Stroke};
use crate::geom::{Length, Point, Rect, Transform, point, rect};
use crate::text::Run;

pub fn page(frame: &Frame, fonts: &Fonts, pictures: &HashMap<&Picture, XObjectId>) -> Vec<Op> {
    let mut writer = Writer { ops: Vec::new(), fonts, pictures };
    let points = Length::mm(1.0).to_points();
    writer.transform(Transform::translate(point(0.0, -frame.size.h)).then(Transform::scale(points, -points)));
    writer.frame(frame);
    writer.ops
}

/// To a thousandth of a millimetre, which keeps the file small.
pub fn short(mm: f64) -> f32 {
    ((mm * 1e3).round() / 1e3 + 0.0) as f32
}

struct Writer<'a> {
    ops: Vec<Op>,
    fonts: &'a Fonts,
    pictures: &'a HashMap<&'a Picture, XObjectId>,
}

impl Writer<'_> {
    fn frame(&mut self, frame: &Frame) {
        for item in &frame.items {
            match item {
                Item::Shape(shape) => self.shape(shape),
                Item::Text(run) => self.text(run),
                Item::Picture(picture, area) => self.picture(picture, *area),
                Item::Group(group) => self.within(group.transform, |writer| {
                    writer.ops.extend(group.clip.as_ref().map(|clip| area(clip, PaintMode::Clip, false)));
                    writer.frame(&group.frame);
                }),
            }
        }
    }

    fn within(&mut self, transform: Transform, draw: impl FnOnce(&mut Self)) {
        self.ops.push(Op::SaveGraphicsState);
        self.transform(transform);
        draw(self);
        self.ops.push(Op::RestoreGraphicsState);
    }

    fn transform(&mut self, transform: Transform) {
        if transform != Transform::IDENTITY {
            self.ops.push(Op::SetTransformationMatrix { matrix: CurTransMat::Raw(transform.to_f32()) });
        }
    }

    fn picture(&mut self, picture: &Picture, area: Rect) {
        let own = match picture.content() {
            Content::Shapes(_) => picture.size.rect(),
            // PDF's own convention: a unit square with y running up.
            Content::Svg(_) | Content::Bitmap(_) => rect(0.0, 1.0, 1.0, -1.0),
        };
        let [x, _, _, y, left, top] = Transform::between(own, area).to_f32();
        let transform = XObjectTransform {
            scale_x: Some(x),
            scale_y: Some(y),
            translate_x: Some(Pt(left)),
            translate_y: Some(Pt(top)),
            no_auto_scale: true,
            ..XObjectTransform::default()
        };
        self.ops.push(Op::UseXobject { id: self.pictures[picture].clone(), transform });
    }

    fn shape(&mut self, shape: &Shape) {
        if let Some(fill) = shape.fill {
            self.ops
                .extend([Op::SetFillColor { col: colour(fill) }, area(&shape.path, PaintMode::Fill, shape.even_odd)]);
        }
        if let Some(stroke) = shape.stroke {
            self.stroking(stroke, |writer| {
                writer.ops.extend(lines(&shape.path).into_iter().map(|line| Op::DrawLine { line }))
            });
        }
    }

    fn text(&mut self, run: &Run) {
        let stroke = (run.plump > 0.0).then(|| Stroke::new(run.colour, run.plump));
        let Some(show) = self.fonts.show(run) else {
            return self.shape(&Shape { stroke, ..Shape::filled(run.outline(), run.colour) });
        };
        let write = |writer: &mut Self| {
            writer.ops.extend([Op::SetFillColor { col: colour(run.colour) }, Op::StartTextSection]);
            writer.ops.extend(stroke.map(|_| Op::SetTextRenderingMode { mode: TextRenderingMode::FillStroke }));
            writer.ops.extend(show);
            writer.ops.push(Op::EndTextSection);
        };
        match stroke {
            Some(stroke) => self.stroking(stroke, write),
            None => write(self),
        }
    }

    /// Pictures inherit the pen, so it is always put back.
    fn stroking(&mut self, stroke: Stroke, draw: impl FnOnce(&mut Self)) {
        self.within(Transform::IDENTITY, |writer| {
            writer.ops.extend([
                Op::SetOutlineColor { col: colour(stroke.colour) },
                Op::SetOutlineThickness { pt: Pt(short(stroke.width)) },
                Op::SetLineCapStyle {
                    cap: [LineCapStyle::Butt, LineCapStyle::Round, LineCapStyle::ProjectingSquare][stroke.cap as usize],
                },
                Op::SetLineJoinStyle {
                    join: [LineJoinStyle::Miter, LineJoinStyle::Round, LineJoinStyle::Bevel][stroke.join as usize],
                },
            ]);
            let dashes = |dash| LineDashPattern { offset: 0.0, pattern: vec![short(dash)].into() };
            writer.ops.extend(stroke.dash.map(|dash| Op::SetLineDashPattern { dash: dashes(dash) }));
            draw(writer);
        });
    }
}

fn area(path: &Path, mode: PaintMode, even_odd: bool) -> Op {
    let rings = lines(path).into_iter().map(|line| PolygonRing { points: line.points }).collect();
    let winding_order = if even_odd { WindingOrder::EvenOdd } else { WindingOrder::NonZero };
    Op::DrawPolygon { polygon: Polygon { rings, mode, winding_order } }
}

fn lines(path: &Path) -> Vec<Line> {
    let at = |p: Point, bezier| LinePoint { p: printpdf::Point { x: Pt(short(p.x)), y: Pt(short(p.y)) }, bezier };
    let mut lines: Vec<Line> = Vec::new();
    for &segment in &path.0 {
        match (segment, lines.last_mut()) {
            (Segment::Move(p), _) => lines.push(Line { points: vec![at(p, false)], is_closed: false }),
            (Segment::Line(p), Some(line)) => line.points.push(at(p, false)),
            (Segment::Cubic(a, b, p), Some(line)) => line.points.extend([at(a, true), at(b, true), at(p, false)]),
            (Segment::Close, Some(line)) => line.is_closed = true,
            (_, None) => {}
        }
    }
    lines
}

fn colour(rgb: Rgb) -> Color {
    let [r, g, b] = rgb.to_f32();
    Color::Rgb(printpdf::Rgb { r, g, b, icc_profile: None })
}
