//! Each edit, as a function from a deck to the roster that it should have.

mod brush;
pub mod calibration;
mod faces;
pub mod keys;
mod people;
pub mod roster;
mod teams;

pub use faces::Bin;
use std::collections::HashSet;

use roster::Roster;

use super::photo::Photo;
use super::protocol::{Edit, FaceId, Refusal};
use super::view::{Contents, View};
use crate::art::Crop;
use crate::base::problem::Code;
use crate::deck::load::{Loader, built_in};

pub fn apply<'a>(
    edit: Edit,
    view: &'a View,
    loader: &Loader,
    bin: &mut Bin,
    touched: &HashSet<FaceId>,
) -> Result<Roster<'a>, Refusal> {
    let contents = view.contents()?;
    let mut roster = match edit {
        Edit::Set { .. } | Edit::Team { .. } | Edit::Teams { .. } | Edit::Calibrate { .. } => {
            Roster::as_typed(contents)
        }
        _ => Roster::new(contents),
    };
    roster.spurned = bin.stems();
    let model = |stem: &str| built_in::named(stem).map_err(|_| Refusal::NoSuchFace);
    match edit {
        Edit::Set { keys } => keys::set(&mut roster, &keys, touched)?,
        Edit::Change { face, keys } => keys::set_on(roster.keys(&face)?, &keys)?,
        Edit::Frame { face, picture, keys } => {
            let before = shown_turn(contents, &face, &picture)?;
            let entry = roster.keys(&face)?;
            let was_cropped = matches!(entry.crop, Some(Crop::Part(_)));
            keys::set_on(entry, &keys)?;
            // Left to itself, the crop of one pupil's card would be of the whole class.
            if entry.crop.is_none() && was_cropped {
                let photo =
                    Photo::of(contents, loader, &face, entry.rotate.as_ref().map(|it| it.0))?;
                photo
                    .crop_of_its_own()
                    .map_or(Ok(()), |it| keys::frame(entry, it, photo.rotate))?;
            }
            brush::follow_turn(entry, before, || Photo::of(contents, loader, &face, Some(0.0)))?;
        }
        Edit::Brush { face, picture, stroke } => {
            let rotate = shown_turn(contents, &face, &picture)?;
            brush::add(roster.keys(&face)?, stroke, rotate)?;
        }
        Edit::Pose { face, stem } => {
            let model = stem.as_deref().map(model).transpose()?;
            roster.keys(&face)?.pose = model.map(|model| model.pose.clone());
        }
        Edit::Star { face, is_on } => faces::star(&mut roster, face, is_on)?,
        Edit::Shift { face, by } => {
            let to = roster.place(&face)?.saturating_add_signed(by);
            faces::move_to(&mut roster, &face, to)?;
        }
        Edit::Move { face, onto } => {
            let to = roster.place(&onto)?;
            faces::move_to(&mut roster, &face, to)?;
        }
        Edit::Remove { face } => {
            let place = contents.place(&face)?;
            let twins = view.problems.iter().filter(|it| it.details.code == Code::LookAlike);
            let is_a_twin = twins.flat_map(|it| &it.details.faces).any(|(it, _)| *it == place);
            bin.remove(&mut roster, face, is_a_twin)?;
        }
        Edit::SetAside { faces } => faces::set_aside(&mut roster, &faces)?,
        Edit::TellApart { faces } => faces::tell_apart(&mut roster, &faces)?,
        Edit::Restore { face } => bin.restore(&mut roster, &face)?,
        Edit::Take { stem, replace } => faces::take(&mut roster, model(&stem)?.stem(), replace)?,
        Edit::Drop { stem } => {
            let entry = roster.entries.iter().find(|entry| entry.stem == Some(&stem));
            if let Some(face) = entry.map(|entry| entry.ids[0].clone()) {
                roster.file.top.fill = Some(false);
                bin.remove(&mut roster, face, false)?;
            }
        }
        Edit::TakeAll { face } => {
            people::take_all(&mut roster, &face, &Photo::of(contents, loader, &face, None)?)?;
        }
        Edit::TakeAnother { face } => {
            people::take_another(&mut roster, &face, &Photo::of(contents, loader, &face, None)?)?;
        }
        Edit::Team { team, keys } => teams::change(&mut roster.file, &contents.deck, team, &keys)?,
        Edit::Teams { by } => teams::add(&mut roster.file, &contents.deck, by)?,
        Edit::Calibrate { gauge, typed } => {
            calibration::correct(&mut roster.file, contents.deck.print, gauge, &typed)?;
        }
    }
    Ok(roster)
}

/// How far a face's picture is turned on its card, if it still has that `picture`.
fn shown_turn(contents: &Contents, face: &FaceId, picture: &str) -> Result<f64, Refusal> {
    let place = contents.place(face)?;
    let rotate = contents.deck.faces[place].art.framing().map_or(0.0, |framing| framing.rotate);
    (contents.picture(place) == picture).then_some(rotate).ok_or(Refusal::NoSuchFace)
}
