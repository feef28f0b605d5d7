//! Each side of a card as a picture: bare, or on a print service's canvas.

use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::file::File;
use super::target::Target;
use super::{names, png, raster};
use crate::base::geom::{Length, Size};
use crate::base::limits::{self, EXPORT_PIXELS};
use crate::base::problem::{Code, Problem};
use crate::base::units::{HALF_POKER, POKER};
use crate::compose::sheet::pile_size;
use crate::compose::{Composer, Sides};
use crate::deck::{Card, Deck, Format};
use crate::draw::pixels::{PRINT_DPI, whole_pixels};
use crate::draw::{Page, Piece};
use crate::impose;
use crate::words::say;

pub const PIXELS_PER_MM: f64 = Length::mm(1.0).to_pixels(PRINT_DPI);
const MEGAPIXEL: u64 = 1_000_000;
/// The size above which pictures are drawn one at a time, so that memory does not grow with the
/// cores.
const HUGE_PIXELS: u64 = 16 * MEGAPIXEL;

/// The size and resolution of the image that one card is exported as.
#[derive(Clone, Copy)]
pub struct Canvas {
    /// The pixels of bleed by which the exported image is wider and taller than the card.
    bleed: u32,
}

impl Canvas {
    pub fn of(target: Target) -> Self {
        let bleed = match target {
            Target::GameCrafter => 75,
            Target::MakePlayingCards => 72,
            _ => 0,
        };
        Self { bleed }
    }

    /// Why the deck's cards of this size cannot be drawn on the canvas, if they cannot.
    pub fn refusal(self, deck: &Deck, format: Format) -> Option<Problem> {
        let (card, key) = (deck.size(format), format.word());

        let problem = if self.bleed > 0 && !card.matches(POKER) && !card.matches(HALF_POKER) {
            let message = say::export::NotStocked { which: pile_size(format), card };
            Problem::error(Code::DoesNotFit, message, say::export::UseStocked { key })
        } else if self.pixels(card) > EXPORT_PIXELS {
            let megapixels = self.pixels(card).div_ceil(MEGAPIXEL);
            let limit = say::export::Megapixels { count: EXPORT_PIXELS / MEGAPIXEL };
            let what = say::export::TooManyPixels { card, megapixels };
            limits::exceeded(what, limit, say::export::USE_PRESS)
        } else {
            return None;
        };
        Some(problem.at(deck.place.clone()).under(&format!("cards.{key}")))
    }

    /// A picture of every front, and of each pile's back. `progress` hears of each, with the number
    /// of them all.
    pub fn files(self, composer: &Composer, progress: &(dyn Fn(u64) + Sync)) -> Vec<File> {
        let deck = composer.deck;
        let front = |card| (names::card(deck, card), composer.front(card));
        let back = |(team, format)| {
            let name = format!("{}-back", names::pile(deck, team, format));
            (name, composer.back(Card { team, format, face: 0 }))
        };
        let sides: Vec<_> =
            impose::every_card(deck).map(front).chain(deck.piles().map(back)).collect();
        let draw = |(name, piece): &(String, &Piece)| {
            let pixmap = raster::card(piece, self.size(piece.frame.size), PIXELS_PER_MM);
            progress(sides.len() as u64);
            File::new(format!("{name}.png"), png::encode(&pixmap, PRINT_DPI))
        };
        match Format::ALL.iter().any(|&format| self.pixels(deck.size(format)) > HUGE_PIXELS) {
            true => sides.iter().map(draw).collect(),
            false => sides.par_iter().map(draw).collect(),
        }
    }

    fn size(self, card: Size) -> [u32; 2] {
        whole_pixels(card * PIXELS_PER_MM).map(|side| side + self.bleed)
    }

    fn pixels(self, card: Size) -> u64 {
        self.size(card).map(u64::from).iter().product()
    }
}

/// One page of any document, on white, as its PDF shows it.
pub fn page_pixels(page: &Page, pixels_per_mm: f64) -> Pixmap {
    let piece = Piece { ground: None, frame: page.frame.clone().into() };
    raster::card(&piece, whole_pixels(page.frame.size * pixels_per_mm), pixels_per_mm)
}
