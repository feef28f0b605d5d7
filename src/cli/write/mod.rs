//! Writes all of a command's files or none: to the side first, then renamed into place.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::base::problem::{Code, Place, Problem};
use crate::formats::is_own_output;
use crate::job::{Content, File};
use crate::words::{Message, say};
use crate::world::or_here;
use crate::world::side::SideFolder;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Replace,
    Keep,
}

/// Writes every file, or none. Only the program's own output is ever replaced, and not even that if
/// it is among the `inputs`.
pub fn all_or_none(
    folder: &Path,
    files: &[File],
    existing: Existing,
    inputs: &[PathBuf],
) -> Result<(), Problem> {
    let folder = or_here(folder);
    let inputs: Vec<PathBuf> = inputs.iter().filter_map(|it| it.canonicalize().ok()).collect();
    let files: Vec<&File> = files.iter().filter(|file| !is_there_already(file, folder)).collect();
    let targets: Vec<PathBuf> = files.iter().map(|file| folder.join(&file.path)).collect();
    targets.iter().try_for_each(|target| check(target, existing, &inputs))?;

    let side = fs::create_dir_all(folder).and_then(|()| SideFolder::within(folder));
    let side = side.map_err(|error| failed(folder, &error))?;
    for (index, (file, target)) in files.into_iter().zip(&targets).enumerate() {
        stage(file, &side.new_file(index), target).map_err(|error| failed(target, &error))?;
    }
    swap_in(&side, &targets, |target, old| fs::hard_link(target, old))
}

/// Whether writing `file` would only copy it onto itself.
fn is_there_already(file: &File, folder: &Path) -> bool {
    let Content::CopyOf(world, original) = &file.content else { return false };
    folder.join(&file.path).canonicalize().is_ok_and(|it| Some(it) == world.real_path(original))
}

fn stage(file: &File, staged: &Path, target: &Path) -> io::Result<()> {
    target.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(staged, file.content.read()?)
}

/// Moves the new files into place. Each file that they replace is first hard-linked aside so that
/// it can be restored, or copied on a disk that cannot `link`, as most USB sticks cannot.
fn swap_in(
    side: &SideFolder,
    targets: &[PathBuf],
    link: fn(&Path, &Path) -> io::Result<()>,
) -> Result<(), Problem> {
    for (index, target) in targets.iter().enumerate().filter(|(_, target)| target.is_file()) {
        let old = side.old_file(index);
        let kept = link(target, &old).or_else(|_| fs::copy(target, &old).map(drop));
        kept.map_err(|error| failed(target, &error))?;
    }
    for (index, target) in targets.iter().enumerate() {
        if let Err(error) = fs::rename(side.new_file(index), target) {
            return Err(put_back(side, &targets[..index]).unwrap_or_else(|| failed(target, &error)));
        }
    }
    Ok(())
}

/// Restores the files that were replaced, and gives a problem if some of the new ones have to stay.
fn put_back(side: &SideFolder, replaced: &[PathBuf]) -> Option<Problem> {
    let is_stuck = |&(index, target): &(usize, &PathBuf)| match side.old_file(index) {
        old if old.exists() => fs::rename(old, target).is_err(),
        _ => fs::remove_file(target).is_err(),
    };
    let stuck = replaced.iter().enumerate().filter(is_stuck);
    let files: Vec<String> = stuck.map(|(_, target)| target.display().to_string()).collect();
    (!files.is_empty())
        .then(|| Problem::error(Code::CannotWrite, say::write::Mixed { files }, say::write::AGAIN))
}

fn check(target: &Path, existing: Existing, inputs: &[PathBuf]) -> Result<(), Problem> {
    let refuse = |message: Message, hint: Message| {
        Err(Problem::error(Code::CannotWrite, message, hint).at(Place::file(target)))
    };
    if target.symlink_metadata().is_err() {
        Ok(())
    } else if existing == Existing::Keep {
        refuse(say::write::EXISTS, say::write::EXISTS_HINT)
    } else if target.canonicalize().is_ok_and(|real| inputs.contains(&real)) {
        refuse(say::write::IS_INPUT, say::write::IS_INPUT_HINT)
    } else if !target.is_file() {
        refuse(say::write::NOT_A_FILE, say::write::NOT_A_FILE_HINT)
    } else if fs::read(target).is_ok_and(|old| !old.is_empty() && !is_own_output(&old)) {
        refuse(say::write::NOT_OURS, say::write::NOT_A_FILE_HINT)
    } else {
        // On Windows, this fails while a viewer holds the file.
        let opened = OpenOptions::new().append(true).open(target);
        opened.map(drop).map_err(|error| failed(target, &error))
    }
}

pub fn failed(path: &Path, error: &io::Error) -> Problem {
    const WINDOWS_FILE_IN_USE: [i32; 3] = [32, 33, 1224];
    let code = error.raw_os_error().unwrap_or(0);
    let hint = match error.kind() {
        _ if cfg!(windows) && WINDOWS_FILE_IN_USE.contains(&code) => say::write::IN_USE,
        ErrorKind::PermissionDenied | ErrorKind::ResourceBusy => say::write::DENIED,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say::write::FULL,
        _ => say::write::ELSEWHERE,
    };
    let message = say::write::Failed { cause: error.to_string() };
    Problem::error(Code::CannotWrite, message, hint).at(Place::file(path))
}

/// The files that earlier runs left in `folder`, of a kind that `is_wanted`, and not `written` now.
pub fn left_over(
    folder: &Path,
    is_wanted: impl Fn(&Path) -> bool,
    written: &[File],
) -> Vec<PathBuf> {
    let names =
        fs::read_dir(or_here(folder)).into_iter().flatten().flatten().map(|it| it.file_name());
    let old =
        names.filter(|name| is_wanted(name.as_ref()) && written.iter().all(|it| it.path != **name));
    let mut paths: Vec<PathBuf> = old.map(|name| folder.join(name)).collect();
    paths.retain(|path| fs::read(path).is_ok_and(|file| is_own_output(&file)));
    paths.sort();
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_at_the_last_file_puts_the_others_back_with_or_without_links() {
        let links: [fn(&Path, &Path) -> io::Result<()>; 2] =
            [|target, old| fs::hard_link(target, old), |_, _| Err(ErrorKind::Unsupported.into())];
        for link in links {
            let folder = tempfile::tempdir().unwrap();
            let targets = ["earlier", "added", "blocked"].map(|name| folder.path().join(name));
            fs::write(&targets[0], "earlier").unwrap();
            fs::create_dir_all(targets[2].join("in the way")).unwrap();
            let side = SideFolder::within(folder.path()).unwrap();
            (0..3).for_each(|index| fs::write(side.new_file(index), "new").unwrap());

            let problem = swap_in(&side, &targets, link).unwrap_err();
            assert_eq!(problem.details.place, Some(Place::file(&targets[2])));
            assert_eq!(fs::read(&targets[0]).unwrap(), b"earlier");
            assert!(!targets[1].exists());
        }
    }
}
