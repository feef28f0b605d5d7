//! Sifts a deck file's TOML before serde sees it. A derived reader stops at the first mistake,
//! so each bad key is reported and taken out here, and the rest is then sure to be read.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use toml::de::{DeTable, DeValue};
use toml::{Spanned, Table, Value};

use super::keys::{CardKeys, ColourKeys, DeckFile, FaceKeys, PrintKeys, RuleKeys, TopKeys};
use super::section::{Key, Section};
use crate::base::keyword::suggest;
use crate::base::limits::{self, QUOTED};
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::words::spelling::{nearest, shorten};
use crate::words::{Message, say};

/// The number of problems past which a file is not a deck with mistakes but something else.
const MOST_PROBLEMS: usize = 300;

struct Schema {
    heading: &'static str,
    /// Each accepted spelling of the table's name in the deck file.
    names: &'static [&'static str],
    keys: &'static [Key],
}

const TOP: Schema = Schema { heading: "", names: &[], keys: TopKeys::KEYS };
const SECTIONS: [Schema; 3] = [
    Schema { heading: "[print]", names: &["print"], keys: PrintKeys::KEYS },
    Schema { heading: "[cards]", names: &["cards"], keys: CardKeys::KEYS },
    Schema { heading: "[rules]", names: &["rules"], keys: RuleKeys::KEYS },
];
const LISTS: [Schema; 2] = [
    Schema { heading: "[[colour]]", names: &["colour", "color"], keys: ColourKeys::KEYS },
    Schema { heading: "[[face]]", names: &["face"], keys: FaceKeys::KEYS },
];

/// Where each key and table is in the deck file's text.
#[derive(Default)]
pub struct Spans {
    by_key: HashMap<String, Range<usize>>,
    /// For each list of tables, such as `[[face]]`, how each table's heading is spelt, in the
    /// file's order.
    spellings: HashMap<&'static str, Vec<&'static str>>,
}

impl Spans {
    pub fn of(&self, key: &str) -> Option<Range<usize>> {
        self.by_key.get(key).cloned()
    }

    pub fn spellings(&self, list: &str) -> &[&'static str] {
        self.spellings.get(list).map_or(&[], Vec::as_slice)
    }
}

pub fn deck_file(
    path: &Path,
    text: &str,
    top: &DeTable,
    sink: &mut Sink,
) -> Option<(DeckFile, Spans)> {
    let [colours, faces] = LISTS.each_ref().map(|list| members(top, list));
    let count = limits::check_faces(faces.len()).and(limits::check_colours(colours.len()));
    sink.take(count.map_err(|problem| problem.at(Place::file(path))))?;

    let mut sieve = Sieve { path, text, sink, reported: 0, spans: Spans::default() };
    let mut sound = sieve.keys(top, &TOP, "");
    for section in &SECTIONS {
        let name = section.names[0];
        let table = top.get(name).and_then(|value| sieve.table(value, section, name));
        sound.extend(table.map(|table| (name.to_owned(), table)));
    }
    for (list, members) in LISTS.iter().zip([colours, faces]) {
        sound.insert(list.names[0].into(), sieve.list(&members, list));
    }
    Some((sound.try_into().expect("only sound keys are left"), sieve.spans))
}

type Member<'a> = (&'static str, &'a Spanned<DeValue<'a>>);

/// The tables of a list; or one table, if it was typed with single brackets.
fn members<'a>(top: &'a DeTable<'a>, list: &Schema) -> Vec<Member<'a>> {
    let mut members = Vec::new();
    for &name in list.names {
        let Some(value) = top.get(name) else { continue };
        let tables = value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list);
        members.extend(tables.iter().map(|table| (name, table)));
    }
    members.sort_by_key(|(_, table)| table.span().start);
    members
}

struct Sieve<'a> {
    path: &'a Path,
    text: &'a str,
    sink: &'a mut Sink,
    reported: usize,
    spans: Spans,
}

impl Sieve<'_> {
    fn list(&mut self, members: &[Member], list: &Schema) -> Value {
        let mut tables = Vec::new();
        for &(spelling, member) in members {
            let key = format!("{}.{}", list.names[0], tables.len());
            if let Some(table) = self.table(member, list, &key) {
                tables.push(table);
                self.spans.spellings.entry(list.names[0]).or_default().push(spelling);
            }
        }
        Value::Array(tables)
    }

    fn table(&mut self, value: &Spanned<DeValue>, schema: &Schema, key: &str) -> Option<Value> {
        let Some(table) = value.get_ref().as_table() else {
            let hint = say::key::StartSection { heading: schema.heading };
            self.refuse(schema.names[0], key, value, hint.into());
            return None;
        };
        self.spans.by_key.insert(key.to_owned(), value.span());
        Some(Value::Table(self.keys(table, schema, &format!("{key}."))))
    }

    /// Reads a table's keys, reports those that are unknown or have bad values, and gives the rest.
    fn keys(&mut self, table: &DeTable, schema: &Schema, prefix: &str) -> Table {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(name, _)| name.span().start);
        let mut sound = Table::new();
        for (spanned_name, typed) in entries {
            let name: &str = spanned_name.get_ref();
            let key = format!("{prefix}{name}");
            if let Some(known) = schema.keys.iter().find(|known| known.name == name) {
                self.spans.by_key.insert(key.clone(), typed.span());
                let value = plain(typed.get_ref());
                match (known.check)(&value) {
                    Ok(()) => _ = sound.insert(name.to_owned(), value),
                    Err(_) if key == "words" => {
                        self.refuse(name, &key, typed, say::words::USE_A_FILE)
                    }
                    Err(hint) => self.refuse(name, &key, typed, hint),
                }
            } else if !schema.known().contains(&name) {
                let message = say::key::Unknown { key: shorten(name, QUOTED) };
                let problem = Problem::error(Code::UnknownKey, message, advice(name, schema));
                self.report(spanned_name.span(), problem.under(&key));
            }
        }
        sound
    }

    fn refuse(&mut self, name: &str, key: &str, value: &Spanned<DeValue>, hint: Message) {
        let typed = self.text.get(value.span()).and_then(|typed| typed.lines().next());
        let value_text = shorten(typed.unwrap_or_default(), QUOTED);
        let message = say::key::BadValue { key: name, value: value_text };
        self.report(value.span(), Problem::error(Code::BadValue, message, hint).under(key));
    }

    fn report(&mut self, span: Range<usize>, problem: Problem) {
        self.reported += 1;
        if self.reported <= MOST_PROBLEMS {
            self.sink.push(problem.at(Place::spanning(self.path, self.text, span)));
        }
    }
}

impl Schema {
    /// The names of the keys that a table may have. At the top of the file, the sections' names
    /// count too.
    fn known(&self) -> Vec<&'static str> {
        let mut known: Vec<&str> = self.keys.iter().map(|key| key.name).collect();
        if self.heading.is_empty() {
            known.extend(SECTIONS.iter().chain(&LISTS).flat_map(|table| table.names));
        }
        known
    }
}

/// The advice for a key that does not belong under this `schema`.
fn advice(name: &str, schema: &Schema) -> Message {
    let known = schema.known();
    let mut all = [&TOP].into_iter().chain(&SECTIONS).chain(&LISTS);
    let home = all.find(|other| other.known().contains(&name)).map(|home| home.heading);
    match (home, nearest(name, known.iter().copied())) {
        (Some(""), None) => say::key::BELONGS_AT_TOP,
        (Some(heading), None) => say::key::BelongsUnder { heading }.into(),
        (Some(heading), Some(word)) if !heading.is_empty() => {
            say::key::SlipOrUnder { word, heading }.into()
        }
        _ => suggest(name, &known),
    }
}

/// A parsed value without its spans. Numbers stay as they were typed, since `1.50` may be a name.
fn plain(value: &DeValue) -> Value {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(number) if number.radix() == 10 => number.as_str().into(),
        DeValue::Float(number) => number.as_str().into(),
        DeValue::Boolean(flag) => Value::Boolean(*flag),
        DeValue::Array(items) => Value::Array(items.iter().map(|it| plain(it.get_ref())).collect()),
        DeValue::Table(table) => {
            let mut entries: Vec<_> = table.iter().collect();
            entries.sort_by_key(|(key, _)| key.span().start);
            let entries = entries.into_iter();
            Value::Table(
                entries.map(|(k, v)| (k.get_ref().to_string(), plain(v.get_ref()))).collect(),
            )
        }
        // No key takes a date or a number in another base, nor this in their place.
        DeValue::Integer(_) | DeValue::Datetime(_) => Value::Array(vec![Table::new().into()]),
    }
}
