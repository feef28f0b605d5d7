//! The deck as the page sees it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::history::Direction;
use super::protocol::{Fractions, Refusal};
use super::session::Session;
use super::view::{Contents, identity, stem};
use crate::art::Crop;
use crate::base::geom::{Size, rect};
use crate::base::keyword::Keyword;
use crate::base::problem::Problem;
use crate::base::units::{HALF_POKER, POKER};
use crate::deck::file::{DeckFile, Notation};
use crate::deck::load::built_in;
use crate::deck::palette::INKS;
use crate::deck::{CardLayout, Deck, Face, Team};
use crate::words::{Language, say};
use crate::world::{Locale, file_name};

pub fn words(language: Language) -> Value {
    let english = Language::default().table(say::page::ALL);
    let words: BTreeMap<_, _> = english.chain(language.table(say::page::ALL)).collect();
    json!({ "language": language.code(), "words": words })
}

pub fn of(session: &mut Session) -> Value {
    let (view, language) = (session.view(), session.language());
    let (contents, deck) = (view.contents.as_ref(), view.contents.as_ref().map(|it| &it.deck));
    let is_general = |problem: &&Problem| problem.details.faces.is_empty() || contents.is_none();
    let own = |deck: &Deck| deck.faces.iter().filter(|face| !face.is_built_in()).count();
    json!({
        "revision": view.revision,
        "language": language.code(),
        "folder": session.setup.shown_folder,
        "readable": contents.is_some(),
        "printable": contents.is_some() && !view.problems.iter().any(Problem::is_error),
        "canUndo": session.history.next(Direction::Back).is_some(),
        "canRedo": session.history.next(Direction::Forward).is_some(),
        "file": contents.map_or(json!({}), |contents| json!(contents.file())),
        "settings": contents.map_or(json!({}), settings),
        "layout": deck.map_or(layout(POKER, HALF_POKER), |deck| layout(deck.cards.large, deck.cards.small)),
        "teams": contents.map_or(json!([]), teams),
        "faces": contents.map_or(json!([]), |it| faces(it, &view.problems, language)),
        "missing": deck.map_or(0, |deck| deck.rules.faces.saturating_sub(own(deck))),
        "cover": deck.map_or(&[][..], |deck| &deck.cover),
        "problems": problems(view.problems.iter().filter(is_general), language),
        "gallery": gallery(deck.map_or(&[], |deck| &deck.faces), language),
        "inks": inks(language),
    })
}

pub fn refusal(refusal: &Refusal, language: Language) -> Value {
    match refusal {
        Refusal::Stale => json!({ "reason": "stale", "problems": [] }),
        Refusal::Problems(all) => {
            json!({ "reason": "problems", "problems": problems(all, language) })
        }
    }
}

pub fn problems<'a>(problems: impl IntoIterator<Item = &'a Problem>, language: Language) -> Value {
    let worded = |problem: &Problem| {
        let (details, place) = (&problem.details, problem.details.place.as_ref());
        let line = place.and_then(|place| place.line.as_ref());
        // The user knows a face by its name, and has never seen that of its stored file.
        let face = details.faces.last().filter(|_| line.is_none()).map(|(_, name)| name.clone());
        // A face's card says which face is meant.
        let key = details.key.as_deref().map(|key| match key.strip_prefix("face.") {
            Some(of_a_face) => of_a_face.rsplit('.').next().unwrap_or(key),
            None => key,
        });
        json!({
            "severity": details.severity,
            "code": problem.code(),
            "message": language.say_in_editor(&details.message),
            "hint": language.say_in_editor(&details.hint),
            "key": key,
            "file": face.or_else(|| place.map(|place| file_name(&place.file))),
            "line": line.map(|line| json!({ "number": line.number, "excerpt": line.excerpt })),
            "faces": details.faces.iter().map(|&(face, _)| face).collect::<Value>(),
        })
    };
    problems.into_iter().map(worded).collect()
}

fn settings(contents: &Contents) -> Value {
    let locale = Locale { language: contents.deck.language, paper: contents.deck.print.paper };
    json!(DeckFile::defaults(locale).overruled_by(contents.file()).values())
}

fn layout(large: Size, small: Size) -> Value {
    let window = CardLayout::new(large).window;
    let share =
        rect(window.x / large.w, window.y / large.h, window.w / large.w, window.h / large.h);
    json!({
        "large": [large.w, large.h],
        "small": [small.w, small.h],
        "window": Fractions::from(share),
        "aspect": window.size().aspect(),
    })
}

fn teams(contents: &Contents) -> Value {
    let team = |(team, version): (&Team, &String)| {
        json!({
            "name": team.name,
            "label": team.label,
            "ink": team.ink.write(),
            "hasOwnBack": team.back.is_some(),
            "version": version,
        })
    };
    contents.deck.teams.iter().zip(&contents.back_versions).map(team).collect()
}

fn faces(contents: &Contents, all: &[Problem], language: Language) -> Value {
    let mut uses: BTreeMap<String, usize> = BTreeMap::new();
    let describe = |(position, face): (usize, &Face)| {
        let picture = identity(face);
        let use_of_it = *uses.entry(picture.clone()).and_modify(|uses| *uses += 1).or_default();
        let is_its_own =
            |problem: &&Problem| problem.details.faces.iter().any(|it| it.0 == position);
        let framing = face.art.framing();
        json!({
            "id": format!("{picture}-{use_of_it}"),
            "version": contents.front_versions[position],
            "name": face.name,
            "named": face.prints_name,
            "kind": kind(face),
            "stem": stem(face),
            "file": face.file.name(),
            "pose": face.pose.as_ref().map(Notation::write),
            "crop": framing.map(|framing| Fractions::from(framing.crop)),
            "cropping": match face.request.crop {
                Crop::Auto => "auto",
                Crop::None => "none",
                Crop::Part(_) => "part",
            },
            "rotate": framing.map(|framing| framing.rotate).or(face.request.rotate).unwrap_or(0.0),
            "finish": face.request.finish.word(),
            "problems": problems(all.iter().filter(is_its_own), language),
        })
    };
    contents.deck.faces.iter().enumerate().map(describe).collect()
}

fn kind(face: &Face) -> &'static str {
    match face.art.framing() {
        _ if face.is_built_in() => "built-in",
        _ if face.art.thumbnail.is_none() => "unreadable",
        _ if face.request.frame.is_some() => "frame",
        Some(_) => "photo",
        None => "svg",
    }
}

fn gallery(faces: &[Face], language: Language) -> Value {
    let entry = |model: &built_in::BuiltIn| {
        json!({
            "stem": model.stem(),
            "name": model.name(language),
            "pose": model.pose.write(),
            "face": faces.iter().position(|face| stem(face) == Some(model.stem())),
        })
    };
    built_in::FACES.iter().map(entry).collect()
}

fn inks(language: Language) -> Value {
    let entry = |(name, ink): &(&str, _)| {
        let label = language.look_up(say::colours::ALL, name);
        json!({ "name": name, "label": label, "ink": Notation::write(ink) })
    };
    INKS.iter().map(entry).collect()
}
