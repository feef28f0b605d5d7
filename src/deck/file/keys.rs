//! Every key of a deck file, with its default and its flag. The editor sets the same ones.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Value;

use super::flag::*;
use super::notation::*;
use super::section::{Key, Section, section, settings};
use crate::art::{Background, Crop, Finish, Ink};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Size};
use crate::base::units::{HALF_POKER, POKER};
use crate::deck::print::{BackStyle, Backs, Marks};
use crate::deck::{Ground, Pack, Pose, TITLE};
use crate::draw::Flip;
use crate::game::{Mode, Rules};
use crate::people::BrushStroke;
use crate::words::{Language, Message};
use crate::world::Locale;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DeckFile {
    #[serde(flatten)]
    pub top: TopKeys,
    pub print: PrintKeys,
    pub cards: CardKeys,
    pub rules: RuleKeys,
    #[serde(rename = "colour")]
    pub colours: Vec<ColourKeys>,
    #[serde(rename = "face")]
    pub faces: Vec<FaceKeys>,
}

/// What comes before a key's name in its dotted path, for each section of settings.
const PREFIXES: [&str; 4] = ["", "cards.", "rules.", "print."];

impl DeckFile {
    /// Every setting, under its dotted path, such as `print.paper`.
    pub fn keys() -> impl Iterator<Item = (String, &'static Key)> {
        let sections = [TopKeys::KEYS, CardKeys::KEYS, RuleKeys::KEYS, PrintKeys::KEYS];
        PREFIXES.into_iter().zip(sections).flat_map(|(prefix, keys)| {
            keys.iter().map(move |key| (format!("{prefix}{}", key.name), key))
        })
    }

    /// The settings that this deck file sets, under their dotted paths.
    pub fn values(&self) -> BTreeMap<String, Value> {
        let tables = [self.top.table(), self.cards.table(), self.rules.table(), self.print.table()];
        let values = PREFIXES.into_iter().zip(tables).flat_map(|(prefix, table)| {
            table.into_iter().map(move |(name, value)| (format!("{prefix}{name}"), value))
        });
        values.collect()
    }

    /// Sets a setting by its dotted path, or with `None` removes it. The error says how to mend the
    /// value.
    pub fn set(&mut self, path: &str, value: Option<Value>) -> Result<(), Message> {
        match path.split_once('.') {
            Some(("cards", name)) => self.cards.set(name, value),
            Some(("rules", name)) => self.rules.set(name, value),
            Some(("print", name)) => self.print.set(name, value),
            _ => self.top.set(path, value),
        }
    }

    pub fn defaults(locale: Locale) -> Self {
        Self {
            top: TopKeys::defaults(locale),
            print: PrintKeys::defaults(locale),
            cards: CardKeys::defaults(locale),
            rules: Rules::STANDARD.into(),
            ..Self::default()
        }
    }

    /// This deck file, with each setting that `flags` has put in place of its own.
    pub fn overruled_by(self, flags: &Self) -> Self {
        let Self { top, print, cards, rules, .. } = flags.clone();
        Self {
            top: top | self.top,
            print: print | self.print,
            cards: cards | self.cards,
            rules: rules | self.rules,
            ..self
        }
    }
}

settings! {
    TopKeys =>
    /// The settings at the top of a deck file, before any `[section]`.
    struct Top, in locale {
        format = "format": Version,
        /// The title on the backs, the cover and the box.
        #[flag(DECK, "title", "TEXT")]
        title = "title": Name => String = Name(TITLE.into()),
        /// The line under the title, on the cover and the box.
        tagline = "tagline": Name,
        /// A few words in the rulebook and on the box, such as "For Mia, from Grandpa".
        #[flag(DECK, "dedication", "TEXT")]
        dedication = "dedication": Lines,
        /// The language of the game, and of messages.
        #[flag(GENERAL, "lang", "LANG")]
        language = "language": Language => Language = locale.language,
        /// A file of sentences and names that replace the language's own.
        words = "words": Link,
        /// The built-in faces, for a deck of none and to top one up.
        #[flag(IDEAS, "pack", "PACK")]
        pack = "pack": Pack => Pack = Pack::Classic,
        /// Top a short deck up with built-in faces.
        #[flag(DECK, "fill")]
        fill = "fill": bool => bool = false,
        /// The faces on the cover and the box: names, or places in the deck from 1.
        cover = "cover": Vec<Name>,
    }
}

settings! {
    PrintKeys =>
    /// How a deck is to be printed.
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Print, in locale {
        /// A name, or a size such as 200x280mm.
        #[flag(PAPER, "paper", "PAPER")]
        paper = "paper": Paper => Size = Paper(locale.paper),
        /// How the backs are printed.
        #[flag(PRINTER, "backs", "BACKS")]
        backs = "backs": Backs => Backs = Backs::Duplex(Flip::LongEdge),
        /// A light design on bare paper, or solid team colour.
        #[flag(BACKS, "back-style", "STYLE")]
        back_style = "back_style": BackStyle => BackStyle = BackStyle::Light,
        /// Move the backs X mm right and Y mm down; `calibrate` measures it.
        #[flag(PRINTER, "back-offset", "X,Y")]
        back_offset = "back_offset": Offset => Point = Offset(Point::default()),
        /// Turn each back page clockwise about its centre, for a printer that feeds askew.
        #[flag(PRINTER, "back-angle", "DEG")]
        back_angle = "back_angle": Skew => f64 = Skew(0.0),
        /// Per cent across and down, for a printer that prints short: 100.5,101.
        #[flag(PRINTER, "scale", "X,Y")]
        scale = "scale": Scale => [f64; 2] = Scale([100.0; 2]),
        /// How much ink to use: outline is for colouring in, mono for a copier.
        #[flag(SHEETS, "ink", "INK")]
        ink = "ink": Ink => Ink = Ink::Full,
        /// Space between cards, filled with their bleed.
        #[flag(SHEETS, "gutter", "MM")]
        gutter = "gutter": Gutter => f64 = Gutter(0.0),
        /// Where the cut marks are.
        #[flag(SHEETS, "marks", "MARKS")]
        marks = "marks": Marks => Marks = Marks::All,
        /// Add this many empty faces to draw on.
        #[flag(DECK, "blank", "N")]
        blank = "blank": Blanks => usize = Blanks(0),
        /// Lay the rulebook out on sheets to fold in half.
        #[flag(EXTRAS, "booklet")]
        booklet = "booklet": bool => bool = false,
        /// Also make box.pdf, a tuck box, and leaflet.pdf, the rules to fold into it.
        #[flag(EXTRAS, "box")]
        tuck_box = "box": bool => bool = false,
        /// The thickness of one sheet of card, for the box.
        #[flag(EXTRAS, "stock", "MM")]
        // The thickest usual card: a loose box is better than one that will not close.
        stock = "stock": Stock => f64 = Stock(0.33),
        /// Make the box large enough for sleeved cards.
        #[flag(EXTRAS, "sleeves")]
        sleeves = "sleeves": bool => bool = false,
    }
}

settings! {
    CardKeys =>
    /// How the cards look.
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct CardStyle, in _locale {
        /// A name, or a size such as 70x100mm.
        #[flag(DECK, "large", "SIZE")]
        large = "large": CardSize => Size = CardSize(POKER),
        /// The same, for the small cards.
        #[flag(DECK, "small", "SIZE")]
        small = "small": CardSize => Size = CardSize(HALF_POKER),
        /// Print each face's name on its cards.
        #[flag(DECK, "captions")]
        captions = "captions": bool => bool = false,
        font = "font": Link,
        ground = "ground": Ground => Ground = Ground::Pattern,
        /// What becomes of the room behind a person; a folder or zip with no deck file gets auto.
        #[flag(DECK, "background", "HOW")]
        background = "background": Background => Background = Background::Keep,
    }
}

section! {
    RuleKeys {
        /// The number of faces that the deck must have.
        #[flag(IDEAS, "faces", "N")]
        faces = "faces": Count,
        /// The large cards in a team's round; fewer by default in a small deck.
        #[flag(DECK, "draw", "N")]
        draw = "draw": Count,
        /// The large cards in a race; fewer by default in a small deck.
        #[flag(DECK, "race", "N")]
        race = "race": Count,
    }
}

impl RuleKeys {
    /// The rules in force: each key as it is set, or else what suits the number of faces.
    pub fn settled(&self) -> Rules {
        let or = |key: &Option<Count>, default| key.clone().map_or(default, usize::from);
        let Rules { faces, draw, race } = Rules::suiting(or(&self.faces, Rules::STANDARD.faces));
        Rules { faces, draw: or(&self.draw, draw), race: or(&self.race, race) }
    }

    /// The fewest faces that these keys can be played with, in both games.
    pub fn least_faces(&self) -> usize {
        let smallest = Self { faces: Some(Count(Rules::LEAST_FACES)), ..self.clone() }.settled();
        Mode::ALL
            .map(|mode| smallest.faces_needed(mode))
            .into_iter()
            .fold(smallest.faces, usize::max)
    }
}

impl From<Rules> for RuleKeys {
    fn from(Rules { faces, draw, race }: Rules) -> Self {
        let [faces, draw, race] = [faces, draw, race].map(|count| Some(Count(count)));
        Self { faces, draw, race }
    }
}

section! {
    ColourKeys {
        name = "name": Name,
        ink = "ink": Rgb,
        back = "back": Link,
    }
}

section! {
    FaceKeys {
        name = "name": Name,
        art = "art": Link,
        /// The page of a scanned PDF or TIFF, from 1. Without it, each page is a face.
        page = "page": Count,
        /// The frame of a worksheet, from 1. Without it, each frame that is drawn in is a face.
        frame = "frame": Count,
        pose = "pose": Pose,
        /// Faces that share one of these numbers are never called look-alikes.
        unlike = "unlike": Tags,
        rotate = "rotate": Angle,
        crop = "crop": Crop,
        finish = "finish": Finish,
        brightness = "brightness": Brightness,
        /// What is done with this photo's background, in place of the deck's setting.
        background = "background": Background,
        strokes = "strokes": Vec<BrushStroke>,
    }
}
