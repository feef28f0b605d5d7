//! Arguments, progress, messages, and writing files.

mod args;
mod commands;
mod edit;
mod json;
mod progress;
mod report;
mod summary;
mod terminal;
mod watch;
mod write;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use args::{Cli, Command};
use clap::Parser;
use progress::Meter;

use crate::base::threads::on_workers;
use crate::deck::load::Loader;
use crate::job::Job;
use crate::world::{Disk, World};

/// Runs the `grimaces-print` command, whose first argument is the program's name.
///
/// The status is 0 when done, 1 for an invalid deck or a file that could not be written, and 2
/// for a wrong call.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let command = match Cli::try_parse_from(arguments.into_iter().map(Into::<OsString>::into)) {
        Ok(cli) => cli.command,
        Err(error) => return commands::refuse(&error),
    };
    let flags = command.flags();
    let meter = Meter::new(flags.top.language.unwrap_or_else(|| Disk.locale().language));
    let progress = |task: &_, steps, total| meter.advance(task, steps, total);
    let mut loader = Loader::new(Arc::new(Disk));
    let job = &mut Job { flags, progress: &progress, ..Job::new(&mut loader, command.input()) };
    match &command {
        Command::Build(args) if args.watch => {
            on_workers(|| watch::for_ever(job, |job| commands::build(job, args)))
        }
        Command::Build(args) => on_workers(|| commands::build(job, args)),
        Command::Edit(args) => edit::run(args, job.flags.top.language),
        Command::Worksheet(args) => on_workers(|| commands::worksheet(job, args)),
        Command::Simulate(args) => on_workers(|| commands::simulate(job, args)),
        Command::Init(args) => on_workers(|| commands::init(job, args)),
        Command::Calibrate(args) => on_workers(|| commands::calibrate(job, args)),
        Command::Export(args) => on_workers(|| commands::export(job, args)),
        Command::Completions { shell } => commands::completions(job, *shell),
    }
}
