//! A deck as a folder of its own: `deck.toml`, and copies of its pictures in `art`.

use std::path::{Path, PathBuf};

use super::{Content, File};
use crate::art::{Crop, Framing, Part, without_private_data};
use crate::base::limits;
use crate::compose::own_star;
use crate::deck::file::{Angle, Count, DECK_FILE, DeckFile, FaceKeys, Link, Manuscript, Name};
use crate::deck::load::{Loader, names};
use crate::deck::{ArtFile, Deck, Face};
use crate::formats::Kind;
use crate::svg::relinked;
use crate::words::spelling::folded;
use crate::world::{Files, file_name};

const ART: &str = "art";

/// The files of a deck's own folder.
/// `loader` has just loaded `deck`. The `settings` are written into the deck file.
pub fn files(deck: &Deck, settings: &DeckFile, loader: &Loader) -> Vec<File> {
    let copies = Copies::plan(loader);
    let starter = Manuscript::starter(DECK_FILE.as_ref());
    let mut file = starter.file.clone().overruled_by(settings);
    file.top.fill = (deck.faces.len() < deck.rules.faces).then_some(true);
    file.rules.faces = Some(Count(deck.faces.len().max(deck.rules.faces)));
    // A name is sure only if it is printed, and is no other face's. Otherwise the place is given.
    file.top.cover = own_star(deck).map(|star| {
        let is_sure = |name: &&str| deck.faces.iter().filter(|it| it.is_called(name)).count() == 1;
        let name = deck.faces[star].printed_name().filter(is_sure);
        vec![Name(name.map_or_else(|| (star + 1).to_string(), String::from))]
    });
    file.faces = deck.faces.iter().map(|face| keys(face, &copies)).collect();

    let built_in = deck.faces.iter().filter_map(|face| match face.file {
        ArtFile::BuiltIn((_, svg)) => Some(File::new(Path::new(ART).join(face.file.name()), svg)),
        _ => None,
    });
    let deck_file = File::new(DECK_FILE, starter.saved(&file));
    [deck_file].into_iter().chain(built_in).chain(copies.contents()).collect()
}

fn keys(face: &Face, copies: &Copies) -> FaceKeys {
    let copy = face.file.path().and_then(|path| copies.name_of(path));
    let copy = copy.map_or_else(|| face.file.name(), String::from);
    // An empty name stops the file's name from being printed, where that is not this face's name.
    let has_printable_file = names::from_file(copy.as_ref()).1;
    let name = face.printed_name().or(has_printable_file.then_some(""));
    let request =
        face.request.narrowed_to(face.art.framing().map_or(Part::WHOLE, Framing::settled));
    FaceKeys {
        name: name.map(|name| Name(name.into())),
        art: Some(Link(format!("{ART}/{copy}"))),
        page: face.page.map(|page| Count(page + 1)),
        frame: request.frame.map(|frame| Count(frame + 1)),
        pose: face.pose.clone(),
        rotate: request.rotate.map(Angle),
        crop: Some(request.crop).filter(|&crop| crop != Crop::Auto),
        ..FaceKeys::default()
    }
}

/// The user's pictures and the files that they link to, each with its name inside `art`.
struct Copies<'a> {
    loader: &'a Loader,
    files: Vec<Copied>,
}

struct Copied {
    original: PathBuf,
    /// The canonical path, by which a file that is reached in two ways is copied once.
    real: Option<PathBuf>,
    name: String,
}

impl<'a> Copies<'a> {
    fn plan(loader: &'a Loader) -> Self {
        let mut copies = Self { loader, files: Vec::new() };
        for original in loader.picture_files() {
            if copies.name_of(&original).is_none() {
                let name = copies.unused(copies.wanted_name(&original));
                let real = copies.real(&original);
                copies.files.push(Copied { original, real, name });
            }
        }
        copies
    }

    /// The name that a copy should have: its path under its folder. A zip's entries do not choose
    /// where they go.
    fn wanted_name(&self, original: &Path) -> String {
        let folder = &self.loader.pictures().folder;
        if self.loader.is_in_zip() {
            harmless(&file_name(original))
        } else if original.parent() == Some(folder) {
            file_name(original)
        } else {
            self.below(folder, original).unwrap_or_else(|| file_name(original))
        }
    }

    /// The relative path from `folder` down to `file`.
    fn below(&self, folder: &Path, file: &Path) -> Option<String> {
        let (folder, file) = (self.real(folder)?, self.real(file)?);
        let steps = file.strip_prefix(folder).ok()?.iter().map(|step| step.to_string_lossy());
        Some(steps.collect::<Vec<_>>().join("/"))
    }

    fn unused(&self, wanted: String) -> String {
        let (stem, extension) = wanted.split_at(wanted.rfind('.').unwrap_or(wanted.len()));
        let numbered = (2..).map(|number| format!("{stem} ({number}){extension}"));
        let is_free =
            |name: &String| self.files.iter().all(|copy| folded(&copy.name) != folded(name));
        std::iter::once(wanted.clone()).chain(numbered).find(is_free).unwrap_or_default()
    }

    fn real(&self, path: &Path) -> Option<PathBuf> {
        self.loader.pictures().world.real_path(path)
    }

    fn name_of(&self, original: &Path) -> Option<&str> {
        let real = self.real(original);
        self.files.iter().find(|copy| copy.real == real).map(|copy| copy.name.as_str())
    }

    fn contents(&self) -> impl Iterator<Item = File> {
        self.files.iter().map(|Copied { original, name, .. }| {
            let copy = || Content::CopyOf(self.loader.pictures().world.clone(), original.clone());
            let content = self.relinked(original).map_or_else(copy, Content::Bytes);
            File { path: Path::new(ART).join(name), content, pages: None }
        })
    }

    /// An SVG with its links pointed at the copied pictures, if they would not find them as they
    /// are.
    fn relinked(&self, original: &Path) -> Option<Vec<u8>> {
        let pictures = self.loader.pictures();
        let files = Files::new(pictures.world.clone());
        files.head(original, Kind::HEAD).ok().filter(|head| Kind::of(head) == Kind::Svg)?;
        let new_href = |href: &str| {
            let copy = self.name_of(&pictures.follow(href, original, &files).ok()?)?;
            (copy != href).then(|| copy.to_owned())
        };
        without_private_data(&relinked(&files.read(original, limits::SVG_BYTES).ok()?, new_href)?)
            .ok()
    }
}

/// `name`, changed so that every system takes it for one ordinary file.
fn harmless(name: &str) -> String {
    const LONGEST: usize = 60;
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let safe = |text: &str, longest: usize| -> String {
        let is_safe = |c: char| !c.is_control() && !r#"<>:"/\|?*"#.contains(c);
        let safe: String =
            text.chars().map(|c| if is_safe(c) { c } else { '_' }).take(longest).collect();
        safe.trim_matches(['.', ' ']).to_owned()
    };
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let (stem, extension) = (safe(stem, LONGEST), safe(extension, 4));
    let first_word = stem.split('.').next().unwrap_or_default().to_lowercase();
    let is_reserved = DEVICES.contains(&first_word.trim_end_matches(|c: char| c.is_ascii_digit()));
    let prefix = if is_reserved || stem.is_empty() { "_" } else { "" };
    format!("{prefix}{stem}.{extension}").trim_end_matches('.').to_owned()
}
