//! A picture as the one PDF object that all its uses share.

use printpdf::{DictItem, ExternalStream, ExternalXObject};

use super::paint::{self, Grid};
use crate::base::geom::Size;
use crate::draw::pixels;
use crate::draw::{Bitmap, Content, Detail, Picture, Shape, deflate};

pub fn convert(picture: &Picture) -> ExternalXObject {
    const FALLBACK_PIXELS: f64 = 1600.0;
    let stream = match picture.content() {
        Content::Shapes(shapes) => form(shapes, picture.size),
        Content::Bitmap(bitmap) => image(bitmap),
        Content::Svg(tree) => super::svg::form(tree).unwrap_or_else(|| {
            let size =
                pixels::whole_pixels(picture.size * (FALLBACK_PIXELS / picture.size.long_side()));
            image(&Bitmap::encode(pixels::render(tree, size), Detail::Drawing))
        }),
    };
    ExternalXObject { stream, width: None, height: None, dpi: None }
}

pub fn name(name: &str) -> DictItem {
    DictItem::Name(name.into())
}

pub fn numbers(numbers: &[f64]) -> DictItem {
    DictItem::Array(numbers.iter().map(|&number| DictItem::Real(number as f32)).collect())
}

pub fn object(
    subtype: &str,
    filter: &str,
    content: Vec<u8>,
    entries: impl IntoIterator<Item = (&'static str, DictItem)>,
) -> ExternalStream {
    let kind = [("Type", name("XObject")), ("Subtype", name(subtype)), ("Filter", name(filter))];
    ExternalStream {
        dict: kind.into_iter().chain(entries).map(|(key, item)| (key.into(), item)).collect(),
        content,
        compress: false,
    }
}

fn image(bitmap: &Bitmap) -> ExternalStream {
    let header = |space| {
        let numbers = [("Width", bitmap.width), ("Height", bitmap.height), ("BitsPerComponent", 8)];
        numbers
            .map(|(key, number)| (key, DictItem::Int(number.into())))
            .into_iter()
            .chain([("ColorSpace", name(space)), ("Interpolate", DictItem::Bool(true))])
    };
    let mask = bitmap
        .alpha
        .clone()
        .map(|alpha| object("Image", "FlateDecode", alpha, header("DeviceGray")));
    object(
        "Image",
        "DCTDecode",
        bitmap.jpeg.clone(),
        header("DeviceRGB").chain(mask.map(|stream| ("SMask", DictItem::Stream { stream }))),
    )
}

fn form(shapes: &[Shape], size: Size) -> ExternalStream {
    // Whole numbers on a grid of 5000 or more are finer than any printer, and short to write.
    let scale = 10f64.powf((5000.0 / size.long_side()).log10().ceil());
    let mut content = pdf_writer::Content::new();
    shapes.iter().for_each(|shape| paint::shape(&mut content, shape, Grid { scale, parts: 1.0 }));
    let entries = [
        ("BBox", numbers(&[0.0, 0.0, size.w * scale, size.h * scale])),
        ("Matrix", numbers(&[1.0 / scale, 0.0, 0.0, 1.0 / scale, 0.0, 0.0])),
        ("Resources", DictItem::Dict { map: Default::default() }),
    ];
    object("Form", "FlateDecode", deflate(&content.finish()), entries)
}
