//! The rules, and both games as state machines that refuse an illegal move.
//!
//! Chance is not here: a blind draw is a move like any other, made by the caller.

mod cards;
mod race;
pub mod sim;
mod teams;

pub use cards::{Cards, Face};
pub use race::Race;
pub use teams::Teams;

/// The numbers that the rulebook, the score pad and the simulator all read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub faces: usize,
    /// The large cards that a team mimes in a round.
    pub draw: usize,
    /// The large cards mimed in one race.
    pub race: usize,
}

impl Rules {
    pub const STANDARD: Self = Self { faces: 18, draw: 6, race: 7 };
    pub const ROUNDS: usize = 2;
    pub const LEAST_FACES: usize = 4;

    /// The standard rules, with the draw and the race shrunk if a deck is too small for them.
    pub fn suiting(faces: usize) -> Self {
        let (room, standard) = (faces.max(Self::LEAST_FACES), Self::STANDARD);
        // Two guessers often tie a race of an even length.
        let odd = room - usize::from(room.is_multiple_of(2));
        Self { faces, draw: standard.draw.min(room / Self::ROUNDS), race: standard.race.min(odd) }
    }

    /// The faces that a way of playing needs. In the team game, round two draws a full hand after
    /// as many may have left.
    pub fn faces_needed(self, mode: Mode) -> usize {
        match mode {
            Mode::Teams => Self::ROUNDS.saturating_mul(self.draw),
            Mode::Race { .. } => self.race,
        }
    }

    /// The most that a team, or all the guessers of a race together, can score.
    pub fn best_score(self, mode: Mode) -> usize {
        // A perfect game wins every card that it draws.
        self.faces_needed(mode)
    }
}

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Teams,
    Race { guessers: usize },
}

impl Mode {
    pub const ALL: [Self; 3] =
        [Self::Race { guessers: 2 }, Self::Teams, Self::Race { guessers: MAX_SEATS }];

    pub fn players(self) -> usize {
        match self {
            Self::Teams => 4,
            Self::Race { guessers } => guessers + 1,
        }
    }

    /// The teams or guessers that can win.
    pub fn seats(self) -> usize {
        match self {
            Self::Teams => 2,
            Self::Race { guessers } => guessers,
        }
    }
}

pub const MAX_SEATS: usize = 4;

/// A move that the rules forbid. The game is as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal;

fn require(allowed: bool) -> Result<(), Illegal> {
    if allowed { Ok(()) } else { Err(Illegal) }
}
