//! Arguments, progress, messages, and writing files.

mod args;
mod edit;
mod json;
mod report;
mod summary;
mod terminal;
mod watch;
mod write;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use args::{Build, Calibrate, Cli, Command, Export, Init, Simulate};
use clap::{CommandFactory, Parser};
use terminal::Bar;
use write::Existing;

use crate::base::problem::Problem;
use crate::check::findings;
use crate::deck::load::Loader;
use crate::game::sim::Trial;
use crate::job::{self, File, Job};
use crate::world::Disk;

const WRONG_CALL: u8 = 2;

/// Runs the `grimaces-print` command, whose first argument is the program's name.
///
/// The status is 0 when done, 1 for an invalid deck or a file that could not be written, and 2
/// for a wrong call.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let command = match Cli::try_parse_from(arguments.into_iter().map(Into::<OsString>::into)) {
        Ok(cli) => cli.command,
        Err(error) => return refuse(&error),
    };
    if let Command::Edit(args) = &command {
        return edit::run(args, command.flags().top.language);
    }
    let bar = Bar::default();
    let progress = |task: &_, steps, total| bar.advance(task, steps, total);
    let mut loader = Loader::new(std::sync::Arc::new(Disk));
    let mut job = Job {
        flags: command.flags(),
        progress: &progress,
        ..Job::new(&mut loader, command.input())
    };
    job::on_workers(|| match &command {
        Command::Build(args) if args.watch => watch::for_ever(&mut job, |job| build(job, args)),
        Command::Build(args) => build(&mut job, args),
        Command::Simulate(args) => simulate(job, args),
        Command::Edit(_) => unreachable!(),
        Command::Worksheet(args) => worksheet(job, args),
        Command::Init(args) => init(job, args),
        Command::Calibrate(args) => calibrate(job, args),
        Command::Export(args) => export(job, args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "grimaces-print", &mut script);
            conclude(&[], &String::from_utf8_lossy(&script))
        }
    })
}

fn refuse(error: &clap::Error) -> ExitCode {
    // A closed pipe leaves nobody to tell.
    let _ = error.print();
    if error.use_stderr() { WRONG_CALL.into() } else { ExitCode::SUCCESS }
}

fn build(job: &mut Job, args: &Build) -> ExitCode {
    let out = &args.out.folder;
    let game = job.build(&args.only).filter(|game| save(job, out, &game.files, Existing::Replace));
    let problems = std::mem::take(&mut job.sink).finish();
    let result = match &game {
        _ if args.json => json::build(out, game.as_ref(), &problems),
        Some(game) => summary::build(out, game),
        None => String::new(),
    };
    conclude(&problems, &result)
}

fn simulate(mut job: Job, args: &Simulate) -> ExitCode {
    let trial = Trial { skill: args.skill, games: args.games, seed: args.seed };
    let name = args.report.as_ref().and_then(|path| path.file_name()?.to_str());
    let (findings, pdf) = job.simulate(args.mode(), trial, name);
    let (verdict, is_valid) = (findings::verdict(&job.sink), !job.sink.has_errors());
    let folder = args.report.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
    let is_saved = pdf.is_some_and(|pdf| save(&mut job, folder, &[pdf], Existing::Replace));
    if args.report.is_some() && !is_valid {
        terminal::remark("The deck was not played, so no report was written.");
    }
    let problems = job.sink.finish();
    let result = match args.json {
        true => json::simulate(is_valid, &findings, &problems),
        false => {
            report::text(&verdict, is_valid, &findings, args.report.as_deref().filter(|_| is_saved))
        }
    };
    conclude(&problems, &result)
}

fn worksheet(mut job: Job, args: &args::Worksheet) -> ExitCode {
    let out = &args.out.folder;
    let made = job.worksheet().filter(|made| save(&mut job, out, &made.files, Existing::Replace));
    let frames = serde_json::json!({ "frames": made.map(|made| made.frames) });
    conclude(&job.sink.finish(), &if args.json { frames.to_string() } else { String::new() })
}

fn init(mut job: Job, args: &Init) -> ExitCode {
    let files = job.init();
    deliver(job, &args.dir, files, Existing::Keep, |files| {
        summary::init(&args.dir, files, args.from.is_some())
    })
}

fn calibrate(mut job: Job, args: &Calibrate) -> ExitCode {
    let (out, print) = (&args.out.folder, job.print());
    let Some(flip) = print.backs.flip() else {
        let message = "only backs that are printed on the other side need calibrating: use --backs duplex-long or duplex-short";
        return refuse(&Cli::command().error(clap::error::ErrorKind::InvalidValue, message));
    };
    let files = job.calibrate(flip);
    deliver(job, out, files, Existing::Replace, |files| summary::calibrate(out, files, print))
}

fn export(mut job: Job, args: &Export) -> ExitCode {
    let out = &args.out.folder;
    let local = std::path::absolute(out)
        .unwrap_or_else(|_| out.clone())
        .to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/");
    let url =
        args.url.clone().unwrap_or_else(|| format!("file:///{}", local.trim_start_matches('/')));
    let files = job.export(args.target, &url);
    deliver(job, out, files, Existing::Replace, |files| summary::export(out, files, args.target))
}

fn deliver(
    mut job: Job,
    folder: &Path,
    files: Option<Vec<File>>,
    existing: Existing,
    summarise: impl Fn(&[File]) -> String,
) -> ExitCode {
    let result = files
        .filter(|files| save(&mut job, folder, files, existing))
        .map(|files| summarise(&files));
    conclude(&job.sink.finish(), &result.unwrap_or_default())
}

fn save(job: &mut Job, folder: &Path, files: &[File], existing: Existing) -> bool {
    let written = write::all_or_none(folder, files, existing, &job.loader.picture_files());
    job.sink.take(written).is_some()
}

/// Problems go to standard error, and the result to standard output.
fn conclude(problems: &[Problem], result: &str) -> ExitCode {
    terminal::problems(problems);
    let is_told = terminal::result(result);
    if is_told && !problems.iter().any(Problem::is_error) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
