//! One font: its glyphs, and shaping with it.

use std::sync::{Arc, LazyLock};

use harfrust::{Buffer, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use skrifa::font::Variation;
use skrifa::font::glyph::outline::{DrawOptions, PathSink};
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::types::NameId;
use skrifa::{DrawMemory, FontRef, GlyphId, MetadataProvider, Tag};
use usvg::FontData;
use usvg::fontdb::Weight;

use super::emoji::{is_colour_font, is_control};
use super::path::{Path, Segment};
use crate::base::geom::{Point, Transform, point};

const WEIGHT_AXIS: Tag = Tag::new(b"wght");

static REGULAR: LazyLock<Font> = LazyLock::new(|| Font::built_in(notosans::REGULAR_TTF));
static BOLD: LazyLock<Font> = LazyLock::new(|| Font::built_in(notosans::BOLD_TTF));

/// A parsed font file. Clones are the same font, and compare equal; nothing else does.
#[derive(Clone)]
pub struct Font(Arc<Inner>);

struct Inner {
    file: FontData,
    /// The parsed font. A variable one is set to its weight.
    instance: skrifa::Font,
    /// A built-in font's shaping plan for Latin text, made once since it costs more than shaping a
    /// sentence.
    latin_plan: Option<ShapePlan>,
}

impl Font {
    pub fn regular() -> Self {
        REGULAR.clone()
    }

    pub fn bold() -> Self {
        BOLD.clone()
    }

    /// Reads a TrueType or OpenType font, or one face of a collection. A variable font is made
    /// bold, as its default can be hair thin.
    pub fn parse(data: Vec<u8>, index: u32) -> Option<Self> {
        Self::at_weight(FontData::new(data, index), Weight::BOLD)
    }

    pub fn at_weight(file: FontData, weight: Weight) -> Option<Self> {
        // skrifa also reads Type 1 and bare CFF fonts, which cannot be subset for a PDF.
        FontRef::from_index(file.as_bytes(), file.index).ok()?;
        let default = skrifa::Font::new(file.data.clone(), file.index)?;
        (default.units_per_em() > 0 && default.num_glyphs() > 0).then_some(())?;
        let variations = [Variation::new(WEIGHT_AXIS, weight.0.into())];
        let instance = default.instance_builder().variations(variations).build();
        Some(Self(Arc::new(Inner { file, instance, latin_plan: None })))
    }

    fn built_in(data: &'static [u8]) -> Self {
        let instance = skrifa::Font::new(data, 0).expect("the built-in fonts are sound");
        let plan =
            ShapePlan::new(&instance, Direction::LeftToRight, Some(Script::LATIN), None, &[]);
        Self(Arc::new(Inner { file: FontData::new(data, 0), instance, latin_plan: Some(plan) }))
    }

    fn is_built_in(&self) -> bool {
        self.0.latin_plan.is_some()
    }

    pub fn file(&self) -> &FontData {
        &self.0.file
    }

    pub fn units_per_em(&self) -> f64 {
        self.0.instance.units_per_em().into()
    }

    pub fn postscript_name(&self) -> Option<String> {
        let name = self.0.instance.names().get(NameId::POSTSCRIPT_NAME)?;
        Some(name.english_or_first()?.name().chars().collect())
    }

    /// Whether the glyphs differ from those that the font's file gives by default.
    pub fn is_varied(&self) -> bool {
        self.0.instance.normalized_coords().iter().any(|coordinate| coordinate.to_bits() != 0)
    }

    pub fn has_colour(&self) -> bool {
        !self.is_built_in() && is_colour_font(self.0.file.as_bytes(), self.0.file.index)
    }

    pub fn covers(&self, character: char) -> bool {
        if !self.is_built_in() {
            return has_outline(self.0.file.as_bytes(), self.0.file.index, character);
        }
        matches!(character, ' '..='~') || self.0.instance.charmap().map_unicode(character).is_some()
    }

    /// Replaces the characters in `buffer` with positioned glyphs.
    pub fn shape(&self, buffer: &mut Buffer) {
        buffer.guess_segment_properties();
        let is_latin = buffer.direction() == Direction::LeftToRight
            && buffer.script().is_none_or(|it| [Script::LATIN, Script::UNKNOWN].contains(&it));
        let plan = self.0.latin_plan.as_ref().filter(|_| is_latin);
        if plan.is_some() {
            buffer.set_script(Some(Script::LATIN));
        }
        harfrust::shape(&ShaperFont::new(&self.0.instance), buffer, ShapeOptions::new().plan(plan))
            .expect("the buffer holds text, and has the plan's direction and script");
    }

    /// A glyph's outline, one unit to the em, with y running down from the baseline.
    pub fn outline(&self, glyph: u16) -> Path {
        let mut pen = Pen(Path::default());
        if let Some(outline) = self.0.instance.outline_glyphs().get(GlyphId::from(glyph)) {
            // Of a damaged glyph, the part that could be read is kept.
            let _ = outline.draw(&DrawOptions::default(), DrawMemory::Scratch, &mut pen);
        }
        let unit = 1.0 / self.units_per_em();
        pen.0.transformed(Transform::scale(unit, -unit))
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Whether a font file draws `character`. Colour emoji fonts list characters with no outline.
pub(super) fn has_outline(data: &[u8], index: u32, character: char) -> bool {
    let bounds = |font: FontRef| {
        let glyph = font.charmap().map(character)?;
        font.glyph_metrics(Size::unscaled(), LocationRef::default()).bounds(glyph)
    };
    FontRef::from_index(data, index).ok().and_then(bounds).is_some_and(|it| it.x_min < it.x_max)
}

/// Whether a character needs no glyph: a space, joiner, direction mark or variation selector.
pub fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || is_control(character)
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

struct Pen(Path);

fn at(x: f32, y: f32) -> Point {
    point(x.into(), y.into())
}

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.0.push(Segment::Move(at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.0.push(Segment::Line(at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0 = std::mem::take(&mut self.0).quadratic(at(x1, y1), at(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.0.push(Segment::Cubic(at(x1, y1), at(x2, y2), at(x, y)));
    }

    fn close(&mut self) {
        self.0.0.push(Segment::Close);
    }
}
