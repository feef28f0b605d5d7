//! Prints Grimaces, a children's mime game: cards, a rulebook and a score pad, as PDFs.
//!
//! This is the library behind the `grimaces-print` command. [`build`] and [`check`] work in
//! memory, and take their settings from the deck; [`run`] is the whole command line.
//!
//! ```
//! let built = grimaces_print::build(None);
//! assert!(built.problems().is_empty());
//! let names: Vec<&str> = built.files().map(|(name, _pdf)| name).collect();
//! assert_eq!(names, ["cards.pdf", "rulebook.pdf", "scorepad.pdf"]);
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// The browser has no use for what only the command line asks for. Other targets find dead code.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod art;
mod base;
mod check;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod compose;
mod deck;
mod draw;
mod editor;
mod export;
mod formats;
mod game;
mod impose;
mod job;
mod paper;
mod people;
mod raster;
mod svg;
mod words;
mod world;

use std::path::Path;
use std::sync::Arc;

pub use base::problem::Problem;
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
use deck::load::{Input, Loader};
use job::Job;

/// The PDFs of a game, and what was wrong with its deck.
#[derive(Debug)]
pub struct Built {
    files: Vec<(String, Vec<u8>)>,
    problems: Vec<Problem>,
}

impl Built {
    /// Each file's name and bytes. There are none if any problem is an error.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    /// What is wrong with the deck: errors first, then warnings.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

/// Makes the PDFs of a deck, and writes nothing.
///
/// `deck` is a deck file, or a folder or zip that holds `deck.toml` or pictures. `None` is the
/// built-in deck.
pub fn build(deck: Option<&Path>) -> Built {
    let (game, problems) = with_job(deck, |job| job.build(&[]));
    let files = game.into_iter().flat_map(|game| game.files);
    let named = |file: job::File| Some((file.path.to_str()?.to_owned(), file.bytes()?.to_vec()));
    Built { files: files.filter_map(named).collect(), problems }
}

/// What is wrong with a deck, errors first, without writing its PDFs. `deck` is as for [`build`].
///
/// ```
/// let problems = grimaces_print::check(Some("no-such-deck".as_ref()));
/// assert_eq!(problems[0].code(), "unreadable-deck");
/// assert!(problems[0].to_string().starts_with("no-such-deck: There is no such file"));
/// ```
pub fn check(deck: Option<&Path>) -> Vec<Problem> {
    with_job(deck, |job| drop(job.rehearse(None))).1
}

fn with_job<T: Send>(
    deck: Option<&Path>,
    work: impl FnOnce(&mut Job) -> T + Send,
) -> (T, Vec<Problem>) {
    #[cfg(not(target_family = "wasm"))]
    let mut loader = Loader::new(Arc::new(world::Disk));
    #[cfg(target_family = "wasm")]
    let mut loader = Loader::new(Arc::new(world::Memory::default()));
    let mut job = Job::new(&mut loader, deck.map_or(Input::BuiltIn, Input::Path));
    (base::threads::on_workers(|| work(&mut job)), job.sink.finish())
}

/// A configuration under which a property test runs the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..Config::default() }
}

/// A deck of a pack's built-in faces, in English and on A4.
#[cfg(test)]
fn deck_of_pack(pack: deck::Pack, faces: usize) -> deck::Deck {
    let mut flags = deck::file::DeckFile::default();
    (flags.top.pack, flags.rules.faces) = (Some(pack), Some(deck::file::Count(faces)));
    let mut loader = Loader::new(Arc::new(world::Memory::default()));
    loader.load(Input::BuiltIn, &flags, &|_, _| {}, &mut Default::default()).unwrap()
}

#[cfg(test)]
fn built_in_deck() -> deck::Deck {
    static DECK: std::sync::LazyLock<deck::Deck> =
        std::sync::LazyLock::new(|| deck_of_pack(deck::Pack::Classic, deck::Pack::FACES));
    DECK.clone()
}
