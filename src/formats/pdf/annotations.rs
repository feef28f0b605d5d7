//! The marks that a viewer's pen and shape tools add to a page. hayro draws those that bring their
//! own appearance. For the others, a viewer joins their points.

use hayro::hayro_syntax::object::{Dict, Name};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{BezPath, Ellipse, PathEl, Rect, Shape, Stroke};
use hayro::vello_cpu::RenderContext;
use hayro::vello_cpu::color::{AlphaColor, Srgb};

/// The annotations that show on paper.
pub fn drawn<'a>(page: &Page<'a>) -> Vec<Dict<'a>> {
    const HIDDEN: u32 = 2;
    let mut all = page.raw().get::<Vec<Dict>>("Annots").unwrap_or_default();
    all.retain(|it| {
        !["Link", "Popup", "Widget", "Text", "FileAttachment"].contains(&kind(it).as_str())
            && it.get::<u32>("F").unwrap_or(0) & HIDDEN == 0
    });
    all
}

/// The kinds of annotation on a PDF page that neither hayro nor [`draw`] can draw.
pub fn lost(page: &Page) -> Vec<String> {
    let mut kinds: Vec<String> =
        bare(page).filter(|it| outline(it).is_none()).map(|it| kind(&it)).collect();
    kinds.sort();
    kinds.dedup();
    kinds
}

/// Draws a PDF page's line and shape annotations that lack an appearance stream, which hayro skips.
pub fn draw(page: &Page, canvas: &mut RenderContext) {
    for mark in bare(page) {
        let Some(path) = outline(&mark) else { continue };
        let colour = |key: &str| {
            let [r, g, b] = match mark.get::<Vec<f32>>(key)?[..] {
                [grey] => [grey; 3],
                [r, g, b] => [r, g, b],
                [c, m, y, k] => [c, m, y].map(|ink| (1.0 - ink) * (1.0 - k)),
                _ => return None,
            };
            Some(AlphaColor::<Srgb>::new([r, g, b, mark.get("CA").unwrap_or(1.0)]))
        };
        if let Some(inside) = colour("IC").filter(|_| path.elements().contains(&PathEl::ClosePath))
        {
            canvas.set_paint(inside);
            canvas.fill_path(&path);
        }
        canvas.set_paint(colour("C").unwrap_or(AlphaColor::BLACK));
        canvas.set_stroke(Stroke::new(
            mark.get::<Dict>("BS").and_then(|it| it.get("W")).unwrap_or(1.0),
        ));
        canvas.stroke_path(&path);
    }
}

fn bare<'a>(page: &Page<'a>) -> impl Iterator<Item = Dict<'a>> {
    drawn(page).into_iter().filter(|mark| mark.get::<Dict>("AP").is_none())
}

fn kind(mark: &Dict) -> String {
    mark.get::<Name>("Subtype").map_or_else(String::new, |it| String::from_utf8_lossy(&it).into())
}

fn outline(mark: &Dict) -> Option<BezPath> {
    const TOLERANCE: f64 = 0.05;
    let bounds = || mark.get::<[f64; 4]>("Rect").map(|[a, b, c, d]| Rect::new(a, b, c, d).abs());
    let joined = |line: Vec<f64>| -> Vec<PathEl> {
        let points = line.as_chunks().0.iter().map(|&[x, y]| (x, y).into());
        points.clone().take(1).map(PathEl::MoveTo).chain(points.map(PathEl::LineTo)).collect()
    };
    Some(match kind(mark).as_str() {
        "Ink" => mark.get::<Vec<Vec<f64>>>("InkList")?.into_iter().flat_map(joined).collect(),
        "Line" => joined(mark.get("L")?).into_iter().collect(),
        "PolyLine" => joined(mark.get("Vertices")?).into_iter().collect(),
        "Polygon" => {
            let sides = Some(joined(mark.get("Vertices")?)).filter(|it| !it.is_empty())?;
            sides.into_iter().chain([PathEl::ClosePath]).collect()
        }
        "Square" => bounds()?.to_path(TOLERANCE),
        "Circle" => Ellipse::from_rect(bounds()?)
            .path_elements(TOLERANCE)
            .chain([PathEl::ClosePath])
            .collect(),
        _ => return None,
    })
}
