//! Sorts a deck's photos into sittings, and says how much each was seen to do. A sitting is one
//! person in one place.

use crate::deck::Face;
use crate::people::Grimace;

/// The distance between two grimace readings of one person, below which they are near twins.
pub const TWINS: f32 = 4.3;
/// The distance from a face at rest, from which a reading is plainly a grimace.
const PLAIN: f32 = 5.2;
/// The fewest photos of one person in one place whose median may be taken for their face at rest.
const LEAST_FOR_A_REST: usize = 4;

/// The grimace that was read from one photo, and the sitting that the photo belongs to.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub grimace: &'a Grimace,
    /// The photo's sitting (one person in one place), as the position of that sitting's first face.
    pub sitting: usize,
    /// How far the grimace is from a face at rest: from this person's own, where that is known.
    pub strength: f32,
    /// Whether the face surely pulls no grimace.
    pub is_straight: bool,
}

impl Reading<'_> {
    /// Whether the face surely pulls a grimace. One that is neither this nor straight is unread.
    pub fn is_plain(self) -> bool {
        self.strength >= PLAIN && !self.grimace.is_masked
    }
}

/// A reading for each of the `faces` that is a photo of one person.
pub fn read(faces: &[Face]) -> Vec<Option<Reading<'_>>> {
    let grimace = |face: usize| faces[face].art.grimace.as_ref();
    let mut sittings: Vec<usize> = (0..faces.len()).collect();
    for b in 0..faces.len() {
        for a in 0..b {
            let (keep, join) = (sittings[a].min(sittings[b]), sittings[a].max(sittings[b]));
            // The people in one group photo share a wall and a light, and are not one person.
            if let (Some(one), Some(other)) = (grimace(a), grimace(b))
                && keep != join
                && faces[a].file != faces[b].file
                && one.setting.is_same_as(&other.setting)
            {
                sittings.iter_mut().filter(|it| **it == join).for_each(|it| *it = keep);
            }
        }
    }
    let rest = |sitting: usize| {
        let frames = (0..faces.len()).filter(|&face| sittings[face] == sitting);
        let frames: Vec<&Grimace> = frames.filter_map(grimace).collect();
        Grimace::rest(&frames).filter(|_| frames.len() >= LEAST_FOR_A_REST)
    };
    let rests: Vec<Option<Grimace>> = (0..faces.len()).map(rest).collect();
    let reading = |face: usize| {
        let (grimace, sitting) = (grimace(face)?, sittings[face]);
        let own = rests[sitting].as_ref().map(|rest| grimace.distance_in_sitting(rest));
        // If most of a sitting is one grimace, its median is no rest.
        let strength = own.map_or(grimace.strength(), |own| own.max(grimace.strength() - 1.0));
        let is_straight = grimace.is_at_rest() && own.is_none_or(|own| own < 0.8 * TWINS);
        Some(Reading { grimace, sitting, strength, is_straight })
    };
    (0..faces.len()).map(reading).collect()
}
