//! Turns the language files into typed keys, so that a wrong key or a forgotten blank does not
//! compile, and a text that nothing uses is dead code.
//!
//! `tagline` under `[cover]` becomes the message `say::cover::TAGLINE`. A text with blanks, such as
//! `round = "Round {number}"` under `[pad]`, becomes the struct `say::pad::Round { number }`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::de::DeTable;

const FOLDER: &str = "templates/languages";
const ENGLISH: &str = "en";
/// The suffix of a language-file key that rewords another key's message for the editor.
const IN_EDITOR: &str = "-in-editor";
/// The language files' sections that are looked up by name at run time, and get no Rust functions.
const TABLES: [&str; 4] = ["names", "faces", "colours", "page"];

/// The sections that a deck's words file may replace, in the order of the pages.
const PRINTED: &str = "cover contents start race teams example two-players rulings gallery \
    little-ones feelings faces colours symbols pad box leaflet worksheet shots sheet files grammar";

/// A section of the language files: each key's text in each language, empty where it is missing.
type Section = BTreeMap<String, Vec<String>>;

pub fn generate() {
    let mut codes: Vec<String> = entries(Path::new(FOLDER)).iter().map(|path| name(path)).collect();
    codes.sort_by_key(|code| code != ENGLISH);
    let (sections, order) = read(&codes);

    let mut code = format!("pub(super) const CODES: &[&str] = &{codes:?};\n");
    for (name, section) in &sections {
        let items = match TABLES.contains(&name.as_str()) {
            true => table("ALL", [(name, section)]),
            false => messages(name, section),
        };
        code += &format!("pub mod r#{} {{\nuse super::*;\n{items}}}\n", name.replace('-', "_"));
    }
    let in_section = |name| order.iter().filter(move |(section, _)| section == name);
    let printed = PRINTED.split(' ').flat_map(in_section);
    let printed: String =
        printed.map(|(it, key)| literal(it, &sections[it], key) + ",\n").collect();
    code += &format!("pub static PRINTED: &[Key] = &[\n{printed}];\n");
    code += &format!("#[cfg(test)]\n{}", table("EVERY", &sections));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("say.rs"), code).expect("the build folder can be written");
}

/// Reads the language files: the sections, and each section's name and key in the files' order.
fn read(codes: &[String]) -> (BTreeMap<String, Section>, Vec<(String, String)>) {
    let mut order = Vec::new();
    let mut sections: BTreeMap<String, Section> = BTreeMap::new();
    for (language, code) in codes.iter().enumerate() {
        for file in entries(&Path::new(FOLDER).join(code)) {
            for (path, text) in texts(&file) {
                let (section, key) = path.split_once('.').expect("every key is in a section");
                let keys = sections.entry(section.into()).or_default();
                order.extend((!keys.contains_key(key)).then(|| (section.into(), key.into())));
                let texts = keys.entry(key.into()).or_insert(vec![String::new(); codes.len()]);
                assert!(texts[language].is_empty(), "{}: {path} is given twice", file.display());
                texts[language] = text;
            }
        }
    }
    (sections, order)
}

/// Each string in a TOML language file, with its dotted key.
fn texts(file: &Path) -> Vec<(String, String)> {
    fn collect(prefix: &str, table: &DeTable, texts: &mut Vec<(String, String)>) {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in entries {
            let (path, value) = (format!("{prefix}{}", key.get_ref()), value.get_ref());
            match (value.as_table(), value.as_str()) {
                (Some(inner), _) => collect(&format!("{path}."), inner, texts),
                (_, Some(text)) => texts.push((path, text.into())),
                _ => panic!("{path} is not a text"),
            }
        }
    }
    let source = fs::read_to_string(file).expect("a language file can be read");
    let table = DeTable::parse(&source).unwrap_or_else(|e| panic!("{}: {e}", file.display()));
    let mut texts = Vec::new();
    collect("", table.get_ref(), &mut texts);
    texts
}

fn table<'a>(name: &str, sections: impl IntoIterator<Item = (&'a String, &'a Section)>) -> String {
    let keys = sections.into_iter().flat_map(|(name, section)| {
        section.keys().map(move |key| format!("{},\n", literal(name, section, key)))
    });
    format!("pub const {name}: &[Key] = &[\n{}];\n", keys.collect::<String>())
}

fn messages(name: &str, section: &Section) -> String {
    let keys = section.keys().filter(|key| !key.ends_with(IN_EDITOR));
    keys.map(|key| message(name, section, key)).collect()
}

fn message(name: &str, section: &Section, key: &str) -> String {
    let literal = literal(name, section, key);
    let wordings = [section.get(key), section.get(&format!("{key}{IN_EDITOR}"))];
    let blanks: BTreeSet<&str> =
        wordings.into_iter().flatten().flat_map(|texts| blanks(&texts[0])).collect();
    if blanks.is_empty() {
        let constant = key.to_uppercase().replace('-', "_");
        return format!("pub const {constant}: Message = Message::new(&{literal}, Vec::new());\n");
    }
    let each = |form: &dyn Fn(&str, String) -> String| -> String {
        blanks.iter().map(|blank| form(blank, format!("T{}", camel_case(blank)))).collect()
    };
    let parameters = each(&|_, parameter| format!("{parameter}, "));
    let bounds = each(&|_, parameter| format!("{parameter}: Into<Value>, "));
    let fields = each(&|blank, parameter| format!("pub {blank}: {parameter}, "));
    let values = each(&|blank, _| format!("({blank:?}, it.{blank}.into()), "));
    let item = format!("{}<{parameters}>", camel_case(key));
    format!(
        "pub struct {item} {{ {fields} }}
        impl<{bounds}> From<{item}> for Message {{
            fn from(it: {item}) -> Self {{ Self::new(&{literal}, vec![{values}]) }}
        }}
        impl<{bounds}> From<{item}> for Value {{
            fn from(it: {item}) -> Self {{ Self::Message(it.into()) }}
        }}\n"
    )
}

fn literal(name: &str, section: &Section, key: &str) -> String {
    let texts = &section[key];
    let in_editor = section.get(&format!("{key}{IN_EDITOR}")).map_or(&[][..], Vec::as_slice);
    format!(
        "Key {{ section: {name:?}, name: {key:?}, texts: &{texts:?}, in_editor: &{in_editor:?} }}"
    )
}

fn blanks(text: &str) -> impl Iterator<Item = &str> {
    let names = text.split('{').skip(1).filter_map(|rest| rest.split(['|', '}']).next());
    names.filter(|name| name.starts_with(|c: char| c.is_ascii_lowercase()))
}

fn camel_case(key: &str) -> String {
    key.split(['-', '_']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// A folder's entries in order, without hidden files.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = folder.read_dir().unwrap_or_else(|e| panic!("{}: {e}", folder.display()));
    let mut paths: Vec<PathBuf> = listing.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort();
    paths
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
