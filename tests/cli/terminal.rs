//! Manners on the command line.

use std::process::Stdio;

use crate::support::*;

#[test]
fn every_help_has_an_example_and_a_wrong_call_exits_with_two() {
    let desk = Desk::new();
    for command in ["", "build", "simulate", "init", "calibrate", "export", "completions"] {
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
