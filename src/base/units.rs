//! Lengths and sizes as people type them. Each error says what to type instead.

use super::geom::{Length, Size, rounded, size};
use super::keyword::look_up;
use crate::words::spelling::{nearest, plain};
use crate::words::{Message, say};

pub const A4: Size = size(210.0, 297.0);
pub const LETTER: Size = size(215.9, 279.4);
pub const POKER: Size = size(63.5, 88.9);
pub const HALF_POKER: Size = size(44.45, 63.5);

pub const PAPERS: &[(&str, Size)] = &[
    ("a4", A4),
    ("letter", LETTER),
    ("a3", size(297.0, 420.0)),
    ("a5", size(148.0, 210.0)),
    ("a6", size(105.0, 148.0)),
    ("a2", size(420.0, 594.0)),
    ("b4", size(250.0, 353.0)),
    ("b5", size(176.0, 250.0)),
    ("sra3", size(320.0, 450.0)),
    ("sra4", size(225.0, 320.0)),
    ("half-letter", size(139.7, 215.9)),
    ("legal", size(215.9, 355.6)),
    ("tabloid", size(279.4, 431.8)),
    ("us-letter", LETTER),
];

pub const CARDS: &[(&str, Size)] = &[
    ("poker", POKER),
    ("half-poker", HALF_POKER),
    ("mini", HALF_POKER),
    ("bridge", size(57.15, 88.9)),
    ("tarot", size(69.85, 120.65)),
    ("jumbo", size(88.9, 127.0)),
];

pub fn paper(typed: &str) -> Result<Size, Message> {
    sized(typed, PAPERS, 50.0, "210x297mm")
}

pub fn card(typed: &str) -> Result<Size, Message> {
    sized(typed, CARDS, 20.0, "63.5x88.9mm")
}

/// Reads a typed length. A bare number is millimetres.
pub fn length(typed: &str) -> Option<f64> {
    quantity(typed).map(|(number, unit)| number * unit.unwrap_or(1.0))
}

/// Reads a typed number that has no unit, with a decimal point or comma.
pub fn number(typed: &str) -> Option<f64> {
    quantity(typed).filter(|(_, unit)| unit.is_none()).map(|(number, _)| number)
}

/// Reads two numbers typed as "X,Y". With decimal commas, they are parted by a semicolon or a
/// space.
pub fn pair(typed: &str, read: fn(&str) -> Option<f64>) -> Option<[f64; 2]> {
    let split = |separator: &str| {
        let parts: Option<Vec<f64>> = typed.trim().split(separator).map(read).collect();
        parts?.try_into().ok()
    };
    [";", ", ", ",", " "].into_iter().find_map(split)
}

fn sized(typed: &str, named: &[(&str, Size)], least: f64, example: &str) -> Result<Size, Message> {
    const MOST: f64 = 2000.0;
    let advice = match look_up(typed, named) {
        Ok(size) => return Ok(size),
        Err(advice) => advice,
    };
    let lower = plain(typed);
    let sides = lower.split_once(['x', '×', '*']).and_then(|(w, h)| quantity(w).zip(quantity(h)));
    let Some(((w, own_unit), (h, unit))) = sides else {
        let is_slip = nearest(typed, named.iter().map(|&(name, _)| name)).is_some();
        return Err(if is_slip { advice } else { say::value::OrSize { advice, example }.into() });
    };
    let unit = unit.or(own_unit).ok_or(say::value::AddUnit { example })?;
    // Rounded so that one size is the same number in every unit.
    let [w, h] = [w * own_unit.unwrap_or(unit), h * unit].map(|mm| rounded(mm, 4));
    if [w, h].iter().all(|side| (least..=MOST).contains(side)) {
        Ok(size(w, h))
    } else {
        Err(say::value::Sides { least, most: MOST, example }.into())
    }
}

/// Reads a typed number, with the millimetres in its unit if it has one.
fn quantity(typed: &str) -> Option<(f64, Option<f64>)> {
    let typed = plain(typed).replace(',', ".").replace(['−', '–'], "-");
    let (number, unit) = typed.split_at(
        typed.find(|c: char| !c.is_ascii_digit() && !"+-.".contains(c)).unwrap_or(typed.len()),
    );
    let unit = match unit.trim() {
        "" => None,
        "mm" => Some(1.0),
        "cm" => Some(10.0),
        "in" | "inch" | "inches" | "\"" | "′′" => Some(Length::inches(1.0).to_mm()),
        _ => return None,
    };
    Some((number.parse().ok().filter(|number: &f64| number.abs() < 1e6)?, unit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_size_has_many_spellings() {
        for typed in ["Poker", "63.5x88.9mm", "2.5x3.5in", "6,35 × 8,89 CM", "2.5\" x 88.9 mm"] {
            assert_eq!(card(typed), Ok(POKER), "{typed}");
        }
    }

    #[test]
    fn doubtful_sizes_are_not_guessed() {
        assert!(card("63x88").unwrap_err().to_string().contains("Add the unit"));
        assert!(card("0x88mm").unwrap_err().to_string().contains("Each side"));
        assert_eq!(paper("leter").unwrap_err().to_string(), "Did you mean `letter`?");
    }

    #[test]
    fn offsets_take_signs_and_refuse_ambiguous_commas() {
        for typed in ["-1.5,2", "-1,5;2", "−1,5 2", "-0.15cm, 2mm"] {
            assert_eq!(pair(typed, length), Some([-1.5, 2.0]), "{typed}");
        }
        assert!(pair("1,5,2", length).is_none() && pair("nan,0", length).is_none());
    }
}
