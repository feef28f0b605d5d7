//! A words file with all that a language prints for players, for the user to rewrite.

use crate::deck::load::built_in;
use crate::words::{Key, Language, say};

pub const WORDS_FILE: &str = "words.toml";

pub fn text(language: Language) -> String {
    let comment = |line: &str| format!("# {line}\n");
    let mut file: String = language
        .say(say::words::Header {
            blank: "{faces}",
            two: "{race|card|cards}",
            three: "{race|karta|karty|kart}",
        })
        .lines()
        .map(comment)
        .collect();
    let line = |name: &str, text: &str| format!("{name} = {}\n", toml::Value::from(text));
    for keys in say::PRINTED.chunk_by(|a, b| a.section == b.section) {
        file += &format!("\n[{}]\n", keys[0].section);
        // The English names of the faces are in the built-in decks, and not in a language file.
        match keys[0].section {
            "faces" => {
                file.extend(built_in::FACES.iter().map(|it| line(it.stem(), it.name(language))))
            }
            _ => file.extend(keys.iter().map(|key: &Key| line(key.name, key.text(language)))),
        }
    }
    file
}
