//! The game for Tabletop Simulator: sheets of fronts, backs, the rulebook, and a saved object.

mod saved_object;
mod url;

use std::cmp::Reverse;

use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;
use saved_object::{CardSheet, Pile, Rulebook, saved_object};
pub use url::folder_url;

use super::file::File;
use super::pictures::PIXELS_PER_MM;
use super::{names, pdf, png, raster};
use crate::base::geom::{Length, Size, rounded};
use crate::base::units::POKER;
use crate::compose::sheet::pile_size;
use crate::compose::{Composer, Sides, team_name};
use crate::deck::{Card, Format};
use crate::draw::pixels::whole_pixels;
use crate::draw::{Document, Piece};
use crate::words::say;

/// The most columns and rows of cards that Tabletop Simulator takes on one sheet, and the most
/// pixels a side that it advises.
const GRID: [u32; 2] = [10, 7];
const MOST_PIXELS: f64 = 4096.0;
const CARDS_PER_SHEET: usize = (GRID[0] * GRID[1]) as usize;

/// All that Tabletop Simulator needs. `folder` is the address at which it will find the files.
pub fn files(composer: &Composer, rulebook: &Document, folder: &str) -> Vec<File> {
    let mut table = Table { composer, folder, files: Vec::new() };
    let piles: Vec<Pile> =
        composer.deck.piles().map(|(team, format)| table.pile(team, format)).collect();
    let rulebook = Rulebook {
        name: composer.say(say::files::RULEBOOK),
        url: table.publish("rulebook", "pdf", pdf::write(&[rulebook]).concat()),
    };
    let saved = saved_object(&composer.deck.title, &piles, &rulebook);
    table.files.push(File::new("tabletop-simulator.json", saved));
    table.files
}

struct Table<'a, 'deck> {
    composer: &'a Composer<'deck>,
    folder: &'a str,
    files: Vec<File>,
}

impl Table<'_, '_> {
    fn pile(&mut self, team: usize, format: Format) -> Pile {
        let deck = self.composer.deck;
        let (name, size) = (names::pile(deck, team, format), deck.size(format));
        let cards: Vec<Card> = deck.pile(team, format).collect();
        let sheet = |(cards, number)| self.sheet(&format!("{name}-sheet-{number}"), cards, size);
        let sheets = cards.chunks(CARDS_PER_SHEET).zip(1..).map(sheet).collect();

        let (_, scale) = grid(1, size);
        let back = draw(self.composer.back(Card { team, format, face: 0 }), scale);

        Pile {
            name: format!("{}, {}", team_name(deck, team), deck.wording.say(pile_size(format))),
            scale: rounded(size.long_side() / POKER.h, 3),
            position: [format as usize, team],
            back_url: self.picture(&format!("{name}-back"), &back, scale),
            sheets,
        }
    }

    fn sheet(&mut self, name: &str, cards: &[Card], size: Size) -> CardSheet {
        let composer = self.composer;
        let (grid, scale) = grid(cards.len(), size);
        let fronts: Vec<Pixmap> =
            cards.par_iter().map(|&card| draw(composer.front(card), scale)).collect();
        let url = self.picture(name, &raster::sheet(&fronts, grid[0], grid[1]), scale);
        let name = |card: &Card| composer.deck.faces[card.face].printed_name().unwrap_or_default();
        CardSheet { url, grid, names: cards.iter().map(name).map(String::from).collect() }
    }

    fn picture(&mut self, name: &str, pixmap: &Pixmap, pixels_per_mm: f64) -> String {
        let dpi = pixels_per_mm * Length::inches(1.0).to_mm();
        self.publish(name, "png", png::encode(pixmap, dpi))
    }

    /// Adds a file and gives its address. Tabletop Simulator keeps what it found at an address for
    /// good, so a name changes with its content.
    fn publish(&mut self, name: &str, extension: &str, bytes: Vec<u8>) -> String {
        let name = format!("{name}-{:08x}.{extension}", crc32fast::hash(&bytes));
        self.files.push(File::new(&name, bytes));
        url::file_url(self.folder, &name)
    }
}

fn draw(piece: &Piece, pixels_per_mm: f64) -> Pixmap {
    raster::card(piece, whole_pixels(piece.frame.size * pixels_per_mm), pixels_per_mm)
}

/// The columns and rows that give `count` cards the most pixels, and the pixels to a millimetre.
fn grid(count: usize, card: Size) -> ([u32; 2], f64) {
    /// The fewest columns, and the fewest rows, that Tabletop Simulator takes.
    const FEWEST: u32 = 2;
    let scale = |[columns, rows]: [u32; 2]| {
        // Whole pixels, so that the rounded cards cannot add up to too many.
        let room = |cells: u32| (MOST_PIXELS / f64::from(cells)).floor() - 0.5;
        (room(columns) / card.w).min(room(rows) / card.h).min(PIXELS_PER_MM)
    };
    let fewer_cells = |[columns, rows]: [u32; 2]| Reverse(columns * rows);
    let best = (FEWEST..=GRID[0])
        .map(|columns| [columns, (count as u32).div_ceil(columns).max(FEWEST)])
        .filter(|&[_, rows]| rows <= GRID[1])
        .max_by(|&a, &b| scale(a).total_cmp(&scale(b)).then(fewer_cells(a).cmp(&fewer_cells(b))))
        .unwrap_or(GRID);
    (best, scale(best))
}
