//! What players remember, how fast they are, and what they take a grimace for.

use super::{Dice, Likeness};
use crate::base::keyword::Keyword;
use crate::game::{Cards, Face, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Blind,
    Child,
    Adult,
    Perfect,
}

impl Keyword for Skill {
    const ALL: &'static [(&'static str, Self)] = &[
        ("blind", Self::Blind),
        ("child", Self::Child),
        ("adult", Self::Adult),
        ("perfect", Self::Perfect),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    /// The chance of remembering each card of a draw that was studied for as long as the player wanted.
    pub recall: f32,
    /// How much a simulated player's speed varies round the mean, between players and between
    /// moves.
    pub pace_spread: f32,
    /// The weight of likeness: a wrong card weighs `slip + confusion × likeness²`, against 1 for
    /// the right one.
    pub confusion: f32,
    pub slip: f32,
}

impl Skill {
    /// The model of players who are dealt `draw` cards to remember. The odds of forgetting one grow
    /// with the square of the draw, so a child keeps about six at most.
    pub fn model(self, draw: usize) -> Model {
        let usual = self.with_a_usual_draw();
        let load = (draw as f32 / Rules::STANDARD.draw as f32).powi(2);
        Model { recall: usual.recall / (usual.recall + load * (1.0 - usual.recall)), ..usual }
    }

    /// A skill's model at the usual draw. For `child` and `adult` these are assumptions: nobody was
    /// measured.
    fn with_a_usual_draw(self) -> Model {
        match self {
            Self::Blind => Model { recall: 1.0, pace_spread: 0.0, confusion: 0.0, slip: 1.0 },
            Self::Child => Model { recall: 0.8, pace_spread: 0.3, confusion: 1.0, slip: 0.004 },
            Self::Adult => Model { recall: 0.95, pace_spread: 0.15, confusion: 0.5, slip: 0.001 },
            Self::Perfect => Model { recall: 1.0, pace_spread: 0.0, confusion: 0.0, slip: 0.0 },
        }
    }

    /// Whether this skill models real players, whose mistakes depend on how alike the faces are.
    pub fn is_human(self) -> bool {
        matches!(self, Self::Child | Self::Adult)
    }
}

/// A model of how a guesser sees a grimace, and which cards they may take it for.
pub struct Eyes {
    skill: Skill,
    faces: usize,
    /// For each grimace shown, how likely the guesser is to take it for each card, as relative
    /// weights.
    weights: Vec<Vec<f32>>,
    /// For each grimace, the chance that it is recognised with every card to choose from.
    clarity: Vec<f32>,
}

impl Eyes {
    pub fn new(skill: Skill, likeness: &Likeness) -> Self {
        let model = skill.with_a_usual_draw();
        let row = |(shown, alike): (usize, &Vec<f32>)| -> Vec<f32> {
            let weight = |card: usize| {
                if card == shown { 1.0 } else { model.slip + model.confusion * alike[card].powi(2) }
            };
            (0..alike.len()).map(weight).collect()
        };
        let weights: Vec<Vec<f32>> = likeness.iter().enumerate().map(row).collect();
        let clarity = weights.iter().map(|row| 1.0 / row.iter().sum::<f32>()).collect();
        Self { skill, faces: likeness.len(), weights, clarity }
    }

    /// The card among `choices` that the guesser takes `shown` for.
    pub fn guess(&self, shown: Face, choices: &Cards, dice: &mut Dice) -> Face {
        match self.skill {
            Skill::Blind => dice.pick(choices, self.faces),
            Skill::Perfect => shown,
            Skill::Child | Skill::Adult => self.weigh(shown, choices, dice),
        }
    }

    fn weigh(&self, shown: Face, choices: &Cards, dice: &mut Dice) -> Face {
        let roll = dice.unit();
        // Fewer choices only make the right card likelier, so most guesses need no sum.
        if roll < self.clarity[usize::from(shown)] && choices.has(shown) {
            return shown;
        }
        let weights = &self.weights[usize::from(shown)];
        let total: f32 = choices.iter().map(|card| weights[usize::from(card)]).sum();
        // The wrong cards take the high rolls, and leave the low ones to the right card.
        let (mut left, mut last) = ((1.0 - roll) * total, shown);
        for card in choices.iter().filter(|&card| card != shown) {
            (left, last) = (left - weights[usize::from(card)], card);
            if left <= 0.0 {
                return card;
            }
        }
        if choices.has(shown) { shown } else { last }
    }
}
