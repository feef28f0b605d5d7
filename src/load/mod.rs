//! From a deck file, a folder of pictures or the built-in deck, to a `Deck` and its problems.

mod built_in;
mod colours;
mod faces;
mod files;
mod folder;
mod manifest;
mod names;
mod pictures;
mod syntax;
mod table;

use std::path::{Path, PathBuf};

pub use files::{Files, or_here};
use manifest::{Link, Manifest};
use pictures::{Cache, Order, Source};

use crate::art::{Crop, Request};
use crate::deck::{self, CardLayout, Deck};
use crate::diag::{Code, Problem, Sink};
use crate::game::Rules;
use crate::limits;
use crate::print::Choices;
use crate::text::Font;
use crate::units::{HALF_POKER, POKER};

pub const DECK_FILE: &str = "deck.toml";

#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// `deck.toml` in the current folder if there is one, and else the built-in deck.
    Default,
    BuiltIn,
    /// A deck file, a folder that holds one, or a folder of pictures.
    Path(&'a Path),
    /// The pictures of a folder, even if it has a deck file.
    Pictures(&'a Path),
}

/// Hears that so many more steps are done, out of so many in all.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// Loads decks. Used again, it decodes only the pictures that have changed.
#[derive(Default)]
pub struct Loader {
    /// Every file that the last load looked at.
    pub files: Files,
    cache: Cache,
}

impl Loader {
    /// Gives a deck even if `sink` has errors, as long as there is one to check further.
    pub fn load(&mut self, input: Input, flags: Choices, progress: Progress, sink: &mut Sink) -> Option<Deck> {
        self.files = Files::default();
        let mut manifest = self.manifest(input, flags, sink)?;
        let choices = flags.or(manifest.choices);
        let language = choices.language();
        let rules = Rules {
            faces: choices.faces.unwrap_or(Rules::STANDARD.faces),
            draw: manifest.draw.unwrap_or(Rules::STANDARD.draw),
            race: manifest.race.unwrap_or(Rules::STANDARD.race),
        };
        sink.take(
            limits::check_faces(rules.faces.max(manifest.faces.len())).map_err(|p| p.at(manifest.place.clone())),
        )?;
        let (large, small) = (manifest.large.unwrap_or(POKER), manifest.small.unwrap_or(HALF_POKER));
        let locator = Locator { folder: &manifest.folder, files: &self.files };

        let mut entries = faces::settle(std::mem::take(&mut manifest.faces), &locator, language, sink);
        if choices.fill == Some(true) {
            faces::fill(&mut entries, rules.faces, language);
        }
        let backs: Vec<Option<Source>> = manifest
            .colours
            .iter()
            .map(|colour| colour.back.as_ref().map(|link| locator.picture(link, sink)))
            .collect();
        let font = manifest.font.as_ref().and_then(|link| sink.take(locator.font(link)));

        let room = CardLayout::new(large).window.size();
        let order = |source: &Source, crop| Order { source: source.clone(), request: Request { room, crop } };
        let face_orders = entries.iter().map(|entry| order(&entry.source, entry.crop));
        let orders: Vec<Order> =
            face_orders.chain(backs.iter().flatten().map(|back| order(back, Crop::None))).collect();
        let mut pictures = self.cache.load(&orders, &manifest.folder, &self.files, progress).into_iter();
        let faces =
            entries.into_iter().zip(&mut pictures).map(|(entry, loaded)| entry.into_face(&loaded, sink)).collect();
        let backs = backs.iter().map(|back| back.as_ref().and_then(|_| pictures.next())).map(|loaded| {
            sink.extend(loaded.iter().flat_map(|loaded| loaded.problems.clone()));
            loaded.map(|loaded| loaded.art.clone())
        });

        let (title, title_place) =
            manifest.title.map_or((deck::TITLE.into(), None), |(title, place)| (title, Some(place)));
        Some(Deck {
            place: manifest.place,
            title,
            title_place,
            language,
            print: choices.print(),
            large,
            small,
            captions: manifest.captions,
            font,
            rules,
            teams: colours::teams(manifest.colours, backs.collect(), language),
            faces,
        })
    }

    /// The pictures of the last load, and the files that they link to.
    pub fn picture_files(&self) -> Vec<PathBuf> {
        self.cache.files().paths()
    }

    fn manifest(&self, input: Input, flags: Choices, sink: &mut Sink) -> Option<Manifest> {
        let deck_in = |folder: &Path| self.files.find(folder, DECK_FILE).ok();
        let file = match input {
            Input::BuiltIn => None,
            Input::Default => deck_in(Path::new("")),
            Input::Path(path) if !path.is_dir() => Some(path.to_owned()),
            Input::Path(path) => match deck_in(path) {
                None => return folder::read(path, &self.files, sink),
                file => file,
            },
            Input::Pictures(path) => return folder::read(path, &self.files, sink),
        };
        let Some(file) = file else { return Some(built_in::manifest(flags.language())) };
        let bytes =
            sink.take(self.files.read(&file, limits::DECK_BYTES).map_err(|error| syntax::unreadable(&file, &error)))?;
        manifest::read(&file, &bytes, sink)
    }
}

/// Finds the files that a deck names.
struct Locator<'a> {
    folder: &'a Path,
    files: &'a Files,
}

impl Locator<'_> {
    fn picture(&self, link: &Link, sink: &mut Sink) -> Source {
        let found = match link.typed.split_once(':') {
            Some((scheme, name)) if ["builtin", "built-in"].contains(&scheme.trim().to_lowercase().as_str()) => {
                built_in::named(name).map(Source::BuiltIn).map_err(|hint| {
                    Problem::error(Code::MissingArt, format!("There is no built-in face `{name}`."), hint)
                })
            }
            _ => self.file(link, Code::MissingArt).map(Source::File),
        };
        sink.take(found.map_err(|problem| problem.at(link.place.clone()))).unwrap_or(Source::Missing)
    }

    fn font(&self, link: &Link) -> Result<Font, Problem> {
        let file = self.file(link, Code::MissingFont)?;
        let font = self.files.read(&file, limits::FONT_BYTES).ok().and_then(|data| Font::parse(data, 0));
        let message = format!("`{}` is not a font that can be read.", link.typed);
        font.ok_or_else(|| {
            Problem::error(Code::MissingFont, message, "Use a .ttf or .otf file.").at(link.place.clone())
        })
    }

    fn file(&self, link: &Link, code: Code) -> Result<PathBuf, Problem> {
        self.files.find(self.folder, &link.typed).map_err(|hint| {
            Problem::error(code, format!("The file `{}` was not found.", link.typed), hint).at(link.place.clone())
        })
    }
}
