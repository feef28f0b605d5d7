//! The editor for a deck in a browser. `page/bridge/browser/worker.js` is its other half.
//!
//! The files stay with the worker as blobs, which the browser keeps out of memory, and are read
//! as they are needed. The worker stores what a command wrote once that command has ended, so a
//! panic leaves the deck as it was.

use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use resvg::tiny_skia::{Pixmap, Transform};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::commands::{Editor, Reply};
use super::protocol::{Progress, Refusal, Step};
use super::session::Setup;
use super::state;
use super::store::{Store, cannot_save};
use crate::deck::file::{DECK_FILE, DeckFile};
use crate::draw::Font;
use crate::words::Language;
use crate::world::{Entry, Locale, Stream, World};

/// The bytes of memory for caching decoded pictures: enough for one photo from a phone.
const KEPT_BYTES: usize = 64 << 20;
/// The memory that decoding may take: enough for the finest photo of a phone's main camera.
const DECODING_BYTES: u64 = 260_000_000;
/// The size of the buffer for streams, since each call to the worker's JavaScript has a cost.
const PIECE_BYTES: usize = 1 << 20;

#[wasm_bindgen(js_namespace = grimacesHost)]
extern "C" {
    fn paths() -> Vec<String>;
    /// A stored file's length and version, or nothing if there is no such file.
    fn stamp(path: &str) -> Vec<f64>;
    /// Reads a part of a stored file, or gives nothing if the browser has lost it.
    fn read(path: &str, start: f64, length: f64) -> Option<Vec<u8>>;
    fn write(path: &str, bytes: &[u8]);
    fn remove(path: &str);
    /// Hands the page the next piece of a file that is being downloaded.
    fn emit(bytes: &[u8]);
    fn progress(done: f64, total: f64);
    fn reading(name: &str);
}

#[wasm_bindgen]
pub struct Core(Editor);

#[wasm_bindgen]
impl Core {
    /// Starts the core. `languages` are the browser's, in order, parted by commas. `time_zone` is
    /// like `Europe/Rome`.
    #[wasm_bindgen(constructor)]
    pub fn new(languages: &str, time_zone: &str) -> Self {
        let locale = Locale::in_time_zone(languages.split(','), time_zone);
        // Written out, so that the deck prints the same wherever its zip is taken.
        let mut new_deck = DeckFile::default();
        new_deck.top.language = Some(locale.language);
        new_deck.print.paper = DeckFile::defaults(locale).print.paper;
        Self(Editor::new(Setup {
            store: Arc::new(Blobs(locale)),
            deck_file: DECK_FILE.into(),
            shown_folder: None,
            language: None,
            new_deck,
            kept_bytes: KEPT_BYTES,
            decoding_bytes: Some(DECODING_BYTES),
        }))
    }

    /// Answers a request with JSON that has one of `value`, `label` for a file that was emitted,
    /// and `refusal`.
    pub fn answer(&self, request: &str, uploads: Vec<String>) -> String {
        let heard = Mutex::new(Progress::default());
        let listener = |step: Step| match step {
            Step::Reading(name) => reading(name),
            step => {
                let mut heard = heard.lock();
                heard.hear(&step);
                progress(heard.done as f64, heard.total as f64);
            }
        };
        let uploads: Vec<PathBuf> = uploads.into_iter().map(Into::into).collect();
        let request = serde_json::from_str(request).map_err(|_| Refusal::Stale);
        let reply =
            request.and_then(|request| match self.0.answer(request, &uploads, &listener)? {
                Reply::Json(value) => Ok(json!({ "value": value })),
                Reply::File(download) => {
                    let label = download.label();
                    let written = download.write(BufWriter::with_capacity(PIECE_BYTES, Emitter));
                    written.map_err(|error| cannot_save(Path::new(DECK_FILE), &error))?;
                    Ok(json!({ "label": label }))
                }
            });
        reply.unwrap_or_else(|refusal| json!({ "refusal": self.0.explain(&refusal) })).to_string()
    }
}

/// Functions that only `html/build.mjs` calls, while it builds `grimaces.html`.
mod for_the_build {
    use super::*;

    /// The page's words in every language, as JSON, so that it can show them before WebAssembly
    /// loads.
    #[wasm_bindgen]
    pub fn words() -> String {
        json!(Language::all().map(state::words).collect::<Vec<_>>()).to_string()
    }

    #[wasm_bindgen]
    pub fn regular_font() -> Vec<u8> {
        Font::regular().file().as_bytes().into()
    }

    #[wasm_bindgen]
    pub fn bold_font() -> Vec<u8> {
        Font::bold().file().as_bytes().into()
    }

    /// A square drawing as an icon, since an iPhone's home screen takes no SVG.
    #[wasm_bindgen]
    pub fn png(svg: &str, side: u32) -> Option<Vec<u8>> {
        let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default()).ok()?;
        let (mut pixmap, scale) = (Pixmap::new(side, side)?, side as f32 / tree.size().width());
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.encode_png().ok()
    }
}

#[derive(Clone, Copy)]
struct Blobs(Locale);

impl Store for Blobs {
    fn world(&self) -> Arc<dyn World> {
        Arc::new(*self)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match self.entry(path) {
            Ok(_) => Err(io::ErrorKind::AlreadyExists.into()),
            Err(_) => self.swap(path, &[], bytes).map(drop),
        }
    }

    /// Replaces a file unconditionally. The worker detects another tab's change when it stores the
    /// result.
    fn swap(&self, path: &Path, _old: &[u8], new: &[u8]) -> io::Result<bool> {
        write(&key(path), new);
        Ok(true)
    }

    fn discard(&self, path: &Path) {
        remove(&key(path));
    }
}

impl World for Blobs {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        match stamp(&key(path))[..] {
            [length, version] => {
                Ok(Entry::File { length: length as u64, version: version as u128 })
            }
            _ => self.list(path).map(|_| Entry::Folder),
        }
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.entry(path)?;
        read(&key(path), 0.0, most as f64).ok_or_else(|| io::ErrorKind::InvalidData.into())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        let Entry::File { length, .. } = self.entry(path)? else {
            return Err(io::ErrorKind::IsADirectory.into());
        };
        let blob = Blob { key: key(path), length, position: 0 };
        Ok(Box::new(io::BufReader::with_capacity(PIECE_BYTES / 4, blob)))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let child = |path: String| {
            Some(folder.join(Path::new(&path).strip_prefix(folder).ok()?.iter().next()?))
        };
        let mut inside: Vec<PathBuf> = paths().into_iter().filter_map(child).collect();
        inside.sort();
        inside.dedup();
        let exists = !inside.is_empty() || folder.as_os_str().is_empty();
        if exists { Ok(inside) } else { Err(io::ErrorKind::NotFound.into()) }
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.entry(path).ok().map(|_| path.to_owned())
    }

    fn locale(&self) -> Locale {
        self.0
    }
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

struct Blob {
    key: String,
    length: u64,
    position: u64,
}

impl Read for Blob {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = read(&self.key, self.position as f64, buffer.len() as f64);
        let count = bytes.ok_or(io::ErrorKind::InvalidData)?.as_slice().read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Blob {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

struct Emitter;

impl Write for Emitter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        emit(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
