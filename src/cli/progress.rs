//! Progress, for tasks that take long enough to need it: a bar on a terminal, and else a line
//! now and then.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;

use super::terminal;
use crate::words::{Language, Message, say};

const BETWEEN_BARS: Duration = Duration::from_millis(100);
const BETWEEN_LINES: Duration = Duration::from_secs(2);

pub struct Meter {
    language: Language,
    task: Mutex<Option<Task>>,
}

struct Task {
    done: u64,
    next_at: Instant,
    bar: Option<ProgressBar>,
}

impl Meter {
    pub fn new(language: Language) -> Self {
        Self { language, task: Mutex::default() }
    }

    pub fn advance(&self, name: &Message, steps: u64, total: u64) {
        let is_terminal = std::io::stderr().is_terminal();
        let next_at = Instant::now() + if is_terminal { BETWEEN_BARS } else { BETWEEN_LINES };
        let mut current = self.task.lock();
        let task = current.get_or_insert(Task { done: 0, next_at, bar: None });
        task.done += steps;
        let done = task.done;
        if done >= total {
            if let Some(bar) = current.take().and_then(|task| task.bar) {
                bar.finish_and_clear();
            }
        } else if Instant::now() >= task.next_at {
            task.next_at = next_at;
            if is_terminal {
                task.bar
                    .get_or_insert_with(|| bar(self.language.say(name), total))
                    .set_position(done);
            } else {
                terminal::remark(&self.language.say(say::progress::Line { name, done, total }));
            }
        }
    }
}

fn bar(name: String, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}");
    let style = style.expect("a sound template").progress_chars("=> ");
    ProgressBar::new(total).with_style(style).with_message(name)
}
