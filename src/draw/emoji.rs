//! Emoji: where one starts and ends in a text, and its picture in a colour font.

use std::ops::Range;
use std::sync::Arc;

use image::{Pixel, RgbaImage, imageops};
use rustybuzz::ttf_parser::Face;
use unicode_properties::emoji::{EmojiStatus, UnicodeEmoji, is_regional_indicator};
use usvg::fontdb::{Database, ID};

use super::bitmap::{Bitmap, Detail};
use super::picture::{Content, Picture};
use super::pixels::{self, pixel_size};
use crate::base::geom::{Rect, point};
use crate::base::guard::guarded;

const JOINER: char = '\u{200d}';
const AS_TEXT: char = '\u{fe0e}';
const AS_PICTURE: char = '\u{fe0f}';
const KEYCAP: char = '\u{20e3}';

/// Pixels to the em: enough for the title on the box.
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

/// Joiners, selectors and a flag's tags, for which a font needs no glyph.
pub fn is_control(character: char) -> bool {
    matches!(character, JOINER | AS_TEXT | AS_PICTURE | '\u{e0020}'..='\u{e007f}')
}

/// False for ©, ♥ and their like, which are type unless they are marked as pictures.
pub fn wants_colour(emoji: &str) -> bool {
    let is_type = |character: char| {
        character == AS_TEXT
            || (character <= '\u{ffff}' && character.emoji_status() == EmojiStatus::EmojiOther)
    };
    !emoji.ends_with(AS_TEXT) && !emoji.chars().all(is_type)
}

pub fn is_colour_font(data: &[u8], index: u32) -> bool {
    Face::parse(data, index).is_ok_and(|face| {
        let tables = face.tables();
        tables.cbdt.is_some()
            || tables.sbix.is_some()
            || tables.colr.is_some()
            || tables.svg.is_some()
    })
}

pub fn is_in(emoji: &str, fonts: &Database, font: ID) -> bool {
    let has_all =
        |face: Face| emoji.chars().all(|c| is_control(c) || face.glyph_index(c).is_some());
    fonts.with_face_data(font, |data, index| Face::parse(data, index).is_ok_and(has_all))
        == Some(true)
}

/// The emoji in a colour font, trimmed to its ink and measured in ems.
pub fn picture(emoji: &str, fonts: &Arc<Database>, font: ID, in_grey: bool) -> Option<Picture> {
    is_in(emoji, fonts, font).then_some(())?;
    let mut image = trimmed(&guarded(|| render(emoji, fonts, font))??)?;
    if in_grey {
        image.pixels_mut().for_each(|pixel| *pixel = pixel.to_luma_alpha().to_rgba());
    }
    let ems = pixel_size(image.width(), image.height()) * (1.0 / f64::from(EM));
    Some(Picture::new(ems, Content::Bitmap(Bitmap::encode(image, Detail::Drawing))))
}

/// usvg reads all four kinds of colour font, so the emoji is set as the text of an SVG.
fn render(emoji: &str, fonts: &Arc<Database>, font: ID) -> Option<RgbaImage> {
    /// A font that lacks a sequence shows its members side by side.
    const MOST_MEMBERS: usize = 4;
    let members = emoji.chars().filter(|&c| !is_control(c)).take(MOST_MEMBERS).count();
    let [width, height] = [3 * EM / 2 * members as u32 + EM / 2, 2 * EM];
    let (x, y) = (EM / 4, 3 * EM / 2);
    let text: String = emoji.chars().map(|c| format!("&#{};", u32::from(c))).collect();
    let svg = format!(
        r#"<svg width="{width}" height="{height}"><text x="{x}" y="{y}" font-size="{EM}">{text}</text></svg>"#
    );
    let font_resolver = usvg::FontResolver {
        select_font: Box::new(move |_, _| Some(font)),
        select_fallback: Box::new(|_, _, _| None),
    };
    let options = usvg::Options { fontdb: fonts.clone(), font_resolver, ..Default::default() };
    Some(pixels::render(&usvg::Tree::from_str(&svg, &options).ok()?, [width, height]))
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
