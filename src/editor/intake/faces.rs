//! Pictures take the places of built-in faces.

use std::path::Path;

use super::parcel::Parcel;
use super::shelf::Shelved;
use super::trial::{Intake, is_in};
use crate::art::Crop;
use crate::base::problem::{Code, Problem};
use crate::deck::Face;
use crate::deck::file::{DeckFile, FaceKeys, Name};
use crate::deck::load::{built_in, names};
use crate::editor::edit::keys;
use crate::editor::edit::roster::Roster;
use crate::editor::protocol::{Addition, Refusal};
use crate::editor::view::{Contents, View, stem};
use crate::words::say;

/// A shelved picture, and the entries that it is to have.
struct Newcomer {
    file: Shelved,
    entries: Vec<FaceKeys>,
}

/// Each picture comes with the keys of its entries, but for `art`.
pub fn add(intake: &mut Intake, pictures: &[(Parcel, Vec<FaceKeys>)]) -> Result<(), Refusal> {
    let mut is_first = true;
    // As many at a time as can be decoded side by side.
    for round in pictures.chunks(rayon::current_num_threads()) {
        let newcomer = |(parcel, entries): &(Parcel, Vec<FaceKeys>)| {
            let file = intake.shelve_picture(parcel)?;
            let linked = |it: &FaceKeys| FaceKeys { art: Some(file.link.clone()), ..it.clone() };
            Some(Newcomer { entries: entries.iter().map(linked).collect(), file })
        };
        let newcomers = round.iter().filter_map(newcomer).collect();
        is_first &= !admit(intake, newcomers, is_first)?;
        intake.report(round.len(), pictures.len());
    }
    Ok(())
}

/// Saves the deck with those that give a face, and says whether there were any.
fn admit(
    intake: &mut Intake,
    mut newcomers: Vec<Newcomer>,
    is_first: bool,
) -> Result<bool, Refusal> {
    let view = intake.session.view();
    let contents = view.contents()?;
    // The place, the pose and the crop that were asked for are the first picture's.
    let plain = Addition::default();
    let wishes = if is_first { intake.addition } else { &plain };
    while !newcomers.is_empty() {
        let file = seated(contents, &newcomers, wishes)?;
        let trial = intake.session.trial(&contents.manuscript, &file);
        let is_from_booth = wishes.pose.is_some();
        let fault = |(position, newcomer): (usize, &Newcomer)| {
            Some((position, objection(&trial, &newcomer.file, is_from_booth)?))
        };
        if let Some((position, problem)) = newcomers.iter().enumerate().rev().find_map(fault) {
            intake.refuse(&newcomers.remove(position).file, &problem);
            continue;
        }
        let files = || newcomers.iter().map(|newcomer| &newcomer.file);
        let trial = match named(trial.contents()?, files()) {
            unchanged if unchanged == file => trial,
            named => intake.session.trial(&contents.manuscript, &named),
        };
        let trial = intake.session.made_whole(trial);
        let trial = intake.session.without_lost_stars(&contents.deck, trial);
        intake.commit(trial, files())?;
        return Ok(true);
    }
    Ok(false)
}

/// The deck's file, with the newcomers in their places.
fn seated(
    contents: &Contents,
    newcomers: &[Newcomer],
    wishes: &Addition,
) -> Result<DeckFile, Refusal> {
    let (deck, mut roster) = (&contents.deck, Roster::new(contents));
    let mut entries: Vec<FaceKeys> = newcomers.iter().flat_map(|it| it.entries.clone()).collect();
    let model = wishes.pose.as_deref().and_then(|stem| built_in::named(stem).ok());
    if let Some(model) = model {
        entries[0].name = Some(Name(model.name(deck.language).into()));
        entries[0].pose = Some(model.pose.clone());
    }
    if let Some(crop) = wishes.crop {
        keys::frame(&mut entries[0], Some(Crop::Part(crop.into())), None)?;
    }
    // A spare needs no removing: the loader leaves out one whose name another face has.
    let is_the_model = |face: &Face| {
        face.entry.is_some() && model.is_some_and(|model| stem(face) == Some(model.stem()))
    };
    let mut position = roster.end_of_own();
    if let Some(face) = wishes.replace.or_else(|| deck.faces.iter().position(is_the_model)) {
        roster.remove(face)?;
        position = face;
    }
    roster.insert(position, entries);
    Ok(roster.into_file())
}

/// Why a picture cannot stay, if it gives no face that can be printed.
fn objection(trial: &View, file: &Shelved, is_from_booth: bool) -> Option<Problem> {
    let mut errors = trial.problems.iter().filter(|problem| problem.is_error());
    let Some(contents) = &trial.contents else { return errors.next().cloned() };
    let is_fatal = |problem: &&Problem| match problem.details.code {
        // These have a way out, and nobody should have to pull a face twice.
        Code::MissingGlyph | Code::MissingFont | Code::DuplicateName => false,
        Code::DuplicateFace => !is_from_booth,
        _ => true,
    };
    let error_of = |face: usize| {
        let is_about =
            |it: &&Problem| it.details.faces.last().is_some_and(|(last, _)| *last == face);
        errors.clone().filter(is_fatal).find(is_about)
    };
    let faces = positions(contents, &file.path);
    if faces.is_empty() {
        let (message, hint) = (say::editor::NO_FACE, say::editor::NO_FACE_HINT);
        let own = trial.problems.iter().find(|problem| is_in(problem, file)).cloned();
        return own.or_else(|| Some(Problem::error(Code::BlankArt, message, hint)));
    }
    let errors: Option<Vec<&Problem>> = faces.into_iter().map(error_of).collect();
    errors.map(|errors| errors[0].clone())
}

/// The deck's file, with a name on each of these pictures that had one and gave one face.
pub fn named<'a>(contents: &Contents, files: impl IntoIterator<Item = &'a Shelved>) -> DeckFile {
    let mut file = contents.file().clone();
    for shelved in files {
        let (name, is_fit_to_print) = names::from_file(Path::new(&shelved.name));
        if let [face] = positions(contents, &shelved.path)[..]
            && let face = &contents.deck.faces[face]
            && let Some(entry) = face.entry.filter(|_| face.request.frame.is_none())
            && is_fit_to_print
        {
            file.faces[entry].name.get_or_insert(Name(name));
        }
    }
    file
}

fn positions(contents: &Contents, path: &Path) -> Vec<usize> {
    let faces = &contents.deck.faces;
    (0..faces.len()).filter(|&face| faces[face].file.path() == Some(path)).collect()
}
