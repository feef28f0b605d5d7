//! What `simulate` makes of the deck, in plain words.

use super::problems;
use super::protocol::{Candidate, FaceId, Level, Listener, Pair, Refusal, Step, Verdict};
use super::session::Session;
use super::view::{Contents, sifted};
use crate::base::problem::{Problem, Sink};
use crate::check::{self, Flaw, findings};
use crate::deck::Face;
use crate::game::sim::{Skill, Trial};
use crate::job::Job;
use crate::words::{Message, say};

/// The editor's simulation: enough games to tell the look-alikes, and few enough for a phone.
const TRIAL: Trial = Trial { skill: Skill::Child, games: 10_000, seed: 1 };

pub fn of(session: &mut Session, listener: Listener) -> Result<Verdict, Refusal> {
    let (view, language) = (session.view(), session.language());
    let contents = view.contents()?;
    let progress = |_: &Message, steps, total| listener(Step::Done(steps, total));
    let mut job = Job { progress: &progress, ..session.job() };
    let (findings, _) = job.simulate(None, TRIAL, None, false);
    let problems = sifted(job.sink.finish(), Some(&contents.deck));
    let mut counted = Sink::default();
    counted.extend(problems.clone());

    let say = |message: &Message| language.say_in_editor(message);
    let mut lines: Vec<String> = findings.summary.iter().map(say).collect();
    let mut pairs = Vec::new();
    let to_change = findings.to_change();
    for confusion in &to_change {
        let names_them = |problem: &Problem| {
            let named = &problem.details.faces;
            named.len() > 1 && named.iter().all(|(face, _)| confusion.faces.contains(face))
        };
        let why = say(&confusion.advice());
        match confusion.faces[..] {
            _ if problems.iter().any(names_them) => {}
            [a, b] => pairs.push(Pair { faces: [a, b].map(|it| contents.ids[it].clone()), why }),
            _ => lines.push(why),
        }
    }
    let level = match problems.first() {
        Some(problem) if problem.is_error() => Level::Bad,
        None if to_change.is_empty() => Level::Good,
        _ => Level::Doubtful,
    };
    let problems = problems::worded(&problems, Some(contents), language);
    Ok(Verdict { level, headline: say(&findings::verdict(&counted)), lines, pairs, problems })
}

/// Ranks the faces for "Pick the best": each, with why it is not among the best `count`, if it is
/// not. Built-in faces take the room that is left.
pub fn pick(contents: &Contents, count: usize, session: &Session) -> Vec<Candidate> {
    let all = contents.deck.faces.iter().cloned().zip(contents.ids.iter().cloned());
    let (faces, ids): (Vec<Face>, Vec<FaceId>) = all.unzip();
    // A name or a crop in the file may have come with a photo, so what was seen typed counts more.
    let claim = |place: usize| {
        let keys = faces[place].entry.map(|entry| &contents.file().faces[entry]);
        let is_described = keys.is_some_and(|keys| keys.name.is_some() || keys.crop.is_some());
        let is_chosen =
            session.touched.contains(&ids[place]) || contents.deck.cover.contains(&place);
        (is_chosen, is_described, !faces[place].is_built_in())
    };
    let count = count.max((0..ids.len()).filter(|&place| claim(place).0).count());
    let worded = |flaw| match flaw {
        Flaw::NoFace => say::editor::WITHOUT_A_FACE,
        Flaw::Unclear => say::editor::UNCLEAR,
        Flaw::Crowd => say::editor::CROWD,
        Flaw::Small => say::editor::SMALL,
        Flaw::Straight => say::editor::STRAIGHT,
        Flaw::Faint => say::editor::FAINT,
        Flaw::Alike => say::editor::ALIKE,
        Flaw::Surplus => say::editor::SURPLUS,
    };
    let flaws = check::pick(&faces, count, claim).flaws.into_iter();
    let flaws = flaws.map(|flaw| Some(session.language().say(worded(flaw?))));
    ids.into_iter().zip(flaws).map(|(face, flaw)| Candidate { face, flaw }).collect()
}
