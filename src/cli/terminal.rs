//! Text for the terminal. anstream drops the colour in a pipe, and with `NO_COLOR`.

use std::fmt::{Display, Write as _};
use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use crate::base::problem::Problem;

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();

/// A user's text with its control characters spelled out, so that it cannot drive the terminal.
pub fn plain(text: impl Display) -> String {
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = text.to_string().replace('\t', " ");
    text.chars()
        .map(|c| if is_control(c) { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}

/// Whether it was delivered. A reader that has closed the pipe has had all that it wanted.
pub fn result(text: &str) -> bool {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            remark(&format!("The result could not be written to standard output: {error}."));
            false
        }
        _ => true,
    }
}

pub fn remark(text: &str) {
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn problems(problems: &[Problem]) {
    for problem in problems {
        let (style, severity) =
            if problem.is_error() { (BAD, "error") } else { (DOUBTFUL, "warning") };
        let mut text = format!(
            "{style}{severity}[{}]{style:#}: {BOLD}{}{BOLD:#}\n",
            problem.code(),
            plain(&problem.0.message)
        );
        if let Some(place) = &problem.0.place {
            let _ = writeln!(text, "  --> {}", plain(place));
            text.extend(place.line.iter().map(|line| format!("   |  {}\n", plain(&line.excerpt))));
        }
        remark(&format!("{text}   =  {}\n", plain(&problem.0.hint)));
    }
}

/// Progress, for tasks that take long enough to need it: a bar on a terminal, and else a line
/// now and then.
#[derive(Default)]
pub struct Bar(Mutex<Option<Task>>);

struct Task {
    done: u64,
    next_at: Instant,
    bar: Option<ProgressBar>,
}

impl Bar {
    pub fn advance(&self, name: &crate::words::Message, steps: u64, total: u64) {
        let is_terminal = std::io::stderr().is_terminal();
        let pause = Duration::from_millis(if is_terminal { 100 } else { 2000 });
        let mut current = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let task = current.get_or_insert_with(|| Task {
            done: 0,
            next_at: Instant::now() + pause,
            bar: None,
        });
        task.done += steps;
        let done = task.done;
        if done == total {
            return current
                .take()
                .and_then(|task| task.bar)
                .into_iter()
                .for_each(|bar| bar.finish_and_clear());
        }
        if Instant::now() < task.next_at {
            return;
        }
        task.next_at = Instant::now() + pause;
        if is_terminal {
            let style = || {
                ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}")
                    .expect("a sound template")
                    .progress_chars("=> ")
            };
            task.bar
                .get_or_insert_with(|| {
                    ProgressBar::new(total).with_style(style()).with_message(name.to_string())
                })
                .set_position(done);
        } else {
            remark(&format!("{name}: {done} of {total}"));
        }
    }
}
