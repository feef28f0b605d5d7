//! A deck file as it is to be, and who is who in it.
//!
//! An edit changes this plain list by ids. Every face is then written out, and the cover by place,
//! so that loading the file has nothing left to choose.

use std::collections::HashSet;

use crate::deck::file::{Count, DeckFile, FaceKeys, Link, Name};
use crate::deck::load::{built_in, names, spares};
use crate::deck::{Deck, Face, Pack};
use crate::editor::protocol::{FaceId, Refusal};
use crate::editor::view::{Contents, stem};

pub struct Roster<'a> {
    before: &'a Contents,
    /// The deck file without its faces, which are in `entries`.
    pub file: DeckFile,
    pub entries: Vec<Entry>,
    /// The faces on the cover, in order.
    pub stars: Vec<FaceId>,
    /// The built-in faces that the user has removed, which are the last to be used for topping up.
    pub spurned: Vec<&'static str>,
}

#[derive(Clone)]
pub struct Entry {
    pub keys: FaceKeys,
    /// An id for each face that the entry gives. A new entry has none until it has been loaded.
    pub ids: Vec<FaceId>,
    /// The stem, as in `builtin:lion`, of the built-in face that this entry is, if it is one.
    pub stem: Option<&'static str>,
}

impl Entry {
    pub fn new(keys: FaceKeys) -> Self {
        Self { keys, ids: Vec::new(), stem: None }
    }

    pub fn built_in(stem: &'static str) -> Self {
        let art = Some(Link(format!("builtin:{stem}")));
        Self { stem: Some(stem), ..Self::new(FaceKeys { art, ..FaceKeys::default() }) }
    }

    /// The `[[face]]` table for just the face at `place` in the deck. The table that it came from
    /// may give several, such as a scan's pages.
    pub fn of(contents: &Contents, place: usize) -> Self {
        let (face, mut entry) = (&contents.deck.faces[place], Self::typed(contents, place));
        entry.keys.page = face.page.map(|page| Count(page + 1)).or(entry.keys.page);
        entry.keys.frame = face.request.frame.map(|frame| Count(frame + 1));
        entry
    }

    fn typed(contents: &Contents, place: usize) -> Self {
        let face = &contents.deck.faces[place];
        let typed = face.entry.map(|entry| contents.file().faces[entry].clone());
        let keys = typed.or_else(|| Some(Self::built_in(stem(face)?).keys)).unwrap_or_default();
        Self { keys, ids: vec![contents.ids[place].clone()], stem: stem(face) }
    }
}

impl<'a> Roster<'a> {
    /// Lists the deck's faces for editing, with an entry for each, in the deck's order.
    pub fn new(before: &'a Contents) -> Self {
        Self {
            before,
            file: DeckFile { faces: Vec::new(), ..before.file().clone() },
            entries: (0..before.ids.len()).map(|place| Entry::of(before, place)).collect(),
            stars: before.deck.cover.iter().map(|&place| before.ids[place].clone()).collect(),
            spurned: Vec::new(),
        }
    }

    /// Lists the deck file's entries as they were typed, for a change that touches no face.
    pub fn as_typed(before: &'a Contents) -> Self {
        let is_one_entry = |a: &Face, b: &Face| a.entry.is_some() && a.entry == b.entry;
        let entries = before.deck.faces.chunk_by(is_one_entry).scan(0, |next, faces| {
            let first = std::mem::replace(next, *next + faces.len());
            Some(Entry { ids: before.ids[first..*next].into(), ..Entry::typed(before, first) })
        });
        Self { entries: entries.collect(), ..Self::new(before) }
    }

    pub fn place(&self, face: &FaceId) -> Result<usize, Refusal> {
        self.entries.iter().position(|entry| entry.ids.contains(face)).ok_or(Refusal::NoSuchFace)
    }

    pub fn keys(&mut self, face: &FaceId) -> Result<&mut FaceKeys, Refusal> {
        self.place(face).map(|place| &mut self.entries[place].keys)
    }

    pub fn remove(&mut self, face: &FaceId) -> Result<Entry, Refusal> {
        Ok(self.entries.remove(self.place(face)?))
    }

    pub fn insert(&mut self, place: usize, entries: impl IntoIterator<Item = Entry>) {
        let place = place.min(self.entries.len());
        self.entries.splice(place..place, entries);
    }

    pub fn has(&self, stem: &str) -> bool {
        self.entries.iter().any(|entry| entry.stem == Some(stem))
    }

    /// The position for a new picture in the roster: after the last of the user's own.
    pub fn end_of_own(&self) -> usize {
        self.entries.iter().rposition(|entry| entry.stem.is_none()).map_or(0, |last| last + 1)
    }

    pub fn count(&self) -> usize {
        self.entries.iter().map(|entry| entry.ids.len().max(1)).sum()
    }

    /// The number of faces that the rules ask for.
    pub fn wanted(&self) -> usize {
        self.file.rules.settled().faces
    }

    pub fn want(&mut self, faces: usize) {
        if faces != self.wanted() {
            self.file.rules.faces = Some(Count(faces));
        }
    }

    /// Whether the user has chosen the built-in faces, so that none is removed or added
    /// automatically.
    pub fn is_hand_picked(&self) -> bool {
        self.file.top.fill == Some(false)
    }

    /// Gives the deck as many faces as its rules ask for.
    ///
    /// A short deck is topped up. In a long one the last stand-ins give way, those on the cover
    /// after the others, and then the rules do. A built-in face with a typed name is no stand-in.
    pub fn make_whole(&mut self) {
        while self.count() > self.wanted() {
            let may_go = |it: &Entry| it.stem.is_some() && it.keys.name.is_none();
            let stand_ins = self.entries.iter().enumerate().filter(|(_, entry)| may_go(entry));
            match stand_ins.max_by_key(|(_, entry)| !self.is_star(entry)) {
                Some((place, _)) if !self.is_hand_picked() => _ = self.entries.remove(place),
                _ => self.want(self.count()),
            }
        }
        let gaps = self.wanted() - self.count();
        self.entries.extend(self.spares().take(gaps).map(Entry::built_in).collect::<Vec<_>>());
    }

    /// The built-in faces that could top the deck up, the most suitable first.
    pub fn spares(&self) -> impl Iterator<Item = &'static str> {
        let Contents { deck, ids, .. } = self.before;
        let staying = deck.faces.iter().zip(ids).filter(|(_, id)| self.place(id).is_ok());
        let staying: Vec<Face> = staying.map(|(face, _)| face.clone()).collect();
        let pack = self.file.top.pack.unwrap_or(Pack::Classic);
        let order = built_in::by_preference(pack, self.wanted());
        // Stand-ins give way from the end, so one that is missing before the last was removed.
        // That says nothing of a pack that is only now chosen.
        let last = order.iter().rposition(|it| it.pack == pack && self.has(it.stem()));
        let last = last.filter(|_| pack == deck.pack);
        let passed: Vec<_> = order[..last.unwrap_or(0)].iter().map(|it| it.stem()).collect();
        let mut spares = spares(order, &staying, pack, deck.wording.language, true);
        spares.sort_by_key(|it| {
            (self.spurned.contains(&it.stem()), it.pack != pack, passed.contains(&it.stem()))
        });
        spares.into_iter().map(|it| it.stem()).filter(|stem| !self.has(stem))
    }

    /// Removes the built-in faces from the deck, except those that are renamed, on the cover or
    /// `touched`.
    pub fn release_built_in(&mut self, touched: &HashSet<FaceId>) {
        let entries = std::mem::take(&mut self.entries).into_iter();
        let is_ticked =
            |it: &Entry| it.stem.is_some() && it.ids.iter().any(|id| touched.contains(id));
        let is_kept = |it: &Entry| it.stem.is_none() || it.keys.name.is_some() || self.is_star(it);
        self.entries = entries.filter(|it| is_kept(it) || is_ticked(it)).collect();
        self.file.top.fill = Some(!(self.is_hand_picked() && self.entries.iter().any(is_ticked)));
    }

    fn is_star(&self, entry: &Entry) -> bool {
        entry.ids.iter().any(|id| self.stars.contains(id))
    }

    pub fn to_file(&self) -> DeckFile {
        // An entry that gave no face, such as an empty worksheet, is kept at the end.
        let is_barren = |index| self.before.deck.faces.iter().all(|it| it.entry != Some(index));
        let typed = self.before.file().faces.iter().enumerate();
        let barren = typed.filter(|&(index, _)| is_barren(index)).map(|(_, keys)| keys);
        let faces = self.entries.iter().map(|entry| &entry.keys).chain(barren).cloned().collect();
        let mut file = DeckFile { faces, ..self.file.clone() };
        let cover: Vec<Name> = self.stars.iter().filter_map(|it| self.mention(it)).collect();
        file.top.cover = (!cover.is_empty()).then_some(cover);
        file
    }

    /// How `cover` refers to a face: by its place from 1. A number that is also a name would mean
    /// that face, so it gets a 0 first.
    fn mention(&self, face: &FaceId) -> Option<Name> {
        let ids = |entry: &Entry| {
            (0..entry.ids.len().max(1)).map(|it| entry.ids.get(it).cloned()).collect::<Vec<_>>()
        };
        let place = self.entries.iter().flat_map(ids).position(|id| id.as_ref() == Some(face))?;
        let name = |Entry { keys, .. }: &Entry| match &keys.name {
            Some(Name(name)) if !name.is_empty() => Some(name.clone()),
            _ => Some(names::from_file(keys.art.as_ref()?.0.as_ref()).0),
        };
        let taken: Vec<String> = self.entries.iter().filter_map(name).collect();
        let mut numbers = (0..).map(|width| format!("{:0width$}", place + 1));
        numbers.find(|number| !taken.contains(number)).map(Name)
    }

    /// The id of each face of a deck that was loaded from [`Self::to_file`], where it has one.
    pub fn ids_in(&self, deck: &Deck) -> Vec<Option<FaceId>> {
        let mut left: Vec<_> = self.entries.iter().map(|entry| entry.ids.iter()).collect();
        deck.faces.iter().map(|face| left.get_mut(face.entry?)?.next().cloned()).collect()
    }
}
