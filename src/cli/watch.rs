//! Builds again when a file that was really read has changed.
//!
//! It looks at the files' dates rather than asking the system for events: that works alike on
//! every system and network drive, and with editors that save by renaming.

use std::process::ExitCode;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::terminal;
use crate::job::Job;
use crate::words::{Message, say};
use crate::world::{Files, LONGEST_SAVE, Stamp};

const PAUSE: Duration = Duration::from_millis(10);
/// The wait after `--watch` sees a file change, before it checks that saving has finished.
const SETTLE: Duration = Duration::from_millis(5);
/// `--watch` sleeps this many times as long as a poll of the files took, where polling is slow.
const IDLE_SHARE: u32 = 50;

pub fn for_ever(job: &mut Job, build: impl Fn(&mut Job) -> ExitCode) -> ! {
    let mut number = 0u64;
    loop {
        number += 1;
        let outcome: Message = match build(job) {
            ExitCode::SUCCESS => say::watch::Done { number }.into(),
            _ => say::watch::Failed { number }.into(),
        };
        terminal::remark(&job.language().say(outcome));
        wait_for_change(&job.loader.files);
    }
}

/// Waits until a file has changed. One that is still being saved goes on changing, so two looks
/// must agree.
fn wait_for_change(files: &Files) {
    let (mut last, mut since) = (Vec::new(), Instant::now());
    loop {
        let started = Instant::now();
        let changes = files.changes();
        let patience = if changes.iter().any(Stamp::is_blank) { LONGEST_SAVE } else { SETTLE };
        if changes != last {
            since = started;
        } else if !changes.is_empty() && since.elapsed() >= patience {
            return;
        }
        sleep(if changes.is_empty() { PAUSE.max(started.elapsed() * IDLE_SHARE) } else { SETTLE });
        last = changes;
    }
}
