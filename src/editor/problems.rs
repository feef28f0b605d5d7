//! Problems as the page shows them: each once, about faces and not about stored files.

use std::path::Path;

use super::protocol::{self, Line, Reason, Refusal, Refused};
use super::store::is_stored_by_the_editor;
use super::view::Contents;
use crate::base::problem::{Code, Problem};
use crate::deck::{Deck, Face};
use crate::words::Language;
use crate::world::file_name;
use crate::world::litter::has_extension;

/// The ratio of resolutions from which one of two like pictures counts as the sharper.
const SHARPER: f64 = 1.1;

/// Words problems for the page. `contents` is the deck whose faces they are about, if any.
pub fn worded(
    problems: &[Problem],
    contents: Option<&Contents>,
    language: Language,
) -> Vec<protocol::Problem> {
    let word = |problem: &Problem| {
        let (details, place) = (&problem.details, problem.details.place.as_ref());
        let id = |place: usize| contents?.ids.get(place).cloned();
        let is_mistyped = matches!(details.code, Code::Syntax | Code::UnknownKey | Code::BadValue);
        let line = place.and_then(|place| place.line.as_ref()).filter(|_| is_mistyped);
        let file = place.map(|place| &place.file).filter(|_| details.faces.is_empty());
        // A face's card says which face is meant.
        let key = details.key.as_deref().map(|key| match key.strip_prefix("face.") {
            Some(of_a_face) => of_a_face.rsplit('.').next().unwrap_or(key),
            None => key,
        });
        protocol::Problem {
            is_error: problem.is_error(),
            code: problem.code(),
            message: language.say_in_editor(&details.message),
            hint: language.say_in_editor(&details.hint),
            key: key.map(Into::into),
            file: file.filter(|file| is_known_by_name(file)).map(|file| file_name(file)),
            line: line.map(|line| Line { number: line.number, excerpt: line.excerpt.clone() }),
            faces: details.faces.iter().filter_map(|&(place, _)| id(place)).collect(),
            culprit: contents.and_then(|contents| culprit(problem, &contents.deck)).and_then(id),
            suggestion: details.suggestion,
        }
    };
    problems.iter().map(word).collect()
}

pub fn refused(refusal: &Refusal, contents: Option<&Contents>, language: Language) -> Refused {
    let (reason, problems) = match refusal {
        Refusal::Stale => (Reason::Stale, &[][..]),
        Refusal::NoSuchFace => (Reason::NoSuchFace, &[][..]),
        Refusal::Problems(problems) => (Reason::Problems, &problems[..]),
    };
    Refused { reason, problems: worded(problems, contents, language) }
}

fn is_known_by_name(file: &Path) -> bool {
    !has_extension(file, "toml") && !is_stored_by_the_editor(file)
}

/// Which of two look-alike faces to give up: a built-in one, or else the more blurred, or else the
/// one without a name, or else the later.
fn culprit(problem: &Problem, deck: &Deck) -> Option<usize> {
    match (problem.details.code, &problem.details.faces[..]) {
        (_, &[(only, _)]) => Some(only),
        (Code::DuplicateFace | Code::LookAlike, &[(a, _), (b, _)]) => {
            let dpi = |face: &Face| face.art.framing().map_or(f64::MAX, |it| it.sharpness.dpi);
            let merits = |face: &Face, rival: &Face| {
                (!face.is_built_in(), dpi(face) > SHARPER * dpi(rival), face.prints_name)
            };
            let (earlier, later) = (deck.faces.get(a.min(b))?, deck.faces.get(a.max(b))?);
            Some(if merits(later, earlier) > merits(earlier, later) { a.min(b) } else { a.max(b) })
        }
        _ => None,
    }
}
