//! Answers the page's requests.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use super::download::{self, Download};
use super::history::{Direction, History};
use super::intake::{self, Parcel};
use super::photo::Photo;
use super::printouts::Printouts;
use super::protocol::{
    Addition, Admission, Answer, Command, Listener, Outcome, Refusal, Refused, Request, Subject,
};
use super::session::{Session, Setup};
use super::view::View;
use super::{preview, problems, state, verdict};
use crate::base::problem::Problem;
use crate::base::threads::on_workers;
use crate::words::Language;
use crate::world::{Bundle, file_name};

pub enum Reply {
    Json(Answer),
    File(Download),
}

pub struct Editor {
    /// The editor's working state, locked so that one command at a time works on the deck.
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

    /// Answers one of the page's requests. `uploads` are where the store's world has the files that
    /// it offers.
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

    /// Answers a request at once if it need not wait for the running command, as a card's preview
    /// does.
    fn answer_at_once(&self, request: &Request) -> Option<Result<Reply, Refusal>> {
        let (view, language) = self.latest.lock().clone();
        Some(match &request.command {
            Command::Words { language: code } => {
                let language = code.as_deref().and_then(Language::named).unwrap_or(language);
                Ok(Reply::Json(Answer::Words(state::words(language))))
            }
            Command::Admit { files } => {
                let (admitted, refused) = intake::admit(files);
                let refused = problems::worded(&refused, None, language);
                Ok(Reply::Json(Answer::Admission(Admission { admitted, refused })))
            }
            Command::Picture { of, width } => {
                preview::card(&*view?, of, request.seen.as_deref(), *width)?.map(Reply::File)
            }
            _ => return None,
        })
    }

    /// Starts the deck from a zip or a picture, and gives the problems of what was left out. It
    /// fails if nothing could be used.
    pub fn start_from(&self, path: &Path) -> Result<Vec<Problem>, Vec<Problem>> {
        let (session, _) = &mut *self.turn.lock();
        let name = file_name(path);
        let seed = Parcel::new(&name, session.setup.store.world(), path.to_owned());
        let added =
            on_workers(|| intake::add(session, &Addition::default(), None, vec![seed], &|_| {}));
        // The deck starts here, so Undo must not empty it.
        let has_begun = std::mem::take(&mut session.history).next(Direction::Back).is_some();
        match added {
            Ok(refused) if refused.is_empty() || has_begun => Ok(refused),
            Ok(problems) | Err(Refusal::Problems(problems)) => Err(problems),
            Err(Refusal::Stale | Refusal::NoSuchFace) => Ok(Vec::new()),
        }
    }

    #[cfg(test)]
    pub fn last_view(&self) -> Option<Arc<View>> {
        self.latest.lock().0.clone()
    }

    /// Words the reason why a request was refused, for the editor's page to show.
    pub fn explain(&self, refusal: &Refusal) -> Refused {
        let (view, language) = self.latest.lock().clone();
        problems::refused(refusal, view.as_ref().and_then(|view| view.contents.as_ref()), language)
    }
}

struct Turn<'a> {
    session: &'a mut Session,
    printouts: &'a mut Printouts,
    uploads: &'a [PathBuf],
    listener: Listener<'a>,
}

impl Turn<'_> {
    fn take(mut self, Request { seen, action, command }: Request) -> Result<Reply, Refusal> {
        let (view, action) = (self.session.look(), action.as_deref());
        let is_seen = seen.as_ref() == Some(&view.revision);
        if command.needs_the_present() && !is_seen {
            return Err(Refusal::Stale);
        }
        let answer = |answer| Ok(Reply::Json(answer));
        let mut refused = Vec::new();
        match command {
            Command::Words { .. } | Command::Admit { .. } => unreachable!("they need no turn"),
            Command::State {} => {
                return answer(Answer::State((!is_seen).then(|| state::of(self.session).into())));
            }
            Command::Photo { face, rotate, spot } => {
                let photo = Photo::of(view.contents()?, &self.session.loader, &face, rotate)?;
                return answer(Answer::Photo(photo.describe(spot)));
            }
            Command::Pick { count } => {
                return answer(Answer::Pile(verdict::pick(view.contents()?, count, self.session)));
            }
            Command::Documents {} => {
                return answer(Answer::Documents(self.printouts.list(self.session)?));
            }
            Command::Check {} => {
                return answer(Answer::Verdict(verdict::of(self.session, self.listener)?));
            }
            Command::Picture { of, width } => {
                return self.picture(&view, &of, seen.as_deref(), width).map(Reply::File);
            }
            Command::Download(order) => {
                return download::make(self.session, &order, self.listener).map(Reply::File);
            }
            Command::Add(addition) => {
                view.contents()?;
                let parcels = self.parcels(&addition);
                refused = intake::add(self.session, &addition, action, parcels, self.listener)?;
            }
            Command::Open(addition) => {
                let zip = self.parcels(&addition).pop().ok_or(Refusal::Stale)?;
                refused = intake::open(self.session, &addition, action, zip, self.listener)?;
                self.session.history = History::default();
            }
            Command::Edit(edit) => self.session.edit(edit, action)?,
            Command::Leave { edits } => {
                edits.into_iter().for_each(|edit| _ = self.session.edit(edit, None));
            }
            Command::Undo {} => self.session.travel(Direction::Back)?,
            Command::Redo {} => self.session.travel(Direction::Forward)?,
            Command::Abandon {} => self.session.abandon(action)?,
        }
        answer(Answer::Outcome(self.outcome(&view, &refused).into()))
    }

    /// The reply to a command that changed the deck: what has changed since `before`.
    fn outcome(&mut self, before: &View, refused: &[Problem]) -> Outcome {
        let (after, state) = (self.session.view(), state::of(self.session));
        let refused = problems::worded(refused, None, self.session.language());
        let (mut faces, mut removed) = (Vec::new(), Vec::new());
        if let Some((before, after)) = before.contents.as_ref().zip(after.contents.as_ref()) {
            for (place, (face, id)) in after.deck.faces.iter().zip(&after.ids).enumerate() {
                let had = before.place(id).ok().map(|place| before.picture(place));
                if !face.is_built_in() && had != Some(after.picture(place)) {
                    faces.push(id.clone());
                }
            }
            let left = before.deck.faces.iter().zip(&before.ids);
            removed.extend(
                left.filter(|(_, id)| !after.ids.contains(id)).map(|(it, _)| it.name.clone()),
            );
        }
        Outcome { state, faces, removed, refused }
    }

    fn parcels(&self, addition: &Addition) -> Vec<Parcel> {
        let world = self.session.setup.store.world();
        let files = addition.files.iter().zip(self.uploads);
        if addition.folder == Some(true) {
            let name =
                addition.files.first().and_then(|it| it.name.split('/').next()).unwrap_or("");
            let folder = Bundle::new(world, files.map(|(offer, path)| (offer.name.as_ref(), path)));
            return vec![Parcel::new(name, Arc::new(folder), name.into())];
        }
        files.map(|(offer, path)| Parcel::new(&offer.name, world.clone(), path.clone())).collect()
    }

    fn picture(
        &mut self,
        view: &View,
        subject: &Subject,
        seen: Option<&str>,
        width: u32,
    ) -> Result<Download, Refusal> {
        match subject {
            Subject::Page { document, page } => {
                let document = self.printouts.named(self.session, document)?;
                Ok(preview::page(document.pages.get(*page).ok_or(Refusal::Stale)?, width))
            }
            Subject::Photo { face, rotate } => {
                let contents = view.contents()?;
                if seen.is_some_and(|seen| {
                    contents.place(face).is_ok_and(|it| contents.picture(it) != seen)
                }) {
                    return Err(Refusal::Stale);
                }
                preview::photo(&Photo::of(contents, &self.session.loader, face, *rotate)?, width)
            }
            Subject::Background { face, background } => {
                let contents = view.contents()?;
                preview::check_version(&contents.front_versions[contents.place(face)?], seen)?;
                preview::with_background(contents, &self.session.loader, face, background, width)
            }
            card => preview::card(view, card, seen, width).unwrap_or(Err(Refusal::Stale)),
        }
    }
}
