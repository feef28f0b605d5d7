//! What a simulation found, in the words that the terminal and the PDF both use.

use crate::base::keyword::Keyword;
use crate::base::problem::{Sink, counted, listed};
use crate::check::{Comparison, Composition};
use crate::deck::Deck;
use crate::game::Mode;
use crate::game::sim::{Estimate, Mistakes, Tally, Trial};

/// As many as one screen holds.
const LISTED: usize = 3;
/// A face missed this much more often than the deck's mean is worth changing.
const STANDS_OUT: f64 = 1.6;

pub struct Findings {
    pub composition: Vec<Composition>,
    pub trial: Trial,
    /// Empty for an invalid deck.
    pub tallies: Vec<Tally>,
    pub hardest: Vec<Trouble>,
    pub confused: Vec<Trouble>,
}

/// A face that was often missed, or two that were taken for each other.
pub struct Trouble {
    pub faces: Vec<usize>,
    pub names: Vec<String>,
    /// Of the guesses made at these faces.
    pub share: f64,
    pub advice: &'static str,
}

impl Findings {
    pub fn unplayed(composition: Vec<Composition>, trial: Trial) -> Self {
        Self { composition, trial, tallies: Vec::new(), hardest: Vec::new(), confused: Vec::new() }
    }

    pub fn with_games(self, tallies: Vec<Tally>, deck: &Deck, comparison: &Comparison) -> Self {
        let mut mistakes = Mistakes::new(deck.faces.len());
        tallies
            .iter()
            .filter(|_| self.trial.skill.is_human())
            .for_each(|tally| mistakes.merge(&tally.mistakes));
        let trouble = |faces: &[usize], share, advice| Trouble {
            faces: faces.to_vec(),
            names: faces.iter().map(|&face| deck.faces[face].name.clone()).collect(),
            share,
            advice,
        };
        let (hardest, confused) = (mistakes.hardest(), mistakes.most_confused());
        let mean = hardest.iter().map(|(_, share)| share).sum::<f64>() / deck.faces.len() as f64;
        let hard = |&(face, share): &(usize, f64)| {
            trouble(
                &[face],
                share,
                if share > STANDS_OUT * mean {
                    "give it a feature of its own"
                } else {
                    "keep it: near the deck's average"
                },
            )
        };
        let mixed = |&(pair, share): &([usize; 2], f64)| {
            trouble(
                &pair,
                share,
                if comparison.is_look_alike(pair) {
                    "change one, or add a hand gesture"
                } else {
                    "keep both: exaggerate the difference"
                },
            )
        };
        let (hardest, confused) = (
            hardest.iter().take(LISTED).map(hard).collect(),
            confused.iter().take(LISTED).map(mixed).collect(),
        );
        Self { tallies, hardest, confused, ..self }
    }

    pub fn cards(&self) -> String {
        let describe = |alike: &[Composition]| {
            let names = listed(&alike.iter().map(|colour| &colour.colour).collect::<Vec<_>>());
            let each = if alike.len() > 1 { "each of " } else { "" };
            format!("{} large and {} small cards in {each}{names}", alike[0].large, alike[0].small)
        };
        self.composition
            .chunk_by(|a, b| (a.large, a.small) == (b.large, b.small))
            .map(describe)
            .collect::<Vec<_>>()
            .join("; ")
    }

    /// Who played, and what that assumes.
    pub fn players(&self) -> String {
        let (Trial { skill, games, seed }, model) = (self.trial, self.trial.skill.model());
        let played = format!("{games} games each, {} players, seed {seed}.", skill.word());
        match skill.is_human() {
            true => format!(
                "{played} These players are assumptions, not measurements of real people: recall {}, pace ±{}, \
                 confusion {}, slip {}. Bars: one team's or seat's score. Intervals: 95 %.",
                percent(model.recall.into(), 0),
                percent(model.pace_spread.into(), 0),
                model.confusion,
                model.slip
            ),
            false => format!("{played} Bars: one team's or seat's score. Intervals: 95 %."),
        }
    }
}

pub fn heading(mode: Mode) -> String {
    format!("{} players: {}", mode.players(), if mode == Mode::Teams { "teams" } else { "race" })
}

/// The mean, each seat's wins and the ties: a label, and a figure with its interval.
pub fn figures(tally: &Tally) -> Vec<(String, String)> {
    let margin = |estimate: Estimate| {
        (estimate.value - estimate.ci95[0]).max(estimate.ci95[1] - estimate.value)
    };
    let share = |estimate: Estimate| {
        format!("{} ±{:.1}", percent(estimate.value, 1), 100.0 * margin(estimate))
    };
    let (mean, is_teams) = (tally.mean_points(), tally.mode == Mode::Teams);
    let mut rows = vec![(
        if is_teams { "points" } else { "won in all" }.into(),
        format!("{:.2} ±{:.2}", mean.value, margin(mean)),
    )];
    rows.push(("ties".into(), share(tally.tie_share())));
    let seat = if is_teams { "team" } else { "seat" };
    rows.extend(
        tally
            .win_shares()
            .into_iter()
            .zip(1..)
            .map(|(wins, number)| (format!("{seat} {number} wins"), share(wins))),
    );
    rows
}

pub fn percent(share: f64, decimals: usize) -> String {
    format!("{:.decimals$} %", 100.0 * share)
}

pub fn verdict(sink: &Sink) -> String {
    let (errors, warnings) = sink.count();
    match (errors, warnings) {
        (0, 0) => "The deck is valid: complete, fair and ready to print.".into(),
        (0, _) => format!("The deck is valid, with {} to look at.", counted(warnings, "warning")),
        _ => format!("The deck is not valid: {} to fix.", counted(errors, "error")),
    }
}
