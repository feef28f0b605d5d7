//! The built-in faces: `templates/deck.toml`, read like any other, with its art in the binary.

use std::path::Path;
use std::sync::LazyLock;

use crate::base::embedded::{self, File};
use crate::base::keyword::suggest;
use crate::base::problem::Sink;
use crate::deck::Pose;
use crate::deck::file::{DECK_FILE, FaceKeys, Manuscript};
use crate::words::spelling::folded;
use crate::words::{Language, Message, say};

pub struct BuiltIn {
    pub file: File,
    pub pose: Pose,
    english_name: String,
}

pub static FACES: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    let face = |keys: FaceKeys| {
        let art = keys.art?.0;
        let is_linked = |(stem, _): &File| Path::new(&art).file_stem() == Some(stem.as_ref());
        let file = embedded::faces().find(is_linked)?;
        Some(BuiltIn { file, pose: keys.pose?, english_name: keys.name?.0 })
    };
    let deck =
        Manuscript::read(DECK_FILE.as_ref(), embedded::DECK.as_bytes(), &mut Sink::default());
    let faces = deck.and_then(|deck| deck.file.faces.into_iter().map(face).collect());
    faces.expect("the built-in deck is sound")
});

impl BuiltIn {
    /// What follows `builtin:` in a deck file.
    pub fn stem(&self) -> &'static str {
        self.file.0
    }

    pub fn name(&self, language: Language) -> &str {
        language.look_up(say::faces::ALL, self.stem()).unwrap_or(&self.english_name)
    }
}

/// Finds a face by its file's name, or its name in any language. The error is the way out.
pub fn named(typed: &str) -> Result<&'static BuiltIn, Message> {
    let plain = |name: &str| folded(name.trim().trim_end_matches(".svg")).replace(['-', '_'], " ");
    let wanted = plain(typed);
    let by_name = |language| FACES.iter().find(|face| plain(face.name(language)) == wanted);
    let by_stem = FACES.iter().find(|face| face.stem() == wanted);
    let found = by_stem.or_else(|| Language::all().find_map(by_name));
    found.ok_or_else(|| suggest(typed, &FACES.iter().map(BuiltIn::stem).collect::<Vec<_>>()))
}

/// Up to `count` faces, in the deck's order. The one most like the others is dropped each time.
pub fn easiest_to_tell_apart(count: usize) -> Vec<&'static BuiltIn> {
    let mut faces: Vec<&BuiltIn> = FACES.iter().collect();
    while faces.len() > count {
        let crowding = |a: usize| -> f32 {
            let others = (0..faces.len()).filter(|&b| b != a);
            others.map(|b| faces[a].pose.likeness(&faces[b].pose).powi(2)).sum()
        };
        let most_crowded = (0..faces.len()).max_by(|&a, &b| crowding(a).total_cmp(&crowding(b)));
        faces.remove(most_crowded.unwrap_or(0));
    }
    faces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Content, Role};

    #[test]
    fn every_face_has_a_pose_and_keeps_its_lines_apart_from_its_fills() {
        let deck = crate::built_in_deck();
        assert_eq!(deck.faces.len(), embedded::faces().count());
        for face in deck.faces {
            let Content::Shapes(shapes) = face.art.picture.content() else {
                panic!("{} is not flat", face.name)
            };
            assert!(shapes.iter().all(|shape| shape.role != Role::Unknown), "{}", face.name);
        }
    }

    #[test]
    fn a_short_deck_has_fewer_close_pairs_than_the_first_faces() {
        let close_pairs = |faces: &[&BuiltIn]| {
            let pairs = (0..faces.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
            pairs.filter(|&(a, b)| faces[a].pose.differences(&faces[b].pose).len() < 3).count()
        };
        let [all, twelve] = [18, 12].map(easiest_to_tell_apart);
        assert_eq!(twelve.len(), 12);
        assert!(close_pairs(&twelve) < close_pairs(&all[..12]));
    }
}
