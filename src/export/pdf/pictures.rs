//! A picture as the one PDF object that all its uses share.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use printpdf::{DictItem, ExternalStream, ExternalXObject};

use crate::frame::{Bitmap, Content, Detail, Picture, Segment, Shape, Stroke, deflate};
use crate::geom::{Point, Size};
use crate::pixels;

pub fn convert(picture: &Picture) -> ExternalXObject {
    const FALLBACK_PIXELS: f64 = 1600.0;
    let stream = match picture.content() {
        Content::Shapes(shapes) => form(shapes, picture.size),
        Content::Bitmap(bitmap) => image(bitmap),
        Content::Svg(tree) => super::svg::form(tree).unwrap_or_else(|| {
            let size = pixels::whole_pixels(picture.size * (FALLBACK_PIXELS / picture.size.long_side()));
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
    let mask = bitmap.alpha.clone().map(|alpha| object("Image", "FlateDecode", alpha, header("DeviceGray")));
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
    let at = |p: Point| [p.x, p.y].map(|value| (value * scale).clamp(-1e9, 1e9).round() as f32);
    let mut content = pdf_writer::Content::new();
    content.set_miter_limit(Stroke::MITRE_LIMIT);
    for shape in shapes.iter().filter(|shape| !shape.path.0.is_empty()) {
        if let Some([r, g, b]) = shape.fill.map(|fill| fill.to_f32()) {
            content.set_fill_rgb(r, g, b);
        }
        if let Some(stroke) = shape.stroke {
            let [r, g, b] = stroke.colour.to_f32();
            content.set_stroke_rgb(r, g, b).set_line_width((stroke.width * scale).min(1e9) as f32);
            content.set_line_cap(
                [LineCapStyle::ButtCap, LineCapStyle::RoundCap, LineCapStyle::ProjectingSquareCap][stroke.cap as usize],
            );
            content.set_line_join(
                [LineJoinStyle::MiterJoin, LineJoinStyle::RoundJoin, LineJoinStyle::BevelJoin][stroke.join as usize],
            );
            content.set_dash_pattern(stroke.dash.map(|dash| (dash * scale) as f32), 0.0);
        }
        for segment in &shape.path.0 {
            match *segment {
                Segment::Move(p) => content.move_to(at(p)[0], at(p)[1]),
                Segment::Line(p) => content.line_to(at(p)[0], at(p)[1]),
                Segment::Cubic(a, b, p) => {
                    let ([ax, ay], [bx, by], [x, y]) = (at(a), at(b), at(p));
                    content.cubic_to(ax, ay, bx, by, x, y)
                }
                Segment::Close => content.close_path(),
            };
        }
        match (shape.fill.is_some(), shape.stroke.is_some(), shape.even_odd) {
            (true, true, true) => content.fill_even_odd_and_stroke(),
            (true, true, false) => content.fill_nonzero_and_stroke(),
            (true, false, true) => content.fill_even_odd(),
            (true, false, false) => content.fill_nonzero(),
            (false, true, _) => content.stroke(),
            (false, false, _) => content.end_path(),
        };
    }
    let entries = [
        ("BBox", numbers(&[0.0, 0.0, size.w * scale, size.h * scale])),
        ("Matrix", numbers(&[1.0 / scale, 0.0, 0.0, 1.0 / scale, 0.0, 0.0])),
        ("Resources", DictItem::Dict { map: Default::default() }),
    ];
    object("Form", "FlateDecode", deflate(&content.finish()), entries)
}
