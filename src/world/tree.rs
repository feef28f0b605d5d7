//! Files by their paths, in folders that exist only through them.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use super::Entry;

pub struct Tree<T>(BTreeMap<PathBuf, T>);

impl<T> Default for Tree<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Tree<T> {
    pub fn insert(&mut self, path: &Path, file: T) {
        self.0.insert(resolved(path), file);
    }

    pub fn file(&self, path: &Path) -> io::Result<&T> {
        self.0.get(&resolved(path)).ok_or_else(|| ErrorKind::NotFound.into())
    }

    pub fn entry(&self, path: &Path, of_file: impl Fn(&T) -> Entry) -> io::Result<Entry> {
        self.file(path).map(of_file).or_else(|_| self.list(path).map(|_| Entry::Folder))
    }

    pub fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let inside = resolved(folder);
        let below = self.0.range(inside.clone()..).map_while(|(p, _)| p.strip_prefix(&inside).ok());
        let mut paths: Vec<PathBuf> =
            below.filter_map(|rest| Some(folder.join(rest.components().next()?))).collect();
        paths.dedup();
        let exists = !paths.is_empty() || inside.as_os_str().is_empty();
        if exists { Ok(paths) } else { Err(ErrorKind::NotFound.into()) }
    }

    pub fn real_path(&self, path: &Path) -> Option<PathBuf> {
        (self.file(path).is_ok() || self.list(path).is_ok()).then(|| resolved(path))
    }
}

/// `path` without `.`, and with each `..` resolved as far as it can be.
fn resolved(path: &Path) -> PathBuf {
    let mut steps: Vec<Component> = Vec::new();
    for step in path.components() {
        match (step, steps.last()) {
            (Component::CurDir, _) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    steps.into_iter().collect()
}
