//! The photos last decoded, which the editor keeps so that a new crop decodes nothing.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::art::Original;
use crate::deck::ArtFile;
use crate::world::Files;

/// A cache of the pictures that were decoded most recently. By default it keeps none.
#[derive(Default)]
pub struct RecentOriginals {
    /// The decoded pages, the least recently used first.
    pages: Mutex<VecDeque<DecodedPage>>,
    /// The bytes of memory that the pages may take.
    budget: usize,
}

struct DecodedPage {
    file: ArtFile,
    page: usize,
    /// The sizes and times of the picture's files when it was decoded, for noticing a change.
    files: Arc<Files>,
    original: Arc<Original>,
}

impl RecentOriginals {
    pub fn up_to(bytes: usize) -> Self {
        Self { budget: bytes, ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.pages.get_mut().clear();
    }

    /// A file's decoded page, unless it is not kept or the file has changed.
    pub fn get(&self, file: &ArtFile, page: usize) -> Option<Arc<Original>> {
        let mut pages = self.pages.lock();
        let position = pages.iter().position(|kept| kept.file == *file && kept.page == page)?;
        let kept = pages.remove(position).filter(|kept| kept.files.changes().is_empty())?;
        let original = kept.original.clone();
        pages.push_back(kept);
        Some(original)
    }

    pub fn keep(&self, file: &ArtFile, page: usize, files: &Arc<Files>, original: &Arc<Original>) {
        if (1..=self.budget).contains(&original.weight()) {
            let mut pages = self.pages.lock();
            let (file, files, original) = (file.clone(), files.clone(), original.clone());
            pages.push_back(DecodedPage { file, page, files, original });
            while pages.iter().map(|kept| kept.original.weight()).sum::<usize>() > self.budget {
                pages.pop_front();
            }
        }
    }
}
