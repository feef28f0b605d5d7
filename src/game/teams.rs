//! The game for two teams of two.

use super::{Cards, Face, Illegal, Rules, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Drawing,
    Memorising,
    Miming,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Team {
    /// The team's large cards that have not been drawn yet.
    pile: Cards,
    drawn: Cards,
    /// Small cards that the guesser holds.
    hand: Cards,
    laid: Cards,
    /// Faces whose small card is kept as a point, and whose large card has left the game.
    found: Cards,
    drawn_count: usize,
    laid_count: usize,
    has_given_up: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Teams {
    draw: usize,
    round: usize,
    phase: Phase,
    teams: [Team; 2],
}

impl Teams {
    pub fn new(rules: Rules) -> Self {
        let all = Cards::all(rules.faces);
        let team = Team { pile: all, hand: all, ..Team::default() };
        Self { draw: rules.draw, round: 0, phase: Phase::Drawing, teams: [team; 2] }
    }

    /// Which of each team's two players mimes in this round.
    pub fn mime(&self) -> usize {
        self.round % 2
    }

    /// A team's large cards that have not been drawn yet.
    pub fn pile(&self, team: usize) -> &Cards {
        &self.teams[team].pile
    }

    /// What a mime sees: the drawn cards, and only until someone calls "stop".
    pub fn mime_view(&self, team: usize) -> Option<Cards> {
        (self.phase == Phase::Memorising).then_some(self.teams[team].drawn)
    }

    /// What a guesser sees: their own hand.
    pub fn guesser_view(&self, team: usize) -> &Cards {
        &self.teams[team].hand
    }

    pub fn is_miming(&self) -> bool {
        self.phase == Phase::Miming
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    pub fn points(&self) -> [usize; 2] {
        [0, 1].map(|team| self.teams[team].found.count())
    }

    /// A guesser passes one large card, unseen, to their mime.
    pub fn draw(&mut self, team: usize, face: Face) -> Result<(), Illegal> {
        let own = &mut self.teams[team];
        require(self.phase == Phase::Drawing && own.drawn_count < self.draw && own.pile.has(face))?;
        own.pile.remove(face);
        own.drawn.add(face);
        own.drawn_count += 1;
        if self.teams.iter().all(|team| team.drawn_count == self.draw) {
            self.phase = Phase::Memorising;
        }
        Ok(())
    }

    /// Either mime calls "stop", and both put their cards down.
    pub fn stop(&mut self) -> Result<(), Illegal> {
        require(self.phase == Phase::Memorising)?;
        self.phase = Phase::Miming;
        Ok(())
    }

    /// The small cards laid at one instant, by either guesser or by both.
    pub fn lay(&mut self, cards: [Option<Face>; 2]) -> Result<(), Illegal> {
        let may_lay = |team: &Team, card: Option<Face>| {
            card.is_none_or(|face| !team.has_given_up && team.hand.has(face))
        };
        require(
            self.is_miming()
                && may_lay(&self.teams[0], cards[0])
                && may_lay(&self.teams[1], cards[1]),
        )?;
        for (team, card) in self.teams.iter_mut().zip(cards) {
            if let Some(face) = card {
                team.hand.remove(face);
                team.laid.add(face);
                team.laid_count += 1;
            }
        }
        if self.teams.iter().any(|team| team.laid_count == self.draw) {
            self.end_round();
        }
        Ok(())
    }

    /// Notes that a team's mime has nothing more to show.
    pub fn give_up(&mut self, team: usize) -> Result<(), Illegal> {
        require(self.is_miming() && !self.teams[team].has_given_up)?;
        self.teams[team].has_given_up = true;
        if self.teams.iter().all(|team| team.has_given_up) {
            self.end_round();
        }
        Ok(())
    }

    fn end_round(&mut self) {
        for team in &mut self.teams {
            let found = team.found.with(team.laid.shared_with(team.drawn));
            let (pile, hand) = (
                team.pile.with(team.drawn).without(found),
                team.hand.with(team.laid).without(found),
            );
            *team = Team { pile, hand, found, ..Team::default() };
        }
        self.round += 1;
        self.phase = if self.round == Rules::ROUNDS { Phase::Over } else { Phase::Drawing };
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    /// A test game in which both teams have drawn faces 0, 1 and 2 of a deck of 8.
    fn drawn() -> Teams {
        let mut game = Teams::new(Rules { faces: 8, draw: 3, race: 1 });
        (0..6).for_each(|i| game.draw(i % 2, (i / 2) as Face).unwrap());
        game
    }

    #[test]
    fn stop_hides_the_cards_of_both_mimes() {
        let mut game = drawn();
        assert_eq!(game.mime_view(1), Some(Cards::all(3)));
        assert_eq!(game.lay([Some(0), None]), Err(Illegal));
        game.stop().unwrap();
        assert_eq!([game.mime_view(0), game.mime_view(1)], [None, None]);
    }

    #[test]
    fn the_first_full_row_ends_the_round_for_both() {
        let mut game = drawn();
        game.stop().unwrap();
        for cards in [[Some(2), Some(1)], [Some(7), None], [Some(0), None]] {
            game.lay(cards).unwrap();
        }
        assert_eq!((game.points(), game.mime()), ([2, 1], 1));
        assert_eq!(game.lay([None, Some(2)]), Err(Illegal));
        let left = [1, 3, 4, 5, 6, 7];
        assert!(game.pile(0).iter().eq(left) && game.guesser_view(0).iter().eq(left));
    }

    #[test]
    fn last_cards_laid_together_both_count() {
        let mut game = drawn();
        game.stop().unwrap();
        (0..3).for_each(|face| game.lay([Some(face); 2]).unwrap());
        assert_eq!(game.points(), [3, 3]);
    }

    #[test]
    fn a_round_ends_when_both_mimes_give_up() {
        let mut game = drawn();
        game.stop().unwrap();
        game.give_up(0).unwrap();
        game.lay([None, Some(1)]).unwrap();
        game.give_up(1).unwrap();
        assert_eq!((game.points(), game.is_miming()), ([0, 1], false));
    }

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn any_moves_conserve_the_cards(draw in 1..12usize, spare in 0..217usize, seed: u64) {
            let faces = 2 * draw + spare;
            let mut game = Teams::new(Rules { faces, draw, race: 1 });
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            while !game.is_over() {
                let (before, team) = (game.clone(), rng.random_range(0..2));
                let mut card = || rng.random_bool(0.7).then(|| rng.random_range(0..=faces) as Face);
                let (cards, face) = ([card(), card()], card().unwrap_or(0));
                let result = match rng.random_range(0..40) {
                    0 => game.give_up(team),
                    1..5 => game.stop(),
                    5..20 => game.draw(team, face),
                    _ => game.lay(cards),
                };
                prop_assert!(result.is_ok() || game == before);
                for team in game.teams {
                    prop_assert!(Cards::conserved(faces, &[team.pile, team.drawn, team.found]));
                    prop_assert!(Cards::conserved(faces, &[team.hand, team.laid, team.found]));
                    prop_assert!(team.drawn.count() <= draw && team.laid.count() < draw);
                }
            }
        }
    }
}
