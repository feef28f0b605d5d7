//! Reads TOML tables key by key. Unlike a derived reader, it goes on after a mistake.

use std::cell::{Cell, RefCell};
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::diag::{Code, Place, Problem, Sink, nearest, shorten, suggest};

/// Each section's heading and keys. The top of the file has no heading.
const SCHEMA: [(&str, &[&str]); 6] = [
    ("", &["format", "title", "language", "fill", "print", "cards", "rules", "colour", "color", "face"]),
    ("[print]", &["paper", "backs", "back_offset", "ink", "stock", "sleeves"]),
    ("[cards]", &["large", "small", "captions", "font"]),
    ("[rules]", &["faces", "draw", "race"]),
    ("[[colour]]", &["name", "ink", "back"]),
    ("[[face]]", &["name", "art", "pose", "crop"]),
];

/// Past this many, the file is not a deck with mistakes but something else.
const MOST_PROBLEMS: usize = 300;

pub struct Source<'a> {
    file: &'a Path,
    text: &'a str,
    sink: RefCell<&'a mut Sink>,
    reported: Cell<usize>,
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    source: &'a Source<'a>,
    entries: Option<&'a DeTable<'a>>,
    start: usize,
}

impl<'a> Source<'a> {
    pub fn new(file: &'a Path, text: &'a str, sink: &'a mut Sink) -> Self {
        Self { file, text, sink: RefCell::new(sink), reported: Cell::new(0) }
    }

    /// Reports the keys that do not belong under `heading`.
    pub fn open(&'a self, entries: &'a DeTable<'a>, heading: &str, start: usize) -> Table<'a> {
        let known = SCHEMA.iter().find(|(own, _)| *own == heading).map_or(&[][..], |(_, keys)| keys);
        let mut unknown: Vec<_> = entries.keys().filter(|key| !known.contains(&key.get_ref().as_ref())).collect();
        unknown.sort_by_key(|key| key.span().start);
        for key in unknown {
            let name = key.get_ref().as_ref();
            let home = SCHEMA.iter().find(|(_, keys)| keys.contains(&name));
            let hint = match (home.map(|(heading, _)| *heading), nearest(name, known.iter().copied())) {
                (Some(""), None) => "It belongs at the top of the file, before any [section].".into(),
                (Some(home), None) => format!("It belongs under {home}."),
                (Some(home), Some(word)) if !home.is_empty() => {
                    format!("Did you mean `{word}`, or to put it under {home}?")
                }
                _ => suggest(name, known),
            };
            self.report(
                key.span().start,
                Problem::error(Code::UnknownKey, format!("The key `{}` is not known here.", shorten(name, 60)), hint),
            );
        }
        Table { source: self, entries: Some(entries), start }
    }

    fn report(&self, offset: usize, problem: Problem) {
        if self.reported.replace(self.reported.get() + 1) < MOST_PROBLEMS {
            self.sink.borrow_mut().push(problem.at(Place::within(self.file, self.text, offset)));
        }
    }
}

impl<'a> Table<'a> {
    pub fn place(self) -> Place {
        Place::within(self.source.file, self.source.text, self.start)
    }

    pub fn has(self, key: &str) -> bool {
        self.value(key).is_some()
    }

    pub fn report(self, problem: Problem) {
        self.source.report(self.start, problem);
    }

    /// The key's value, if it has a good one. `read` gives the way out of a bad one.
    pub fn get<T>(self, key: &str, read: impl FnOnce(&DeValue) -> Result<T, String>) -> Option<T> {
        let value = self.value(key)?;
        read(value.get_ref()).map_err(|hint| self.refuse(key, value, hint)).ok()
    }

    pub fn placed<T>(self, key: &str, read: impl FnOnce(&DeValue) -> Result<T, String>) -> Option<(T, Place)> {
        Some((self.get(key, read)?, Self { start: self.value(key)?.span().start, ..self }.place()))
    }

    /// Like `get`, for a value that is read from its text.
    pub fn parse<T>(self, key: &str, read: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
        self.get(key, |value| read(&text(value)?))
    }

    /// A section that is not there is empty.
    pub fn section(self, key: &str) -> Self {
        let open = |value| self.open(key, value, &format!("[{key}]"));
        self.value(key).and_then(open).unwrap_or(Self { entries: None, ..self })
    }

    /// The tables of a list; or one table, if it was typed with single brackets.
    pub fn list(self, key: &str, heading: &str) -> Vec<Self> {
        let items = self
            .value(key)
            .map_or(&[][..], |value| value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list));
        items.iter().filter_map(|item| self.open(key, item, heading)).collect()
    }

    fn open(self, key: &str, value: &'a Spanned<DeValue<'a>>, heading: &str) -> Option<Self> {
        let table = value.get_ref().as_table();
        if table.is_none() {
            self.refuse(key, value, format!("Start a section with {heading} on a line of its own."));
        }
        Some(self.source.open(table?, heading, value.span().start))
    }

    fn value(self, key: &str) -> Option<&'a Spanned<DeValue<'a>>> {
        self.entries?.get(key)
    }

    fn refuse(self, key: &str, value: &Spanned<DeValue>, hint: String) {
        let typed = self.source.text.get(value.span()).and_then(|typed| typed.lines().next()).unwrap_or_default();
        let message = format!("`{key}` cannot be {}.", shorten(typed, 60));
        self.source.report(value.span().start, Problem::error(Code::BadValue, message, hint));
    }
}

/// Any single value as text, so that `18` and `"18"` are read alike.
pub fn text(value: &DeValue) -> Result<String, String> {
    match value {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str().into()),
        DeValue::Float(number) => Ok(number.as_str().into()),
        DeValue::Boolean(flag) => Ok(flag.to_string()),
        _ => Err("Give one value, in straight quotes.".into()),
    }
}
