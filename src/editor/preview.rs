//! Cards, pages and photos as pixels for the page. No file of the user's reaches it any other way.

use std::sync::{Arc, OnceLock};

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;

use super::download::Download;
use super::edit::keys;
use super::photo::Photo;
use super::protocol::{FaceId, Keys, Refusal, Subject};
use super::view::{Contents, View, stem};
use crate::art::{Background, Request};
use crate::base::geom::Size;
use crate::base::keyword::Keyword;
use crate::base::problem::Sink;
use crate::base::threads::on_workers;
use crate::compose::{Composer, Sides};
use crate::deck::file::{Count, DeckFile};
use crate::deck::load::{Input, Loader, built_in};
use crate::deck::{Card, Deck, Face, Format};
use crate::draw::pixels::whole_pixels;
use crate::draw::{Bitmap, Detail, Page};
use crate::export::{page_pixels, raster};
use crate::world::{Locale, World};

/// The width of the widest preview, in pixels.
const WIDEST: u32 = 2400;

/// Draws one side of a card, if the request is for one. `seen` is the version that the page
/// expects.
pub fn card(
    view: &View,
    subject: &Subject,
    seen: Option<&str>,
    width: u32,
) -> Option<Result<Download, Refusal>> {
    let (Subject::Card { side, .. } | Subject::Back(side) | Subject::BuiltIn { side, .. }) =
        subject
    else {
        return None;
    };
    let draw = || {
        let contents = view.contents()?;
        let (mut deck, team) = (tried(contents, side.with.as_ref())?, side.team.unwrap_or(0));
        let back_version = contents.back_versions.get(team).ok_or(Refusal::Stale)?;
        let face = match subject {
            Subject::Card { face, .. } => {
                let place = contents.place(face)?;
                check_version(&contents.front_versions[place], seen).map(|()| Some(place))?
            }
            Subject::BuiltIn { stem, .. } => {
                Some(add_built_in(&mut deck, stem, &view.files.world)?)
            }
            _ => check_version(back_version, seen).map(|()| None)?,
        };
        let format = if side.small == Some(true) { Format::Small } else { Format::Large };
        Ok(drawn(&deck, Card { team, format, face: face.unwrap_or(0) }, face.is_some(), width))
    };
    Some(on_workers(draw))
}

pub fn with_background(
    contents: &Contents,
    loader: &Loader,
    face: &FaceId,
    background: &str,
    width: u32,
) -> Result<Download, Refusal> {
    let (mut deck, place) = (contents.deck.clone(), contents.place(face)?);
    let background = Background::parse(background).map_err(|_| Refusal::Stale)?;
    let face = &mut deck.faces[place];
    if face.art.framing().is_some_and(|framing| framing.background != background) {
        let request = Request { background, ..face.request.clone() };
        let original = loader.original(face).ok_or(Refusal::NoSuchFace)?;
        face.art = original.cut(&request, &mut Sink::default()).into();
    }
    Ok(drawn(&deck, Card { team: 0, format: Format::Large, face: place }, true, width))
}

fn drawn(deck: &Deck, card: Card, is_front: bool, width: u32) -> Download {
    let composer = Composer::new(deck);
    let piece = if is_front { composer.front(card) } else { composer.back(card) };
    let scale = scale_for(piece.frame.size, width);
    encoded(raster::card(piece, whole_pixels(piece.frame.size * scale), scale))
}

pub fn page(page: &Page, width: u32) -> Download {
    encoded(page_pixels(page, scale_for(page.frame.size, width)))
}

pub fn photo(photo: &Photo, width: u32) -> Result<Download, Refusal> {
    let pixels = photo.pixels(photo.size.long_side() * scale_for(photo.size, width));
    Ok(jpeg(pixels.ok_or(Refusal::NoSuchFace)?, Detail::Photo))
}

/// The deck with some temporary `settings` applied, for a preview.
fn tried(contents: &Contents, settings: Option<&Keys>) -> Result<Deck, Refusal> {
    let mut deck = contents.deck.clone();
    if let Some(settings) = settings {
        let file = contents.file().clone().overruled_by(&keys::flags(settings)?);
        let locale = Locale { language: deck.wording.language, paper: deck.print.paper };
        (deck.print, deck.cards) = (file.print.settled(locale), file.cards.settled(locale));
    }
    Ok(deck)
}

/// Refuses to draw a card that has changed, so that the page never keeps its picture under another
/// version.
pub fn check_version(version: &str, seen: Option<&str>) -> Result<(), Refusal> {
    if seen.is_none_or(|seen| seen == version) { Ok(()) } else { Err(Refusal::Stale) }
}

fn add_built_in(deck: &mut Deck, wanted: &str, world: &Arc<dyn World>) -> Result<usize, Refusal> {
    let face = built_in_faces(world).iter().find(|face| stem(face) == Some(wanted));
    let (face, model) = face.zip(built_in::named(wanted).ok()).ok_or(Refusal::Stale)?;
    deck.faces.push(Face { name: model.name(deck.wording.language).into(), ..face.clone() });
    Ok(deck.faces.len() - 1)
}

fn built_in_faces(world: &Arc<dyn World>) -> &'static [Face] {
    static FACES: OnceLock<Vec<Face>> = OnceLock::new();
    // Loaded outside the lock: a thread that waits for others meanwhile takes up another request,
    // which would then wait for it.
    FACES.get().unwrap_or_else(|| {
        let (mut loader, mut flags) = (Loader::new(world.clone()), DeckFile::default());
        flags.rules.faces = Some(Count(built_in::FACES.len()));
        let deck = loader.load(Input::BuiltIn, &flags, &|_, _| {}, &mut Sink::default());
        FACES.get_or_init(|| deck.expect("the built-in deck is sound").faces)
    })
}

/// The pixels to the millimetre that draw `size` at this `width`.
fn scale_for(size: Size, width: u32) -> f64 {
    (f64::from(width.clamp(1, WIDEST)) / size.w).min(Bitmap::MAX_SIDE / size.h)
}

fn encoded(opaque: Pixmap) -> Download {
    let pixels = RgbaImage::from_raw(opaque.width(), opaque.height(), opaque.take());
    jpeg(pixels.expect("four bytes a pixel"), Detail::Drawing)
}

/// A preview as a JPEG, which is far quicker to make than a PNG and a fifth of its size.
fn jpeg(pixels: RgbaImage, detail: Detail) -> Download {
    Download::file("preview.jpg", Bitmap::encode(pixels, detail).jpeg)
}
