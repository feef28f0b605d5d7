//! A deck file as it is to be, and who is who in it.
//!
//! An edit changes this plain list by ids. The file's own ways of meaning a face, which are a
//! place, a name and a gap that is filled, are worked out from the list afterwards.

use crate::deck::file::{Count, DeckFile, FaceKeys, Link, Name};
use crate::deck::{Deck, Face};
use crate::editor::protocol::{FaceId, Refusal};
use crate::editor::view::{Contents, stem};

#[derive(Clone)]
pub struct Roster {
    /// The settings and the colours. Its faces are in `entries`.
    pub file: DeckFile,
    pub entries: Vec<Entry>,
    /// The faces on the cover, in order.
    pub stars: Vec<FaceId>,
    /// The number of faces that the rules ask for.
    wanted: usize,
    /// The keys of entries that gave no face, such as an empty worksheet.
    barren: Vec<FaceKeys>,
}

#[derive(Clone)]
pub struct Entry {
    pub keys: FaceKeys,
    /// One for each face that it gives. A new entry has none until it has been loaded.
    pub ids: Vec<FaceId>,
    /// Which built-in face it is, if it is one.
    pub stem: Option<&'static str>,
    /// Whether it only tops the deck up, and so need not be written.
    pub is_spare: bool,
}

impl Entry {
    pub fn new(keys: FaceKeys) -> Self {
        Self { keys, ids: Vec::new(), stem: None, is_spare: false }
    }

    pub fn built_in(stem: &'static str) -> Self {
        let art = Some(Link(format!("builtin:{stem}")));
        Self { stem: Some(stem), ..Self::new(FaceKeys { art, ..FaceKeys::default() }) }
    }

    /// For one face alone, though its entry in the file may give several.
    pub fn of(contents: &Contents, place: usize) -> Self {
        let (face, ids) = (&contents.deck.faces[place], vec![contents.ids[place].clone()]);
        match (face.entry, stem(face)) {
            (None, Some(stem)) => Self { ids, is_spare: true, ..Self::built_in(stem) },
            (entry, stem) => {
                let typed = entry.map(|entry| contents.file().faces[entry].clone());
                let mut keys = typed.unwrap_or_default();
                keys.page = face.page.map(|page| Count(page + 1)).or(keys.page);
                keys.frame = face.request.frame.map(|frame| Count(frame + 1));
                Self { keys, ids, stem, is_spare: false }
            }
        }
    }
}

impl Roster {
    /// With an entry for each face, in the deck's order.
    pub fn new(contents: &Contents) -> Self {
        let (deck, mut file) = (&contents.deck, contents.file().clone());
        let is_barren = |index| deck.faces.iter().all(|face| face.entry != Some(index));
        let typed = std::mem::take(&mut file.faces).into_iter().enumerate();
        Self {
            file,
            entries: (0..deck.faces.len()).map(|place| Entry::of(contents, place)).collect(),
            stars: deck.cover.iter().map(|&place| contents.ids[place].clone()).collect(),
            wanted: deck.rules.faces,
            barren: typed.filter(|&(index, _)| is_barren(index)).map(|(_, keys)| keys).collect(),
        }
    }

    /// With each entry as it was typed, for a change that touches no face.
    pub fn as_typed(contents: &Contents) -> Self {
        let mut roster = Self::new(contents);
        let mut entries = std::mem::take(&mut roster.entries).into_iter();
        let is_one_entry = |a: &Face, b: &Face| a.entry.is_some() && a.entry == b.entry;
        for faces in contents.deck.faces.chunk_by(is_one_entry) {
            let merged = entries.by_ref().take(faces.len()).reduce(|mut first, next| {
                first.ids.extend(next.ids);
                first
            });
            let typed = faces[0].entry.map(|entry| contents.file().faces[entry].clone());
            roster.entries.extend(merged.map(|it| Entry { keys: typed.unwrap_or(it.keys), ..it }));
        }
        roster
    }

    pub fn place(&self, face: &FaceId) -> Result<usize, Refusal> {
        self.entries.iter().position(|entry| entry.ids.contains(face)).ok_or(Refusal::NoSuchFace)
    }

    /// The keys of a face, to change them.
    pub fn keys(&mut self, face: &FaceId) -> Result<&mut FaceKeys, Refusal> {
        let place = self.place(face)?;
        self.entries[place].is_spare = false;
        Ok(&mut self.entries[place].keys)
    }

    pub fn remove(&mut self, face: &FaceId) -> Result<Entry, Refusal> {
        Ok(self.entries.remove(self.place(face)?))
    }

    pub fn insert(&mut self, place: usize, entries: impl IntoIterator<Item = Entry>) {
        let place = place.min(self.entries.len());
        self.entries.splice(place..place, entries);
    }

    /// Where a new picture goes: after the last of the user's own.
    pub fn end_of_own(&self) -> usize {
        self.entries.iter().rposition(|entry| entry.stem.is_none()).map_or(0, |last| last + 1)
    }

    pub fn count(&self) -> usize {
        self.entries.iter().map(|entry| entry.ids.len().max(1)).sum()
    }

    pub fn wanted(&self) -> usize {
        self.wanted
    }

    /// Makes the rules ask for so many faces.
    pub fn want(&mut self, faces: usize) {
        if faces != self.wanted {
            (self.wanted, self.file.rules.faces) = (faces, Some(Count(faces)));
        }
    }

    /// Gives the deck as many faces as its rules ask for.
    ///
    /// A short deck is topped up. In a long one the last built-in faces give way, those on the
    /// cover after the others, and then the rules do. One with a typed name stays.
    pub fn make_whole(&mut self) {
        while self.count() > self.wanted {
            let may_go = |entry: &Entry| entry.stem.is_some() && entry.keys.name.is_none();
            let built_in = self.entries.iter().enumerate().filter(|(_, entry)| may_go(entry));
            match built_in.max_by_key(|(_, entry)| !self.is_star(entry)) {
                Some((place, _)) => _ = self.entries.remove(place),
                None => self.want(self.count()),
            }
        }
        if self.count() < self.wanted {
            self.file.top.fill = Some(true);
        }
    }

    /// Lets go of the built-in faces, but for those that the user has named or put on the cover.
    pub fn release_built_in(&mut self) {
        let entries = std::mem::take(&mut self.entries).into_iter();
        let is_kept = |it: &Entry| it.stem.is_none() || it.keys.name.is_some() || self.is_star(it);
        self.entries = entries.filter(is_kept).collect();
    }

    fn is_star(&self, entry: &Entry) -> bool {
        entry.ids.iter().any(|id| self.stars.contains(id))
    }

    /// The entries that the file has, and the spares that follow them.
    fn written(&self) -> (&[Entry], &[Entry]) {
        let is_written = |entry: &Entry| !entry.is_spare || self.is_star(entry);
        self.entries.split_at(self.entries.iter().rposition(is_written).map_or(0, |last| last + 1))
    }

    pub fn to_file(&self) -> DeckFile {
        let keys = self.written().0.iter().map(|entry| &entry.keys);
        DeckFile { faces: keys.chain(&self.barren).cloned().collect(), ..self.file.clone() }
    }

    /// The id of each face of a deck that was loaded from [`Self::to_file`], where it has one.
    pub fn ids_in(&self, deck: &Deck) -> Vec<Option<FaceId>> {
        let (written, spares) = self.written();
        let mut left: Vec<_> = written.iter().map(|entry| entry.ids.iter()).collect();
        let id = |face: &Face| match face.entry {
            Some(entry) => left.get_mut(entry)?.next().cloned(),
            None => spares.iter().find(|spare| spare.stem == stem(face))?.ids.first().cloned(),
        };
        deck.faces.iter().map(id).collect()
    }

    /// Writes the spares out if `loaded` was topped up with others, and says whether it was.
    pub fn hold_spares(&mut self, loaded: &Deck) -> bool {
        let spares = self.written().1;
        let chosen = loaded.faces.iter().filter(|face| face.entry.is_none()).take(spares.len());
        let have_changed = chosen.map(stem).ne(spares.iter().map(|spare| spare.stem));
        if have_changed {
            self.entries.iter_mut().for_each(|entry| entry.is_spare = false);
        }
        have_changed
    }

    /// Names the stars by their places if `loaded` has others on its cover, and says whether it has.
    pub fn hold_stars(&mut self, loaded: &Contents) -> bool {
        let faces = &loaded.deck.faces;
        let places: Vec<usize> = self.stars.iter().filter_map(|id| loaded.place(id).ok()).collect();
        let have_changed = places != loaded.deck.cover || places.len() != self.stars.len();
        let mention = |&place: &usize| match (place + 1).to_string() {
            // A number that is a face's name means that face.
            number if faces.iter().any(|face| face.is_called(&number)) => faces[place].name.clone(),
            number => number,
        };
        if have_changed {
            let cover = places.iter().map(mention).map(Name).collect();
            self.file.top.cover = (!places.is_empty()).then_some(cover);
        }
        have_changed
    }
}
