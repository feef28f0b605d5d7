//! What `simulate` makes of the deck, in plain words.

use serde_json::{Value, json};

use super::protocol::{Listener, Step};
use super::session::Session;
use crate::base::problem::{Code, Problem};
use crate::check::findings;
use crate::game::sim::{Skill, Trial};
use crate::job::Job;
use crate::words::Message;

/// Enough games to tell the look-alikes, and few enough for a phone.
const TRIAL: Trial = Trial { skill: Skill::Child, games: 10_000, seed: 1 };

pub fn of(session: &mut Session, listener: Listener) -> Value {
    let language = session.language();
    let progress = |_: &Message, steps, total| listener(Step::Done(steps, total));
    let mut job = Job { progress: &progress, ..session.job() };
    let (findings, _) = job.simulate(None, TRIAL, None);
    let headline = language.say_in_editor(findings::verdict(&job.sink));
    let problems = job.sink.finish();

    let say = |message: &Message| language.say_in_editor(message);
    let mut lines: Vec<String> = findings.summary.iter().map(say).collect();
    let mut pairs: Vec<([usize; 2], String)> = Vec::new();
    for Problem { details } in &problems {
        let (message, hint) = (&details.message, &details.hint);
        if let Code::LookAlike | Code::DuplicateFace = details.code
            && let [(one, _), (other, _)] = details.faces[..]
        {
            pairs.push(([one, other], format!("{} {}", say(message), say(hint))));
        }
    }
    let to_change = findings.to_change();
    for confusion in &to_change {
        match confusion.faces[..] {
            [a, b] if pairs.iter().any(|(pair, _)| [[a, b], [b, a]].contains(pair)) => {}
            [a, b] => pairs.push(([a, b], say(&confusion.advice()))),
            _ => lines.push(say(&confusion.advice())),
        }
    }
    let level = match problems.first() {
        Some(problem) if problem.is_error() => "bad",
        None if to_change.is_empty() => "good",
        _ => "doubtful",
    };
    let pairs: Value =
        pairs.iter().map(|(faces, why)| json!({ "faces": faces, "why": why })).collect();
    json!({ "level": level, "headline": headline, "lines": lines, "pairs": pairs })
}
