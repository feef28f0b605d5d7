//! Starts the editor's server, and opens the browser.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use super::args::Edit;
use super::terminal;
use crate::editor::server::Server;
use crate::words::{Language, Message, say};
use crate::world::{Disk, World};

/// Runs the `edit` command. `chosen` is the language of `--lang`, if that was given.
pub fn run(args: &Edit, chosen: Option<Language>) -> ExitCode {
    let language = chosen.unwrap_or_else(|| Disk.locale().language);
    let port = args.port.unwrap_or(0);
    let served = Server::bind(args.dir.as_deref(), port, chosen).and_then(|server| {
        let sown = server.sow();
        let (Ok(problems) | Err(problems)) = &sown;
        terminal::problems(problems, language);
        if sown.is_err() {
            return Ok(ExitCode::FAILURE);
        }
        let (address, folder) = (server.address(), terminal::plain(server.folder().display()));
        let ready = || announce(address, folder, !args.no_open, language);
        server.run(ready).map(|()| ExitCode::SUCCESS)
    });
    served.unwrap_or_else(|error| {
        terminal::remark(&language.say(cannot_serve(port, &error)));
        ExitCode::FAILURE
    })
}

fn announce(address: String, folder: String, opens: bool, language: Language) {
    let running = language.say(say::edit::Running { address: &address });
    terminal::result(&format!("{running}\n"), language);
    terminal::remark(&language.say(say::edit::Saving { folder }));
    if opens {
        // Some launchers return only when the browser is closed.
        std::thread::spawn(move || {
            if open::that(&address).is_err() {
                terminal::remark(&language.say(say::edit::NO_BROWSER));
            }
        });
    }
}

fn cannot_serve(port: u16, error: &io::Error) -> Message {
    let port = port.to_string();
    match error.kind() {
        ErrorKind::AddrInUse => say::edit::PortTaken { port }.into(),
        ErrorKind::PermissionDenied => say::edit::PortForbidden { port }.into(),
        _ => say::edit::CannotStart { cause: error.to_string() }.into(),
    }
}
