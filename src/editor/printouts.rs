//! The pages of each PDF, kept while someone leafs through them.

use super::problems;
use super::protocol::{Documents, Printout, Refusal};
use super::session::Session;
use crate::base::keyword::Keyword;
use crate::base::problem::Problem;
use crate::compose::{self, Composer};
use crate::deck::Pack;
use crate::deck::load::{Input, Loader};
use crate::deck::print::Backs;
use crate::draw::{Document, Flip};
use crate::game::Rules;
use crate::impose::preflight;
use crate::job::Job;

pub const CARDS: &str = "cards";
const BOX_WALLS: &str = "box-walls";
pub const BACKS: &str = "backs";
pub const QUICK: &str = "quick";
pub const CALIBRATION: &str = "calibration";
pub const WORKSHEET: &str = "worksheet";

#[derive(Default)]
pub struct Printouts {
    /// The revision of the deck that the printouts were composed for.
    revision: String,
    documents: Vec<(&'static str, Document)>,
    /// A preview of the tuck box's front and back, made whether or not a box is asked for.
    box_walls: Option<Document>,
    problems: Vec<Problem>,
}

impl Printouts {
    pub fn list(&mut self, session: &mut Session) -> Result<Documents, Refusal> {
        self.compose(session)?;
        let view = session.view();
        let contents = view.contents()?;
        let printout = |(name, document): &(&'static str, Document)| {
            let size = document.pages.first().map(|page| page.frame.size).unwrap_or_default();
            let sides = match document.duplex {
                _ if [CARDS, BACKS].contains(name) => contents.deck.print.backs,
                flip => flip.map_or(Backs::None, Backs::Duplex),
            };
            let (pages, size) = (document.pages.len(), [size.w, size.h]);
            Printout { document: name, pages, size, sides: sides.word() }
        };
        Ok(Documents {
            printouts: self.documents.iter().map(printout).collect(),
            problems: problems::worded(&self.problems, Some(contents), session.language()),
        })
    }

    pub fn named(&mut self, session: &mut Session, name: &str) -> Result<&Document, Refusal> {
        self.compose(session)?;
        let found = self.documents.iter().find(|(own, _)| *own == name);
        let box_walls = self.box_walls.as_ref().filter(|_| name == BOX_WALLS);
        found.map(|(_, document)| document).or(box_walls).ok_or(Refusal::Problems(Vec::new()))
    }

    fn compose(&mut self, session: &mut Session) -> Result<(), Refusal> {
        let view = session.view();
        if view.revision == self.revision {
            return Ok(());
        }
        *self = Self::default();
        let (mut job, mut documents) = (session.job(), Vec::new());
        if let Some(checked) = job.check(None).filter(|_| !job.sink.has_errors()) {
            for (file, document) in job.documents(&checked.deck, &checked.sheets) {
                preflight::check(file, &document, &mut job.sink);
                documents.push((file.trim_end_matches(".pdf"), document));
            }
            self.box_walls = Some(compose::box_walls(&Composer::new(&checked.deck)));
            documents.extend(Job::quick_document(checked.deck).ok().map(|(_, _, it)| (QUICK, it)));
        }
        let problems = super::view::sifted(job.sink.finish(), Some(&view.contents()?.deck));
        apart_from_the_deck(session, |mut job, flip| {
            documents.extend(job.calibration(flip).map(|pages| (CALIBRATION, pages)));
            documents.extend(job.worksheet_document().map(|pages| (WORKSHEET, pages)));
            Ok(())
        })?;
        (self.revision, self.documents, self.problems) =
            (view.revision.clone(), documents, problems);
        Ok(())
    }
}

/// Makes pages that need no faces, such as the calibration sheet, in this deck's language and
/// paper.
pub fn apart_from_the_deck<T>(
    session: &mut Session,
    make: impl FnOnce(Job, Flip) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let mut flags = session.view().contents()?.file().clone();
    // The worksheet has whole packs of ideas: a second one for a deck that needs more.
    flags.rules = Rules::suiting(flags.rules.settled().faces.next_multiple_of(Pack::FACES)).into();
    // The worksheet loads the built-in deck, for which the session's loader would forget ours.
    let mut loader = Loader::new(session.setup.store.world()).for_the_editor();
    let input = if flags.top.words.is_some() {
        Input::Path(&session.setup.deck_file)
    } else {
        Input::BuiltIn
    };
    let job = Job { flags, ..Job::new(&mut loader, input) };
    let flip = job.print().backs.flip().unwrap_or(Flip::LongEdge);
    make(job, flip)
}
