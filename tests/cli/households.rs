//! Two players, a family's own words, and the PDFs that need no compiling.

use std::fs;

use serde_json::json;

use crate::support::pictures::{smiley, svg};
use crate::support::print::is_near;
use crate::support::*;

const POLISH: &str = include_str!("polish.toml");

#[track_caller]
fn assert_prints(desk: &Desk, file: &str, words: &str) {
    assert!(desk.text(&format!("out/{file}.pdf")).contains(&squeezed(words)), "{file}: {words}");
}

#[test]
fn two_players_have_one_game_everywhere() {
    let desk = Desk::new();
    assert_eq!(desk.build("--box")["files"][1]["pages"], 8);
    desk.build("--quick");
    for file in ["rulebook", "leaflet", "quick"] {
        assert_prints(&desk, file, "The guesser has one try per face.");
        assert_prints(&desk, file, "We suggest it for four");
    }
    for words in ["Only two of you?", "Record", "Our suggestion for four"] {
        assert_prints(&desk, "scorepad", words);
    }
    ["rulebook", "box"].into_iter().for_each(|file| assert_prints(&desk, file, "2 to 5 players"));
    assert!(!desk.text("out/quick.pdf").contains("pad"));
}

#[test]
fn a_words_file_as_it_is_written_changes_nothing() {
    for language in ["en", "fr"] {
        let desk = Desk::new();
        desk.ok(&format!("init plain --lang {language}"));
        desk.ok(&format!("init worded --lang {language} --words"));
        desk.ok("build plain --box --captions -o before");
        assert_eq!(desk.build("worded --box --captions")["problems"], json!([]));
        for file in desk.list("before") {
            assert!(desk.read(&format!("before/{file}")) == desk.read(&format!("out/{file}")));
        }
    }
}

#[test]
fn a_whole_translation_reaches_every_page() {
    let desk = Desk::new();
    desk.ok("init pl --words");
    let keys = |text: &str| -> Vec<String> {
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.filter_map(|line| line.split(" = ").next().map(Into::into)).collect()
    };
    assert_eq!(keys(&String::from_utf8(desk.read("pl/words.toml")).unwrap()), keys(POLISH));
    desk.write("pl/words.toml", POLISH);
    assert_eq!(desk.build("pl --box --captions")["problems"], json!([]));
    desk.ok("worksheet pl");
    for (file, words) in [
        ("rulebook", "4 pary bliźniaków: 4 punkty!"),
        ("rulebook", "7 dużych kart"),
        ("leaflet", "Jest was tylko dwoje?"),
        ("scorepad", "Czerwoni"),
        ("box", "15 minut"),
        ("cards", "Łoś"),
        ("worksheet", "Narysuj własną talię!"),
        ("worksheet", "Łoś"),
    ] {
        assert_prints(&desk, file, words);
    }
}

#[test]
fn mistakes_in_a_words_file_are_warnings_and_the_rest_is_printed() {
    let desk = Desk::new();
    let words = "[cover]\ntaglin = 'a'\nage = '<b>{agee}</b>'\ntime = ['x']\n[faces]\nlion = 'Lew'";
    desk.write("w.toml", words).deck("words = 'w.toml'\ncover = ['Lion']");
    let problems = desk.build("")["problems"].as_array().unwrap().clone();
    let found: Vec<_> =
        problems.iter().map(|it| (it["line"].clone(), it["code"].clone())).collect();
    assert_eq!(json!(found), json!([[2, "unknown-key"], [3, "unknown-key"], [4, "bad-value"]]));
    assert_says(&problems[0], "cover.tagline");
    assert_says(&problems[1], "`age`");
    for words in ["<b>{agee}</b>", "10 minutes", "Lew"] {
        assert_prints(&desk, "rulebook", words);
    }
}

#[test]
fn a_long_text_shrinks_to_stay_on_its_panel_of_the_leaflet() {
    let desk = Desk::new();
    desk.write("w.toml", format!("[race]\ngrab = '{}'", "Grab the card. ".repeat(30)));
    desk.deck("words = 'w.toml'").build("--box");
    assert_prints(&desk, "leaflet", &"Grab the card. ".repeat(30));
}

#[test]
fn another_language_and_a_guessed_section_point_to_the_words_file() {
    let desk = Desk::new();
    assert!(desk.run("build --lang pl").err.contains("--words"));
    desk.write("guess.toml", "fill = true\n[words]\ntitle = 'Gra'");
    assert_says(only(&desk.problems("guess.toml"), "bad-value"), "words.toml");
}

#[test]
fn a_small_deck_of_feelings_reads_like_one() {
    let desk = Desk::new();
    desk.ok("init few --pack feelings --faces 6");
    assert_eq!((desk.list("few/art").len(), &desk.build("few")["problems"]), (6, &json!([])));
    for words in ["Ages 3 and up", "Name the feeling", "When did you feel it?"] {
        assert_prints(&desk, "rulebook", words);
    }
    assert_eq!(desk.build("few --box")["problems"], json!([]));
    for words in ["Name the feeling", "When did you feel it?"] {
        assert_prints(&desk, "leaflet", words);
    }
}

#[test]
fn no_example_shows_a_card_with_a_warning() {
    let desk = Desk::new();
    desk.write("a.svg", svg("<circle cx='50' cy='50' r='48' fill='#f0f'/>"))
        .write("b.svg", smiley(1));
    let face =
        |art, eyes| format!("[[face]]\nart = '{art}'\npose = {{ lips = 'o', eyes = '{eyes}' }}\n");
    desk.deck(&(face("a.svg", "up") + &face("b.svg", "down")));
    assert_eq!(codes(desk.build("")["problems"].as_array().unwrap()), ["look-alike"]);
    let shows_it = |page| {
        desk.page("out/rulebook.pdf", page, 40.0).find_by(|it| is_near(it, [255, 0, 255])).is_some()
    };
    assert_eq!([4, 5, 6, 7, 8].map(shows_it), [false, false, false, false, true]);
}

#[test]
fn the_ready_made_pdfs_are_what_the_program_builds() {
    let desk = Desk::new();
    for (language, paper) in [("en", "a4"), ("en", "letter"), ("fr", "a4")] {
        let name = format!("print/quick-{language}-{paper}.pdf");
        desk.build(&format!("--quick --lang {language} --paper {paper}"));
        if std::env::var_os("GRIMACES_ACCEPT").is_some() {
            fs::write(project(&name), desk.read("out/quick.pdf")).unwrap();
        }
        let is_current = fs::read(project(&name)).unwrap() == desk.read("out/quick.pdf");
        assert!(is_current, "remake {name} with GRIMACES_ACCEPT=1 cargo test --release ready_made");
    }
}
