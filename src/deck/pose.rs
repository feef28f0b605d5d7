//! What a face is declared to do, in the author's own words.

use std::collections::{BTreeMap, BTreeSet};

const AT_REST: [&str; 4] = ["", "rest", "at rest", "none"];

/// The words for left and right, in each form that the built-in languages give them.
const SIDES: [[&str; 2]; 12] = [
    ["left", "right"],
    ["gauche", "droite"],
    ["gauche", "droit"],
    ["links", "rechts"],
    ["linke", "rechte"],
    ["linkes", "rechtes"],
    ["linker", "rechter"],
    ["linken", "rechten"],
    ["izquierda", "derecha"],
    ["izquierdo", "derecho"],
    ["sinistra", "destra"],
    ["sinistro", "destro"],
];

#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    /// The pose's keys and values as typed, in the order typed.
    pub parts: Vec<(String, String)>,
    plain: BTreeMap<String, String>,
    mirrored: BTreeMap<String, String>,
}

impl Pose {
    /// The likeness of faces that have nothing in common, as far as is known.
    pub const UNRELATED: f32 = 0.04;

    pub fn new(parts: Vec<(String, String)>) -> Self {
        let spell = |mirror: bool| -> BTreeMap<String, String> {
            let spelled =
                parts.iter().map(|(key, value)| (words(key, mirror), words(value, mirror)));
            spelled.filter(|(_, value)| !AT_REST.contains(&value.as_str())).collect()
        };
        Self { plain: spell(false), mirrored: spell(true), parts }
    }

    pub fn has_hands(&self) -> bool {
        self.plain.contains_key("hands")
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.plain == other.plain
    }

    /// The likeness of two poses, from 0 to 1. Those that share nothing are not alike, however
    /// little they say.
    pub fn likeness(&self, other: &Self) -> f32 {
        /// The likeness of two poses, from 0 to 1, when they differ in 0, 1, 2 and 3 keys.
        const BY_KEYS: [f32; 4] = [0.9, 0.75, 0.2, 0.08];
        match BY_KEYS.get(self.differences(other).len()) {
            _ if self.is_same_as(other) => 1.0,
            Some(&likeness) if self.shares_a_part_with(other) => likeness,
            _ => Self::UNRELATED,
        }
    }

    pub fn shares_a_part_with(&self, other: &Self) -> bool {
        let is_shared = |(key, words): (&String, &String)| {
            [&other.plain, &other.mirrored].iter().any(|theirs| theirs.get(key) == Some(words))
        };
        self.plain.iter().any(is_shared)
    }

    /// The keys that tell two poses apart, given that a mime is seen as in a mirror.
    pub fn differences<'a>(&'a self, other: &'a Self) -> BTreeSet<&'a str> {
        let against = |theirs: &'a BTreeMap<String, String>| -> BTreeSet<&str> {
            let keys = self.plain.keys().chain(theirs.keys());
            keys.filter(|&key| self.plain.get(key) != theirs.get(key)).map(String::as_str).collect()
        };
        std::cmp::min_by_key(against(&other.plain), against(&other.mirrored), BTreeSet::len)
    }
}

/// `text` as lower-case words with single spaces, and one spelling for each side.
fn words(text: &str, mirror: bool) -> String {
    let lower = text.to_lowercase();
    let words = lower
        .split(|c: char| c.is_whitespace() || "_-,.".contains(c))
        .filter(|word| !word.is_empty());
    let sided = words.map(|word| {
        match SIDES.iter().find_map(|pair| pair.iter().position(|side| *side == word)) {
            Some(side) => SIDES[0][side ^ usize::from(mirror)],
            None => word,
        }
    });
    sided.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pose(parts: &[(&str, &str)]) -> Pose {
        Pose::new(parts.iter().map(|&(key, value)| (key.into(), value.into())).collect())
    }

    #[test]
    fn spelling_and_parts_at_rest_make_no_difference() {
        assert!(
            pose(&[("Eyes", "Wide-open"), ("hands", "at rest")])
                .is_same_as(&pose(&[("eyes", "wide open")]))
        );
    }

    #[test]
    fn a_mirror_image_differs_in_nothing_but_is_not_the_same() {
        let left = pose(&[("left_eye", "shut"), ("langue", "à gauche")]);
        let right = pose(&[("right_eye", "shut"), ("langue", "à droite")]);
        assert!(left.differences(&right).is_empty() && !left.is_same_as(&right));
    }

    #[test]
    fn only_whole_words_are_sides() {
        assert_eq!(pose(&[("eyes", "bright")]).differences(&pose(&[("eyes", "bleft")])).len(), 1);
    }
}
