//! Cut lines for a cutting machine, as SVG in true millimetres.
//!
//! Cutters' programs rescale a file to what is drawn in it, and scatter loose shapes. So the cuts
//! are one path, inside a rectangle of the page's size.

use super::file::File;
use crate::base::embedded::SIGNATURE;
use crate::base::geom::{Point, Size, rounded};
use crate::impose::Sheet;

pub fn files(paper: Size, sheets: &[Sheet]) -> Vec<File> {
    let file = |(sheet, number): (&Sheet, usize)| {
        File::new(format!("cut-sheet-{number:02}.svg"), svg(paper, &sheet.cuts()))
    };
    sheets.iter().zip(1..).map(file).collect()
}

fn svg(paper: Size, cuts: &[[Point; 2]]) -> String {
    let mm = |length: f64| rounded(length, 3);
    let line = |[a, b]: &[Point; 2]| format!("M{} {} L{} {}", mm(a.x), mm(a.y), mm(b.x), mm(b.y));
    let (w, h) = (mm(paper.w), mm(paper.h));
    let path = cuts.iter().map(line).collect::<Vec<_>>().join(" ");
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{w}mm" height="{h}mm" viewBox="0 0 {w} {h}">
<!-- {SIGNATURE} -->
<rect id="page" width="{w}" height="{h}" fill="none" stroke="#0000ff" stroke-width="0.1"/>
<path id="cut" fill="none" stroke="#ff0000" stroke-width="0.1" d="{path}"/>
</svg>
"##
    )
}
