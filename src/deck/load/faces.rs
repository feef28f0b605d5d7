//! Gives each face its picture and its name, and tops a short deck up.

use super::built_in::{self, BuiltIn};
use super::draft::Draft;
use super::pictures::{Cut, Selection};
use super::{links, names, words};
use crate::art::{Background, Crop, Finish, Request};
use crate::base::keyword::suggest;
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::deck::file::{Count, FaceKeys, Name};
use crate::deck::{ArtFile, Face, Pack, Pose};
use crate::words::spelling::folded;
use crate::words::{Language, Wording, say};

/// A picture that the deck asks for. It becomes one face, or several if it holds several.
pub struct Entry {
    pub selection: Selection,
    name: String,
    naming: Naming,
    pose: Option<Pose>,
    unlike: Vec<usize>,
    index: Option<usize>,
    place: Option<Place>,
    problems: Vec<Problem>,
    /// The warning for a crop that overshoots the photo. It is given only if the crop is moved.
    crop_moved: Option<Problem>,
    /// Where the face's own `background` key is typed, if that asks for a cut-out or a fade.
    room_removed: Option<Option<Place>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Naming {
    Typed,
    /// The face's name comes from a file name that a person chose, and is printed.
    Derived,
    /// The face's name is not printed: a camera chose its file's name, or its `name` is empty.
    Unprinted,
}

/// Lists the pictures that a deck asks for, each with its crop and name. `usual` is the crop and
/// finish of a face that sets none, and `wanted` is how many faces the built-in deck is to have.
pub fn entries(
    draft: &Draft,
    pack: Pack,
    wanted: usize,
    usual: &Request,
    language: Language,
) -> Vec<Entry> {
    if draft.place.is_none() {
        let faces = built_in::deck(pack, wanted).into_iter();
        return faces.map(|face| Entry::built_in(face, usual, language)).collect();
    }
    let typed = draft.file.faces.iter().enumerate();
    let typed = typed.map(|(index, keys)| Entry::typed(draft, index, keys, usual, language));
    let found = draft.found.iter().map(|path| {
        let mut entry = Entry::new(ArtFile::Own(path.clone()), usual, language);
        entry.selection.splits_groups = draft.split;
        entry
    });
    typed.chain(found).collect()
}

impl Entry {
    fn new(file: ArtFile, usual: &Request, language: Language) -> Self {
        let original = match file {
            ArtFile::BuiltIn((stem, _)) => built_in::named(stem).ok(),
            _ => None,
        };
        let (name, prints) = match (original, file.path()) {
            (Some(face), _) => (face.name(language).to_owned(), true),
            (_, Some(path)) => names::from_file(path),
            _ => (String::new(), false),
        };
        let request = usual.clone();
        Self {
            name,
            naming: if prints { Naming::Derived } else { Naming::Unprinted },
            pose: original.map(|face| face.pose.clone()),
            unlike: Vec::new(),
            index: None,
            place: file.path().map(Place::file),
            problems: Vec::new(),
            crop_moved: None,
            room_removed: None,
            selection: Selection { file, page: None, request, splits_groups: false },
        }
    }

    /// The name of one of the `count` faces that an entry gave, and whether that is printed.
    fn name_of(&self, cut: &Cut, count: usize, earlier: &[Face]) -> (String, bool) {
        // The name of a class photo, a scan or a worksheet is not that of anyone on it.
        let is_a_part = count > 1 || cut.page.or(cut.request.frame).is_some();
        let shares_its_file = earlier.iter().any(|face| face.file == self.selection.file);
        match self.naming {
            Naming::Typed => (self.name.clone(), true),
            Naming::Derived if !is_a_part && !shares_its_file => (self.name.clone(), true),
            Naming::Derived => (numbered(&self.name, earlier), !is_a_part),
            Naming::Unprinted => (numbered(&self.name, earlier), false),
        }
    }

    fn built_in(face: &BuiltIn, usual: &Request, language: Language) -> Self {
        Self::new(ArtFile::BuiltIn(face.file), usual, language)
    }

    fn typed(
        draft: &Draft,
        index: usize,
        keys: &FaceKeys,
        usual: &Request,
        language: Language,
    ) -> Self {
        let (table, mut sink) = (format!("face.{index}"), Sink::default());
        let (art_key, crop_key) = (format!("{table}.art"), format!("{table}.crop"));
        let file =
            keys.art.as_ref().and_then(|art| sink.take(links::picture(draft, art, &art_key)));
        if draft.place_of(&art_key).is_none() {
            let problem =
                Problem::error(Code::MissingArt, say::face::NO_ART, say::face::NO_ART_HINT);
            sink.push(problem.at(draft.place_of(&table)).under(&art_key));
        }
        let crop = keys.crop.unwrap_or(Crop::Auto);
        let crop_moved = crop.overshoots().then(|| {
            let (message, hint) = (say::face::CROP_MOVED, say::face::CROP_MOVED_HINT);
            let problem = Problem::warning(Code::CheckCrop, message, hint);
            problem.at(draft.place_of(&crop_key)).under(&crop_key)
        });
        let from_zero = |key: &Option<Count>| key.as_ref().map(|Count(number)| number - 1);
        let finish =
            keys.finish.unwrap_or(if crop == Crop::None { Finish::None } else { Finish::Auto });
        let (frame, rotate) = (from_zero(&keys.frame), keys.rotate.as_ref().map(|angle| angle.0));

        let mut entry = Self::new(file.unwrap_or(ArtFile::Missing), usual, language);
        entry.selection.page = from_zero(&keys.page);
        entry.selection.request = Request {
            window: usual.window,
            crop,
            rotate,
            finish,
            brightness: keys.brightness.clone().map_or(0.0, f64::from),
            background: keys.background.unwrap_or(usual.background),
            strokes: keys.strokes.clone().unwrap_or_default(),
            frame,
        };
        match &keys.name {
            Some(Name(name)) if !name.is_empty() => {
                (entry.name, entry.naming) = (name.clone(), Naming::Typed)
            }
            _ if entry.name.is_empty() => entry.name = format!("face {}", index + 1),
            Some(_) => entry.naming = Naming::Unprinted,
            None => {}
        }
        Self {
            pose: keys.pose.clone().or(entry.pose),
            unlike: keys.unlike.clone().map_or_else(Vec::new, Vec::from),
            index: Some(index),
            place: draft.place_of(&table),
            problems: sink.finish(),
            crop_moved,
            room_removed: matches!(keys.background, Some(Background::Remove | Background::Fade))
                .then(|| draft.place_of(&format!("{table}.background"))),
            ..entry
        }
    }
}

/// Turns the cut pictures into the deck's faces. `cuts` has one list for each entry of the deck.
pub fn settle(
    entries: &[Entry],
    cuts: &mut impl Iterator<Item = Vec<Cut>>,
    faces: &mut Vec<Face>,
    sink: &mut Sink,
) {
    for (entry, cuts) in entries.iter().zip(cuts) {
        let count = cuts.len();
        for cut in cuts {
            let (name, prints_name) = entry.name_of(&cut, count, faces);
            let keeps_background =
                cut.art.framing().is_none_or(|it| it.background == Background::Keep);
            let crop_moved =
                entry.crop_moved.iter().filter(|_| keeps_background || cut.request.crop.misses());
            let is_drawn =
                cut.art.thumbnail.is_some() && !cut.art.is_photograph() && keeps_background;
            let no_room = entry.room_removed.clone().filter(|_| is_drawn).map(|place| {
                let (message, hint) = (say::framing::NO_ROOM, say::framing::NO_ROOM_HINT);
                Problem::warning(Code::UnusedSetting, message, hint).at(place).under("background")
            });
            let problems = entry
                .problems
                .iter()
                .chain(crop_moved)
                .chain(&cut.problems)
                .cloned()
                .chain(no_room);
            sink.extend(problems.map(|problem| problem.about(faces.len(), &name)));
            faces.push(Face {
                name,
                prints_name,
                pose: entry.pose.clone(),
                unlike: entry.unlike.clone(),
                art: cut.art,
                file: entry.selection.file.clone(),
                page: cut.page,
                request: cut.request,
                entry: entry.index,
                place: entry.place.clone(),
            });
        }
    }
}

/// `name`, with a number after it if another face has it.
fn numbered(name: &str, faces: &[Face]) -> String {
    let mut candidates =
        std::iter::once(name.to_owned()).chain((2..).map(|n| format!("{name} {n}")));
    let is_free = |name: &String| faces.iter().all(|face| face.name != *name);
    candidates.find(is_free).unwrap_or_default()
}

/// The built-in faces that top `faces` up to `wanted`, skipping those that the user has a version
/// of.
pub fn stand_ins(
    draft: &Draft,
    faces: &[Face],
    pack: Pack,
    wanted: usize,
    usual: &Request,
    language: Language,
) -> Vec<Entry> {
    // A deck file without `background` is filled as it always was, so that a reprint matches. It
    // could be a small one only with a `draw` of its own, or with one colour.
    let file = &draft.file;
    let is_older = draft.manuscript.is_some() && file.cards.background.is_none();
    let was_playable = is_older && (file.rules.draw.is_some() || file.colours.len() == 1);
    let order = built_in::by_preference(pack, if was_playable { Pack::FACES } else { wanted });
    let spares = spares(order, faces, pack, language, !is_older).into_iter();
    let gaps = wanted.saturating_sub(faces.len());
    spares.take(gaps).map(|spare| Entry::built_in(spare, usual, language)).collect()
}

/// The built-in faces that may top a deck up, in order: those of `pack` first, and last those whose
/// grimace one of the `faces` pulls. `candidates` that a face is named after are left out. With
/// `heeds_ideas`, a worksheet drawing pulls the grimace that was printed beside its frame.
pub fn spares(
    mut candidates: Vec<&'static BuiltIn>,
    faces: &[Face],
    pack: Pack,
    language: Language,
    heeds_ideas: bool,
) -> Vec<&'static BuiltIn> {
    let is_alike = |spare: &BuiltIn, face: &Face| {
        let has_its_stem = folded(&face.file.name()).split('.').next() == Some(spare.stem());
        let idea = face.art.framing().and_then(|framing| built_in::FACES.get(framing.idea?));
        has_its_stem
            || (heeds_ideas && idea.is_some_and(|idea| idea.stem() == spare.stem()))
            || face.pose.as_ref().is_some_and(|pose| pose.differences(&spare.pose).len() < 2)
    };
    let names: Vec<String> = faces.iter().map(|face| folded(&face.name)).collect();
    candidates.retain(|spare| !names.contains(&folded(spare.name(language))));
    candidates.sort_by_key(|it| (it.pack != pack, faces.iter().any(|face| is_alike(it, face))));
    candidates
}

/// The faces that `cover` names. A name that is given again means the next face of that name, and
/// a number that is no face's name is a place in the deck.
pub fn cover(draft: &Draft, faces: &[Face], wording: &Wording, sink: &mut Sink) -> Vec<usize> {
    let mut cover = Vec::new();
    for Name(name) in draft.file.top.cover.iter().flatten() {
        let mut called: Vec<usize> = (0..faces.len())
            .filter(|&i| faces[i].is_called(words::renamed(name, wording)))
            .collect();
        if called.is_empty() {
            let place = name.parse().ok().filter(|place| (1..=faces.len()).contains(place));
            called.extend(place.map(|place: usize| place - 1));
        }
        if called.is_empty() {
            let names: Vec<&str> = faces.iter().map(|face| face.name.as_str()).collect();
            let message = say::face::NotForCover { name };
            let problem = Problem::warning(Code::UnusedSetting, message, suggest(name, &names));
            sink.push(problem.at(draft.place_of("cover")).under("cover"));
        }
        let next = called.into_iter().find(|face| !cover.contains(face));
        cover.extend(next);
    }
    cover
}
