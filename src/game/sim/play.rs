//! Sits players at a table and plays one game.

use super::player::{Eyes, Model};
use super::{Dice, Likeness, Skill, Tally};
use crate::base::limits;
use crate::game::{Face, Illegal, MAX_SEATS, Mode, Race, Rules, Teams};

/// The least spread of reaction times: even the steadiest guessers do not grab at the same instant.
const REACTION_SPREAD: f32 = 0.5;

pub struct Table {
    rules: Rules,
    model: Model,
    eyes: Eyes,
}

/// The grimaces that a simulated mime remembers, and has still to show.
struct Memory {
    faces: [Face; limits::FACES / 2],
    count: usize,
}

impl Table {
    pub fn new(rules: Rules, skill: Skill, likeness: &Likeness) -> Self {
        Self { rules, model: skill.model(rules.draw), eyes: Eyes::new(skill, likeness) }
    }

    pub fn play(&self, mode: Mode, dice: &mut Dice, tally: &mut Tally) -> Result<(), Illegal> {
        // The time that each player takes over things, drawn anew for each game.
        let slowness: [f32; MAX_SEATS] =
            std::array::from_fn(|_| dice.about_one(self.model.pace_spread));
        match mode {
            Mode::Teams => self.teams(slowness, dice, tally),
            Mode::Race { guessers } => self.race(&slowness[..guessers], dice, tally),
        }
    }

    fn teams(
        &self,
        slowness: [f32; MAX_SEATS],
        dice: &mut Dice,
        tally: &mut Tally,
    ) -> Result<(), Illegal> {
        let mut game = Teams::new(self.rules);
        while !game.is_over() {
            for team in 0..2 {
                for _ in 0..self.rules.draw {
                    game.draw(team, dice.pick(game.pile(team), self.rules.faces))?;
                }
            }
            let mimes = [0, 1].map(|team| slowness[2 * team + game.mime()]);
            let memories = self.memorise(&game, mimes, dice)?;
            game.stop()?;
            let pairs = [0, 1].map(|team| slowness[2 * team] + slowness[2 * team + 1]);
            self.mime(&mut game, memories, pairs, dice, tally)?;
            if game.mime() == 1 {
                tally.first_round(game.points());
            }
        }
        tally.game(&game.points());
        Ok(())
    }

    /// What each team's mime remembers. The first to be ready stops the other, who remembers less
    /// for it.
    fn memorise(
        &self,
        game: &Teams,
        slowness: [f32; 2],
        dice: &mut Dice,
    ) -> Result<[Memory; 2], Illegal> {
        let wanted = slowness.map(|slowness| slowness * dice.about_one(self.model.pace_spread));
        let mut memories = [0, 1].map(|_| Memory { faces: [0; _], count: 0 });
        for (team, memory) in memories.iter_mut().enumerate() {
            let recall = self.model.recall * (wanted[0].min(wanted[1]) / wanted[team]);
            for face in game.mime_view(team).ok_or(Illegal)?.iter() {
                memory.faces[memory.count] = face;
                memory.count += usize::from(recall >= 1.0 || dice.unit() < recall);
            }
        }
        Ok(memories)
    }

    fn mime(
        &self,
        game: &mut Teams,
        mut memories: [Memory; 2],
        slowness: [f32; 2],
        dice: &mut Dice,
        tally: &mut Tally,
    ) -> Result<(), Illegal> {
        let mut next_card_at =
            slowness.map(|slowness| slowness * dice.about_one(self.model.pace_spread));
        while game.is_miming() {
            let (now, mut cards) = (next_card_at[0].min(next_card_at[1]), [None; 2]);
            for (team, memory) in memories.iter_mut().enumerate() {
                if next_card_at[team] > now {
                    continue;
                }
                if let Some(shown) = memory.take_any(dice) {
                    let guess = self.eyes.guess(shown, game.guesser_view(team), dice);
                    tally.mistakes.record(shown, guess);
                    cards[team] = Some(guess);
                    next_card_at[team] += slowness[team] * dice.about_one(self.model.pace_spread);
                } else {
                    game.give_up(team)?;
                    next_card_at[team] = f32::INFINITY;
                }
            }
            if cards != [None; 2] {
                game.lay(cards)?;
            }
        }
        Ok(())
    }

    fn race(&self, slowness: &[f32], dice: &mut Dice, tally: &mut Tally) -> Result<(), Illegal> {
        let mut game = Race::new(self.rules, slowness.len());
        while !game.is_over() {
            let shown = dice.pick(game.pile(), self.rules.faces);
            game.show(shown)?;
            let mut grabs_at = [f32::INFINITY; MAX_SEATS];
            for (at, slowness) in grabs_at.iter_mut().zip(slowness) {
                *at = slowness * dice.about_one(REACTION_SPREAD);
            }
            while game.is_showing() {
                let guesser = earliest(grabs_at);
                grabs_at[guesser] = f32::INFINITY;
                let guess = self.eyes.guess(shown, game.guesser_view(), dice);
                tally.mistakes.record(shown, guess);
                game.grab(guesser, guess)?;
            }
        }
        tally.game(&game.points()[..slowness.len()]);
        Ok(())
    }
}

fn earliest(times: [f32; MAX_SEATS]) -> usize {
    (1..MAX_SEATS).fold(0, |first, seat| if times[seat] < times[first] { seat } else { first })
}

impl Memory {
    fn take_any(&mut self, dice: &mut Dice) -> Option<Face> {
        self.count = self.count.checked_sub(1)?;
        self.faces.swap(dice.below(self.count + 1), self.count);
        Some(self.faces[self.count])
    }
}
