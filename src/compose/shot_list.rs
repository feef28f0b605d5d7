//! One page of grimaces to copy in front of a camera, with tips.

use super::parts::arrange;
use super::{CANVAS, Kit};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, rect, size};
use crate::compose::parts::Drawing;
use crate::draw::Style;
use crate::draw::{Document, Frame, Path, Stroke};

pub fn shot_list(kit: &Kit) -> Document {
    let mut page = Frame::new(CANVAS);
    page.heading(&kit.text("shots.title"), rect(0.0, 0.0, CANVAS.w, 16.0));
    page.write(&kit.text("shots.intro"), &Style::body(4.4), rect(0.0, 19.5, CANVAS.w, 13.0));
    let places = arrange(kit.deck.faces.len(), size(30.0, 52.0), rect(0.0, 36.0, CANVAS.w, 160.0));
    for (face, place) in places.into_iter().enumerate() {
        let picture = place.part(rect(0.0, 0.0, 1.0, 40.0 / 52.0));
        page.picture(kit.face(face), picture);
        page.stroke(
            Path::line(picture.at(0.0, 1.0), picture.at(1.0, 1.0)),
            Stroke::new(Rgb::LINE, 0.5),
        );
        kit.name(&mut page, face, 3.8, rect(place.x, picture.bottom() + 0.6, place.w, 5.4));
        page.stroke(
            Path::rounded(Rect::around(place.at(0.5, 0.95), size(4.2, 4.2)), 1.0),
            Stroke::new(Rgb::GREY, 0.35),
        );
    }
    let tips = [
        (Drawing::Sun, "shots.light"),
        (Drawing::Camera, "shots.frame"),
        (Drawing::Hand, "shots.hands"),
        (Drawing::Pencil, "shots.names"),
    ];
    for ((icon, key), cell) in
        tips.into_iter().zip(rect(0.0, 201.0, CANVAS.w, 65.0).cells(2, 2, 3.0))
    {
        kit.panel(&mut page, cell);
        page.picture(&kit.drawing(icon), Rect { w: 25.0, ..cell }.inset(3.0));
        page.write(
            &kit.text(key),
            &Style::body(3.9),
            rect(cell.x + 25.0, cell.y + 2.0, cell.w - 28.0, cell.h - 4.0),
        );
    }
    kit.document(&kit.text("shots.title"), vec![page])
}
