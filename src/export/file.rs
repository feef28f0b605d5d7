//! A file that is yet to be written.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use crate::world::World;

#[derive(Debug)]
pub struct File {
    /// From the folder that it is to be written in.
    pub path: PathBuf,
    pub content: Content,
    /// Of a PDF.
    pub pages: Option<usize>,
}

pub enum Content {
    Bytes(Vec<u8>),
    /// Read only when it is written, so that a folder of photos is never in memory at once.
    CopyOf(Arc<dyn World>, PathBuf),
}

impl File {
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), content: Content::Bytes(bytes.into()), pages: None }
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        if let Content::Bytes(bytes) = &self.content { Some(bytes) } else { None }
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bytes(bytes) => write!(f, "{} bytes", bytes.len()),
            Self::CopyOf(_, original) => write!(f, "a copy of {}", original.display()),
        }
    }
}
