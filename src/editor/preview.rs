//! Cards, pages and photos as pixels for the page. No file of the user's reaches it any other way.

use std::sync::{Arc, OnceLock};

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;
use serde_json::{Value, json};

use super::download::Download;
use super::edit::keys;
use super::protocol::{Fractions, Refusal, Side, Subject};
use super::view::{Contents, View, stem};
use crate::art::Original;
use crate::base::geom::{Size, point};
use crate::base::problem::Sink;
use crate::compose::{Composer, Sides};
use crate::deck::file::DeckFile;
use crate::deck::load::{Input, Loader, built_in};
use crate::deck::{Card, Deck, Face, Format};
use crate::draw::pixels::whole_pixels;
use crate::draw::{Bitmap, Detail, Page};
use crate::export::{page_pixels, raster};
use crate::job::on_workers;
use crate::world::{Locale, World};

/// In pixels.
const WIDEST: u32 = 2400;

/// One side of a card, if that is the subject. `seen` is the version that the page expects.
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
        let mut deck = tried(contents, side)?;
        let face = match subject {
            Subject::Card { face, .. } => Some(find(&contents.front_versions, *face, seen)?),
            Subject::BuiltIn { stem, .. } => {
                Some(add_built_in(&mut deck, stem, &view.files.world)?)
            }
            _ => find(&contents.back_versions, side.team, seen).map(|_| None)?,
        };
        let format = if side.small { Format::Small } else { Format::Large };
        let card = Card { team: side.team, format, face: face.unwrap_or(0) };
        let composer = Composer::new(&deck);
        let piece = if face.is_some() { composer.front(card) } else { composer.back(card) };
        let scale = scale_for(piece.frame.size, width);
        Ok(encoded(raster::card(piece, whole_pixels(piece.frame.size * scale), scale)))
    };
    Some(on_workers(draw))
}

pub fn page(page: &Page, width: u32) -> Download {
    encoded(page_pixels(page, scale_for(page.frame.size, width)))
}

/// The deck, with the settings to try.
fn tried(contents: &Contents, Side { team, with, .. }: &Side) -> Result<Deck, Refusal> {
    let mut deck = contents.deck.clone();
    let DeckFile { print, cards, .. } = contents.file().clone().overruled_by(&keys::flags(with)?);
    let locale = Locale { language: deck.language, paper: deck.print.paper };
    (deck.print, deck.cards) = (print.settled(locale), cards.settled(locale));
    if *team < deck.teams.len() { Ok(deck) } else { Err(Refusal::Stale) }
}

/// By its version, since an edit may have moved it while the request waited.
fn find(versions: &[String], position: usize, seen: Option<&str>) -> Result<usize, Refusal> {
    let found = match seen {
        Some(seen) => versions.iter().position(|version| version == seen),
        None => Some(position).filter(|&position| position < versions.len()),
    };
    found.ok_or(Refusal::Stale)
}

fn add_built_in(deck: &mut Deck, wanted: &str, world: &Arc<dyn World>) -> Result<usize, Refusal> {
    let face = built_in_faces(world).iter().find(|face| stem(face) == Some(wanted));
    let (face, model) = face.zip(built_in::named(wanted).ok()).ok_or(Refusal::Stale)?;
    deck.faces.push(Face { name: model.name(deck.language).into(), ..face.clone() });
    Ok(deck.faces.len() - 1)
}

fn built_in_faces(world: &Arc<dyn World>) -> &'static [Face] {
    static FACES: OnceLock<Vec<Face>> = OnceLock::new();
    // Loaded outside the lock: a thread that waits for others meanwhile takes up another request,
    // which would then wait for it.
    FACES.get().unwrap_or_else(|| {
        let (mut loader, flags) = (Loader::new(world.clone()), DeckFile::default());
        let deck = loader.load(Input::BuiltIn, &flags, &|_, _| {}, &mut Sink::default());
        FACES.get_or_init(|| deck.expect("the built-in deck is sound").faces)
    })
}

/// Pixels to the millimetre.
fn scale_for(size: Size, width: u32) -> f64 {
    (f64::from(width.clamp(1, WIDEST)) / size.w).min(Bitmap::MAX_SIDE / size.h)
}

fn encoded(opaque: Pixmap) -> Download {
    let pixels = RgbaImage::from_raw(opaque.width(), opaque.height(), opaque.take());
    jpeg(pixels.expect("four bytes a pixel"), Detail::Drawing)
}

/// Far quicker to make than a PNG, and a fifth of its size.
fn jpeg(pixels: RgbaImage, detail: Detail) -> Download {
    Download::file("preview.jpg", Bitmap::encode(pixels, detail).jpeg)
}

/// The whole picture that a face is cut from, turned.
pub struct Photo {
    original: Arc<Original>,
    rotate: f64,
    room: Size,
    size: Size,
}

impl Photo {
    /// Without `rotate`, as the card shows it.
    pub fn of(
        view: &View,
        loader: &Loader,
        face: usize,
        rotate: Option<f64>,
    ) -> Result<Self, Refusal> {
        let face = view.contents()?.face(face)?;
        let (shown, original) =
            face.art.framing().zip(loader.original(face)).ok_or(Refusal::Stale)?;
        let rotate = rotate.unwrap_or(shown.rotate);
        let size = original.turned_size(rotate).ok_or(Refusal::Stale)?;
        Ok(Self { original, rotate, room: face.request.room, size })
    }

    pub fn describe(&self, spot: Option<[f64; 2]>) -> Value {
        let Self { original, rotate, room, size } = self;
        let people = original.people(*rotate, *room).into_iter().map(|person| {
            json!({ "head": Fractions::from(person.face), "crop": Fractions::from(person.crop) })
        });
        let crop = spot.and_then(|[x, y]| original.crop_at(point(x, y), *rotate, *room));
        json!({
            "rotate": rotate,
            "size": whole_pixels(*size),
            "people": people.collect::<Value>(),
            "crop": crop.map(Fractions::from),
        })
    }

    pub fn draw(&self, width: u32) -> Result<Download, Refusal> {
        let longest = self.size.long_side() * scale_for(self.size, width);
        let pixels = self.original.preview(self.rotate, longest).ok_or(Refusal::Stale)?;
        Ok(jpeg(pixels, Detail::Photo))
    }
}
