//! Chooses the faces that make the best deck, from a pile such as a burst or an afternoon's photos.

use super::art::is_blurred;
use super::likeness::{ALIKE, Comparison};
use super::sittings::{self, Reading};
use crate::art::Doubt;
use crate::deck::Face;
use crate::words::spelling::folded;

/// Why `--pick` left a face out. Faces are picked in this order, those with `Surplus` first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// Nothing is wrong, but other photos were more different, or this person has enough cards.
    Surplus,
    /// The photo has too few pixels to print sharply.
    Small,
    /// No grimace was seen in the photo, though there may be one.
    Faint,
    Straight,
    /// The photo is much like one that was kept.
    Alike,
    /// The photo is blurred, or badly lit.
    Unclear,
    /// Several people share the photo.
    Crowd,
    /// The photo is blank or cannot be read, or its face is hidden or was not found.
    NoFace,
}

pub struct Picked {
    /// For each face, `None` if it is kept, or else why it is not.
    pub flaws: Vec<Option<Flaw>>,
    /// The number of plainly different grimaces among the picked faces, if that is less than all of
    /// them.
    pub only_different: Option<usize>,
}

/// Picks `count` of the `faces` one by one. It prefers the best `claim`, then a face without a
/// flaw, then the person who has the fewest cards, then the grimace that is farthest from all so
/// far.
pub fn pick<C: Ord>(faces: &[Face], count: usize, claim: impl Fn(usize) -> C) -> Picked {
    let (likeness, readings) = (Comparison::new(faces).likeness(), sittings::read(faces));
    let people = people(faces, &readings);
    let own_flaws: Vec<Flaw> = (0..faces.len()).map(|face| flaw(face, faces, &readings)).collect();
    // For each face: its likeness to the closest that is kept, and its distance from the nearest.
    let mut closest = vec![0.0f32; faces.len()];
    let mut novelty: Vec<f32> =
        readings.iter().map(|it| it.map_or(0.0, |reading| reading.strength)).collect();
    let flaw = |face: usize, closest: &[f32]| match own_flaws[face] {
        own if own < Flaw::Straight && closest[face] >= ALIKE => Flaw::Alike,
        own => own,
    };
    let (mut kept, mut different) = (Vec::new(), 0);
    while kept.len() < count.min(faces.len()) {
        let rank = |face: usize| {
            let cards = kept.iter().filter(|&&other| people[other] == people[face]).count();
            let worth = (1.0 + novelty[face]) * clarity(&faces[face]).midpoint(1.0);
            (
                std::cmp::Reverse(claim(face)),
                closest[face] == 1.0,
                flaw(face, &closest),
                cards,
                -worth,
            )
        };
        let ranked = (0..faces.len()).filter(|it| !kept.contains(it)).map(|it| (rank(it), it));
        let Some((_, best)) = ranked.reduce(|best, next| if next < best { next } else { best })
        else {
            break;
        };
        let is_sound = flaw(best, &closest) <= Flaw::Small;
        different += usize::from(is_sound);
        kept.push(best);
        for face in 0..faces.len() {
            closest[face] = closest[face].max(likeness[face][best]);
            if let (Some(a), Some(b)) = (readings[face], readings[best]) {
                novelty[face] = novelty[face].min(match a.sitting == b.sitting {
                    true => a.grimace.distance_in_sitting(b.grimace),
                    // The same grimace is easier to tell on another face.
                    false => 1.5 * a.grimace.distance(b.grimace),
                });
            }
        }
    }
    Picked {
        flaws: (0..faces.len())
            .map(|it| (!kept.contains(&it)).then(|| flaw(it, &closest)))
            .collect(),
        only_different: (different < kept.len()).then_some(different),
    }
}

/// How sharp and well lit a face is, from 0 to 1. A drawing is as clear as can be.
fn clarity(face: &Face) -> f32 {
    face.art.framing().map_or(1.0, |framing| framing.clarity)
}

/// What is wrong with a face in itself. One with nothing wrong is `Surplus`.
fn flaw(face: usize, faces: &[Face], readings: &[Option<Reading>]) -> Flaw {
    /// The score for sharpness and light below which a photo is poor, whatever its sitting is like.
    const POOR: f32 = 0.28;
    const LEAST_SHARE: f32 = 0.65;
    let (art, reading) = (&faces[face].art, readings[face]);
    let doubt = art.framing().and_then(|framing| framing.doubt);
    let sitting = |face: usize| readings[face].map(|reading| reading.sitting);
    let peers = (0..faces.len()).filter(|&it| reading.is_some() && sitting(it) == sitting(face));
    let best = peers.map(|it| clarity(&faces[it])).fold(0.0, f32::max);
    let is_blank = art.thumbnail.as_ref().is_none_or(|it| it.is_one_colour());
    let flaws = [
        (is_blank || doubt == Some(Doubt::NoFace), Flaw::NoFace),
        (reading.is_some_and(|it| it.grimace.is_masked), Flaw::NoFace),
        (doubt == Some(Doubt::Group), Flaw::Crowd),
        (!is_blurred(art) && clarity(&faces[face]) < POOR.max(LEAST_SHARE * best), Flaw::Unclear),
        (reading.is_some_and(|it| it.is_straight), Flaw::Straight),
        (reading.is_some_and(|it| !it.is_plain()), Flaw::Faint),
        (is_blurred(art), Flaw::Small),
    ];
    flaws.into_iter().find(|it| it.0).map_or(Flaw::Surplus, |it| it.1)
}

/// Whom each face is of: a first name that the files give, as in "Mia 2" and "Mia gasps", or else
/// a sitting. Unless two names come again, they are taken to be those of grimaces.
fn people(faces: &[Face], readings: &[Option<Reading>]) -> Vec<(Option<String>, Option<usize>)> {
    let names: Vec<Option<String>> = faces.iter().map(|it| it.first_name().map(folded)).collect();
    let is_second = |&i: &usize| {
        names[i].is_some() && names[..i].iter().filter(|&it| *it == names[i]).count() == 1
    };
    let are_people = (0..names.len()).filter(is_second).count() >= 2;
    let person = |(name, reading): (Option<String>, &Option<Reading>)| match name {
        Some(name) if are_people => (Some(name), None),
        _ => (None, reading.map(|reading| reading.sitting)),
    };
    names.into_iter().zip(readings).map(person).collect()
}
