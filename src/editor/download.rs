//! Files for the user to keep: the same that the commands write, or the deck itself as a zip.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::printouts::{CALIBRATION, CARDS, QUICK, WORKSHEET, apart_from_the_deck};
use super::protocol::{Label, Listener, Order, Refusal, Step};
use super::session::Session;
use crate::art::with_only_pages;
use crate::base::keyword::Keyword;
use crate::base::problem::{Code, Problem};
use crate::compose;
use crate::deck::Deck;
use crate::deck::file::{Count, DECK_FILE, DeckFile, Link, Name};
use crate::deck::print::Backs;
use crate::job::{Content, File, Game, Job, Target};
use crate::words::{Language, Message, say};
use crate::world::file_name;

/// The folder of a deck's zip for the pictures that it links to elsewhere on the computer.
const GATHERED: &str = "gathered";
/// The file name of a reprint. `cards.pdf` would pass for the whole deck.
const REPRINT: &str = "reprinted-cards.pdf";

pub struct Download {
    name: String,
    body: Body,
    /// The sentences that tell the user how to print or use the downloaded file.
    advice: Vec<String>,
}

enum Body {
    Bytes(Vec<u8>),
    /// A zip, packed while it is written so that a deck's photos are never in memory at once.
    Zip(Vec<File>),
}

impl Download {
    pub fn file(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), body: Body::Bytes(bytes), advice: Vec::new() }
    }

    /// A download of `files`: a lone file as it is, and several as `grimaces-STEM.zip`.
    fn of(stem: &str, mut files: Vec<File>) -> Self {
        if let [File { path, content: Content::Bytes(bytes), pages: Some(_) }] = &mut files[..] {
            return Self::file(&file_name(path), std::mem::take(bytes));
        }
        Self { name: format!("grimaces-{stem}.zip"), body: Body::Zip(files), advice: Vec::new() }
    }

    fn advising(self, advice: &[Message], language: Language) -> Self {
        Self { advice: advice.iter().map(|line| language.say_in_editor(line)).collect(), ..self }
    }

    pub fn media_type(&self) -> &'static str {
        match self.body {
            Body::Zip(_) => "application/zip",
            Body::Bytes(_) if self.name.ends_with(".pdf") => "application/pdf",
            Body::Bytes(_) => "image/jpeg",
        }
    }

    pub fn label(&self) -> Label {
        Label {
            name: self.name.clone(),
            media_type: self.media_type(),
            advice: self.advice.clone(),
        }
    }

    pub fn write(self, mut out: impl Write) -> io::Result<()> {
        let files = match self.body {
            Body::Bytes(bytes) => return out.write_all(&bytes).and_then(|()| out.flush()),
            Body::Zip(files) => files,
        };
        // Not every unzipper takes a stored entry whose length comes after it.
        let method = CompressionMethod::Deflated;
        let options = SimpleFileOptions::default().compression_method(method);
        let mut zip = ZipWriter::new_stream(out);
        for File { path, content, .. } in files {
            zip.start_file(slashed(&path), options.compression_level(Some(1)))?;
            zip.write_all(&content.read()?)?;
        }
        zip.finish()?.flush()
    }
}

pub fn make(session: &mut Session, order: &Order, listener: Listener) -> Result<Download, Refusal> {
    let (language, view) = (session.language(), session.view());
    let progress = |_: &Message, steps, total| listener(Step::Done(steps, total));
    match order {
        Order::Deck => Ok(Download::of("deck", deck_files(session)?)
            .advising(&[say::editor::WHOLE_PHOTOS], language)),
        Order::Pdf { document } if document == CALIBRATION => {
            apart_from_the_deck(session, |mut job, flip| {
                Ok(Download::of(document, job.calibrate(flip).ok_or(job.sink)?))
            })
        }
        Order::Pdf { document } if document == WORKSHEET => {
            apart_from_the_deck(session, |mut job, _| {
                let worksheet = job.worksheet().ok_or(job.sink)?;
                Ok(Download::of(document, worksheet.files).advising(&[worksheet.advice], language))
            })
        }
        Order::Pdf { document } => {
            let mut job = Job { progress: &progress, ..session.job() };
            let game = if document == QUICK { job.quick() } else { job.build_one(document) };
            let Game { files, deck, .. } = game.ok_or(job.sink)?;
            let has_cards = [CARDS, QUICK].contains(&document.as_str());
            let mut advice =
                if has_cards { compose::sheet::making(deck.print) } else { Vec::new() };
            if has_cards && deck.print.backs == Backs::ByHand {
                advice.insert(0, say::editor::FRONTS_ONLY);
            }
            files.first().ok_or(Refusal::Stale)?;
            Ok(Download::of(document, files).advising(&advice, language))
        }
        Order::Reprint { faces } if faces.is_empty() => {
            Err(Problem::error(Code::BadValue, say::editor::NONE_TICKED, say::editor::CHOOSE_FACES)
                .into())
        }
        Order::Reprint { faces } => {
            let contents = view.contents()?;
            let places: Result<Vec<usize>, _> =
                faces.iter().map(|face| contents.place(face)).collect();
            let mut job = Job { progress: &progress, ..session.job() };
            let files = job.reprint(&places?).ok_or(job.sink)?.files;
            let is_one_file = files.len() == 1;
            let download = Download::of("reprint", files);
            Ok(if is_one_file { Download { name: REPRINT.into(), ..download } } else { download })
        }
        Order::Game => {
            let mut job = Job { progress: &progress, ..session.job() };
            // Look shows the box, whether or not the deck asks for one.
            job.flags.print.tuck_box = Some(true);
            Ok(Download::of("game", job.build(&[]).ok_or(job.sink)?.files))
        }
        Order::Export { target, url } => {
            let target = Target::parse(target).map_err(|_| Refusal::Stale)?;
            let mut job = Job { progress: &progress, ..session.job() };
            let export = job.export(target, url.as_deref().unwrap_or(".")).ok_or(job.sink)?;
            Ok(Download::of(target.word(), export.files).advising(&export.advice, language))
        }
    }
}

/// The deck file and all that it names. What lies outside its folder is brought in.
fn deck_files(session: &mut Session) -> Result<Vec<File>, Refusal> {
    let (view, folder) = (session.view(), session.folder().to_owned());
    let (contents, world) = (view.contents()?, session.setup.store.world());
    let within = |path: &Path| {
        let inner = path.strip_prefix(&folder).ok()?;
        inner
            .components()
            .all(|step| matches!(step, Component::Normal(_)))
            .then(|| inner.to_owned())
    };
    let in_use = view.files.paths();
    let mut places: BTreeMap<PathBuf, PathBuf> = BTreeMap::new();

    let mut file = contents.file().clone();
    // Written out, so that the deck prints the same wherever its zip is taken.
    file.top.language.get_or_insert(contents.deck.wording.language);
    file.print.paper = file.print.paper.or(DeckFile::defaults(world.locale()).print.paper);
    let mut scans = pages_in_use(&contents.deck);
    for Link(typed) in file.colours.iter().flat_map(|colour| &colour.back) {
        scans.retain(|scan, _| view.files.find(&folder, typed).ok().as_ref() != Some(scan));
    }
    renumber_pages(&mut file, &contents.deck, &scans);
    let faces = file.faces.iter_mut().map(|face| &mut face.art);
    let backs = file.colours.iter_mut().map(|colour| &mut colour.back);
    for Link(typed) in
        faces.chain(backs).chain([&mut file.cards.font, &mut file.top.words]).flatten()
    {
        let Ok(original) = view.files.find(&folder, typed) else { continue };
        let gathered = format!("{GATHERED}/{}/{}", places.len() + 1, file_name(&original));
        let place = within(&original).unwrap_or_else(|| gathered.into());
        *typed = slashed(places.entry(original).or_insert(place));
    }
    // The pictures that the deck's drawings link to.
    for original in session.loader.picture_files().into_iter().filter(|it| in_use.contains(it)) {
        if let Some(place) = within(&original) {
            places.entry(original).or_insert(place);
        }
    }
    let mut files = vec![File::new(DECK_FILE, contents.manuscript.saved(&file))];
    for (original, path) in places {
        let content = match scans.get(&original) {
            Some(pages) => {
                let scan = world.read(&original, u64::MAX).map_err(|_| Refusal::Stale)?;
                Content::Bytes(with_only_pages(&scan, pages)?)
            }
            None => Content::CopyOf(world.clone(), original),
        };
        files.push(File { path, content, pages: None });
    }
    Ok(files)
}

/// Each scan of several pages, with those of its pages that give a face, in order.
type PagesInUse = BTreeMap<PathBuf, Vec<usize>>;

fn pages_in_use(deck: &Deck) -> PagesInUse {
    let mut scans = PagesInUse::new();
    for (scan, page) in deck.faces.iter().filter_map(|face| face.file.path().zip(face.page)) {
        let pages = scans.entry(scan.to_owned()).or_default();
        if let Err(position) = pages.binary_search(&page) {
            pages.insert(position, page);
        }
    }
    scans
}

/// Gives each entry the number that its page has once the unused pages are left out.
fn renumber_pages(file: &mut DeckFile, deck: &Deck, scans: &PagesInUse) {
    for face in &deck.faces {
        let pages = face.file.path().and_then(|scan| scans.get(scan));
        let keys = face.entry.and_then(|entry| file.faces.get_mut(entry));
        let Some((pages, keys)) = pages.zip(keys) else { continue };
        if let Some(position) = pages.iter().position(|&page| Some(page) == face.page) {
            keys.page = keys.page.as_ref().map(|_| Count(position + 1));
        }
        // A file of one page would lend its name to the face, as a caption.
        if pages.len() == 1 {
            keys.name.get_or_insert(Name(String::new()));
        }
    }
}

fn slashed(path: &Path) -> String {
    path.iter().map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/")
}
