//! The race: one mime, and two or four guessers who grab.

use super::{Cards, Face, Illegal, MAX_SEATS, Rules, require};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    guessers: usize,
    /// Large cards not yet mimed.
    pile: Cards,
    left_to_show: usize,
    showing: Option<Face>,
    table: Cards,
    /// The small cards on the table, less those that were wrongly grabbed for the current grimace.
    candidates: Cards,
    sitting_out: [bool; MAX_SEATS],
    won: [Cards; MAX_SEATS],
}

impl Race {
    pub fn new(rules: Rules, guessers: usize) -> Self {
        let all = Cards::all(rules.faces);
        Self {
            guessers,
            pile: all,
            left_to_show: rules.race,
            showing: None,
            table: all,
            candidates: all,
            sitting_out: [false; MAX_SEATS],
            won: Default::default(),
        }
    }

    /// The large cards that have not been mimed yet, from which the next is drawn.
    pub fn pile(&self) -> &Cards {
        &self.pile
    }

    /// What every guesser knows: the cards on the table that have not been shown to be wrong.
    pub fn guesser_view(&self) -> &Cards {
        &self.candidates
    }

    pub fn is_showing(&self) -> bool {
        self.showing.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.left_to_show == 0 && !self.is_showing()
    }

    pub fn points(&self) -> [usize; MAX_SEATS] {
        std::array::from_fn(|guesser| self.won[guesser].count())
    }

    /// The mime makes the next grimace, and guessers who were out for a wrong grab may play again.
    pub fn show(&mut self, face: Face) -> Result<(), Illegal> {
        require(self.left_to_show > 0 && !self.is_showing() && self.pile.has(face))?;
        self.pile.remove(face);
        self.left_to_show -= 1;
        self.showing = Some(face);
        self.candidates = self.table;
        self.sitting_out = [false; MAX_SEATS];
        Ok(())
    }

    /// A guesser grabs a card, which is checked at once.
    pub fn grab(&mut self, guesser: usize, card: Face) -> Result<(), Illegal> {
        require(
            self.is_showing()
                && guesser < self.guessers
                && !self.sitting_out[guesser]
                && self.table.has(card),
        )?;
        self.candidates.remove(card);
        if self.showing == Some(card) {
            self.table.remove(card);
            self.won[guesser].add(card);
            self.showing = None;
        } else {
            self.sitting_out[guesser] = true;
            if self.sitting_out[..self.guessers].iter().all(|&out| out) {
                self.showing = None;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn a_wrong_grab_costs_one_grimace() {
        let mut game = Race::new(Rules::STANDARD, 2);
        game.show(4).unwrap();
        game.grab(0, 5).unwrap();
        assert!(game.table.has(5) && !game.guesser_view().has(5));
        assert_eq!(game.grab(0, 4), Err(Illegal));
        game.grab(1, 6).unwrap();
        assert!(!game.is_showing() && game.table.has(4), "nobody wins a card that all missed");
        game.show(5).unwrap();
        game.grab(0, 5).unwrap();
        assert_eq!(game.points(), [1, 0, 0, 0]);
    }

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn any_moves_conserve_the_cards(race in 1..20usize, spare in 0..221usize, guessers in 2..=4usize, seed: u64) {
            let faces = race + spare;
            let mut game = Race::new(Rules { faces, draw: 1, race }, guessers);
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            while !game.is_over() {
                let (before, card) = (game.clone(), rng.random_range(0..=faces) as Face);
                let result = match rng.random_range(0..4) {
                    0 => game.show(card),
                    1 => game.grab(rng.random_range(0..5), game.showing.unwrap_or(card)),
                    _ => game.grab(rng.random_range(0..5), card),
                };
                prop_assert!(result.is_ok() || game == before);
                let [a, b, c, d] = game.won;
                prop_assert!(Cards::conserved(faces, &[game.table, a, b, c, d]));
                prop_assert_eq!(game.pile.without(game.table), Cards::default());
            }
            prop_assert_eq!(game.pile.count(), spare);
        }
    }
}
