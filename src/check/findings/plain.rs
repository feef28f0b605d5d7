//! The findings as sentences for a parent.

use crate::base::problem::Sink;
use crate::deck::Deck;
use crate::game::Mode;
use crate::game::sim::{Skill, Tally};
use crate::words::Message;
use crate::words::say::plain::*;

pub fn verdict(sink: &Sink) -> Message {
    match sink.count() {
        (0, 0) => READY,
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

pub fn play(tallies: &[Tally], deck: &Deck, skill: Skill) -> Vec<Message> {
    let players = match skill {
        Skill::Child => CHILDREN,
        Skill::Adult => ADULTS,
        Skill::Blind => BLIND,
        Skill::Perfect => PERFECT,
    };
    let typical =
        |tally: &Tally| (tally.mean_points().value.round(), deck.rules.best_score(tally.mode));
    let (teams, races): (Vec<&Tally>, Vec<&Tally>) =
        tallies.iter().partition(|tally| tally.mode == Mode::Teams);
    let without_pose = deck.faces.iter().filter(|face| face.pose.is_none()).count();

    let mut sentences = vec![if tallies.iter().all(is_fair) { FAIR } else { UNEVEN }];
    if let Some((points, most)) = teams.first().copied().map(typical) {
        sentences.push(TeamScore { points, most }.into());
    }
    if let Some((cards, most)) = races.first().copied().map(typical) {
        sentences.push(RaceScore { cards, most }.into());
    }
    sentences.push(players);
    if without_pose > 0 {
        sentences.push(NoPoses { faces: without_pose }.into());
    }
    sentences
}

/// Whether chance explains the gap between the seats that won most and least.
fn is_fair(tally: &Tally) -> bool {
    /// In widths of a 95 % interval. Chance goes past this about once in a thousand runs.
    const CHANCE: f64 = 1.5;
    let shares = tally.win_shares();
    let width = shares.iter().map(|it| it.ci95[1] - it.ci95[0]).fold(0.0, f64::max);
    shares.iter().all(|a| shares.iter().all(|b| a.value - b.value <= CHANCE * width))
}
