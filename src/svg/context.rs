//! What each step of reading an SVG needs: the file, its links and fonts, and the problems so far.

use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::AtomicUsize;

use parking_lot::Mutex;
use usvg::roxmltree::Node;

use super::xml::SOURCE_OFFSET;
use crate::base::problem::{Code, Place, Problem};
use crate::draw::Installed;
use crate::words::say;

/// A callback that fetches a file which an SVG links to.
pub type Links<'a> = &'a (dyn Fn(&str) -> Result<Vec<u8>, Problem> + Sync);

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub file: &'a Path,
    pub text: &'a str,
    pub links: Links<'a>,
    pub fonts: &'a Installed,
    /// The number of SVGs that this one is embedded in, one inside another.
    pub depth: usize,
    /// The number of elements counted so far, in this SVG and in those embedded in it.
    pub elements: &'a AtomicUsize,
    pub findings: &'a Findings,
}

impl Context<'_> {
    pub fn place(&self, offset: usize) -> Place {
        match self.depth {
            0 => Place::within(self.file, self.text, offset),
            _ => Place::file(self.file),
        }
    }

    pub fn place_of(&self, node: Node) -> Place {
        let rewritten = node.attribute(SOURCE_OFFSET).and_then(|offset| offset.parse().ok());
        self.place(rewritten.unwrap_or(node.range().start).min(self.text.len()))
    }

    pub fn report(&self, node: Node, problem: Problem) {
        let kind = problem.details.message.to_string();
        self.findings.add(problem.is_error(), kind, || problem.at(self.place_of(node)));
    }

    /// Reports a problem unless it has been reported already. `find` gives its element, and is
    /// called only if the problem is shown.
    pub fn report_once<'a, 'input: 'a>(
        &self,
        find: impl FnOnce() -> Option<Node<'a, 'input>>,
        problem: Problem,
    ) {
        let kind = problem.details.message.to_string();
        if !self.findings.has(&kind) {
            let is_error = problem.is_error();
            self.findings.add(is_error, kind, || problem.at(find().map(|it| self.place_of(it))));
        }
    }
}

/// The problems of one SVG. A file with one fault often has it a thousand times, so each fault is
/// shown only a few times. Warnings are counted apart, so that they cannot crowd out an error.
#[derive(Default)]
pub struct Findings(Mutex<[Counted; 2]>);

/// The errors, or the warnings, of one SVG: those that are shown, and a count of the rest.
#[derive(Default)]
struct Counted {
    shown: Vec<Problem>,
    times: HashMap<String, usize>,
    unshown: usize,
}

impl Findings {
    const MOST_OF_ONE_KIND: usize = 5;
    const MOST_SHOWN: usize = 50;

    /// Records a problem of an SVG. `kind` is the same for two cases of one fault.
    fn add(&self, is_error: bool, kind: String, problem: impl FnOnce() -> Problem) {
        let mut tallies = self.0.lock();
        let Counted { shown, times, unshown } = &mut tallies[usize::from(is_error)];
        let times = times.entry(kind).or_default();
        *times += 1;
        if *times <= Self::MOST_OF_ONE_KIND && shown.len() < Self::MOST_SHOWN {
            shown.push(problem());
        } else {
            *unshown += 1;
        }
    }

    fn has(&self, kind: &str) -> bool {
        let tallies = self.0.lock();
        tallies.iter().any(|tally| tally.times.contains_key(kind))
    }

    pub fn finish(self) -> impl Iterator<Item = Problem> {
        let tallies = self.0.into_inner();
        tallies.into_iter().flat_map(|Counted { shown, unshown: count, .. }| {
            let are_errors = shown.iter().any(Problem::is_error);
            let more =
                Problem::error(Code::LostElement, say::svg::More { count }, say::svg::MORE_HINT);
            shown.into_iter().chain((count > 0).then(|| more.fatal_if(are_errors)))
        })
    }
}
