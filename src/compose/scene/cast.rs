//! Which faces play which parts in the pictures.

use crate::deck::Deck;

/// The face that is being mimed, wherever a picture shows one.
pub const MIMED: usize = 0;

/// The built-in faces that look best on a cover: the middle one, the two beside it, and five small.
pub const COVER_STARS: [usize; 8] = [0, 2, 3, 4, 9, 1, 10, 7];

/// As many different faces as are `wanted`, or as the deck has if that is fewer.
///
/// A face that the deck lacks, or that is already taken, gives way to the next free one. So a
/// card that is pictured as wrong is never the one that is pictured as right.
pub fn different(deck: &Deck, wanted: &[usize]) -> Vec<usize> {
    let count = deck.faces.len();
    let mut cast = Vec::new();
    for &first_choice in wanted {
        let mut choices = (0..count).map(|step| (first_choice + step) % count);
        let free = choices.find(|face| !cast.contains(face));
        cast.extend(free);
    }
    cast
}

/// A face other than the mimed one, if the deck has one.
pub fn wrong(deck: &Deck) -> Option<usize> {
    const FIRST_CHOICE: usize = 4;
    different(deck, &[MIMED, FIRST_CHOICE]).get(1).copied()
}

/// The faces to show off, best first: those that the user chose, then the user's own by their
/// appeal, then built-in ones. Among equals the `usual` ones lead. A small deck's come round again.
pub fn stars<const N: usize>(deck: &Deck, usual: [usize; N]) -> [usize; N] {
    let place_in = |list: &[usize], face| list.iter().position(|&it| it == face);
    let rank = |index: usize| {
        let face = &deck.faces[index];
        let chosen = place_in(&deck.cover, index).unwrap_or(usize::MAX);
        (chosen, face.is_built_in(), -face.art.appeal(), place_in(&usual, index).unwrap_or(N))
    };
    let mut faces: Vec<usize> = (0..deck.faces.len()).collect();
    faces.sort_by(|&a, &b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
    std::array::from_fn(|place| faces[place % faces.len()])
}
