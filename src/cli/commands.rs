//! Each command: runs its job, writes the files, and tells how it went.

use std::path::Path;
use std::process::ExitCode;

use clap::CommandFactory;

use super::args::{Build, Calibrate, Cli, Export, Init, Simulate, Worksheet};
use super::summary::Summary;
use super::write::{self, Existing};
use super::{json, report, terminal};
use crate::base::problem::{Code, Place, Problem};
use crate::check::findings;
use crate::export::{Target, folder_url};
use crate::game::sim::Trial;
use crate::job::{Extent, File, Game, Job};
use crate::words::say;
use crate::world::file_name;
use crate::world::litter::has_extension;

const WRONG_CALL: u8 = 2;

pub fn refuse(error: &clap::Error) -> ExitCode {
    // A closed pipe leaves nobody to tell.
    let _ = error.print();
    if error.use_stderr() { WRONG_CALL.into() } else { ExitCode::SUCCESS }
}

pub fn build(job: &mut Job, args: &Build) -> ExitCode {
    let (out, summary) = (&args.out.folder, Summary::of(job, &args.out.folder));
    let game = if args.quick { job.quick() } else { job.build(&args.only) };
    let game = game.filter(|game| save(job, out, &game.files, Existing::Replace));
    if let Some(game) = &game {
        job.sink.extend(stale_after(game, out));
    }
    conclude(job, |problems| match args.json {
        true => Some(json::build(out, game.as_ref(), problems)),
        false => Some(summary.build(&game?)),
    })
}

/// Warns of what an earlier build left in `out` that does not go with the new `game`.
fn stale_after(game: &Game, out: &Path) -> Vec<Problem> {
    use say::write::*;
    let left = |names: &[&str]| {
        write::left_over(out, |name| names.iter().any(|it| name == Path::new(it)), &game.files)
    };
    let warning = |message, hint, path: &Path| {
        Problem::warning(Code::StaleFile, message, hint).at(Place::file(path))
    };
    let stale = match game.extent {
        Extent::Whole => left(&["backs.pdf", "box.pdf", "leaflet.pdf"]),
        Extent::Reprint => left(&["backs.pdf"]),
        Extent::Quick => Vec::new(),
    };
    let replaces_a_deck = game.extent == Extent::Reprint && !left(&["rulebook.pdf"]).is_empty();
    let replaced =
        replaces_a_deck.then(|| warning(ONLY_A_FEW, ONLY_A_FEW_HINT, &out.join("cards.pdf")));
    stale.iter().map(|path| warning(STALE, STALE_HINT, path)).chain(replaced).collect()
}

pub fn worksheet(job: &mut Job, args: &Worksheet) -> ExitCode {
    let (out, summary) = (&args.out.folder, Summary::of(job, &args.out.folder));
    let made = job.worksheet().filter(|made| save(job, out, &made.files, Existing::Replace));
    conclude(job, |problems| match args.json {
        true => Some(json::worksheet(out, made.as_ref(), problems)),
        false => {
            made.map(|made| summary.pdfs(&made.files, &[made.advice, say::summary::MORE_IDEAS]))
        }
    })
}

pub fn simulate(job: &mut Job, args: &Simulate) -> ExitCode {
    let (trial, language) =
        (Trial { skill: args.skill, games: args.games, seed: args.seed }, job.language());
    let name = args.report.as_ref().and_then(|path| path.file_name()?.to_str());
    let (findings, pdf) = job.simulate(args.mode(), trial, name, args.details);
    let (verdict, is_valid) = (findings::verdict(&job.sink), !job.sink.has_errors());
    let folder = args.report.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
    let pdf = pdf.map(|pdf| [pdf]).filter(|pdf| save(job, folder, pdf, Existing::Replace));
    if args.report.is_some() && !is_valid {
        terminal::remark(&language.say(say::plain::NO_REPORT));
    }
    let summary = Summary::of(job, folder);
    conclude(job, |problems| {
        if args.json {
            return Some(json::simulate(is_valid, &findings, problems));
        }
        let mut text = report::summary(verdict, is_valid, &findings, language);
        text.extend(args.details.then(|| report::details(&findings, language)));
        text.extend(pdf.map(|pdf| format!("\n{}", summary.pdfs(&pdf, &[]))));
        Some(text)
    })
}

pub fn init(job: &mut Job, args: &Init) -> ExitCode {
    let summary = Summary::of(job, &args.dir);
    let made = job
        .init(args.pick.map(usize::from), args.words)
        .filter(|made| save(job, &args.dir, &made.files, Existing::Keep));
    conclude(job, |_| Some(summary.init(&made?, args.from.is_some())))
}

pub fn calibrate(job: &mut Job, args: &Calibrate) -> ExitCode {
    let (out, print) = (&args.out.folder, job.print());
    let Some(flip) = print.backs.flip() else {
        let message = job.language().say(say::summary::ONLY_DUPLEX);
        return refuse(&Cli::command().error(clap::error::ErrorKind::InvalidValue, message));
    };
    let summary = Summary::of(job, out);
    let files = job.calibrate(flip).filter(|files| save(job, out, files, Existing::Replace));
    conclude(job, |_| Some(summary.calibrate(&files?, print)))
}

pub fn export(job: &mut Job, args: &Export) -> ExitCode {
    let (out, summary) = (&args.out.folder, Summary::of(job, &args.out.folder));
    let absolute = std::path::absolute(out).unwrap_or_else(|_| out.clone());
    let url = args.url.clone().unwrap_or_else(|| folder_url(&absolute));
    let made = job.export(args.target, &url);
    let made = made.filter(|made| save(job, out, &made.files, Existing::Replace));
    if let Some(made) = &made {
        // The PDFs of a build may lie beside an export, but not an earlier export's rulebook.
        let is_exported = |name: &Path| match has_extension(name, "pdf") {
            true => {
                args.target == Target::TabletopSimulator && file_name(name).starts_with("rulebook-")
            }
            false => made.files.iter().any(|file| file.path.extension() == name.extension()),
        };
        let stale = write::left_over(out, is_exported, &made.files);
        let files: Vec<String> = stale.iter().map(|path| file_name(path)).collect();
        let message = say::write::StaleExport { files };
        let warning = Problem::warning(Code::StaleFile, message, say::write::STALE_EXPORT_HINT);
        job.sink.extend(stale.first().map(|first| warning.at(Place::file(first))));
    }
    conclude(job, |_| made.map(|made| summary.export(&made.files, &made.advice)))
}

pub fn completions(job: &mut Job, shell: clap_complete::Shell) -> ExitCode {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "grimaces-print", &mut script);
    conclude(job, |_| String::from_utf8(script).ok())
}

fn save(job: &mut Job, folder: &Path, files: &[File], existing: Existing) -> bool {
    let written = write::all_or_none(folder, files, existing, &job.loader.picture_files());
    job.sink.take(written).is_some()
}

/// Ends a command: problems go to standard error, and the result, if any, to standard output.
fn conclude(job: &mut Job, result: impl FnOnce(&[Problem]) -> Option<String>) -> ExitCode {
    let (problems, language) = (std::mem::take(&mut job.sink).finish(), job.language());
    terminal::problems(&problems, language);
    let is_told = terminal::result(&result(&problems).unwrap_or_default(), language);
    let is_done = is_told && !problems.iter().any(Problem::is_error);
    if is_done { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
