//! Fonts for an SVG's text, which is drawn even when its own font is not installed.

use usvg::fontdb::{Family, Query, Style, Weight};
use usvg::{FontFamily, FontResolver, FontStyle};

use super::Reader;
use crate::base::problem::{Code, Problem};

const STAND_IN: &str = "Noto Sans";

pub fn enable<'a>(options: &mut usvg::Options<'a>, reader: &'a Reader) {
    options.fontdb = reader.fonts.database().clone();
    options.font_family = STAND_IN.into();
    options.font_resolver = FontResolver {
        select_font: Box::new(|font, fonts| {
            let style =
                if font.style() == FontStyle::Normal { Style::Normal } else { Style::Italic };
            let find = |name: &str| {
                fonts.query(&Query {
                    families: &[Family::Name(name)],
                    weight: Weight(font.weight()),
                    style,
                    ..Query::default()
                })
            };
            font.families().iter().flat_map(names).find_map(find).or_else(|| {
                if let Some(FontFamily::Named(wanted)) = font.families().first() {
                    let message =
                        format!("The font `{wanted}` of this <text> is not installed, so {STAND_IN} stands in.");
                    let hint = "Install the font, or turn the text into paths in your drawing program.";
                    reader.report_at(wanted, Problem::warning(Code::MissingFont, message, hint));
                }
                find(STAND_IN)
            })
        }),
        select_fallback: Box::new(|character, tried, _| reader.fonts.face_for(character, tried)),
    };
}

fn names(family: &FontFamily) -> Vec<&str> {
    match family {
        FontFamily::Named(name) => vec![name],
        FontFamily::Serif => {
            vec!["Times New Roman", "Noto Serif", "DejaVu Serif", "Liberation Serif", STAND_IN]
        }
        FontFamily::Monospace => {
            vec!["Courier New", "DejaVu Sans Mono", "Liberation Mono", STAND_IN]
        }
        FontFamily::SansSerif | FontFamily::Cursive | FontFamily::Fantasy => vec![STAND_IN],
    }
}
