//! Gives each entry its picture's source and a name, and tops a short deck up.

use super::files::file_name;
use super::manifest::{Art, FaceEntry};
use super::names::{self, folded};
use super::pictures::{Loaded, Source};
use super::{Locator, built_in};
use crate::art::Crop;
use crate::deck::{Face, Pose};
use crate::diag::{Place, Sink};
use crate::language::Language;

pub struct Settled {
    name: String,
    prints_name: bool,
    pose: Option<Pose>,
    place: Option<Place>,
    pub source: Source,
    pub crop: Crop,
}

pub fn settle(entries: Vec<FaceEntry>, locator: &Locator, language: Language, sink: &mut Sink) -> Vec<Settled> {
    let mut taken: Vec<String> = entries.iter().filter_map(|entry| entry.name.as_deref().map(folded)).collect();
    let settle = |(index, entry): (usize, FaceEntry)| {
        let mut problems = Sink::default();
        let source = match &entry.art {
            Art::Typed(link) => locator.picture(link, &mut problems),
            Art::Found(source) => source.clone(),
        };
        let original = if let Source::BuiltIn(file) = source { built_in::face(file, language) } else { None };
        let (name, prints_name) = entry.name.map(|name| (name, true)).unwrap_or_else(|| {
            let (name, prints) = match (&source, original.as_ref().and_then(|face| face.name.clone())) {
                (_, Some(name)) => (name, true),
                (Source::File(path), _) => names::from_file(path),
                _ => (format!("face {}", index + 1), false),
            };
            (unique(name, &mut taken), prints)
        });
        sink.extend(problems.finish().into_iter().map(|problem| problem.about(&name)));
        let place = entry.place.or_else(|| source.path().map(Place::file));
        Settled {
            name,
            prints_name,
            pose: entry.pose.or(original.and_then(|face| face.pose)),
            place,
            source,
            crop: entry.crop,
        }
    };
    entries.into_iter().enumerate().map(settle).collect()
}

/// Nobody typed these names, so two files called alike are numbered rather than refused.
fn unique(name: String, taken: &mut Vec<String>) -> String {
    let mut candidates = std::iter::once(name.clone()).chain((2..).map(|number| format!("{name} {number}")));
    let name = candidates.find(|candidate| !taken.contains(&folded(candidate))).unwrap_or_default();
    taken.push(folded(&name));
    name
}

/// Adds built-in faces up to `wanted`, but none that the deck has in a version of its own.
pub fn fill(faces: &mut Vec<Settled>, wanted: usize, language: Language) {
    let mut spares: Vec<Settled> = built_in::faces(language).filter_map(Settled::built_in).collect();
    let stem = |face: &Settled| folded(face.source.name().split('.').next().unwrap_or_default());
    spares.retain(|spare| faces.iter().all(|face| folded(&face.name) != folded(&spare.name)));
    spares.sort_by_key(|spare| {
        let same_pose = |face: &Settled| {
            face.pose.as_ref().zip(spare.pose.as_ref()).is_some_and(|(a, b)| a.differences(b).len() < 2)
        };
        faces.iter().any(|face| stem(face) == stem(spare) || same_pose(face))
    });
    spares.truncate(wanted.saturating_sub(faces.len()));
    faces.extend(spares);
}

impl Settled {
    fn built_in(entry: FaceEntry) -> Option<Self> {
        let Art::Found(source) = entry.art else { return None };
        Some(Self { name: entry.name?, prints_name: true, pose: entry.pose, place: None, source, crop: entry.crop })
    }

    pub fn into_face(self, loaded: &Loaded, sink: &mut Sink) -> Face {
        sink.extend(loaded.problems.iter().map(|problem| problem.clone().about(&self.name)));
        let Self { name, prints_name, pose, place, source, .. } = self;
        Face { name, prints_name, file: source.name(), art: loaded.art.clone(), pose, place }
    }
}

impl Source {
    fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::BuiltIn((stem, _)) => format!("{stem}.svg"),
            Self::Missing => String::new(),
        }
    }
}
