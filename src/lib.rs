//! Prints Grimaces, a children's mime game: cards, a rulebook and a score pad, as PDFs.
//!
//! This is the library behind the `grimaces-print` command. [`build`] and [`check`] work in
//! memory, and take their settings from the deck; [`run`] is the whole command line.
//!
//! The SVG library reports some losses only through the `log` crate, so this crate listens as the
//! process's logger. If your program sets a logger of its own first, they go to that one instead.
//!
//! ```
//! let built = grimaces_print::build(None);
//! assert!(built.problems().is_empty());
//! let names: Vec<&str> = built.files().map(|(name, _pdf)| name).collect();
//! assert_eq!(names, ["cards.pdf", "rulebook.pdf", "scorepad.pdf"]);
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod art;
mod check;
mod cli;
mod colour;
mod compose;
mod deck;
mod diag;
mod embedded;
mod encoding;
mod export;
mod findings;
mod frame;
mod game;
mod geom;
mod guard;
mod impose;
mod job;
mod keyword;
mod language;
mod limits;
mod load;
mod locale;
mod pixels;
mod preflight;
mod print;
mod sim;
mod text;
mod units;

use std::path::Path;

pub use cli::run;
pub use diag::Problem;
use job::Job;
use load::Input;

/// The PDFs of a game, and what was wrong with its deck.
#[derive(Debug)]
pub struct Built {
    files: Vec<job::File>,
    problems: Vec<Problem>,
}

impl Built {
    /// Each file's name and bytes. There are none if any problem is an error.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().filter_map(|file| Some((file.path.to_str()?, file.bytes()?)))
    }

    /// Errors first, then warnings.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

/// Makes the PDFs of a deck, and writes nothing.
///
/// `deck` is a deck file, a folder that holds `deck.toml`, or a folder of pictures. `None` is
/// the built-in deck.
pub fn build(deck: Option<&Path>) -> Built {
    let mut job = Job::new(deck.map_or(Input::BuiltIn, Input::Path));
    let files = job::on_workers(|| job.build(job::Extras::default())).map(|game| game.files).unwrap_or_default();
    Built { files, problems: job.sink.finish() }
}

/// What is wrong with a deck, errors first, without making its pages. `deck` is as for [`build`].
///
/// ```
/// let problems = grimaces_print::check(Some("no-such-deck".as_ref()));
/// assert_eq!(problems[0].code(), "unreadable-deck");
/// assert!(problems[0].to_string().starts_with("no-such-deck: There is no such file"));
/// ```
pub fn check(deck: Option<&Path>) -> Vec<Problem> {
    let mut job = Job::new(deck.map_or(Input::BuiltIn, Input::Path));
    job::on_workers(|| job.check(None));
    job.sink.finish()
}

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(18);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// In English, on A4, whatever the locale.
#[cfg(test)]
fn built_in_deck() -> deck::Deck {
    static LOADER: std::sync::LazyLock<std::sync::Mutex<load::Loader>> = std::sync::LazyLock::new(Default::default);
    let flags = print::Choices { language: Some(Default::default()), paper: Some(units::A4), ..Default::default() };
    LOADER.lock().unwrap().load(Input::BuiltIn, flags, &|_, _| {}, &mut diag::Sink::default()).unwrap()
}
