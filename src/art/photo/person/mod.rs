//! Lifts a person out of a photo and onto the card, with the help of two small models.
//!
//! `landmarks` confirms and measures the face, and `silhouette` says roughly where people are.
//! From those, `figure` finds the hair and the hands, and `layout` chooses what the card shows.
//! On that `canvas`, `edge` and `matte` work out an exact outline and how sure it is, and
//! `sticker` takes the room away, or all but an `arch` of it. `reading` says what grimace the person pulls.

mod arch;
mod canvas;
mod edge;
mod figure;
mod landmarks;
mod layout;
mod matte;
mod models;
mod reading;
mod silhouette;
mod sitters;
mod sticker;

use canvas::Canvas;
use figure::Figure;
use image::{Rgba, RgbaImage, imageops};
pub use landmarks::Landmarks;
use matte::Matte;
pub use models::HAS_MODELS;
pub use reading::read;
pub use silhouette::{Showing, Silhouette};
pub use sitters::Sitters;

use super::head::fractions;
use super::opened::Photo;
use super::tone::Correction;
use crate::art::grid::Grid;
use crate::art::turn::{Turn, clipped};
use crate::art::{Background, Crop, CutOut, Finish, Request, Sides};
use crate::base::geom::{Rect, Size, Transform, rect, rounded};
use crate::draw::pixels::{self, ALL, pixel_size};

/// A card's pixels with the room removed or faded.
pub struct Lifted {
    pub image: RgbaImage,
    /// What they show, in fractions of the turned photo. It may overshoot.
    pub crop: Rect,
    /// `Remove` or `Fade`.
    pub background: Background,
    /// The faces with their hair, in fractions of the image.
    pub heads: Rect,
    pub cut_out: Option<CutOut>,
    /// A small copy of the image as it was taken, with only the sitters in it.
    pub person: Grid<Option<[u8; 3]>>,
}

/// Removes or fades the background. `None` if nobody is found, or the crop misses the photo.
/// `kept` is the crop that the card would have with its background.
pub fn lift(
    photo: &Photo,
    turn: Turn,
    sitters: &Sitters,
    kept: Rect,
    request: &Request,
) -> Option<Lifted> {
    /// With less of the card than this, the model has found nobody.
    const LEAST_SHARE: f32 = 0.08;
    let crop = crop(photo, turn, sitters, kept, request);
    let shown = turn.size().rect().part(crop);
    let on_paper = request.window.rect().cover(shown.size()).size();
    let mut image = overshooting(photo, turn, crop, pixels::for_print(on_paper))?;
    let canvas = Canvas::new(&image, sitters, turn, shown);
    let matte = Matte::of(&chances(photo, &canvas), &canvas, &request.strokes);
    let is_sitter = matte.is_sitter();
    if is_sitter.share() < LEAST_SHARE && sitters.faces.is_empty() {
        return None;
    }

    if request.finish != Finish::None {
        let (person, face) = (canvas.colours_in(&is_sitter), canvas.colours_in(&canvas.is_face));
        let correction = match face.is_empty() {
            true => photo.survey().correction.clone(),
            false => Correction::of_person(&photo.preview.colours.thinned(), person, face),
        };
        correction.iter().for_each(|correction| correction.apply(&mut image));
    }
    Correction::brightness(request.brightness).iter().for_each(|it| it.apply(&mut image));

    let background = match request.background {
        Background::Auto if matte.is_sure() => Background::Remove,
        Background::Auto => Background::Fade,
        chosen => chosen,
    };
    match background {
        Background::Remove => sticker::cut_out(&mut image, &matte, &canvas),
        _ => sticker::fade(&mut image, &matte, &canvas),
    }
    let heads = heads(&is_sitter, &canvas);
    let cut_out = CutOut { head: heads, runs_off: sides_reached(&is_sitter) };
    let cut_out = (background == Background::Remove).then_some(cut_out);
    let person = canvas.colours.zip(&is_sitter, |colour, is_in| is_in.then_some(colour));
    Some(Lifted { image, crop, background, heads, cut_out, person })
}

/// Whether the segmentation model sees anybody at all. Without it, there may always be someone.
pub fn may_show_someone(photo: super::survey::Glimpse) -> bool {
    /// The share of a photo that someone takes who stands far off.
    const LEAST_SHARE: f32 = 0.004;
    let (turn, all) = (Turn::new(photo.size(), 0.0), photo.size().rect());
    !HAS_MODELS || Silhouette::of(photo, turn, all, Showing::Lightened).share() > LEAST_SHARE
}

/// What the card shows, as a deck file would store it. So a stored crop gives the same card.
fn crop(photo: &Photo, turn: Turn, sitters: &Sitters, kept: Rect, request: &Request) -> Rect {
    /// A crop whose shape is this near the window's is left as it is.
    const SLIVER: f64 = 0.04;
    const DECIMALS: i32 = 3;
    let (whole, window) = (turn.size(), request.window);
    let shown = match (request.crop, &sitters.faces[..]) {
        (Crop::Auto, [face]) => {
            let silhouette = photo.silhouette(turn, surroundings(face, whole), Showing::Lightened);
            layout::shown(&Figure::of(face, sitters, &silhouette, whole), window, whole)
        }
        (chosen, _) => {
            let crop = if let Crop::Part(part) = chosen { part } else { kept };
            let shown = whole.rect().part(crop);
            if (shown.size().aspect() / window.aspect()).ln().abs() < SLIVER {
                return crop;
            }
            layout::grown(shown, window, whole)
        }
    };
    // Edges are rounded, and not lengths, so that one which lies on the photo's stays there.
    let shown = fractions(shown, whole);
    let [left, top, right, bottom] =
        [shown.x, shown.y, shown.right(), shown.bottom()].map(|edge| rounded(edge, DECIMALS));
    let length = |length: f64| rounded(length, DECIMALS).max(0.1f64.powi(DECIMALS));
    rect(left, top, length(right - left), length(bottom - top))
}

/// The part of a photo in which someone's hair and raised hands can be.
fn surroundings(face: &Landmarks, photo: Size) -> Rect {
    /// In lengths of the face, from between the eyes.
    const REACH: Rect = rect(-2.1, -1.7, 4.2, 3.9);
    let placing = Transform::centring(Size::default(), face.eyes(), face.length(), 0.0);
    on_photo(placing.bounds(REACH), photo)
}

fn on_photo(area: Rect, photo: Size) -> Rect {
    photo.rect().part(clipped(fractions(area, photo)))
}

/// The chance that each cell of the canvas is a person's. If the model is unsure, it is asked
/// again about a closer, mirrored view, and the two answers count alike.
fn chances(photo: &Photo, canvas: &Canvas) -> Grid<u8> {
    let Canvas { turn, shown, sitters, .. } = *canvas;
    let (whole, cells) = (turn.size(), canvas.size());
    let around = sitters.faces.iter().map(|face| surroundings(face, whole)).reduce(Rect::union);
    let needed = on_photo(shown, whole);
    let area = match around {
        Some(around) if around.inset(-0.01 * around.w).contains(needed) => around,
        _ => around.map_or(needed, |around| around.union(needed)),
    };
    let first = photo.silhouette(turn, area, Showing::Lightened).over(shown, cells);
    if !Matte::needs_second_opinion(&first, canvas) {
        return first;
    }
    let closer = on_photo(shown.part(rect(-0.2, 0.0, 1.4, 1.05)), whole);
    first.zip(&photo.silhouette(turn, closer, Showing::Mirrored).over(shown, cells), u8::midpoint)
}

/// A `crop` of the turned photo at `size` pixels, clear where it overshoots. `None` if it misses.
fn overshooting(photo: &Photo, turn: Turn, crop: Rect, size: Size) -> Option<RgbaImage> {
    let [width, height] = pixels::whole_pixels(size);
    let size = pixel_size(width, height);
    if ALL.contains(crop) {
        return Some(photo.view(turn, crop, size));
    }
    let lies = Transform::between(crop, size.rect()).bounds(ALL);
    let [left, right] = [lies.x, lies.right()].map(|x| x.round().clamp(0.0, size.w));
    let [top, bottom] = [lies.y, lies.bottom()].map(|y| y.round().clamp(0.0, size.h));
    let inner = Some(rect(left, top, right - left, bottom - top)).filter(|it| it.area() > 0.0)?;
    let part = clipped(Transform::between(size.rect(), crop).bounds(inner));
    let mut image = RgbaImage::from_pixel(width, height, Rgba([u8::MAX, u8::MAX, u8::MAX, 0]));
    imageops::replace(&mut image, &photo.view(turn, part, inner.size()), left as i64, top as i64);
    Some(image)
}

/// The box round the sitters' heads with their hair and the sticker's edge, in fractions.
fn heads(is_sitter: &Grid<bool>, canvas: &Canvas) -> Rect {
    /// Where hair is looked for, in lengths of the face from between the eyes.
    const HAIR: Rect = rect(-0.9, -1.5, 1.8, 1.5);
    let head = |face: &Landmarks| {
        let placing = Transform::centring(Size::default(), face.eyes(), face.length(), 0.0);
        placing.bounds(HAIR).union(face.bounds())
    };
    let within = canvas.sitters.faces.iter().map(head).reduce(Rect::union).unwrap_or(canvas.shown);
    let is_head = canvas.marked(within, |_| true).and(is_sitter).grown(sticker::EDGE as usize + 2);
    is_head.bounds((0..is_head.cells.len()).filter(|&i| is_head.cells[i])).unwrap_or(ALL)
}

/// The sides of the card that the sitters, or their sticker's edge, reach.
fn sides_reached(is_sitter: &Grid<bool>) -> Sides {
    let rim = is_sitter.grown(sticker::EDGE as usize);
    let (right, bottom) = (rim.width - 1, rim.height - 1);
    let in_column = |x: usize| (0..=bottom).any(|y| rim[[x, y]]);
    let in_row = |y: usize| (0..=right).any(|x| rim[[x, y]]);
    Sides { left: in_column(0), top: in_row(0), right: in_column(right), bottom: in_row(bottom) }
}
