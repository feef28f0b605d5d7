//! The commands, on a deck in memory.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use proptest::prelude::*;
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

/// A file that is taken back is left empty.
struct InMemory(Arc<Memory>);

impl Store for InMemory {
    fn world(&self) -> Arc<dyn World> {
        self.0.clone()
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        assert!(self.0.entry(path).is_err(), "{} would be overwritten", path.display());
        self.0.write(path, bytes);
        Ok(())
    }

    fn swap(&self, path: &Path, old: &[u8], new: &[u8]) -> io::Result<bool> {
        assert_eq!(self.0.read(path, u64::MAX)?, old);
        self.0.write(path, new);
        Ok(true)
    }

    fn discard(&self, path: &Path) {
        self.0.write(path, Vec::new());
    }
}

/// An editor, and the page's side of it.
struct Page {
    editor: Editor,
    memory: Arc<Memory>,
    state: Value,
}

impl Page {
    fn new(files: &[(&str, &str)]) -> Self {
        let memory = Arc::new(Memory::default());
        files.iter().for_each(|(path, text)| memory.write(path, text.as_bytes()));
        let editor = Editor::new(Setup {
            store: Arc::new(InMemory(memory.clone())),
            deck_file: DECK.into(),
            shown_folder: None,
            language: None,
            new_deck: Default::default(),
            kept_bytes: 0,
            decoding_bytes: Some(100_000_000),
        });
        let mut page = Self { editor, memory, state: Value::Null };
        page.ok("state", json!({}));
        page
    }

    fn typed() -> Self {
        Self::new(&[(DECK, TYPED), ("deck/dot.svg", &drawing(0))])
    }

    /// The answer, or the refusal.
    fn send(&mut self, command: &str, args: Value, uploads: &[PathBuf]) -> Result<Value, Value> {
        let request = json!({ "command": command, "args": args, "seen": self.state["revision"] });
        let reply = self.editor.answer(serde_json::from_value(request).unwrap(), uploads, &|_| {});
        let Reply::Json(value) = reply.map_err(|refusal| self.editor.explain(&refusal))? else {
            panic!("{command} gave a file")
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

    fn add(&mut self, files: &[(&str, &[u8])], mut args: Value) -> Result<Value, Value> {
        let paths: Vec<PathBuf> = (0..files.len()).map(|n| format!("upload/{n}").into()).collect();
        paths.iter().zip(files).for_each(|(path, (_, bytes))| self.memory.write(path, *bytes));
        let offer = |(name, bytes): &(&str, &[u8])| json!({ "name": name, "size": bytes.len() });
        args["files"] = files.iter().map(offer).collect();
        self.send("add", args, &paths)
    }

    #[track_caller]
    fn draw(&mut self, name: &str, number: usize, args: Value) -> Value {
        self.add(&[(name, drawing(number).as_bytes())], args).unwrap()
    }

    fn names(&self) -> Vec<&str> {
        let faces = self.state["faces"].as_array().unwrap();
        faces.iter().map(|face| face["name"].as_str().unwrap()).collect()
    }

    fn text(&self) -> String {
        String::from_utf8(self.memory.read(DECK.as_ref(), u64::MAX).unwrap()).unwrap()
    }

    fn pictures(&self) -> usize {
        let paths = self.memory.list("deck/art".as_ref()).unwrap_or_default();
        paths.iter().filter(|path| !self.memory.read(path, 1).unwrap().is_empty()).count()
    }
}

/// Each is unlike the others.
fn drawing(number: usize) -> String {
    let cell = |bit: usize| {
        let fill = if ((number + 1) * 37) >> bit & 1 == 1 { "black" } else { "gold" };
        format!(r#"<rect x="{}" y="{}" width="1" height="1" fill="{fill}"/>"#, bit % 3, bit / 3)
    };
    let cells: String = (0..12).map(cell).collect();
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 4">{cells}</svg>"#)
}

#[test]
fn a_new_deck_is_the_built_in_game_and_is_not_saved_until_it_changes() {
    let mut page = Page::new(&[]);
    assert_eq!((page.names().len(), &page.state["missing"]), (18, &json!(18)));
    assert!(page.state["printable"] == true && page.memory.entry(DECK.as_ref()).is_err());

    page.draw("mia.svg", 1, json!({}));
    assert_eq!(
        (page.names().len(), page.names()[0], &page.state["missing"]),
        (18, "Mia", &json!(17))
    );
    assert!(page.text().contains("art/picture-1.svg"), "{}", page.text());
}

#[test]
fn a_deck_grows_past_eighteen_pictures_and_shrinks_back() {
    let mut page = Page::new(&[]);
    (0..20)
        .for_each(|number| _ = page.draw("IMG_0001.svg", number, json!({ "batch": "one drop" })));
    assert_eq!((page.names().len(), &page.state["printable"]), (20, &json!(true)));

    for left in [19, 18, 18] {
        page.ok("remove", json!({ "face": 0 }));
        assert_eq!((page.names().len(), &page.state["printable"]), (left, &json!(true)));
    }
    assert_eq!((&page.state["missing"], page.pictures()), (&json!(1), 20));
    (0..4).for_each(|_| _ = page.ok("undo", json!({})));
    assert_eq!((&page.state["missing"], &page.state["canUndo"]), (&json!(18), &json!(false)));
}

#[test]
fn a_bad_file_is_named_and_not_kept_while_the_others_are_added() {
    let mut page = Page::new(&[]);
    let (good, mut large) = (drawing(1), Vec::new());
    let format = image::ImageFormat::Png;
    image::GrayImage::new(6000, 5000).write_to(&mut io::Cursor::new(&mut large), format).unwrap();
    let files: [(&str, &[u8]); 5] = [
        ("notes.jpg", b"not a picture"),
        ("Leo.svg", good.as_bytes()),
        ("torn.svg", b"<svg xmlns='http://www.w3.org/2000/svg'><rect"),
        ("again.svg", good.as_bytes()),
        ("poster.png", &large),
    ];
    let added = page.add(&files, json!({})).unwrap();
    let refused = added["refused"].as_array().unwrap().iter();
    let mut refused: Vec<String> =
        refused.map(|it| format!("{} {}", it["file"], it["code"])).collect();
    refused.sort();
    let expected = [
        r#""again.svg" "duplicate-face""#,
        r#""notes.jpg" "unreadable-art""#,
        r#""poster.png" "over-limit""#,
        r#""torn.svg" "unreadable-art""#,
    ];
    assert_eq!(refused, expected);
    assert_eq!((&added["faces"], page.names()[0], page.pictures()), (&json!([0]), "Leo", 1));
}

#[test]
fn a_photo_from_the_booth_takes_the_place_name_and_pose_of_its_model() {
    let mut page = Page::typed();
    let pose = page.state["faces"][0]["pose"].clone();
    for (stem, position) in [("lion", 0), ("owl", 2)] {
        let added = page.draw("photo.svg", 1 + position, json!({ "pose": stem }));
        assert_eq!(added["faces"], json!([position]));
        let gallery = page.state["gallery"].as_array().unwrap();
        assert!(gallery.iter().any(|model| model["stem"] == stem && model["face"].is_null()));
    }
    assert_eq!((&page.names()[..3], page.names().len()), (&["Lion", "Dot", "Owl"][..], 18));
    assert_eq!(page.state["faces"][0]["pose"], pose);
}

#[test]
fn built_in_faces_can_be_named_moved_removed_and_taken_back() {
    let mut page = Page::new(&[]);
    page.ok("change", json!({ "face": 2, "keys": { "name": "Roar" } }));
    page.ok("move", json!({ "face": 2, "to": 0 }));
    page.ok("remove", json!({ "face": 2 }));
    assert_eq!((&page.names()[..3], page.names().len()), (&["Roar", "Cheeky", "Moose"][..], 17));
    page.ok("take", json!({ "stem": "fish" }));
    page.draw("Mia.svg", 1, json!({}));
    assert_eq!((page.names()[0], page.names().len()), ("Mia", 18));
    assert_eq!(page.state["printable"], true);
}

#[test]
fn the_cover_follows_its_faces() {
    let mut page = Page::typed();
    page.ok("set", json!({ "keys": { "cover": [1, 0] } }));
    page.ok("change", json!({ "face": 1, "keys": { "name": "Spot" } }));
    assert_eq!(page.state["file"]["cover"], json!(["Spot", "Lion"]));
    page.ok("remove", json!({ "face": 1 }));
    assert_eq!(page.state["file"]["cover"], json!(["Lion"]));
}

#[test]
fn only_the_cards_that_an_edit_touches_get_a_new_version() {
    let mut page = Page::typed();
    page.ok("set", json!({ "keys": { "cards.captions": true } }));
    let before = page.state["faces"].clone();
    page.ok("change", json!({ "face": 1, "keys": { "name": "Spot" } }));
    let has_changed =
        |face: &usize| before[face]["version"] != page.state["faces"][face]["version"];
    assert_eq!((0..18).filter(has_changed).collect::<Vec<_>>(), [1]);
}

#[test]
fn a_bad_value_or_a_path_changes_nothing() {
    let mut page = Page::typed();
    for (command, args) in [
        ("set", json!({ "keys": { "title": "New", "print.paper": "a44" } })),
        ("set", json!({ "keys": { "rules.faces": 100_000 } })),
        ("set", json!({ "keys": { "cards.font": "../secret.ttf" } })),
        ("set", json!({ "keys": { "colour.0.back": "../secret.svg" } })),
        ("change", json!({ "face": 1, "keys": { "art": "../secret.svg" } })),
    ] {
        assert_eq!(page.send(command, args, &[]).unwrap_err()["reason"], "problems");
        assert_eq!(page.text(), TYPED);
    }
    assert_eq!(page.ok("state", json!({})), Value::Null);
}

#[test]
fn an_edit_never_overwrites_one_that_it_has_not_seen() {
    let mut page = Page::typed();
    page.ok("set", json!({ "keys": { "print.ink": "mono" } }));
    let theirs = TYPED.replace("Party", "Theirs");
    page.memory.write(DECK, theirs.as_bytes());
    for (command, args) in [("remove", json!({ "face": 0 })), ("undo", json!({}))] {
        assert_eq!(page.send(command, args, &[]).unwrap_err()["reason"], "stale");
    }
    page.ok("state", json!({}));
    assert!(page.state["settings"]["title"] == "Theirs" && page.state["canUndo"] == false);
    assert_eq!(page.text(), theirs);
}

#[test]
fn a_deck_file_that_cannot_be_read_is_shown_with_its_problem_and_left_alone() {
    let mut page = Page::new(&[(DECK, "fill = true\ntitle = \"Party")]);
    assert!(page.state["readable"] == false && page.state["problems"][0]["line"]["number"] == 2);
    assert!(page.send("set", json!({ "keys": { "title": "New" } }), &[]).is_err());
    assert!(page.add(&[("a.svg", drawing(1).as_bytes())], json!({})).is_err());
    assert_eq!((page.text().as_str(), page.pictures()), ("fill = true\ntitle = \"Party", 0));
}

#[test]
fn problems_are_in_the_language_of_the_deck() {
    let mut page = Page::new(&[(DECK, "fill = true\n[[face]]\nart = 'gone.jpg'")]);
    let english = page.state["faces"][0]["problems"][0].clone();
    page.ok("set", json!({ "keys": { "language": "de" } }));
    let german = &page.state["faces"][0]["problems"][0];
    assert_eq!((&german["code"], &german["key"]), (&json!("missing-art"), &json!("art")));
    assert_ne!(german["message"], english["message"]);
}

#[test]
fn leafing_through_the_pages_decodes_no_picture_again() {
    let mut page = Page::typed();
    let art = |page: &Page| {
        page.editor.last_view().unwrap().contents().unwrap().deck.faces[1].art.clone()
    };
    let before = art(&page);
    page.ok("documents", json!({}));
    page.ok("set", json!({ "keys": { "title": "New" } }));
    assert!(Arc::ptr_eq(&before, &art(&page)));
}

fn any_edit() -> impl Strategy<Value = (&'static str, Value)> {
    let face = || 0..19_usize;
    let setting = prop::sample::select(vec![
        json!({ "title": "A \"new\"\\ title" }),
        json!({ "title": null, "print.ink": null }),
        json!({ "print.back_offset": [0.5, -1.0], "print.box": true }),
        json!({ "colour.1.ink": "#2a6fd0", "colour.1.name": "Sea" }),
        json!({ "colours": 3 }),
        json!({ "cover": [1, 2] }),
        json!({ "rules.faces": 14 }),
        json!({ "language": "fr" }),
    ]);
    prop_oneof![
        setting.prop_map(|keys| ("set", json!({ "keys": keys }))),
        (face(), "[a-z#='\"]{1,6}")
            .prop_map(|(face, name)| ("change", json!({ "face": face, "keys": { "name": name } }))),
        (face(), face()).prop_map(|(face, to)| ("move", json!({ "face": face, "to": to }))),
        face().prop_map(|face| ("remove", json!({ "face": face }))),
        prop::option::of(face())
            .prop_map(|face| ("take", json!({ "stem": "owl", "replace": face }))),
        prop::option::of(face()).prop_map(|face| ("add", json!({ "replace": face }))),
        Just(("undo", json!({}))),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn any_edits_leave_a_whole_game_and_can_all_be_undone_and_redone(
        edits in prop::collection::vec(any_edit(), 1..10),
    ) {
        let mut page = Page::typed();
        for ((command, args), number) in edits.into_iter().zip(1..) {
            let outcome = match command {
                "add" => page.add(&[("new.svg", drawing(number).as_bytes())], args),
                _ => page.send(command, args, &[]),
            };
            prop_assert!(outcome.err().is_none_or(|refusal| refusal["reason"] == "stale"));
            prop_assert_eq!(&page.state["printable"], true, "{}", page.text());
            prop_assert!(page.text().contains("# the cartridge is low") || page.state["file"]["print"]["ink"].is_null());
        }
        let (edited, mut steps) = (page.text(), 0);
        while page.state["canUndo"] == true {
            page.ok("undo", json!({}));
            steps += 1;
        }
        prop_assert_eq!(page.text(), TYPED);
        (0..steps).for_each(|_| _ = page.ok("redo", json!({})));
        prop_assert_eq!(page.text(), edited);
    }
}
