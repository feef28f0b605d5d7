//! Embeds the glyphs that a document uses, and no others.

use std::collections::BTreeSet;
use std::ptr;

use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem,
    TextMatrix,
};
use rustybuzz::ttf_parser::name_id;
use subsetter::GlyphRemapper;

use super::paint::Painter;
use crate::base::geom::{Point, Transform, rounded};
use crate::draw::{Document, Font, Glyph, Item, Run};

/// Of the widths and kerns in a PDF.
const UNITS_PER_EM: f64 = 1000.0;

pub struct Fonts(Vec<Subset>);

pub struct Subset {
    font: Font,
    id: FontId,
    glyphs: GlyphRemapper,
    /// For each new glyph id, as the PDF will have it.
    advances: Vec<f64>,
    introductions: BTreeSet<usize>,
}

/// What a document asks of a font.
struct Usage<'a> {
    font: &'a Font,
    /// By glyph id.
    is_used: Vec<bool>,
    /// The addresses of the runs in which a glyph is first seen.
    introductions: BTreeSet<usize>,
}

impl Fonts {
    pub fn embed(document: &Document, pdf: &mut PdfDocument) -> Self {
        let mut usages: Vec<Usage> = Vec::new();
        for page in &document.pages {
            page.frame.walk(Transform::IDENTITY, &mut |item, _| {
                let Item::Text(run) = item else { return };
                let known = usages.iter().position(|usage| *usage.font == run.font);
                usages.extend(known.is_none().then(|| Usage::new(&run.font)));
                let index = known.unwrap_or(usages.len() - 1);
                usages[index].add(run);
            });
        }
        let embed = |(index, usage)| Subset::embed(usage, FontId(format!("T{index}")), pdf);
        Self(usages.into_iter().enumerate().filter_map(embed).collect())
    }

    /// None if the run's font could not be embedded.
    pub fn of(&self, run: &Run) -> Option<&Subset> {
        self.0.iter().find(|subset| subset.font == run.font)
    }
}

impl<'a> Usage<'a> {
    fn new(font: &'a Font) -> Self {
        Self { font, is_used: Vec::new(), introductions: BTreeSet::new() }
    }

    fn add(&mut self, run: &Run) {
        for id in run.glyphs.iter().map(|glyph| usize::from(glyph.id)) {
            self.is_used.resize(self.is_used.len().max(id + 1), false);
            if !std::mem::replace(&mut self.is_used[id], true) {
                self.introductions.insert(ptr::from_ref(run).addr());
            }
        }
    }
}

impl Subset {
    fn embed(usage: Usage, id: FontId, pdf: &mut PdfDocument) -> Option<Self> {
        let Usage { font, is_used, introductions } = usage;
        let used: Vec<u16> =
            (0..=u16::MAX).zip(is_used).filter_map(|(id, is_used)| is_used.then_some(id)).collect();
        let (glyphs, (data, index)) = (GlyphRemapper::new_from_glyphs(&used), font.data());
        let data = subsetter::subset(data, index, &glyphs).ok()?;
        let mut parsed = ParsedFont::from_bytes(&data, 0, &mut Vec::new())?;
        parsed.font_name = Some(format!("{}+{}", tag(&used), own_name(font)));
        let advance = |glyph| {
            let units = parsed.glyph_widths.get(&glyph).copied().unwrap_or(0);
            (f64::from(units) * UNITS_PER_EM / f64::from(parsed.units_per_em)).round()
        };
        let advances = (0..glyphs.num_gids()).map(advance).collect();
        pdf.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));
        Some(Self { font: font.clone(), id, glyphs, advances, introductions })
    }

    /// Whether printpdf must see this run, to know of one of its glyphs.
    pub fn is_introduced_by(&self, run: &Run) -> bool {
        self.introductions.contains(&ptr::from_ref(run).addr())
    }

    /// The run as printpdf's own operations, with y running up.
    pub fn operations(&self, run: &Run) -> Vec<Op> {
        let (font, size) = (PdfFontHandle::External(self.id.clone()), Pt(run.size as f32));
        let mut ops = vec![Op::StartTextSection, Op::SetFont { font, size }];
        for (start, level) in levels(run) {
            let shown = |((gid, kern), glyph): ((u16, f64), &Glyph)| Codepoint {
                gid,
                offset: kern as f32,
                cid: Some(glyph.text.to_string()),
            };
            let glyphs = self.kerned(level, run.size).zip(level).map(shown).collect();
            let [x, y] = [start.x, -start.y].map(|mm| rounded(mm, 3) as f32);
            ops.push(Op::SetTextMatrix { matrix: TextMatrix::Raw([1.0, 0.0, 0.0, 1.0, x, y]) });
            ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(glyphs)] });
        }
        ops.push(Op::EndTextSection);
        ops
    }

    /// Writes the run, with y running down.
    pub fn write(&self, run: &Run, painter: &mut Painter) {
        painter.raw("BT ").name(&self.id.0).number(run.size, 4).operator("Tf");
        for (start, level) in levels(run) {
            painter.raw("1 0 0 -1 ").point(start).raw("Tm [<");
            for (id, kern) in self.kerned(level, run.size) {
                painter.hex(id);
                if kern != 0.0 {
                    painter.raw(">").number(kern, 0).raw("<");
                }
            }
            painter.operator(">] TJ");
        }
        painter.operator("ET");
    }

    /// Each glyph's id in the subset, and how far the pen must then step back.
    fn kerned(&self, level: &[Glyph], size: f64) -> impl Iterator<Item = (u16, f64)> {
        let mut pen = 0.0;
        level.iter().enumerate().map(move |(i, glyph)| {
            let id = self.glyphs.get(glyph.id).unwrap_or(0);
            let place = |next: &Glyph| (next.origin.x - level[0].origin.x) / size * UNITS_PER_EM;
            pen += self.advances[usize::from(id)];
            let kern = level.get(i + 1).map_or(0.0, |next| (pen - place(next)).trunc());
            pen -= kern;
            (id, kern)
        })
    }
}

/// The stretches of a run that are at one height, and where each starts.
fn levels(run: &Run) -> impl Iterator<Item = (Point, &[Glyph])> {
    run.glyphs.chunk_by(|a, b| a.origin.y == b.origin.y).map(|level| (level[0].origin, level))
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
