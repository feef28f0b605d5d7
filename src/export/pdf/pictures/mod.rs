//! A picture as the one PDF object that all its uses share.

mod gradient;
mod object;
mod patch;
mod svg;

use object::{Form, image};
use printpdf::{ExternalStream, ExternalXObject};

use super::paint::Precision;
use crate::base::geom::Size;
use crate::draw::{Content, Picture, Shape};

pub fn convert(picture: &Picture) -> ExternalXObject {
    let stream = match picture.content() {
        Content::Shapes(shapes) => flat(shapes, picture.size),
        Content::Svg(tree) => svg::form(tree, picture.size),
        Content::Bitmap(bitmap) => image(bitmap),
    };
    ExternalXObject { stream, width: None, height: None, dpi: None }
}

fn flat(shapes: &[Shape], size: Size) -> ExternalStream {
    let mut form = Form::new(Precision::across(size));
    shapes.iter().for_each(|shape| form.painter.shape(shape));
    form.into_picture(size)
}
