//! The hidden folder in which files wait: output until all of it is written, and uploads until
//! they are stripped and stored.
//!
//! A lock file beside it says that its run is alive. The system frees the lock of a run that is
//! killed, and the next run then clears up after it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::file_name;

/// The prefix that hides a half-written file, so that nothing takes it for a picture.
pub const PREFIX: &str = ".grimaces-";
const LOCK: &str = "lock";

pub struct SideFolder {
    folder: PathBuf,
    _lock: NamedTempFile,
}

impl SideFolder {
    pub fn within(folder: &Path) -> io::Result<Self> {
        sweep(folder);
        let suffix = format!(".{LOCK}");
        let lock = tempfile::Builder::new().prefix(PREFIX).suffix(&suffix).tempfile_in(folder)?;
        // Where the disk has no locks, nobody can take this one either.
        let _ = lock.as_file().try_lock();
        let folder = lock.path().with_extension("");
        fs::create_dir(&folder)?;
        Ok(Self { folder, _lock: lock })
    }

    pub fn new_file(&self, index: usize) -> PathBuf {
        self.folder.join(format!("new-{index}"))
    }

    pub fn old_file(&self, index: usize) -> PathBuf {
        self.folder.join(format!("old-{index}"))
    }
}

impl Drop for SideFolder {
    fn drop(&mut self) {
        // What is left now is swept by the next run.
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Removes the hidden files that killed runs left in a `folder`. They are only litter, so a failure
/// is no reason to stop.
pub fn sweep(folder: &Path) {
    for path in inside(folder).filter(|path| file_name(path).starts_with(PREFIX)) {
        let (side, lock) = (path.with_extension(""), path.with_extension(LOCK));
        let is_dead = File::open(&lock).map_or(true, |lock| lock.try_lock().is_ok());
        let is_ours =
            |file: PathBuf| ["new-", "old-"].iter().any(|it| file_name(&file).starts_with(it));
        if is_dead && inside(&side).all(is_ours) {
            let _ = (fs::remove_dir_all(side), fs::remove_file(lock));
        }
    }
}

fn inside(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_dead_runs_left_is_swept() {
        let folder = tempfile::tempdir().unwrap();
        let alive = SideFolder::within(folder.path()).unwrap();
        let litter = [".grimaces-a/new-0", ".grimaces-b/old-1", ".grimaces-b.lock"];
        for file in litter.iter().chain(&[".grimaces-mine/notes"]).map(|it| folder.path().join(it))
        {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        drop(SideFolder::within(folder.path()).unwrap());
        assert!(alive.folder.is_dir());
        drop(alive);
        assert_eq!(
            inside(folder.path()).map(|it| file_name(&it)).collect::<Vec<_>>(),
            [".grimaces-mine"]
        );
    }
}
