//! `deck.toml` as people type it, and get it wrong.

use crate::support::pictures::smiley;
use crate::support::*;

const CLEAN: &str = r##"fill = true
title = "Têtes à claques"
[print]
paper = "letter"
backs = "duplex-short"
back_offset = [1.5, -0.5]
[cards]
large = "63.5x88.9mm"
[[colour]]
name = "blue"
ink = "#0033cc"
[[colour]]
name = "amber"
ink = "#ffa500"
[[face]]
name = "Zoé"
art = "art/tongue-zoé.svg"
"##;

#[test]
fn every_spelling_gives_the_clean_files_cards() {
    let desk = Desk::new();
    let cards = |deck: &[u8]| {
        desk.write("deck.toml", deck).build("");
        desk.read("out/cards.pdf")
    };
    desk.write("art/tongue-zoe\u{301}.svg", smiley(1));
    let expected = cards(CLEAN.as_bytes());
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{feff}{CLEAN}");
    let mut variants: Vec<Vec<u8>> = vec![
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into(),
    ];
    let changes = [
        ("\n", "\r\n"),
        ("art/", "art\\"),
        ("art/", ".\\\\art\\\\"),
        ("art/tongue-zoé.svg", "Art/Tongue-ZOÉ.SVG"),
        ("é", "e\u{301}"),
        ("letter", "Letter"),
        ("letter", "ｌｅｔｔｅｒ"),
        ("duplex-short", "Duplex Short"),
        ("colour", "color"),
        ("#0033cc", "#03C"),
        ("#ffa500", "Orange"),
        ("63.5x88.9mm", "6,35 x 8,89 cm"),
        ("63.5x88.9mm", "2.5x3.5in"),
        ("[1.5, -0.5]", "[\"1,5 mm\", \"-0,05cm\"]"),
    ];
    variants.extend(changes.map(|(from, to)| CLEAN.replace(from, to).into()));
    for variant in variants {
        assert!(cards(&variant) == expected, "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn all_problems_come_at_once_each_with_its_line() {
    let desk = Desk::new();
    desk.write("fish.svg", smiley(0)).deck("titel = \"x\"\npaper = \"a4\"\n[print]\nink = \"savr\"\n[[face]]\nart = \"fihs.svg\"\n[[face]]\nname = \"No art\"");
    let problems = desk.problems("");
    let expected = [
        (2, "Did you mean `title`?"),
        (3, "under [print]"),
        (5, "Did you mean `saver`?"),
        (8, "no `art`"),
        (7, "Did you mean `fish.svg`?"),
    ];
    assert_eq!(problems.len(), expected.len(), "{problems:#?}");
    for (line, words) in expected {
        assert_says(
            problems
                .iter()
                .find(|problem| problem["line"] == line && problem["file"] == "deck.toml")
                .unwrap(),
            words,
        );
    }
    let run = desk.run("build");
    assert!(
        run.status == 1
            && run.out.is_empty()
            && run.err.contains("deck.toml:2")
            && run.err.contains("titel = \"x\"")
    );
}

#[test]
fn what_is_ambiguous_or_not_toml_has_its_cause_named() {
    let cases = [
        ("title = “Mine”", "curly quotes"),
        ("title\u{a0}= \"Mine\"", "no-break"),
        ("title = Mine", "no quotes"),
        ("title = \"Mine", "quote is missing"),
        ("[cards]\ncaptions = True", "lower case"),
        ("[print]\nstock = 0,3", "decimal comma"),
        ("[print]\nback_offset = [1,5, 0,5]", "decimal comma"),
        ("[cards]\nlarge = \"63x88\"", "Add the unit"),
        ("[rules]\ndraw = 0", "from 1 up"),
        ("[[face]]\nart = \"builtin:fsh\"", "Did you mean `fish`?"),
        ("[[face]]\nart = \"builtin:fish\"\ncrop = [50, 0, 600, 900]", "within the photo"),
        ("format = 2", "update it"),
    ];
    for (lines, cause) in cases {
        assert_says(&Desk::new().deck(lines).problems("")[0], cause);
    }
}

#[test]
fn a_wrong_count_gives_both_numbers_and_the_ways_out() {
    let desk = Desk::new();
    (0..14).for_each(|n| _ = desk.write(&format!("faces/{n}.svg"), smiley(n)));
    let problems = desk.problems("faces");
    ["14 faces", "18", "Add 4", "--fill", "--faces 14"]
        .iter()
        .for_each(|words| assert_says(only(&problems, "face-count"), words));
    assert_eq!(
        ["--fill", "--faces 14"]
            .map(|flag| desk.build(&format!("faces {flag}"))["cards"].as_array().unwrap().len()),
        [72, 56]
    );
}

/// Every key of format 1. Decks that were stored with it must open for ever.
#[test]
fn format_one_opens() {
    let desk = Desk::new();
    desk.write("art/a.svg", smiley(0))
        .write("art/b.jpg", pictures::jpeg(&pictures::quarters(900, 1200)))
        .write("f.ttf", notosans::BOLD_TTF);
    desk.write("deck.toml", include_str!("format-1.toml"));
    let result = desk.build("--box");
    assert_eq!(
        (result["problems"].as_array().unwrap().len(), result["cards"].as_array().unwrap().len()),
        (0, 3 * 2 * 12)
    );
}

#[test]
fn a_crop_that_runs_off_the_photo_is_moved_back_in() {
    let desk = Desk::new();
    desk.write("face.jpg", pictures::jpeg(&pictures::quarters(1200, 1200)));
    let built = |crop: &str| {
        let result = desk.deck(&format!("[[face]]\nart = \"face.jpg\"\ncrop = {crop}")).build("");
        (result["problems"].as_array().unwrap().clone(), desk.read("out/cards.pdf"))
    };
    let ((warnings, moved), (none, inside)) =
        (built("[0.75, -0.1, 0.5, 0.75]"), built("[0.5, 0, 0.5, 0.75]"));
    assert!(moved == inside && none.is_empty() && only(&warnings, "check-crop")["line"] == 4);
}
