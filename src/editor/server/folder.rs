//! A deck's folder on disk. Nothing is written outside it, but a deck file that it links to.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::sleep;

use tempfile::{Builder, NamedTempFile};

use crate::editor::store::Store;
use crate::world::side::{self, SideFolder};
use crate::world::{Disk, LONGEST_SAVE, World, or_here};

pub struct Folder(PathBuf);

/// A temporary folder for uploads while they arrive. Dropping it deletes it, and any parent folder
/// that was made only to hold it.
pub struct Spool {
    pub place: SideFolder,
    _made: Made,
}

/// Folders that were just made, the innermost first. Those still empty go when this is dropped.
struct Made(Vec<PathBuf>);

impl Folder {
    /// Opens a deck's folder, and deletes the uploads that a killed editor left there, which still
    /// have their location tags.
    pub fn open(path: &Path) -> Self {
        side::sweep(or_here(path));
        Self(or_here(path).to_owned())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn spool(&self) -> io::Result<Spool> {
        let _made = Made::folder(&self.0)?;
        Ok(Spool { place: SideFolder::within(&self.0)?, _made })
    }
}

/// Writes a whole file under a hidden name in `folder`, ready to be renamed.
fn stage(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::create_new(path);
    let mut staged = Builder::new().prefix(side::PREFIX).make_in(folder, create)?;
    staged.write_all(bytes).map(|()| staged)
}

fn parent(path: &Path) -> &Path {
    or_here(path.parent().unwrap_or(Path::new("")))
}

impl Store for Folder {
    fn world(&self) -> Arc<dyn World> {
        Arc::new(Disk)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let _made = Made::folder(parent(path))?;
        // A symbolic link could lead elsewhere.
        if !parent(path).canonicalize()?.starts_with(self.0.canonicalize()?) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let staged = stage(parent(path), bytes)?;
        staged.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
    }

    fn swap(&self, path: &Path, old: &[u8], new: &[u8]) -> io::Result<bool> {
        // A symbolic link stays one: the file that it leads to is replaced.
        let Ok(path) = &path.canonicalize() else { return Ok(false) };
        let staged = stage(parent(path), new)?;
        // Or a power cut could leave an empty file in the old one's place.
        staged.as_file().sync_data()?;
        // Keeps a second editor of this folder out, between the look and the rename. Not every
        // system can lock a folder, and there the gap is still very short.
        let _lock = File::open(parent(path)).and_then(|folder| folder.lock().map(|()| folder));
        if !fs::read(path).is_ok_and(|now| now == old) {
            return Ok(false);
        }
        let permissions = fs::metadata(path)?.permissions();
        if permissions.readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // A memory stick has no permissions to set.
        let _ = staged.as_file().set_permissions(permissions);
        staged.persist(path).map(|_| true).map_err(|failure| failure.error)
    }

    fn discard(&self, path: &Path) {
        // What cannot be removed is only an unused file, and a folder goes only if it is empty.
        let _ = fs::remove_file(path);
        let _ = path.parent().map(fs::remove_dir);
    }

    fn await_save(&self) {
        sleep(LONGEST_SAVE);
    }
}

impl Made {
    fn folder(path: &Path) -> io::Result<Self> {
        let missing = path.ancestors().take_while(|folder| !or_here(folder).exists());
        let made = Self(missing.map(Path::to_owned).collect());
        fs::create_dir_all(path).map(|()| made)
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        self.0.iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
}
