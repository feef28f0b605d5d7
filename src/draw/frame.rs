//! Frames, and the pages and documents that are made of them.

use std::sync::Arc;

use super::path::{Path, Shape, Stroke};
use super::picture::{Content, Picture};
use super::run::Run;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform};

/// Things to draw, back to front, in millimetres.
#[derive(Clone, Default)]
pub struct Frame {
    pub size: Size,
    pub items: Vec<Item>,
}

#[derive(Clone)]
pub enum Item {
    Shape(Shape),
    Text(Run),
    /// A picture stretched onto a rectangle.
    Picture(Picture, Rect),
    Group(Group),
}

#[derive(Clone)]
pub struct Group {
    pub frame: Arc<Frame>,
    pub transform: Transform,
    /// The clipping path, in the inner frame's coordinates.
    pub clip: Option<Path>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self { size, items: Vec::new() }
    }

    pub fn rect(&self) -> Rect {
        self.size.rect()
    }

    pub fn fill(&mut self, path: Path, colour: Rgb) {
        self.items.push(Item::Shape(Shape::filled(path, colour)));
    }

    pub fn stroke(&mut self, path: Path, stroke: Stroke) {
        self.items.push(Item::Shape(Shape { path, stroke: Some(stroke), ..Shape::default() }));
    }

    pub fn paint(&mut self, path: Path, fill: Rgb, stroke: Stroke) {
        self.items.push(Item::Shape(Shape { stroke: Some(stroke), ..Shape::filled(path, fill) }));
    }

    /// Draws the whole picture, as large as it goes in `room`.
    pub fn picture(&mut self, picture: &Picture, room: Rect) {
        self.items.push(Item::Picture(picture.clone(), room.fit(picture.size)));
    }

    pub fn place(&mut self, frame: impl Into<Arc<Self>>, transform: Transform) {
        self.items.push(Item::Group(Group { frame: frame.into(), transform, clip: None }));
    }

    pub fn put(&mut self, frame: Self, top_left: Point) {
        self.place(frame, Transform::translate(top_left));
    }

    /// Draws the whole frame, as large as it goes in `room`.
    pub fn fit(&mut self, frame: Self, room: Rect) {
        let transform = Transform::between(frame.rect(), room.fit(frame.size));
        self.place(frame, transform);
    }

    pub fn clip(&mut self, frame: Self, to: Path) {
        let (frame, transform) = (Arc::new(frame), Transform::IDENTITY);
        self.items.push(Item::Group(Group { frame, transform, clip: Some(to) }));
    }

    /// Turns a frame that holds only shapes into a picture, which a PDF stores once however often
    /// it is drawn.
    pub fn into_picture(self) -> Picture {
        let shape = |item| {
            if let Item::Shape(shape) = item { shape } else { panic!("only shapes make a picture") }
        };
        Picture::new(self.size, Content::Shapes(self.items.into_iter().map(shape).collect()))
    }

    /// Visits every item but groups, with its transform into this frame.
    pub fn walk<'a>(&'a self, transform: Transform, visit: &mut impl FnMut(&'a Item, Transform)) {
        for item in &self.items {
            match item {
                Item::Group(group) => group.frame.walk(group.transform.then(transform), visit),
                _ => visit(item, transform),
            }
        }
    }
}

/// Pages, and what a print dialog should know about them.
pub struct Document {
    pub title: String,
    pub language: &'static str,
    /// The edge to turn the paper on, if it is printed on both sides.
    pub duplex: Option<Flip>,
    pub pages: Vec<Page>,
}

#[derive(Default)]
pub struct Page {
    pub frame: Frame,
    /// The lines along which the page is cut.
    pub cuts: Vec<[Point; 2]>,
    /// The rectangles that are cut out of the page, which must lie within a printer's reach.
    pub pieces: Vec<Rect>,
}

impl From<Frame> for Page {
    fn from(frame: Frame) -> Self {
        Self { frame, ..Self::default() }
    }
}

/// The drawing of one side of a card, with the colour under it.
#[derive(Clone)]
pub struct Piece {
    /// The flat colour under the card's drawing. It is painted on the sheet, where it can bleed.
    pub ground: Option<Rgb>,
    pub frame: Arc<Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    LongEdge,
    ShortEdge,
}
