//! Photos and scans: upright, in sRGB, cropped, and at print resolution.

mod crop;
mod decode;
mod detect;
mod jpeg;
mod source;

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::pixels::Filter;
use image::RgbaImage;

use super::{Art, Crop, Kind, Origin, Request, Thumbnail, nearly_fills};
use crate::diag::{Code, Problem, Sink};
use crate::frame::{Bitmap, Content, Detail, Picture};
use crate::geom::{Length, Rect, Size};
use crate::limits;
use crate::pixels::{self, ALL};

/// Below this, a print looks blurred.
const LEAST_DPI: f64 = 150.0;

pub fn decode(kind: Kind, bytes: &[u8], request: Request, sink: &mut Sink) -> Result<Art, Problem> {
    let source = decode::open(kind, bytes, sink)?;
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
    let on_paper =
        if crop.is_some() && nearly_fills(shown, request.room) { room.cover(shown) } else { room.fit(shown) };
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

/// A photo inside an SVG: its upright size, and its pixels with no side longer than `most`.
pub fn embedded(kind: Kind, bytes: &[u8], most: f64, sink: &mut Sink) -> Result<(Size, RgbaImage), Problem> {
    let source = decode::open(kind, bytes, sink)?;
    Ok((source.size(), source.view(ALL, pixels::within(source.size(), most), Filter::CatmullRom)))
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
    let message = format!("This picture will look blurred: its {w} × {h} pixels give {dpi:.0} dpi on the large card.");
    let hint = format!("For {LEAST_DPI} dpi or more, use the original photo, a wider crop, or one taken from closer.");
    Problem::warning(Code::LowResolution, message, hint)
}

/// Leave to decode a photo. Huge ones take turns, so that memory holds one at a time.
type Turn = Option<MutexGuard<'static, ()>>;

fn admit(width: u32, height: u32) -> Result<Turn, Problem> {
    const HUGE: u64 = 60_000_000;
    static TURN: Mutex<()> = Mutex::new(());
    match u64::from(width) * u64::from(height) {
        0 => Err(super::damaged("picture", &"it has no pixels")),
        pixels if pixels > limits::PHOTO_PIXELS => Err(limits::exceeded(
            &format!("This photo has {width} × {height} pixels"),
            &format!("{} megapixels", limits::PHOTO_PIXELS / 1_000_000),
            "Save a smaller copy: 2000 pixels a side is plenty.",
        )),
        pixels => Ok((pixels > HUGE).then(|| TURN.lock().unwrap_or_else(PoisonError::into_inner))),
    }
}

/// Zeroed memory, or a problem where the usual way would end the program.
fn reserve(bytes: usize) -> Result<Vec<u8>, Problem> {
    // Asked for twice, since only `vec!` gets memory that is zero without writing to it.
    let is_available = std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok();
    let refusal =
        || Problem::error(Code::OverLimit, "This photo needs more memory than there is.", "Save a smaller copy.");
    is_available.then(|| vec![0; bytes]).ok_or_else(refusal)
}
