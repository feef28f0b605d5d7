//! Each command's own arguments.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint, value_parser};

use super::settings::{
    CardFlags, DeckPath, GameFlags, IdeaFlags, LanguageFlag, PageFlags, PrinterFlags,
};
use super::values::{keyword, path, pdf_path};
use crate::game::Mode;
use crate::game::sim::Skill;
use crate::job::Target;

const MOST_GAMES: u64 = 1_000_000_000_000;

#[derive(Args)]
pub struct Out {
    /// The folder to write to
    #[arg(short = 'o', long = "out", value_name = "DIR", default_value = "out")]
    #[arg(value_parser = path(), value_hint = ValueHint::DirPath)]
    pub folder: PathBuf,
}

#[derive(Args)]
pub struct Build {
    #[command(flatten)]
    pub out: Out,
    /// Print again only these faces' cards, such as Fish,Lion
    #[arg(long, value_name = "NAME,…")]
    pub only: Vec<String>,
    /// Only what a first game needs, on one side: one colour's cards, and a page of rules
    #[arg(long, conflicts_with = "only")]
    pub quick: bool,
    /// Build again whenever the deck or a picture changes
    #[arg(long)]
    pub watch: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub deck: DeckPath,
    #[command(flatten)]
    pub flags: GameFlags,
}

#[derive(Args)]
pub struct Simulate {
    /// Show the charts and intervals, after the verdict
    #[arg(long)]
    pub details: bool,
    /// Also write the report as a PDF, with pictures
    #[arg(long, value_name = "FILE.pdf", value_parser = pdf_path(), value_hint = ValueHint::FilePath)]
    pub report: Option<PathBuf>,
    /// Play only with this many [default: 3, 4 and 5]
    #[arg(long, value_parser = PossibleValuesParser::new(["3", "4", "5"]).try_map(|n| n.parse::<usize>()))]
    players: Option<usize>,
    /// Who plays; child and adult are assumptions, not measurements
    #[arg(long, value_parser = keyword::<Skill>(), ignore_case = true, default_value = "child")]
    pub skill: Skill,
    /// Games for each number of players
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    pub games: u64,
    /// The same seed gives the same report
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub deck: DeckPath,
    #[command(flatten)]
    pub flags: CardFlags,
}

impl Simulate {
    pub fn mode(&self) -> Option<Mode> {
        Mode::ALL.into_iter().find(|mode| Some(mode.players()) == self.players)
    }
}

#[derive(Args)]
pub struct Init {
    /// The folder for the new deck; no file in it is overwritten
    #[arg(value_parser = path(), value_hint = ValueHint::DirPath)]
    pub dir: PathBuf,
    /// Start from a folder or zip of pictures, or from one picture; they are copied
    #[arg(long, value_name = "PICTURES", value_parser = path(), value_hint = ValueHint::AnyPath)]
    pub from: Option<PathBuf>,
    /// Make a face of each person in a group photo
    #[arg(long, requires = "from")]
    pub split: bool,
    /// Keep only the N pictures that show the most different grimaces
    #[arg(long, value_name = "N", requires = "from", value_parser = value_parser!(u16).range(1..))]
    pub pick: Option<u16>,
    /// Also write words.toml, with every printed sentence and name, to rewrite or translate
    #[arg(long)]
    pub words: bool,
    #[command(flatten)]
    pub flags: IdeaFlags,
}

#[derive(Args)]
pub struct Calibrate {
    #[command(flatten)]
    pub out: Out,
    #[command(flatten)]
    pub flags: PrinterFlags,
}

#[derive(Args)]
pub struct Export {
    /// Pictures, Tabletop Simulator, The Game Crafter, MakePlayingCards, cut lines, or a copy shop
    #[arg(value_parser = keyword::<Target>(), ignore_case = true)]
    pub target: Target,
    #[command(flatten)]
    pub out: Out,
    /// For tts: the web folder that you will upload the pictures to [default: this computer]
    #[arg(long)]
    pub url: Option<String>,
    #[command(flatten)]
    pub deck: DeckPath,
    #[command(flatten)]
    pub flags: CardFlags,
}

#[derive(Args)]
pub struct Worksheet {
    #[command(flatten)]
    pub out: Out,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub deck: DeckPath,
    #[command(flatten)]
    pub flags: PageFlags,
}

#[derive(Args)]
pub struct Edit {
    /// A deck's folder, a folder of pictures, or a new one [default: ./deck.toml, else a new folder]
    #[arg(value_parser = path(), value_hint = ValueHint::AnyPath)]
    pub dir: Option<PathBuf>,
    /// The port to listen on, on this computer only [default: any free one]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Print the address, and do not open the browser
    #[arg(long)]
    pub no_open: bool,
    #[command(flatten)]
    pub flags: LanguageFlag,
}
