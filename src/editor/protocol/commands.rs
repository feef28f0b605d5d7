//! What the page may ask.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{FaceId, Fractions};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Request {
    /// The revision of the deck, or the version of the card, that the page last saw.
    pub seen: Option<String>,
    /// The user's action that this request is part of. Changes in a row that share it are one step
    /// to undo.
    pub action: Option<String>,
    #[serde(flatten)]
    pub command: Command,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "command", content = "args", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Command {
    /// Asks for the page's words in a language, or without one in the editor's own.
    Words {
        language: Option<String>,
    },
    State {},
    /// Asks which of the chosen files are worth sending.
    Admit {
        files: Vec<Offer>,
    },
    Add(Addition),
    /// Opens an uploaded zip as the deck, in place of the current one.
    Open(Addition),
    Edit(Edit),
    /// Saves text that was being typed as the page closed. Nobody is left to hear of a refusal.
    Leave {
        edits: Vec<Edit>,
    },
    Undo {},
    Redo {},
    /// Undoes what the request's action, such as an upload, has done so far, and deletes its files.
    Abandon {},
    /// Asks for the people in a face's photo, and a crop for whoever is at `spot`.
    Photo {
        face: FaceId,
        rotate: Option<f64>,
        spot: Option<[f64; 2]>,
    },
    Picture {
        of: Subject,
        width: u32,
    },
    /// Asks which faces would make the best deck of so many.
    Pick {
        count: usize,
    },
    Documents {},
    Check {},
    Download(Order),
}

/// A change that touches only the deck file, and uploads nothing.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Edit {
    /// Sets settings, by their dotted paths.
    Set { keys: Keys },
    /// Sets keys of a face's entry.
    Change { face: FaceId, keys: Keys },
    /// Sets a crop together with the turn that it refers to, if the face still has that `picture`.
    Frame { face: FaceId, picture: String, keys: Keys },
    /// Adds a stroke of the brush, as the deck file spells it, if the face still has that `picture`.
    Brush {
        face: FaceId,
        picture: String,
        #[cfg_attr(test, ts(type = "{ paint: string, radius: number, points: number[][] }"))]
        stroke: toml::Value,
    },
    /// Says which built-in grimace a face pulls.
    Pose { face: FaceId, stem: Option<String> },
    /// Puts a face on the cover, or takes it off.
    Star { face: FaceId, is_on: bool },
    /// Moves a face by so many places.
    Shift { face: FaceId, by: isize },
    /// Moves a face to where another is.
    Move { face: FaceId, onto: FaceId },
    /// Removes a face. A built-in one replaces a user's own in a deck of up to 18; else the deck
    /// shrinks.
    Remove { face: FaceId },
    /// Removes faces, and adds no built-in ones in their place unless the deck would be too small.
    SetAside { faces: Vec<FaceId> },
    /// Says for good that these faces are not alike.
    TellApart { faces: Vec<FaceId> },
    /// Puts back a face that was removed, whatever has been done since.
    Restore { face: FaceId },
    /// Adds a built-in face, or puts it in another's place. After this or `Drop`, built-in faces
    /// are no longer added or removed automatically.
    Take { stem: String, replace: Option<FaceId> },
    /// Removes a built-in face, if the deck has it.
    Drop { stem: String },
    /// Adds a face for each person in this face's photo who has no card yet.
    TakeAll { face: FaceId },
    /// Adds a face, just after this one, for the next person in the same photo.
    TakeAnother { face: FaceId },
    /// Sets a team's `name` or `ink`, or takes its `back` away.
    Team { team: usize, keys: Keys },
    /// Changes the number of teams `by` so many, adding or removing at the end.
    Teams { by: isize },
    /// Corrects the printer by a number that was read off the calibration sheet.
    Calibrate { gauge: Gauge, typed: String },
}

/// Values as they would be typed in the deck file. `null` takes a key out.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Keys(
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    pub  BTreeMap<String, Option<toml::Value>>,
);

/// One of the measurements that are read off the calibration sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Gauge {
    ScaleA,
    ScaleB,
    ScaleY,
    LineX,
    LineY,
}

/// A file that the user has chosen, before its bytes are sent.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub name: String,
    pub size: u64,
}

/// An upload to add to the deck. Pictures, scans and zips become faces, and a font the deck's font.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Addition {
    pub files: Vec<Offer>,
    /// Whether the uploaded files are a saved deck's folder, each named by its path in that folder.
    pub folder: Option<bool>,
    /// The face that gets the first picture. It keeps its name, its place and its star.
    pub replace: Option<FaceId>,
    /// The stem of the built-in face whose grimace was imitated in the editor's photo booth.
    pub pose: Option<String>,
    /// The crop for the first picture's card.
    pub crop: Option<Fractions>,
    /// The team whose back the picture is for, instead of a face.
    pub back: Option<usize>,
    /// The names of pictures that crashed the WebAssembly core when they were last uploaded.
    pub fatal: Vec<String>,
}

/// What a preview is to show.
#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Subject {
    Card {
        face: FaceId,
        #[serde(flatten)]
        side: Side,
    },
    /// A preview of a face's card, made again with its background kept, faded or removed.
    Background {
        face: FaceId,
        background: String,
    },
    Back(Side),
    BuiltIn {
        stem: String,
        #[serde(flatten)]
        side: Side,
    },
    /// The whole picture that a face is cut from.
    Photo {
        face: FaceId,
        rotate: Option<f64>,
    },
    /// A page of a printout, counted from 0.
    Page {
        document: String,
        page: usize,
    },
}

/// Which of a face's cards to draw, and the settings to try on it. By default it is the first
/// team's large one.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Side {
    pub team: Option<usize>,
    pub small: Option<bool>,
    pub with: Option<Keys>,
}

/// A file that the page asks to download.
#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Order {
    Pdf {
        document: String,
    },
    /// A PDF of the cards of these faces alone.
    Reprint {
        faces: Vec<FaceId>,
    },
    /// A zip of what `build` writes.
    Game,
    Export {
        target: String,
        url: Option<String>,
    },
    /// A zip of the deck file and its pictures.
    Deck,
}

impl Command {
    /// Whether the command must be refused if the deck has changed since the page last saw it.
    /// Adding faces need not be, since it overwrites nothing.
    pub fn needs_the_present(&self) -> bool {
        match self {
            Self::Edit(_) | Self::Open(_) | Self::Undo {} | Self::Redo {} => true,
            Self::Add(addition) => addition.replace.is_some() || addition.back.is_some(),
            Self::Picture { of: Subject::Page { .. }, .. } => true,
            _ => false,
        }
    }

    pub fn is_long(&self) -> bool {
        matches!(self, Self::Add(_) | Self::Open(_) | Self::Check {} | Self::Download(_))
    }
}
