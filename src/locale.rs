//! The paper and language that the user's system suggests.

use crate::geom::Size;
use crate::language::Language;
use crate::units::{A4, LETTER};

const LETTER_REGIONS: [&str; 15] =
    ["US", "CA", "MX", "BZ", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "PR", "SV", "VE"];

pub fn language() -> Language {
    Language::parse(&setting("LC_MESSAGES")).unwrap_or_default()
}

pub fn paper() -> Size {
    let locale = setting("LC_PAPER");
    if locale.split(['_', '-', '.', '@']).skip(1).any(|part| LETTER_REGIONS.contains(&part)) { LETTER } else { A4 }
}

/// The POSIX variables where they are set, and else the system's own setting.
fn setting(category: &str) -> String {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable).or_else(sys_locale::get_locale).unwrap_or_default()
}
