//! A deck that was saved as a zip takes the place of the whole deck, with its comments.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::parcel::SavedDeck;
use super::seating::{name_from_file, only_face};
use super::shelf::Shelved;
use super::trial::Intake;
use crate::deck::file::Link;
use crate::editor::edit::roster::Roster;
use crate::editor::protocol::Refusal;

pub fn open(intake: &mut Intake, saved: &SavedDeck) -> Result<(), Refusal> {
    let mut file = saved.file().clone();
    let mut copies = Copies { saved, shelved: BTreeMap::new() };
    file.cards.font = copies.relink(file.cards.font.take(), intake, Purpose::Font);
    file.top.words = copies.relink(file.top.words.take(), intake, Purpose::Words);
    for colour in &mut file.colours {
        colour.back = copies.relink(colour.back.take(), intake, Purpose::Picture);
    }
    for entry in &mut file.faces {
        entry.art = copies.relink(entry.art.take(), intake, Purpose::Picture);
    }
    file.faces.retain(|entry| entry.art.is_some());
    let has_lost_faces = file.faces.len() < saved.file().faces.len();

    let shelved: Vec<Shelved> = copies.shelved.into_values().flatten().collect();
    let trial = intake.session.fresh_trial(&saved.manuscript, &file);
    let contents = trial.contents()?;
    let mut roster = Roster::as_typed(contents);
    for (file, place) in shelved.iter().filter_map(|file| Some((file, only_face(contents, file)?)))
    {
        name_from_file(roster.keys(&contents.ids[place])?, file);
    }
    if has_lost_faces {
        roster.make_whole();
    }
    let trial = intake.session.trial(&contents.manuscript, &roster);
    intake.commit(trial, &shelved)
}

#[derive(Clone, Copy)]
enum Purpose {
    Picture,
    Font,
    Words,
}

/// The files copied from a zip into the deck's store. Each is stored once, however many links name
/// it.
struct Copies<'a> {
    saved: &'a SavedDeck,
    shelved: BTreeMap<PathBuf, Option<Shelved>>,
}

impl Copies<'_> {
    /// A zip's link, pointed at the stored copy of its file. A file that is refused has none.
    fn relink(
        &mut self,
        link: Option<Link>,
        intake: &mut Intake,
        purpose: Purpose,
    ) -> Option<Link> {
        let Some(parcel) = intake.refused.take(self.saved.parcel(link.as_ref()?))? else {
            return link;
        };
        let shelved = self.shelved.entry(parcel.path.clone()).or_insert_with(|| match purpose {
            Purpose::Picture => intake.shelve_picture(&parcel),
            Purpose::Words => intake.refused.take(intake.shelf.words(&parcel)),
            Purpose::Font => intake.refused.take(intake.shelf.font(&parcel)),
        });
        shelved.as_ref().map(|shelved| shelved.link.clone())
    }
}
