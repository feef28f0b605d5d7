//! The figures behind the plain words.

use crate::base::geom::rounded;
use crate::base::keyword::Keyword;
use crate::game::Mode;
use crate::game::sim::{Estimate, Tally, Trial};
use crate::words::say::details::*;
use crate::words::{Message, Value};

pub fn heading(mode: Mode) -> Message {
    match mode {
        Mode::Teams => Teams { players: mode.players() }.into(),
        Mode::Race { .. } => Race { players: mode.players() }.into(),
    }
}

/// The detailed report's rows for the mean score, the ties and each seat's wins: a label and a
/// figure.
pub fn figures(tally: &Tally) -> Vec<(Message, Message)> {
    let margin = |it: Estimate| (it.value - it.ci95[0]).max(it.ci95[1] - it.value);
    let share = |it: Estimate| {
        Interval { value: percent(it.value, 1), margin: Value::Fixed(100.0 * margin(it), 1) }.into()
    };
    let (mean, is_teams) = (tally.mean_points(), tally.mode == Mode::Teams);
    let points =
        Interval { value: Value::Fixed(mean.value, 2), margin: Value::Fixed(margin(mean), 3) };
    let wins = |(wins, number): (Estimate, usize)| match is_teams {
        true => (TeamWins { number }.into(), share(wins)),
        false => (SeatWins { number }.into(), share(wins)),
    };
    [(if is_teams { POINTS } else { CARDS_WON }, points.into()), (TIES, share(tally.tie_share()))]
        .into_iter()
        .chain(tally.win_shares().into_iter().zip(1..).map(wins))
        .collect()
}

/// The sentences that say who played, what that assumes, and how to read the charts.
pub fn method(Trial { skill, games, seed }: Trial, draw: usize) -> Vec<Message> {
    let model = skill.model(draw);
    let assumptions = Assumptions {
        draw,
        recall: percent(model.recall.into(), 0),
        pace: percent(model.pace_spread.into(), 0),
        confusion: rounded(model.confusion.into(), 4),
        slip: rounded(model.slip.into(), 4),
    };
    let played = Played { games, skill: skill.word(), seed: seed.to_string() };
    let sentences = [Some(played.into()), skill.is_human().then(|| assumptions.into()), Some(KEY)];
    sentences.into_iter().flatten().collect()
}

pub fn percent(share: f64, decimals: usize) -> Message {
    Percent { number: Value::Fixed(100.0 * share, decimals) }.into()
}
