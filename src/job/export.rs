//! The same cards as files for other places: pictures, print shops, a virtual table, a cutter.

use super::{File, Job};
use crate::compose::{self, Composer};
use crate::deck::print::BackStyle;
use crate::deck::{Deck, Format};
use crate::export::pictures::Canvas;
pub use crate::export::{Export, Target};
use crate::export::{cut, press, tabletop};
use crate::impose::{self, Component};
use crate::words::say;

impl Job<'_> {
    /// Makes the files for a `target`. `url` is where Tabletop Simulator will find them.
    pub fn export(&mut self, target: Target, url: &str) -> Option<Export> {
        let mut deck = self.valid_deck()?;
        // The deck file's style is for the printer at home.
        if target.has_solid_backs() {
            deck.print.back_style = self.flags.print.back_style.unwrap_or(BackStyle::Solid);
        }
        let files = match target {
            Target::Png | Target::GameCrafter | Target::MakePlayingCards => {
                self.pictures(&deck, Canvas::of(target))?
            }
            Target::TabletopSimulator => self.tabletop(&deck, url)?,
            Target::Cut => cut::files(deck.print.paper, &self.sink.take(impose::plan(&deck))?),
            Target::Press => self.press(&deck)?,
        };
        Some(Export { files, advice: target.advice(&deck) })
    }

    fn pictures(&mut self, deck: &Deck, canvas: Canvas) -> Option<Vec<File>> {
        self.sink.extend(Format::ALL.into_iter().filter_map(|format| canvas.refusal(deck, format)));
        self.sink.proceed()?;
        let progress = |total| (self.progress)(&say::progress::DRAWING, 1, total);
        Some(canvas.files(&Composer::new(deck).with_every_card(), &progress))
    }

    fn tabletop(&mut self, deck: &Deck, url: &str) -> Option<Vec<File>> {
        let composer = Composer::new(deck).with_every_card();
        let documents = [(Component::Rulebook.file_name(), compose::rulebook(&composer))];
        self.preflight(&documents)?;
        Some(tabletop::files(&composer, &documents[0].1, url))
    }

    fn press(&mut self, deck: &Deck) -> Option<Vec<File>> {
        let composer = Composer::new(deck).with_every_card();
        let documents = [(press::FILE_NAME, impose::press::document(&composer))];
        self.preflight(&documents)?;
        Some(vec![press::file(&documents[0].1)])
    }
}
