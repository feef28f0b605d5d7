//! Takes in a body that is several files, one after another.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use axum::body::{Body, Bytes, HttpBody};
use futures_util::StreamExt;

use super::folder::{Folder, Spool};
use crate::base::limits;
use crate::base::problem::Problem;
use crate::editor::intake::check_size;
use crate::editor::protocol::Offer;
use crate::editor::store::cannot_save;
use crate::words::say;

/// Uploaded files on disk, which are deleted when this is dropped.
pub struct Upload {
    pub paths: Vec<PathBuf>,
    spool: Spool,
}

pub enum Failure {
    /// The upload's stated size is over a limit, so none of its body was read.
    TooLarge(Problem),
    /// The upload broke off, or its length is not that of the files that it announced.
    Broken,
    CannotSave(Problem),
}

/// Writes an upload's files to disk as they come, so that a large zip takes no memory.
pub async fn receive(folder: &Folder, offers: &[Offer], body: Body) -> Result<Upload, Failure> {
    offers.iter().try_for_each(check_size).map_err(Failure::TooLarge)?;
    let total: u64 = offers.iter().map(|offer| offer.size).sum();
    if total.max(body.size_hint().lower()) > limits::ZIP_BYTES {
        let problem = limits::too_many_bytes(say::editor::THIS_FILE, limits::ZIP_BYTES);
        return Err(Failure::TooLarge(problem));
    }
    if body.size_hint().exact() != Some(total) {
        return Err(Failure::Broken);
    }
    let failed = |error: io::Error| Failure::CannotSave(cannot_save(folder.path(), &error));
    let mut upload = Upload { paths: Vec::new(), spool: folder.spool().map_err(failed)? };
    let (mut pieces, mut piece) = (body.into_data_stream(), Bytes::new());
    for (number, offer) in offers.iter().enumerate() {
        let path = upload.spool.place.new_file(number);
        let (mut file, mut left) = (File::create_new(&path).map_err(failed)?, offer.size as usize);
        while left > 0 {
            if piece.is_empty() {
                piece = pieces.next().await.and_then(Result::ok).ok_or(Failure::Broken)?;
            }
            let part = piece.split_to(left.min(piece.len()));
            file.write_all(&part).map_err(failed)?;
            left -= part.len();
        }
        upload.paths.push(path);
    }
    Ok(upload)
}
