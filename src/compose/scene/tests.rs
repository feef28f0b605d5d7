//! The pictures are true of a deck of any size.

use super::{Scene, race, rulings, teams};
use crate::base::geom::Transform;
use crate::compose::composer::Composer;
use crate::compose::parts::cast::{self, MIMED};
use crate::compose::tests::{deck_of, playable_sizes};
use crate::deck::ArtFile;
use crate::draw::Item;
use crate::game::{Mode, Rules};

/// The faces that a scene shows on its cards, from the back to the front.
fn faces_in(scene: Scene, composer: &Composer) -> Vec<usize> {
    let mut faces = Vec::new();
    scene.frame(composer).walk(Transform::IDENTITY, &mut |item, _| {
        if let Item::Picture(picture, _) = item {
            faces.extend((0..composer.deck.faces.len()).find(|&it| composer.face(it) == picture));
        }
    });
    faces
}

fn has_no_double(faces: &[usize]) -> bool {
    faces.iter().enumerate().all(|(index, face)| !faces[..index].contains(face))
}

#[test]
fn the_race_never_crosses_out_the_right_card() {
    for rules in playable_sizes().filter(|rules| rules.draw == 1) {
        let deck = deck_of(rules);
        let composer = Composer::new(&deck);
        let seen = |scene| faces_in(scene, &composer);
        assert_eq!(seen(race::DRAW), [MIMED], "{rules:?}");
        assert_eq!(seen(race::GRAB).last(), Some(&MIMED), "{rules:?}");
        assert!(has_no_double(&seen(race::GRAB)), "{rules:?}");
        for crossed_out in [race::MISS, rulings::WRONG].map(seen) {
            assert_eq!(crossed_out.len(), usize::from(rules.faces > 1), "{rules:?}");
            assert!(!crossed_out.contains(&MIMED), "{rules:?}");
        }
        let won = seen(race::COUNT);
        assert!(has_no_double(&won) && won.len() <= rules.race && 2 * won.len() > rules.race);
    }
}

#[test]
fn the_team_game_puts_back_only_cards_that_match_nothing() {
    let has_teams = |rules: &Rules| rules.faces >= rules.faces_needed(Mode::Teams);
    for rules in playable_sizes().filter(|rules| rules.race == 1).filter(has_teams) {
        let deck = deck_of(rules);
        let composer = Composer::new(&deck);
        let seen = |scene| faces_in(scene, &composer);
        let (drawn, tidied) = (seen(teams::MEMORISE), seen(teams::TIDY));
        assert!(drawn.len() == rules.draw && drawn.contains(&MIMED), "{rules:?}");
        let (put_back, found) = tidied.split_at(tidied.len() - 2);
        assert_eq!(found, [MIMED; 2], "{rules:?}");
        assert!(has_no_double(put_back) && !put_back.contains(&MIMED), "{rules:?}");
        if rules.draw > 1 {
            assert!(drawn.contains(&put_back[0]) && !drawn.contains(&put_back[1]), "{rules:?}");
        }
        let hand = seen(teams::PULL_FACES);
        assert!(has_no_double(&hand) && hand.len() < rules.faces, "{rules:?}");
        assert!(has_no_double(&seen(teams::TABLES[0])), "{rules:?}");
    }
}

#[test]
fn the_chosen_faces_star_first_and_then_the_users_own() {
    let mut deck = crate::built_in_deck();
    assert_eq!(cast::stars(&deck), [0, 2, 3, 4, 9, 1, 10]);
    for own in [12, 10] {
        deck.faces[own].file = ArtFile::Own("own.svg".into());
    }
    deck.cover = vec![17, 5];
    assert_eq!(cast::stars(&deck), [17, 5, 10, 12, 0, 2, 3]);
    for (face, name) in [(10, "Mia"), (12, "mia cross"), (14, "Leo")] {
        deck.faces[face].name = name.into();
        deck.faces[face].file = ArtFile::Own("own.svg".into());
    }
    assert_eq!(cast::stars(&deck), [17, 5, 10, 14, 12, 0, 2]);
}
