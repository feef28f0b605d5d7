use std::collections::BTreeSet;

use super::*;
use crate::base::embedded;

fn blanks(text: &str) -> BTreeSet<&str> {
    super::blanks(text).filter(|name| name.starts_with(char::is_alphabetic)).collect()
}

#[test]
fn every_language_has_every_text_with_its_blanks() {
    let mut faults = Vec::new();
    for key in say::EVERY.iter().filter(|key| key.section != "faces") {
        for (text, language) in key.texts.iter().zip(Language::all()) {
            if text.is_empty() || blanks(text) != blanks(key.texts[0]) {
                faults.push((language, key));
            }
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn the_editor_names_no_flag_and_no_dpi() {
    const SECTIONS: [&str; 10] = [
        "alike",
        "blank",
        "editor",
        "export",
        "fit",
        "framing",
        "page",
        "playable",
        "preflight",
        "worksheet-photo",
    ];
    let mut faults: Vec<&str> = Vec::new();
    for key in say::EVERY.iter().filter(|key| SECTIONS.contains(&key.section)) {
        let texts = if key.in_editor.is_empty() { key.texts } else { key.in_editor };
        let is_jargon =
            |text: &&&str| ["--", "dpi", "ppp", "deck.toml"].iter().any(|it| text.contains(it));
        faults.extend(texts.iter().filter(is_jargon));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_language_names_every_face() {
    for language in Language::all().skip(1) {
        for (face, _) in embedded::faces() {
            assert!(language.look_up(say::faces::ALL, face).is_some(), "{language:?}: {face}");
        }
    }
}

#[test]
fn french_punctuation_never_starts_a_line() {
    let faults = [" :", " ;", " !", " ?", "« ", " »", "'"];
    let french = Language::named("Français").unwrap().table(say::EVERY);
    let wrong: Vec<_> =
        french.filter(|(_, text)| faults.iter().any(|f| text.contains(f))).collect();
    assert_eq!(wrong, []);
}

#[test]
fn blanks_agree_and_values_stay_text() {
    const KEY: Key = Key {
        section: "",
        name: "",
        texts: &["{n} {n|card|cards} of {names}, { as typed }"; 8],
        in_editor: &["{n}"; 8],
    };
    let message =
        |n: f64| Message::new(&KEY, vec![("n", n.into()), ("names", vec!["{n}", "b"].into())]);
    let [english, french] = ["en", "fr"].map(|code| Language::named(code).unwrap());
    assert_eq!(english.say(message(1.0)), "1 card of {n} and b, { as typed }");
    assert_eq!(english.say(message(0.0)), "0 cards of {n} and b, { as typed }");
    assert_eq!(french.say(message(0.0)), "0 card of {n} et b, { as typed }");
    assert_eq!(french.say_in_editor(message(2.5)), "2,5");
}
