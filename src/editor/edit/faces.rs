//! Faces come, go and change places.

use std::collections::HashMap;

use super::roster::{Entry, Roster};
use crate::base::problem::{Code, Problem};
use crate::deck::file::Tags;
use crate::editor::protocol::{FaceId, Refusal};
use crate::game::Rules;
use crate::words::say;

/// The faces that the user has removed, each as it last was, so that it can be put back.
#[derive(Default)]
pub struct Bin(HashMap<FaceId, Removed>);

struct Removed {
    entry: Entry,
    place: usize,
    place_on_cover: Option<usize>,
    /// Whether the deck got smaller when the face was removed. If not, a built-in face stepped in.
    left_a_gap: bool,
}

impl Bin {
    /// The stems, as in `builtin:lion`, of the built-in faces that the user has removed.
    pub fn stems(&self) -> Vec<&'static str> {
        self.0.values().filter_map(|removed| removed.entry.stem).collect()
    }

    /// Removes a face from the deck. With `is_a_twin` it goes for being a look-alike, so another
    /// replaces it.
    pub fn remove(
        &mut self,
        roster: &mut Roster,
        face: FaceId,
        is_a_twin: bool,
    ) -> Result<(), Refusal> {
        let (place, entry) = (roster.place(&face)?, roster.remove(&face)?);
        let least = roster.file.rules.least_faces();
        let (is_unwanted, can_shrink) =
            (entry.stem.is_some() && !is_a_twin, roster.count() >= least);
        if is_unwanted && !can_shrink {
            let (message, hint) = (say::editor::TooFew { least }, say::editor::TOO_FEW_HINT);
            return Err(Problem::error(Code::Unplayable, message, hint).into());
        }
        let is_enough = roster.is_hand_picked() || roster.count() >= Rules::STANDARD.faces;
        let left_a_gap = is_unwanted || (entry.stem.is_none() && can_shrink && is_enough);
        if left_a_gap {
            roster.want(roster.count());
        }
        roster.spurned.extend(entry.stem);
        roster.make_whole();
        let place_on_cover = roster.stars.iter().position(|star| *star == face);
        self.0.insert(face, Removed { entry, place, place_on_cover, left_a_gap });
        Ok(())
    }

    pub fn restore(&self, roster: &mut Roster, face: &FaceId) -> Result<(), Refusal> {
        let Removed { entry, place, place_on_cover, left_a_gap } =
            self.0.get(face).ok_or(Refusal::NoSuchFace)?;
        if roster.place(face).is_ok() || entry.stem.is_some_and(|stem| roster.has(stem)) {
            return Ok(());
        }
        roster.insert(*place, [entry.clone()]);
        if let Some(place) = *place_on_cover {
            roster.stars.insert(place.min(roster.stars.len()), face.clone());
        }
        if *left_a_gap {
            roster.want(roster.wanted().max(roster.count()));
        }
        roster.make_whole();
        Ok(())
    }
}

pub fn set_aside(roster: &mut Roster, faces: &[FaceId]) -> Result<(), Refusal> {
    faces.iter().try_for_each(|face| roster.remove(face).map(drop))?;
    roster.want(roster.count().max(roster.file.rules.least_faces()));
    roster.make_whole();
    Ok(())
}

/// Gives the faces a new `unlike` tag in common, so that they are never called look-alikes.
pub fn tell_apart(roster: &mut Roster, faces: &[FaceId]) -> Result<(), Refusal> {
    let in_use = roster.entries.iter().filter_map(|entry| entry.keys.unlike.as_ref());
    let fresh = in_use.flat_map(|Tags(tags)| tags).max().map_or(1, |highest| highest + 1);
    for face in faces {
        roster.keys(face)?.unlike.get_or_insert(Tags(Vec::new())).0.push(fresh);
    }
    Ok(())
}

pub fn star(roster: &mut Roster, face: FaceId, is_on: bool) -> Result<(), Refusal> {
    roster.place(&face)?;
    if is_on != roster.stars.contains(&face) {
        roster.stars.retain(|star| *star != face);
        roster.stars.extend(is_on.then_some(face));
    }
    Ok(())
}

pub fn move_to(roster: &mut Roster, face: &FaceId, to: usize) -> Result<(), Refusal> {
    let entry = roster.remove(face)?;
    roster.insert(to, [entry]);
    Ok(())
}

/// Takes a built-in face into the deck. Two cards with one picture would spoil the game, so one
/// that the deck has stays as it is.
pub fn take(
    roster: &mut Roster,
    stem: &'static str,
    replace: Option<FaceId>,
) -> Result<(), Refusal> {
    if roster.has(stem) {
        return Ok(());
    }
    match replace {
        Some(face) => {
            let place = roster.place(&face)?;
            roster.entries[place] = Entry { ids: vec![face], ..Entry::built_in(stem) };
        }
        None => roster.entries.push(Entry::built_in(stem)),
    }
    roster.file.top.fill = Some(false);
    roster.want(roster.wanted().max(roster.count()));
    Ok(())
}
