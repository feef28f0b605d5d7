//! The part of a photo that a cut-out card shows. It may overshoot the photo, but only where the
//! person does not run off it, since the photo's edge would show there as a straight cut.

use super::figure::Figure;
use crate::base::geom::{Rect, Size, rect};

/// A face's length, as a share of the short side of a card's window.
pub const FACE: f64 = 0.6;
/// Faces grow or shrink by this factor at most to suit hair and shoulders, so that any two stay
/// within 15 % of each other.
const LEEWAY: f64 = 1.07;
/// Where the eyes belong, and the lowest that they sink to before the face grows past the leeway,
/// as shares of the window's height.
const EYES: f64 = 0.45;
const LOWEST_EYES: f64 = 0.52;
/// The room that is left beside hair and hands, and above them, as a share of the window's width.
/// It holds the sticker's edge, and what a small card loses.
const MARGIN: f64 = 0.05;
const HEADROOM: f64 = 0.06;

/// A rectangle in the shape of `window`, in the pixels of a `photo` of this size.
pub fn shown(figure: &Figure, window: Size, photo: Size) -> Rect {
    let Figure { eyes, face, head, hands, floor, .. } = *figure;
    let tallness = window.h / window.w;
    let width = width(figure, window, photo);
    let (height, margin) = (tallness * width, MARGIN * width);

    // Each limit is set after those that matter less.
    let holding = |left: f64, it: Rect| match (it.right() + margin - width, it.x - margin) {
        (least, most) if least <= most => left.clamp(least, most),
        _ => it.centre().x - width / 2.0,
    };
    let left = holding(face.centre().x - width / 2.0, head);
    let left = holding(hands.map_or(left, |hands| holding(left, hands.union(face))), face);
    let highest = hands.map_or(head.y, |hands| hands.y.min(head.y));
    let top = (eyes.y - EYES * height).min(highest - HEADROOM * width);
    let top = top.max(face.bottom() + 2.0 * margin - height);
    let top = if figure.runs_off_top { top.max(0.0) } else { top }.min(floor - height);

    let [meets_left, meets_right] = meets_sides(figure, top + height);
    let left = if meets_right { left.min(photo.w - width) } else { left };
    let left = if meets_left { left.max(0.0) } else { left };
    rect(left, top, width, height)
}

fn width(figure: &Figure, window: Size, photo: Size) -> f64 {
    /// A card is never narrower than this many lengths of the face, which would lose the ears.
    const NARROWEST: f64 = 1.3;
    /// Hair that is higher above the eyes than this, in lengths of the face, may run off the card.
    const TALLEST_HAIR: f64 = 1.5;
    let Figure { eyes, length, face, head, hands, floor, .. } = *figure;
    let tallness = window.h / window.w;
    let usual = length / FACE * window.w / window.short_side();
    let holding = |part: Rect| part.w / (1.0 - 2.0 * MARGIN);
    let below_the_eyes = |share: f64| (floor - eyes.y) / (1.0 - share) / tallness;

    let width = holding(head).clamp(usual, LEEWAY * usual);
    let width = width.min(below_the_eyes(EYES).max(usual / LEEWAY));
    // A photo that ends just under the chin shares the harm between the size and the eyes' height.
    let width = width.min((width * below_the_eyes(LOWEST_EYES)).sqrt()).max(NARROWEST * length);

    let whole = hands.map_or(head, |hands| hands.union(head));
    let tall = face.bottom() - whole.y.max(eyes.y - TALLEST_HAIR * length);
    let width = width.max(tall / (tallness - HEADROOM - 2.0 * MARGIN));
    let width =
        hands.map_or(width, |hands| width.max(holding(hands.union(face.inset(-0.1 * length)))));

    let bottom = (eyes.y + (1.0 - EYES) * tallness * width).min(floor);
    let between_sides = if meets_sides(figure, bottom) == [true; 2] { photo.w } else { width };
    let between_ends = if figure.runs_off_top { floor / tallness } else { width };
    // Rather than lose a cheek, the card shows the photo's edge, which then melts away.
    width.min(between_sides).min(between_ends).max(face.w.min(photo.w))
}

/// Whether the person meets the photo's left and right edges, above the card's `bottom`.
fn meets_sides(figure: &Figure, bottom: f64) -> [bool; 2] {
    figure.meets_sides_at.map(|height| height.is_some_and(|height| height < bottom))
}

/// A chosen `crop`, grown to the shape of `window`. A person stands on the card's bottom edge,
/// so that does not go below the photo.
pub fn grown(crop: Rect, window: Size, photo: Size) -> Rect {
    let shaped = crop.cover(window);
    Rect { y: shaped.y.min(photo.h.max(crop.bottom()) - shaped.h), ..shaped }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::geom::{point, size};

    const WINDOW: Size = size(56.0, 81.0);

    /// Someone whose shoulders run off both sides of the photo.
    fn figure(x: f64, y: f64, length: f64, photo: Size) -> Figure {
        let part = |it: Rect| rect(x, y, length, length).part(it);
        Figure {
            eyes: point(x, y),
            length,
            face: part(rect(-0.43, -0.33, 0.86, 1.0)),
            head: part(rect(-0.6, -0.75, 1.2, 1.42)),
            hands: None,
            floor: photo.h,
            meets_sides_at: [Some(y + length); 2],
            runs_off_top: false,
        }
    }

    #[test]
    fn near_and_far_faces_come_out_alike_with_room_above_the_photo() {
        let photo = size(3000.0, 4000.0);
        for (y, length) in [(1100.0, 1400.0), (900.0, 250.0)] {
            let shown = shown(&figure(1500.0, y, length, photo), WINDOW, photo);
            assert!((length / shown.w - FACE).abs() < 0.001, "{shown:?}");
            assert!(((y - shown.y) / shown.h - EYES).abs() < 0.001, "{shown:?}");
            assert_eq!(shown.y < 0.0, length > 1000.0);
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn face_and_hand_are_in_the_card_and_the_photos_bottom_is_not(
            (w, h) in (1500.0..4000.0f64, 1500.0..4000.0f64),
            (x, y, length) in (0.4..0.6f64, 0.3..0.6f64, 100.0..500.0f64),
            reach in prop::option::of(0.8..1.2f64),
        ) {
            let photo = size(w, h);
            let mut figure = figure(x * w, y * h, length, photo);
            let at = figure.eyes;
            figure.hands = reach.map(|it| rect(at.x, at.y - length, it * length, length));
            let shown = shown(&figure, WINDOW, photo);
            prop_assert!(shown.contains(figure.face) && shown.bottom() <= h + 1e-6);
            prop_assert!(figure.hands.is_none_or(|hands| shown.contains(hands)));
        }
    }
}
