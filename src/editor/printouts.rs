//! The pages of each PDF, kept while someone leafs through them.

use serde_json::{Value, json};

use super::edit::keys;
use super::protocol::{Keys, Refusal};
use super::session::Session;
use crate::deck::file::DeckFile;
use crate::deck::load::{Input, Loader};
use crate::draw::{Document, Flip};
use crate::job::Job;

pub const CALIBRATION: &str = "calibration";
pub const WORKSHEET: &str = "worksheet";

#[derive(Default)]
pub struct Printouts {
    /// The revision and the tried settings that they were composed for.
    source: Option<(String, Keys)>,
    documents: Vec<(&'static str, Document)>,
}

impl Printouts {
    pub fn list(&mut self, session: &mut Session) -> Result<Value, Refusal> {
        self.compose(session, &Keys::new())?;
        let entry = |(name, document): &(&str, Document)| {
            let size = document.pages.first().map(|page| page.frame.size).unwrap_or_default();
            let edge = |flip| if flip == Flip::LongEdge { "long" } else { "short" };
            json!({
                "document": name,
                "pages": document.pages.len(),
                "size": [size.w, size.h],
                "duplex": document.duplex.map(edge),
            })
        };
        Ok(self.documents.iter().map(entry).collect())
    }

    pub fn named(
        &mut self,
        session: &mut Session,
        name: &str,
        with: &Keys,
    ) -> Result<&Document, Refusal> {
        self.compose(session, with)?;
        let found = self.documents.iter().find(|(own, _)| *own == name);
        found.map(|(_, document)| document).ok_or(Refusal::Stale)
    }

    fn compose(&mut self, session: &mut Session, with: &Keys) -> Result<(), Refusal> {
        let source = Some((session.view().revision.clone(), with.clone()));
        if source == self.source {
            return Ok(());
        }
        *self = Self::default();
        let flags = keys::flags(with)?;
        let mut job = Job { flags: flags.clone(), ..session.job() };
        let mut documents = Vec::new();
        if let Some(checked) = job.check(None).filter(|_| !job.sink.has_errors()) {
            let game = job.documents(&checked.deck, &checked.sheets).into_iter();
            documents.extend(game.map(|(file, pages)| (file.trim_end_matches(".pdf"), pages)));
            // Such as a box that fits no sheet, which the deck's own checks do not find.
            job.sink.proceed().ok_or(job.sink)?;
        }
        apart_from_the_deck(session, &flags, |mut job, flip| {
            documents.extend(job.calibration(flip).map(|pages| (CALIBRATION, pages)));
            documents.extend(job.worksheet_document().map(|pages| (WORKSHEET, pages)));
            Ok(())
        })?;
        *self = Self { source, documents };
        Ok(())
    }
}

/// Makes pages that belong to no deck, in this one's language and for its printer.
pub fn apart_from_the_deck<T>(
    session: &mut Session,
    flags: &DeckFile,
    make: impl FnOnce(Job, Flip) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let flags = session.view().contents()?.file().clone().overruled_by(flags);
    // The worksheet loads the built-in deck, for which the session's loader would forget ours.
    let mut loader = Loader::new(session.setup.store.world());
    let job = Job { flags, ..Job::new(&mut loader, Input::BuiltIn) };
    let flip = job.print().backs.flip().unwrap_or(Flip::LongEdge);
    make(job, flip)
}
