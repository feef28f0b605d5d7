//! A world that is held in memory.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use super::tree::Tree;
use super::{Entry, Locale, World};

#[derive(Default)]
pub struct Memory {
    files: Mutex<Tree<File>>,
    writes: AtomicU64,
}

struct File {
    bytes: Arc<[u8]>,
    version: u64,
}

impl Memory {
    pub fn write(&self, path: impl AsRef<Path>, bytes: impl Into<Arc<[u8]>>) {
        let version = self.writes.fetch_add(1, Ordering::Relaxed);
        self.files.lock().insert(path.as_ref(), File { bytes: bytes.into(), version });
    }
}

impl World for Memory {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.files.lock().entry(path, |file| Entry::File {
            length: file.bytes.len() as u64,
            version: file.version.into(),
        })
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let bytes = self.files.lock().file(path)?.bytes.clone();
        Ok(bytes[..most.min(bytes.len() as u64) as usize].to_vec())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.files.lock().list(folder)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.files.lock().real_path(path)
    }

    fn locale(&self) -> Locale {
        Locale::default()
    }
}
