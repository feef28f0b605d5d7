//! Checks a deck, and plays it.

use super::{Checked, File, Job};
use crate::check::findings::{self, Findings};
use crate::compose::{self, Kit};
use crate::game::Mode;
use crate::game::sim::{self, Trial};

impl Job<'_> {
    /// Plays the way that is `asked` for, or every way. The PDF is made if it is given a name.
    pub fn simulate(
        &mut self,
        asked: Option<Mode>,
        trial: Trial,
        report: Option<&str>,
    ) -> (Findings, Option<File>) {
        let Some(Checked { deck, composition, comparison, modes, .. }) = self.rehearse(asked)
        else {
            return (Findings::unplayed(Vec::new(), trial), None);
        };
        let unplayed = Findings::unplayed(composition, trial);
        if self.sink.has_errors() {
            return (unplayed, None);
        }
        let (likeness, total) = (comparison.likeness(), trial.games * modes.len() as u64);
        let play = |mode| {
            sim::run(deck.rules, mode, &likeness, trial, &|games| {
                (self.progress)(&crate::words::say::progress::PLAYING, games, total)
            })
        };
        let findings =
            unplayed.with_games(modes.into_iter().map(play).collect(), &deck, &comparison);
        let report = report.and_then(|name| {
            let document =
                compose::report(&Kit::new(&deck), &findings, &findings::verdict(&self.sink));
            self.pdfs(&[(name, document)])?.pop()
        });
        (findings, report)
    }
}
