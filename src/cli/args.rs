//! The command line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint, value_parser};

use crate::game::Mode;
use crate::geom::{Point, Size};
use crate::job::Target;
use crate::keyword::Keyword;
use crate::language::Language;
use crate::load::Input;
use crate::print::{Backs, Choices, Ink};
use crate::sim::Skill;
use crate::units;

/// Prints Grimaces, a children's mime game: cards, a rulebook and a score pad
#[derive(Parser)]
#[command(
    name = "grimaces-print",
    version,
    after_help = "Examples:
  grimaces-print build                     the built-in game, as PDFs in ./out
  grimaces-print build ~/Pictures/faces    the same, with your own photos"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make the cards, the rulebook and the score pad
    #[command(after_help = "Examples:
  grimaces-print build --paper letter --lang fr
  grimaces-print build ~/Pictures/faces --fill --box
  grimaces-print build --backs fold --ink saver")]
    Build(Build),
    /// Check a deck and play it, before any ink is spent
    #[command(after_help = "Examples:
  grimaces-print simulate my-deck --report report.pdf
  grimaces-print simulate --players 4 --skill blind --games 1000000")]
    Simulate(Simulate),
    /// Start a deck of your own
    #[command(after_help = "Examples:
  grimaces-print init my-deck
  grimaces-print init my-deck --from ~/Pictures/faces")]
    Init(Init),
    /// Make a test sheet that shows where your printer puts the backs
    #[command(after_help = "Examples:
  grimaces-print calibrate --paper a4
  grimaces-print calibrate --back-offset -1.5,2    to check a reading")]
    Calibrate(SheetArgs),
    /// Make files for a print service, Tabletop Simulator or a cutting machine
    #[command(after_help = "Examples:
  grimaces-print export png -o pictures
  grimaces-print export tts my-deck")]
    Export(Export),
    /// Print a script that completes commands in your shell
    #[command(after_help = "Example:
  grimaces-print completions bash > ~/.local/share/bash-completion/completions/grimaces-print")]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Build {
    #[command(flatten)]
    pub cards: CardArgs,
    /// Also make box.pdf, a tuck box for the whole game
    #[arg(long = "box")]
    pub tuck_box: bool,
    /// The thickness of one sheet of card, for the box [default: 0.33]
    #[arg(long, value_name = "MM", value_parser = units::stock)]
    stock: Option<f64>,
    /// Make the box large enough for sleeved cards
    #[arg(long)]
    sleeves: bool,
    /// Lay the rulebook out on sheets to fold in half
    #[arg(long)]
    pub booklet: bool,
    /// Build again whenever the deck or a picture changes
    #[arg(long)]
    pub watch: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    pub deck: DeckArgs,
    /// Play only with this many [default: 3, 4 and 5]
    #[arg(long, value_parser = PossibleValuesParser::new(["3", "4", "5"]).try_map(|typed| typed.parse::<usize>()))]
    players: Option<usize>,
    /// Who plays; child and adult are assumptions, not measurements
    #[arg(long, value_parser = keyword::<Skill>(), ignore_case = true, default_value = "child")]
    pub skill: Skill,
    /// Games for each number of players
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000), default_value_t = 100_000)]
    pub games: u64,
    /// The same seed gives the same report
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Also write the report as a PDF, with pictures
    #[arg(long, value_name = "FILE.pdf", value_parser = pdf_path, value_hint = ValueHint::FilePath)]
    pub report: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Init {
    /// The folder for the new deck; no file in it is overwritten
    #[arg(value_hint = ValueHint::DirPath)]
    pub dir: PathBuf,
    /// Start from the pictures in this folder, which are copied
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub from: Option<PathBuf>,
    /// en, fr, de, es or it [default: from your locale]
    #[arg(long, value_parser = Language::parse)]
    pub lang: Option<Language>,
}

#[derive(Args)]
pub struct Export {
    /// Pictures, Tabletop Simulator, The Game Crafter, MakePlayingCards, or cut lines
    #[arg(value_parser = keyword::<Target>(), ignore_case = true)]
    pub target: Target,
    #[command(flatten)]
    pub cards: CardArgs,
    /// For tts: the web folder that you will upload the pictures to [default: this computer]
    #[arg(long)]
    pub url: Option<String>,
}

#[derive(Args)]
pub struct CardArgs {
    #[command(flatten)]
    pub deck: DeckArgs,
    #[command(flatten)]
    pub sheets: SheetArgs,
    /// How much ink to use; outline is for colouring in [default: full]
    #[arg(long, value_parser = keyword::<Ink>(), ignore_case = true)]
    ink: Option<Ink>,
}

#[derive(Args)]
pub struct DeckArgs {
    /// A deck file, or a folder with deck.toml or pictures [default: ./deck.toml, else the built-in deck]
    #[arg(value_hint = ValueHint::AnyPath)]
    deck: Option<PathBuf>,
    /// The number of faces that the deck must have [default: 18]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    faces: Option<u32>,
    /// Top a short deck up with built-in faces
    #[arg(long)]
    fill: bool,
}

#[derive(Args)]
pub struct SheetArgs {
    /// The folder to write to
    #[arg(short, long, value_name = "DIR", default_value = "out", value_hint = ValueHint::DirPath)]
    pub out: PathBuf,
    /// a4, letter, a3, legal, or a size such as 200x280mm [default: from your locale]
    #[arg(long, value_parser = units::paper)]
    paper: Option<Size>,
    /// en, fr, de, es or it [default: from your locale]
    #[arg(long, value_parser = Language::parse)]
    lang: Option<Language>,
    /// How the backs are printed [default: duplex-long]
    #[arg(long, value_parser = keyword::<Backs>(), ignore_case = true)]
    backs: Option<Backs>,
    /// Move the backs X mm right and Y mm down; `calibrate` measures it
    #[arg(long, value_name = "X,Y", value_parser = units::offset, allow_hyphen_values = true)]
    back_offset: Option<Point>,
}

impl Build {
    pub fn choices(&self) -> Choices {
        Choices { stock: self.stock, sleeves: self.sleeves.then_some(true), ..self.cards.choices() }
    }
}

impl CardArgs {
    pub fn choices(&self) -> Choices {
        Choices { ink: self.ink, ..self.deck.choices() }.or(self.sheets.choices())
    }
}

impl DeckArgs {
    pub fn input(&self) -> Input<'_> {
        self.deck.as_deref().map_or(Input::Default, Input::Path)
    }

    pub fn choices(&self) -> Choices {
        Choices { faces: self.faces.map(|faces| faces as usize), fill: self.fill.then_some(true), ..Choices::default() }
    }
}

impl SheetArgs {
    pub fn choices(&self) -> Choices {
        Choices {
            paper: self.paper,
            language: self.lang,
            backs: self.backs,
            back_offset: self.back_offset,
            ..Choices::default()
        }
    }
}

impl Simulate {
    pub fn mode(&self) -> Option<Mode> {
        Mode::ALL.into_iter().find(|mode| Some(mode.players()) == self.players)
    }
}

fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::ALL.iter().map(|&(word, _)| word)).try_map(|word| K::parse(&word))
}

/// So that a slip such as `--report deck.toml` overwrites nothing.
fn pdf_path(typed: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(typed);
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
        Ok(path)
    } else {
        Err("Give a name that ends in .pdf.")
    }
}
