//! Changes TOML from saying one deck to saying another, touching as little as it can.

use toml::{Table as Keys, Value};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike};

use super::keys::DeckFile;
use super::read::Spans;
use crate::base::embedded::STARTER;

/// A toml_edit position that sorts after every table of the file.
const END: isize = isize::MAX;

/// Rewrites `text`, which is TOML that says `old`, so that it says `new`.
pub fn apply(text: &str, spans: &Spans, old: &DeckFile, new: &DeckFile) -> String {
    let mut document: DocumentMut = text.parse().expect("it was read before");
    let [old, new] = [old, new].map(|file| Keys::try_from(file).expect("every key has a notation"));
    let is_list = |name: &str| ["colour", "face"].contains(&name);
    let loose = |keys: &Keys| {
        let mut loose = keys.clone();
        loose.retain(|name, value| !value.is_table() && !is_list(name));
        loose
    };
    update(document.as_table_mut(), &loose(&old), &loose(&new));
    for (name, wanted) in new.iter().filter(|(name, wanted)| old.get(*name) != Some(wanted)) {
        match (old.get(name), wanted) {
            (Some(Value::Table(old)), Value::Table(new)) => section(&mut document, name, old, new),
            (Some(Value::Array(old)), Value::Array(new)) if is_list(name) => {
                let [old, new] = [old, new].map(|list| list.iter().filter_map(Value::as_table));
                let (old, new): (Vec<_>, Vec<_>) = (old.collect(), new.collect());
                list(&mut document, name, spans.spellings(name), &old, &new);
            }
            _ => {}
        }
    }
    without_twins(&with_comments_of(text, document.to_string()))
}

/// Puts back the comment lines that toml_edit drops above a removed key or table. Each goes before
/// the next line of the `old` text that is still there.
fn with_comments_of(old: &str, new: String) -> String {
    let mut lines: Vec<&str> = new.lines().collect();
    let mut place = lines.len();
    for line in old.lines().rev().filter(|line| !line.trim().is_empty()) {
        match lines.iter().rposition(|it| *it == line) {
            Some(found) => {
                place = lines[..place].iter().rposition(|it| *it == line).unwrap_or(found)
            }
            None if line.trim_start().starts_with('#') => lines.insert(place, line),
            None => {}
        }
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

/// Drops each of the starter's commented examples whose key has been set, since taking out its `#`
/// would give the key twice.
fn without_twins(text: &str) -> String {
    let key = |line: &str| Some(line.split_once('=')?.0.trim().to_owned());
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let mut kept = String::new();
    for section in lines.chunk_by(|_, next| !next.trim_start_matches("# ").starts_with('[')) {
        let is_set = |example: &str| {
            section.iter().any(|&line| key(line).is_some_and(|it| Some(it) == key(example)))
        };
        let is_twin =
            |line: &str| STARTER.contains(line) && line.strip_prefix("# ").is_some_and(is_set);
        kept.extend(section.iter().copied().filter(|line| !is_twin(line)));
    }
    kept
}

fn update(table: &mut dyn TableLike, old: &Keys, new: &Keys) {
    for name in old.keys().filter(|name| !new.contains_key(*name)) {
        table.remove(name);
    }
    for (name, value) in new.iter().filter(|(name, value)| old.get(*name) != Some(value)) {
        let mut value = written(value);
        match table.get_mut(name) {
            Some(Item::Value(typed)) => {
                *value.decor_mut() = typed.decor().clone();
                *typed = value;
            }
            _ => {
                table.remove(name);
                table.insert(name, Item::Value(value));
            }
        }
    }
}

/// A value as TOML on one line, so that each line of the file can be told from the others.
fn written(value: &Value) -> toml_edit::Value {
    match value {
        Value::String(text) => quoted(text).parse().expect("all that needs it is escaped"),
        Value::Array(items) => items.iter().map(written).collect(),
        Value::Table(keys) => keys.iter().map(|(key, it)| (key.as_str(), written(it))).collect(),
        other => other.to_string().parse().expect("a number or a flag"),
    }
}

/// `text` as a TOML string. In a path, `\u` is the only escape, so it is the only one used.
fn quoted(text: &str) -> String {
    if text.contains(['"', '\\']) && !text.contains(|c: char| c == '\'' || c.is_control()) {
        return format!("'{text}'");
    }
    let escaped = |c: char| match c.is_control() || ['"', '\\'].contains(&c) {
        true => format!("\\u{:04x}", u32::from(c)),
        false => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

fn section(document: &mut DocumentMut, name: &str, old: &Keys, new: &Keys) {
    if !document.get(name).is_some_and(Item::is_table_like) {
        let table = appended(document);
        document.insert(name, Item::Table(table));
    }
    update(document[name].as_table_like_mut().expect("it was just seen to"), old, new);
}

/// A new TOML table, placed at the end of the file and after any comments that are there.
fn appended(document: &mut DocumentMut) -> Table {
    let mut table = Table::new();
    let comments = document.trailing().as_str().unwrap_or_default();
    let line_end = if comments.is_empty() || comments.ends_with('\n') { "" } else { "\n" };
    table.decor_mut().set_prefix(format!("{comments}{line_end}\n"));
    table.set_position(Some(END));
    document.set_trailing("");
    table
}

fn list(document: &mut DocumentMut, name: &str, spellings: &[&str], old: &[&Keys], new: &[&Keys]) {
    let origins = origins(old, new);
    if origins.iter().copied().eq((0..old.len()).map(Some)) {
        for (index, spelling) in spellings.iter().enumerate() {
            let earlier = spellings[..index].iter().filter(|other| *other == spelling).count();
            if let Some(table) = member(&mut document[spelling], earlier) {
                update(table, old[index], new[index]);
            }
        }
        return;
    }
    let mut tables = take_tables(document, spellings);
    let positions: Vec<isize> = tables.iter().map(|it| it.position().unwrap_or(END)).collect();
    let mut list = ArrayOfTables::new();
    for (index, (origin, keys)) in origins.into_iter().zip(new).enumerate() {
        let mut table = match origin {
            Some(origin) => std::mem::take(&mut tables[origin]),
            None if positions.is_empty() => appended(document),
            None => Table::new(),
        };
        update(&mut table, origin.map_or(&Keys::new(), |origin| old[origin]), keys);
        move_to(&mut table, *positions.get(index).or(positions.last()).unwrap_or(&END));
        list.push(table);
    }
    document.insert(spellings.first().unwrap_or(&name), Item::ArrayOfTables(list));
}

/// For each new table, the old one that it most likely is, whose comments it keeps.
fn origins(old: &[&Keys], new: &[&Keys]) -> Vec<Option<usize>> {
    let is_same = |a: usize, b: usize| old[a] == new[b];
    let has_same_art = |a: usize, b: usize| old[a].get("art") == new[b].get("art");
    let is_in_place = |a: usize, b: usize| a == b;
    let tests: [&dyn Fn(usize, usize) -> bool; 4] =
        [&|a, b| a == b && is_same(a, b), &is_same, &has_same_art, &is_in_place];
    let (mut origins, mut is_taken) = (vec![None; new.len()], vec![false; old.len()]);
    for test in tests {
        for (b, origin) in origins.iter_mut().enumerate().filter(|(_, origin)| origin.is_none()) {
            *origin = (0..old.len()).find(|&a| !is_taken[a] && test(a, b));
            origin.iter().for_each(|&a| is_taken[a] = true);
        }
    }
    origins
}

/// One table of a list, in whichever of TOML's forms that was typed.
fn member(list: &mut Item, index: usize) -> Option<&mut dyn TableLike> {
    match list {
        Item::ArrayOfTables(tables) => Some(tables.get_mut(index)?),
        Item::Value(toml_edit::Value::Array(values)) => {
            Some(values.iter_mut().filter_map(|value| value.as_inline_table_mut()).nth(index)?)
        }
        single => single.as_table_like_mut(),
    }
}

/// Takes a list out of the document, as tables with headings, in the file's order.
fn take_tables(document: &mut DocumentMut, spellings: &[&str]) -> Vec<Table> {
    let mut taken = std::collections::HashMap::new();
    let mut next = |spelling: &str| {
        let tables = taken.entry(spelling.to_owned()).or_insert_with(|| {
            let item = document.remove(spelling).unwrap_or_default();
            let tables = item.into_array_of_tables().map(|list| list.into_iter().collect());
            let tables: Vec<Table> =
                tables.unwrap_or_else(|it| it.into_table().into_iter().collect());
            tables.into_iter()
        });
        let mut table = tables.next().unwrap_or_default();
        table.set_dotted(false);
        table
    };
    spellings.iter().map(|spelling| next(spelling)).collect()
}

/// Moves a table to `position`, together with the tables inside it, such as `[face.pose]`.
fn move_to(table: &mut Table, position: isize) {
    table.set_position(Some(position));
    for inner in table.iter_mut().filter_map(|(_, item)| item.as_table_mut()) {
        move_to(inner, position);
    }
}
