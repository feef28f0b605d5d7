//! A deck as every later stage sees it: settled, with its pictures decoded.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::card::{Card, Format};
use super::file::CardStyle;
use super::pose::Pose;
use super::print::Print;
use crate::art::{Art, Request};
use crate::base::colour::Rgb;
use crate::base::embedded;
use crate::base::geom::Size;
use crate::base::keyword::Keyword;
use crate::base::problem::Place;
use crate::draw::Fonts;
use crate::game::Rules;
use crate::words::Wording;
use crate::words::spelling::{folded, tidy};
use crate::world::file_name;

/// The title that has its own drawn lettering.
pub const TITLE: &str = "Grimaces";

#[derive(Clone)]
pub struct Deck {
    /// The deck's file or folder, for messages to name. The built-in deck has none.
    pub place: Option<Place>,
    pub title: String,
    pub title_place: Option<Place>,
    /// The user's tagline, in place of the game's own.
    pub tagline: Option<Text>,
    pub dedication: Option<Text>,
    pub wording: Wording,
    /// Each text of the deck's words file, with the place where it was typed.
    pub own_words: Vec<Text>,
    pub pack: Pack,
    pub print: Print,
    pub cards: CardStyle,
    pub fonts: Fonts,
    pub rules: Rules,
    pub teams: Vec<Team>,
    pub faces: Vec<Face>,
    /// The faces that the user chose for the cover and the box, if any.
    pub cover: Vec<usize>,
    /// The faces that a check has warned of, which no example shows.
    pub doubted: Vec<usize>,
}

/// Words of the user's own, and where they were typed.
#[derive(Clone)]
pub struct Text {
    pub words: String,
    pub place: Option<Place>,
}

/// A set of built-in faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    Classic,
    /// The pack of feelings, none of whose faces needs hands.
    Feelings,
}

impl Pack {
    /// The number of faces in each pack.
    pub const FACES: usize = 18;
}

impl Keyword for Pack {
    const ALL: &'static [(&'static str, Self)] =
        &[("classic", Self::Classic), ("feelings", Self::Feelings)];
}

/// The motif that is drawn behind a face on its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Pattern,
    Plain,
}

impl Keyword for Ground {
    const ALL: &'static [(&'static str, Self)] =
        &[("pattern", Self::Pattern), ("plain", Self::Plain)];
}

/// One team: a colour with its own set of large and small cards.
#[derive(Clone)]
pub struct Team {
    /// The colour's name in the deck file and in JSON.
    pub name: String,
    /// The colour's name in print: translated, if the language knows it.
    pub label: String,
    pub ink: Rgb,
    pub back: Option<Back>,
    pub place: Option<Place>,
}

/// The user's own picture on a colour's backs.
#[derive(Clone)]
pub enum Back {
    /// A picture that is the whole back.
    Design(Arc<Art>),
    /// A whole photo, or a person who is cut out, set in the game's own design.
    Photo(Arc<Art>),
}

#[derive(Clone)]
pub struct Face {
    pub name: String,
    /// Whether the face's name may be printed. One such as `IMG_1234` serves only in messages.
    pub prints_name: bool,
    pub pose: Option<Pose>,
    /// Tags by which the user says that faces differ: two that share one are never called
    /// look-alikes.
    pub unlike: Vec<usize>,
    pub art: Arc<Art>,
    pub file: ArtFile,
    /// The picture's page, counted from 0, in a file that has several.
    pub page: Option<usize>,
    /// The crop and finish that `art` was cut by.
    pub request: Request,
    /// The index of the face's `[[face]]` table in the deck file. One that tops the deck up has
    /// none.
    pub entry: Option<usize>,
    pub place: Option<Place>,
}

/// The file that a picture is read from.
#[derive(Clone, Debug, PartialEq)]
pub enum ArtFile {
    Own(PathBuf),
    BuiltIn(embedded::File),
    /// A file that is missing, which has been reported already.
    Missing,
}

impl Deck {
    pub fn size(&self, format: Format) -> Size {
        match format {
            Format::Large => self.cards.large,
            Format::Small => self.cards.small,
        }
    }

    /// The cards of one colour and size.
    pub fn pile(&self, team: usize, format: Format) -> impl Iterator<Item = Card> + use<> {
        (0..self.faces.len()).map(move |face| Card { team, format, face })
    }

    pub fn piles(&self) -> impl Iterator<Item = (usize, Format)> + use<> {
        (0..self.teams.len()).flat_map(|team| Format::ALL.map(|format| (team, format)))
    }

    /// How many of the deck's faces are the user's own.
    pub fn own_faces(&self) -> usize {
        self.faces.iter().filter(|face| !face.is_built_in()).count()
    }

    pub fn card_count(&self) -> usize {
        self.piles().count() * self.faces.len()
    }
}

impl Face {
    pub fn printed_name(&self) -> Option<&str> {
        self.prints_name.then_some(&self.name)
    }

    /// The first word of the name of a face of the user's own: "Mia 2" and "Mia gasps" are both Mia.
    pub fn first_name(&self) -> Option<&str> {
        let name = self.printed_name().filter(|_| !self.is_built_in())?;
        name.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())
    }

    /// Whether the face has this name, in any letter case. A built-in one also answers to its
    /// file's name.
    pub fn is_called(&self, name: &str) -> bool {
        let name = folded(&tidy(name));
        folded(&self.name) == name
            || matches!(self.file, ArtFile::BuiltIn((stem, _)) if stem == name)
    }

    pub fn is_told_apart_from(&self, other: &Self) -> bool {
        self.unlike.iter().any(|mark| other.unlike.contains(mark))
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.file, ArtFile::BuiltIn(_))
    }
}

impl Back {
    pub fn art(&self) -> &Art {
        let (Self::Design(art) | Self::Photo(art)) = self;
        art
    }
}

impl ArtFile {
    pub fn path(&self) -> Option<&Path> {
        if let Self::Own(path) = self { Some(path) } else { None }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Own(path) => file_name(path),
            Self::BuiltIn((stem, _)) => format!("{stem}.svg"),
            Self::Missing => String::new(),
        }
    }
}
