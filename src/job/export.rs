//! The same cards as files for other places: pictures, print services, a virtual table, a cutter.

use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;
use unicode_normalization::UnicodeNormalization;

use super::{Checked, File, Job};
use crate::base::geom::{Length, Size};
use crate::base::keyword::Keyword;
use crate::base::problem::{Code, Problem};
use crate::base::units::{HALF_POKER, POKER};
use crate::compose::Kit;
use crate::compose::Sides;
use crate::deck::{Card, Deck, Format};
use crate::draw::Piece;
use crate::draw::pixels::{PRINT_DPI, whole_pixels};
use crate::export::{cut, png, raster, tts};
use crate::impose;

const PIXELS_PER_MM: f64 = Length::mm(1.0).to_pixels(PRINT_DPI);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Png,
    TabletopSimulator,
    GameCrafter,
    MakePlayingCards,
    Cut,
}

impl Keyword for Target {
    const ALL: &'static [(&'static str, Self)] = &[
        ("png", Self::Png),
        ("tts", Self::TabletopSimulator),
        ("tgc", Self::GameCrafter),
        ("mpc", Self::MakePlayingCards),
        ("cut", Self::Cut),
    ];
}

impl Job<'_> {
    /// `url` is where Tabletop Simulator will find the files.
    pub fn export(&mut self, target: Target, url: &str) -> Option<Vec<File>> {
        let Checked { deck, sheets, .. } = self.valid()?;
        // A service's canvas is the card and this many pixels of bleed.
        let bleed = match target {
            Target::Png => 0,
            Target::GameCrafter => 75,
            Target::MakePlayingCards => 72,
            Target::TabletopSimulator => return Some(tabletop(&Kit::new(&deck), url)),
            Target::Cut => {
                let file = |(sheet, n)| {
                    File::new(
                        format!("cut-sheet-{n:02}.svg"),
                        cut::svg(deck.print.paper, &impose::cuts(sheet)),
                    )
                };
                return Some(sheets.iter().zip(1..).map(file).collect());
            }
        };
        if bleed > 0 {
            self.sink
                .extend(Format::ALL.into_iter().filter_map(|format| not_stocked(&deck, format)));
            self.sink.proceed()?;
        }
        Some(self.pictures(&Kit::new(&deck), bleed))
    }

    fn pictures(&self, kit: &Kit, bleed: u32) -> Vec<File> {
        let mut sides: Vec<(String, &Piece)> = Vec::new();
        for (team, format) in kit.deck.piles() {
            let pile = pile_name(kit.deck, team, format);
            let digits = kit.deck.faces.len().to_string().len().max(2);
            for card in kit.deck.pile(team, format) {
                let name =
                    slug(kit.deck.faces[card.face].printed_name().unwrap_or_default(), "face");
                sides.push((
                    format!("{pile}-{:0digits$}-{name}.png", card.face + 1),
                    kit.front(card),
                ));
            }
            sides.push((format!("{pile}-back.png"), kit.back(Card { team, format, face: 0 })));
        }
        let draw = |(name, piece): &(String, &Piece)| {
            let pixmap = raster::card(
                piece,
                whole_pixels(piece.frame.size * PIXELS_PER_MM).map(|side| side + bleed),
                PIXELS_PER_MM,
            );
            (self.progress)(&crate::words::say::progress::DRAWING, 1, sides.len() as u64);
            File::new(name, png::encode(&pixmap, PRINT_DPI))
        };
        sides.par_iter().map(draw).collect()
    }
}

fn not_stocked(deck: &Deck, format: Format) -> Option<Problem> {
    let (size, word) = (deck.size(format), format.word());
    let message =
        format!("The service's sizes are poker and mini, and the {word} cards are {size}.");
    let hint =
        format!("Set `{word}` under [cards] to \"poker\" or \"half-poker\", or use `export png`.");
    (!size.matches(POKER) && !size.matches(HALF_POKER))
        .then(|| Problem::error(Code::DoesNotFit, message, hint).at(deck.place.clone()))
}

fn tabletop(kit: &Kit, url: &str) -> Vec<File> {
    let (deck, mut files) = (kit.deck, Vec::new());
    let mut publish = |name: String, pixmap: &Pixmap, scale: f64| {
        files.push(File::new(&name, png::encode(pixmap, scale / Length::mm(1.0).to_pixels(1.0))));
        format!("{}/{name}", url.trim_end_matches('/'))
    };
    let mut piles = Vec::new();
    for (team, format) in deck.piles() {
        let (name, size, cards): (_, Size, Vec<Card>) =
            (pile_name(deck, team, format), deck.size(format), deck.pile(team, format).collect());
        let draw =
            |piece: &Piece, scale: f64| raster::card(piece, whole_pixels(size * scale), scale);
        let mut sheets = Vec::new();
        for (cards, number) in cards.chunks(tts::CARDS_PER_SHEET).zip(1..) {
            let (grid, scale) = tts::grid(cards.len(), size, PIXELS_PER_MM);
            let fronts: Vec<Pixmap> =
                cards.par_iter().map(|&card| draw(kit.front(card), scale)).collect();
            let url = publish(
                format!("{name}-sheet-{number}.png"),
                &raster::sheet(&fronts, grid[0], grid[1]),
                scale,
            );
            let names = cards
                .iter()
                .map(|card| deck.faces[card.face].printed_name().unwrap_or_default().into())
                .collect();
            sheets.push(tts::Sheet { url, grid, names });
        }
        let scale = tts::grid(1, size, PIXELS_PER_MM).1;
        piles.push(tts::Pile {
            name: format!(
                "{}, {}",
                deck.teams[team].label,
                deck.language.text(&format!("sheet.{}", format.word()))
            ),
            scale: crate::base::geom::rounded(size.long_side() / POKER.h, 3),
            position: [format as usize, team],
            back_url: publish(format!("{name}-back.png"), &draw(kit.back(cards[0]), scale), scale),
            sheets,
        });
    }
    files.push(File::new("tabletop-simulator.json", tts::saved_object(&deck.title, &piles)));
    files
}

/// Unique, since a colour whose name reads as an earlier one's is numbered.
fn pile_name(deck: &Deck, team: usize, format: Format) -> String {
    let name = |team: usize| slug(&deck.teams[team].name, "colour").replace('-', "");
    let number = if (0..team).any(|earlier| name(earlier) == name(team)) {
        format!("_{}", team + 1)
    } else {
        String::new()
    };
    format!("{}{number}-{}", name(team), format.word())
}

/// Lower-case ASCII letters, digits and hyphens, which every system and web address takes.
fn slug(name: &str, otherwise: &str) -> String {
    let plain: String = name
        .to_lowercase()
        .nfkd()
        .filter(|&c| !unicode_normalization::char::is_combining_mark(c))
        .take(40)
        .collect();
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { otherwise.into() } else { words.join("-") }
}
