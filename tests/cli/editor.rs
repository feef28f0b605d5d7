//! `edit`, through its server. The commands themselves are tested beside their code.

pub mod client;
mod groups;
mod guards;

use std::io::{Cursor, Write};

use client::Editor;
use serde_json::json;
use zip::ZipArchive;

use crate::support::pictures::{from_jpeg, jpeg, quarters, smiley};
use crate::support::{Desk, holds};

#[test]
fn an_untouched_deck_prints_as_the_built_in_one_and_makes_no_folder() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, "");
    let cards = editor.pdf("cards");
    assert!(desk.list("").is_empty());
    desk.ok("build");
    assert!(cards == desk.read("out/cards.pdf"));

    editor.set(json!({ "title": "Party" }));
    assert!(holds(&desk.read("grimaces-deck/deck.toml"), "title = \"Party\""));
}

#[test]
fn a_folder_of_pictures_becomes_a_deck_whose_downloads_are_what_build_writes() {
    let desk = Desk::new();
    desk.write("party/Mia.svg", smiley(0)).write("party/Leo.svg", smiley(1));
    let editor = Editor::start(&desk, "party --lang de");
    assert_eq!(
        editor.add(&[("Zoé.jpg", &jpeg(&quarters(900, 1200)))])["faces"],
        json!([editor.id(2)])
    );
    let keys = json!({ "crop": [0.1, 0.1, 0.6, 0.66], "rotate": 90, "finish": "none" });
    editor.edit("change", 2, json!({ "keys": keys }));
    editor.edit("remove", 0, json!({}));
    editor.set(json!({ "cards.captions": true, "print.box": true }));

    desk.ok("build party");
    assert!(desk.text("out/cards.pdf").contains("Zoé") && desk.path("party/Leo.svg").exists());
    let listed = editor.ask("documents", json!({})).value()["printouts"].take();
    for file in desk.list("out") {
        let (name, built) = (file.trim_end_matches(".pdf"), desk.read(&format!("out/{file}")));
        assert!(editor.pdf(name) == built, "{file}");
        let pages = lopdf::Document::load_mem(&built).unwrap().get_pages().len();
        let is_it = |it: &serde_json::Value| it["document"] == name && it["pages"] == pages;
        assert!(listed.as_array().unwrap().iter().any(is_it), "{file} in {listed}");
    }
}

#[test]
fn a_saved_deck_has_its_comments_and_pictures_and_opens_everywhere() {
    let desk = Desk::new();
    let deck = "# For Mia\nfill = true\n[cards]\ncaptions = true\n[[face]]\nart = '../Mia.svg'\n";
    desk.write("Mia.svg", smiley(0)).write("party/deck.toml", deck).write("party/diary.txt", "");
    let editor = Editor::start(&desk, "party");
    editor.add(&[("Leo.svg", smiley(1).as_bytes())]);
    let (cards, zip) =
        (editor.pdf("cards"), editor.ask("download", json!({ "kind": "deck" })).body);
    assert_eq!(ZipArchive::new(Cursor::new(&zip)).unwrap().len(), 3);

    let elsewhere = Desk::new();
    elsewhere.write("saved.zip", &zip).ok("build saved.zip");
    assert!(elsewhere.read("out/cards.pdf") == cards);
    assert!(Editor::start(&elsewhere, "saved.zip").pdf("cards") == cards);
    assert!(holds(&elsewhere.read("saved/deck.toml"), "# For Mia"));
}

#[test]
fn a_zip_of_pictures_gives_a_face_for_each_and_names_the_bad_one() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in
        [("a/Mia.svg", smiley(0)), ("../b/Leo.svg", smiley(1)), ("a/bad.png", "?".into())]
    {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let desk = Desk::new();
    let added = Editor::start(&desk, "deck").add(&[("class.zip", zip.finish().unwrap().get_ref())]);
    let names = [0, 1].map(|face| &added["state"]["faces"][face]["name"]);
    assert_eq!(
        (names, &added["refused"][0]["file"]),
        ([&json!("Mia"), &json!("Leo")], &json!("bad.png"))
    );
    assert_eq!(desk.list("deck/art"), ["picture-1.svg", "picture-2.svg"]);
}

#[test]
fn every_page_can_be_shown_and_every_export_downloaded() {
    let desk = Desk::new();
    desk.deck("[rules]\nfaces = 12\n");
    let editor = Editor::start(&desk, "");
    for printout in
        editor.ask("documents", json!({})).value()["printouts"].take().as_array().unwrap()
    {
        let last = printout["pages"].as_u64().unwrap() - 1;
        let page = json!({ "kind": "page", "document": printout["document"], "page": last });
        let picture = editor.ask("picture", json!({ "of": page, "width": 120 })).body;
        let picture = from_jpeg(&picture);
        assert!(picture.iter().any(|&level| level < 200), "{page} is blank");
        assert_eq!(picture.width(), 120);
        assert!(editor.pdf(printout["document"].as_str().unwrap()).starts_with(b"%PDF"));
    }
    let download = |order| editor.ask("download", order).body;
    desk.ok("export cut -o cut");
    let cut = download(json!({ "kind": "export", "target": "cut" }));
    assert_eq!(ZipArchive::new(Cursor::new(cut)).unwrap().len(), desk.list("cut").len());
    desk.ok("export press");
    assert!(
        download(json!({ "kind": "export", "target": "press" }))
            == desk.read("out/cards-press.pdf")
    );
    let name = editor.state()["faces"][1]["name"].clone();
    desk.ok(&format!("build --only {}", name.as_str().unwrap()));
    assert!(
        download(json!({ "kind": "reprint", "faces": [editor.id(1)] }))
            == desk.read("out/cards.pdf")
    );
}

#[test]
fn the_check_shows_look_alikes_by_their_ids() {
    let desk = Desk::new();
    let face = |file, eyes| {
        format!(
            "[[face]]\nart = '{file}'\npose = {{ eyes = '{eyes}', mouth = 'open', hands = 'up' }}\n"
        )
    };
    desk.write("a.svg", smiley(0)).write("b.svg", smiley(1));
    desk.deck(&format!(
        "[[face]]\nart = 'builtin:owl'\n{}{}",
        face("a.svg", "shut"),
        face("b.svg", "wide")
    ));
    let editor = Editor::start(&desk, "");
    let verdict = editor.ask("check", json!({})).value();
    assert!(
        verdict["level"] == "doubtful"
            && verdict["problems"][0]["faces"] == json!([editor.id(1), editor.id(2)]),
        "{verdict}"
    );
}

#[test]
fn the_whole_gallery_can_be_asked_for_at_once() {
    let desk = Desk::new();
    let editor = &Editor::start(&desk, "");
    let state = editor.state();
    std::thread::scope(|scope| {
        for model in state["gallery"].as_array().unwrap() {
            let request =
                json!({ "of": { "kind": "built-in", "stem": model["stem"] }, "width": 80 });
            scope.spawn(move || {
                assert_eq!(editor.send("picture", request, &json!(null)).status, 200)
            });
        }
    });
}

#[test]
fn the_calibration_sheet_of_the_editor_names_no_flag() {
    let desk = Desk::new();
    desk.write("editor.pdf", Editor::start(&desk, "").pdf("calibration")).ok("calibrate");
    assert!(desk.text("out/calibration.pdf").contains("--back-offset"));
    let text = desk.text("editor.pdf");
    assert!(!text.contains("--") && text.contains("editor"), "{text}");
}
