//! The built-in deck: `templates/deck.toml`, read like any other, with its art taken from the binary.

use std::path::Path;
use std::sync::LazyLock;

use super::manifest::{self, Art, FaceEntry, Manifest};
use super::names::folded;
use super::pictures::Source;
use crate::diag::{Sink, suggest};
use crate::embedded::{self, File};
use crate::language::Language;

const SOUND: &str = "the built-in deck is sound";

static FACES: LazyLock<Vec<(File, FaceEntry)>> = LazyLock::new(|| {
    let manifest =
        manifest::read(Path::new("deck.toml"), embedded::DECK.as_bytes(), &mut Sink::default()).expect(SOUND);
    let embed = |entry: FaceEntry| {
        let Art::Typed(link) = &entry.art else { return None };
        let file = embedded::faces().find(|(stem, _)| Path::new(&link.typed).file_stem() == Some(stem.as_ref()))?;
        Some((file, FaceEntry { art: Art::Found(Source::BuiltIn(file)), place: None, ..entry }))
    };
    manifest.faces.into_iter().map(embed).collect::<Option<_>>().expect(SOUND)
});

pub fn manifest(language: Language) -> Manifest {
    Manifest { faces: faces(language).collect(), ..Manifest::default() }
}

pub fn faces(language: Language) -> impl Iterator<Item = FaceEntry> {
    FACES.iter().map(move |((stem, _), entry)| {
        let name = language.get("faces", stem).map(String::from).or_else(|| entry.name.clone());
        FaceEntry { name, ..entry.clone() }
    })
}

/// The deck's entry for one of its files.
pub fn face(file: File, language: Language) -> Option<FaceEntry> {
    FACES.iter().zip(faces(language)).find(|((own, _), _)| own.0 == file.0).map(|(_, entry)| entry)
}

/// Finds a face by its file's name, or its name in any language. The error is the way out.
pub fn named(typed: &str) -> Result<File, String> {
    let plain = |name: &str| folded(name.trim().trim_end_matches(".svg")).replace(['-', '_'], " ");
    let files = || FACES.iter().map(|&(file, _)| file);
    let in_language =
        |language| files().zip(faces(language)).find(|(_, face)| face.name.as_deref().map(plain) == Some(plain(typed)));
    let found =
        files().find(|(stem, _)| *stem == plain(typed)).or_else(|| Some(Language::all().find_map(in_language)?.0));
    found.ok_or_else(|| suggest(typed, &files().map(|(stem, _)| stem).collect::<Vec<_>>()))
}

#[cfg(test)]
mod tests {
    use crate::frame::{Content, Role};

    #[test]
    fn every_face_has_a_pose_and_keeps_its_lines_apart_from_its_fills() {
        let deck = crate::built_in_deck();
        assert_eq!(deck.faces.len(), crate::embedded::faces().count());
        for face in deck.faces {
            let Content::Shapes(shapes) = face.art.picture.content() else { panic!("{} is not flat", face.name) };
            assert!(face.pose.is_some() && shapes.iter().all(|shape| shape.role != Role::Unknown), "{}", face.name);
        }
    }
}
