//! Teams' names and inks.

use std::sync::Arc;

use super::manifest::ColourEntry;
use super::names::folded;
use crate::art::Art;
use crate::colour::Rgb;
use crate::deck::Team;
use crate::language::Language;

/// The inks for colours that are given by name alone, in the order that they are handed out.
const PALETTE: [(&str, Rgb); 10] = [
    ("red", Rgb::hex(0xd7352f)),
    ("green", Rgb::hex(0x2f9e4f)),
    ("blue", Rgb::hex(0x2a6fd0)),
    ("yellow", Rgb::hex(0xf5c120)),
    ("purple", Rgb::hex(0x8346b8)),
    ("orange", Rgb::hex(0xf28019)),
    ("pink", Rgb::hex(0xf27fb4)),
    ("brown", Rgb::hex(0x7d4e2d)),
    ("turquoise", Rgb::hex(0x1fb5c0)),
    ("black", Rgb::hex(0x26222a)),
];

/// Hex, with or without `#`; or a CSS colour; or a colour's name in any built-in language.
pub fn parse(typed: &str) -> Result<Rgb, String> {
    let typed = known(typed).map_or_else(|| typed.to_lowercase().replace([' ', '-'], ""), |(name, _)| name.into());
    let colour = typed.parse().or_else(|_| format!("#{typed}").parse());
    match colour {
        Ok(svgtypes::Color { red, green, blue, alpha: 255 }) => Ok(Rgb([red, green, blue])),
        _ => Err("Give a solid colour, such as \"#d7352f\", \"#c33\" or \"crimson\".".into()),
    }
}

fn known(typed: &str) -> Option<(&'static str, Rgb)> {
    let typed = folded(typed.trim());
    let translated =
        || Language::all().flat_map(|language| language.section("colours")).find(|(_, name)| folded(name) == typed);
    let by_key = |key: &str| PALETTE.into_iter().find(|&(name, _)| name == key);
    by_key(&typed).or_else(|| by_key(translated()?.0))
}

/// With no entries, the game's own red and green.
pub fn teams(mut entries: Vec<ColourEntry>, backs: Vec<Option<Arc<Art>>>, language: Language) -> Vec<Team> {
    if entries.is_empty() {
        entries = vec![ColourEntry::default(); 2];
    }
    let own_ink = |entry: &ColourEntry| {
        let name = entry.name.as_deref();
        entry.ink.or_else(|| Some(known(name?)?.1)).or_else(|| {
            name.filter(|name| !name.chars().all(|c| c.is_ascii_hexdigit())).and_then(|name| parse(name).ok())
        })
    };
    let inks: Vec<Option<Rgb>> = entries.iter().map(own_ink).collect();
    let mut spare_inks = PALETTE
        .into_iter()
        .map(|(_, ink)| ink)
        .filter(|ink| inks.iter().flatten().all(|used| used.distance(*ink) > 0.12));
    let mut names: Vec<String> = entries.iter().filter_map(|entry| entry.name.as_deref().map(folded)).collect();

    let backs = backs.into_iter().chain(std::iter::repeat(None));
    let team = |((entry, ink), back): ((ColourEntry, &Option<Rgb>), _)| {
        let ink = ink.or_else(|| spare_inks.next()).unwrap_or(Rgb::GREY);
        let name = entry.name.unwrap_or_else(|| {
            let free = PALETTE.into_iter().filter(|(name, _)| !names.iter().any(|taken| taken == name));
            let name = free.min_by(|a, b| ink.distance(a.1).total_cmp(&ink.distance(b.1))).map_or("", |(name, _)| name);
            names.push(name.into());
            name.into()
        });
        let label =
            known(&name).and_then(|(key, _)| language.get("colours", key)).map_or_else(|| name.clone(), String::from);
        Team { name, label, ink, back, place: entry.place }
    };
    entries.into_iter().zip(&inks).zip(backs).map(team).collect()
}
