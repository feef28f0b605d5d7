//! The commands, on a deck in memory.

mod choosing;
mod faces;
mod session;
mod settings;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::{Value, json};

use super::commands::{Editor, Reply};
use super::session::Setup;
use super::store::Store;
use crate::world::{Memory, World};

const DECK: &str = "deck/deck.toml";
const TYPED: &str = "\
# Mia's party
title = 'Party'   # as on the cake
fill = true

[print]
ink = \"saver\" # the cartridge is low

# Her favourite
[[face]]
art = \"builtin:lion\"

[[face]]
name = \"Dot\"
art = \"dot.svg\"
";

/// A store in memory for tests, in which a discarded file is left empty.
#[derive(Default)]
struct InMemory {
    memory: Arc<Memory>,
    /// The path and the text of a file that another program has emptied, and is about to write.
    being_saved: Mutex<Option<(&'static str, String)>>,
}

impl Store for InMemory {
    fn world(&self) -> Arc<dyn World> {
        self.memory.clone()
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        assert!(self.memory.entry(path).is_err(), "{} would be overwritten", path.display());
        self.memory.write(path, bytes);
        Ok(())
    }

    fn swap(&self, path: &Path, old: &[u8], new: &[u8]) -> io::Result<bool> {
        assert_eq!(self.memory.read(path, u64::MAX)?, old);
        self.memory.write(path, new);
        Ok(true)
    }

    fn discard(&self, path: &Path) {
        self.memory.write(path, Vec::new());
    }

    fn await_save(&self) {
        if let Some((path, text)) = self.being_saved.lock().take() {
            self.memory.write(path, text.as_bytes());
        }
    }
}

/// A test's stand-in for the browser page, which sends commands to an editor and keeps its state.
struct Page {
    editor: Editor,
    store: Arc<InMemory>,
    state: Value,
}

impl Page {
    fn new(files: &[(&str, &str)]) -> Self {
        let store = Arc::new(InMemory::default());
        files.iter().for_each(|(path, text)| store.memory.write(path, text.as_bytes()));
        let editor = Editor::new(Setup {
            store: store.clone(),
            deck_file: DECK.into(),
            shown_folder: None,
            language: None,
            new_deck: Default::default(),
            kept_bytes: 0,
            decoding_bytes: Some(100_000_000),
        });
        let mut page = Self { editor, store, state: Value::Null };
        page.ok("state", json!({}));
        page
    }

    fn typed() -> Self {
        Self::new(&[(DECK, TYPED), ("deck/dot.svg", &drawing(0))])
    }

    /// Sends a command, and gives its answer or its refusal. An `action` among the arguments is the
    /// request's.
    fn send(&mut self, command: &str, args: Value, uploads: &[PathBuf]) -> Result<Value, Value> {
        let (seen, action) = (&self.state["revision"], &args["action"]);
        let request = json!({ "command": command, "args": args, "seen": seen, "action": action });
        let reply = self.editor.answer(serde_json::from_value(request).unwrap(), uploads, &|_| {});
        let value = match reply.map_err(|refusal| json!(self.editor.explain(&refusal)))? {
            Reply::Json(answer) => json!(answer)["value"].take(),
            Reply::File(download) => json!(download.label()),
        };
        if let Some(state) =
            [&value, &value["state"]].into_iter().find(|it| it["revision"].is_string())
        {
            self.state = state.clone();
        }
        Ok(value)
    }

    #[track_caller]
    fn ok(&mut self, command: &str, args: Value) -> Value {
        self.send(command, args, &[]).unwrap()
    }

    #[track_caller]
    fn set(&mut self, keys: Value) {
        self.ok("edit", json!({ "kind": "set", "keys": keys }));
    }

    /// Makes an edit of this kind to the face that is now at `place`.
    #[track_caller]
    fn edit(&mut self, kind: &str, place: usize, mut more: Value) -> Value {
        (more["kind"], more["face"]) = (kind.into(), self.id(place));
        self.ok("edit", more)
    }

    #[track_caller]
    fn rename(&mut self, place: usize, name: &str) {
        self.edit("change", place, json!({ "keys": { "name": name } }));
    }

    fn id(&self, place: usize) -> Value {
        self.state["faces"][place]["id"].clone()
    }

    /// The values of one `field` in each item of a `list` of the editor's state, such as the faces'
    /// names.
    fn each(&self, list: &str, field: &str) -> Vec<&str> {
        let items = self.state[list].as_array().unwrap();
        items.iter().map(|item| item[field].as_str().unwrap()).collect()
    }

    fn add(&mut self, files: &[(&str, &[u8])], mut args: Value) -> Result<Value, Value> {
        let paths: Vec<PathBuf> = (0..files.len()).map(|n| format!("upload/{n}").into()).collect();
        paths
            .iter()
            .zip(files)
            .for_each(|(path, (_, bytes))| self.store.memory.write(path, *bytes));
        let offer = |(name, bytes): &(&str, &[u8])| json!({ "name": name, "size": bytes.len() });
        args["files"] = files.iter().map(offer).collect();
        self.send("add", args, &paths)
    }

    #[track_caller]
    fn draw(&mut self, name: &str, number: usize, args: Value) -> Value {
        self.add(&[(name, drawing(number).as_bytes())], args).unwrap()
    }

    fn names(&self) -> Vec<&str> {
        self.each("faces", "name")
    }

    fn text(&self) -> String {
        String::from_utf8(self.store.memory.read(DECK.as_ref(), u64::MAX).unwrap()).unwrap()
    }

    fn pictures(&self) -> usize {
        let paths = self.store.memory.list("deck/art".as_ref()).unwrap_or_default();
        paths.iter().filter(|path| !self.store.memory.read(path, 1).unwrap().is_empty()).count()
    }
}

/// An SVG that is unlike those of every other `number`.
fn drawing(number: usize) -> String {
    let cell = |bit: usize| {
        let fill = if ((number + 1) * 37) >> bit & 1 == 1 { "black" } else { "gold" };
        format!(r#"<rect x="{}" y="{}" width="1" height="1" fill="{fill}"/>"#, bit % 3, bit / 3)
    };
    let cells: String = (0..12).map(cell).collect();
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 4">{cells}</svg>"#)
}
