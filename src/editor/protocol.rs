//! What the page may ask, and why it may be refused. `page/bridge/protocol.js` explains each field.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::geom::{Rect, rect};
use crate::base::problem::{Problem, Sink};

#[derive(Debug, Deserialize)]
pub struct Request {
    /// The revision of the deck, or the version of the card, that the page had before it.
    pub seen: Option<String>,
    #[serde(flatten)]
    pub command: Command,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "command", content = "args", rename_all = "kebab-case")]
pub enum Command {
    Words {
        language: Option<String>,
    },
    /// The answer is `null` if the page has seen it.
    State {},
    /// Which of these files are worth sending.
    Admit {
        files: Vec<Offer>,
    },
    Add(Addition),
    /// Adds a zip in the place of the whole deck.
    Open(Addition),
    Undo {},
    Redo {},
    Photo {
        face: usize,
        rotate: Option<f64>,
        spot: Option<[f64; 2]>,
    },
    Picture {
        of: Subject,
        width: u32,
    },
    Documents {},
    Check {},
    Download(Order),
    #[serde(untagged)]
    Edit(Edit),
}

/// A change to the deck file alone.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "command", content = "args", rename_all = "kebab-case")]
pub enum Edit {
    Set { keys: Keys },
    Change { face: usize, keys: Keys },
    Move { face: usize, to: usize },
    Remove { face: usize },
    Take { stem: String, replace: Option<usize> },
    Split { face: usize },
    Copy { face: usize, crop: Fractions, rotate: Option<f64> },
}

/// `None` takes a key out.
pub type Keys = BTreeMap<String, Option<toml::Value>>;

/// Left, top, width and height.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Fractions(pub [f64; 4]);

/// A file that the user has chosen, before its bytes are sent.
#[derive(Clone, Debug, Deserialize)]
pub struct Offer {
    pub name: String,
    pub size: u64,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Addition {
    pub files: Vec<Offer>,
    pub replace: Option<usize>,
    pub pose: Option<String>,
    pub crop: Option<Fractions>,
    pub back: Option<usize>,
    /// Additions in a row that share this are undone together.
    pub batch: Option<String>,
    /// Pictures that stopped the core when they were last tried.
    pub fatal: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Subject {
    Card {
        face: usize,
        #[serde(flatten)]
        side: Side,
    },
    Back(Side),
    BuiltIn {
        stem: String,
        #[serde(flatten)]
        side: Side,
    },
    Photo {
        face: usize,
        rotate: Option<f64>,
    },
    Page {
        document: String,
        page: usize,
        #[serde(default)]
        with: Keys,
    },
}

/// Which of a face's cards, and the settings to try on it.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Side {
    pub team: usize,
    pub small: bool,
    pub with: Keys,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Order {
    Pdf {
        document: String,
        #[serde(default)]
        only: Vec<usize>,
    },
    Game,
    Export {
        target: String,
        url: Option<String>,
    },
    Deck,
}

#[derive(Debug)]
pub enum Refusal {
    /// It was asked of a deck that has changed since, or of a part that the deck does not have.
    Stale,
    Problems(Vec<Problem>),
}

/// News of a long command.
pub enum Step<'a> {
    /// So many more steps are done, out of so many in all.
    Done(u64, u64),
    /// This picture is next, should its decoder stop the core.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a panic is caught here"))]
    Reading(&'a str),
}

/// How far a long command has come.
#[derive(Default, Serialize)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

pub type Listener<'a> = &'a (dyn Fn(Step) + Sync);

impl Command {
    /// Whether it must be refused if the deck is no longer as the page saw it. New faces go after
    /// the others, so they can overwrite nothing.
    pub fn needs_the_present(&self) -> bool {
        match self {
            Self::Edit(_) | Self::Open(_) | Self::Undo {} | Self::Redo {} => true,
            Self::Add(addition) => addition.replace.or(addition.back).is_some(),
            Self::Download(Order::Pdf { only, .. }) => !only.is_empty(),
            Self::Picture { of: Subject::Page { .. }, .. } => true,
            _ => false,
        }
    }

    pub fn is_long(&self) -> bool {
        matches!(self, Self::Add(_) | Self::Open(_) | Self::Check {} | Self::Download(_))
    }
}

impl Progress {
    pub fn hear(&mut self, step: &Step) {
        if let &Step::Done(steps, total) = step {
            let is_same_task = total == self.total && self.done < total;
            *self = Self { done: steps + if is_same_task { self.done } else { 0 }, total };
        }
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self::Problems(vec![problem])
    }
}

impl From<Sink> for Refusal {
    fn from(sink: Sink) -> Self {
        Self::Problems(sink.finish().into_iter().filter(Problem::is_error).collect())
    }
}

impl From<Rect> for Fractions {
    fn from(Rect { x, y, w, h }: Rect) -> Self {
        Self([x, y, w, h])
    }
}

impl From<Fractions> for Rect {
    fn from(Fractions([x, y, w, h]): Fractions) -> Self {
        rect(x, y, w, h)
    }
}
