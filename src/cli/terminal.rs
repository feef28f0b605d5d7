//! Text for the terminal. anstream drops the colour in a pipe, and with `NO_COLOR`.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::base::problem::{Line, Problem};
use crate::words::{Language, say};

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

const WIDTH: usize = 80;

/// A user's text with its control characters spelled out, so that it cannot drive the terminal.
pub fn plain(text: impl Display) -> String {
    let turns_text = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let harmless = |c: char| match c {
        '\t' => " ".to_owned(),
        _ if c.is_control() || turns_text(c) => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    text.to_string().chars().map(harmless).collect()
}

/// A paragraph in plain lines that fit the terminal.
pub fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in plain(text).split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if line.width() + word.width() < WIDTH => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n") + "\n"
}

/// Prints a command's result, and says whether it was delivered. A reader that has closed the pipe
/// has had all that it wanted.
pub fn result(text: &str, language: Language) -> bool {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            remark(&language.say(say::write::NoOutput { cause: error.to_string() }));
            false
        }
        _ => true,
    }
}

pub fn remark(text: &str) {
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn problems(problems: &[Problem], language: Language) {
    for problem in problems {
        remark(&(Renderer::styled().render(&[diagnostic(problem, language)]) + "\n"));
    }
}

fn diagnostic(problem: &Problem, language: Language) -> Group<'static> {
    let (level, name) = match problem.is_error() {
        true => (Level::ERROR, say::problem::ERROR),
        false => (Level::WARNING, say::problem::WARNING),
    };
    let title = level.with_name(language.say(name));
    let title =
        title.primary_title(plain(language.say(&problem.details.message))).id(problem.code());
    let mut group = Group::with_title(title);
    if let Some(place) = &problem.details.place {
        let path = plain(place.file.display());
        group = match &place.line {
            Some(line) => group.element(snippet(line, path)),
            None => group.element(Origin::path(path)),
        };
    }
    let help = Level::HELP.with_name(language.say(say::problem::HELP));
    group.element(help.message(plain(language.say(&problem.details.hint))))
}

fn snippet(line: &Line, path: String) -> Snippet<'static, annotate_snippets::Annotation<'static>> {
    // What comes before the excerpt is blanked and not dropped, so that the column is right.
    let before = " ".repeat(line.indent) + &plain(&line.excerpt[..line.span.start]);
    let meant = plain(&line.excerpt[line.span.clone()]);
    let span = before.len()..before.len() + meant.len();
    let source = before + &meant + &plain(&line.excerpt[line.span.end..]);
    let annotation = AnnotationKind::Primary.span(span);
    Snippet::source(source).path(path).line_start(line.number).annotation(annotation)
}
