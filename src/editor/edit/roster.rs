//! The deck's faces as entries of its file, one to one, and the count that keeps the game whole.

use crate::deck::file::{Count, DeckFile, FaceKeys, Link, Name};
use crate::deck::{Deck, Face};
use crate::editor::protocol::Refusal;
use crate::editor::view::{Contents, stem};

/// A deck file whose entries are in the positions of the deck's faces.
///
/// The built-in faces that top the deck up follow those, and get entries only once they are touched.
pub struct Roster<'a> {
    pub deck: &'a Deck,
    pub file: DeckFile,
    /// Entries that gave no face, such as an empty worksheet.
    barren: Vec<FaceKeys>,
    spares: Vec<FaceKeys>,
}

impl<'a> Roster<'a> {
    pub fn new(contents: &'a Contents) -> Self {
        let (deck, mut file) = (&contents.deck, contents.file().clone());
        let typed = std::mem::take(&mut file.faces);
        let pinned = |face: &Face| {
            let mut entry = typed[face.entry?].clone();
            entry.page = face.page.map(|page| Count(page + 1)).or(entry.page);
            entry.frame = face.request.frame.map(|frame| Count(frame + 1));
            Some(entry)
        };
        file.faces = deck.faces.iter().filter_map(pinned).collect();
        let spares = deck.faces[file.faces.len()..].iter().filter_map(stem).map(built_in).collect();
        let is_barren = |index: &usize| deck.faces.iter().all(|face| face.entry != Some(*index));
        let barren = (0..typed.len()).filter(is_barren).map(|index| typed[index].clone()).collect();
        Self { deck, file, barren, spares }
    }

    pub fn entry(&mut self, face: usize) -> Result<&mut FaceKeys, Refusal> {
        if face >= self.file.faces.len() {
            self.keep_spares();
        }
        self.file.faces.get_mut(face).ok_or(Refusal::Stale)
    }

    pub fn insert(&mut self, at: usize, entries: impl IntoIterator<Item = FaceKeys>) {
        let at = at.min(self.file.faces.len());
        self.file.faces.splice(at..at, entries);
    }

    pub fn remove(&mut self, face: usize) -> Result<(), Refusal> {
        self.entry(face)?;
        self.file.faces.remove(face);
        Ok(())
    }

    pub fn shift(&mut self, face: usize, to: usize) -> Result<(), Refusal> {
        if face != to {
            self.entry(face.max(to))?;
            let entry = self.file.faces.remove(face);
            self.file.faces.insert(to, entry);
        }
        Ok(())
    }

    /// Gives each spare an entry, so that it stays where it is.
    pub fn keep_spares(&mut self) {
        self.file.faces.append(&mut self.spares);
    }

    /// Where a new picture goes: after the last of the user's own.
    pub fn end_of_own(&self) -> usize {
        self.deck.faces.iter().rposition(|face| !face.is_built_in()).map_or(0, |last| last + 1)
    }

    pub fn into_file(mut self) -> DeckFile {
        self.file.faces.append(&mut self.barren);
        self.file
    }
}

pub fn built_in(stem: &str) -> FaceKeys {
    FaceKeys { art: Some(Link(format!("builtin:{stem}"))), ..FaceKeys::default() }
}

/// The deck's file, with as many faces as its rules ask for.
///
/// A short deck is topped up. In a long one built-in faces give way, and then the rules do.
pub fn made_whole(contents: &Contents) -> DeckFile {
    let (deck, mut file) = (&contents.deck, contents.file().clone());
    let entered = deck.faces.iter().filter(|face| face.entry.is_some());
    let (mut count, wanted) = (entered.clone().count(), deck.rules.faces);
    let stand_ins = entered.filter(|face| face.is_built_in()).filter_map(|face| face.entry);
    for entry in stand_ins.rev().take(count.saturating_sub(wanted)) {
        file.faces.remove(entry);
        count -= 1;
    }
    if count > wanted {
        file.rules.faces = Some(Count(count));
    } else if count < wanted {
        file.top.fill = Some(true);
    }
    file
}

/// The file of `after`, without the names on its cover whose faces have just left the deck.
pub fn without_lost_stars(before: &Deck, after: &Contents) -> DeckFile {
    let has = |deck: &Deck, name: &str| deck.faces.iter().any(|face| face.is_called(name));
    let mut file = after.file().clone();
    if let Some(cover) = file.top.cover.as_mut().filter(|cover| !cover.is_empty()) {
        cover.retain(|Name(name)| has(&after.deck, name) || !has(before, name));
        file.top.cover.take_if(|cover| cover.is_empty());
    }
    file
}
