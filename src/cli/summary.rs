//! What was written, and what to do with it.

use std::path::Path;

use super::terminal::{BOLD, GOOD, plain};
use crate::base::problem::counted;
use crate::base::units::PAPERS;
use crate::deck::print::{Backs, Print};
use crate::draw::Flip;
use crate::job::{File, Game, Target};

const ACTUAL_SIZE: &str = "at actual size (100 %, not “fit to page”)";

pub fn build(folder: &Path, game: &Game) -> String {
    let mut text = written(folder, &game.files);
    let (cards, sheets) = (counted(game.cards.len(), "card"), counted(game.sheets, "sheet"));
    text += &format!(
        "\n{cards} on {sheets} of {}. Print {BOLD}{ACTUAL_SIZE}{BOLD:#},\n{}.\n",
        paper(game.deck.print),
        sides(game.deck.print.backs)
    );
    if game.deck.print.backs.flip().is_some() {
        text += "To see first whether the backs will meet their fronts, run `grimaces-print calibrate`.\n";
    }
    if game.deck.print.booklet {
        text += "Print the rulebook on both sides, flipping on the short edge; fold its sheets together.\n";
    }
    text
}

pub fn calibrate(folder: &Path, files: &[File], print: Print) -> String {
    let (written, paper, sides) = (written(folder, files), paper(print), sides(print.backs));
    format!(
        "{written}\nPrint it on the cards' own {paper} paper, {ACTUAL_SIZE},\n{sides}.\n\
         Hold it to a light, and give the two numbers that you read to `build --back-offset X,Y`.\n"
    )
}

pub fn init(folder: &Path, files: &[File], has_own_pictures: bool) -> String {
    let shown = |name: &str| plain(folder.join(name).display());
    let pictures =
        counted(files.iter().filter(|file| file.path.starts_with("art")).count(), "file");
    let art = if has_own_pictures {
        "exact copies, with any location tags that the originals have"
    } else {
        "to edit or replace"
    };
    format!(
        "{GOOD}Wrote{GOOD:#} {}, the deck's settings\n{GOOD}Wrote{GOOD:#} {}, {pictures}: {art}\n\
         {GOOD}Wrote{GOOD:#} {}, grimaces to copy in front of a camera\n\n\
         To make the PDFs of this deck: grimaces-print build \"{}\"\n",
        shown("deck.toml"),
        shown("art"),
        shown("shot-list.pdf"),
        plain(folder.display()),
    )
}

pub fn export(folder: &Path, files: &[File], target: Target) -> String {
    let next = match target {
        Target::Png => "Each picture is one side of a card, at 300 dpi, with no bleed.",
        Target::GameCrafter | Target::MakePlayingCards => {
            "Upload each size as its own deck, and check the service's proof before you order."
        }
        Target::TabletopSimulator => {
            "Copy tabletop-simulator.json into the game's Saves/Saved Objects folder."
        }
        Target::Cut => {
            "Each file has the cuts for that sheet of cards.pdf, built with the same --paper and --backs."
        }
    };
    format!(
        "{GOOD}Wrote{GOOD:#} {} in {}\n{next}\n",
        counted(files.len(), "file"),
        plain(folder.display())
    )
}

fn written(folder: &Path, files: &[File]) -> String {
    let line = |file: &File| {
        let (pages, kilobytes) = (
            counted(file.pages.unwrap_or(0), "page"),
            file.bytes().map_or(0, <[u8]>::len).div_ceil(1000),
        );
        format!(
            "{GOOD}Wrote{GOOD:#} {} ({pages}, {kilobytes} kB)\n",
            plain(folder.join(&file.path).display())
        )
    };
    files.iter().map(line).collect()
}

fn paper(print: Print) -> String {
    let name = PAPERS.iter().find(|(_, size)| size.matches(print.paper));
    name.map_or(print.paper.to_string(), |(name, _)| name[..1].to_uppercase() + &name[1..])
}

fn sides(backs: Backs) -> &'static str {
    match backs {
        Backs::Duplex(Flip::LongEdge) => "on both sides, flipping on the long edge",
        Backs::Duplex(Flip::ShortEdge) => "on both sides, flipping on the short edge",
        Backs::Fold => "on one side. Fold each sheet on the dashes, glue it, then cut",
        Backs::None => "on one side",
    }
}
