//! A paragraph shaped once, in ems, to be wrapped at any size and width.

use std::ops::Range;

use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::{BidiInfo, Level};
use unicode_script::{Script, UnicodeScript};

use crate::base::geom::{Point, point};
use crate::draw::{Font, Installed};

pub struct Shaped<'a> {
    pub text: &'a str,
    /// In logical order.
    pub spans: Vec<Span>,
    /// For each byte offset, the width of the text before it.
    offsets: Vec<f64>,
}

/// Text in one font, script and direction.
pub struct Span {
    pub font: Font,
    pub level: Level,
    /// From left to right.
    pub glyphs: Vec<ShapedGlyph>,
}

pub struct ShapedGlyph {
    pub id: u16,
    pub advance: f64,
    pub offset: Point,
    /// The offset of the cluster that it is a part of.
    pub cluster: usize,
    /// The text that it stands for when copied.
    pub source: Range<usize>,
}

impl<'a> Shaped<'a> {
    /// Shapes each character in the first of `fonts` that has it, or else in an installed font.
    pub fn new(text: &'a str, fonts: &[Font], installed: Option<&Installed>) -> Self {
        let levels = BidiInfo::new(text, None).levels;
        let mut parts: Vec<(Range<usize>, Font, Script)> = Vec::new();
        for (at, character) in text.char_indices() {
            let end = at + character.len_utf8();
            let script =
                if character.is_ascii_alphabetic() { Script::Latin } else { character.script() };
            let neutral = |script: Script| matches!(script, Script::Common | Script::Inherited);
            let last = parts.last_mut().filter(|(range, ..)| levels[range.start] == levels[at]);
            let font = match &last {
                Some((_, font, _)) if is_invisible(character) => font.clone(),
                Some((_, font, _)) if script == Script::Inherited && font.covers(character) => {
                    font.clone()
                }
                _ => font_for(character, fonts, installed).unwrap_or_else(|| fonts[0].clone()),
            };
            match last {
                Some(part)
                    if part.1 == font
                        && (neutral(script) || neutral(part.2) || part.2 == script) =>
                {
                    part.0.end = end;
                    part.2 = if neutral(script) { part.2 } else { script };
                }
                _ => parts.push((at..end, font, script)),
            }
        }
        let spans: Vec<Span> = parts
            .into_iter()
            .map(|(range, font, _)| shape(text, levels[range.start], range, font))
            .collect();

        let mut offsets = vec![0.0; text.len() + 1];
        for glyph in spans.iter().flat_map(|span| &span.glyphs) {
            offsets[glyph.cluster + 1] += glyph.advance;
        }
        for i in 1..offsets.len() {
            offsets[i] += offsets[i - 1];
        }
        Self { text, spans, offsets }
    }

    /// `range` without the spaces that hang off the end of a line.
    pub fn trim(&self, range: Range<usize>) -> Range<usize> {
        range.start..range.start + self.text[range].trim_end().len()
    }

    pub fn width(&self, range: Range<usize>) -> f64 {
        let range = self.trim(range);
        self.offsets[range.end] - self.offsets[range.start]
    }

    /// The offsets between clusters, where a word that is too long can be broken.
    pub fn cluster_ends(&self) -> Vec<usize> {
        let starts = self.spans.iter().flat_map(|span| &span.glyphs).map(|glyph| glyph.cluster);
        let mut ends: Vec<usize> = starts.filter(|&at| at > 0).chain([self.text.len()]).collect();
        ends.sort_unstable();
        ends.dedup();
        ends
    }
}

pub fn font_for(character: char, fonts: &[Font], installed: Option<&Installed>) -> Option<Font> {
    let own = fonts.iter().find(|font| is_invisible(character) || font.covers(character));
    own.cloned().or_else(|| installed?.font_for(character))
}

/// Spaces, joiners, direction marks and variation selectors: the shaper needs no glyph for them.
pub fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn shape(text: &str, level: Level, range: Range<usize>, font: Font) -> Span {
    let mut buffer = UnicodeBuffer::new();
    for (at, character) in text[range.clone()].char_indices() {
        buffer.add(character, (range.start + at) as u32);
    }
    buffer.set_direction(if level.is_rtl() {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    let shaped = font.shape(buffer);
    let em = f64::from(font.face().units_per_em());
    let mut glyphs: Vec<ShapedGlyph> =
        std::iter::zip(shaped.glyph_infos(), shaped.glyph_positions())
            .map(|(info, position)| ShapedGlyph {
                id: info.glyph_id as u16,
                advance: f64::from(position.x_advance) / em,
                offset: point(
                    f64::from(position.x_offset) / em,
                    -f64::from(position.y_offset) / em,
                ),
                cluster: info.cluster as usize,
                source: 0..0,
            })
            .collect();

    let mut clusters: Vec<&mut [ShapedGlyph]> =
        glyphs.chunk_by_mut(|a, b| a.cluster == b.cluster).collect();
    clusters.sort_by_key(|cluster| std::cmp::Reverse(cluster[0].cluster));
    let mut end = range.end;
    for cluster in clusters {
        share_out(text, cluster, end);
        end = cluster[0].cluster;
    }
    Span { font, level, glyphs }
}

/// Gives each glyph of a cluster one of its characters, and the last glyph any that remain.
fn share_out(text: &str, cluster: &mut [ShapedGlyph], end: usize) {
    let (mut start, last) = (cluster[0].cluster, cluster.len() - 1);
    for (i, glyph) in cluster.iter_mut().enumerate() {
        let next = if i == last { end } else { text.ceil_char_boundary(start + 1).min(end) };
        glyph.source = start..next;
        start = next;
    }
}
