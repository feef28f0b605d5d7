//! Answers the page's requests.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::{Value, json};

use super::download::{self, Download};
use super::history::Direction;
use super::intake::{self, Added, Parcel};
use super::preview;
use super::printouts::Printouts;
use super::protocol::{Addition, Command, Edit, Listener, Refusal, Request, Subject};
use super::session::{Session, Setup};
use super::view::View;
use super::{edit, state, verdict};
use crate::base::problem::Problem;
use crate::job::on_workers;
use crate::words::Language;
use crate::world::file_name;

pub enum Reply {
    Json(Value),
    File(Download),
}

pub struct Editor {
    /// One command at a time works on the deck.
    turn: Mutex<(Session, Printouts)>,
    /// The deck as the last command left it. Cards are drawn from this while the next one runs.
    latest: Mutex<(Option<Arc<View>>, Language)>,
}

impl Editor {
    pub fn new(setup: Setup) -> Self {
        let session = Session::new(setup);
        let latest = Mutex::new((None, session.language()));
        Self { turn: Mutex::new((session, Printouts::default())), latest }
    }

    /// `uploads` are where the store's world has the files that the request offers.
    pub fn answer(
        &self,
        request: Request,
        uploads: &[PathBuf],
        listener: Listener,
    ) -> Result<Reply, Refusal> {
        if let Some(reply) = self.answer_at_once(&request) {
            return reply;
        }
        let (session, printouts) = &mut *self.turn.lock();
        let reply = on_workers(|| Turn { session, printouts, uploads, listener }.take(request));
        *self.latest.lock() = (session.last_view(), session.language());
        reply
    }

    /// What need not wait for the command that is running.
    fn answer_at_once(&self, request: &Request) -> Option<Result<Reply, Refusal>> {
        let (view, language) = self.latest.lock().clone();
        Some(match &request.command {
            Command::Words { language: code } => {
                let language = code.as_deref().and_then(Language::named).unwrap_or(language);
                Ok(Reply::Json(state::words(language)))
            }
            Command::Admit { files } => {
                let (admitted, refused) = intake::admit(files);
                let refused = state::problems(&refused, language);
                Ok(Reply::Json(json!({ "admitted": admitted, "refused": refused })))
            }
            Command::Picture { of, width } => {
                preview::card(&*view?, of, request.seen.as_deref(), *width)?.map(Reply::File)
            }
            _ => return None,
        })
    }

    /// Takes in a zip or a picture, and says what of it was left out. The error is that all was.
    pub fn start_from(&self, path: &Path) -> Result<Vec<Problem>, Vec<Problem>> {
        let (session, _) = &mut *self.turn.lock();
        let name = file_name(path);
        let seed = Parcel::new(&name, session.setup.store.world(), path.to_owned());
        match on_workers(|| intake::add(session, &Addition::default(), vec![seed], &|_| {})) {
            Ok(Added { faces, refused }) if faces.is_empty() && !refused.is_empty() => Err(refused),
            Ok(Added { refused, .. }) => Ok(refused),
            Err(Refusal::Problems(problems)) => Err(problems),
            Err(Refusal::Stale) => Ok(Vec::new()),
        }
    }

    #[cfg(test)]
    pub fn last_view(&self) -> Option<Arc<View>> {
        self.latest.lock().0.clone()
    }

    /// As the page is to hear of it.
    pub fn explain(&self, refusal: &Refusal) -> Value {
        state::refusal(refusal, self.latest.lock().1)
    }
}

struct Turn<'a> {
    session: &'a mut Session,
    printouts: &'a mut Printouts,
    uploads: &'a [PathBuf],
    listener: Listener<'a>,
}

impl Turn<'_> {
    fn take(mut self, Request { seen, command }: Request) -> Result<Reply, Refusal> {
        let view = self.session.view();
        let is_seen = seen.as_ref() == Some(&view.revision);
        if command.needs_the_present() && !is_seen {
            return Err(Refusal::Stale);
        }
        Ok(Reply::Json(match command {
            Command::Words { .. } | Command::Admit { .. } => unreachable!("they need no turn"),
            Command::State {} if is_seen => Value::Null,
            Command::State {} => state::of(self.session),
            Command::Add(addition) => {
                view.contents()?;
                let parcels = self.parcels(&addition);
                let added = intake::add(self.session, &addition, parcels, self.listener)?;
                self.added(&added)
            }
            Command::Open(addition) => {
                let zip = self.parcels(&addition).pop().ok_or(Refusal::Stale)?;
                let added = intake::open(self.session, &addition, zip, self.listener)?;
                self.added(&added)
            }
            Command::Edit(edit) => self.edit(edit, &view)?,
            Command::Undo {} => self.travel(Direction::Back)?,
            Command::Redo {} => self.travel(Direction::Forward)?,
            Command::Photo { face, rotate, spot } => {
                preview::Photo::of(&view, &self.session.loader, face, rotate)?.describe(spot)
            }
            Command::Documents {} => self.printouts.list(self.session)?,
            Command::Check {} => verdict::of(self.session, self.listener),
            Command::Picture { of, width } => {
                return self.picture(&view, &of, seen.as_deref(), width).map(Reply::File);
            }
            Command::Download(order) => {
                return download::make(self.session, &order, self.listener).map(Reply::File);
            }
        }))
    }

    fn edit(&mut self, edit: Edit, view: &View) -> Result<Value, Refusal> {
        let contents = view.contents()?;
        let (is_of_the_count, is_of_the_language) = match &edit {
            Edit::Set { keys } => (keys.contains_key("rules.faces"), keys.contains_key("language")),
            Edit::Change { .. } | Edit::Move { .. } => (false, false),
            _ => (true, false),
        };
        let file = edit::apply(edit, contents, &self.session.loader)?;
        let mut trial = self.session.trial(&contents.manuscript, &file);
        if is_of_the_count {
            trial = self.session.made_whole(trial);
        }
        let trial = self.session.without_lost_stars(&contents.deck, trial);
        self.session.commit(trial, None)?;
        if is_of_the_language {
            self.session.setup.language = None;
        }
        Ok(state::of(self.session))
    }

    fn travel(&mut self, direction: Direction) -> Result<Value, Refusal> {
        self.session.travel(direction)?;
        Ok(state::of(self.session))
    }

    fn parcels(&self, addition: &Addition) -> Vec<Parcel> {
        let world = self.session.setup.store.world();
        let files = addition.files.iter().zip(self.uploads);
        files.map(|(offer, path)| Parcel::new(&offer.name, world.clone(), path.clone())).collect()
    }

    fn added(&mut self, Added { faces, refused }: &Added) -> Value {
        let refused = state::problems(refused, self.session.language());
        json!({ "state": state::of(self.session), "faces": faces, "refused": refused })
    }

    fn picture(
        &mut self,
        view: &View,
        subject: &Subject,
        seen: Option<&str>,
        width: u32,
    ) -> Result<Download, Refusal> {
        match subject {
            Subject::Page { document, page, with } => {
                let document = self.printouts.named(self.session, document, with)?;
                Ok(preview::page(document.pages.get(*page).ok_or(Refusal::Stale)?, width))
            }
            Subject::Photo { face, rotate } => {
                preview::Photo::of(view, &self.session.loader, *face, *rotate)?.draw(width)
            }
            card => preview::card(view, card, seen, width).unwrap_or(Err(Refusal::Stale)),
        }
    }
}
