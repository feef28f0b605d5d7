//! Fonts for an SVG's text, which is drawn even when its own font is not installed.

use usvg::fontdb::{Database, Family, ID, Query, Stretch, Style, Weight};
use usvg::roxmltree::{Document, Node};
use usvg::{Font, FontData, FontFamily, FontKey, FontResolver, FontStretch, FontStyle, Group};

use super::context::Context;
use crate::base::problem::{Code, Problem};
use crate::draw::is_invisible;
use crate::words::say;

pub const STAND_IN: &str = "Noto Sans";

/// A resolver that chooses among the installed fonts for usvg. A `FontKey` is a face's position
/// among them.
pub struct Resolver<'a> {
    pub document: &'a Document<'a>,
    pub context: &'a Context<'a>,
}

impl FontResolver for Resolver<'_> {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let find = |name| find(name, font, self.context.fonts.database());
        let wanted = font.families().iter().flat_map(names).find_map(find);
        if let (None, Some(FontFamily::Named(name))) = (wanted, font.families().first()) {
            self.report_missing_font(name);
        }
        self.key(wanted.or_else(|| find(STAND_IN))?)
    }

    fn select_fallback(&self, character: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        let fonts = self.context.fonts;
        let tried: Vec<ID> = used.iter().filter_map(|&key| self.id(key)).collect();
        // The text's own font was tried first, and is the one to match.
        let own = fonts.database().face(*tried.first()?)?;
        let outlined = fonts.face_for(character, own.weight, own.style, &tried);
        self.key(outlined.or_else(|| fonts.colour_face_for(character, &tried))?)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.context.fonts.file(self.id(key)?)
    }
}

impl Resolver<'_> {
    /// Reports each character in `group` that was laid out as `.notdef`, the glyph with id 0.
    pub fn report_missing_glyphs(&self, group: &Group) {
        for node in group.children() {
            match node {
                usvg::Node::Group(inner) => self.report_missing_glyphs(inner),
                usvg::Node::Text(text) => (text.layouted().iter())
                    .flat_map(|span| &span.positioned_glyphs)
                    .filter(|glyph| glyph.id.0 == 0)
                    .filter_map(|glyph| glyph.text.chars().find(|&c| !is_invisible(c)))
                    .for_each(|character| self.report_missing_glyph(character)),
                usvg::Node::Path(_) | usvg::Node::Image(_) => {}
            }
            node.subroots(|root| self.report_missing_glyphs(root));
        }
    }

    fn report_missing_glyph(&self, character: char) {
        let has_it =
            |node: Node| node.is_text() && node.text().is_some_and(|it| it.contains(character));
        let mut texts = self.document.descendants().filter(|node| node.has_tag_name("text"));
        let code = format!("U+{:04X}", u32::from(character));
        let message = say::svg::NoGlyph { character, code };
        let problem = Problem::error(Code::MissingGlyph, message, say::svg::TEXT_TO_PATHS);
        self.context.report_once(|| texts.find(|text| text.descendants().any(has_it)), problem);
    }

    fn report_missing_font(&self, font: &str) {
        let names_it = |it: &Node| it.attribute("font-family").is_some_and(|it| it.contains(font));
        let message = say::svg::NoFont { font, stand_in: STAND_IN };
        let problem = Problem::warning(Code::MissingFont, message, say::svg::NO_FONT_HINT);
        self.context.report_once(|| self.document.descendants().find(names_it), problem);
    }

    fn key(&self, id: ID) -> Option<FontKey> {
        let position = self.context.fonts.database().faces().position(|face| face.id == id)?;
        Some(FontKey(position as u64))
    }

    fn id(&self, key: FontKey) -> Option<ID> {
        Some(self.context.fonts.database().faces().nth(key.0 as usize)?.id)
    }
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
