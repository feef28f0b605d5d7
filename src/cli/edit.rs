//! Starts the editor's server, and opens the browser.

use std::process::ExitCode;

use super::args::Edit;
use crate::words::Language;

/// `language` is that of `--lang`, if it was given.
pub fn run(_args: &Edit, _language: Option<Language>) -> ExitCode {
    ExitCode::FAILURE
}
