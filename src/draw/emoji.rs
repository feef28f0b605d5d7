//! Emoji: where one starts and ends in a text, and its picture in a colour font.

use std::ops::Range;

use image::{Pixel, RgbaImage, imageops};
use skrifa::{FontRef, MetadataProvider, Tag};
use unicode_properties::emoji::{EmojiStatus, UnicodeEmoji, is_regional_indicator};
use usvg::{FontData, FontKey, FontResolver, Resolvers};

use super::bitmap::{Bitmap, Detail};
use super::picture::{Content, Picture};
use super::pixels::{self, pixel_size};
use crate::base::geom::{Rect, point};
use crate::base::guard::guarded;

const JOINER: char = '\u{200d}';
const AS_TEXT: char = '\u{fe0e}';
const AS_PICTURE: char = '\u{fe0f}';
const KEYCAP: char = '\u{20e3}';

/// The pixels to the em of an emoji's picture: enough for the title on the box.
const EM: u32 = 256;

/// Each emoji of `text`, whole: a family, a flag or a thumb with its skin tone is one.
pub fn find(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut characters = text.char_indices().peekable();
    while let Some((start, first)) = characters.next() {
        let is_keycap = first.is_ascii() && starts_keycap(&text[start + 1..]);
        if !is_pictograph(first) && !is_keycap {
            continue;
        }
        let (mut last, mut lacks_half) = (first, is_regional_indicator(first));
        while let Some((_, next)) = characters.next_if(|&(_, next)| {
            is_modifier(next)
                || (last == JOINER && is_pictograph(next))
                || (lacks_half && is_regional_indicator(next))
        }) {
            (last, lacks_half) = (next, false);
        }
        found.push(start..characters.peek().map_or(text.len(), |&(end, _)| end));
    }
    found
}

fn starts_keycap(rest: &str) -> bool {
    rest.trim_start_matches(AS_PICTURE).starts_with(KEYCAP)
}

fn is_pictograph(character: char) -> bool {
    // Emoji newer than our tables are added in this block.
    let is_new = matches!(character, '\u{1fa70}'..='\u{1faff}');
    !character.is_ascii() && (is_new || character.is_emoji_char())
}

fn is_modifier(character: char) -> bool {
    let is_skin_tone = matches!(character, '\u{1f3fb}'..='\u{1f3ff}');
    is_skin_tone || character == KEYCAP || is_control(character)
}

/// Whether a character is a joiner, a selector or a flag's tag, for which a font needs no glyph.
pub fn is_control(character: char) -> bool {
    matches!(character, JOINER | AS_TEXT | AS_PICTURE | '\u{e0020}'..='\u{e007f}')
}

/// Whether an emoji is shown as a picture. ©, ♥ and their like are type, unless marked otherwise.
pub fn wants_colour(emoji: &str) -> bool {
    let is_type = |character: char| {
        character == AS_TEXT
            || (character <= '\u{ffff}' && character.emoji_status() == EmojiStatus::EmojiOther)
    };
    !emoji.ends_with(AS_TEXT) && !emoji.chars().all(is_type)
}

pub fn is_colour_font(data: &[u8], index: u32) -> bool {
    const COLOUR_TABLES: [&[u8; 4]; 4] = [b"CBDT", b"sbix", b"COLR", b"SVG "];
    FontRef::from_index(data, index)
        .is_ok_and(|font| COLOUR_TABLES.iter().any(|tag| font.table_data(Tag::new(tag)).is_some()))
}

/// Whether a font file has every character of `emoji`.
pub fn is_in(emoji: &str, data: &[u8], index: u32) -> bool {
    FontRef::from_index(data, index)
        .is_ok_and(|font| emoji.chars().all(|c| is_control(c) || font.charmap().map(c).is_some()))
}

/// The emoji in a colour font, trimmed to its ink and measured in ems.
pub fn picture(emoji: &str, font: &FontData, in_grey: bool) -> Option<Picture> {
    is_in(emoji, font.as_bytes(), font.index).then_some(())?;
    let mut image = trimmed(&guarded(|| render(emoji, font))??)?;
    if in_grey {
        image.pixels_mut().for_each(|pixel| *pixel = pixel.to_luma_alpha().to_rgba());
    }
    let ems = pixel_size(image.width(), image.height()) * (1.0 / f64::from(EM));
    Some(Picture::new(ems, Content::Bitmap(Bitmap::encode(image, Detail::Drawing))))
}

/// An emoji's pixels. usvg reads all four kinds of colour font, so it is set as the text of an SVG.
fn render(emoji: &str, font: &FontData) -> Option<RgbaImage> {
    /// The most emoji widths left for one sequence. A font that lacks it shows its members side by
    /// side.
    const MOST_MEMBERS: usize = 4;
    let members = emoji.chars().filter(|&c| !is_control(c)).take(MOST_MEMBERS).count();
    let [width, height] = [3 * EM / 2 * members as u32 + EM / 2, 2 * EM];
    let (x, y) = (EM / 4, 3 * EM / 2);
    let text: String = emoji.chars().map(|c| format!("&#{};", u32::from(c))).collect();
    let svg = format!(
        r#"<svg width="{width}" height="{height}"><text x="{x}" y="{y}" font-size="{EM}">{text}</text></svg>"#
    );
    let resolvers = Resolvers { font: &OnlyFont(font), ..Resolvers::default() };
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &resolvers).ok()?;
    Some(pixels::render(&tree, [width, height]))
}

/// A resolver that gives usvg one font for all text, and no fallback.
struct OnlyFont<'a>(&'a FontData);

impl FontResolver for OnlyFont<'_> {
    fn select_font(&self, _: &usvg::Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(self.0.clone())
    }
}

fn trimmed(image: &RgbaImage) -> Option<RgbaImage> {
    let inked = image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    let ink = Rect::enclosing(inked.map(|(x, y, _)| point(x.into(), y.into())))?;
    let [x, y, width, height] = [ink.x, ink.y, ink.w + 1.0, ink.h + 1.0].map(|side| side as u32);
    Some(imageops::crop_imm(image, x, y, width, height).to_image())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sequence_is_one_emoji() {
        let emoji = ["👍🏽", "👨‍👩‍👧", "🇫🇷", "🇩🇪", "1️⃣", "❤️", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "©"];
        let text = format!("No 1 #{}é", emoji.concat());
        let found: Vec<&str> = find(&text).into_iter().map(|range| &text[range]).collect();
        assert_eq!(found, emoji);
        assert_eq!(emoji.iter().filter(|emoji| !wants_colour(emoji)).collect::<Vec<_>>(), [&"©"]);
    }
}
