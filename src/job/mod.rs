//! Each command as a pipeline from a deck to files in memory.
//!
//! A stage gives `None` when it cannot go on, and the reason is then in the sink.

mod build;
mod export;
mod init;
mod simulate;

use std::path::PathBuf;
use std::sync::LazyLock;

pub use build::{Extras, Game};
pub use export::Target;

use crate::check::{self, Comparison, Composition};
use crate::deck::Deck;
use crate::diag::{Code, Problem, Sink};
use crate::export::pdf;
use crate::frame::{Document, Flip};
use crate::game::Mode;
use crate::geom::Point;
use crate::impose::{self, Sheet};
use crate::load::{Input, Loader};
use crate::preflight;
use crate::print::Choices;

/// Hears the name of a task, and that so many more steps are done, out of so many in all.
pub type Progress<'a> = &'a (dyn Fn(&'static str, u64, u64) + Sync);

pub struct Job<'a> {
    pub input: Input<'a>,
    pub flags: Choices,
    pub progress: Progress<'a>,
    pub loader: Loader,
    pub sink: Sink,
}

#[derive(Debug)]
pub struct File {
    /// From the folder that it is to be written in.
    pub path: PathBuf,
    pub content: Content,
    /// Of a PDF.
    pub pages: Option<usize>,
}

#[derive(Debug)]
pub enum Content {
    Bytes(Vec<u8>),
    CopyOf(PathBuf),
}

impl File {
    fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), content: Content::Bytes(bytes.into()), pages: None }
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        if let Content::Bytes(bytes) = &self.content { Some(bytes) } else { None }
    }
}

/// A deck that has been through every check, whether or not it passed.
pub struct Checked {
    deck: Deck,
    sheets: Vec<Sheet>,
    composition: Vec<Composition>,
    comparison: Comparison,
    modes: Vec<Mode>,
}

impl<'a> Job<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self {
            input,
            flags: Choices::default(),
            progress: &|_, _, _| {},
            loader: Loader::default(),
            sink: Sink::default(),
        }
    }

    fn load(&mut self, input: Input, flags: Choices) -> Option<Deck> {
        self.loader.load(
            input,
            flags,
            &|steps, total| (self.progress)("Reading pictures", steps, total),
            &mut self.sink,
        )
    }

    /// `asked` is the one way of playing that matters, if not all do.
    pub fn check(&mut self, asked: Option<Mode>) -> Option<Checked> {
        let deck = self.load(self.input, self.flags)?;
        let comparison = check::deck(&deck, &mut self.sink);
        let modes = check::playable(&deck, asked, &mut self.sink);
        if deck.print.back_offset != Point::default() && deck.print.backs.flip().is_none() {
            let message = "The back offset is not used, as the backs are not printed on the other side.";
            self.sink.push(Problem::warning(Code::UnusedSetting, message, "Leave it out, or use duplex backs."));
        }
        let sheets = self.sink.take(impose::plan(&deck));
        let placed = |sheets: &Vec<Sheet>| {
            sheets.iter().flat_map(|sheet| &sheet.cards).map(|&(card, _)| card).collect::<Vec<_>>()
        };
        let composition = sheets.as_ref().map(|sheets| check::composition(&deck, placed(sheets), &mut self.sink));
        Some(Checked {
            deck,
            sheets: sheets.unwrap_or_default(),
            composition: composition.unwrap_or_default(),
            comparison,
            modes,
        })
    }

    /// The deck, if it has no errors.
    fn valid(&mut self) -> Option<Checked> {
        self.check(None).filter(|_| !self.sink.has_errors())
    }

    /// Preflights every document, and makes PDFs only if all pass.
    fn pdfs(&mut self, documents: &[(&str, Document)]) -> Option<Vec<File>> {
        documents.iter().for_each(|(name, document)| preflight::check(name, document, &mut self.sink));
        self.sink.proceed()?;
        let pdfs = pdf::write(&documents.iter().map(|(_, document)| document).collect::<Vec<_>>());
        let file = |((name, document), bytes): (&(&str, Document), _)| File {
            pages: Some(document.pages.len()),
            ..File::new(name, bytes)
        };
        Some(documents.iter().zip(pdfs).map(file).collect())
    }

    pub fn calibrate(&mut self, flip: Flip) -> Option<Vec<File>> {
        let sheet = self.sink.take(impose::calibration(self.flags.print(), flip, self.flags.language()))?;
        self.pdfs(&[("calibration.pdf", sheet)])
    }
}

/// Runs `work` on threads whose stacks hold the deepest SVG that the limits allow.
pub fn on_workers<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    const STACK: usize = 8 << 20;
    static WORKERS: LazyLock<Option<rayon::ThreadPool>> = LazyLock::new(|| {
        rayon::ThreadPoolBuilder::new().stack_size(STACK).start_handler(|_| widen_heap()).build().ok()
    });
    match &*WORKERS {
        Some(workers) => workers.install(work),
        None => work(),
    }
}

/// glibc grows a thread's heap a page at a time, with a system call that stalls the other threads.
/// Freeing a large block teaches it to keep such blocks, and the second then grows the heap in
/// one step. The memory is never touched, so other allocators lose nothing.
fn widen_heap() {
    const BLOCK: usize = 24 << 20;
    for _ in 0..2 {
        let mut block = Vec::<u8>::new();
        let _ = std::hint::black_box(&mut block).try_reserve_exact(BLOCK);
    }
}
