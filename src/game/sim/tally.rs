//! Counts of what happened, and the estimates that follow from them.
//!
//! Only whole numbers are added up, so the order in which threads finish changes nothing.

use crate::game::{Face, Mode, Rules};

/// The z-score of a 95 % confidence interval.
const Z: f64 = 1.959_964;

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub mode: Mode,
    pub games: u64,
    pub random_draws: u64,
    pub mistakes: Mistakes,
    /// How often each score was made, by one team or one guesser.
    scores: Vec<u64>,
    first_rounds: Vec<u64>,
    /// How often each number of points was made at the whole table.
    table_totals: Vec<u64>,
    /// Outright wins for each seat, then ties.
    outcomes: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub ci95: [f64; 2],
}

impl Tally {
    pub fn new(rules: Rules, mode: Mode) -> Self {
        let best = rules.best_score(mode);
        Self {
            mode,
            games: 0,
            random_draws: 0,
            mistakes: Mistakes::new(rules.faces),
            scores: vec![0; best + 1],
            first_rounds: vec![0; if mode == Mode::Teams { rules.draw + 1 } else { 0 }],
            table_totals: vec![0; 2 * best + 1],
            outcomes: vec![0; mode.seats() + 1],
        }
    }

    pub(super) fn first_round(&mut self, points: [usize; 2]) {
        points.into_iter().for_each(|points| self.first_rounds[points] += 1);
    }

    pub(super) fn game(&mut self, points: &[usize]) {
        let total: usize = points.iter().sum();
        self.games += 1;
        self.table_totals[total] += 1;
        points.iter().for_each(|&points| self.scores[points] += 1);
        let best = points.iter().max();
        let leaders = points
            .iter()
            .enumerate()
            .fold(0u32, |set, (seat, p)| set | u32::from(Some(p) == best) << seat);
        self.outcomes[if leaders.is_power_of_two() {
            leaders.trailing_zeros() as usize
        } else {
            points.len()
        }] += 1;
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        self.games += other.games;
        self.random_draws += other.random_draws;
        self.mistakes.merge(&other.mistakes);
        add(&mut self.scores, &other.scores);
        add(&mut self.first_rounds, &other.first_rounds);
        add(&mut self.table_totals, &other.table_totals);
        add(&mut self.outcomes, &other.outcomes);
        self
    }

    /// The mean score. Its interval counts games, not teams: two teams at one table affect each
    /// other.
    pub fn mean_points(&self) -> Estimate {
        let per_seat = if self.mode == Mode::Teams { 0.5 } else { 1.0 };
        let shares = shares(&self.table_totals);
        let scores =
            || shares.iter().enumerate().map(|(total, share)| (total as f64 * per_seat, share));
        let value: f64 = scores().map(|(points, share)| points * share).sum();
        let variance: f64 = scores().map(|(points, share)| (points - value).powi(2) * share).sum();
        let margin = Z * (variance / (self.games - 1).max(1) as f64).sqrt();
        Estimate { value, ci95: [value - margin, value + margin] }
    }

    pub fn score_shares(&self) -> Vec<f64> {
        shares(&self.scores)
    }

    /// How often a team scored each number of points in round one. The race has no rounds.
    pub fn first_round_shares(&self) -> Vec<f64> {
        shares(&self.first_rounds)
    }

    pub fn win_shares(&self) -> Vec<Estimate> {
        (0..self.mode.seats()).map(|seat| self.outcome(seat)).collect()
    }

    pub fn tie_share(&self) -> Estimate {
        self.outcome(self.mode.seats())
    }

    /// The share of games with an outcome, with Wilson's interval, which stays honest near 0 and 1.
    fn outcome(&self, index: usize) -> Estimate {
        let (hits, games) = (self.outcomes[index] as f64, self.games as f64);
        let centre = (hits + Z * Z / 2.0) / (games + Z * Z);
        let margin = Z * (hits * (games - hits) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Estimate {
            value: hits / games,
            ci95: [(centre - margin).max(0.0), (centre + margin).min(1.0)],
        }
    }
}

/// How often each grimace was taken for each card.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistakes {
    faces: usize,
    guesses: Vec<u64>,
}

impl Mistakes {
    pub fn new(faces: usize) -> Self {
        Self { faces, guesses: vec![0; faces * faces] }
    }

    pub(super) fn record(&mut self, shown: Face, guess: Face) {
        self.guesses[usize::from(shown) * self.faces + usize::from(guess)] += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        add(&mut self.guesses, &other.guesses);
    }

    /// Faces with the share of guesses at them that were wrong, worst first.
    pub fn hardest(&self) -> Vec<(usize, f64)> {
        let wrong = |face: usize| (face, self.row(face).iter().sum::<u64>() - self.row(face)[face]);
        worst_first(
            (0..self.faces)
                .map(wrong)
                .map(|(face, wrong)| (face, wrong, self.row(face).iter().sum())),
        )
    }

    /// Pairs with the share of guesses at either that picked the other, worst first.
    pub fn most_confused(&self) -> Vec<([usize; 2], f64)> {
        let shown: Vec<u64> = (0..self.faces).map(|face| self.row(face).iter().sum()).collect();
        let pairs = (0..self.faces).flat_map(|b| (0..b).map(move |a| [a, b]));
        worst_first(
            pairs.map(|[a, b]| ([a, b], self.row(a)[b] + self.row(b)[a], shown[a] + shown[b])),
        )
    }

    /// The share of the guesses at any of these faces that picked another of them.
    pub fn among(&self, faces: &[usize]) -> f64 {
        let (mut mixed_up, mut all) = (0, 0);
        for &shown in faces {
            let others = faces.iter().filter(|&&card| card != shown);
            mixed_up += others.map(|&card| self.row(shown)[card]).sum::<u64>();
            all += self.row(shown).iter().sum::<u64>();
        }
        mixed_up as f64 / all.max(1) as f64
    }

    /// The share of all guesses that were wrong.
    pub fn share(&self) -> f64 {
        self.among(&Vec::from_iter(0..self.faces))
    }

    fn row(&self, shown: usize) -> &[u64] {
        &self.guesses[shown * self.faces..][..self.faces]
    }
}

fn worst_first<T>(counts: impl Iterator<Item = (T, u64, u64)>) -> Vec<(T, f64)> {
    let missed = counts.filter(|&(_, wrong, _)| wrong > 0);
    let mut rates: Vec<(T, f64)> =
        missed.map(|(what, wrong, all)| (what, wrong as f64 / all as f64)).collect();
    rates.sort_by(|a, b| b.1.total_cmp(&a.1));
    rates
}

fn add(sums: &mut [u64], more: &[u64]) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}

fn shares(counts: &[u64]) -> Vec<f64> {
    let total = counts.iter().sum::<u64>() as f64;
    counts.iter().map(|&count| count as f64 / total).collect()
}
