//! Chooses the faces that make the best deck, from a pile such as a burst or an afternoon's photos.

use super::Comparison;
use crate::art::Doubt;
use crate::deck::Face;
use crate::people::Grimace;
use crate::words::spelling::folded;

/// Why a face was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is blank, or cannot be read, or no face was found in it.
    NoFace,
    /// It is blurred, or badly lit.
    Unclear,
    /// It is much like one that was kept.
    Alike,
    /// Others were better, or its person has their share.
    Surplus,
}

/// For each of the `faces`, `None` if it is among the `count` to keep, or else why it is not.
///
/// They are taken one by one: a sound picture before any other, then one of whoever has the fewest,
/// then the clearest that is least like those taken.
pub fn pick(faces: &[Face], count: usize) -> Vec<Option<Flaw>> {
    /// How much a look-alike among those taken counts against a face.
    const CROWDING: f32 = 6.0;
    let likeness = Comparison::new(faces).likeness();
    let people = people(faces);
    let flaws: Vec<Option<Flaw>> = (0..faces.len()).map(|i| flaw(i, faces, &people)).collect();
    let mut kept: Vec<usize> = Vec::new();
    let closest =
        |face: usize, kept: &[usize]| kept.iter().map(|&it| likeness[face][it]).fold(0.0, f32::max);
    while kept.len() < count.min(faces.len()) {
        let rank = |face: usize| {
            let cards = kept.iter().filter(|&&other| people[other] == people[face]).count();
            let crowding: f32 = kept.iter().map(|&other| likeness[face][other].powi(2)).sum();
            let worth = merit(&faces[face]) / (1.0 + CROWDING * crowding);
            let is_a_copy = closest(face, &kept) == 1.0;
            let faults = (is_a_copy, flaws[face] == Some(Flaw::NoFace), flaws[face].is_some());
            (faults, cards, -worth)
        };
        let ranked = (0..faces.len()).filter(|it| !kept.contains(it)).map(|it| (rank(it), it));
        let best = ranked.reduce(|best, next| if next < best { next } else { best });
        kept.extend(best.map(|(_, face)| face));
    }
    let is_alike = |face| closest(face, &kept) >= Grimace::ALIKE;
    let reason = |face: usize| {
        flaws[face].unwrap_or(if is_alike(face) { Flaw::Alike } else { Flaw::Surplus })
    };
    (0..faces.len()).map(|face| (!kept.contains(&face)).then(|| reason(face))).collect()
}

/// From 0 to 1. A drawing is as clear as can be.
fn clarity(face: &Face) -> f32 {
    face.art.framing().map_or(1.0, |framing| framing.clarity)
}

fn merit(face: &Face) -> f32 {
    /// What is left of the merit of a straight face, and of a card whose crop is in doubt.
    const DULL: f32 = 0.6;
    let is_dull = face.art.grimace().is_some_and(|grimace| grimace.is_straight())
        || face.art.framing().is_some_and(|framing| framing.doubt.is_some());
    clarity(face).midpoint(1.0) * if is_dull { DULL } else { 1.0 }
}

/// A picture is unclear beside the others of its person, so that nobody is left out for a poor
/// camera. Someone's only picture is set beside everyone's.
fn flaw(face: usize, faces: &[Face], people: &[Option<String>]) -> Option<Flaw> {
    /// The least clarity, as a share of that which only a quarter of the others pass.
    const LEAST: f32 = 0.55;
    let art = &faces[face].art;
    if art.thumbnail.as_ref().is_none_or(|it| it.is_one_colour())
        || art.framing().is_some_and(|it| it.doubt == Some(Doubt::NoFace))
    {
        return Some(Flaw::NoFace);
    }
    let is_alone = people.iter().filter(|&it| *it == people[face]).count() == 1;
    let peers = (0..faces.len()).filter(|&it| is_alone || people[it] == people[face]);
    let photos = peers.filter(|&it| faces[it].art.is_photograph());
    let mut clarities: Vec<f32> = photos.map(|it| clarity(&faces[it])).collect();
    clarities.sort_by(|a, b| b.total_cmp(a));
    let good = clarities.get(clarities.len() / 4)?;
    (clarity(&faces[face]) < LEAST * good).then_some(Flaw::Unclear)
}

/// Whom each face is of, by the first word of its name: "Mia 2" and "Mia gasps" are both Mia.
/// Unless two names come again, they are taken to be those of grimaces, and tell nobody apart.
fn people(faces: &[Face]) -> Vec<Option<String>> {
    let first_word = |face: &Face| {
        let name = face.printed_name().filter(|_| !face.is_built_in())?;
        name.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()).map(folded)
    };
    let names: Vec<Option<String>> = faces.iter().map(first_word).collect();
    let is_second = |&i: &usize| names[..i].iter().filter(|&it| *it == names[i]).count() == 1;
    let recurring = (0..names.len()).filter(is_second).count();
    if recurring < 2 { vec![None; faces.len()] } else { names }
}
