//! Manners on the command line.

use std::process::Stdio;

use crate::support::*;

#[test]
fn every_help_has_an_example_and_a_wrong_call_exits_with_two() {
    let desk = Desk::new();
    for command in
        ["", "build", "edit", "worksheet", "simulate", "init", "calibrate", "export", "completions"]
    {
        let help = desk.ok(&format!("{command} --help")).out;
        assert!(
            help.split("Example").nth(1).unwrap().contains(&format!("grimaces-print {command}")),
            "{command}"
        );
    }
    for call in [
        "",
        "bild",
        "build --paper a44",
        "build --lang xx",
        "build --back-offset 1",
        "simulate --players 6",
        "simulate --games 0",
    ] {
        assert_eq!(desk.run(call).status, 2, "{call}");
    }
    assert!(
        ["bash", "zsh", "fish", "powershell"]
            .iter()
            .all(|shell| desk.ok(&format!("completions {shell}")).out.contains("back-offset"))
    );
    let missing = desk.run("build nowhere --json");
    assert_eq!(
        (missing.status, missing.json()["problems"][0]["file"].as_str()),
        (1, Some("nowhere"))
    );
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let desk = Desk::new();
    for call in ["build --json", "simulate --games 9", "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = desk
            .command(call)
            .stdout(writer.try_clone().unwrap())
            .stderr(Stdio::from(writer))
            .status()
            .unwrap();
        assert_eq!(status.code(), Some(0), "{call}");
    }
}

#[test]
fn only_our_own_colour_reaches_a_terminal() {
    let desk = Desk::new();
    desk.deck("title = \"\\u001b]0;owned\\u0007\"");
    let stderr = |variables: &[(&str, &str)]| {
        Run::of(desk.command("build").env_remove("NO_COLOR").envs(variables.iter().copied())).err
    };
    let coloured = stderr(&[("CLICOLOR_FORCE", "1")]);
    assert!(
        coloured.contains("\x1b[")
            && !coloured.contains("\x1b]")
            && coloured.contains("\\u{1b}]0;owned")
    );
    assert!(
        !stderr(&[]).contains('\x1b')
            && !stderr(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\x1b')
    );
}

#[test]
fn problems_and_summaries_follow_the_language_and_json_does_not() {
    let desk = Desk::new();
    let run = |call: &str, locale: &str| {
        Run::of(desk.command(call).env_remove("LANGUAGE").env("LC_ALL", locale))
    };
    assert!(run("build", "de_DE.UTF-8").out.contains("72 Karten auf 6 Bögen A4"));
    assert!(run("simulate --games 9 --lang it", "C").out.starts_with("Il mazzo è valido"));

    desk.deck("[print]\n  ink = \"savr\"");
    let french = run("build --json --lang fr", "de_DE.UTF-8");
    let drawn = ["erreur[bad-value]", "deck.toml:3:9", "ink = \"savr\"", "^^^^^^", "dire `saver`"];
    assert!(drawn.iter().all(|part| french.err.contains(part)), "{}", french.err);
    assert_says(&french.json()["problems"][0], "Did you mean `saver`?");
}

#[test]
fn a_slip_in_a_call_is_understood_or_named() {
    let desk = Desk::new();
    let home = desk.path("home");
    let run =
        Run::of(desk.command("calibrate -o ~/sheets").env("HOME", &home).env("USERPROFILE", &home));
    assert_eq!(
        (run.status, desk.list(""), desk.list("home/sheets").len()),
        (0, vec!["home".into()], 1)
    );

    desk.write("class.jpg", [pictures::jpeg(&pictures::quarters(9, 9)), vec![0; 2 << 20]].concat());
    assert_says(only(&desk.problems("class.jpg"), "unreadable-deck"), "a picture, not a deck");
    desk.write("shots/class.jpg", desk.read("class.jpg"));
    let problems = desk.problems("shots/class.jpg");
    assert_says(only(&problems, "unreadable-deck"), r#"--from "shots/class.jpg""#);
    assert_eq!(
        print::paper(&(desk.ok("build --paper a6"), desk.read("out/cards.pdf")).1),
        [105.0, 148.0]
    );
}

#[test]
fn a_setting_that_does_nothing_is_a_warning() {
    let desk = Desk::new();
    desk.write("faces/IMG_0001.svg", pictures::smiley(0));
    let calls = [
        ("--sleeves", "--sleeves"),
        ("--stock 0.3", "--stock"),
        ("--backs fold --back-angle 0.5", "back angle"),
        ("faces --fill --captions", "none of your faces has a name"),
    ];
    for (flags, words) in calls {
        assert_says(
            only(desk.build(flags)["problems"].as_array().unwrap(), "unused-setting"),
            words,
        );
    }
    assert_says(only(&desk.deck("cover = [\"Lyon\"]").problems(""), "unused-setting"), "`Lion`");
}

#[test]
fn what_an_earlier_run_left_is_cleared_or_mentioned() {
    let desk = Desk::new();
    desk.write("out/.grimaces-k1lled/new-0", "half a PDF");
    desk.build("-o earlier --box");
    desk.write("out/box.pdf", desk.read("earlier/box.pdf"));
    let result = desk.build("");
    let stale = only(result["problems"].as_array().unwrap(), "stale-file");
    assert!(stale["file"].as_str().unwrap().ends_with("box.pdf"));
    assert_eq!(desk.list("out"), ["box.pdf", "cards.pdf", "rulebook.pdf", "scorepad.pdf"]);
}
