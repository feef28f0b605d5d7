//! The part of a photo to show, given where the face is.

use super::LEAST_DPI;
use crate::base::geom::{Length, Rect, Size, rect, rounded, size};

/// In widths of the face: what leaves room for antlers and fins, and the least that keeps
/// the hair, the tongue and hands at the ears.
const ROOMY: f64 = 2.5;
const TIGHT: f64 = 1.9;
/// A crop grows this far to stay sharp. Past it, a blurred face is better than a tiny one.
const WIDEST: f64 = 3.4;

/// `face` and the result are fractions of a photo of `whole` pixels. The crop has the
/// proportions of `room` unless the photo is too small for that to hold the head.
pub fn around(face: Rect, whole: Size, room: Size) -> Rect {
    let face = whole.rect().part(face);
    let sharp_enough = room * Length::mm(1.0).to_pixels(LEAST_DPI + 2.0);
    let width = sharp_enough.short_side().clamp(ROOMY * face.w, WIDEST * face.w);
    let wanted = room * (width / room.short_side());
    let fitted = wanted * wanted.scale_into(whole).min(1.0);
    let crop =
        size(fitted.w.max(TIGHT * face.w).min(whole.w), fitted.h.max(TIGHT * face.h).min(whole.h));
    // The detector's box runs from brow to chin, so its middle belongs a little above the crop's.
    let left = (face.centre().x - 0.5 * crop.w).clamp(0.0, whole.w - crop.w);
    let above = (0.46 * crop.h).max(1.15 * face.h).min(crop.h - 0.6 * face.h);
    let top = (face.centre().y - above).clamp(0.0, whole.h - crop.h);
    // As `init --from` writes them, so that the written numbers give the same cards.
    let [x, y] = [left / whole.w, top / whole.h].map(|fraction| rounded(fraction, 3));
    rect(
        x,
        y,
        rounded((crop.w / whole.w).clamp(0.001, 1.0 - x), 3),
        rounded((crop.h / whole.h).clamp(0.001, 1.0 - y), 3),
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::draw::pixels::ALL;

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn the_head_is_never_cut(
            w in 200.0..6000.0f64, h in 200.0..6000.0f64, share in 0.07..1.0, x in 0.0..1.0, y in 0.0..1.0, room in 30.0..90.0,
        ) {
            let side = share * w.min(h);
            let face = rect(x * (1.0 - side / w), y * (1.0 - side / h), side / w, side / h);
            let crop = around(face, size(w, h), size(56.0, room));
            let head = face.part(rect(-0.4, -0.6, 1.8, 1.8));
            prop_assert!(ALL.contains(crop));
            prop_assert!(crop.inset(-0.002).overlap(head) >= ALL.overlap(head) - 1e-9, "{crop:?} {head:?}");
        }
    }
}
