//! A paragraph shaped once, in ems, to be wrapped at any size and width.

use std::ops::Range;
use std::sync::Arc;

use harfrust::{Buffer, ContentType, Direction};
use unicode_bidi::{BidiInfo, Level};
use unicode_script::{Script, UnicodeScript};

use super::typefaces::Typefaces;
use crate::base::geom::{Point, Size, point, size};
use crate::draw::emoji;
use crate::draw::font::{Font, is_invisible};
use crate::draw::picture::Picture;

/// The most room that an emoji's picture gets, in ems. Its height is that of a line of bold.
const EMOJI_ROOM: Size = size(6.0, 1.08);
const EMOJI_GAP: f64 = 0.1;

pub struct Shaped {
    pub text: Arc<str>,
    /// The paragraph's spans, in logical order.
    pub spans: Vec<Span>,
    /// For each byte offset, the width of the text before it.
    offsets: Vec<f64>,
}

#[derive(Clone, PartialEq)]
pub enum Lettering {
    Type(Font),
    Emoji(Picture),
}

/// Text in one font, script and direction, or one emoji.
pub struct Span {
    pub lettering: Lettering,
    pub level: Level,
    /// The span's glyphs, from left to right.
    pub glyphs: Vec<ShapedGlyph>,
}

pub struct ShapedGlyph {
    pub id: u16,
    pub advance: f64,
    pub offset: Point,
    /// The byte offset of the glyph's cluster in the text.
    pub cluster: usize,
    /// The text that the glyph stands for when it is copied.
    pub source: Range<usize>,
}

impl Shaped {
    pub fn new(text: &str, typefaces: &Typefaces) -> Self {
        let text: Arc<str> = typefaces.printable(text).into();
        let shape = |Unshaped { range, lettering, level, .. }| match lettering {
            Lettering::Type(font) => shape(&text, level, range, font),
            Lettering::Emoji(picture) => place_emoji(level, range, picture),
        };
        let spans: Vec<Span> = itemized(&text, typefaces).into_iter().map(shape).collect();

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

/// A stretch of text in one font, script and direction, before it is turned into glyphs.
struct Unshaped {
    range: Range<usize>,
    lettering: Lettering,
    level: Level,
    /// The span's script, which is unknown while it has only spaces, digits and punctuation.
    script: Option<Script>,
}

impl Unshaped {
    fn goes_on_with(&self, next: &Self) -> bool {
        matches!(next.lettering, Lettering::Type(_))
            && (&self.lettering, self.level) == (&next.lettering, next.level)
            && self.script.zip(next.script).is_none_or(|(own, next)| own == next)
    }

    /// This span's font, if `character` is a mark or a joiner that belongs to its last letter.
    fn font_shared_with(&self, character: char, script: Script) -> Option<Font> {
        let Lettering::Type(font) = &self.lettering else { return None };
        let is_mark = script == Script::Inherited && font.covers(character);
        (is_mark || is_invisible(character)).then(|| font.clone())
    }
}

fn itemized(text: &str, typefaces: &Typefaces) -> Vec<Unshaped> {
    let levels = levels(text);
    let pictured = |range: Range<usize>| Some((typefaces.picture_of(&text[range.clone()])?, range));
    let mut pictures = emoji::find(text).into_iter().filter_map(pictured).peekable();
    let (mut itemized, mut at) = (Vec::<Unshaped>::new(), 0);
    while let Some(character) = text[at..].chars().next() {
        let (level, script) = (levels[at], script_of(character));
        let (lettering, range) = match pictures.next_if(|(_, range)| range.start == at) {
            Some((picture, range)) => (Lettering::Emoji(picture), range),
            None => {
                let font = (itemized.last().filter(|last| last.level == level))
                    .and_then(|last| last.font_shared_with(character, script))
                    .or_else(|| typefaces.font_for(character))
                    .unwrap_or_else(|| typefaces.fonts[0].clone());
                (Lettering::Type(font), at..at + character.len_utf8())
            }
        };
        at = range.end;
        let script = Some(script).filter(|it| !matches!(it, Script::Common | Script::Inherited));
        let next = Unshaped { range, lettering, level, script };
        match itemized.last_mut().filter(|last| last.goes_on_with(&next)) {
            Some(last) => (last.range.end, last.script) = (at, last.script.or(script)),
            None => itemized.push(next),
        }
    }
    itemized
}

/// Each byte's level of embedding, which is odd where the text runs from right to left.
fn levels(text: &str) -> Vec<Level> {
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    let is_plain = |c| c < FIRST_RIGHT_TO_LEFT || matches!(c, '\u{2010}'..='\u{2027}');
    match text.chars().all(is_plain) {
        true => vec![Level::ltr(); text.len()],
        false => BidiInfo::new(text, None).levels,
    }
}

fn script_of(character: char) -> Script {
    match character {
        'a'..='z' | 'A'..='Z' => Script::Latin,
        _ if character.is_ascii() => Script::Common,
        _ => character.script(),
    }
}

/// The size at which an emoji's picture is set, in ems.
pub fn emoji_size(picture: &Picture) -> Size {
    picture.size * picture.size.scale_into(EMOJI_ROOM).min(1.0)
}

fn place_emoji(level: Level, source: Range<usize>, picture: Picture) -> Span {
    let advance = emoji_size(&picture).w + EMOJI_GAP;
    let (offset, cluster) = (Point::default(), source.start);
    let glyphs = vec![ShapedGlyph { id: 0, advance, offset, cluster, source }];
    Span { lettering: Lettering::Emoji(picture), level, glyphs }
}

fn shape(text: &str, level: Level, range: Range<usize>, font: Font) -> Span {
    let mut buffer = Buffer::new();
    buffer.set_content_type(Some(ContentType::Unicode));
    for (at, character) in text[range.clone()].char_indices() {
        buffer.push(character.into(), (range.start + at) as u32);
    }
    buffer.set_direction(if level.is_rtl() {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    font.shape(&mut buffer);
    let em = font.units_per_em();
    let mut glyphs: Vec<ShapedGlyph> =
        std::iter::zip(buffer.glyph_infos(), buffer.glyph_positions())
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
    Span { lettering: Lettering::Type(font), level, glyphs }
}

/// Assigns a cluster's characters to its glyphs for copying: one each, and any others to the last.
fn share_out(text: &str, cluster: &mut [ShapedGlyph], end: usize) {
    let (mut start, last) = (cluster[0].cluster, cluster.len() - 1);
    for (i, glyph) in cluster.iter_mut().enumerate() {
        let next = if i == last { end } else { text.ceil_char_boundary(start + 1).min(end) };
        glyph.source = start..next;
        start = next;
    }
}
