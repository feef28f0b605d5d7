//! Checks a deck, and plays it.

use super::{Checked, File, Job};
use crate::check::findings::{self, Findings};
use crate::compose::{self, Composer};
use crate::game::Mode;
use crate::game::sim::{self, Trial};
use crate::words::say;

impl Job<'_> {
    /// Plays the way that is `asked` for, or every way. The PDF is made if it is given a name,
    /// with a page of charts if it `has_details`.
    pub fn simulate(
        &mut self,
        asked: Option<Mode>,
        trial: Trial,
        report: Option<&str>,
        has_details: bool,
    ) -> (Findings, Option<File>) {
        let Some(Checked { deck, composition, comparison, modes, .. }) = self.rehearse(asked)
        else {
            return (Findings::unplayed(None, Vec::new(), trial), None);
        };
        let unplayed = Findings::unplayed(Some(&deck), composition, trial);
        if self.sink.has_errors() {
            return (unplayed, None);
        }
        let (likeness, total) = (comparison.likeness(), trial.games * modes.len() as u64);
        let progress = |games| (self.progress)(&say::progress::PLAYING, games, total);
        let play = |mode| sim::run(deck.rules, mode, &likeness, trial, &progress);
        let tallies = modes.into_iter().map(play).collect();
        let findings = unplayed.with_games(tallies, &deck, &comparison);
        let report = report.and_then(|name| {
            let verdict = findings::verdict(&self.sink);
            self.pdfs(&[(
                name,
                compose::report(&Composer::new(&deck), &findings, verdict, has_details),
            )])?
            .pop()
        });
        (findings, report)
    }
}
