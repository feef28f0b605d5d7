//! Cut lines for a cutting machine, as SVG in true millimetres.

use crate::base::embedded::SIGNATURE;
use crate::base::geom::{Point, Size, rounded};

pub fn svg(paper: Size, cuts: &[[Point; 2]]) -> String {
    let mm = |length: f64| rounded(length, 3);
    let line = |[a, b]: &[Point; 2]| {
        format!(
            "<line x1=\"{}\" y1=\"{}\" x2=\"{}\" y2=\"{}\"/>\n",
            mm(a.x),
            mm(a.y),
            mm(b.x),
            mm(b.y)
        )
    };
    let (w, h, lines) = (mm(paper.w), mm(paper.h), cuts.iter().map(line).collect::<String>());
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{w}mm\" height=\"{h}mm\" viewBox=\"0 0 {w} {h}\">\n\
         <!-- {SIGNATURE} -->\n\
         <g id=\"cut\" fill=\"none\" stroke=\"#ff0000\" stroke-width=\"0.1\">\n{lines}</g>\n\
         </svg>\n"
    )
}
