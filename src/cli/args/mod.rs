//! The command line.

mod commands;
mod settings;
mod values;

use clap::{Parser, Subcommand};
pub use commands::{Build, Calibrate, Edit, Export, Init, Simulate, Worksheet};

use crate::deck::file::DeckFile;
use crate::deck::load::Input;

const VERSION: &str = match crate::people::HAS_MODELS {
    true => concat!(env!("CARGO_PKG_VERSION"), " (with the models)"),
    false => concat!(env!("CARGO_PKG_VERSION"), " (without the models)"),
};

/// Prints Grimaces, a children's mime game: cards, a rulebook and a score pad
#[derive(Parser)]
#[command(
    name = "grimaces-print",
    version = VERSION,
    after_help = "Examples:
  grimaces-print build     the built-in game, as PDFs in ./out
  grimaces-print edit      make a deck of your own faces, in your browser"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make the cards, the rulebook and the score pad
    #[command(after_help = "Examples:
  grimaces-print build --quick
  grimaces-print build --paper letter --lang fr --pack feelings --faces 6
  grimaces-print build ~/Pictures/faces --fill --title \"Mia is 7\" --captions --box
  grimaces-print build --backs fold --ink saver
  grimaces-print build --only Fish,Lion")]
    Build(Build),
    /// Make a deck of your own faces, in your browser
    #[command(after_help = "Examples:
  grimaces-print edit
  grimaces-print edit ~/Pictures/faces")]
    Edit(Edit),
    /// Make a page of frames for children to draw a deck on
    #[command(after_help = "Examples:
  grimaces-print worksheet --lang fr
  grimaces-print build photos-of-the-pages --fill    once they are drawn on")]
    Worksheet(Worksheet),
    /// Check a deck and play it, before any ink is spent
    #[command(after_help = "Examples:
  grimaces-print simulate my-deck --report report.pdf
  grimaces-print simulate --details --players 4 --skill blind --games 1000000")]
    Simulate(Simulate),
    /// Start a deck of your own, to edit as text
    #[command(after_help = "Examples:
  grimaces-print init my-deck
  grimaces-print init my-deck --from ~/Pictures/faces
  grimaces-print init my-deck --from ~/Pictures/party --pick 18
  grimaces-print init my-class --from class.jpg --split")]
    Init(Init),
    /// Make a test sheet that shows where your printer puts the backs
    #[command(after_help = "Examples:
  grimaces-print calibrate --paper a4
  grimaces-print calibrate --back-offset -1.5,2    to check a reading")]
    Calibrate(Calibrate),
    /// Make files for a copy shop, a print service, Tabletop Simulator or a cutting machine
    #[command(after_help = "Examples:
  grimaces-print export press my-deck
  grimaces-print export png -o pictures")]
    Export(Export),
    /// Print a script that completes commands in your shell
    #[command(after_help = "Example:
  grimaces-print completions bash > ~/.local/share/bash-completion/completions/grimaces-print")]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn input(&self) -> Input<'_> {
        match self {
            Self::Build(Build { deck, .. })
            | Self::Export(Export { deck, .. })
            | Self::Worksheet(Worksheet { deck, .. })
            | Self::Simulate(Simulate { deck, .. }) => deck.input(),
            Self::Init(Init { from: Some(path), split, .. }) => {
                Input::Pictures { path, split: *split }
            }
            _ => Input::BuiltIn,
        }
    }

    /// The settings that were given, as the deck file's keys.
    pub fn flags(&self) -> DeckFile {
        match self {
            Self::Build(args) => args.flags.0.clone(),
            Self::Simulate(args) => args.flags.0.clone(),
            Self::Edit(args) => args.flags.0.clone(),
            Self::Worksheet(args) => args.flags.0.clone(),
            Self::Init(args) => args.flags.0.clone(),
            Self::Calibrate(args) => args.flags.0.clone(),
            Self::Export(args) => args.flags.0.clone(),
            Self::Completions { .. } => DeckFile::default(),
        }
    }
}
