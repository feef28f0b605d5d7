//! Where each new face goes in the deck, and what it is called.

use std::path::Path;

use super::shelf::Shelved;
use crate::deck::Face;
use crate::deck::file::{FaceKeys, Name};
use crate::deck::load::built_in::{self, BuiltIn};
use crate::deck::load::names;
use crate::editor::edit::roster::{Entry, Roster};
use crate::editor::protocol::Addition;
use crate::editor::view::{Contents, grimace};
use crate::words::Language;

/// The deck as it was `before` an upload, with the faces added that the `files` gave in a `trial`
/// load.
pub fn seated<'a>(
    before: &'a Contents,
    trial: &Contents,
    files: &[&Shelved],
    wishes: &Addition,
) -> Roster<'a> {
    let (mut roster, language) = (Roster::new(before), before.deck.wording.language);
    // If the face to replace has left meanwhile, the picture is still added.
    let mut replaced = wishes.replace.as_ref().and_then(|face| before.place(face).ok());
    let mut copied = wishes.pose.as_deref().and_then(|stem| built_in::named(stem).ok());
    for file in files {
        for place in places(trial, file) {
            let mut entry = Entry::of(trial, place);
            let model = copied.take().or_else(|| free_idea(&trial.deck.faces[place], &roster));
            if let Some(model) = model {
                entry.keys.name.get_or_insert(Name(model.name(language).into()));
                entry.keys.pose = Some(model.pose.clone());
            } else if only_face(trial, file).is_some() {
                name_from_file(&mut entry.keys, file);
            }
            match replaced.take() {
                Some(old) => replace(&mut roster, before, old, entry),
                None => seat(&mut roster, entry, model, language),
            }
        }
    }
    roster.make_whole();
    roster
}

/// The grimace that was printed beside a worksheet's frame, unless another face pulls it already.
/// A class draws each grimace several times, and two faces with one pose would be an error.
fn free_idea(face: &Face, roster: &Roster) -> Option<&'static BuiltIn> {
    let idea = built_in::FACES.get(face.art.framing()?.idea?).filter(|_| face.pose.is_none())?;
    let mut poses = roster.entries.iter().filter_map(|entry| entry.keys.pose.as_ref());
    (!poses.any(|pose| pose.is_same_as(&idea.pose))).then_some(idea)
}

/// Gives the face at `old` the entry's picture. It keeps its id, and any name but its grimace's.
fn replace(roster: &mut Roster, before: &Contents, old: usize, mut entry: Entry) {
    let face = &before.deck.faces[old];
    let model = grimace(face).and_then(|stem| built_in::named(stem).ok());
    let is_called_after_it =
        model.is_some_and(|it| it.name(before.deck.wording.language) == face.name);
    if face.prints_name && !is_called_after_it {
        entry.keys.name = Some(Name(face.name.clone()));
    }
    let pose = entry.keys.pose.clone();
    roster.entries[old] = Entry { ids: vec![before.ids[old].clone()], ..entry };
    // The drawing of the same grimace would be its double.
    let is_its_double =
        |stem| built_in::named(stem).is_ok_and(|it| Some(&it.pose) == pose.as_ref());
    roster.entries.retain(|other| !other.stem.is_some_and(is_its_double));
}

/// Adds a new face to the deck: in place of the built-in one whose grimace or name it has, or else
/// after the user's other faces.
fn seat(roster: &mut Roster, mut entry: Entry, model: Option<&BuiltIn>, language: Language) {
    let namesake = || {
        let Name(name) = entry.keys.name.as_ref().filter(|_| !roster.is_hand_picked())?;
        built_in::FACES.iter().find(|it| it.name(language) == name)
    };
    let stem = model.or_else(namesake).map(BuiltIn::stem);
    let mut place = roster.end_of_own();
    if let Some(taken) = roster.entries.iter().position(|it| stem.is_some() && it.stem == stem) {
        let old = roster.entries.remove(taken);
        entry.keys.name = old.keys.name.or(entry.keys.name);
        for star in roster.stars.iter_mut().filter(|star| old.ids.contains(star)) {
            *star = entry.ids[0].clone();
        }
        place = place.min(taken);
    }
    roster.insert(place, [entry]);
}

/// Names an entry after its uploaded file, if that name is fit to print, since the stored copy has
/// lost it.
pub fn name_from_file(keys: &mut FaceKeys, file: &Shelved) {
    if let (name, true) = names::from_file(Path::new(&file.name)) {
        keys.name.get_or_insert(Name(name));
    }
}

/// The deck position of the one face that an upload gave. A group photo or a worksheet has none.
pub fn only_face(contents: &Contents, file: &Shelved) -> Option<usize> {
    let [place] = places(contents, file)[..] else { return None };
    contents.deck.faces[place].request.frame.is_none().then_some(place)
}

/// The places of the faces that are cut from a file.
pub fn places(contents: &Contents, file: &Shelved) -> Vec<usize> {
    let faces = &contents.deck.faces;
    (0..faces.len()).filter(|&place| faces[place].file.path() == Some(&file.path)).collect()
}
