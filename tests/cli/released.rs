//! The interface as it has been released. Programs rely on all of it, so nothing here may change.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use grimaces_print::{Built, Problem};
use serde_json::Value;

use crate::cut_outs::has_models;
use crate::framing::scene::{SKINS, head, photo};
use crate::support::pictures::{case, jpeg, smiley};
use crate::support::*;

/// Each call, with files that it writes.
const CALLS: &[(&str, &str)] = &[
    ("build", "out/cards.pdf out/rulebook.pdf out/scorepad.pdf"),
    ("build faces --faces 12 --fill -o a --paper letter --lang de --json", "a/cards.pdf"),
    ("build --out a --backs duplex-short --back-offset -1,0.5 --ink saver", "a/cards.pdf"),
    ("build --backs fold --ink outline --paper a3 --booklet", "out/rulebook.pdf"),
    ("build --backs none --ink full --box --stock 0.25 --sleeves", "out/box.pdf out/leaflet.pdf"),
    ("build --backs duplex-long --paper 200x280mm --lang it", "out/cards.pdf"),
    ("simulate faces --fill --faces 12 --games 9 --seed 2 --report r.pdf", "r.pdf"),
    ("simulate --players 3 --skill child --games 9 --json", ""),
    ("simulate --players 4 --skill adult --games 9", ""),
    ("simulate --players 5 --skill perfect --games 9", ""),
    ("simulate --skill blind --games 9", ""),
    ("init new --lang es", "new/deck.toml new/art/fish.svg new/shot-list.pdf"),
    ("init new --from faces", "new/deck.toml new/art/Smile.svg new/shot-list.pdf"),
    ("calibrate", "out/calibration.pdf"),
    (
        "calibrate -o a --paper legal --lang fr --backs duplex-short --back-offset 1,2",
        "a/calibration.pdf",
    ),
    ("export png tiny.toml", "out/red-large-01-smile.png out/green-small-back.png"),
    ("export tgc tiny.toml --ink saver --lang en", "out/red-large-01-smile.png"),
    ("export mpc tiny.toml --out a", "a/red-small-01-smile.png"),
    ("export tts tiny.toml --url https://example.org/x", "out/tabletop-simulator.json"),
    (
        "export cut faces --fill --faces 18 --paper tabloid --backs none --back-offset 0,0",
        "out/cut-sheet-01.svg",
    ),
    (
        "build faces --fill --title Ours --captions --large tarot --small 40x50mm --blank 1",
        "out/cards.pdf",
    ),
    ("build tiny.toml --ink mono --gutter 6 --marks edge --back-style solid", "out/cards.pdf"),
    ("build tiny.toml --back-angle -0.3 --scale 100.5,101 --only Smile", "out/cards.pdf"),
    ("simulate --games 9 --details --ink mono --title Ours --paper a4", ""),
    ("init new --from faces/Smile.svg --split", "new/deck.toml new/art/Smile.svg"),
    ("calibrate --back-angle 0.3 --scale 100,101", "out/calibration.pdf"),
    ("export press tiny.toml --back-style light", "out/cards-press.pdf"),
    ("worksheet -o a --lang de --paper letter --json", "a/worksheet.pdf"),
    ("build --quick --pack feelings --faces 6 --draw 2 --race 3", "out/quick.pdf"),
    ("build tiny.toml --backs by-hand --dedication Yours", "out/cards.pdf out/backs.pdf"),
    ("build tiny.toml --background auto --pack classic", "out/cards.pdf"),
    ("build tiny.toml --background keep", "out/cards.pdf"),
    ("export png tiny.toml --background remove --dedication Yours", "out/green-small-back.png"),
    ("simulate tiny.toml --games 9 --background fade --pack feelings --draw 1 --race 1", ""),
    ("init new --pack feelings", "new/deck.toml new/art/happy.svg"),
    ("init new --from faces --pick 18", "new/deck.toml new/art/Smile.svg"),
    ("worksheet --pack feelings", "out/worksheet.pdf"),
    ("edit --port 8000 --no-open --lang fr --help", ""),
    ("completions bash", ""),
    ("completions elvish", ""),
    ("completions fish", ""),
    ("completions powershell", ""),
    ("completions zsh", ""),
    ("--version", ""),
    ("help build", ""),
];

const TINY: &str = r#"fill = true
rules = { faces = 2, draw = 1, race = 1 }
face = [{ art = "faces/Smile.svg" }]"#;

#[test]
fn every_command_and_flag_works() {
    for (call, files) in CALLS {
        let desk = Desk::new();
        desk.write("faces/Smile.svg", smiley(0)).write("tiny.toml", TINY).ok(call);
        for file in files.split_whitespace() {
            assert!(desk.path(file).is_file(), "`{call}` wrote no {file}");
        }
    }
    assert!(Desk::new().ok("build --help").out.contains("--watch"));
}

#[test]
fn an_export_writes_every_file_name() {
    let piles = ["red-large", "red-small", "green-large", "green-small"];
    let cards = "01-smile.png 02-cheeky.png back.png";
    for target in ["png", "tgc", "mpc"] {
        let desk = Desk::new();
        desk.write("faces/Smile.svg", smiley(0)).write("tiny.toml", TINY);
        desk.ok(&format!("export {target} tiny.toml"));
        for (pile, ending) in piles.iter().flat_map(|it| cards.split(' ').map(move |end| (it, end)))
        {
            let name = format!("{pile}-{ending}");
            assert!(desk.path("out").join(&name).is_file(), "{target}: {name}");
        }
    }
}

/// The keys that `format-1.toml` lacks, and a photo of worksheets as they were first printed.
#[test]
fn a_stored_deck_with_a_worksheet_photo_opens() {
    let desk = Desk::new();
    desk.write("deck.toml", include_str!("stored-deck.toml"))
        .write("art/picture-1.jpg", case("two-worksheets.jpg"))
        .write("art/picture-2.tif", case("tiff/three-pages.tif"));
    let built = desk.build("");
    assert_eq!(codes(built["problems"].as_array().unwrap()), ["low-resolution"]);
    assert!(desk.path("out/box.pdf").is_file());
    // The page that was read when a picture gave only one is still the first: it is drawn in blue.
    let mia = desk.page("out/cards.pdf", 1, 150.0).cut(Area::of(&built["cards"][0]));
    assert!(mia.find_by(|[r, g, b]| r < 90 && g < 90 && b > 150).is_some_and(|it| it.w > 10.0));
}

/// The keys that the editor of 1abf7bb wrote, on a photo that is drawn here.
#[test]
fn a_stored_deck_with_strokes_and_a_cover_by_place_opens() {
    let desk = Desk::new();
    let portrait = |skin| jpeg(&photo([800, 1000], &head([400, 480], 220.0, skin, 0)));
    desk.write("deck.toml", include_str!("stored-present.toml"))
        .write("art/picture-1.jpg", portrait(SKINS[0]))
        .write("art/picture-2.jpg", portrait(SKINS[2]));
    let problems = desk.problems("");
    assert!(!codes(&problems).contains(&"look-alike"), "`unlike` holds: {problems:?}");
    desk.write("alike.toml", include_str!("stored-present.toml").replace("unlike = [1]", ""));
    only(&desk.problems("alike.toml"), "look-alike");
    let is_wall = |[red, green, blue]: [u8; 3]| blue > green && blue > red.saturating_add(15);
    let card = desk.first_card("");
    assert!(is_wall(card.at(9.0, 44.0)), "the stroke puts the wall back");
    assert_eq!(is_wall(card.at(54.0, 44.0)), !has_models());
    let rulebook = desk.text("out/rulebook.pdf");
    assert!(rulebook.contains("Pullandtell") && rulebook.contains("ForMia"));

    let by_place = desk.read("out/rulebook.pdf");
    for (cover, is_same) in [("['Tom', 'Mia']", true), ("['Mia', 'Tom']", false)] {
        desk.write("deck.toml", include_str!("stored-present.toml").replace("[2, 1]", cover));
        desk.build("");
        assert_eq!(desk.read("out/rulebook.pdf") == by_place, is_same, "{cover}");
    }
}

/// Keeps a code from being renamed together with the test that raises it.
#[test]
fn every_problem_code_keeps_its_name() {
    const CODES: &str = "unreadable-deck syntax unknown-key bad-value over-limit missing-art \
        unreadable-art blank-art lost-element outside-link skipped-file low-resolution check-crop \
        missing-font missing-glyph face-count composition unplayable duplicate-name duplicate-face \
        look-alike similar-colours does-not-fit dead-margin text-over-cut small-text unused-setting \
        cannot-write stale-file no-models no-grimace";
    let declared = include_str!("../../src/base/problem.rs");
    for code in CODES.split_whitespace() {
        assert!(declared.contains(&format!(" = \"{code}\",")), "{code}");
    }
}

#[test]
fn a_worksheet_has_every_json_key() {
    let result = Desk::new().ok("worksheet --json").json();
    assert_has(&result, "files:list frames:list problems:list");
    assert_has(
        &result["frames"][0],
        "page:whole x_mm:number y_mm:number width_mm:number height_mm:number",
    );
}

/// `keys` is a list of `name:type`.
#[track_caller]
fn assert_has(object: &Value, keys: &str) {
    for (key, kind) in keys.split_whitespace().map(|key| key.split_once(':').unwrap()) {
        let value = &object[key];
        let fits = match kind {
            "text" => value.is_string(),
            "whole" => value.is_u64(),
            "number" => value.is_number(),
            "flag" => value.is_boolean(),
            "list" => value.is_array(),
            _ => panic!("no such type: {kind}"),
        };
        assert!(fits, "{key} is no {kind} in {object}");
    }
}

#[test]
fn a_build_has_every_json_key() {
    let result = Desk::new().build("");
    assert_has(&result, "files:list cards:list problems:list");
    assert_has(&result["files"][0], "path:text pages:whole");
    assert_has(
        &result["cards"][0],
        "face:text colour:text size:text page:whole \
         x_mm:number y_mm:number width_mm:number height_mm:number",
    );
}

#[test]
fn a_simulation_has_every_json_key() {
    let report = Desk::new().ok("simulate --games 999 --json").json();
    assert_has(
        &report,
        "valid:flag composition:list results:list hardest_faces:list confused_pairs:list \
         problems:list",
    );
    assert_has(&report["composition"][0], "colour:text large:whole small:whole");
    assert_has(
        &report["results"][1],
        "players:whole skill:text games:whole seed:whole mean_points:number \
         mean_points_ci95:list win_share:list win_share_ci95:list tie_share:number \
         tie_share_ci95:list points_share:list round_one_points_share:list random_draws:whole",
    );
    for list in ["hardest_faces", "confused_pairs"] {
        assert_has(&report[list][0], "faces:list share:number advice:text");
    }
    assert_has(
        &report["assumptions"],
        "note:text recall:number pace_spread:number confusion:number slip:number",
    );
}

#[test]
fn a_problem_has_every_json_key() {
    let problems = Desk::new().deck("[[face]]\nname = \"Mia\"\nart = \"gone.jpg\"").problems("");
    let problem = only(&problems, "missing-art");
    assert_has(problem, "severity:text code:text message:text file:text line:whole text:text");
    assert_eq!((&problem["severity"], &problem["faces"][0]), (&"error".into(), &"Mia".into()));

    let twins = r#"face = [
        { art = "builtin:fish", pose = { eyes = "open", mouth = "grin" } },
        { art = "builtin:lion", pose = { eyes = "shut", mouth = "grin" } }]"#;
    assert_has(only(&Desk::new().deck(twins).problems(""), "look-alike"), "suggestion:text");
}

#[test]
fn the_library_has_every_item() {
    fn is_a_value<T: Clone + PartialEq + std::error::Error + Send + Sync + Unpin + 'static>() {}
    fn is_shareable<T: std::fmt::Debug + Send + Sync + Unpin + 'static>() {}
    fn survives_a_panic<T: std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    is_a_value::<Problem>();
    is_shareable::<Built>();
    survives_a_panic::<(Problem, Built)>();

    let build: fn(Option<&Path>) -> Built = grimaces_print::build;
    let check: fn(Option<&Path>) -> Vec<Problem> = grimaces_print::check;
    let built = build(None);
    let files: Vec<(&str, &[u8])> = built.files().collect();
    let problems: &[Problem] = built.problems();
    assert!(files.len() == 3 && files.iter().all(|(_, pdf)| pdf.starts_with(b"%PDF")));
    assert_eq!(problems, []);

    let problem = &check(Some("no-such-deck".as_ref()))[0];
    let code: &'static str = problem.code();
    assert!(problem.is_error() && code == "unreadable-deck");
    assert!(problem.to_string().starts_with("no-such-deck: There is no such file"));
}

/// `.ci/run` also compiles this without the default features.
#[test]
fn the_library_runs_the_command_line() {
    let desk = Desk::new();
    let call = ["grimaces-print", "calibrate", "-o"].map(OsString::from);
    let status = grimaces_print::run(call.into_iter().chain([desk.path("out").into()]));
    assert_eq!((status, desk.list("out")), (ExitCode::SUCCESS, vec!["calibration.pdf".into()]));
}

#[test]
fn a_small_stored_deck_is_filled_with_the_faces_that_it_had() {
    let desk = Desk::new();
    for lines in ["rules = { faces = 7, draw = 3 }", "rules.faces = 7\n[[colour]]"] {
        let built = desk.write("deck.toml", format!("fill = true\n{lines}")).build("");
        let names = built["cards"].as_array().unwrap()[..4].iter().map(|card| &card["face"]);
        assert!(names.eq(["Cheeky", "Fish", "Lion", "Moose"].map(Value::from).iter()), "{lines}");
    }
}
