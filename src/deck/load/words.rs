//! Reads a deck's words file. Only what is not TOML is an error, so that a stored file still
//! builds when a later release has other keys.

use std::ops::Range;
use std::path::Path;

use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::built_in;
use super::draft::Draft;
use super::links;
use crate::base::keyword::suggest;
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::base::{encoding, limits};
use crate::deck::file::parse_toml;
use crate::deck::{Face, Text};
use crate::words::spelling::{nearest, shorten};
use crate::words::{Key, Language, Message, Wording, blanks, say};

/// Each text of the words file that the draft names, under its key.
pub fn read(draft: &Draft, sink: &mut Sink) -> Vec<(&'static Key, Text)> {
    let Some((path, bytes)) = links::read(draft, "words", &draft.file.top.words, sink) else {
        return Vec::new();
    };
    let source = encoding::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    let table = parse_toml(&path, &source, sink);
    let mut reader = Reader { path: &path, source: &source, sink, texts: Vec::new() };
    reader.table(&table.unwrap_or_default(), "");
    reader.texts
}

/// The name that the words file gives in place of a built-in face's `name`. Any other name stays.
pub fn renamed<'a>(name: &'a str, wording: &'a Wording) -> &'a str {
    let named_in = |language| built_in::FACES.iter().find(|face| face.name(language) == name);
    let model = std::iter::once(wording.language).chain(Language::all()).find_map(named_in);
    model.and_then(|model| wording.own("faces", model.stem())).unwrap_or(name)
}

/// Gives the faces their names in `wording`. A face whose name is emptied prints none.
pub fn rename(faces: &mut [Face], wording: &Wording) {
    for face in faces.iter_mut().filter(|face| face.prints_name) {
        match renamed(&face.name, wording) {
            "" => face.prints_name = false,
            name => face.name = name.replace('\n', " "),
        }
    }
}

struct Reader<'a> {
    path: &'a Path,
    source: &'a str,
    sink: &'a mut Sink,
    texts: Vec<(&'static Key, Text)>,
}

impl Reader<'_> {
    fn table(&mut self, table: &DeTable, prefix: &str) {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(name, _)| name.span().start);
        for (name, value) in entries {
            let (path, span) = (format!("{prefix}{}", name.get_ref()), name.span());
            let key = say::PRINTED.iter().find(|key| key.path() == path);
            match (key, value.get_ref()) {
                (None, DeValue::Table(inner)) => self.table(inner, &format!("{path}.")),
                (None, _) => {
                    let message = say::key::Unknown { key: shorten(&path, limits::QUOTED) };
                    self.warn(Code::UnknownKey, message.into(), nearest_key(&path), span);
                }
                (Some(key), DeValue::String(text)) => self.text(key, text, span),
                (Some(key), DeValue::Integer(number)) => self.text(key, number.as_str(), span),
                (Some(_), _) => {
                    let value = shorten(&self.source[value.span()], limits::QUOTED);
                    let message = say::key::BadValue { key: &path, value };
                    self.warn(Code::BadValue, message.into(), say::words::USE_QUOTES, span);
                }
            }
        }
    }

    fn text(&mut self, key: &'static Key, typed: &str, span: Range<usize>) {
        let known: Vec<&str> = blanks(key.text(Language::default())).collect();
        for blank in blanks(typed).filter(|blank| !known.contains(blank)) {
            let hint =
                if known.is_empty() { say::words::NO_BLANKS } else { suggest(blank, &known) };
            let message = say::words::UnknownBlank { blank: shorten(blank, limits::QUOTED) };
            self.warn(Code::UnknownKey, message.into(), hint, span.clone());
        }
        let shown = |c: char| if c.is_control() && c != '\n' { ' ' } else { c };
        let words = typed.trim_ascii().nfc().map(shown).collect();
        let place = Some(Place::spanning(self.path, self.source, span));
        self.texts.push((key, Text { words, place }));
    }

    fn warn(&mut self, code: Code, message: Message, hint: Message, span: Range<usize>) {
        let place = Place::spanning(self.path, self.source, span);
        self.sink.push(Problem::warning(code, message, hint).at(place).under("words"));
    }
}

/// A hint that names the words-file key spelt most like `typed`, or one of its name in another
/// section.
fn nearest_key(typed: &str) -> Message {
    let paths: Vec<String> = say::PRINTED.iter().map(Key::path).collect();
    let name = typed.rsplit('.').next().unwrap_or(typed);
    let elsewhere = || paths.iter().find(|path| path.ends_with(&format!(".{name}")));
    match nearest(typed, paths.iter().map(String::as_str)).or_else(|| Some(elsewhere()?)) {
        Some(word) => say::value::DidYouMean { word }.into(),
        None => say::words::SEE_ALL,
    }
}
