//! The user's own computer.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use usvg::fontdb::Database;

use super::{Entry, Locale, Stream, World, or_here};

/// How long a file may be empty or gone because another program is saving it.
pub const LONGEST_SAVE: Duration = Duration::from_millis(250);

pub struct Disk;

impl World for Disk {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        let found = fs::metadata(or_here(path))?;
        if found.is_dir() {
            return Ok(Entry::Folder);
        }
        let age = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Ok(Entry::File { length: found.len(), version: age.unwrap_or_default().as_nanos() })
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let file = open_file(path)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize + 1);
        file.take(most).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        Ok(Box::new(io::BufReader::new(open_file(path)?)))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let entries = fs::read_dir(or_here(folder))?;
        let paths = entries.map(|entry| Ok(folder.join(entry?.file_name())));
        let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        Ok(paths)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        or_here(path).canonicalize().ok()
    }

    fn home(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }

    fn locale(&self) -> Locale {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        Locale::of_system(variable, sys_locale::get_locale, region)
    }

    fn add_installed_fonts(&self, fonts: &mut Database) {
        fonts.load_system_fonts();
    }
}

/// Opens an ordinary file only, since opening a pipe or a device could wait for ever.
fn open_file(path: &Path) -> io::Result<File> {
    match fs::metadata(path)?.is_file() {
        true => File::open(path),
        false => Err(io::ErrorKind::IsADirectory.into()),
    }
}

/// The locale of the regional formats, which Windows keeps apart from its display language.
#[cfg(windows)]
fn region() -> Option<String> {
    let settings = windows_registry::CURRENT_USER.open(r"Control Panel\International").ok()?;
    settings.get_string("LocaleName").ok()
}

#[cfg(not(windows))]
fn region() -> Option<String> {
    None
}
