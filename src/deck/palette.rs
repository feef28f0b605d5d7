//! The colours that teams can be given by name.

use crate::base::colour::Rgb;
use crate::words::spelling::folded;
use crate::words::{Language, say};

/// The teams' inks, in the order that they are handed out.
pub const INKS: [(&str, Rgb); 10] = [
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

/// Reads a colour: hex, with or without `#`; a CSS colour; or its name in any built-in language.
pub fn parse(typed: &str) -> Option<Rgb> {
    let squeezed = || typed.to_lowercase().replace([' ', '-'], "");
    let css = known(typed).map_or_else(squeezed, |(name, _)| name.into());
    match css.parse().or_else(|_| format!("#{css}").parse()) {
        Ok(svgtypes::Color { red, green, blue, alpha: 255 }) => Some(Rgb([red, green, blue])),
        _ => None,
    }
}

/// The English name and the ink of a colour that is named in any built-in language.
pub fn known(typed: &str) -> Option<(&'static str, Rgb)> {
    let typed = folded(typed.trim());
    let mut names = Language::all().flat_map(|language| language.table(say::colours::ALL));
    let (english, _) = names.find(|(_, name)| folded(name) == typed)?;
    INKS.into_iter().find(|&(name, _)| name == english)
}
