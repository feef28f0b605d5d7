//! Embeds the glyphs that a document uses, and no others.

use std::collections::BTreeSet;

use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem,
    TextMatrix,
};
use rustybuzz::ttf_parser::name_id;
use subsetter::GlyphRemapper;

use super::paint::Grid;
use crate::base::geom::Transform;
use crate::draw::{Document, Font, Item, Run};

/// Of the widths and kerns in a PDF.
const UNITS_PER_EM: f64 = 1000.0;

pub struct Fonts(Vec<Subset>);

struct Subset {
    font: Font,
    id: FontId,
    glyphs: GlyphRemapper,
    /// For each new glyph id, as the PDF will have it.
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
        let embed = |(index, (font, glyphs)): (usize, (&Font, BTreeSet<u16>))| {
            Subset::embed(font, &Vec::from_iter(glyphs), FontId(format!("T{index}")), pdf)
        };
        Self(used.into_iter().enumerate().filter_map(embed).collect())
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
                    (pen - (next.origin.x - start.x) / run.size * UNITS_PER_EM).trunc()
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

impl Subset {
    fn embed(font: &Font, used: &[u16], id: FontId, pdf: &mut PdfDocument) -> Option<Self> {
        let (glyphs, (data, index)) = (GlyphRemapper::new_from_glyphs(used), font.data());
        let data = subsetter::subset(data, index, &glyphs).ok()?;
        let mut parsed = ParsedFont::from_bytes(&data, 0, &mut Vec::new())?;
        parsed.font_name = Some(format!("{}+{}", tag(used), own_name(font)));
        let advance = |glyph| {
            let units = parsed.glyph_widths.get(&glyph).copied().unwrap_or(0);
            (f64::from(units) * UNITS_PER_EM / f64::from(parsed.units_per_em)).round()
        };
        let advances = (0..glyphs.num_gids()).map(advance).collect();
        pdf.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));
        Some(Self { font: font.clone(), id, glyphs, advances })
    }
}

/// Six capitals that tell this subset from others, the same on every computer.
fn tag(glyphs: &[u16]) -> String {
    let mut sum = flate2::Crc::new();
    glyphs.iter().for_each(|glyph| sum.update(&glyph.to_be_bytes()));
    (0..6).map(|place| char::from(b'A' + (sum.sum() / 26u32.pow(place) % 26) as u8)).collect()
}

fn own_name(font: &Font) -> String {
    let face = font.face();
    let name = (face.names().into_iter())
        .filter(|name| name.name_id == name_id::POST_SCRIPT_NAME)
        .find_map(|name| name.to_string());
    name.as_deref().unwrap_or("Font").replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "")
}
