//! Finished frames in greys, so that no page has to think of the mono ink.

use std::collections::HashMap;
use std::sync::Arc;

use crate::base::colour::Rgb;
use crate::draw::{Content, Frame, Item, Page, Picture, Piece, Shape, Stroke};

/// The grey that is as bright as this colour.
pub fn grey(Rgb(channels): Rgb) -> Rgb {
    const LUMA: [f64; 3] = [0.299, 0.587, 0.114];
    let luma: f64 = channels.into_iter().zip(LUMA).map(|(it, share)| f64::from(it) * share).sum();
    Rgb([luma.round() as u8; 3])
}

pub fn pages(pages: &mut [Page]) {
    let mut greys = Greys::default();
    pages.iter_mut().for_each(|page| greys.repaint(&mut page.frame));
}

pub fn piece(mut piece: Piece) -> Piece {
    Greys::default().repaint(Arc::make_mut(&mut piece.frame));
    Piece { ground: piece.ground.map(grey), ..piece }
}

/// A cache of each picture's copy in greys, so that the PDF still stores a repeated picture once.
#[derive(Default)]
struct Greys(HashMap<Picture, Picture>);

impl Greys {
    fn repaint(&mut self, frame: &mut Frame) {
        for item in &mut frame.items {
            match item {
                Item::Shape(shape) => repaint_shape(shape),
                Item::Text(run) => run.colour = text_grey(run.colour),
                Item::Picture(picture, _) => {
                    *picture = self.0.entry(picture.clone()).or_insert_with_key(twin).clone();
                }
                Item::Group(group) => self.repaint(Arc::make_mut(&mut group.frame)),
            }
        }
    }
}

/// The grey for text of this `colour`. A copier breaks grey letters into dots, so all but the
/// palest are as dark as body text.
fn text_grey(colour: Rgb) -> Rgb {
    grey(if colour.contrasting() == Rgb::WHITE { Rgb::LINE } else { colour })
}

fn repaint_shape(shape: &mut Shape) {
    shape.fill = shape.fill.map(grey);
    shape.stroke = shape.stroke.map(|stroke| Stroke { colour: grey(stroke.colour), ..stroke });
}

/// A picture's copy in greys. Photos and SVG trees are left alone: they are inked before they are
/// placed.
fn twin(picture: &Picture) -> Picture {
    let has_colour = |shape: &Shape| {
        let mut paints = shape.fill.into_iter().chain(shape.stroke.map(|stroke| stroke.colour));
        paints.any(|paint| paint != grey(paint))
    };
    match picture.content() {
        Content::Shapes(shapes) if shapes.iter().any(has_colour) => {
            let mut shapes = shapes.clone();
            shapes.iter_mut().for_each(repaint_shape);
            Picture::new(picture.size, Content::Shapes(shapes))
        }
        _ => picture.clone(),
    }
}
