//! Photos and scans: upright, in sRGB, cropped, and at print resolution.

mod crop;
pub mod decode;
mod detect;
pub mod worksheet;

use crate::draw::pixels::Filter;

use super::{Art, Crop, Kind, Origin, Part, Request, Thumbnail, nearly_fills};
use crate::base::geom::{Length, Rect, Size};
use crate::base::problem::{Code, Problem, Sink};
use crate::draw::pixels::{self, ALL};
use crate::draw::{Bitmap, Content, Detail, Picture};

/// Below this, a print looks blurred.
const LEAST_DPI: f64 = 150.0;

/// A decoded photo, from which any number of faces can be cut.
pub struct Photo {
    kind: Kind,
    source: decode::Source,
}

impl Photo {
    pub fn open(kind: Kind, bytes: &[u8], page: usize, sink: &mut Sink) -> Result<Self, Problem> {
        Ok(Self { kind, source: decode::open(kind, bytes, page, sink)? })
    }

    pub fn parts(&self, _split: bool, _room: Size, _sink: &mut Sink) -> Vec<Part> {
        vec![Part::WHOLE]
    }

    pub fn preview(&self, rotate: f64, most: f64) -> image::RgbaImage {
        let turn = super::turn::Turn::new(self.source.size(), rotate);
        let size = pixels::within(turn.size(), most);
        turn.view(ALL, size, |part, size| self.source.view(part, size, Filter::Bilinear))
    }

    pub fn people(&self, rotate: f64, room: Size) -> Vec<super::Person> {
        let preview = pixels::on_white(&self.preview(rotate, detect::SIDE));
        let whole = super::turn::Turn::new(self.source.size(), rotate).size();
        let person = |face| super::Person { face, crop: crop::around(face, whole, room) };
        detect::sure_face(&preview).map(person).into_iter().collect()
    }

    pub fn crop_at(&self, spot: crate::base::geom::Point, rotate: f64, room: Size) -> Rect {
        let whole = super::turn::Turn::new(self.source.size(), rotate).size();
        let face = crate::base::geom::size(0.15, 0.15 * whole.aspect());
        crop::around(Rect::around(spot, face), whole, room)
    }

    pub fn weight(&self) -> usize {
        self.source.weight()
    }
}

pub fn cut(photo: &Photo, request: Request, sink: &mut Sink) -> Result<Art, Problem> {
    let (source, kind) = (&photo.source, photo.kind);
    let whole = source.size();
    let preview = source.view(ALL, pixels::within(whole, detect::SIDE), Filter::Box);
    let preview = pixels::on_white(&preview);
    let origin = match request.crop {
        Crop::None => Origin::Photo(None),
        Crop::Part(part) if part == ALL => Origin::Photo(None),
        Crop::Part(part) => Origin::Photo(Some(part)),
        Crop::Auto => detect::sure_face(&preview).map_or(Origin::Faceless, |face| {
            sink.extend(bystander(face));
            Origin::Photo(Some(crop::around(face, whole, request.room)).filter(|&part| part != ALL))
        }),
    };
    let crop = if let Origin::Photo(crop) = origin { crop } else { None };
    let part = crop.unwrap_or(ALL);
    let shown = whole.rect().part(part).size();
    let room = request.room.rect();
    let on_paper = if crop.is_some() && nearly_fills(shown, request.room) {
        room.cover(shown)
    } else {
        room.fit(shown)
    };
    let dpi = shown.w / Length::mm(on_paper.w).to_pixels(1.0);
    if dpi.round() < LEAST_DPI {
        sink.push(low_resolution(shown, dpi));
    }
    let wanted = pixels::within(shown, pixels::for_print(on_paper.size()).long_side());
    let detail = if kind == Kind::Png { Detail::Drawing } else { Detail::Photo };
    let bitmap = Bitmap::encode(source.view(part, wanted, Filter::CatmullRom), detail);
    let thumbnail = Some(Thumbnail::new(&preview, whole, crop));
    Ok(Art { picture: Picture::new(shown, Content::Bitmap(bitmap)), origin, thumbnail })
}

/// A small face off to one side may belong to a passer-by, with the real subject missed.
fn bystander(face: Rect) -> Option<Problem> {
    let message = "This photo was cropped to a small face near its side.";
    let hint = "Check that it is the right person. If not, set its `crop` in the deck file.";
    (face.area() < 0.015 && (face.centre().x - 0.5).abs() > 0.2)
        .then(|| Problem::warning(Code::CheckCrop, message, hint))
}

fn low_resolution(shown: Size, dpi: f64) -> Problem {
    let [w, h] = pixels::whole_pixels(shown);
    let message = format!(
        "This picture will look blurred: its {w} × {h} pixels give {dpi:.0} dpi on the large card."
    );
    let hint = format!(
        "For {LEAST_DPI} dpi or more, use the original photo, a wider crop, or one taken from closer."
    );
    Problem::warning(Code::LowResolution, message, hint)
}
