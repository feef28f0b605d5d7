//! A pose in the measures that are read from photos, so that the two can be compared.

use super::Pose;
use crate::people::Grimace;

impl Pose {
    /// What a photo of this pose would be read as. Only the built-in faces' words are understood, and
    /// of those only the mouths that reading can see. Nor can it see what hands do.
    pub fn as_read(&self) -> Option<Grimace> {
        if self.has_hands() {
            return None;
        }
        let rest = Grimace::default();
        let mouth = match self.words("mouth")? {
            "huge smile teeth together" | "open smile" => {
                Grimace { gape: 1.0, stretch: 1.0, ..rest }
            }
            "wide laugh" => Grimace { gape: 2.0, hollow: 0.7, stretch: 1.0, ..rest },
            "stretched long and open" | "wide open in a wail" => {
                Grimace { gape: 2.2, hollow: 1.0, ..rest }
            }
            "a round o" => Grimace { gape: 1.9, hollow: 1.0, ..rest },
            "teeth clenched and bared" => Grimace { gape: 1.0, stretch: 0.3, ..rest },
            "wide smile lips together" => Grimace { stretch: 1.0, ..rest },
            "turned down lower lip pushed out" | "shut and turned down" => {
                Grimace { droop: 1.0, ..rest }
            }
            "tight and crinkled" => Grimace { stretch: -0.5, ..rest },
            "puckered and blowing to one side" | "puckered in a kiss" => {
                Grimace { gape: 0.3, stretch: -1.0, ..rest }
            }
            _ => return None,
        };
        let with_eyes = match self.words("eyes") {
            Some("wide open") => Grimace { stare: 0.5, ..mouth },
            Some("shut" | "shut and smiling" | "shut and drooping" | "screwed shut") => {
                Grimace { stare: -1.0, ..mouth }
            }
            Some("one shut") => Grimace { wink: 1.0, ..mouth },
            _ => mouth,
        };
        Some(match self.words("brows") {
            Some("raised" | "high and round") => Grimace { brows: 0.5, ..with_eyes },
            Some("frowning") => Grimace { frown: 1.0, ..with_eyes },
            Some("worried") => Grimace { worry: 0.7, ..with_eyes },
            _ => with_eyes,
        })
    }

    pub fn resembles(&self, read: &Grimace) -> bool {
        self.as_read().is_some_and(|own| own.likeness(read) >= Grimace::ALIKE)
    }

    pub fn has_hands(&self) -> bool {
        self.words("hands").is_some()
    }

    fn words(&self, key: &str) -> Option<&str> {
        self.plain.get(key).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::load::built_in::named;

    #[test]
    fn the_built_in_faces_that_reading_can_see_are_understood_and_are_unlike() {
        let seen = ["wink", "sulk", "grin", "lemon", "whistle"]
            .map(|stem| named(stem).unwrap().pose.as_read().expect(stem));
        for (a, b) in (0..seen.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
            assert!(seen[a].likeness(&seen[b]) < Grimace::ALIKE && !seen[a].is_straight());
        }
    }
}
