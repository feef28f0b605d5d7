//! Images, forms and the dictionaries that they are made of.

use std::collections::BTreeMap;

use printpdf::{DictItem, ExternalStream};

use crate::base::geom::Size;
use crate::draw::{Bitmap, deflate};
use crate::export::pdf::paint::{Painter, Precision};

type Entries = BTreeMap<String, DictItem>;

pub fn name(name: &str) -> DictItem {
    DictItem::Name(name.into())
}

pub fn numbers(numbers: impl IntoIterator<Item = f32>) -> DictItem {
    DictItem::Array(numbers.into_iter().map(DictItem::Real).collect())
}

pub fn dictionary<'a>(entries: impl IntoIterator<Item = (&'a str, DictItem)>) -> DictItem {
    DictItem::Dict { map: keyed(entries) }
}

fn keyed<'a>(entries: impl IntoIterator<Item = (&'a str, DictItem)>) -> Entries {
    entries.into_iter().map(|(key, item)| (key.into(), item)).collect()
}

fn x_object(subtype: &str, filter: &str, content: Vec<u8>, mut dict: Entries) -> ExternalStream {
    let kind = [("Type", "XObject"), ("Subtype", subtype), ("Filter", filter)];
    dict.extend(kind.map(|(key, value)| (key.into(), name(value))));
    ExternalStream { dict, content, compress: false }
}

/// A bitmap as an image XObject, which fills the unit square with y running up.
pub fn image(bitmap: &Bitmap) -> ExternalStream {
    let header = |space| {
        keyed([
            ("Width", DictItem::Int(bitmap.width.into())),
            ("Height", DictItem::Int(bitmap.height.into())),
            ("BitsPerComponent", DictItem::Int(8)),
            ("ColorSpace", name(space)),
            ("Interpolate", DictItem::Bool(true)),
        ])
    };
    let mut entries = header("DeviceRGB");
    if let Some(alpha) = &bitmap.alpha {
        let stream = x_object("Image", "FlateDecode", alpha.clone(), header("DeviceGray"));
        entries.insert("SMask".into(), DictItem::Stream { stream });
    }
    x_object("Image", "DCTDecode", bitmap.jpeg.clone(), entries)
}

/// Drawing operators, and the resources that they name.
pub struct Form {
    pub painter: Painter,
    precision: Precision,
    resources: BTreeMap<&'static str, Entries>,
    /// Whether the form is a transparency group: composed alone, then laid on what is behind.
    pub is_layer: bool,
}

impl Form {
    pub fn new(precision: Precision) -> Self {
        Self {
            painter: Painter::new(precision),
            precision,
            resources: BTreeMap::new(),
            is_layer: false,
        }
    }

    pub fn layer(precision: Precision) -> Self {
        Self { is_layer: true, ..Self::new(precision) }
    }

    pub fn set_state<'a>(&mut self, entries: impl IntoIterator<Item = (&'a str, DictItem)>) {
        let name = self.add("ExtGState", dictionary(entries));
        self.painter.name(&name).operator("gs");
    }

    /// Masks what follows by the `Alpha` or the `Luminosity` of a layer.
    pub fn set_mask(&mut self, kind: &str, stream: ExternalStream) {
        let mask = dictionary([("S", name(kind)), ("G", DictItem::Stream { stream })]);
        self.set_state([("SMask", mask)]);
    }

    pub fn shade(&mut self, shading: DictItem) {
        let name = self.add("Shading", shading);
        self.painter.name(&name).operator("sh");
    }

    pub fn draw(&mut self, stream: ExternalStream) {
        let name = self.add("XObject", DictItem::Stream { stream });
        self.painter.name(&name).operator("Do");
    }

    fn add(&mut self, kind: &'static str, resource: DictItem) -> String {
        let known = self.resources.entry(kind).or_default();
        let name = format!("R{}", known.len());
        known.insert(name.clone(), resource);
        name
    }

    pub fn finish(mut self, size: Size) -> ExternalStream {
        let resources =
            self.resources.into_iter().map(|(kind, map)| (kind, DictItem::Dict { map }));
        let corners = [0.0, 0.0, size.w, size.h].map(|side| (side * self.precision.scale) as f32);
        let mut entries = keyed([("BBox", numbers(corners)), ("Resources", dictionary(resources))]);
        if self.is_layer {
            let group = [
                ("S", name("Transparency")),
                ("I", DictItem::Bool(true)),
                ("CS", name("DeviceRGB")),
            ];
            entries.insert("Group".into(), dictionary(group));
        }
        x_object("Form", "FlateDecode", deflate(&self.painter.take()), entries)
    }

    /// The finished form, scaled back from whole numbers to the picture's own units.
    pub fn into_picture(self, size: Size) -> ExternalStream {
        let unit = 1.0 / self.precision.scale as f32;
        let mut stream = self.finish(size);
        stream.dict.insert("Matrix".into(), numbers([unit, 0.0, 0.0, unit, 0.0, 0.0]));
        stream
    }
}
