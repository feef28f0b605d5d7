//! A page's frame as printpdf's operations.
//!
//! They are handed over ready written, since printpdf allocates for every number and glyph. Only
//! the text from which it learns a glyph's width and meaning goes through its own.

use std::collections::HashMap;

use printpdf::{Op, XObjectId};

use super::fonts::Fonts;
use super::paint::{Grid, Painter, TextMode};
use crate::base::geom::{Length, Rect, Transform, point, rect};
use crate::draw::{Content, Frame, Item, Picture, Run, Stroke};

pub fn page(frame: &Frame, fonts: &Fonts, pictures: &HashMap<&Picture, XObjectId>) -> Vec<Op> {
    let painter = Painter::new(Grid::MILLIMETRES);
    let mut writer = Writer { ops: Vec::new(), painter, fonts, pictures };
    let points = Length::mm(1.0).to_points();
    let y_down =
        Transform::translate(point(0.0, -frame.size.h)).then(Transform::scale(points, -points));
    writer.within(y_down, |writer| writer.frame(frame));
    writer.hand_over();
    writer.ops
}

struct Writer<'a> {
    ops: Vec<Op>,
    painter: Painter,
    fonts: &'a Fonts,
    pictures: &'a HashMap<&'a Picture, XObjectId>,
}

impl Writer<'_> {
    fn frame(&mut self, frame: &Frame) {
        for item in &frame.items {
            match item {
                Item::Shape(shape) => self.painter.shape(shape),
                Item::Text(run) => self.text(run),
                Item::Picture(picture, area) => self.picture(picture, *area),
                Item::Group(group) => self.within(group.transform, |writer| {
                    if let Some(clip) = &group.clip {
                        writer.painter.clip(clip, false);
                    }
                    writer.frame(&group.frame);
                }),
            }
        }
    }

    fn within(&mut self, transform: Transform, draw: impl FnOnce(&mut Self)) {
        self.painter.save();
        if transform != Transform::IDENTITY {
            self.painter.transform(transform);
        }
        draw(self);
        self.painter.restore();
    }

    fn picture(&mut self, picture: &Picture, area: Rect) {
        let own = match picture.content() {
            Content::Shapes(_) | Content::Svg(_) => picture.size.rect(),
            // PDF's own convention: a unit square with y running up.
            Content::Bitmap(_) => rect(0.0, 1.0, 1.0, -1.0),
        };
        let name = &self.pictures[picture].0;
        self.within(Transform::between(own, area), |writer| {
            writer.painter.name(name).operator("Do")
        });
    }

    fn text(&mut self, run: &Run) {
        let Some(font) = self.fonts.of(run) else { return self.painter.shape(&run.shape()) };
        self.painter.set_fill(run.colour);
        if run.font.is_varied() {
            // A PDF's font has no variations, so outlines are shown, over text to be searched.
            self.painter.shape(&run.shape());
            self.painter.set_text_mode(TextMode::Invisible);
        } else if let Some(pen) = run.stroke() {
            self.painter.set_pen(pen, Stroke::MITRE_LIMIT);
            self.painter.set_text_mode(TextMode::FilledAndStroked);
        } else {
            self.painter.set_text_mode(TextMode::Filled);
        }
        if !font.is_introduced_by(run) {
            return font.write(run, &mut self.painter);
        }
        // The page's y runs down, so the text is turned back up.
        self.within(Transform::scale(1.0, -1.0), |writer| {
            writer.hand_over();
            writer.ops.extend(font.operations(run));
        });
    }

    fn hand_over(&mut self) {
        let key = String::from_utf8(self.painter.take()).expect("operators are ASCII");
        self.ops.push(Op::Unknown { key, value: Vec::new() });
    }
}
