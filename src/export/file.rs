//! A file that is yet to be written.

use std::borrow::Cow;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;
use std::{fmt, io};

use crate::art::without_private_data;
use crate::formats::Kind;
use crate::world::World;

#[derive(Debug)]
pub struct File {
    /// The file's path, relative to the folder that it is to be written in.
    pub path: PathBuf,
    pub content: Content,
    /// The number of pages, if the file is a PDF.
    pub pages: Option<usize>,
}

pub enum Content {
    Bytes(Vec<u8>),
    /// A copy of a user's file. It is read only when it is written, so that a folder of photos is
    /// never in memory at once.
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

impl Content {
    /// The bytes to write. A copy of a picture is without its private data.
    pub fn read(&self) -> io::Result<Cow<'_, [u8]>> {
        let (world, original) = match self {
            Self::Bytes(bytes) => return Ok(bytes.into()),
            Self::CopyOf(world, original) => (world, original),
        };
        let mut bytes = Vec::new();
        world.open(original)?.read_to_end(&mut bytes)?;
        // A deck also names a font, which is no kind of picture.
        if Kind::of(&bytes) != Kind::Unknown {
            let named = |problem| io::Error::other(format!("{}: {problem}", original.display()));
            bytes = without_private_data(&bytes).map_err(named)?;
        }
        Ok(bytes.into())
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
