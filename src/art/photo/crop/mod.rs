//! The part of a photo to show. All is measured in pixels of the turned photo.

mod hands;
mod likeliest;

pub use hands::with_hands;
pub use likeliest::likeliest;

use super::head::{Head, fractions};
use crate::art::framing::LEAST_DPI;
use crate::art::turn::Turn;
use crate::base::geom::{Length, Point, Rect, Size, point, rect, rounded, size};

// A crop's width, in sides of the face.
/// Leaves room for antlers and fins.
const ROOMY: f64 = 2.15;
/// Keeps the hair, the tongue and hands at the ears.
const TIGHT: f64 = 1.75;
/// A crop grows this far to stay sharp. Past it, a blurred face is better than a small one.
const WIDEST: f64 = 2.35;

/// Where the eyes belong, in fractions of the crop.
const EYES: Point = point(0.5, 0.41);
/// How far they may stray from there before the crop closes in.
const STRAY: Point = point(0.08, 0.06);

/// A window of a slightly other shape, or under a caption, shows only this share of a crop.
const SAFE: Size = size(0.94, 0.86);

/// Makes the crops of one photo for one window.
#[derive(Clone, Copy)]
pub struct Cropper {
    pub turn: Turn,
    /// The window, in millimetres.
    pub window: Size,
}

impl Cropper {
    /// `reach` holds the hands, if they are seen.
    pub fn portrait(self, head: Head, reach: Option<Rect>) -> Rect {
        let sharp = self.window.short_side() * Length::mm(1.0).to_pixels(LEAST_DPI + 2.0);
        self.close_in(head, sharp.max(ROOMY * head.side).min(WIDEST * head.side), reach)
    }

    /// With as little of the `others` as leaves room for the hair.
    pub fn among(self, head: Head, others: &[Head]) -> Rect {
        /// A neighbour's face starts this far before its middle, in its own sides.
        const CHEEK: f64 = 0.5;
        let gaps = others.iter().filter(|other| !other.coincides(head));
        let gaps = gaps.map(|other| head.centre.distance(other.centre) - CHEEK * other.side);
        self.close_in(head, (2.0 * gaps.fold(f64::INFINITY, f64::min)).min(ROOMY * head.side), None)
    }

    pub fn group(self, heads: &[Head]) -> Option<Rect> {
        let needed = heads.iter().map(|head| head.outline()).reduce(Rect::union)?;
        let eyes = Rect::enclosing(heads.iter().map(|head| head.eyes()))?.centre();
        Some(self.holding(needed, 0.0, point(needed.centre().x, eyes.y)))
    }

    /// As much of the photo as fills the window, but at least `subject`.
    pub fn wide(self, subject: Rect) -> Rect {
        let width = self.turn.size().long_side();
        self.holding(subject, width, subject.at(EYES.x, EYES.y))
    }

    /// For a subject that is only guessed at. No one puts a head in the outermost tenth of a
    /// photo, so one of nearly the window's shape is cropped to it, wherever the eye is drawn.
    pub fn guessed(self, subject: Rect) -> Rect {
        const MOST_LOST: f64 = 0.2;
        let whole = self.turn.size().rect();
        let largest = whole.fit(self.window);
        if largest.area() < (1.0 - MOST_LOST) * whole.area() {
            return self.wide(subject);
        }
        // Heads are at the top more often than at the bottom.
        let y = (0.5 * largest.y).min(subject.y.max(0.0));
        storable(fractions(Rect { y, ..largest }, whole.size()))
    }

    fn close_in(self, head: Head, width: f64, reach: Option<Rect>) -> Rect {
        let (eyes, whole) = (head.eyes(), self.turn.size());
        let across = eyes.x.min(whole.w - eyes.x) / (EYES.x - STRAY.x);
        let above = eyes.y / (EYES.y - STRAY.y);
        let below = (whole.h - eyes.y) / (1.0 - EYES.y - STRAY.y);
        let centred = size(across, above.min(below));
        let most = self.window.short_side() * self.window.scale_into(centred);
        let reach = reach.map(|reach| self.less_fingertips(reach));
        let needed = reach.map_or(head.features(), |reach| reach.union(head.features()));
        self.holding(needed, width.min(most).max(TIGHT * head.side), eyes)
    }

    /// Hands that only just overreach the widest crop are not worth a backdrop.
    fn less_fingertips(self, reach: Rect) -> Rect {
        const JUST: f64 = 1.25;
        let whole = self.turn.size().rect();
        let (reach, widest) = (intersection(reach, whole), SAFE.w * whole.fit(self.window).w);
        let width = if reach.w < JUST * widest { reach.w.min(widest) } else { reach.w };
        Rect::around(reach.centre(), size(width, reach.h))
    }

    /// A crop whose short side is `width`, in the window's shape, as far as the photo allows
    /// that and still shows what is `needed`. The result is in fractions.
    fn holding(self, needed: Rect, width: f64, eyes: Point) -> Rect {
        let bounds = self.bounds(needed);
        let safe = size(needed.w / SAFE.w, needed.h / SAFE.h);
        let scale = (width / self.window.short_side()).max(1.0 / self.window.scale_into(safe));
        let shaped = self.window * scale.min(self.window.scale_into(bounds.size()));
        let on_photo = intersection(needed, bounds);
        let w = shaped.w.max(on_photo.w / SAFE.w).min(bounds.w);
        let h = shaped.h.max(on_photo.h).min(bounds.h);
        let wanted = rect(eyes.x - EYES.x * w, eyes.y - EYES.y * h, w, h);
        let margin = (1.0 - SAFE.w) / 2.0 * w;
        let x = wanted.x.max(on_photo.right() + margin - w).min(on_photo.x - margin);
        let y = wanted.y.max(on_photo.bottom() - SAFE.h * h).min(on_photo.y);
        let (x, y) =
            (x.min(bounds.right() - w).max(bounds.x), y.min(bounds.bottom() - h).max(bounds.y));
        storable(fractions(rect(x, y, w, h), self.turn.size()))
    }

    /// A slanted photo's empty corners are kept out, unless that would lose what is `needed`.
    fn bounds(self, needed: Rect) -> Rect {
        let inner = self.turn.inner();
        if inner.contains(needed) { inner } else { self.turn.size().rect() }
    }
}

/// Empty, and on the edge of `b`, if the two do not meet.
pub fn intersection(a: Rect, b: Rect) -> Rect {
    let inside = |p: Point| point(p.x.min(b.right()).max(b.x), p.y.min(b.bottom()).max(b.y));
    Rect::enclosing(a.corners().map(inside)).unwrap_or(b)
}

/// Rounded as a deck file stores it, so that the written numbers give the same card.
pub fn storable(crop: Rect) -> Rect {
    const DECIMALS: i32 = 3;
    const LEAST: f64 = 0.001;
    let [x, y] = [crop.x, crop.y].map(|start| rounded(start.clamp(0.0, 1.0 - LEAST), DECIMALS));
    let length = |length: f64, start: f64| rounded(length.min(1.0 - start).max(LEAST), DECIMALS);
    rect(x, y, length(crop.w, x), length(crop.h, y))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::draw::pixels::ALL;

    const WINDOW: Size = size(56.0, 81.0);

    fn cropper(whole: Size, window: Size) -> Cropper {
        Cropper { turn: Turn::new(whole, 0.0), window }
    }

    fn head(x: f64, y: f64, side: f64) -> Head {
        Head { centre: point(x, y), side, tilt: 0.0, score: 50.0 }
    }

    #[test]
    fn near_and_far_heads_come_out_alike() {
        let whole = size(3000.0, 4000.0);
        for head in [head(1500.0, 1700.0, 1100.0), head(700.0, 900.0, 250.0)] {
            let crop = whole.rect().part(cropper(whole, WINDOW).portrait(head, None));
            assert!((crop.w / head.side - ROOMY).abs() < 0.02, "{crop:?}");
            assert!(((head.eyes().y - crop.y) / crop.h - EYES.y).abs() < 0.01, "{crop:?}");
        }
    }

    #[test]
    fn a_close_up_fills_the_window_unless_its_hands_would_be_cut() {
        let (whole, head) = (size(4000.0, 3000.0), head(2000.0, 1500.0, 1500.0));
        let shape = |reach| whole.rect().part(cropper(whole, WINDOW).portrait(head, reach)).size();
        assert!((shape(None).aspect() - WINDOW.aspect()).abs() < 0.01);
        assert!(shape(Some(rect(500.0, 800.0, 3000.0, 1500.0))).w >= 3000.0);
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn eyes_mouth_and_chin_are_never_cut(
            (w, h) in (200.0..6000.0f64, 200.0..6000.0f64),
            places in prop::collection::vec((0.0..1.0, 0.0..1.0, 0.05..1.1, -40.0..40.0), 1..4),
            window in 30.0..90.0,
        ) {
            let whole = size(w, h);
            let place = |&(x, y, share, tilt): &(f64, f64, f64, f64)| {
                Head { tilt, ..head(x * w, y * h, share * whole.short_side()) }
            };
            let heads: Vec<Head> = places.iter().map(place).collect();
            let cropper = cropper(whole, size(56.0, window));
            let crops = [
                (cropper.portrait(heads[0], None), &heads[..1]),
                (cropper.among(heads[0], &heads), &heads[..1]),
                (cropper.group(&heads).unwrap(), &heads[..]),
            ];
            for (crop, shown) in crops {
                prop_assert!(ALL.contains(crop));
                for head in shown {
                    let features = intersection(fractions(head.features(), whole), ALL);
                    prop_assert!(crop.inset(-0.002).contains(features), "{crop:?} {features:?}");
                }
            }
        }
    }
}
