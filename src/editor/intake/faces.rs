//! Pictures are tried in the deck, and those that give a face stay.

use super::parcel::Parcel;
use super::seating::{self, places};
use super::shelf::Shelved;
use super::trial::{Intake, is_in};
use crate::base::problem::{Code, Problem};
use crate::deck::file::FaceKeys;
use crate::editor::edit::keys;
use crate::editor::edit::roster::{Entry, Roster};
use crate::editor::protocol::{Addition, Refusal};
use crate::editor::view::{Contents, View};
use crate::words::say;

/// A picture that has been stored, with the deck file's entries that it is to have.
struct Newcomer {
    file: Shelved,
    entries: Vec<FaceKeys>,
}

/// Adds pictures to the deck. Each comes with the keys of its entries, but for `art`.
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

/// Saves the deck with the `newcomers` that give a face, and says whether there were any.
fn admit(
    intake: &mut Intake,
    mut newcomers: Vec<Newcomer>,
    is_first: bool,
) -> Result<bool, Refusal> {
    // New faces overwrite nothing, so they may follow a change from outside.
    let view = intake.session.look();
    let contents = view.contents()?;
    let is_casting = intake.is_casting(contents);
    // The place, the pose and the crop that were asked for are the first picture's.
    let plain = Addition::default();
    let wishes = if is_first { intake.addition } else { &plain };
    while !newcomers.is_empty() {
        let trial = intake
            .session
            .trial(&contents.manuscript, &tried(contents, &newcomers, wishes, is_casting)?);
        let is_from_booth = wishes.pose.is_some();
        let fault = |(position, newcomer): (usize, &Newcomer)| {
            Some((position, objection(&trial, &newcomer.file, is_from_booth)?))
        };
        if let Some((position, problem)) = newcomers.iter().enumerate().rev().find_map(fault) {
            intake.refuse(&newcomers.remove(position).file, &problem);
            continue;
        }
        let files: Vec<&Shelved> = newcomers.iter().map(|newcomer| &newcomer.file).collect();
        let mut roster = seating::seated(contents, trial.contents()?, &files, wishes);
        if let Some(star) = trial.contents()?.star_for_the_backs().filter(|_| is_casting) {
            // A picture that replaces another has taken its id.
            roster.stars =
                Vec::from_iter(roster.place(&star).map(|_| star).ok().or(wishes.replace.clone()));
        }
        let trial = intake.session.trial(&contents.manuscript, &roster);
        intake.commit(trial, files)?;
        return Ok(true);
    }
    Ok(false)
}

/// The roster with the new pictures in it, to be loaded on trial to see which faces they give.
fn tried<'a>(
    contents: &'a Contents,
    newcomers: &[Newcomer],
    wishes: &Addition,
    is_casting: bool,
) -> Result<Roster<'a>, Refusal> {
    let mut roster = Roster::new(contents);
    roster.stars.retain(|_| !is_casting);
    let mut entries: Vec<FaceKeys> = newcomers.iter().flat_map(|it| it.entries.clone()).collect();
    if let Some(crop) = wishes.crop {
        keys::frame(&mut entries[0], crop.into(), 0.0)?;
    }
    // A better copy of a picture is no duplicate of the one that it replaces.
    roster.entries.retain(|entry| wishes.replace.as_ref().is_none_or(|it| !entry.ids.contains(it)));
    roster.insert(roster.end_of_own(), entries.into_iter().map(Entry::new));
    // A scan may give many faces, and stand-ins must not take the deck over its limit meanwhile.
    if !roster.is_hand_picked() {
        roster.release_built_in(&Default::default());
    }
    roster.want(roster.wanted().max(roster.count()));
    Ok(roster)
}

/// Why an uploaded picture is refused, if it gives no face that can be printed.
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
        // Of two that are the same, the second is the one too many.
        let is_about = |it: &&Problem| {
            it.details
                .faces
                .iter()
                .skip(usize::from(it.details.code == Code::DuplicateFace))
                .any(|&(own, _)| own == face)
        };
        errors.clone().filter(is_fatal).find(is_about)
    };
    let faces = places(contents, file);
    if faces.is_empty() {
        let (message, hint) = (say::editor::NO_FACE, say::editor::NO_FACE_HINT);
        let own = trial.problems.iter().find(|problem| is_in(problem, file)).cloned();
        return own.or_else(|| Some(Problem::error(Code::BlankArt, message, hint)));
    }
    let errors: Option<Vec<&Problem>> = faces.into_iter().map(error_of).collect();
    errors.map(|errors| errors[0].clone())
}
