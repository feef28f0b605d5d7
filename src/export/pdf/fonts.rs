//! Embeds the glyphs that a document uses, and no others, and writes text in them.

use printpdf::{
    Codepoint, FontId, Mm, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, Pt,
    TextItem,
};
use subsetter::GlyphRemapper;

use super::paint::Painter;
use crate::base::geom::{Point, Transform};
use crate::draw::{Document, Font, Glyph, Item, Run};

/// PDF gives widths and kerns in thousandths of an em.
const UNITS_PER_EM: f64 = 1000.0;

pub struct EmbeddedFonts(Vec<Subset>);

/// A font as it is embedded, with only the glyphs in use.
pub struct Subset {
    font: Font,
    id: FontId,
    /// The map from a glyph's id in the font to its id in the subset.
    glyphs: GlyphRemapper,
    /// Each glyph's advance, by its id in the subset.
    advances: Vec<f64>,
    /// Each glyph's id in the subset, with the text that it stands for.
    codepoints: Vec<Codepoint>,
}

/// The glyphs of one font that a document shows.
struct Usage<'a> {
    font: &'a Font,
    /// By glyph id, the text that the glyph stands for. An unused glyph has none.
    texts: Vec<Option<&'a str>>,
}

impl EmbeddedFonts {
    pub fn embed(document: &Document, pdf: &mut PdfDocument) -> Self {
        let mut usages: Vec<Usage> = Vec::new();
        for page in &document.pages {
            page.frame.walk(Transform::IDENTITY, &mut |item, _| {
                let Item::Text(run) = item else { return };
                let known = usages.iter().position(|usage| *usage.font == run.font);
                usages
                    .extend(known.is_none().then(|| Usage { font: &run.font, texts: Vec::new() }));
                let index = known.unwrap_or(usages.len() - 1);
                run.glyphs.iter().for_each(|glyph| usages[index].add(glyph));
            });
        }
        let embed = |(index, usage)| Subset::embed(usage, FontId(format!("T{index}")), pdf);
        Self(usages.into_iter().enumerate().filter_map(embed).collect())
    }

    /// The font subset for a run of text, unless its font could not be embedded.
    pub fn of(&self, run: &Run) -> Option<&Subset> {
        self.0.iter().find(|subset| subset.font == run.font)
    }

    /// A page that shows every glyph once. printpdf writes widths and `ToUnicode` entries only for
    /// glyphs that it is shown, and cannot see those in our ready-written operators. The page is
    /// taken out again before the file is saved.
    pub fn specimen_page(&self) -> PdfPage {
        let show = |subset: &Subset| {
            let font = PdfFontHandle::External(subset.id.clone());
            let items = vec![TextItem::GlyphIds(subset.codepoints.clone())];
            [Op::SetFont { font, size: Pt(1.0) }, Op::ShowText { items }]
        };
        PdfPage::new(Mm(1.0), Mm(1.0), self.0.iter().flat_map(show).collect())
    }
}

impl<'a> Usage<'a> {
    fn add(&mut self, glyph: &'a Glyph) {
        let id = usize::from(glyph.id);
        self.texts.resize(self.texts.len().max(id + 1), None);
        if self.texts[id].is_none_or(str::is_empty) {
            self.texts[id] = Some(&glyph.text);
        }
    }
}

impl Subset {
    fn embed(Usage { font, texts }: Usage, id: FontId, pdf: &mut PdfDocument) -> Option<Self> {
        let (used, texts): (Vec<u16>, Vec<&str>) =
            (0..=u16::MAX).zip(texts).filter_map(|(id, text)| Some((id, text?))).unzip();
        let (glyphs, file) = (GlyphRemapper::new_from_glyphs(&used), font.file());
        let data = subsetter::subset(file.as_bytes(), file.index, &glyphs).ok()?;
        let mut parsed = ParsedFont::from_bytes(&data, 0, &mut Vec::new())?;
        parsed.font_name = Some(format!("{}+{}", tag(&used), base_name(font)));
        let advance = |glyph| {
            let units = parsed.glyph_widths.get(&glyph).copied().unwrap_or(0);
            (f64::from(units) * UNITS_PER_EM / f64::from(parsed.units_per_em)).round()
        };
        let advances = (0..glyphs.num_gids()).map(advance).collect();
        let codepoint = |(&id, text): (&u16, &str)| {
            Some(Codepoint { gid: glyphs.get(id)?, offset: 0.0, cid: Some(text.into()) })
        };
        let codepoints = used.iter().zip(texts).filter_map(codepoint).collect();
        pdf.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));
        Some(Self { font: font.clone(), id, glyphs, advances, codepoints })
    }

    /// Writes a run of text as PDF operators, with y running down.
    pub fn write(&self, run: &Run, painter: &mut Painter) {
        painter.raw("BT ").name(&self.id.0).number(run.size, 4).operator("Tf");
        for (start, glyphs) in baselines(run) {
            painter.raw("1 0 0 -1 ").point(start).raw("Tm [<");
            for (id, kern) in self.kerned(glyphs, run.size) {
                painter.hex(id);
                if kern != 0.0 {
                    painter.raw(">").number(kern, 0).raw("<");
                }
            }
            painter.operator(">] TJ");
        }
        painter.operator("ET");
    }

    /// Each glyph's id in the font subset, with the kerning adjustment that follows it in a PDF
    /// `TJ`.
    fn kerned(&self, glyphs: &[Glyph], size: f64) -> impl Iterator<Item = (u16, f64)> {
        let mut pen = 0.0;
        glyphs.iter().enumerate().map(move |(i, glyph)| {
            let id = self.glyphs.get(glyph.id).unwrap_or(0);
            let place = |next: &Glyph| (next.origin.x - glyphs[0].origin.x) / size * UNITS_PER_EM;
            pen += self.advances[usize::from(id)];
            let kern = glyphs.get(i + 1).map_or(0.0, |next| (pen - place(next)).trunc());
            pen -= kern;
            (id, kern)
        })
    }
}

/// The parts of a run that share a baseline, each with its start. An accent may have its own.
fn baselines(run: &Run) -> impl Iterator<Item = (Point, &[Glyph])> {
    run.glyphs.chunk_by(|a, b| a.origin.y == b.origin.y).map(|glyphs| (glyphs[0].origin, glyphs))
}

/// Six capitals that tell this subset from others, the same on every computer.
fn tag(glyphs: &[u16]) -> String {
    let mut sum = flate2::Crc::new();
    glyphs.iter().for_each(|glyph| sum.update(&glyph.to_be_bytes()));
    (0..6).map(|place| char::from(b'A' + (sum.sum() / 26u32.pow(place) % 26) as u8)).collect()
}

/// The font's PostScript name, with only the characters that need no escape in a PDF.
fn base_name(font: &Font) -> String {
    let name = font.postscript_name().unwrap_or_else(|| "Font".into());
    name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "")
}
