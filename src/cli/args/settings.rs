//! The flags that set a key of the deck file, in groups that commands share.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::values::{keyword, notation, path};
use crate::art::Ink;
use crate::deck::file::*;
use crate::deck::load::Input;
use crate::deck::print::{BackStyle, Backs, Marks};
use crate::words::Language;

const DECK: &str = "The deck";
const PAPER: &str = "Paper and ink";
const BACKS: &str = "Backs, and correcting a printer";
const EXTRAS: &str = "Box and booklet";

pub trait Flags {
    fn set(&self, keys: &mut DeckFile);
}

/// A switch that is left out leaves its key to the deck file.
fn switch(is_given: bool) -> Option<bool> {
    is_given.then_some(true)
}

/// All that decides how cards look and where they lie.
#[derive(Args)]
pub struct CardFlags {
    #[command(flatten)]
    lang: LanguageFlag,
    #[command(flatten)]
    pub deck: DeckFlags,
    #[command(flatten)]
    paper: PaperFlag,
    #[command(flatten)]
    sheets: SheetFlags,
    #[command(flatten)]
    backs: BackFlags,
    /// A light design on bare paper, or solid team colour [default: light]
    #[arg(long, value_name = "STYLE", help_heading = BACKS)]
    #[arg(value_parser = keyword::<BackStyle>(), ignore_case = true)]
    back_style: Option<BackStyle>,
}

impl Flags for CardFlags {
    fn set(&self, keys: &mut DeckFile) {
        let groups: [&dyn Flags; 5] =
            [&self.lang, &self.deck, &self.paper, &self.sheets, &self.backs];
        groups.into_iter().for_each(|group| group.set(keys));
        keys.print.back_style = self.back_style;
    }
}

#[derive(Args)]
pub struct LanguageFlag {
    /// en, fr, de, es or it [default: from your locale]
    #[arg(long, value_parser = notation::<Language>)]
    lang: Option<Language>,
}

impl Flags for LanguageFlag {
    fn set(&self, keys: &mut DeckFile) {
        keys.top.language = self.lang;
    }
}

#[derive(Args)]
pub struct DeckFlags {
    /// A deck file, or a folder or zip with deck.toml or pictures [default: ./deck.toml, else the
    /// built-in deck]
    #[arg(value_parser = path(), value_hint = ValueHint::AnyPath)]
    deck: Option<PathBuf>,
    /// The number of faces that the deck must have [default: 18]
    #[arg(long, value_name = "N", help_heading = DECK, value_parser = notation::<Count>)]
    faces: Option<Count>,
    /// Top a short deck up with built-in faces
    #[arg(long, help_heading = DECK)]
    fill: bool,
    /// The title on the backs, the cover and the box [default: Grimaces]
    #[arg(long, value_name = "TEXT", help_heading = DECK, value_parser = notation::<Name>)]
    title: Option<Name>,
    /// Print each face's name on its cards
    #[arg(long, help_heading = DECK)]
    captions: bool,
    /// poker, bridge, tarot, jumbo, or a size such as 70x100mm [default: poker]
    #[arg(long, value_name = "SIZE", help_heading = DECK, value_parser = notation::<CardSize>)]
    large: Option<CardSize>,
    /// The same, for the small cards [default: half-poker]
    #[arg(long, value_name = "SIZE", help_heading = DECK, value_parser = notation::<CardSize>)]
    small: Option<CardSize>,
    /// Add this many empty faces to draw on
    #[arg(long, value_name = "N", help_heading = DECK, value_parser = notation::<Blanks>)]
    blank: Option<Blanks>,
}

impl DeckFlags {
    pub fn input(&self) -> Input<'_> {
        self.deck.as_deref().map_or(Input::Default, Input::Path)
    }
}

impl Flags for DeckFlags {
    fn set(&self, keys: &mut DeckFile) {
        keys.rules.faces = self.faces.clone();
        keys.top.fill = switch(self.fill);
        keys.top.title = self.title.clone();
        keys.cards.captions = switch(self.captions);
        keys.cards.large = self.large.clone();
        keys.cards.small = self.small.clone();
        keys.print.blank = self.blank.clone();
    }
}

#[derive(Args)]
pub struct PaperFlag {
    /// a4, letter, a3, legal, or a size such as 200x280mm [default: from your locale]
    #[arg(long, help_heading = PAPER, value_parser = notation::<Paper>)]
    paper: Option<Paper>,
}

impl Flags for PaperFlag {
    fn set(&self, keys: &mut DeckFile) {
        keys.print.paper = self.paper.clone();
    }
}

#[derive(Args)]
struct SheetFlags {
    /// outline is for colouring in, mono for a copier [default: full]
    #[arg(long, help_heading = PAPER, value_parser = keyword::<Ink>(), ignore_case = true)]
    ink: Option<Ink>,
    /// Space between cards, filled with their bleed [default: 0]
    #[arg(long, value_name = "MM", help_heading = PAPER, value_parser = notation::<Gutter>)]
    gutter: Option<Gutter>,
    /// Where the cut marks are [default: all]
    #[arg(long, help_heading = PAPER, value_parser = keyword::<Marks>(), ignore_case = true)]
    marks: Option<Marks>,
}

impl Flags for SheetFlags {
    fn set(&self, keys: &mut DeckFile) {
        keys.print.ink = self.ink;
        keys.print.gutter = self.gutter.clone();
        keys.print.marks = self.marks;
    }
}

#[derive(Args)]
#[command(next_help_heading = BACKS)]
pub struct BackFlags {
    /// How the backs are printed [default: duplex-long]
    #[arg(long, value_parser = keyword::<Backs>(), ignore_case = true)]
    backs: Option<Backs>,
    /// Move the backs X mm right and Y mm down; `calibrate` measures it
    #[arg(long, value_name = "X,Y", value_parser = notation::<Offset>, allow_hyphen_values = true)]
    back_offset: Option<Offset>,
    /// Turn the backs clockwise, for a printer that feeds askew
    #[arg(long, value_name = "DEG", value_parser = notation::<Skew>, allow_hyphen_values = true)]
    back_angle: Option<Skew>,
    /// Per cent across and down, for a printer that prints short: 100.5,101
    #[arg(long, value_name = "X,Y", value_parser = notation::<Scale>)]
    scale: Option<Scale>,
}

impl Flags for BackFlags {
    fn set(&self, keys: &mut DeckFile) {
        keys.print.backs = self.backs;
        keys.print.back_offset = self.back_offset.clone();
        keys.print.back_angle = self.back_angle.clone();
        keys.print.scale = self.scale.clone();
    }
}

#[derive(Args)]
#[command(next_help_heading = EXTRAS)]
pub struct ExtraFlags {
    /// Also make box.pdf, a tuck box, and leaflet.pdf, the rules to fold into it
    #[arg(long = "box")]
    tuck_box: bool,
    /// The thickness of one sheet of card, for the box [default: 0.33]
    #[arg(long, value_name = "MM", value_parser = notation::<Stock>)]
    stock: Option<Stock>,
    /// Make the box large enough for sleeved cards
    #[arg(long)]
    sleeves: bool,
    /// Lay the rulebook out on sheets to fold in half
    #[arg(long)]
    booklet: bool,
}

impl Flags for ExtraFlags {
    fn set(&self, keys: &mut DeckFile) {
        keys.print.tuck_box = switch(self.tuck_box);
        keys.print.stock = self.stock.clone();
        keys.print.sleeves = switch(self.sleeves);
        keys.print.booklet = switch(self.booklet);
    }
}
