//! One font: its glyphs, and shaping with it.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use rustybuzz::ttf_parser::{self, GlyphId, OutlineBuilder, Tag};
use rustybuzz::{Direction, Face, GlyphBuffer, ShapePlan, UnicodeBuffer, script};
use usvg::fontdb::Weight;

use super::emoji::{is_colour_font, is_control};
use super::path::{Path, Segment};
use crate::base::geom::{Point, Transform, point};

const WEIGHT_AXIS: Tag = Tag::from_bytes(b"wght");

static REGULAR: LazyLock<Font> = LazyLock::new(|| Font::built_in(notosans::REGULAR_TTF));
static BOLD: LazyLock<Font> = LazyLock::new(|| Font::built_in(notosans::BOLD_TTF));

/// Clones are the same font, and compare equal; nothing else does.
#[derive(Clone)]
pub struct Font(Arc<Inner>);

struct Inner {
    data: Cow<'static, [u8]>,
    index: u32,
    /// Of a variable font, where that is not its default.
    weight: Option<f32>,
    /// Parsing and planning cost more than shaping a sentence, so built-in fonts do both once.
    prepared: Option<(Face<'static>, ShapePlan)>,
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
        Self::at_weight(data, index, Weight::BOLD)
    }

    pub fn at_weight(data: Vec<u8>, index: u32, wanted: Weight) -> Option<Self> {
        let axes = Face::from_slice(&data, index)?.variation_axes();
        let axis = axes.into_iter().find(|axis| axis.tag == WEIGHT_AXIS);
        let weight = axis.and_then(|axis| {
            let nearest = f32::from(wanted.0).min(axis.max_value).max(axis.min_value);
            (nearest != axis.def_value).then_some(nearest)
        });
        Some(Self(Arc::new(Inner { data: data.into(), index, weight, prepared: None })))
    }

    fn built_in(data: &'static [u8]) -> Self {
        let face = Face::from_slice(data, 0).expect("the built-in fonts are sound");
        let plan = ShapePlan::new(&face, Direction::LeftToRight, Some(script::LATIN), None, &[]);
        Self(Arc::new(Inner {
            data: data.into(),
            index: 0,
            weight: None,
            prepared: Some((face, plan)),
        }))
    }

    pub fn data(&self) -> (&[u8], u32) {
        (&self.0.data, self.0.index)
    }

    pub fn face(&self) -> Cow<'_, Face<'_>> {
        match &self.0.prepared {
            Some((face, _)) => Cow::Borrowed(face),
            None => {
                let (data, index) = self.data();
                let mut face = Face::from_slice(data, index).expect("it parsed before");
                if let Some(weight) = self.0.weight {
                    face.set_variation(WEIGHT_AXIS, weight);
                }
                Cow::Owned(face)
            }
        }
    }

    /// Whether its glyphs differ from those that its file gives by default.
    pub fn is_varied(&self) -> bool {
        self.0.weight.is_some()
    }

    pub fn has_colour(&self) -> bool {
        self.0.prepared.is_none() && is_colour_font(&self.0.data, self.0.index)
    }

    pub fn covers(&self, character: char) -> bool {
        match &self.0.prepared {
            Some((face, _)) => {
                matches!(character, ' '..='~') || face.glyph_index(character).is_some()
            }
            None => draws(&self.0.data, self.0.index, character),
        }
    }

    pub fn shape(&self, mut buffer: UnicodeBuffer) -> GlyphBuffer {
        buffer.guess_segment_properties();
        let latin = [script::LATIN, script::UNKNOWN].contains(&buffer.script());
        match &self.0.prepared {
            Some((face, plan)) if latin && buffer.direction() == Direction::LeftToRight => {
                buffer.set_script(script::LATIN);
                rustybuzz::shape_with_plan(face, plan, buffer)
            }
            _ => rustybuzz::shape(&self.face(), &[], buffer),
        }
    }

    /// A glyph's outline, one unit to the em, with y running down from the baseline.
    pub fn outline(&self, glyph: u16) -> Path {
        let (face, mut pen) = (self.face(), Pen(Path::default()));
        face.outline_glyph(GlyphId(glyph), &mut pen);
        let unit = 1.0 / f64::from(face.units_per_em());
        pen.0.transformed(Transform::scale(unit, -unit))
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl AsRef<[u8]> for Font {
    fn as_ref(&self) -> &[u8] {
        &self.0.data
    }
}

/// Colour emoji fonts list characters for which they have no outline.
pub(super) fn draws(data: &[u8], index: u32, character: char) -> bool {
    let bounds = |face: ttf_parser::Face| face.glyph_bounding_box(face.glyph_index(character)?);
    ttf_parser::Face::parse(data, index).ok().and_then(bounds).is_some()
}

/// Spaces, joiners, direction marks and variation selectors: the shaper needs no glyph for them.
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

impl OutlineBuilder for Pen {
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
