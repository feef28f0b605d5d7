//! A page's frame as printpdf's operations.
//!
//! Text goes through printpdf's own, from which it learns the glyphs' widths and meanings. The
//! drawing in between is handed over ready written, since printpdf allocates for every number.

use std::collections::HashMap;

use pdf_writer::types::TextRenderingMode;
use pdf_writer::{Content, Name};
use printpdf::{Op, XObjectId};

use super::fonts::Fonts;
use super::paint::{self, Grid};
use crate::base::geom::{Length, Rect, Transform, point, rect};
use crate::draw::{self, Frame, Item, Picture, Run};

pub fn page(frame: &Frame, fonts: &Fonts, pictures: &HashMap<&Picture, XObjectId>) -> Vec<Op> {
    let mut writer = Writer { ops: Vec::new(), drawing: Content::new(), fonts, pictures };
    let points = Length::mm(1.0).to_points();
    let y_down =
        Transform::translate(point(0.0, -frame.size.h)).then(Transform::scale(points, -points));
    writer.within(y_down, |writer| writer.frame(frame));
    writer.hand_over();
    writer.ops
}

struct Writer<'a> {
    ops: Vec<Op>,
    drawing: Content,
    fonts: &'a Fonts,
    pictures: &'a HashMap<&'a Picture, XObjectId>,
}

impl Writer<'_> {
    fn frame(&mut self, frame: &Frame) {
        for item in &frame.items {
            match item {
                // A picture inherits the dashes of the page, and svg2pdf's do not reset them.
                Item::Shape(shape) if shape.stroke.is_some() => {
                    self.within(Transform::IDENTITY, |writer| {
                        paint::shape(&mut writer.drawing, shape, Grid::MILLIMETRES)
                    });
                }
                Item::Shape(shape) => paint::shape(&mut self.drawing, shape, Grid::MILLIMETRES),
                Item::Text(run) => self.within(Transform::IDENTITY, |writer| writer.text(run)),
                Item::Picture(picture, area) => self.picture(picture, *area),
                Item::Group(group) => self.within(group.transform, |writer| {
                    if let Some(clip) = &group.clip {
                        paint::path(&mut writer.drawing, clip, Grid::MILLIMETRES);
                        writer.drawing.clip_nonzero().end_path();
                    }
                    writer.frame(&group.frame);
                }),
            }
        }
    }

    fn within(&mut self, transform: Transform, draw: impl FnOnce(&mut Self)) {
        self.drawing.save_state();
        if transform != Transform::IDENTITY {
            self.drawing.transform(transform.to_f32());
        }
        draw(self);
        self.drawing.op("Q");
    }

    fn picture(&mut self, picture: &Picture, area: Rect) {
        let own = match picture.content() {
            draw::Content::Shapes(_) | draw::Content::Svg(_) => picture.size.rect(),
            // PDF's own convention: a unit square with y running up.
            draw::Content::Bitmap(_) => rect(0.0, 1.0, 1.0, -1.0),
        };
        let name = Name(self.pictures[picture].0.as_bytes());
        self.within(Transform::between(own, area), |writer| _ = writer.drawing.x_object(name));
    }

    fn text(&mut self, run: &Run) {
        let show = self.fonts.show(run);
        // A PDF's font has no variations, so outlines are shown, over text that can be searched.
        if show.is_none() || run.font.is_varied() {
            paint::shape(&mut self.drawing, &run.shape(), Grid::MILLIMETRES);
            self.drawing.set_text_rendering_mode(TextRenderingMode::Invisible);
        }
        let Some(show) = show else { return };
        let [r, g, b] = run.colour.to_f32();
        // The page's y runs down, so the text is turned back up.
        self.drawing.set_fill_rgb(r, g, b).transform(Transform::scale(1.0, -1.0).to_f32());
        if let Some(stroke) = run.stroke() {
            paint::pen(&mut self.drawing, stroke, Grid::MILLIMETRES);
            self.drawing.set_text_rendering_mode(TextRenderingMode::FillStroke);
        }
        self.hand_over();
        self.ops.extend([Op::StartTextSection].into_iter().chain(show).chain([Op::EndTextSection]));
    }

    fn hand_over(&mut self) {
        let written = std::mem::replace(&mut self.drawing, Content::new()).finish();
        self.ops.push(Op::Unknown {
            key: String::from_utf8(written).expect("operators are ASCII"),
            value: Vec::new(),
        });
    }
}
