//! Shaped, wrapped text, as frames.

mod shape;
#[cfg(test)]
mod tests;
mod typefaces;
mod wrap;

use std::ops::Range;

use shape::{Lettering, Shaped, Span, emoji_size};
use typefaces::Typefaces;
use unicode_bidi::BidiInfo;
use unicode_linebreak::{BreakClass, break_property};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::emoji;
use super::font::Font;
use super::frame::{Frame, Item};
use super::installed::Fonts;
use super::run::{Excerpt, Glyph, Run};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, point, rect, size};

/// Half the height of a capital, in ems: text is centred on its capitals.
const HALF_CAPITAL: f64 = 0.357;
/// The height from the baseline to the top of the tallest letters, in ems.
const ASCENT: f64 = 0.76;
const CENTRED: f64 = 0.5;

#[derive(Clone)]
pub struct Style {
    typefaces: Typefaces,
    size: f64,
    colour: Rgb,
    /// The alignment: 0 for flush with the start of a line, 0.5 for centred, 1 for flush right.
    align: f64,
    leading: f64,
    /// The width of a stroke that thickens the letters, in ems.
    embolden: f64,
}

impl Style {
    /// The style of body text; `size` is the em, in millimetres.
    pub fn body(size: f64) -> Self {
        Self {
            typefaces: Typefaces::regular(),
            size,
            colour: Rgb::LINE,
            align: 0.0,
            leading: 1.34,
            embolden: 0.0,
        }
    }

    pub fn bold(size: f64) -> Self {
        Self { typefaces: Typefaces::bold(), leading: 1.2, ..Self::body(size) }
    }

    /// The style of headings: fat, round-cornered letters to go with the drawings.
    pub fn heading(size: f64) -> Self {
        Self { embolden: 0.035, ..Self::bold(size) }
    }

    /// This style in the deck's own font, if it has one, which is left as its designer drew it.
    pub fn font(mut self, fonts: &Fonts) -> Self {
        self.typefaces.installed = Some(fonts.installed.clone());
        if let Some(font) = &fonts.own {
            self.typefaces.fonts.insert(0, font.clone());
            self.embolden = 0.0;
        }
        self
    }

    /// This style, with the deck's own font as a fallback for what the built-in one lacks.
    pub fn backed_by(mut self, fonts: &Fonts) -> Self {
        self.typefaces.installed = Some(fonts.installed.clone());
        self.typefaces.fonts.extend(fonts.own.clone());
        self
    }

    pub fn colour(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: CENTRED, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// The characters of `text` that no font can draw, apart from emoji.
    pub fn missing(&self, text: &str) -> Vec<char> {
        let emoji = emoji::find(text);
        let mut missing: Vec<char> = (text.char_indices())
            .filter(|(at, _)| !emoji.iter().any(|emoji| emoji.contains(at)))
            .map(|(_, character)| character)
            .filter(|&c| c != '\n' && (c.is_control() || self.typefaces.font_for(c).is_none()))
            .collect();
        missing.sort_unstable();
        missing.dedup();
        missing
    }

    /// The emoji of `text` that no font has. The rest is set without them.
    pub fn left_out<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let emoji = emoji::find(text).into_iter().map(|range| &text[range]);
        emoji.filter(|emoji| self.typefaces.lacks(emoji)).collect()
    }

    /// The width of `text` on one line.
    pub fn measure(&self, text: &str) -> f64 {
        let shaped = Shaped::new(text, &self.typefaces);
        shaped.width(0..shaped.text.len()) * self.size
    }

    /// The size that `text` would shrink to in `room`.
    pub fn size_to_fit(&self, text: &str, room: Size) -> f64 {
        self.fit(&Shaped::new(text, &self.typefaces), room).0
    }

    /// The distance between lines, in ems. Marks that stand on each other need more, as in Vietnamese.
    fn leading_of(&self, text: &str) -> f64 {
        const STACKED: f64 = 1.6;
        let marks = || text.nfd().map(is_combining_mark);
        let is_stacked = !text.is_ascii() && marks().zip(marks().skip(1)).any(|(a, b)| a && b);
        if is_stacked { STACKED } else { self.leading }
    }

    /// The largest font size at which the text fits `room`, and the offsets where its lines may
    /// end.
    fn fit(&self, shaped: &Shaped, room: Size) -> (f64, Vec<usize>) {
        /// The share of its size that text may shrink to before a long word is broken instead.
        const LEAST_SHARE: f64 = 0.4;
        const SHRINK: f64 = 0.97;
        const MOST_TRIES: i32 = 200;
        let words = wrap::word_ends(shaped);
        let longest_word = wrap::widest(shaped, &wrap::greedy(shaped, &words, 0.0));
        // Thai and its neighbours put no spaces between words, and only a dictionary could find them.
        let is_unspaced = |c: char| break_property(c.into()) == BreakClass::ComplexContext;
        let is_too_long = longest_word * self.size.min(room.h / 2.0) * LEAST_SHARE > room.w;
        let leading = self.leading_of(&shaped.text);
        let ends = if is_too_long && !shaped.text.contains(is_unspaced) {
            shaped.cluster_ends()
        } else {
            words
        };
        let fits = |&em: &f64| {
            let lines = wrap::greedy(shaped, &ends, room.w / em);
            wrap::widest(shaped, &lines) * em <= room.w
                && lines.len() as f64 * (if lines.len() > 1 { leading } else { self.leading }) * em
                    <= room.h
        };
        let sizes = std::iter::successors(Some(self.size), |em| Some(em * SHRINK));
        let em = sizes.take(MOST_TRIES as usize).find(fits);
        (em.unwrap_or(self.size * SHRINK.powi(MOST_TRIES)), ends)
    }

    /// Wraps and shrinks `text` until it fits `room`, in a frame as tall as it then takes.
    pub fn set(&self, text: &str, room: Size) -> Frame {
        let (shaped, width) = (Shaped::new(text, &self.typefaces), room.w);
        let (em, ends) = self.fit(&shaped, room);
        let last_line_share = if self.align == CENTRED { 0.8 } else { 0.25 };
        let lines = wrap::balanced(&shaped, &ends, width / em, last_line_share);

        let pitch = em * if lines.len() > 1 { self.leading_of(text) } else { self.leading };
        let align = if self.align == 0.0 && is_right_to_left(text) { 1.0 } else { self.align };
        let mut items = Vec::new();
        for (i, line) in lines.iter().enumerate() {
            let x = (width - shaped.width(line.clone()) * em) * align;
            let baseline = (i as f64 + 0.5) * pitch + HALF_CAPITAL * em;
            items.extend(self.line(&shaped, shaped.trim(line.clone()), em, point(x, baseline)));
        }
        Frame { size: size(width, lines.len() as f64 * pitch), items }
    }

    fn line(&self, shaped: &Shaped, range: Range<usize>, em: f64, mut pen: Point) -> Vec<Item> {
        let on_line = |span: &&Span| span.glyphs.iter().any(|glyph| range.contains(&glyph.cluster));
        let spans: Vec<&Span> = shaped.spans.iter().filter(on_line).collect();
        let levels: Vec<_> = spans.iter().map(|span| span.level).collect();
        let mut items = Vec::new();
        for span in BidiInfo::reorder_visual(&levels).into_iter().map(|i| spans[i]) {
            let (left, mut glyphs) = (pen.x, Vec::with_capacity(span.glyphs.len()));
            for glyph in span.glyphs.iter().filter(|glyph| range.contains(&glyph.cluster)) {
                let text = Excerpt(shaped.text.clone(), glyph.source.clone());
                glyphs.push(Glyph { id: glyph.id, origin: pen + glyph.offset * em, text });
                pen.x += glyph.advance * em;
            }
            items.push(match &span.lettering {
                Lettering::Type(font) => {
                    self.run(font, glyphs, rect(left, pen.y - ASCENT * em, pen.x - left, em))
                }
                Lettering::Emoji(picture) => {
                    let centre = point(left.midpoint(pen.x), pen.y - HALF_CAPITAL * em);
                    Item::Picture(picture.clone(), Rect::around(centre, emoji_size(picture) * em))
                }
            });
        }
        items
    }

    /// Makes a run of glyphs. Its size is the height of `bounds`.
    fn run(&self, font: &Font, glyphs: Vec<Glyph>, bounds: Rect) -> Item {
        let (size, colour) = (bounds.h, self.colour);
        // Only the built-in font is thickened: a Chinese character's strokes would merge.
        let embolden = if *font == Font::bold() { self.embolden * size } else { 0.0 };
        let font = font.clone();
        Item::Text(Run { font, size, colour, embolden, glyphs, bounds, is_hidden: false })
    }
}

pub fn is_right_to_left(text: &str) -> bool {
    unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

impl Frame {
    /// Writes `text` halfway down `room`, wrapped and shrunk to fit it.
    pub fn write(&mut self, text: &str, style: &Style, room: Rect) {
        let block = style.set(text, room.size());
        let top = room.y + (room.h - block.size.h) / 2.0;
        self.put(block, point(room.x, top));
    }
}
