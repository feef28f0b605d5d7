//! What the core answers.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{FaceId, Fractions, Gauge};
use crate::deck::file::Domain;

/// The answer to one of the page's commands, when that is not a file to download.
#[derive(Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Answer {
    Words(Words),
    /// The editor's state, or nothing if the page already has this revision.
    State(Option<Box<State>>),
    Admission(Admission),
    Outcome(Box<Outcome>),
    Photo(Photo),
    Pile(Vec<Candidate>),
    Documents(Documents),
    Verdict(Verdict),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refused {
    pub reason: Reason,
    pub problems: Vec<Problem>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Reason {
    Stale,
    NoSuchFace,
    Problems,
}

/// The description that comes with a downloaded file.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Label {
    pub name: String,
    pub media_type: &'static str,
    /// The sentences that tell the user how to print or use the downloaded file.
    pub advice: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Words {
    pub language: &'static str,
    /// The language's `[page]` table, by dotted keys such as `booth.keep`, with blanks as typed.
    pub words: BTreeMap<&'static str, &'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Admission {
    /// The positions, among the offered files, of those that the page should upload.
    pub admitted: Vec<usize>,
    pub refused: Vec<Problem>,
}

/// What a command changed in the deck, for the page to tell the user.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    pub state: State,
    /// The user's own faces that are new, or have a new picture.
    pub faces: Vec<FaceId>,
    /// The names of the faces that have left the deck.
    pub removed: Vec<String>,
    /// A problem for each file that was left out.
    pub refused: Vec<Problem>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    /// A token that changes whenever the deck does.
    pub revision: String,
    /// The editor's own language, which follows a change of the deck's.
    pub language: &'static str,
    /// The folder in which the deck is, or will be, saved. The browser-only editor has none.
    pub folder: Option<String>,
    /// Whether the deck file can be read. If not, `problems` says why, there are no faces, and
    /// every edit is refused.
    pub readable: bool,
    /// Whether the deck can be printed: none of its problems is an error.
    pub printable: bool,
    /// Whether the deck dates from before cut-outs, so that its photos keep their backgrounds by
    /// default.
    pub is_from_before_cut_outs: bool,
    /// Whether the user has chosen the built-in faces, so that a new photo replaces none of them.
    pub is_hand_picked: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The value in force for each setting, as the deck file spells it.
    #[cfg_attr(test, ts(type = "Settings"))]
    pub settings: BTreeMap<String, toml::Value>,
    /// What the calibration sheet should read, with the printer corrected as it is.
    pub readings: BTreeMap<Gauge, f64>,
    pub layout: Layout,
    pub teams: Vec<Team>,
    pub faces: Vec<Face>,
    /// How many faces the user has still to supply: built-in stand-ins, and gaps.
    pub missing: usize,
    /// The sheets of paper that the cards take.
    pub sheets: usize,
    /// The faces that the user chose for the cover, in order.
    pub cover: Vec<FaceId>,
    pub problems: Vec<Problem>,
    pub gallery: Vec<BuiltIn>,
    pub choices: Choices,
    /// The paths that the deck file links to.
    pub links: Vec<String>,
}

/// The values that the page's menus and controls offer.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choices {
    /// The values that each setting may take, and as `face.finish` and so on each key of a face.
    pub domains: BTreeMap<String, Domain>,
    /// The languages, each named in its own words.
    pub languages: Vec<Choice>,
    /// The inks that a team may have. Each value is like `#d7382e`.
    pub inks: Vec<Choice>,
    pub most_teams: usize,
    /// Whether this build has the models that cut a person out of their background.
    pub has_models: bool,
    pub exports: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub value: String,
    pub label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Layout {
    /// The size of a large card, in millimetres.
    pub large: [f64; 2],
    pub small: [f64; 2],
    /// The part of a large card that a photo fills.
    pub window: Fractions,
    /// The part of a large card's window that a caption does not cover.
    pub stage: Fractions,
    /// The window's width over its height, which a crop should have.
    pub aspect: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Team {
    /// The team's name as it is printed.
    pub label: String,
    pub ink: String,
    pub has_own_back: bool,
    /// A token that changes whenever the team's back may look different.
    pub version: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Face {
    pub id: FaceId,
    /// A token that changes whenever the face's cards may look different.
    pub version: String,
    /// A token for the picture that the face is cut from. Faces from one group photo share it.
    pub picture: String,
    pub name: String,
    /// Whether the face has a name of its own. If not, `name` is its number, which is never
    /// printed.
    pub named: bool,
    pub kind: FaceKind,
    /// The stem of the built-in face that this one is, or whose grimace it pulls.
    pub grimace: Option<&'static str>,
    pub has_pose: bool,
    /// The part of the turned photo that the card shows, in fractions.
    pub crop: Option<Fractions>,
    /// Where the crop lies on a large card, if a caption moves it.
    pub under_caption: Option<Fractions>,
    pub cropping: Cropping,
    /// The rotation of the picture on its card, in degrees clockwise.
    pub rotate: f64,
    pub finish: &'static str,
    pub brightness: f64,
    /// What was done with the photo's background. Never `auto`.
    pub background: &'static str,
    pub has_strokes: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum FaceKind {
    BuiltIn,
    Svg,
    /// Any picture made of pixels, but for a worksheet's frame. Only these have a crop.
    Photo,
    Frame,
    Unreadable,
}

/// Who chose a face's crop: the program or the user.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Cropping {
    Auto,
    None,
    /// The user chose a part of the photo.
    Part,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BuiltIn {
    pub stem: &'static str,
    pub name: String,
    /// The id of this built-in face in the deck, if the deck has it.
    pub face: Option<FaceId>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    pub is_error: bool,
    /// The problem's code, such as `check-crop`.
    pub code: &'static str,
    pub message: String,
    /// The advice that tells the user how to mend the problem.
    pub hint: String,
    /// The deck file's key that the problem is about, such as `crop` or `print.paper`.
    pub key: Option<String>,
    /// The file that the problem is about, if the user knows that by name.
    pub file: Option<String>,
    /// The line of the deck file that was mistyped.
    pub line: Option<Line>,
    pub faces: Vec<FaceId>,
    /// The one of the problem's `faces` to change, if changing one will mend it.
    pub culprit: Option<FaceId>,
    /// The stem of a built-in grimace that the deck lacks, for a retake.
    pub suggestion: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Candidate {
    pub face: FaceId,
    /// Why "Pick the best" would leave the face out, if it would.
    pub flaw: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    pub number: usize,
    pub excerpt: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Photo {
    /// The photo's turn in degrees, to which all these positions refer: as asked, or else as shown.
    pub rotate: f64,
    /// The photo's size in pixels.
    pub size: [f64; 2],
    /// The people found in the photo, in reading order.
    pub people: Vec<Person>,
    /// A crop round the spot of the photo that the request named, whether or not a face was found
    /// there.
    pub crop: Option<Fractions>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Person {
    pub head: Fractions,
    pub crop: Fractions,
    pub has_card: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Documents {
    /// The PDFs on offer. The game's come first, if it can be printed, and `calibration` and
    /// `worksheet` last.
    pub printouts: Vec<Printout>,
    /// All of the deck's problems, with those that only its pages show.
    pub problems: Vec<Problem>,
}

/// One of the game's PDFs.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Printout {
    pub document: &'static str,
    pub pages: usize,
    /// The size of the first page, in millimetres.
    pub size: [f64; 2],
    /// How the PDF is printed, as a value of `print.backs`.
    pub sides: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    pub level: Level,
    pub headline: String,
    pub lines: Vec<String>,
    /// Faces that the simulated players mixed up, though no problem names them.
    pub pairs: Vec<Pair>,
    /// All the problems that the headline of the Check screen counts.
    pub problems: Vec<Problem>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Level {
    Good,
    Doubtful,
    Bad,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pair {
    pub faces: [FaceId; 2],
    pub why: String,
}
