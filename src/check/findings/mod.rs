//! What a simulation found, in the words that the terminal, the PDF and the editor all use.

pub mod details;
mod plain;
mod scale;

pub use plain::verdict;
pub use scale::Scale;

use super::{Clash, Comparison, Composition};
use crate::deck::Deck;
use crate::deck::load::built_in::BuiltIn;
use crate::game::Rules;
use crate::game::sim::{Mistakes, Tally, Trial};
use crate::words::{Message, say};

/// The most faces or pairs in one list of the `simulate` report: as many as one screen holds.
const LISTED: usize = 3;
/// How much more often than its deck's mean a face must be missed to be worth changing.
const STANDS_OUT: f64 = 1.6;

pub struct Findings {
    pub composition: Vec<Composition>,
    pub trial: Trial,
    /// The number of cards that a mime must remember.
    pub draw: usize,
    /// The deck's score between guessing and the built-in deck. Blind and perfect players have
    /// none.
    pub scale: Option<Scale>,
    /// The positions of the photos whose grimace could not be read, for the user to compare by eye.
    pub unread: Vec<usize>,
    /// A few plain sentences: what the deck holds, whether it is fair, and how it plays.
    pub summary: Vec<Message>,
    /// The results of the simulated games, for each way of playing. An invalid deck has none.
    pub tallies: Vec<Tally>,
    /// The faces that simulated players missed most, among those that resemble another face.
    pub hardest: Vec<Confusion>,
    pub confused: Vec<Confusion>,
    /// The groups of faces that the checks warned of as too alike.
    clashes: Vec<Confusion>,
}

/// A face that was often missed, or several that were taken for each other.
pub struct Confusion {
    pub faces: Vec<usize>,
    pub names: Vec<String>,
    /// The share of the guesses at these faces that went wrong.
    pub share: f64,
    pub needs_change: bool,
    pub is_straight: bool,
    /// The advice for replacing one of these faces, if they are too alike.
    pub way_out: Option<Message>,
    pub suggestion: Option<&'static BuiltIn>,
}

impl Findings {
    pub fn unplayed(deck: Option<&Deck>, composition: Vec<Composition>, trial: Trial) -> Self {
        let summary = deck.into_iter().map(plain::contents).collect();
        let draw = deck.map_or(Rules::STANDARD, |deck| deck.rules).draw;
        let (tallies, hardest, confused, clashes, scale, unread) = Default::default();
        Self {
            composition,
            trial,
            draw,
            scale,
            unread,
            summary,
            tallies,
            hardest,
            confused,
            clashes,
        }
    }

    pub fn with_games(mut self, tallies: Vec<Tally>, deck: &Deck, comparison: &Comparison) -> Self {
        let mut mistakes = Mistakes::new(deck.faces.len());
        if self.trial.skill.is_human() {
            tallies.iter().for_each(|tally| mistakes.merge(&tally.mistakes));
        }
        let confusion = |faces: &[usize], share, needs_change| Confusion {
            faces: faces.to_vec(),
            names: faces.iter().map(|&face| deck.faces[face].name.clone()).collect(),
            share,
            needs_change,
            is_straight: false,
            way_out: None,
            suggestion: None,
        };

        let mut missed = mistakes.hardest();
        missed.retain(|&(face, _)| comparison.are_related(&[face]));
        let mean = missed.iter().map(|(_, share)| share).sum::<f64>() / missed.len() as f64;
        let hard = |(face, share): (usize, f64)| {
            confusion(&[face], share, share > STANDS_OUT * mean && !deck.faces[face].is_built_in())
        };
        self.hardest = missed.into_iter().take(LISTED).map(hard).collect();

        let mixed_up = mistakes.most_confused().into_iter();
        let mixed_up = mixed_up.filter(|(pair, _)| comparison.are_related(pair)).take(LISTED);
        let mixed =
            |(pair, share): ([usize; 2], f64)| confusion(&pair, share, comparison.look_alike(pair));
        self.confused = mixed_up.map(mixed).collect();

        let clashing = |clash: Clash| Confusion {
            is_straight: clash.is_straight,
            suggestion: clash.suggestion,
            way_out: Some(clash.advice(deck.wording.language)),
            ..confusion(&clash.faces, mistakes.among(&clash.faces), true)
        };
        if self.trial.skill.is_human() {
            self.clashes = comparison.clashes(&deck.faces).into_iter().map(clashing).collect();
        }

        (self.scale, self.unread) =
            (Scale::of(&tallies, deck, self.trial), comparison.unread.clone());
        self.summary.extend(plain::play(&tallies, deck, self.trial.skill, self.scale));
        self.summary.extend(plain::limits(deck, &self.unread));
        Self { tallies, ..self }
    }

    /// The faces worth changing: the look-alikes, then the often missed ones that those do not
    /// explain.
    pub fn to_change(&self) -> Vec<&Confusion> {
        let mut found: Vec<&Confusion> = Vec::new();
        for confusion in self.clashes.iter().chain(&self.hardest).filter(|it| it.needs_change) {
            let is_explained = |earlier: &&Confusion| {
                confusion.faces.iter().all(|face| earlier.faces.contains(face))
            };
            if !found.iter().any(is_explained) {
                found.push(confusion);
            }
        }
        found
    }
}

impl Confusion {
    /// A sentence that tells a parent what to change about these faces.
    pub fn advice(&self) -> Message {
        let Some(second) = self.way_out.clone() else {
            return say::plain::Missed { name: self.names.concat() }.into();
        };
        let first: Message = match &self.names[..] {
            [one, other] if !self.is_straight => say::plain::MixedUp { one, other }.into(),
            names => say::alike::Straight { names: names.to_vec() }.into(),
        };
        say::value::Either { first, second }.into()
    }

    /// What is wrong with the faces, in a few words for a table.
    pub fn remark(&self) -> Message {
        match (self.faces.len(), self.needs_change) {
            (1, true) => say::details::CHANGE_FACE,
            (1, false) => say::details::KEEP_FACE,
            (_, true) => say::details::CHANGE_PAIR,
            (_, false) => say::details::KEEP_PAIR,
        }
    }
}
