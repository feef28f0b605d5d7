//! A deck file's text as it was typed, and as TOML needs it. Once that is edited, each line that
//! did not change gets its own bytes back.

use std::collections::{BTreeSet, HashMap};

use super::syntax::with_forward_slashes;
use crate::base::encoding::TextForm;

pub struct Typed {
    form: TextForm,
    /// Each with its own line end.
    lines: Vec<String>,
    /// Line for line, with plain line ends and no backslashes in paths.
    pub mended: String,
}

impl Typed {
    pub fn new(bytes: &[u8]) -> Self {
        let form = TextForm::of(bytes);
        let lines = lines(&form.decode(bytes));
        let mend = |line: &String| {
            let content = content(line).trim_start_matches('\u{feff}');
            with_forward_slashes(content) + if line.ends_with(['\r', '\n']) { "\n" } else { "" }
        };
        Self { form, mended: lines.iter().map(mend).collect(), lines }
    }

    /// The bytes of `edited`, which is a changed `mended`. No comment is lost with its key.
    pub fn retyped(&self, edited: &str) -> Vec<u8> {
        let (old, new): (Vec<&str>, Vec<&str>) =
            (self.mended.lines().collect(), edited.lines().collect());
        let origins = origins(&old, &new);
        let kept: BTreeSet<usize> = origins.iter().flatten().copied().collect();
        let changed: Vec<&str> = new
            .iter()
            .zip(&origins)
            .filter(|(_, it)| it.is_none())
            .map(|(line, _)| *line)
            .collect();
        let orphans = |first: usize| {
            let removed = (first..old.len()).take_while(|line| !kept.contains(line));
            let comments = removed.filter_map(|line| comment(old[line]));
            comments.filter(|comment| !changed.iter().any(|line| line.ends_with(comment)))
        };

        let usual_end = self.lines.first().map(|line| end(line)).filter(|end| !end.is_empty());
        let usual_end = usual_end.unwrap_or("\n");
        let mut lines: Vec<(&str, &str)> = orphans(0).map(|it| (it, usual_end)).collect();
        for (line, origin) in new.into_iter().zip(origins) {
            let Some(origin) = origin else {
                lines.push((line, usual_end));
                continue;
            };
            let typed = &self.lines[origin];
            lines
                .push((content(typed), if end(typed).is_empty() { usual_end } else { end(typed) }));
            lines.extend(orphans(origin + 1).map(|comment| (comment, usual_end)));
        }
        if let Some((_, last_end)) = lines.last_mut()
            && self.lines.last().is_some_and(|line| end(line).is_empty())
        {
            *last_end = "";
        }
        self.form.encode(&lines.into_iter().flat_map(<[&str; 2]>::from).collect::<String>())
    }
}

/// For each new line, the old one that reads the same, taken in order where there are several.
fn origins(old: &[&str], new: &[&str]) -> Vec<Option<usize>> {
    let same_start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let ends = old[same_start..].iter().rev().zip(new[same_start..].iter().rev());
    let same_end = ends.take_while(|(a, b)| a == b).count();
    let middle = |lines: &[&str]| same_start..lines.len() - same_end;

    let mut unused: HashMap<&str, Vec<usize>> = HashMap::new();
    middle(old).rev().for_each(|line| unused.entry(old[line]).or_default().push(line));
    let moved = middle(new).map(|line| unused.get_mut(new[line])?.pop());
    (0..same_start).map(Some).chain(moved).chain((middle(old).end..old.len()).map(Some)).collect()
}

/// Split after each `\n`, `\r\n` or lone `\r`.
fn lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in text.split_inclusive(['\r', '\n']) {
        match lines.last_mut() {
            Some(line) if piece == "\n" && line.ends_with('\r') => line.push('\n'),
            _ => lines.push(piece.to_owned()),
        }
    }
    lines
}

fn content(line: &str) -> &str {
    line.trim_end_matches(['\r', '\n'])
}

fn end(line: &str) -> &str {
    &line[content(line).len()..]
}

/// From the first `#` that is outside quotes.
fn comment(line: &str) -> Option<&str> {
    let (mut quote, mut characters) = (None, line.char_indices());
    while let Some((at, character)) = characters.next() {
        match (quote, character) {
            (None, '#') => return Some(&line[at..]),
            (None, '"' | '\'') => quote = Some(character),
            (Some('"'), '\\') => _ = characters.next(),
            (Some(open), _) if open == character => quote = None,
            _ => {}
        }
    }
    None
}
