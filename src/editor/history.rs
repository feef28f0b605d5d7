//! Undo and redo, as whole texts of the deck file, so that comments come back too.

use std::collections::VecDeque;
use std::sync::Arc;

use super::protocol::FaceId;

/// The size of all undo steps together, above which the oldest are forgotten.
const MOST_BYTES: usize = 16 << 20;

pub type Text = Arc<[u8]>;

/// A deck file, and the id of each face that it gives.
#[derive(Clone)]
pub struct Snapshot {
    pub text: Text,
    pub ids: Vec<FaceId>,
}

#[derive(Clone, Copy, Debug)]
pub enum Direction {
    Back,
    Forward,
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Snapshot>,
    future: Vec<Snapshot>,
    /// The id of the user's action that made the last undo step. Further changes with it join that
    /// step.
    action: Option<String>,
}

impl History {
    /// Records the deck as it was, `left`, as an undo step, unless the change continues the last
    /// `action`.
    pub fn record(&mut self, left: Snapshot, action: Option<&str>) {
        if !self.is_amid(action) {
            self.past.push_back(left);
        }
        self.action = action.map(Into::into);
        self.forget_the_future();
        while self.past.iter().map(|snapshot| snapshot.text.len()).sum::<usize>() > MOST_BYTES {
            self.past.pop_front();
        }
    }

    /// Whether the last undo step was made by this `action`.
    pub fn is_amid(&self, action: Option<&str>) -> bool {
        action.is_some() && action == self.action.as_deref()
    }

    pub fn forget_the_future(&mut self) {
        self.future.clear();
    }

    pub fn next(&self, direction: Direction) -> Option<&Snapshot> {
        match direction {
            Direction::Back => self.past.back(),
            Direction::Forward => self.future.last(),
        }
    }

    /// Undoes or redoes one step, and keeps the deck that is `left` so that the step can be
    /// reversed.
    pub fn travel(&mut self, direction: Direction, left: Snapshot) {
        self.action = None;
        match direction {
            Direction::Back => {
                self.past.pop_back();
                self.future.push(left);
            }
            Direction::Forward => {
                self.future.pop();
                self.past.push_back(left);
            }
        }
    }
}
