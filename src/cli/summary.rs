//! What was written, and what to do with it.

use std::path::Path;

use super::terminal::{BOLD, GOOD, plain, wrapped};
use crate::base::geom::Size;
use crate::base::units::PAPERS;
use crate::check::Flaw;
use crate::compose::sheet;
use crate::deck::Deck;
use crate::deck::print::{Backs, Print};
use crate::draw::Flip;
use crate::job::{Extent, File, Game, Job, NewDeck};
use crate::words::{Language, Message, Value, say};

pub struct Summary<'a> {
    language: Language,
    /// The folder that the files were written to.
    folder: &'a Path,
}

impl<'a> Summary<'a> {
    pub fn of(job: &Job, folder: &'a Path) -> Self {
        Self { language: job.language(), folder }
    }

    pub fn build(&self, Game { files, cards, sheets, deck, extent }: &Game) -> String {
        let print = deck.print;
        let count =
            say::summary::Sheets { cards: cards.len(), sheets: *sheets, paper: paper(print.paper) };
        let mut text = self.pdfs(files, &[which(deck), count.into()]);
        text += &format!("{BOLD}{}{BOLD:#}", self.lines(&[how_to_print(print.backs)]));
        let after = [
            (print.backs.flip().is_some(), say::summary::TRY_CALIBRATE),
            (print.booklet && *extent == Extent::Whole, say::summary::BOOKLET),
            (*extent == Extent::Quick, say::summary::LATER),
        ];
        let mut advice =
            Vec::from_iter((print.backs == Backs::ByHand).then_some(say::summary::TRY_ONE_SHEET));
        advice.extend(sheet::making(print));
        advice.extend(after.into_iter().filter_map(|(is_due, it)| is_due.then_some(it)));
        text + &self.lines(&advice)
    }

    pub fn calibrate(&self, files: &[File], print: Print) -> String {
        let paper = say::summary::OwnPaper { paper: paper(print.paper) }.into();
        let sides = print.backs.flip().map_or(print.backs, Backs::Duplex);
        self.pdfs(files, &[paper, how_to_print(sides), Job::CALIBRATION_ADVICE])
    }

    pub fn init(
        &self,
        NewDeck { files, own_faces, faces, only_different, left_out }: &NewDeck,
        has_own_pictures: bool,
    ) -> String {
        use say::summary::*;
        let count = files.iter().filter(|file| file.path.starts_with("art")).count();
        let words = files.iter().find(|file| file.path.ends_with("words.toml"));
        let art: Message = match has_own_pictures {
            true => Copies { path: self.path("art"), count }.into(),
            false => Drawings { path: self.path("art"), count }.into(),
        };
        let next = |step: Message, command: &str| {
            let folder = plain(self.folder.display());
            format!("{}\n  grimaces-print {command} \"{folder}\"\n", self.language.say(step))
        };
        [
            match (self.path("deck.toml"), *faces, *own_faces) {
                (path, faces, own) if own < faces => self.wrote(ToppedUp { path, faces, own }),
                (path, faces, _) => self.wrote(DeckFile { path, faces }),
            },
            self.wrote(art),
            self.wrote(ShotList { path: self.path("shot-list.pdf") }),
            words
                .map_or_else(String::new, |file| self.wrote(Words { path: self.path(&file.path) })),
            self.left_out(left_out),
            only_different.map_or_else(String::new, |count| {
                "\n".to_owned()
                    + &self.lines(&[if count == 0 {
                        NONE_DIFFERENT
                    } else {
                        OnlyDifferent { count }.into()
                    }])
            }),
            "\n".to_owned(),
            next(THEN_EDIT, "edit"),
            next(THEN_BUILD, "build"),
        ]
        .concat()
    }

    /// Lists the pictures that were not picked, in a paragraph for each reason.
    fn left_out(&self, pictures: &[(String, Flaw)]) -> String {
        let reasons = [
            (Flaw::NoFace, say::summary::NO_FACE),
            (Flaw::Unclear, say::summary::UNCLEAR),
            (Flaw::Crowd, say::summary::CROWD),
            (Flaw::Small, say::summary::SMALL),
            (Flaw::Straight, say::summary::STRAIGHT),
            (Flaw::Faint, say::summary::FAINT),
            (Flaw::Alike, say::summary::ALIKE),
            (Flaw::Surplus, say::summary::SURPLUS),
        ];
        let paragraph = |(flaw, reason): (Flaw, Message)| {
            let names = pictures.iter().filter(|it| it.1 == flaw).map(|(name, _)| plain(name));
            let list: String = names.map(|name| format!("  {name}\n")).collect();
            let heading = self.lines(&[say::summary::LeftOut { reason }.into()]);
            (!list.is_empty()).then(|| format!("\n{heading}{list}"))
        };
        reasons.into_iter().filter_map(paragraph).collect()
    }

    pub fn export(&self, files: &[File], advice: &[Message]) -> String {
        let folder = self.folder.display().to_string();
        match files.iter().all(|file| file.pages.is_some()) {
            true => self.pdfs(files, advice),
            false => {
                self.wrote(say::summary::Files { count: files.len(), folder }) + &self.lines(advice)
            }
        }
    }

    /// A line for each PDF that was written, and then the `advice`.
    pub fn pdfs(&self, files: &[File], advice: &[Message]) -> String {
        let line = |file: &File| {
            let (path, pages) = (self.path(&file.path), file.pages.unwrap_or(0));
            let kilobytes = file.bytes().map_or(0, <[u8]>::len).div_ceil(1000);
            self.wrote(say::summary::Pdf { path, pages, kilobytes })
        };
        let gap = if advice.is_empty() { "" } else { "\n" };
        files.iter().map(line).collect::<String>() + gap + &self.lines(advice)
    }

    fn wrote(&self, what: impl Into<Value>) -> String {
        let (wrote, what) = (self.language.say(say::summary::WROTE), self.language.say(what));
        format!("{GOOD}{wrote}{GOOD:#} {}\n", plain(what))
    }

    fn lines(&self, sentences: &[Message]) -> String {
        sentences.iter().map(|sentence| wrapped(&self.language.say(sentence))).collect()
    }

    fn path(&self, file: impl AsRef<Path>) -> String {
        self.folder.join(file).display().to_string()
    }
}

/// Which deck was built, since a slip can give the stock game in place of one's own.
fn which(deck: &Deck) -> Message {
    let (title, faces) = (&deck.title, deck.faces.len());
    let source = deck.place.as_ref().map(|place| place.file.display().to_string());
    match (source, deck.own_faces()) {
        (None, _) => say::summary::BuiltInDeck { title, faces }.into(),
        (Some(source), 0) => say::summary::NoOwnFaces { title, source, faces }.into(),
        (Some(source), own) => say::summary::OwnDeck { title, source, faces, own }.into(),
    }
}

fn paper(paper: Size) -> Value {
    let name = PAPERS.iter().find(|(_, size)| size.matches(paper));
    name.map_or(paper.into(), |(name, _)| (name[..1].to_uppercase() + &name[1..]).into())
}

fn how_to_print(backs: Backs) -> Message {
    let sides = match backs {
        Backs::Duplex(Flip::LongEdge) => say::summary::LONG_EDGE,
        Backs::Duplex(Flip::ShortEdge) => say::summary::SHORT_EDGE,
        Backs::ByHand => say::summary::BY_HAND,
        Backs::Fold => say::summary::FOLD,
        Backs::None => say::summary::ONE_SIDE,
    };
    say::summary::Print { sides }.into()
}
