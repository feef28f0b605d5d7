//! Which faces play which parts in the pictures. A part is a place in [`for_examples`].

use crate::deck::{Deck, Face};
use crate::people::CutOut;
use crate::words::spelling::folded;

/// The face that the rulebook's pictures show being mimed, as a position among the example faces.
pub const MIMED: usize = 0;

/// The built-in faces that look best on a cover: the star, two behind, and four on cards.
const USUAL_STARS: [usize; 7] = [0, 2, 3, 4, 9, 1, 10];

/// The faces in the order that examples use them: the user's best, then the built-in ones, then
/// those with a warning.
pub fn for_examples(deck: &Deck) -> Vec<usize> {
    let rank = |index: usize| {
        let face = &deck.faces[index];
        (deck.doubted.contains(&index), face.is_built_in(), -face.art.appeal())
    };
    let mut faces: Vec<usize> = (0..deck.faces.len()).collect();
    faces.sort_by(|&a, &b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
    faces
}

/// Chooses distinct faces for a picture in the rules: as many as are `wanted`, or as the deck has.
/// A face that the deck lacks, or that is already taken, gives way to the next free one. So a card
/// that is pictured as wrong is never the one that is pictured as right.
pub fn different(deck: &Deck, wanted: &[usize]) -> Vec<usize> {
    let sound = (0..deck.faces.len()).filter(|it| !deck.doubted.contains(it)).count();
    let count = sound.max(wanted.len()).min(deck.faces.len());
    let mut cast = Vec::new();
    for &first_choice in wanted {
        let mut choices = (0..count).map(|step| (first_choice + step) % count);
        let free = choices.find(|face| !cast.contains(face));
        cast.extend(free);
    }
    cast
}

/// The face that examples show as a wrong guess: any but the mimed one.
pub fn wrong(deck: &Deck) -> Option<usize> {
    const FIRST_CHOICE: usize = 4;
    different(deck, &[MIMED, FIRST_CHOICE]).get(1).copied()
}

/// The faces for the cover and the box, best first. A small deck's faces are repeated.
pub fn stars(deck: &Deck) -> [usize; USUAL_STARS.len()] {
    let ranking = ranking(deck);
    std::array::from_fn(|place| ranking[place % ranking.len()])
}

/// The face whose head the backs carry: the star whom `cover` names, if they are cut out. An
/// automatic star could change with the next photo, and a reprint would then be known from behind.
pub fn on_the_backs(deck: &Deck) -> Option<(usize, CutOut)> {
    let star = *deck.cover.first()?;
    Some((star, deck.faces[star].art.cut_out()?))
}

/// The face that the cover shows first, if that is one of the user's own.
pub fn own_star(deck: &Deck) -> Option<usize> {
    ranking(deck).first().copied().filter(|&star| !deck.faces[star].is_built_in())
}

/// The faces in the order that they star: those that the user chose, then the user's own by their
/// appeal, then the built-in ones.
fn ranking(deck: &Deck) -> Vec<usize> {
    let place_in = |list: &[usize], face| list.iter().position(|&it| it == face);
    let rank = |index: usize| {
        let face = &deck.faces[index];
        let chosen = place_in(&deck.cover, index).unwrap_or(usize::MAX);
        (
            chosen,
            face.is_built_in(),
            deck.doubted.contains(&index),
            -face.art.appeal(),
            place_in(&USUAL_STARS, index).unwrap_or(usize::MAX),
        )
    };
    let mut faces: Vec<usize> = (0..deck.faces.len()).collect();
    faces.sort_by(|&a, &b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
    // Once the user's own choices are in, someone new beats another picture of the same person.
    let is_repeat = |place: usize| {
        let face = &deck.faces[faces[place]];
        place >= deck.cover.len()
            && faces[..place].iter().any(|&it| is_same_person(face, &deck.faces[it]))
    };
    let mut places: Vec<usize> = (0..faces.len()).collect();
    places.sort_by_cached_key(|&it| {
        (it >= deck.cover.len() && deck.faces[faces[it]].is_built_in(), is_repeat(it))
    });
    places.into_iter().map(|place| faces[place]).collect()
}

/// Whether two faces are of one person, as far as their names or their surroundings tell.
fn is_same_person(one: &Face, other: &Face) -> bool {
    let [name, other_name] = [one, other].map(|face| face.first_name().map(folded));
    let grimaces = one.art.grimace.as_ref().zip(other.art.grimace.as_ref());
    (name.is_some() && name == other_name)
        || grimaces.is_some_and(|(one, other)| one.setting.is_same_as(&other.setting))
}
