//! Plays many games, and counts what happened.

mod dice;
mod play;
mod player;
mod tally;

use std::sync::atomic::{AtomicU64, Ordering};

use dice::Dice;
use play::Table;
pub use player::{Model, Skill};
use rayon::prelude::*;
pub use tally::{Estimate, Mistakes, Tally};

use crate::game::{Mode, Rules};

/// The number of games in a batch. Each has its own dice, so the result does not depend on which
/// thread plays it.
const BATCH: u64 = 2048;

/// How alike each two faces are: 0 for nothing in common, 1 for the same.
pub type Likeness = Vec<Vec<f32>>;

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub skill: Skill,
    pub games: u64,
    pub seed: u64,
}

/// Plays a trial's games. `rules` must leave enough faces for `mode`, and `played` hears of each
/// batch.
pub fn run(
    rules: Rules,
    mode: Mode,
    likeness: &Likeness,
    trial: Trial,
    played: &(dyn Fn(u64) + Sync),
) -> Tally {
    let table = Table::new(rules, trial.skill, likeness);
    let next = AtomicU64::new(0);
    let work = |_| {
        let mut tally = Tally::new(rules, mode);
        let batches = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for batch in batches.take_while(|&batch| batch < trial.games.div_ceil(BATCH)) {
            let games = BATCH.min(trial.games - batch * BATCH);
            let mut dice = Dice::new(trial.seed, batch * 8 + mode.players() as u64);
            (0..games).for_each(|_| {
                table.play(mode, &mut dice, &mut tally).expect("players make only legal moves")
            });
            tally.random_draws += dice.draws;
            played(games);
        }
        tally
    };
    (0..rayon::current_num_threads())
        .into_par_iter()
        .map(work)
        .reduce(|| Tally::new(rules, mode), Tally::merge)
}

#[cfg(test)]
mod tests;
