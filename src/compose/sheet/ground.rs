//! The flat colour under cards.

use crate::base::colour::Rgb;
use crate::base::geom::Rect;
use crate::draw::{Frame, Path};

/// Paints the cards' ground colours. Each is one path, since viewers and printers show a hairline
/// between two.
pub fn ground(page: &mut Frame, patches: impl IntoIterator<Item = (Rect, Rgb)>) {
    let paths = patches.into_iter().map(|(area, colour)| (Path::rect(area), colour));
    for (path, colour) in by_colour(paths) {
        page.fill(path, colour);
    }
}

/// Joins the paths of each colour, in the order that the colours come.
pub(super) fn by_colour(paths: impl Iterator<Item = (Path, Rgb)>) -> Vec<(Path, Rgb)> {
    let mut joined: Vec<(Path, Rgb)> = Vec::new();
    for (path, colour) in paths {
        match joined.iter_mut().find(|(_, known)| *known == colour) {
            Some((known, _)) => known.0.extend(path.0),
            None => joined.push((path, colour)),
        }
    }
    joined
}
