//! The editor for a deck on disk, served to a browser on the same computer.

mod assets;
mod folder;
mod guard;
mod reply;
mod routes;
mod upload;
mod venue;

use std::io;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use axum::Router;
use axum::serve::ListenerExt;
use folder::Folder;
use guard::Guard;
use routes::Site;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use venue::Venue;

use super::commands::Editor;
use super::session::Setup;
use crate::base::problem::Problem;
use crate::deck::file::DeckFile;
use crate::words::Language;

/// The bytes of memory for caching decoded pictures: enough for two photos from a phone.
const KEPT_BYTES: usize = 96 << 20;
/// The time that a running command gets to finish in, after Ctrl-C.
const GRACE: Duration = Duration::from_secs(5);

pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    site: Arc<Site>,
    seed: Option<PathBuf>,
}

impl Server {
    /// Listens on `port` of this computer alone, or with 0 on any free one.
    pub fn bind(given: Option<&Path>, port: u16, language: Option<Language>) -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))?;
        let guard = Guard::new(listener.local_addr()?.port())?;

        let venue = Venue::find(given);
        let folder = Arc::new(Folder::open(venue.folder()));
        let mut new_deck = DeckFile::default();
        new_deck.top.language = language;
        let editor = Editor::new(Setup {
            store: folder.clone(),
            deck_file: venue.deck_file,
            shown_folder: Some(std::path::absolute(folder.path())?.display().to_string()),
            language,
            new_deck,
            kept_bytes: KEPT_BYTES,
            decoding_bytes: None,
        });
        let site = Arc::new(Site { guard, folder, editor, progress: Default::default() });
        Ok(Self { runtime, listener, site, seed: venue.seed })
    }

    /// The editor's address, with its token.
    pub fn address(&self) -> String {
        self.site.guard.address()
    }

    pub fn folder(&self) -> &Path {
        self.site.folder.path()
    }

    /// Starts the deck from the zip or picture that was given, if one was, and says what of it
    /// was left out. The error is that nothing could be used.
    pub fn sow(&self) -> Result<Vec<Problem>, Vec<Problem>> {
        self.seed.as_deref().map_or(Ok(Vec::new()), |seed| self.site.editor.start_from(seed))
    }

    /// Serves the editor until Ctrl-C. `ready` is called once the handler for that is installed.
    pub fn run(self, ready: impl FnOnce()) -> io::Result<()> {
        let Self { runtime, listener, site, .. } = self;
        let router = Router::new().fallback(move |request| routes::respond(site.clone(), request));
        // A reply's head and body are sent apart, and the second must not wait for the first.
        let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
        let outcome = runtime.block_on(async {
            let interruption = interruption()?;
            tokio::spawn(axum::serve(listener, router).into_future());
            ready();
            interruption.await;
            Ok(())
        });
        runtime.shutdown_timeout(GRACE);
        outcome
    }
}

/// Waits for Ctrl-C, a request to stop, or the closing of the terminal.
#[cfg(unix)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let kinds = [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()];
    let mut signals = kinds.map(signal).into_iter().collect::<io::Result<Vec<_>>>()?;
    Ok(std::future::poll_fn(move |context| {
        let has_come = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if has_come { Poll::Ready(()) } else { Poll::Pending }
    }))
}

#[cfg(windows)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};

    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    Ok(std::future::poll_fn(move |context| {
        let has_come =
            interrupt.poll_recv(context).is_ready() || close.poll_recv(context).is_ready();
        if has_come { Poll::Ready(()) } else { Poll::Pending }
    }))
}
