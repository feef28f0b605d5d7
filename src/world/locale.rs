//! The paper and language that the user's system suggests.

use crate::base::geom::Size;
use crate::base::units::{A4, LETTER};
use crate::words::Language;

const LETTER_REGIONS: [&str; 15] =
    ["US", "CA", "MX", "BZ", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "PR", "SV", "VE"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Locale {
    pub language: Language,
    pub paper: Size,
}

impl Default for Locale {
    fn default() -> Self {
        Self { language: Language::default(), paper: A4 }
    }
}

impl Locale {
    /// Reads tags such as `fr-CA`: those of the languages in order of preference, and the region's.
    pub fn new<'a>(languages: impl IntoIterator<Item = &'a str>, region: &str) -> Self {
        let language = languages.into_iter().find_map(Language::named).unwrap_or_default();
        let mut parts = region.split(['_', '-', '.', '@']).skip(1);
        let paper = if parts.any(|part| LETTER_REGIONS.contains(&part)) { LETTER } else { A4 };
        Self { language, paper }
    }

    /// A browser's locale, with the region of its time zone. Its language tells none: many
    /// Europeans have `en-US`.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn in_time_zone<'a>(languages: impl IntoIterator<Item = &'a str>, zone: &str) -> Self {
        const LETTER_ZONES: [&str; 5] =
            ["America/", "US/", "Canada/", "Asia/Manila", "Pacific/Honolulu"];
        /// The American time zones of countries that use A4.
        const A4_ZONES: &str = "Argentina Buenos_Aires Catamarca Cordoba Jujuy Mendoza Asuncion \
            Guayaquil La_Paz Lima Montevideo Paramaribo Sao_Paulo Araguaina Bahia Belem Boa_Vista \
            Campo_Grande Cuiaba Eirunepe Fortaleza Maceio Manaus Noronha Porto_Velho Recife \
            Rio_Branco Santarem Cayenne Guadeloupe Martinique Miquelon Godthab Nuuk";
        let is_letter = LETTER_ZONES.iter().any(|start| zone.starts_with(start))
            && !zone.split('/').any(|part| A4_ZONES.split(' ').any(|it| it == part));
        Self { paper: if is_letter { LETTER } else { A4 }, ..Self::new(languages, "") }
    }

    /// The system's locale: by the POSIX variables where they are set, and else by its own
    /// settings.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn of_system(
        variable: impl Fn(&str) -> Option<String>,
        display_language: impl Fn() -> Option<String>,
        region: impl Fn() -> Option<String>,
    ) -> Self {
        let posix = |category| ["LC_ALL", category, "LANG"].into_iter().find_map(&variable);
        let messages = posix("LC_MESSAGES").or_else(&display_language).unwrap_or_default();
        let paper = posix("LC_PAPER").or_else(region).or_else(display_language);
        // As in gettext, a script that asks for the plain locale gets it whatever the user prefers.
        let is_plain = ["C", "POSIX"].contains(&messages.as_str());
        let preferred = variable("LANGUAGE").filter(|_| !is_plain).unwrap_or_default();
        Self::new(preferred.split(':').chain([messages.as_str()]), &paper.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn locale(variables: &[(&str, &str)], region: Option<&str>) -> (&'static str, Size) {
        let variable = |name: &str| Some(variables.iter().find(|(own, _)| *own == name)?.1.into());
        let locale =
            Locale::of_system(variable, || Some("en-US".into()), || region.map(Into::into));
        (locale.language.code(), locale.paper)
    }

    #[test]
    fn the_paper_follows_the_region_and_not_the_display_language() {
        assert_eq!(locale(&[], Some("de-DE")), ("en", A4));
        assert_eq!(locale(&[], None), ("en", LETTER));
    }

    #[test]
    fn in_a_browser_the_paper_follows_the_time_zone() {
        let paper = |zone| Locale::in_time_zone(["en-US"], zone).paper;
        assert_eq!(["Europe/Oslo", "America/Sao_Paulo", "UTC", ""].map(paper), [A4; 4]);
        assert_eq!(["America/Toronto", "America/Bahia_Banderas"].map(paper), [LETTER; 2]);
    }

    #[test]
    fn the_list_of_languages_comes_first() {
        assert_eq!(locale(&[("LANGUAGE", "nl:fr:de"), ("LANG", "en_GB.UTF-8")], None), ("fr", A4));
        assert_eq!(locale(&[("LANGUAGE", "nl"), ("LANG", "es_MX")], None), ("es", LETTER));
        assert_eq!(locale(&[("LANGUAGE", "fr"), ("LC_ALL", "C")], None), ("en", A4));
    }
}
