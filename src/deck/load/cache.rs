//! Fills a deck's orders for pictures side by side, and keeps the results for the next load.
//!
//! A file is decoded once for all the orders on it, and let go before the thread takes another.
//! So memory follows the threads, not the number of photos.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;
use rayon::prelude::*;

use super::pictures::{Cutting, Library, Opened, Order};
use crate::art::Original;
use crate::base::geom::Size;
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::deck::ArtFile;
use crate::words::say;
use crate::world::Files;

/// Hears that so many more steps are done, out of so many in all.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// What an order gave.
pub struct Loaded {
    order: Order,
    files: Arc<Files>,
    pub cuttings: Vec<Cutting>,
    /// Those about no one face.
    pub problems: Vec<Problem>,
}

#[derive(Default)]
pub struct Cache {
    earlier: Vec<Arc<Loaded>>,
    current: Vec<Arc<Loaded>>,
    /// The least recently used first.
    originals: Mutex<VecDeque<Kept>>,
    /// The bytes that those may take.
    budget: usize,
    /// Held while a huge photo is in memory.
    huge_turn: Mutex<()>,
}

/// A picture of one page, and the state of its file when it was read.
struct Kept {
    file: ArtFile,
    files: Arc<Files>,
    opened: Arc<Opened>,
    weight: usize,
}

impl Cache {
    pub fn keeping_originals(budget: usize) -> Self {
        Self { budget, ..Self::default() }
    }

    pub fn clear(&mut self) {
        *self = Self::keeping_originals(self.budget);
    }

    /// One result for each order.
    pub fn load(
        &mut self,
        orders: &[Order],
        library: &Library,
        progress: Progress,
    ) -> Vec<Arc<Loaded>> {
        let is_good = |loaded: &mut Arc<Loaded>| {
            orders.contains(&loaded.order) && loaded.files.changes().is_empty()
        };
        self.current.extend(self.earlier.extract_if(.., is_good));
        let batches = by_file(orders.iter().filter(|order| self.find(order).is_none()));
        let filled = batches.par_iter().with_max_len(1).flat_map_iter(|batch| {
            let loaded = self.fill(batch, library);
            progress(1, batches.len() as u64);
            loaded.into_iter().map(Arc::new)
        });
        let filled: Vec<Arc<Loaded>> = filled.collect();
        self.current.extend(filled);
        orders.iter().filter_map(|order| self.find(order).cloned()).collect()
    }

    /// Ends a deck's loads.
    pub fn forget_unused(&mut self) {
        self.earlier = std::mem::take(&mut self.current);
    }

    /// What was read for the last deck.
    pub fn files(&self) -> impl Iterator<Item = &Files> {
        self.earlier.iter().chain(&self.current).map(|loaded| &*loaded.files)
    }

    pub fn original(
        &self,
        file: &ArtFile,
        page: usize,
        room: Size,
        library: &Library,
    ) -> Option<Arc<Original>> {
        if let Some((opened, _)) = self.kept(file) {
            return opened.original.clone();
        }
        let (files, sink) = (Arc::new(Files::new(library.world.clone())), &mut Sink::default());
        let bytes = library.read(file, &files, sink)?;
        let opened = Arc::new(library.open(path_of(file), &bytes, page, room, &files));
        if Original::pages(path_of(file), &bytes, sink) == Some(1) {
            self.keep(file, &files, &opened);
        }
        opened.original.clone()
    }

    fn find(&self, order: &Order) -> Option<&Arc<Loaded>> {
        self.current.iter().find(|loaded| loaded.order == *order)
    }

    /// Fills orders that are all on one file.
    fn fill(&self, orders: &[&Order], library: &Library) -> Vec<Loaded> {
        let (file, room) = (&orders[0].file, orders[0].request.room);
        let kept = self.kept(file);
        let new_files = || Arc::new(Files::new(library.world.clone()));
        let files = kept.as_ref().map_or_else(new_files, |(_, files)| files.clone());
        let mut loaded: Vec<Loaded> =
            orders.iter().map(|order| Loaded::new(order, &files)).collect();
        let mut sink = Sink::default();
        let mut pages = 1;
        if let Some((opened, _)) = kept {
            loaded.iter_mut().for_each(|loaded| loaded.take(&opened, 0, pages));
        } else if let Some(bytes) = library.read(file, &files, &mut sink) {
            pages = Original::pages(path_of(file), &bytes, &mut sink).unwrap_or(0);
            let _turn = Original::is_huge(&bytes).then(|| self.huge_turn.lock());
            let is_wanted =
                |page: &usize| orders.iter().any(|it| it.page.is_none_or(|own| own == *page));
            for page in (0..pages).filter(is_wanted) {
                let opened = Arc::new(library.open(path_of(file), &bytes, page, room, &files));
                loaded.iter_mut().for_each(|loaded| loaded.take(&opened, page, pages));
                if pages == 1 {
                    self.keep(file, &files, &opened);
                }
            }
        }
        let is_read = !sink.has_errors() && *file != ArtFile::Missing;
        let problems = sink.finish();
        for Loaded { order, cuttings, .. } in &mut loaded {
            if !is_read {
                cuttings.push(Cutting::unreadable(order, problems.clone()));
            } else if let Some(page) = order.page.filter(|&page| page >= pages) {
                cuttings.push(Cutting::unreadable(order, vec![no_such_page(file, page, pages)]));
            }
        }
        loaded
    }

    fn kept(&self, file: &ArtFile) -> Option<(Arc<Opened>, Arc<Files>)> {
        let mut originals = self.originals.lock();
        let position = originals.iter().position(|kept| kept.file == *file)?;
        let kept = originals.remove(position).filter(|kept| kept.files.changes().is_empty())?;
        let found = (kept.opened.clone(), kept.files.clone());
        originals.push_back(kept);
        Some(found)
    }

    fn keep(&self, file: &ArtFile, files: &Arc<Files>, opened: &Arc<Opened>) {
        let weight = opened.original.as_ref().map_or(0, |original| original.weight());
        if (1..=self.budget).contains(&weight) {
            let mut originals = self.originals.lock();
            let (file, files, opened) = (file.clone(), files.clone(), opened.clone());
            originals.push_back(Kept { file, files, opened, weight });
            while originals.iter().map(|kept| kept.weight).sum::<usize>() > self.budget {
                originals.pop_front();
            }
        }
    }
}

impl Loaded {
    fn new(order: &Order, files: &Arc<Files>) -> Self {
        let (order, files) = (order.clone(), files.clone());
        Self { order, files, cuttings: Vec::new(), problems: Vec::new() }
    }

    /// Takes what the order wants from this one of the file's `pages`.
    fn take(&mut self, opened: &Opened, page: usize, pages: usize) {
        if self.order.page.is_none_or(|wanted| wanted == page) {
            let mut sink = Sink::default();
            self.cuttings.extend(opened.cut(&self.order, (pages > 1).then_some(page), &mut sink));
            self.problems.extend(sink.finish());
        }
    }
}

/// The different orders, in a batch for each file.
fn by_file<'a>(orders: impl Iterator<Item = &'a Order>) -> Vec<Vec<&'a Order>> {
    let mut batches: Vec<Vec<&Order>> = Vec::new();
    for order in orders {
        match batches.iter_mut().find(|batch| batch[0].file == order.file) {
            Some(batch) if batch.contains(&order) => {}
            Some(batch) => batch.push(order),
            None => batches.push(vec![order]),
        }
    }
    batches
}

/// For messages.
fn path_of(file: &ArtFile) -> &Path {
    match file {
        ArtFile::BuiltIn((stem, _)) => Path::new(stem),
        _ => file.path().unwrap_or(Path::new("")),
    }
}

fn no_such_page(file: &ArtFile, page: usize, pages: usize) -> Problem {
    let message = say::link::NoSuchPage { page: page + 1, pages };
    let problem = Problem::error(Code::BadValue, message, say::link::NO_SUCH_PAGE_HINT);
    problem.at(Place::file(path_of(file))).under("page")
}
