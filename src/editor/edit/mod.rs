//! Each edit, as a function from a deck to the file that should say it.

pub mod keys;
pub mod roster;

use roster::Roster;

use super::protocol::{Edit, Keys, Refusal};
use super::view::{Contents, stem};
use crate::art::{Crop, Part};
use crate::base::problem::Sink;
use crate::deck::Face;
use crate::deck::file::{Count, DeckFile, FaceKeys, Name};
use crate::deck::load::{Loader, built_in};
use crate::game::{Mode, Rules};

/// The deck may then have more or fewer faces than its rules ask for: see [`roster::made_whole`].
pub fn apply(edit: Edit, contents: &Contents, loader: &Loader) -> Result<DeckFile, Refusal> {
    let mut roster = Roster::new(contents);
    match edit {
        Edit::Set { keys } => return keys::set(contents, &keys),
        Edit::Change { face, keys } => change(&mut roster, face, &keys)?,
        Edit::Move { face, to } => roster.shift(face, to)?,
        Edit::Remove { face } => remove(&mut roster, face)?,
        Edit::Take { stem, replace } => take(&mut roster, &stem, replace)?,
        Edit::Split { face } => {
            let shown = contents.face(face)?;
            let original = loader.original(shown).ok_or(Refusal::Stale)?;
            let people = original.parts(true, shown.request.room, &mut Sink::default());
            split(&mut roster, face, &people)?;
        }
        Edit::Copy { face, crop, rotate } => {
            let rotate = rotate.or(shown_turn(contents.face(face)?));
            let part = Part { crop: Some(crop.into()), rotate, ..Part::WHOLE };
            let copy = showing(roster.entry(face)?, &part)?;
            roster.insert(face + 1, [copy]);
        }
    }
    Ok(roster.into_file())
}

fn change(roster: &mut Roster, face: usize, keys: &Keys) -> Result<(), Refusal> {
    let turn = roster.deck.faces.get(face).and_then(shown_turn);
    let entry = roster.entry(face)?;
    keys::set_on_face(entry, keys)?;
    // The crop was chosen on the picture as it was shown, which the core may have turned upright.
    if let Some(crop @ Crop::Part(_)) = entry.crop
        && keys.contains_key("crop")
        && !keys.contains_key("rotate")
    {
        keys::frame(entry, Some(crop), turn)?;
    }
    if let Some(name) = entry.name.clone().filter(|Name(name)| !name.is_empty()) {
        rename_on_cover(roster, face, name);
    }
    Ok(())
}

fn shown_turn(face: &Face) -> Option<f64> {
    face.art.framing().map(|framing| framing.rotate)
}

fn rename_on_cover(roster: &mut Roster, face: usize, name: Name) {
    let shown = &roster.deck.faces[face];
    let mut cover = roster.file.top.cover.iter_mut().flatten();
    let mention = cover.find(|Name(typed)| shown.is_called(typed));
    let is_renamed_star = roster.deck.cover.contains(&face) && !shown.is_called(&name.0);
    if let Some(mention) = mention.filter(|_| is_renamed_star) {
        *mention = name;
    }
}

/// A built-in face steps in for the user's own. Where none should, the deck gets smaller.
fn remove(roster: &mut Roster, face: usize) -> Result<(), Refusal> {
    let (deck, rules) = (roster.deck, roster.deck.rules);
    roster.remove(face)?;
    let least = Mode::ALL.map(|mode| rules.faces_needed(mode)).into_iter().max().unwrap_or(0);
    let shrinks = deck.faces[face].is_built_in() || rules.faces > Rules::STANDARD.faces;
    if shrinks && rules.faces > least {
        if deck.faces[face].is_built_in() {
            roster.keep_spares();
        }
        roster.file.rules.faces = Some(Count(rules.faces - 1));
    }
    Ok(())
}

fn take(roster: &mut Roster, typed: &str, replace: Option<usize>) -> Result<(), Refusal> {
    let wanted = built_in::named(typed).map_err(|_| Refusal::Stale)?.stem();
    let present = roster.deck.faces.iter().position(|face| stem(face) == Some(wanted));
    match (present, replace) {
        (Some(_), None) => {}
        (Some(present), Some(face)) if present == face => {}
        (_, Some(face)) => {
            *roster.entry(face)? = roster::built_in(wanted);
            // Two cards with one picture would spoil the game, so another steps in there.
            present.map_or(Ok(()), |present| roster.remove(present))?;
        }
        (None, None) => {
            let count = roster.deck.faces.len();
            roster.keep_spares();
            roster.insert(count, [roster::built_in(wanted)]);
            roster.file.rules.faces = Some(Count(roster.deck.rules.faces.max(count + 1)));
        }
    }
    Ok(())
}

fn split(roster: &mut Roster, face: usize, people: &[Part]) -> Result<(), Refusal> {
    if people.len() > 1 {
        let group = roster.entry(face)?;
        let faces: Result<Vec<_>, _> = people.iter().map(|part| showing(group, part)).collect();
        let faces = faces?;
        roster.remove(face)?;
        roster.insert(face, faces);
    }
    Ok(())
}

/// Another face from the picture of `entry`. It is someone else, so it has no name and no pose.
fn showing(entry: &FaceKeys, part: &Part) -> Result<FaceKeys, Refusal> {
    let mut entry = FaceKeys { name: None, pose: None, ..entry.clone() };
    entry.frame = part.frame.map(|frame| Count(frame + 1)).or(entry.frame);
    keys::frame(&mut entry, part.crop.map(Crop::Part), part.rotate)?;
    Ok(entry)
}
