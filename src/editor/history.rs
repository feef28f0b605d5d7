//! Undo and redo, as whole texts of the deck file, so that comments come back too.

use std::collections::VecDeque;
use std::sync::Arc;

/// The oldest steps are forgotten once all of them weigh this much.
const MOST_BYTES: usize = 16 << 20;

pub type Text = Arc<[u8]>;

#[derive(Clone, Copy, Debug)]
pub enum Direction {
    Back,
    Forward,
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Text>,
    future: Vec<Text>,
    /// What the last step belongs to, if more may join it.
    batch: Option<String>,
}

impl History {
    /// Notes a step away from `left`.
    pub fn record(&mut self, left: Text, batch: Option<&str>) {
        if batch.is_none() || batch != self.batch.as_deref() {
            self.past.push_back(left);
        }
        self.batch = batch.map(Into::into);
        self.future.clear();
        while self.past.iter().map(|text| text.len()).sum::<usize>() > MOST_BYTES {
            self.past.pop_front();
        }
    }

    pub fn next(&self, direction: Direction) -> Option<&Text> {
        match direction {
            Direction::Back => self.past.back(),
            Direction::Forward => self.future.last(),
        }
    }

    /// Notes a step from `left` to the `next` text.
    pub fn travel(&mut self, direction: Direction, left: Text) {
        self.batch = None;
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
