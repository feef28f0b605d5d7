//! What `build` writes, and what it leaves alone.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::pictures::smiley;
use crate::support::print::paper;
use crate::support::*;

const PDFS: [&str; 3] = ["cards.pdf", "rulebook.pdf", "scorepad.pdf"];

#[test]
fn a_bare_build_makes_three_small_vector_pdfs() {
    let desk = Desk::new();
    let run = desk.ok("build");
    assert!(
        run.err.is_empty() && run.out.contains("actual size") && run.out.contains("long edge"),
        "{}{}",
        run.out,
        run.err
    );
    assert_eq!(desk.list("out"), PDFS);
    let pdfs = PDFS.map(|name| desk.read(&format!("out/{name}")));
    assert!(
        pdfs.iter().map(Vec::len).sum::<usize>() < 1_000_000
            && !pdfs.iter().any(|pdf| holds(pdf, "/Image"))
    );
    assert!(holds(&pdfs[0], "/PrintScaling/None") && holds(&pdfs[0], "/Duplex/DuplexFlipLongEdge"));
    // Each face once, and for each colour two backdrops and the three parts of its back.
    assert_eq!(pdfs[0].windows(13).filter(|window| window == b"/Subtype/Form").count(), 18 + 2 * 5);
}

#[test]
fn json_lists_the_files_and_every_front() {
    let result = Desk::new().build("");
    assert_eq!(
        result["files"][0],
        json!({"path": std::path::Path::new("out").join("cards.pdf"), "pages": 12})
    );
    assert_eq!(result["cards"].as_array().unwrap().len(), 72);
    let first = json!({"face": "Cheeky", "colour": "red", "size": "large", "page": 1, "x_mm": 9.75, "y_mm": 15.15, "width_mm": 63.5, "height_mm": 88.9});
    assert_eq!(
        (&result["cards"][0], &result["cards"][71]["page"], &result["problems"]),
        (&first, &json!(11), &json!([]))
    );
}

#[test]
fn the_same_deck_gives_the_same_bytes_from_anywhere() {
    let (home, elsewhere) = (Desk::new(), Desk::new());
    home.ok("init deck");
    home.ok("build -o built-in");
    Run::of(elsewhere.command("build").arg(home.path("deck")).env("RAYON_NUM_THREADS", "5"));
    Run::of(elsewhere.command("build -o template").arg(project("templates/deck.toml")));
    for name in PDFS {
        let expected = home.read(&format!("built-in/{name}"));
        assert!(
            ["out", "template"]
                .iter()
                .all(|folder| elsewhere.read(&format!("{folder}/{name}")) == expected),
            "{name}"
        );
    }
}

#[test]
fn a_failed_build_leaves_the_earlier_files_whole() {
    let desk = Desk::new();
    desk.ok("build");
    let before = desk.read("out/cards.pdf");
    let broken = desk.deck_with("broken.svg", "<svg").run("build --json");
    assert_eq!((broken.status, &broken.json()["files"]), (1, &json!([])));

    desk.deck("title = \"Another\"").write("out/box.pdf/in-the-way", "");
    let blocked = desk.run("build --box");
    assert!(blocked.status == 1 && blocked.err.contains("box.pdf"));
    assert!(desk.read("out/cards.pdf") == before && desk.list("out").len() == 4);
}

#[test]
fn a_flag_beats_the_deck_which_beats_the_locale() {
    let desk = Desk::new();
    let built = |locale: &str, flags: &str| {
        assert_eq!(
            Run::of(desk.command(&format!("build {flags}")).env("LC_ALL", locale)).status,
            0
        );
        (paper(&desk.read("out/cards.pdf"))[0], desk.text("out/scorepad.pdf").contains("Manche"))
    };
    assert_eq!(built("fr_CA.UTF-8", ""), (215.9, true));
    assert_eq!(built("ja_JP.UTF-8", ""), (210.0, false));
    desk.deck("language = \"en\"\n[print]\npaper = \"a3\"");
    assert_eq!(built("fr_CA.UTF-8", ""), (297.0, false));
    assert_eq!(built("en_US", "--paper 200x300mm --lang fr"), (200.0, true));
}

#[test]
fn the_rulebook_is_true_of_its_deck() {
    let desk = Desk::new();
    let faces: String = (0..6).map(|n| format!("[[face]]\nart = \"{n}.svg\"\n")).collect();
    (0..6).for_each(|n| _ = desk.write(&format!("{n}.svg"), smiley(5 * n % 24)));
    desk.deck(&format!(
        "[rules]\nfaces = 24\ndraw = 5\nrace = 9\n[[colour]]\nname = \"blue\"\n[[colour]]\nname = \"Tigers\"\n{faces}"
    ));
    desk.build("--lang fr");
    let text = desk.text("out/rulebook.pdf");
    for words in [
        "96 cartes",
        "24 grandes cartes",
        "en pioche 5 et",
        "pioche 9 grandes",
        "Bleu",
        "Tigers",
        "Clin d’œil",
    ] {
        assert!(text.contains(&squeezed(words)), "{words}");
    }
    assert!(["18", "Rouge", "Vert"].iter().all(|stale| !text.contains(stale)));
}

#[test]
fn every_language_and_a_long_title_pass_the_preflight() {
    let title = "The Great <Martin> & (Dupont) {faces} Family \\ Christmas 2026!";
    let desk = Desk::new();
    desk.deck(&format!("title = '{title}'\n[cards]\ncaptions = true"));
    let variants = [
        "en",
        "fr --paper letter",
        "de --backs fold --paper letter",
        "es --ink saver --backs duplex-short",
        "it --ink outline --booklet",
    ];
    for flags in variants {
        assert_eq!(desk.build(&format!("--box --lang {flags}"))["problems"], json!([]), "{flags}");
        for file in ["cards", "rulebook", "scorepad", "box"] {
            let text = desk.text(&format!("out/{file}.pdf"));
            assert!(
                text.contains(&squeezed(title)) && !text.replace("{faces}", "").contains('{'),
                "{flags} {file}"
            );
        }
    }
}

#[test]
fn captions_are_printed_as_typed_or_refused_by_name() {
    let desk = Desk::new();
    let names = [
        "Zoé",
        "Œil",
        "Łucja",
        "Аня",
        "Ouch: 1/2?",
        "A name so long that it has to wrap and shrink to fit",
    ];
    let faces = names
        .iter()
        .zip(["fish", "owl", "lion", "wink", "yawn", "moose"])
        .map(|(name, art)| format!("[[face]]\nname = \"{name}\"\nart = \"builtin:{art}\"\n"));
    desk.deck(&format!("[cards]\ncaptions = true\n{}", faces.collect::<String>())).build("");
    let text = desk.text("out/cards.pdf");
    assert!(names.iter().all(|name| text.matches(&squeezed(name)).count() == 4), "{text}");

    let problems = desk
        .deck("[cards]\ncaptions = true\n[[face]]\nname = \"A\\U0010FFFD\"\nart = \"builtin:fish\"")
        .problems("");
    assert_says(only(&problems, "missing-glyph"), "U+10FFFD");
}

#[test]
fn a_decks_own_font_sets_its_title() {
    let desk = Desk::new();
    desk.write("Slanted.ttf", notosans::ITALIC_TTF)
        .deck("[cards]\nfont = \"slanted.TTF\"")
        .build("");
    assert!(holds(&desk.read("out/cards.pdf"), "+NotoSans-Italic"));
    assert_eq!(codes(&desk.write("Slanted.ttf", "no font").problems("")), ["missing-font"]);
}

#[test]
fn the_booklet_reads_in_order_once_folded() {
    let desk = Desk::new();
    assert_eq!(desk.build("--booklet")["files"][1]["pages"], 4);
    assert_eq!(paper(&desk.read("out/rulebook.pdf")), [297.0, 210.0]);
    let text = desk.text("out/rulebook.pdf");
    // Pages 8 1, 2 7, 6 3, 4 5.
    let order = [
        "Meet the faces",
        "Pull a face.",
        "Where to start",
        "What if",
        "count the points",
        "The race",
        "The team game",
        "Be quick",
    ];
    assert!(order.map(|words| text.find(&squeezed(words)).unwrap()).is_sorted());
}

#[test]
fn watch_rebuilds_and_survives_a_broken_save() {
    struct Watcher(std::process::Child);
    impl Drop for Watcher {
        fn drop(&mut self) {
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }
    let desk = Desk::new();
    desk.write("faces/one.svg", smiley(0));
    let mut watcher = Watcher(
        desk.command("build faces --fill --watch --json -o faces")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap(),
    );
    let (sender, results) = mpsc::channel();
    let lines = BufReader::new(watcher.0.stdout.take().unwrap()).lines();
    std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let wait_for = |words: &str| -> Value {
        let line =
            std::iter::repeat_with(|| results.recv_timeout(Duration::from_secs(60)).unwrap())
                .find(|line| line.contains(words));
        serde_json::from_str(&line.unwrap()).unwrap()
    };
    wait_for("cards.pdf");
    let first = desk.read("faces/cards.pdf");
    desk.write("faces/one.svg", "<svg");
    wait_for("unreadable-art");
    assert!(desk.read("faces/cards.pdf") == first);
    desk.write("faces/one.svg", smiley(5));
    wait_for("cards.pdf");
    assert!(desk.read("faces/cards.pdf") != first);
    desk.write("faces/two.svg", smiley(10));
    assert_eq!(wait_for(r#""face":"Two""#)["cards"][1]["face"], "Two");
    desk.write("faces/words.toml", "faces.fish = 'Ryba'");
    desk.write("faces/deck.toml", "words = 'words.toml'");
    wait_for("Ryba");
    desk.write("faces/words.toml", "faces.fish = 'Karp'");
    wait_for("Karp");
}
