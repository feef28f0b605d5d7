//! Writes all of a command's files or none: to the side first, then renamed into place.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::base::problem::{Code, Place, Problem};
use crate::job::{Content, File};
use crate::world::or_here;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Replace,
    Keep,
}

/// No file among `inputs` is ever replaced.
pub fn all_or_none(
    folder: &Path,
    files: &[File],
    existing: Existing,
    inputs: &[PathBuf],
) -> Result<(), Problem> {
    let folder = or_here(folder);
    let inputs: Vec<PathBuf> =
        inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
    // A copy onto itself is there already.
    let is_in_place = |file: &&File| matches!(&file.content, Content::CopyOf(_, original) if is_same(original, &folder.join(&file.path)));
    let files: Vec<&File> = files.iter().filter(|file| !is_in_place(file)).collect();
    let targets: Vec<PathBuf> = files.iter().map(|file| folder.join(&file.path)).collect();
    targets.iter().try_for_each(|target| check(target, existing, &inputs))?;

    fs::create_dir_all(folder).map_err(|error| failed(folder, &error))?;
    let side = tempfile::Builder::new()
        .prefix(".grimaces-")
        .tempdir_in(folder)
        .map_err(|error| failed(folder, &error))?;
    let [new, old] = ["new", "old"].map(|age| {
        (0..files.len()).map(|i| side.path().join(format!("{age}-{i}"))).collect::<Vec<_>>()
    });
    for (i, file) in files.iter().enumerate() {
        stage(file, &new[i], &targets[i]).map_err(|error| failed(&targets[i], &error))?;
    }
    // Second names for the earlier files, to put them back by. Not every disk can make them.
    let had: Vec<bool> = targets
        .iter()
        .zip(&old)
        .map(|(target, old)| fs::hard_link(target, old).is_ok() || target.exists())
        .collect();
    for (i, target) in targets.iter().enumerate() {
        if let Err(error) = fs::rename(&new[i], target) {
            for done in 0..i {
                let _ = if had[done] {
                    fs::rename(&old[done], &targets[done])
                } else {
                    fs::remove_file(&targets[done])
                };
            }
            return Err(failed(target, &error));
        }
    }
    Ok(())
}

fn stage(file: &File, side: &Path, target: &Path) -> io::Result<()> {
    target.parent().map_or(Ok(()), fs::create_dir_all)?;
    match &file.content {
        Content::Bytes(bytes) => fs::write(side, bytes),
        Content::CopyOf(world, original) => {
            io::copy(&mut world.open(original)?, &mut fs::File::create(side)?).map(drop)
        }
    }
}

fn check(target: &Path, existing: Existing, inputs: &[PathBuf]) -> Result<(), Problem> {
    let refuse = |message: &str, hint: &str| {
        Err(Problem::error(Code::CannotWrite, message, hint).at(Place::file(target)))
    };
    if target.symlink_metadata().is_err() {
        Ok(())
    } else if existing == Existing::Keep {
        refuse(
            "This file is there already, so nothing was written.",
            "Choose a new or empty folder.",
        )
    } else if target.canonicalize().is_ok_and(|real| inputs.contains(&real)) {
        refuse(
            "This file is one of the deck's pictures, so nothing was written.",
            "Choose another folder with -o.",
        )
    } else if target.is_file() {
        // On Windows, this fails while a viewer holds the file.
        OpenOptions::new()
            .append(true)
            .open(target)
            .map(drop)
            .map_err(|error| failed(target, &error))
    } else {
        refuse(
            "Something that is not a file has this name, so nothing was written.",
            "Move it away, or choose another folder with -o.",
        )
    }
}

fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

fn failed(path: &Path, error: &io::Error) -> Problem {
    const WINDOWS_FILE_IN_USE: [i32; 3] = [32, 33, 1224];
    let is_in_use = cfg!(windows)
        && error.raw_os_error().is_some_and(|code| WINDOWS_FILE_IN_USE.contains(&code));
    let hint = match error.kind() {
        _ if is_in_use => {
            "It is open in another program, such as a PDF viewer: close it there, and try again."
        }
        ErrorKind::PermissionDenied | ErrorKind::ResourceBusy => {
            "If it is open in a PDF viewer, close it; or write to another folder."
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "Make room on the disk, and try again."
        }
        _ => "Write to another folder.",
    };
    Problem::error(
        Code::CannotWrite,
        format!("This could not be written: {error}. Earlier files are as they were."),
        hint,
    )
    .at(Place::file(path))
}
