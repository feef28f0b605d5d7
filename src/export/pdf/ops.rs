//! A page's frame as a content stream. printpdf is handed the stream ready written, since it would
//! allocate for every number and glyph.

use std::collections::HashMap;

use printpdf::{Op, XObjectId};

use super::fonts::EmbeddedFonts;
use super::paint::{Painter, Precision, TextMode};
use crate::base::geom::{Length, Rect, Transform, point, rect};
use crate::draw::{Content, Frame, Item, Picture, Run, Stroke};

pub fn page(
    frame: &Frame,
    fonts: &EmbeddedFonts,
    pictures: &HashMap<&Picture, XObjectId>,
) -> Vec<Op> {
    let painter = Painter::new(Precision::MILLIMETRES);
    let mut writer = Writer { painter, fonts, pictures };
    let points = Length::mm(1.0).to_points();
    let y_down =
        Transform::translate(point(0.0, -frame.size.h)).then(Transform::scale(points, -points));
    writer.within(y_down, |writer| writer.frame(frame));
    let key = String::from_utf8(writer.painter.take()).expect("operators are ASCII");
    vec![Op::Unknown { key, value: Vec::new() }]
}

struct Writer<'a> {
    painter: Painter,
    fonts: &'a EmbeddedFonts,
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
        let font = self.fonts.of(run);
        // A PDF's font has no variations, so outlines are shown, over text to be searched.
        let is_outlined = font.is_none() || run.font.is_varied();
        if is_outlined && !run.is_hidden {
            self.painter.shape(&run.shape());
        }
        let Some(font) = font else { return };
        self.painter.set_fill(run.colour);
        if is_outlined || run.is_hidden {
            self.painter.set_text_mode(TextMode::Invisible);
        } else if let Some(pen) = run.stroke() {
            self.painter.set_pen(pen, Stroke::MITRE_LIMIT);
            self.painter.set_text_mode(TextMode::FilledAndStroked);
        } else {
            self.painter.set_text_mode(TextMode::Filled);
        }
        font.write(run, &mut self.painter);
    }
}
