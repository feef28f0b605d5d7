//! Which folder is edited.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::problem::Sink;
use crate::deck::file::DECK_FILE;
use crate::deck::load::folder::deck_in;
use crate::formats::Kind;
use crate::world::litter::has_extension;
use crate::world::{Disk, Files, Zip, side};

const NEW_FOLDER: &str = "grimaces-deck";

pub struct Venue {
    /// The deck file's path. Neither it nor its folder need be there yet.
    pub deck_file: PathBuf,
    /// A zip or a picture, to start the deck from.
    pub seed: Option<PathBuf>,
}

impl Venue {
    /// Finds where the deck is to be edited. `given` is what the user named, if anything.
    pub fn find(given: Option<&Path>) -> Self {
        let files = Files::new(Arc::new(Disk));
        let deck_of = |folder: &Path| deck_in(folder, &files, &mut Sink::default());
        let is_seed = |head: Vec<u8>| Zip::is_one(&head) || Kind::of(&head) != Kind::Unknown;
        let is_deck_file =
            |path: &Path| path.is_file() || (!path.exists() && has_extension(path, "toml"));
        let seed = given.filter(|path| files.head(path, Kind::HEAD).is_ok_and(is_seed));
        let deck_file = match given {
            None => deck_of(Path::new("")).unwrap_or_else(|| new_deck(Path::new(NEW_FOLDER))),
            Some(path) if seed.is_some() => new_deck(&path.with_extension("")),
            Some(path) if is_deck_file(path) => path.to_owned(),
            Some(folder) => deck_of(folder).unwrap_or_else(|| folder.join(DECK_FILE)),
        };
        Self { deck_file, seed: seed.map(Path::to_owned) }
    }

    pub fn folder(&self) -> &Path {
        self.deck_file.parent().unwrap_or(Path::new(""))
    }
}

/// The path of a new deck in a folder of this name, with a number after it if that is taken.
fn new_deck(folder: &Path) -> PathBuf {
    let numbered = |number| {
        let mut name = folder.as_os_str().to_owned();
        name.push(format!("-{number}"));
        PathBuf::from(name)
    };
    let names = std::iter::once(folder.to_owned()).chain((2_u32..).map(numbered));
    // A folder that is passed over may be that of an editor that was killed during an upload.
    let mut names = names.inspect(|name| side::sweep(name));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default().join(DECK_FILE)
}
