//! Each command as a pipeline from a deck to files in memory.
//!
//! A stage gives `None` when it cannot go on, and the reason is then in the sink.

mod build;
mod calibrate;
mod export;
mod init;
mod simulate;
mod worksheet;

pub use build::{Extent, Game};
pub use export::Target;
pub use init::NewDeck;
pub use worksheet::Worksheet;

use crate::base::problem::Sink;
use crate::check::{self, Comparison, Composition};
use crate::deck::Deck;
use crate::deck::file::DeckFile;
use crate::deck::load::{Input, Loader};
use crate::deck::print::Print;
use crate::draw::Document;
use crate::export::pdf;
pub use crate::export::{Content, File};
use crate::game::Mode;
use crate::impose::{self, Sheet, preflight};
use crate::words::{Language, Message, say};

/// A progress callback, given a task's name, the steps just finished and the total number of steps.
pub type Progress<'a> = &'a (dyn Fn(&Message, u64, u64) + Sync);

pub struct Job<'a> {
    pub input: Input<'a>,
    /// The settings from the command line, which beat the deck file's.
    pub flags: DeckFile,
    pub progress: Progress<'a>,
    pub loader: &'a mut Loader,
    pub sink: Sink,
}

/// A deck that has been through every check, whether or not it passed.
pub struct Checked {
    pub deck: Deck,
    pub sheets: Vec<Sheet>,
    pub composition: Vec<Composition>,
    pub comparison: Comparison,
    pub modes: Vec<Mode>,
}

impl<'a> Job<'a> {
    pub fn new(loader: &'a mut Loader, input: Input<'a>) -> Self {
        let (flags, sink) = Default::default();
        Self { input, flags, progress: &|_, _, _| {}, loader, sink }
    }

    /// The user's own language, which need not be the deck's.
    pub fn language(&self) -> Language {
        self.flags.top.language.unwrap_or_else(|| self.loader.files.world.locale().language)
    }

    /// The print settings of the flags alone, for pages that belong to no deck.
    pub fn print(&self) -> Print {
        self.flags.print.settled(self.loader.files.world.locale())
    }

    pub fn load(&mut self, input: Input) -> Option<Deck> {
        let progress = |steps, total| (self.progress)(&say::progress::READING, steps, total);
        self.loader.load(input, &self.flags, &progress, &mut self.sink)
    }

    /// Checks the deck and its sheets, but no page. `asked` is the one way of playing that
    /// matters, if not all do.
    pub fn check(&mut self, asked: Option<Mode>) -> Option<Checked> {
        let (deck, comparison, modes) = self.check_deck(asked)?;
        let sheets = self.sink.take(impose::plan(&deck));
        let composition = sheets.as_ref().map_or_else(Vec::new, |sheets| {
            let cards = sheets.iter().flat_map(|sheet| &sheet.cards).map(|&(card, _)| card);
            check::composition(&deck, cards, &mut self.sink)
        });
        Some(Checked { deck, sheets: sheets.unwrap_or_default(), composition, comparison, modes })
    }

    fn check_deck(&mut self, asked: Option<Mode>) -> Option<(Deck, Comparison, Vec<Mode>)> {
        let mut deck = self.load(self.input)?;
        let comparison = check::deck(&deck, &mut self.sink);
        let modes = check::playable(&deck, asked, &mut self.sink);
        check::unused_settings(&deck, &self.loader.settings, &self.flags, &mut self.sink);
        deck.doubted = self.sink.faces().collect();
        Some((deck, comparison, modes))
    }

    /// Loads the deck, if it has no errors, without checking that its cards fit the paper.
    fn valid_deck(&mut self) -> Option<Deck> {
        let (deck, ..) = self.check_deck(None)?;
        self.sink.proceed().map(|()| deck)
    }

    /// The deck and its sheets, if they have no errors.
    fn valid(&mut self) -> Option<Checked> {
        self.check(None).filter(|_| !self.sink.has_errors())
    }

    fn preflight(&mut self, documents: &[(&str, Document)]) -> Option<()> {
        for (name, document) in documents {
            preflight::check(name, document, &mut self.sink);
        }
        self.sink.proceed()
    }

    /// Makes PDFs only if every document passes its preflight.
    fn pdfs(&mut self, documents: &[(&str, Document)]) -> Option<Vec<File>> {
        self.preflight(documents)?;
        let pdfs = pdf::write(&documents.iter().map(|(_, document)| document).collect::<Vec<_>>());
        let file = |((name, document), bytes): (&(&str, Document), _)| File {
            pages: Some(document.pages.len()),
            ..File::new(name, bytes)
        };
        Some(documents.iter().zip(pdfs).map(file).collect())
    }
}

#[cfg(test)]
mod tests;
