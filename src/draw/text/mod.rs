//! Shaped, wrapped text, as frames.

mod shape;
mod wrap;

use std::ops::Range;

pub use shape::is_invisible;
use shape::{Shaped, Span};
use unicode_bidi::BidiInfo;

use super::run::{Glyph, Run};
use super::{Font, Fonts, Frame, Installed, Item, Stroke};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, point, rect, size};

/// Half the height of a capital, in ems: text is centred on its capitals.
const HALF_CAPITAL: f64 = 0.357;

#[derive(Clone)]
pub struct Style {
    /// In order of preference.
    fonts: Vec<Font>,
    installed: Option<Installed>,
    size: f64,
    colour: Rgb,
    /// 0 for flush left, 0.5 for centred, 1 for flush right.
    align: f64,
    leading: f64,
    plump: f64,
    halo: Option<Rgb>,
}

impl Style {
    /// Body text; `size` is the em, in millimetres.
    pub fn body(size: f64) -> Self {
        let fonts = vec![Font::regular()];
        Self {
            fonts,
            installed: None,
            size,
            colour: Rgb::LINE,
            align: 0.0,
            leading: 1.34,
            plump: 0.0,
            halo: None,
        }
    }

    pub fn bold(size: f64) -> Self {
        Self { fonts: vec![Font::bold()], leading: 1.2, ..Self::body(size) }
    }

    /// Fat, round-cornered letters to go with the drawings.
    pub fn heading(size: f64) -> Self {
        Self { plump: 0.035, ..Self::bold(size) }
    }

    /// Prefers a deck's own font, which is left as its designer drew it.
    pub fn font(mut self, fonts: &Fonts) -> Self {
        self.installed = Some(fonts.installed.clone());
        if let Some(font) = &fonts.own {
            self.fonts.insert(0, font.clone());
            self.plump = 0.0;
        }
        self
    }

    /// Turns to a deck's own font only for what the built-in one lacks.
    pub fn backed_by(mut self, fonts: &Fonts) -> Self {
        self.installed = Some(fonts.installed.clone());
        self.fonts.extend(fonts.own.clone());
        self
    }

    pub fn colour(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// Draws a thick outline round the letters.
    pub fn halo(self, colour: Rgb) -> Self {
        Self { halo: Some(colour), ..self }
    }

    /// The characters of `text` that no font can draw.
    pub fn missing(&self, text: &str) -> Vec<char> {
        let mut missing: Vec<char> = text
            .chars()
            .filter(|&c| {
                c.is_control() || shape::font_for(c, &self.fonts, self.installed.as_ref()).is_none()
            })
            .collect();
        missing.sort_unstable();
        missing.dedup();
        missing
    }

    /// The width of `text` on one line.
    pub fn measure(&self, text: &str) -> f64 {
        Shaped::new(text, &self.fonts, self.installed.as_ref()).width(0..text.len()) * self.size
    }

    /// The size that `text` would shrink to in `room`.
    pub fn size_to_fit(&self, text: &str, room: Size) -> f64 {
        self.fit(&Shaped::new(text, &self.fonts, self.installed.as_ref()), room).0
    }

    /// The largest em at which the text fits, and where its lines may end.
    fn fit(&self, shaped: &Shaped, room: Size) -> (f64, Vec<usize>) {
        let words = wrap::word_ends(shaped);
        let longest_word = wrap::widest(shaped, &wrap::greedy(shaped, &words, 0.0));
        // A word is broken only where keeping it whole would make it far too small.
        let ends = if longest_word * self.size.min(room.h / 2.0) * 0.4 > room.w {
            shaped.cluster_ends()
        } else {
            words
        };
        let fits = |&em: &f64| {
            let lines = wrap::greedy(shaped, &ends, room.w / em);
            wrap::widest(shaped, &lines) * em <= room.w
                && lines.len() as f64 * self.leading * em <= room.h
        };
        let mut sizes = std::iter::successors(Some(self.size), |em| Some(em * 0.97)).take(200);
        (sizes.find(fits).unwrap_or(self.size / 400.0), ends)
    }

    /// Wraps and shrinks `text` until it fits `room`, in a frame as tall as it then takes.
    pub fn set(&self, text: &str, room: Size) -> Frame {
        let (shaped, width) = (Shaped::new(text, &self.fonts, self.installed.as_ref()), room.w);
        let (em, ends) = self.fit(&shaped, room);
        let last_line_share = if self.align == 0.5 { 0.8 } else { 0.25 };
        let lines = wrap::balanced(&shaped, &ends, width / em, last_line_share);

        let pitch = self.leading * em;
        let mut runs = Vec::new();
        for (i, line) in lines.iter().enumerate() {
            let x = (width - shaped.width(line.clone()) * em) * self.align;
            let baseline = (i as f64 + 0.5) * pitch + HALF_CAPITAL * em;
            runs.extend(self.line(&shaped, shaped.trim(line.clone()), em, point(x, baseline)));
        }
        let mut frame = Frame::new(size(width, lines.len() as f64 * pitch));
        if let Some(halo) = self.halo {
            // As a shape, so that the words are found once when searching.
            frame.stroke(
                runs.iter().map(Run::outline).collect(),
                Stroke::new(halo, em * (self.plump + 0.1)),
            );
        }
        frame.items.extend(runs.into_iter().map(Item::Text));
        frame
    }

    fn line(&self, shaped: &Shaped, range: Range<usize>, em: f64, mut pen: Point) -> Vec<Run> {
        let on_line = |span: &&Span| span.glyphs.iter().any(|glyph| range.contains(&glyph.cluster));
        let spans: Vec<&Span> = shaped.spans.iter().filter(on_line).collect();
        let levels: Vec<_> = spans.iter().map(|span| span.level).collect();
        let mut runs = Vec::new();
        for span in BidiInfo::reorder_visual(&levels).into_iter().map(|i| spans[i]) {
            let (left, mut glyphs) = (pen.x, Vec::new());
            for glyph in span.glyphs.iter().filter(|glyph| range.contains(&glyph.cluster)) {
                let text = shaped.text[glyph.source.clone()].replace(is_invisible, " ");
                glyphs.push(Glyph { id: glyph.id, origin: pen + glyph.offset * em, text });
                pen.x += glyph.advance * em;
            }
            let bounds = rect(left, pen.y - 0.76 * em, pen.x - left, em);
            // Only the built-in font is known to bear it: the strokes of a Chinese character would run together.
            let plump = if span.font == Font::bold() { self.plump * em } else { 0.0 };
            runs.push(Run {
                font: span.font.clone(),
                size: em,
                colour: self.colour,
                plump,
                glyphs,
                bounds,
            });
        }
        runs
    }
}

impl Frame {
    /// Writes `text` halfway down `room`, wrapped and shrunk to fit it.
    pub fn write(&mut self, text: &str, style: &Style, room: Rect) {
        let block = style.set(text, room.size());
        let top = room.y + (room.h - block.size.h) / 2.0;
        self.put(block, point(room.x, top));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::geom::Transform;

    fn runs(frame: &Frame) -> Vec<(String, Rect)> {
        let mut runs = Vec::new();
        frame.walk(Transform::IDENTITY, &mut |item, transform| {
            if let Item::Text(run) = item {
                runs.push((run.text(), transform.bounds(run.bounds)));
            }
        });
        runs
    }

    #[test]
    fn pairs_are_kerned() {
        let style = Style::bold(10.0);
        // HarfBuzz takes 70 of the font's 2048 units off this pair.
        let saved = style.measure("T") + style.measure("o") - style.measure("To");
        assert!((saved - 10.0 * 70.0 / 2048.0).abs() < 1e-9);
    }

    #[test]
    fn no_word_is_left_alone_on_the_last_line() {
        let style = Style::body(4.0);
        let width = style.measure("pull the funniest face you") + 0.1;
        let lines = runs(&style.set("pull the funniest face you can", size(width, 99.0)));
        assert_eq!(lines.len(), 2);
        assert_eq!(lines[1].0, "you can");
    }

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn written_text_is_whole_and_stays_in_its_room(
            text in "[a-zA-ZéŒяж <>&(\\\\-]{0,120}", w in 8.0..90.0, h in 3.0..40.0,
        ) {
            let (mut frame, room) = (Frame::default(), rect(5.0, 5.0, w, h));
            frame.write(&text, &Style::bold(6.0).centred(), room);
            let runs = runs(&frame);
            prop_assert!(runs.iter().all(|(_, bounds)| room.inset(-0.01).contains(*bounds)));
            let written: String = runs.into_iter().map(|(text, _)| text).collect();
            prop_assert_eq!(written.replace(' ', ""), text.replace(' ', ""));
        }
    }
}
