//! Problems: what is wrong, where, and the way out.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::words::spelling::shorten;
use crate::words::{Message, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// Declares the enum of problem codes, each with the stable name that JSON output gives it.
macro_rules! codes {
    ($($code:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code { $($code,)* }

        impl Code {
            const fn name(self) -> &'static str {
                match self { $(Self::$code => $name,)* }
            }
        }
    };
}

codes! {
    UnreadableDeck = "unreadable-deck",
    Syntax = "syntax",
    UnknownKey = "unknown-key",
    BadValue = "bad-value",
    OverLimit = "over-limit",
    MissingArt = "missing-art",
    UnreadableArt = "unreadable-art",
    BlankArt = "blank-art",
    LostElement = "lost-element",
    OutsideLink = "outside-link",
    SkippedFile = "skipped-file",
    LowResolution = "low-resolution",
    CheckCrop = "check-crop",
    MissingFont = "missing-font",
    MissingGlyph = "missing-glyph",
    FaceCount = "face-count",
    Composition = "composition",
    Unplayable = "unplayable",
    DuplicateName = "duplicate-name",
    DuplicateFace = "duplicate-face",
    LookAlike = "look-alike",
    NoGrimace = "no-grimace",
    NoModels = "no-models",
    SimilarColours = "similar-colours",
    DoesNotFit = "does-not-fit",
    DeadMargin = "dead-margin",
    TextOverCut = "text-over-cut",
    SmallText = "small-text",
    UnusedSetting = "unused-setting",
    CannotWrite = "cannot-write",
    StaleFile = "stale-file",
}

/// Where a problem is: a file, and perhaps a line in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: PathBuf,
    pub line: Option<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The line's number, counted from 1.
    pub number: usize,
    pub excerpt: String,
    /// The number of the line's characters that come before the quoted excerpt.
    pub indent: usize,
    /// The bytes of the quoted line that the problem points at.
    pub span: Range<usize>,
}

impl Place {
    pub fn file(file: &Path) -> Self {
        Self { file: file.to_owned(), line: None }
    }

    /// The place of the byte at `offset` in a file's `text`.
    pub fn within(file: &Path, text: &str, offset: usize) -> Self {
        Self::spanning(file, text, offset..offset + 1)
    }

    /// The place of a `span` of bytes in a file's `text`, as far as they are on one line.
    pub fn spanning(file: &Path, text: &str, span: Range<usize>) -> Self {
        const EXCERPT: usize = 100;
        let offset = text.floor_char_boundary(span.start);
        let line_start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let number = text[..line_start].matches('\n').count() + 1;
        // A minified file is one long line, whose start would say nothing.
        let start = if offset - line_start > EXCERPT { offset } else { line_start };
        let line = text[start..].lines().next().unwrap_or_default();
        let excerpt = shorten(line.trim(), EXCERPT);
        let excerpt_start = start + line.len() - line.trim_start().len();
        let indent = text[line_start..excerpt_start].chars().count();
        let inside = |at: usize| excerpt.ceil_char_boundary(at.saturating_sub(excerpt_start));
        let span = inside(offset)..inside(span.end.max(offset));
        Self { file: file.to_owned(), line: Some(Line { number, excerpt, indent, span }) }
    }
}

/// Something wrong with a deck, or with what was asked of it.
///
/// Its `Display` form gives the place, what is wrong and the way out, in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The problem's content, boxed since a problem is the error of many small results.
    pub(crate) details: Box<Details>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    pub severity: Severity,
    pub code: Code,
    pub message: Message,
    /// The advice that tells the user how to mend the problem.
    pub hint: Message,
    pub place: Option<Place>,
    /// The deck file's key that the problem is about, such as `crop` or `print.paper`.
    pub key: Option<String>,
    /// The faces that the problem is about, each with its position in the deck and its name.
    pub faces: Vec<(usize, String)>,
    /// The stem of a built-in face whose grimace the deck lacks, suggested in place of the last of
    /// `faces`.
    pub suggestion: Option<&'static str>,
}

impl Problem {
    /// Whether the problem stops a build. If not, it is a warning.
    pub fn is_error(&self) -> bool {
        self.details.severity == Severity::Error
    }

    /// The kind of problem, as a stable name such as `missing-art`.
    pub fn code(&self) -> &'static str {
        self.details.code.name()
    }

    pub(crate) fn error(code: Code, message: impl Into<Message>, hint: impl Into<Message>) -> Self {
        let (message, hint) = (message.into(), hint.into());
        let (severity, (place, key, faces, suggestion)) = (Severity::Error, Default::default());
        let details = Details { severity, code, message, hint, place, key, faces, suggestion };
        Self { details: Box::new(details) }
    }

    pub(crate) fn warning(
        code: Code,
        message: impl Into<Message>,
        hint: impl Into<Message>,
    ) -> Self {
        Self::error(code, message, hint).fatal_if(false)
    }

    pub(crate) fn fatal_if(mut self, fatal: bool) -> Self {
        self.details.severity = if fatal { Severity::Error } else { Severity::Warning };
        self
    }

    /// Gives the problem a place, unless it has one already.
    pub(crate) fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        self.details.place = self.details.place.or(place.into());
        self
    }

    /// Names the page of a scan, counted from 0, if the file has several.
    pub(crate) fn on_page(mut self, page: Option<usize>) -> Self {
        if let Some(page) = page {
            let problem = self.details.message;
            self.details.message = say::scanned::OnPage { page: page + 1, problem }.into();
        }
        self
    }

    pub(crate) fn under(mut self, key: &str) -> Self {
        self.details.key = Some(key.to_owned());
        self
    }

    pub(crate) fn about(mut self, face: usize, name: &str) -> Self {
        self.details.faces.push((face, name.to_owned()));
        self
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(place) = &self.details.place {
            write!(f, "{place}: ")?;
        }
        write!(f, "{} {}", self.details.message, self.details.hint)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        self.line.iter().try_for_each(|line| write!(f, ":{}", line.number))
    }
}

impl std::error::Error for Problem {}

/// Collects problems, so that a user hears of them all at once.
#[derive(Clone, Debug, Default)]
pub struct Sink(Vec<Problem>);

impl Sink {
    pub fn push(&mut self, problem: Problem) {
        if !self.0.contains(&problem) {
            self.0.push(problem);
        }
    }

    /// The value of a `result`, or `None` after collecting its error.
    pub fn take<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    pub fn has_errors(&self) -> bool {
        self.0.iter().any(Problem::is_error)
    }

    /// The positions in the deck of the faces that the collected problems are about.
    pub fn faces(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flat_map(|problem| &problem.details.faces).map(|&(place, _)| place)
    }

    pub fn has(&self, code: Code) -> bool {
        self.0.iter().any(|problem| problem.details.code == code)
    }

    /// The number of errors, and the number of warnings.
    pub fn count(&self) -> (usize, usize) {
        let errors = self.0.iter().filter(|problem| problem.is_error()).count();
        (errors, self.0.len() - errors)
    }

    /// `Some` while nothing has gone wrong, so that a stage can stop with `?`.
    pub fn proceed(&self) -> Option<()> {
        (!self.has_errors()).then_some(())
    }

    /// The problems that were collected: errors first, and otherwise in the order found.
    pub fn finish(mut self) -> Vec<Problem> {
        self.0.sort_by_key(|problem| problem.details.severity);
        self.0
    }
}

impl Extend<Problem> for Sink {
    fn extend<T: IntoIterator<Item = Problem>>(&mut self, problems: T) {
        problems.into_iter().for_each(|problem| self.push(problem));
    }
}
