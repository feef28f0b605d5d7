//! Keeps the page's types the same as the core's.

use std::collections::BTreeMap;
use std::path::Path;

use toml::Value;
use ts_rs::{Config, TS, TypeVisitor};

use super::{Answer, Label, Refused, Request};
use crate::deck::file::DeckFile;

const FILE: &str = "tests/browser/types/protocol.d.ts";
const HEADING: &str = "// Made from src/editor/protocol by `GRIMACES_ACCEPT=1 cargo test --release --lib typescript`.\n";

/// The declarations of the types that were visited and of all that those hold, by name.
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() {
            let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            if self.0.insert(T::ident(&config), text).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

/// The TypeScript type of the settings. Each has the type of its default, or else may be missing.
fn settings() -> String {
    let defaults = DeckFile::defaults(Default::default()).values();
    let field = |(path, _)| match defaults.get(&path) {
        Some(Value::String(_)) => format!("  {path:?}: string,\n"),
        Some(Value::Boolean(_)) => format!("  {path:?}: boolean,\n"),
        Some(Value::Array(_)) => format!("  {path:?}: number[],\n"),
        Some(_) => format!("  {path:?}: number,\n"),
        None => format!("  {path:?}?: unknown,\n"),
    };
    format!("export type Settings = {{\n{}}};\n", DeckFile::keys().map(field).collect::<String>())
}

#[test]
fn the_types_of_the_page_are_current() {
    let mut all = Declarations([("Settings".into(), settings())].into());
    all.visit::<Request>();
    all.visit::<Answer>();
    all.visit::<Refused>();
    all.visit::<Label>();
    let text = [HEADING.to_owned()].into_iter().chain(all.0.into_values()).collect::<Vec<_>>();
    let text: String = text.join("\n").lines().flat_map(|line| [line.trim_end(), "\n"]).collect();

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(FILE);
    if std::env::var_os("GRIMACES_ACCEPT").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "{FILE} is out of date. {HEADING}");
}
