//! Closer looks at what may be a face. They are small, and so cheap.

use super::look::{LEAN, Light, Look};
use super::views::GreyViews;
use crate::base::geom::{Rect, size};
use crate::people::head::{CLEAR, Head};

/// The side of the square in which a detected face is checked again, in sides of that face.
const AREA: f64 = 1.4;

/// Checks a detection by looking again. A real face is seen when it is a little larger, smaller or
/// tilted; a chance pattern is not.
pub fn examined(views: &GreyViews, first: Head, light: Light) -> Head {
    // The size, the lean in degrees and the light of each further look.
    let variations = [
        (0.95, 0.0, light),
        (0.85, 0.0, light),
        (1.0, -13.0, light),
        (1.0, 13.0, light),
        (1.1, -4.0, Light::Evened),
        (0.95, 4.0, Light::Evened),
        (0.85, 0.0, Light::Evened),
    ];
    let mut head = first;
    for (scale, lean, light) in variations {
        if head.score < CLEAR {
            head = sightings(views, head, scale, first.tilt + lean, light).fold(head, merged);
        }
    }
    head
}

/// Finds which way up a `head` is. The detector also answers, faintly, to a face that lies quite
/// another way, and a wrong way would turn the whole photo.
pub fn righted(views: &GreyViews, head: Head) -> Head {
    /// The factor on an upright detection's score, as most photos are the right way up.
    const UPRIGHT_BIAS: f64 = 1.5;
    if head.score >= CLEAR && head.tilt.abs() < LEAN / 2.0 {
        return head;
    }
    /// The scale, and the tilt in degrees, of each detector pass that tests one way up for a face.
    const LOOKS: [(f64, f64); 3] = [(1.0, 0.0), (0.9, -8.0), (1.1, 8.0)];
    /// The tilt below which a head counts as the right way up.
    const NEARLY_UPRIGHT: f64 = 1.5 * LEAN;
    let at = |tilt: f64| {
        let look = |(scale, lean)| sightings(views, head, scale, tilt + lean, Light::Evened);
        LOOKS.into_iter().flat_map(look).reduce(merged)
    };
    let weight =
        |way: &Head| way.score * if way.tilt.abs() < NEARLY_UPRIGHT { UPRIGHT_BIAS } else { 1.0 };
    let ways = (-5..=6).filter_map(|step| at(LEAN * f64::from(step)));
    let ways = ways.filter(|way| views.shows(*way));
    match ways.max_by(|a, b| weight(a).total_cmp(&weight(b))) {
        Some(best) if best.quarter() != head.quarter() => {
            Head { score: best.score.max(head.score), ..best }
        }
        _ => head,
    }
}

fn sightings(
    views: &GreyViews,
    head: Head,
    scale: f64,
    tilt: f64,
    light: Light,
) -> impl Iterator<Item = Head> + use<> {
    let side = scale * head.side;
    let area = Rect::around(head.centre, size(AREA, AREA) * side);
    let found = views.look(Look { area, side, tilt, light }, &[]);
    found.into_iter().filter(move |other| other.coincides(head))
}

/// One head from two sightings of a face, each weighed by its score.
fn merged(a: Head, b: Head) -> Head {
    let score = a.score + b.score;
    let share = b.score / score;
    Head {
        centre: a.centre + (b.centre - a.centre) * share,
        side: a.side + (b.side - a.side) * share,
        tilt: a.tilt + (b.tilt - a.tilt) * share,
        score,
    }
}
