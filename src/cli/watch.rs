//! Builds again when a file that was really read has changed.
//!
//! It looks at the files' dates rather than asking the system for events: that works alike on
//! every system and network drive, and with editors that save by renaming.

use std::process::ExitCode;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::terminal;
use crate::job::Job;

const PAUSE: Duration = Duration::from_millis(10);
/// Between the look that finds a change and the one that confirms it.
const SETTLE: Duration = Duration::from_millis(5);
/// Where looking is slow, it takes up at most one part in this many of the time.
const IDLE_SHARE: u32 = 50;

pub fn for_ever(job: &mut Job, build: impl Fn(&mut Job) -> ExitCode) -> ! {
    let mut builds = 0u64;
    loop {
        let outcome = if build(job) == ExitCode::SUCCESS {
            "is done"
        } else {
            "failed, and the earlier PDFs are as they were"
        };
        builds += 1;
        terminal::remark(&format!("Build {builds} {outcome}. Watching for changes; Ctrl-C stops."));
        // A file that is still being saved goes on changing, so wait for two looks to agree.
        let mut last = Vec::new();
        loop {
            let started = Instant::now();
            let changes = job.loader.files.changes();
            if !changes.is_empty() && changes == last {
                break;
            }
            sleep(if changes.is_empty() {
                PAUSE.max(started.elapsed() * IDLE_SHARE)
            } else {
                SETTLE
            });
            last = changes;
        }
    }
}
