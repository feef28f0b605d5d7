//! An SVG as a face's art.

use super::{Art, Crop, Origin, Thumbnail};
use crate::base::geom::Size;
use crate::base::problem::Problem;
use crate::svg;

/// A decoded SVG.
pub struct Drawing {
    whole_page: Art,
    /// The drawing cropped to its ink, if most of the SVG's page is empty.
    trimmed: Option<Art>,
}

impl Drawing {
    pub fn new(tree: usvg::Tree, window: Size) -> Result<Self, Problem> {
        let art = |tree: usvg::Tree| {
            let (picture, thumbnail) =
                (svg::picture(&tree, window)?, Some(Thumbnail::of_svg(&tree)));
            Ok::<_, Problem>(Art { picture, origin: Origin::Drawing, thumbnail, grimace: None })
        };
        Ok(Self { trimmed: svg::trimmed(&tree).map(art).transpose()?, whole_page: art(tree)? })
    }

    /// The SVG's art for a face with this `crop`. Only an automatic crop trims the empty page away.
    pub fn art(&self, crop: Crop) -> &Art {
        self.trimmed.as_ref().filter(|_| crop == Crop::Auto).unwrap_or(&self.whole_page)
    }
}
