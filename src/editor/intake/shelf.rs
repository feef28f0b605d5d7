//! Puts uploaded files into the store, under names of our own and without their private tags.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::parcel::{Parcel, font_extension, naming};
use crate::art::without_private_data;
use crate::base::limits;
use crate::base::problem::{Code, Problem};
use crate::deck::file::Link;
use crate::editor::session::Session;
use crate::editor::store::{ART, FONT, PICTURE, Store, cannot_save};
use crate::formats;
use crate::formats::Kind;
use crate::words::say;

const MEGAPIXEL: u64 = 1_000_000;

/// The files that one upload has stored. Dropping this deletes each that the deck did not keep.
pub struct Shelf {
    store: Arc<dyn Store>,
    folder: PathBuf,
    decoding_bytes: Option<u64>,
    on_trial: Vec<PathBuf>,
}

pub struct Shelved {
    /// The file's name as the user knows it.
    pub name: String,
    pub link: Link,
    pub path: PathBuf,
}

impl Shelf {
    pub fn new(session: &Session) -> Self {
        let (store, folder) = (session.setup.store.clone(), session.folder().to_owned());
        Self { store, folder, decoding_bytes: session.setup.decoding_bytes, on_trial: Vec::new() }
    }

    pub fn picture(&mut self, parcel: &Parcel) -> Result<Shelved, Problem> {
        let mut shelve = || {
            let bytes = parcel.read(limits::PHOTO_BYTES)?;
            let kind = Kind::of(&bytes);
            let extension = kind.extension().ok_or_else(|| kind.refusal())?;
            self.check_memory(kind, &bytes)?;
            let bytes = without_private_data(&bytes)?;
            self.put(&parcel.name, PICTURE, extension, &bytes)
        };
        shelve().map_err(|problem| naming(problem, &parcel.name))
    }

    pub fn font(&mut self, parcel: &Parcel) -> Result<Shelved, Problem> {
        let bytes = parcel.read(limits::FONT_BYTES)?;
        let extension = font_extension(&bytes).unwrap_or("ttf");
        self.put(&parcel.name, FONT, extension, &bytes).map_err(|it| naming(it, &parcel.name))
    }

    pub fn words(&mut self, parcel: &Parcel) -> Result<Shelved, Problem> {
        self.put(&parcel.name, "words-", "toml", &parcel.read(limits::DECK_BYTES)?)
    }

    /// Marks a stored file as used by the deck, so that it is not deleted when the upload ends.
    pub fn keep(&mut self, file: &Shelved) {
        self.on_trial.retain(|path| *path != file.path);
    }

    fn check_memory(&self, kind: Kind, bytes: &[u8]) -> Result<(), Problem> {
        let Some(room) = self.decoding_bytes.filter(|_| formats::is_huge(kind, bytes)) else {
            return Ok(());
        };
        // A JPEG is huge only if it is progressive, and its coefficients are then held as well.
        let bytes_a_pixel = if kind == Kind::Jpeg { 9 } else { 5 };
        let (pixels, most) = (formats::pixel_count(bytes).unwrap_or(0), room / bytes_a_pixel);
        if pixels <= most {
            return Ok(());
        }
        let (megapixels, most) = (pixels.div_ceil(MEGAPIXEL), most / MEGAPIXEL);
        let message = say::editor::TooLarge { megapixels, most };
        Err(Problem::error(Code::OverLimit, message, say::editor::TOO_LARGE_HINT))
    }

    fn put(
        &mut self,
        name: &str,
        prefix: &str,
        extension: &str,
        bytes: &[u8],
    ) -> Result<Shelved, Problem> {
        let taken = self.store.world().list(&self.folder.join(ART)).unwrap_or_default();
        let number_of = |path: &PathBuf| -> Option<u32> {
            path.file_stem()?.to_str()?.strip_prefix(prefix)?.parse().ok()
        };
        let mut number = u64::from(taken.iter().filter_map(number_of).max().unwrap_or(0));
        loop {
            number += 1;
            let link = format!("{ART}/{prefix}{number}.{extension}");
            let path = self.folder.join(&link);
            match self.store.create(&path, bytes) {
                Ok(()) => {
                    self.on_trial.push(path.clone());
                    return Ok(Shelved { name: name.into(), link: Link(link), path });
                }
                Err(error) if error.kind() == ErrorKind::AlreadyExists && self.has(&path) => {}
                Err(error) => return Err(cannot_save(&path, &error)),
            }
        }
    }

    fn has(&self, path: &Path) -> bool {
        self.store.world().entry(path).is_ok()
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        self.on_trial.iter().for_each(|path| self.store.discard(path));
    }
}
