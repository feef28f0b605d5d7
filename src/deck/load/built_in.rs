//! The built-in faces: a deck file in `templates` for each pack, with its art in the binary.

use std::path::Path;
use std::sync::LazyLock;

use crate::base::embedded::{self, File};
use crate::base::keyword::suggest;
use crate::base::problem::Sink;
use crate::deck::file::{DECK_FILE, FaceKeys, Manuscript};
use crate::deck::{Pack, Pose};
use crate::words::spelling::folded;
use crate::words::{Language, Message, say};

pub struct BuiltIn {
    pub file: File,
    pub pose: Pose,
    pub pack: Pack,
    english_name: String,
}

/// The built-in faces, pack after pack. A printed worksheet names its ideas by their places here.
pub static FACES: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    let packs = [(Pack::Classic, embedded::CLASSIC), (Pack::Feelings, embedded::FEELINGS)];
    let read = |(pack, text)| faces_of(pack, text).expect("the built-in decks are sound");
    packs.into_iter().flat_map(read).collect()
});

/// The classic faces that a young child can pull, easiest first. `feelings` is in that order.
const EASIEST: [&str; 11] = [
    "cheeky", "grin", "balloon", "sulk", "lemon", "yum", "lion", "scream", "shush", "piggy", "wink",
];

fn faces_of(pack: Pack, deck_file: &str) -> Option<Vec<BuiltIn>> {
    let face = |keys: FaceKeys| {
        let art = keys.art?.0;
        let is_linked = |(stem, _): &File| Path::new(&art).file_stem() == Some(stem.as_ref());
        let file = embedded::faces().find(is_linked)?;
        Some(BuiltIn { file, pose: keys.pose?, pack, english_name: keys.name?.0 })
    };
    let deck = Manuscript::read(DECK_FILE.as_ref(), deck_file.as_bytes(), &mut Sink::default())?;
    deck.file.faces.into_iter().map(face).collect()
}

impl BuiltIn {
    /// The face's stem, which is what follows `builtin:` in a deck file.
    pub fn stem(&self) -> &'static str {
        self.file.0
    }

    pub fn name(&self, language: Language) -> &str {
        language.look_up(say::faces::ALL, self.stem()).unwrap_or(&self.english_name)
    }
}

/// Finds a face by its file's name, or its name in any language. The error suggests a right one.
pub fn named(typed: &str) -> Result<&'static BuiltIn, Message> {
    let plain = |name: &str| folded(name.trim().trim_end_matches(".svg")).replace(['-', '_'], " ");
    let wanted = plain(typed);
    let by_name = |language| FACES.iter().find(|face| plain(face.name(language)) == wanted);
    let by_stem = FACES.iter().find(|face| face.stem() == wanted);
    let found = by_stem.or_else(|| Language::all().find_map(by_name));
    found.ok_or_else(|| suggest(typed, &FACES.iter().map(BuiltIn::stem).collect::<Vec<_>>()))
}

/// Every face, in the order in which a deck of `count` faces draws on them: its own pack first,
/// and for a small deck the easiest of those.
pub fn by_preference(pack: Pack, count: usize) -> Vec<&'static BuiltIn> {
    let easiest = if count <= EASIEST.len() { &EASIEST[..] } else { &[] };
    let ease = |face: &BuiltIn| easiest.iter().position(|&stem| stem == face.stem());
    let mut faces: Vec<&BuiltIn> = FACES.iter().collect();
    faces.sort_by_key(|face| (face.pack != pack, ease(face).unwrap_or(usize::MAX)));
    faces
}

/// The faces of a built-in deck of up to `count`.
pub fn deck(pack: Pack, count: usize) -> Vec<&'static BuiltIn> {
    let mut faces = by_preference(pack, count);
    if pack == Pack::Classic && EASIEST.len() < count && count < Pack::FACES {
        faces.truncate(Pack::FACES);
        return easiest_to_tell_apart(faces, count);
    }
    faces.truncate(count);
    faces
}

/// The `count` built-in faces that are easiest to tell apart, found by dropping the most
/// confusable.
fn easiest_to_tell_apart(mut faces: Vec<&BuiltIn>, count: usize) -> Vec<&BuiltIn> {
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
        let deck = crate::deck_of_pack(Pack::Classic, FACES.len());
        assert_eq!(deck.faces.len(), embedded::faces().count());
        for face in deck.faces {
            let Content::Shapes(shapes) = face.art.picture.content() else {
                panic!("{} is not flat", face.name)
            };
            assert!(shapes.iter().all(|shape| shape.role != Role::Unknown), "{}", face.name);
        }
    }

    #[test]
    fn the_smallest_decks_and_all_the_feelings_need_no_hands() {
        let stems = |faces: Vec<&BuiltIn>| faces.iter().map(|it| it.stem()).collect::<Vec<_>>();
        let basic = ["happy", "sad", "angry", "afraid", "surprised", "disgusted"];
        assert_eq!(stems(deck(Pack::Feelings, 6)), basic);
        for face in [deck(Pack::Classic, 6), deck(Pack::Feelings, Pack::FACES)].concat() {
            assert!(face.pose.parts.iter().all(|(key, _)| key != "hands"), "{}", face.stem());
        }
    }

    #[test]
    fn any_two_faces_of_any_packs_differ_in_two_keys() {
        for (index, face) in FACES.iter().enumerate() {
            for other in &FACES[..index] {
                let differences = face.pose.differences(&other.pose).len();
                assert!(differences >= 2, "{} and {}", face.stem(), other.stem());
            }
        }
    }

    #[test]
    fn a_short_deck_has_fewer_close_pairs_than_the_first_faces() {
        let close_pairs = |faces: &[&BuiltIn]| {
            let pairs = (0..faces.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
            pairs.filter(|&(a, b)| faces[a].pose.differences(&faces[b].pose).len() < 3).count()
        };
        let [all, twelve] = [18, 12].map(|count| deck(Pack::Classic, count));
        assert_eq!(twelve.len(), 12);
        assert!(close_pairs(&twelve) < close_pairs(&all[..12]));
    }
}
