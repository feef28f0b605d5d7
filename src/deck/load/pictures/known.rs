//! What has been learnt of one picture file.
//!
//! It is remembered by page and by request, and not by selection. So a scan that was selected
//! whole, and is then selected page by page, is not decoded again.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::{Cut, Pictures, Selection, contents, path_in_messages};
use crate::art::{Art, Original, Part, Request};
use crate::base::geom::Size;
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::base::threads::side_by_side;
use crate::deck::ArtFile;
use crate::paper::PageInk;
use crate::words::say;
use crate::world::{Files, World};

pub struct KnownFile {
    pub file: ArtFile,
    /// The state of the picture's file when it was read, and of the files that it links to.
    pub files: Arc<Files>,
    /// The number of the file's pages, or why it cannot be read. `None` until that has been tried.
    pages: Option<Result<usize, Vec<Problem>>>,
    /// A summary of the ink on each decoded page of a scan, for telling the blank backs of sheets.
    inks: BTreeMap<usize, PageInk>,
    divisions: Vec<Division>,
    cuts: Vec<KnownCut>,
    is_used: bool,
}

/// The faces that one page was found to hold.
struct Division {
    page: usize,
    splits_groups: bool,
    window: Size,
    parts: Vec<Part>,
    problems: Vec<Problem>,
}

struct KnownCut {
    cut: Cut,
    is_used: bool,
}

impl KnownFile {
    pub fn new(file: ArtFile, world: Arc<dyn World>) -> Self {
        let files = Arc::new(Files::new(world));
        let (inks, divisions, cuts) = Default::default();
        Self { file, files, pages: None, inks, divisions, cuts, is_used: false }
    }

    /// Whether some of the art that `selection` asks of this file has still to be decoded or cut.
    pub fn lacks(&self, selection: &Selection) -> bool {
        let lacks_page = |page: usize| match self.requests(selection, page) {
            Some(requests) => requests.iter().any(|it| self.position_of(page, it).is_none()),
            None => true,
        };
        self.pages.is_none() || self.pages_of(selection).any(lacks_page)
    }

    /// Makes the art that the `selections` ask of this file and that is not cached yet. The file is
    /// read only if a page must be decoded.
    pub fn cut(&mut self, selections: &[&Selection], pictures: &Pictures) {
        let (file, files) = (self.file.clone(), self.files.clone());
        let bytes = LazyCell::new(|| contents(&file, &files));
        let count_pages = || match &*bytes {
            Ok(bytes) => Original::pages(path_in_messages(&file), bytes).map_err(|it| vec![it]),
            Err(problem) => Err(problem.iter().cloned().collect()),
        };
        let Ok(pages) = *self.pages.get_or_insert_with(count_pages) else { return };

        // A huge photo waits until no other is in memory.
        let mut turn = None;
        for page in 0..pages {
            let is_on_page = |it: &&Selection| it.page.is_none_or(|wanted| wanted == page);
            let on_page: Vec<&Selection> = selections.iter().copied().filter(is_on_page).collect();
            let Some(window) = on_page.first().map(|it| it.request.window) else { continue };
            let original = match pictures.recent.get(&file, page).ok_or_else(|| &*bytes) {
                Ok(original) => original,
                Err(Ok(bytes)) => {
                    turn.get_or_insert_with(|| {
                        Original::is_huge(bytes).then(|| pictures.huge_photo.lock())
                    });
                    pictures.decode(&file, bytes, page, window, &files)
                }
                Err(Err(problem)) => {
                    self.pages = Some(Err(problem.iter().cloned().collect()));
                    return;
                }
            };
            if pages > 1 && !self.inks.contains_key(&page) {
                self.inks.extend(original.ink().map(|ink| (page, ink)));
            }
            self.cut_page(&on_page, page, pages, &original);
        }
    }

    /// Takes a selection's art from the cache, where all of it must be, and marks it as in use.
    pub fn take(&mut self, selection: &Selection, sink: &mut Sink) -> Vec<Cut> {
        self.is_used = true;
        let unreadable = |problems: Vec<Problem>| {
            let (request, art) = (selection.request.clone(), Arc::new(Art::unreadable()));
            vec![Cut { page: None, request, art, problems }]
        };
        match (&self.pages, selection.page) {
            (Some(Err(problems)), _) => return unreadable(problems.clone()),
            (&Some(Ok(pages)), Some(page)) if page >= pages => {
                return unreadable(vec![self.no_such_page(page, pages)]);
            }
            _ => {}
        }
        let (backs, mut cuts) = (self.backs(selection), Vec::new());
        sink.extend((!backs.is_empty()).then(|| self.backs_left_out(&backs)));
        for page in self.pages_of(selection) {
            let is_wanted = !backs.contains(&page);
            let division = self.division(selection, page).filter(|_| is_wanted);
            sink.extend(division.iter().flat_map(|it| it.problems.clone()));
            for request in self.requests(selection, page).unwrap_or_default() {
                let position = self.position_of(page, &request).expect("nothing is lacking");
                self.cuts[position].is_used = true;
                cuts.extend(is_wanted.then(|| self.cuts[position].cut.clone()));
            }
        }
        cuts
    }

    pub fn mark_unused(&mut self) {
        self.is_used = false;
        self.cuts.iter_mut().for_each(|known| known.is_used = false);
    }

    /// Drops the cached art that the last load did not use, and says whether the file is still in
    /// use.
    pub fn forget_unused(&mut self) -> bool {
        self.cuts.retain(|known| known.is_used);
        self.is_used
    }

    fn cut_page(&mut self, wanted: &[&Selection], page: usize, pages: usize, original: &Original) {
        let named_page = (pages > 1).then_some(page);
        let found =
            |sink: Sink| sink.finish().into_iter().map(|it| it.on_page(named_page)).collect();
        let mut lacking = Vec::new();
        for selection in wanted {
            if self.requests(selection, page).is_none() {
                let (splits_groups, window) = (selection.splits_groups, selection.request.window);
                let mut sink = Sink::default();
                let parts = original.parts(splits_groups, window, &mut sink);
                let problems = found(sink);
                self.divisions.push(Division { page, splits_groups, window, parts, problems });
            }
            for request in self.requests(selection, page).unwrap_or_default() {
                if self.position_of(page, &request).is_none() && !lacking.contains(&request) {
                    lacking.push(request);
                }
            }
        }
        self.cuts.extend(side_by_side(&lacking, |request| {
            let mut sink = Sink::default();
            let art = Arc::new(original.cut(request, &mut sink));
            let cut =
                Cut { page: named_page, request: request.clone(), art, problems: found(sink) };
            KnownCut { cut, is_used: false }
        }));
    }

    /// The pages that are the bare backs of sheets, as a feeder scans them. A page that is asked for
    /// by its number is never one, and a scan of nothing else keeps them all, to be called blank.
    fn backs(&self, selection: &Selection) -> Vec<usize> {
        let is_back = |page: &usize| {
            let beside = [page.wrapping_sub(1), page + 1].map(|other| self.inks.get(&other));
            let ink = self.inks.get(page).filter(|_| selection.page.is_none());
            ink.is_some_and(|ink| ink.is_bare_back(beside.into_iter().flatten()))
        };
        let backs: Vec<usize> = self.pages_of(selection).filter(is_back).collect();
        if backs.len() < self.pages_of(selection).len() { backs } else { Vec::new() }
    }

    fn backs_left_out(&self, backs: &[usize]) -> Problem {
        let pages: Vec<usize> = backs.iter().map(|page| page + 1).collect();
        Problem::warning(Code::SkippedFile, say::scanned::Backs { pages }, say::scanned::BACKS_HINT)
            .at(Place::file(path_in_messages(&self.file)))
    }

    /// The pages that the file has and the selection wants.
    fn pages_of(&self, selection: &Selection) -> Range<usize> {
        let Some(Ok(pages)) = self.pages else { return 0..0 };
        selection.page.map_or(0..pages, |page| page..pages.min(page.saturating_add(1)))
    }

    /// One request for each face that the selection takes from a page, if those are known.
    fn requests(&self, selection: &Selection, page: usize) -> Option<Vec<Request>> {
        let request = &selection.request;
        if request.names_one_face() {
            return Some(vec![request.clone()]);
        }
        let parts = &self.division(selection, page)?.parts;
        Some(parts.iter().map(|&part| request.narrowed_to(part)).collect())
    }

    fn division(&self, selection: &Selection, page: usize) -> Option<&Division> {
        let Selection { request, splits_groups, .. } = selection;
        let wanted = (page, *splits_groups, request.window);
        let found =
            self.divisions.iter().find(|it| (it.page, it.splits_groups, it.window) == wanted);
        found.filter(|_| !request.names_one_face())
    }

    fn position_of(&self, page: usize, request: &Request) -> Option<usize> {
        let is_it = |cut: &Cut| cut.page.unwrap_or(0) == page && cut.request == *request;
        self.cuts.iter().position(|known| is_it(&known.cut))
    }

    fn no_such_page(&self, page: usize, pages: usize) -> Problem {
        let message = say::link::NoSuchPage { page: page + 1, pages };
        let problem = Problem::error(Code::BadValue, message, say::link::NO_SUCH_PAGE_HINT);
        problem.at(Place::file(path_in_messages(&self.file))).under("page")
    }
}
