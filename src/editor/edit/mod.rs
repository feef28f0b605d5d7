//! Each edit, as a function from a deck to the roster that it should have.

pub mod calibration;
mod faces;
pub mod keys;
mod people;
pub mod roster;
mod teams;

pub use faces::Bin;
use roster::Roster;

use super::photo::Photo;
use super::protocol::{Edit, Refusal};
use super::view::Contents;
use crate::deck::load::{Loader, built_in};

pub fn apply(
    edit: Edit,
    contents: &Contents,
    loader: &Loader,
    bin: &mut Bin,
) -> Result<Roster, Refusal> {
    let mut roster = match edit {
        Edit::Set { .. } | Edit::Team { .. } | Edit::Teams { .. } | Edit::Calibrate { .. } => {
            Roster::as_typed(contents)
        }
        _ => Roster::new(contents),
    };
    let model = |stem: &str| built_in::named(stem).map_err(|_| Refusal::NoSuchFace);
    match edit {
        Edit::Set { keys } => keys::set(&mut roster, &keys)?,
        Edit::Change { face, keys } => keys::set_on(roster.keys(&face)?, &keys)?,
        Edit::Frame { face, picture, keys } => {
            if contents.picture(contents.place(&face)?) != picture {
                return Err(Refusal::NoSuchFace);
            }
            keys::set_on(roster.keys(&face)?, &keys)?;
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
        Edit::Remove { face } => bin.remove(&mut roster, face, contents.deck.rules)?,
        Edit::Restore { face } => bin.restore(&mut roster, &face)?,
        Edit::Take { stem, replace } => faces::take(&mut roster, model(&stem)?.stem(), replace)?,
        Edit::Drop { stem } => {
            let entry = roster.entries.iter().find(|entry| entry.stem == Some(&stem));
            if let Some(face) = entry.map(|entry| entry.ids[0].clone()) {
                bin.remove(&mut roster, face, contents.deck.rules)?;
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
