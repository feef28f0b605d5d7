//! Embeds the glyphs that a document uses, and no others.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem,
    TextMatrix,
};
use rustybuzz::ttf_parser::name_id;
use subsetter::GlyphRemapper;

use super::paint::Grid;
use crate::base::geom::Transform;
use crate::draw::{Document, Item};
use crate::draw::{Font, Run};

pub struct Fonts(Vec<Subset>);

struct Subset {
    font: Font,
    id: FontId,
    glyphs: GlyphRemapper,
    /// For each new glyph id, in thousandths of an em, as the PDF will have it.
    advances: Vec<f64>,
}

impl Fonts {
    pub fn embed(document: &Document, pdf: &mut PdfDocument) -> Self {
        let mut used: Vec<(&Font, BTreeSet<u16>)> = Vec::new();
        for page in &document.pages {
            page.frame.walk(Transform::IDENTITY, &mut |item, _| {
                let Item::Text(run) = item else { return };
                let known =
                    used.iter().position(|(font, _)| **font == run.font).unwrap_or_else(|| {
                        used.push((&run.font, BTreeSet::new()));
                        used.len() - 1
                    });
                used[known].1.extend(run.glyphs.iter().map(|glyph| glyph.id));
            });
        }
        let subset = |(index, (font, glyphs)): (usize, (&Font, BTreeSet<u16>))| {
            let glyphs: Vec<u16> = glyphs.into_iter().collect();
            let (id, remapper, (data, face)) =
                (FontId(format!("T{index}")), GlyphRemapper::new_from_glyphs(&glyphs), font.data());
            let mut parsed = ParsedFont::from_bytes(
                &subsetter::subset(data, face, &remapper).ok()?,
                0,
                &mut Vec::new(),
            )?;
            parsed.font_name = Some(name(font, &glyphs));
            let advance = |id| {
                (f64::from(parsed.glyph_widths.get(&id).copied().unwrap_or(0)) * 1000.0
                    / f64::from(parsed.units_per_em))
                .round()
            };
            let advances = (0..remapper.num_gids()).map(advance).collect();
            pdf.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));
            Some(Subset { font: font.clone(), id, glyphs: remapper, advances })
        };
        Self(used.into_iter().enumerate().filter_map(subset).collect())
    }

    /// The operations that show a run with y running up, unless its font could not be embedded.
    pub fn show(&self, run: &Run) -> Option<Vec<Op>> {
        let subset = self.0.iter().find(|subset| subset.font == run.font)?;
        let mut ops = vec![Op::SetFont {
            font: PdfFontHandle::External(subset.id.clone()),
            size: Pt(run.size as f32),
        }];
        for level in run.glyphs.chunk_by(|a, b| a.origin.y == b.origin.y) {
            let (start, mut pen) = (level[0].origin, 0.0);
            let mut glyphs = Vec::with_capacity(level.len());
            for (i, glyph) in level.iter().enumerate() {
                let gid = subset.glyphs.get(glyph.id)?;
                pen += subset.advances[usize::from(gid)];
                let kern = level.get(i + 1).map_or(0.0, |next| {
                    (pen - (next.origin.x - start.x) / run.size * 1000.0).trunc()
                });
                pen -= kern;
                glyphs.push(Codepoint { gid, offset: kern as f32, cid: Some(glyph.text.clone()) });
            }
            let [x, y] = [start.x, -start.y].map(|mm| Grid::MILLIMETRES.snap(mm));
            ops.push(Op::SetTextMatrix { matrix: TextMatrix::Raw([1.0, 0.0, 0.0, 1.0, x, y]) });
            ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(glyphs)] });
        }
        Some(ops)
    }
}

/// Six capitals that tell this subset from others, then the font's own name.
fn name(font: &Font, glyphs: &[u16]) -> String {
    let mut hasher = DefaultHasher::new();
    glyphs.hash(&mut hasher);
    let tag: String = hasher.finish().to_le_bytes()[..6]
        .iter()
        .map(|byte| char::from(b'A' + byte % 26))
        .collect();
    let own = font
        .face()
        .names()
        .into_iter()
        .filter(|name| name.name_id == name_id::POST_SCRIPT_NAME)
        .find_map(|name| name.to_string());
    format!(
        "{tag}+{}",
        own.unwrap_or_else(|| "Font".into())
            .replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "")
    )
}
