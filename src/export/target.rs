//! The places that a deck can be exported to, and what to do next in each.

use super::file::File;
use crate::base::keyword::Keyword;
use crate::deck::Deck;
use crate::impose::press::BLEED;
use crate::words::{Message, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Png,
    TabletopSimulator,
    GameCrafter,
    MakePlayingCards,
    Cut,
    Press,
}

impl Keyword for Target {
    const ALL: &'static [(&'static str, Self)] = &[
        ("png", Self::Png),
        ("tts", Self::TabletopSimulator),
        ("tgc", Self::GameCrafter),
        ("mpc", Self::MakePlayingCards),
        ("cut", Self::Cut),
        ("press", Self::Press),
    ];
}

pub struct Export {
    pub files: Vec<File>,
    /// The sentences that tell the user what to do with the exported files.
    pub advice: Vec<Message>,
}

impl Target {
    /// Whether this target's backs are solid colour, as they are where no home printer prints them.
    pub fn has_solid_backs(self) -> bool {
        !matches!(self, Self::Png | Self::Cut)
    }

    pub fn advice(self, deck: &Deck) -> Vec<Message> {
        use say::export as words;
        match self {
            Self::Png => vec![words::PNG],
            Self::GameCrafter | Self::MakePlayingCards => vec![words::SERVICE],
            Self::TabletopSimulator => vec![words::TTS_LOAD, words::TTS_SHARE],
            Self::Cut => vec![words::CUT, words::CutSize { paper: deck.print.paper }.into()],
            Self::Press => {
                let (large, small) = (deck.cards.large, deck.cards.small);
                vec![
                    words::Press { bleed: BLEED }.into(),
                    words::PressSizes { large, small }.into(),
                ]
            }
        }
    }
}
