//! What the page and the core say to each other. The page's types are made from this.

mod answers;
mod commands;
#[cfg(test)]
mod typescript;

pub use answers::*;
pub use commands::*;
use serde::{Deserialize, Serialize};

use crate::base::geom::{Rect, rect};
use crate::base::problem::{self, Sink};

/// The id of one face, for as long as the deck is open: through moves, new names, new pictures and
/// undo.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FaceId(pub String);

/// A rectangle in fractions of a photo: left, top, width and height.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fractions(pub [f64; 4]);

/// Why a command was not carried out.
#[derive(Debug)]
pub enum Refusal {
    /// The deck has changed since the page made the request.
    Stale,
    /// The face that the command names has left the deck.
    NoSuchFace,
    Problems(Vec<problem::Problem>),
}

/// A report of progress from a command that takes long.
pub enum Step<'a> {
    /// The number of steps just finished, and the total number of steps.
    Done(u64, u64),
    /// The name of the picture that is decoded next, to be reported if decoding it crashes.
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

impl Progress {
    pub fn hear(&mut self, step: &Step) {
        if let &Step::Done(steps, total) = step {
            let is_same_task = total == self.total && self.done < total;
            *self = Self { done: steps + if is_same_task { self.done } else { 0 }, total };
        }
    }
}

impl From<problem::Problem> for Refusal {
    fn from(problem: problem::Problem) -> Self {
        Self::Problems(vec![problem])
    }
}

impl From<Sink> for Refusal {
    fn from(sink: Sink) -> Self {
        Self::Problems(sink.finish().into_iter().filter(|it| it.is_error()).collect())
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
