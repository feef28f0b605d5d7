//! Where a deck lies between one whose mimes tell nothing and the built-in deck.

use crate::deck::load::built_in;
use crate::deck::{Deck, Pack, Pose};
use crate::game::Mode;
use crate::game::sim::{self, Likeness, Tally, Trial};

/// The scores of guessing, of this deck and of the built-in one, under the same rules: a team's
/// points, or where only the race is played, the share of the grabs that are right.
#[derive(Clone, Copy)]
pub struct Scale {
    pub mode: Mode,
    pub guessing: f64,
    pub own: f64,
    pub built_in: f64,
}

impl Scale {
    pub fn of(tallies: &[Tally], deck: &Deck, trial: Trial) -> Option<Self> {
        /// The most games simulated to score guessing, and the built-in deck: enough for one
        /// decimal.
        const MOST_GAMES: u64 = 20_000;
        let tally = headline(tallies).filter(|_| trial.skill.is_human())?;
        let (mode, faces) = (tally.mode, deck.rules.faces);
        let play = |likeness: &dyn Fn(usize, usize) -> f32| {
            let row = |a| (0..faces).map(|b| if a == b { 1.0 } else { likeness(a, b) }).collect();
            let (table, games): (Likeness, _) =
                ((0..faces).map(row).collect(), trial.games.min(MOST_GAMES));
            score(&sim::run(deck.rules, mode, &table, Trial { games, ..trial }, &|_| {}))
        };
        let stock = built_in::deck(Pack::Classic, faces);
        let by_pose = |a: usize, b: usize| {
            stock
                .get(a)
                .zip(stock.get(b))
                .map_or(Pose::UNRELATED, |(a, b)| a.pose.likeness(&b.pose))
        };
        let built_in = if deck.place.is_none() { score(tally) } else { play(&by_pose) };
        Some(Self { mode, guessing: play(&|_, _| 1.0), own: score(tally), built_in })
    }

    /// The deck's place on the scale: 0 for guessing, and 1 for as good as the built-in deck.
    pub fn place(self) -> f64 {
        let gap = self.built_in - self.guessing;
        if gap > 0.0 { ((self.own - self.guessing) / gap).clamp(0.0, 1.0) } else { 1.0 }
    }

    pub fn is_little_better_than_guessing(self) -> bool {
        self.place() < 0.45
    }
}

/// The tally that gives the report its headline score: the team game's, if that was played.
pub fn headline(tallies: &[Tally]) -> Option<&Tally> {
    tallies.iter().find(|tally| tally.mode == Mode::Teams).or(tallies.first())
}

fn score(tally: &Tally) -> f64 {
    match tally.mode {
        Mode::Teams => tally.mean_points().value,
        Mode::Race { .. } => 1.0 - tally.mistakes.share(),
    }
}
