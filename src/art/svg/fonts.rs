//! Fonts for an SVG's text, which is drawn even when its own font is not installed.

use usvg::fontdb::{Database, Family, ID, Query, Stretch, Style, Weight};
use usvg::roxmltree::{Document, Node};
use usvg::{Font, FontFamily, FontResolver, FontStretch, FontStyle};

use super::reader::Reader;
use crate::base::problem::{Code, Problem};
use crate::draw::Installed;
use crate::words::say;

const STAND_IN: &str = "Noto Sans";

pub fn enable<'a>(options: &mut usvg::Options<'a>, document: &'a Document, reader: &'a Reader) {
    options.fontdb = reader.fonts.database().clone();
    options.font_family = STAND_IN.into();
    options.font_resolver = FontResolver {
        select_font: Box::new(|font, fonts| {
            let mut wanted = font.families().iter().flat_map(names);
            wanted.find_map(|name| find(name, font, fonts)).or_else(|| {
                if let Some(FontFamily::Named(name)) = font.families().first() {
                    report_missing(name, document, reader);
                }
                find(STAND_IN, font, fonts)
            })
        }),
        select_fallback: Box::new(|character, tried, _| fallback(character, tried, reader.fonts)),
    };
}

fn find(name: &str, font: &Font, fonts: &Database) -> Option<ID> {
    let style = if font.style() == FontStyle::Normal { Style::Normal } else { Style::Italic };
    let stretch = match font.stretch().cmp(&FontStretch::Normal) {
        std::cmp::Ordering::Less => Stretch::Condensed,
        std::cmp::Ordering::Equal => Stretch::Normal,
        std::cmp::Ordering::Greater => Stretch::Expanded,
    };
    let weight = Weight(font.weight());
    fonts.query(&Query { families: &[Family::Name(name)], weight, style, stretch })
}

/// The text's own font is the first that was `tried`, and is the one to match.
fn fallback(character: char, tried: &[ID], fonts: &Installed) -> Option<ID> {
    let own = fonts.database().face(*tried.first()?)?;
    let outlined = fonts.face_for(character, own.weight, own.style, tried);
    outlined.or_else(|| fonts.colour_face_for(character, tried))
}

fn report_missing(font: &str, document: &Document, reader: &Reader) {
    let names_it = |node: &Node| node.attribute("font-family").is_some_and(|it| it.contains(font));
    let message = say::svg::NoFont { font, stand_in: STAND_IN };
    let problem = Problem::warning(Code::MissingFont, message, say::svg::NO_FONT_HINT);
    reader.report_once(|| document.descendants().find(names_it), problem);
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
