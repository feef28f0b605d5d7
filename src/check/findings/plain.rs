//! The findings as sentences for a parent.

use super::details::percent;
use super::scale::{Scale, headline};
use crate::base::problem::{Code, Sink};
use crate::deck::{Deck, Face};
use crate::game::Mode;
use crate::game::sim::{Skill, Tally};
use crate::people::HAS_MODELS;
use crate::words::say::plain::*;
use crate::words::{Message, Value};

pub fn verdict(sink: &Sink) -> Message {
    match sink.count() {
        (0, 0) => READY,
        (0, _) if sink.has(Code::LookAlike) || sink.has(Code::NoGrimace) => ALIKE,
        (0, warnings) => Doubtful { warnings }.into(),
        (errors, _) => Invalid { errors }.into(),
    }
}

pub fn contents(deck: &Deck) -> Message {
    let colours: Vec<&str> = deck.teams.iter().map(|team| team.label.as_str()).collect();
    let (faces, cards) = (deck.faces.len(), deck.card_count());
    match deck.own_faces() {
        0 => BuiltInFaces { faces, cards, colours }.into(),
        own => OwnFaces { faces, own, cards, colours }.into(),
    }
}

/// The report's sentences on how the simulated games went, kept to what tells this deck from
/// another.
pub fn play(tallies: &[Tally], deck: &Deck, skill: Skill, scale: Option<Scale>) -> Vec<Message> {
    /// The share of races that end in a tie, above which the report mentions ties.
    const OFTEN: f64 = 0.1;
    let players = match skill {
        Skill::Child => CHILDREN,
        Skill::Adult => ADULTS,
        Skill::Blind => BLIND,
        Skill::Perfect => PERFECT,
    };
    let score = headline(tallies).map(|tally| match tally.mode {
        Mode::Teams => {
            let points = Value::Fixed(tally.mean_points().value, 1);
            TeamScore { players, points, most: deck.rules.best_score(tally.mode) }.into()
        }
        Mode::Race { .. } => {
            WrongGrabs { players, share: percent(tally.mistakes.share(), 0) }.into()
        }
    });
    let between = scale.map(|scale| {
        let [guessing, built_in] = [scale.guessing, scale.built_in].map(|score| match scale.mode {
            Mode::Teams => Value::Fixed(score, 1),
            Mode::Race { .. } => percent(1.0 - score, 0).into(),
        });
        if deck.place.is_none() {
            Guessing { guessing }.into()
        } else {
            Between { guessing, built_in }.into()
        }
    });
    let poor = scale.filter(|it| it.is_little_better_than_guessing()).map(|_| LITTLE_BETTER);
    let race = deck.rules.race;
    let of_two = tallies.iter().find(|tally| tally.mode != Mode::Teams && tally.mode.seats() == 2);
    let ties = of_two.map(|tally| tally.tie_share().value);
    let ties = ties.filter(|&share| race.is_multiple_of(2) && share > OFTEN);
    let ties = ties.map(|share| EvenRace { race, share: percent(share, 0), odd: race - 1 }.into());
    let uneven = (!tallies.iter().all(is_fair)).then_some(UNEVEN);
    [score, between, poor, ties, uneven].into_iter().flatten().collect()
}

/// The sentences about faces that could not be judged, and were taken to be unlike all others.
pub fn limits(deck: &Deck, unread: &[usize]) -> Vec<Message> {
    let is_drawing = |face: &&Face| face.pose.is_none() && !face.art.is_photograph();
    let drawings = deck.faces.iter().filter(is_drawing).count();
    let names: Vec<&str> = unread.iter().map(|&face| deck.faces[face].name.as_str()).collect();
    let photos: Message = match HAS_MODELS {
        true => Unread { names }.into(),
        false => NoModels { photos: unread.len() }.into(),
    };
    let sentences = [(unread.len(), photos), (drawings, NoPoses { faces: drawings }.into())];
    sentences.into_iter().filter(|&(count, _)| count > 0).map(|(_, sentence)| sentence).collect()
}

/// Whether chance explains the gap between the seats that won most and least.
fn is_fair(tally: &Tally) -> bool {
    /// The gap between seats' win rates that chance passes once in a thousand runs, in 95 %
    /// intervals.
    const CHANCE: f64 = 1.5;
    let shares = tally.win_shares();
    let width = shares.iter().map(|it| it.ci95[1] - it.ci95[0]).fold(0.0, f64::max);
    shares.iter().all(|a| shares.iter().all(|b| a.value - b.value <= CHANCE * width))
}
