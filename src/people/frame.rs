//! Chooses the part of a photo that a card shows. All is in pixels of the turned photo.

use super::outline::is_likely;
use super::sitters::{Person, Sitters};
use crate::base::geom::{Point, Rect, Size, rect, size};
use crate::raster::turn::Turn;

/// The usual width of a portrait's crop, in lengths of the face.
const USUAL: f64 = 1.68;
/// The narrowest that a portrait's crop gets so as to stay on the photo, in lengths of the face.
const NARROWEST: f64 = 1.45;
const WIDEST: f64 = 2.0;
/// Where the eyes belong on a card, as a share of its height.
const EYES: f64 = 0.43;
const LOWEST_EYES: f64 = 0.5;
/// The room left round hair and hands, as a share of the card's width. It holds the sticker's
/// edge, and what a small card loses.
const MARGIN: f64 = 0.06;

/// An area in the shape of `window` that holds the sitters' heads and hands, with the heads in the
/// middle. It reaches beyond the photo where they need the room. With `sharp` pixels across, a
/// card prints sharply.
pub fn portrait(sitters: &Sitters, window: Size, photo: Size, sharp: f64) -> Option<Rect> {
    let people = &sitters.people;
    let length = people.iter().map(|it| it.head.length()).reduce(f64::max)?;
    let eyes = Rect::enclosing(people.iter().map(|it| it.head.eyes()))?.centre();
    let Figure { heads, floor, runs_off_top, sides } = Figure::of(sitters, photo)?;
    // A head that the photo has cut would show a flat side, so the card closes in until it is hidden.
    let is_cut = runs_off_top || sides.iter().flatten().any(|&height| height < eyes.y);
    let faces = people.iter().map(Person::features).reduce(Rect::union)?.intersection(photo.rect());
    let heads = if is_cut { Rect { x: faces.x, w: faces.w, ..heads } } else { heads };
    let neck = rect(heads.x, heads.y, heads.w, (heads.h + 0.15 * length).min(floor - heads.y));
    let needed = neck.union(sitters.faces_and_hands()?.intersection(photo.rect()));
    let (tallness, unit) = (window.h / window.w, length * window.w / window.short_side());

    // Where the photo's edge cuts what is needed, the card's edge can lie on the cut.
    let margins =
        |cuts: [bool; 2]| MARGIN * cuts.map(|is_cut| f64::from(!is_cut)).iter().sum::<f64>();
    let [cut_left, cut_right] = [needed.x < 0.01 * photo.w, needed.right() > 0.99 * photo.w];
    let cut_below = needed.bottom() > 0.99 * floor;
    let least = (needed.w / (1.0 - margins([cut_left, cut_right])))
        .max(needed.h / (tallness - margins([runs_off_top, cut_below])))
        .max(if is_cut { unit } else { NARROWEST * unit });
    let mut width = sharp.clamp(USUAL * unit, WIDEST * unit);
    width = width.min((floor - eyes.y) / (1.0 - LOWEST_EYES) / tallness);
    width = width.min(if runs_off_top { floor / tallness } else { width });
    let runs_off =
        sides.map(|height| height.is_some_and(|it| it < eyes.y + tallness * width / 2.0));
    for (room, _) in [eyes.x, photo.w - eyes.x].into_iter().zip(runs_off).filter(|it| it.1) {
        width = width.min(room / (0.5 - MARGIN));
    }
    width = width.min(if runs_off == [true; 2] { photo.w } else { width }).max(least);
    let (height, margin) = (tallness * width, MARGIN * width);

    // Each limit is set after those that matter less.
    let spare = |is_cut: bool| if is_cut { 0.0 } else { margin };
    let centred = eyes.x - width / 2.0;
    let slack =
        if people.iter().all(|it| it.hands.is_empty()) && !is_cut { 2.0 * margin } else { width };
    let runs_off =
        sides.map(|it| it.is_some_and(|it| it < eyes.y + height / 2.0) && width <= photo.w);
    let left = if runs_off[1] { centred.min(photo.w - width) } else { centred };
    let left = if runs_off[0] { left.max(0.0) } else { left };
    let left = left.clamp(centred - slack, centred + slack);
    let left = left.max(needed.right() + spare(cut_right) - width).min(needed.x - spare(cut_left));
    let top = (eyes.y - EYES * height).max(needed.bottom() + spare(cut_below) - height);
    let top = if runs_off_top { top.max(0.0) } else { top };
    let top = top.min(needed.y - spare(runs_off_top)).min(floor - height);
    Some(rect(left, top, width, height))
}

/// A `crop` brought onto the photo, for a card that keeps its room. It shrinks to stay in its
/// shape, but changes shape rather than lose what is `needed`.
pub fn on_photo(crop: Rect, needed: Rect, turn: Turn) -> Rect {
    // A slanted photo's empty corners are kept out, if they can be.
    let bounds = if turn.inner().contains(needed) { turn.inner() } else { turn.size().rect() };
    let needed = needed.inset(-MARGIN * needed.w).intersection(crop).intersection(bounds);
    let fitting = crop.size().scale_into(bounds.size()).min(1.0);
    let Size { w, h } = size((crop.w * fitting).max(needed.w), (crop.h * fitting).max(needed.h));
    let Point { x, y } = Rect::around(crop.centre(), size(w, h)).origin();
    let (x, y) =
        (x.max(needed.right() - w).min(needed.x), y.max(needed.bottom() - h).min(needed.y));
    rect(x.min(bounds.right() - w).max(bounds.x), y.min(bounds.bottom() - h).max(bounds.y), w, h)
}

/// A chosen `crop`, grown to the shape of `window`. A person stands on the card's bottom edge,
/// so that does not go below the photo.
pub fn grown(crop: Rect, window: Size, photo: Size) -> Rect {
    let shaped = crop.cover(window);
    Rect { y: shaped.y.min(photo.h.max(crop.bottom()) - shaped.h), ..shaped }
}

/// The extents of the people's outline that decide how their photo is cropped.
struct Figure {
    /// The box round the faces with their hair and hats.
    heads: Rect,
    /// The height at which the people's outline ends below: as a rule, the bottom of the photo.
    floor: f64,
    /// Whether the photo's top edge cuts off more than a wisp of hair.
    runs_off_top: bool,
    /// The highest point at which the people's outline touches the photo's left edge, and its
    /// right.
    sides: [Option<f64>; 2],
}

impl Figure {
    fn of(sitters: &Sitters, photo: Size) -> Option<Self> {
        /// The box in which outline counts as hair or a hat, in lengths of the face from between
        /// the eyes.
        const HAIR: Rect = rect(-1.0, -2.5, 2.0, 2.5);
        const WISP: f64 = 0.3;
        let heads = || sitters.people.iter().map(|person| person.head);
        let faces = sitters.people.iter().map(Person::features).reduce(Rect::union)?;
        let faces = faces.intersection(photo.rect());
        let Some(chances) = sitters.outline.as_ref().map(|outline| &outline.chances) else {
            let heads =
                heads().map(|it| it.outline().intersection(photo.rect())).fold(faces, Rect::union);
            return Some(Self {
                heads,
                floor: photo.h,
                runs_off_top: heads.y <= 0.0,
                sides: [None; 2],
            });
        };
        let (spots, cell): (Vec<Point>, _) = (chances.spots(is_likely).collect(), chances.cell());
        let part = |area: Rect| Rect::enclosing(spots.iter().copied().filter(|&at| area.holds(at)));
        let side = |x: f64| part(rect(x - cell.w, 0.0, 2.0 * cell.w, photo.h)).map(|it| it.y);
        let lowest = part(Rect { h: photo.h, ..faces }).map_or(photo.h, Rect::bottom);
        let ends_in_view = lowest < chances.area.bottom() - 2.0 * cell.h;
        let cut = part(rect(0.0, 0.0, photo.w, cell.h));
        Some(Self {
            heads: heads().filter_map(|head| part(head.near(HAIR))).fold(faces, Rect::union),
            floor: if ends_in_view { (lowest - 2.0 * cell.h).max(faces.bottom()) } else { photo.h },
            runs_off_top: cut.is_some_and(|cut| heads().any(|head| cut.w > WISP * head.length())),
            sides: [side(0.0), side(photo.w)],
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::geom::point;
    use crate::people::hands::Hand;
    use crate::people::head::Head;

    const WINDOW: Size = size(56.0, 81.0);

    fn alone(person: Person) -> Sitters {
        Sitters { people: vec![person], ..Sitters::default() }
    }

    #[test]
    fn near_and_far_faces_come_out_alike_in_the_middle() {
        for length in [1100.0, 250.0] {
            let head = Head::with_eyes(point(1400.0, 1700.0), length, 0.0, 50.0);
            let sitters = alone(Person::with_head(head));
            let crop = portrait(&sitters, WINDOW, size(3000.0, 4000.0), 0.0).unwrap();
            assert!((crop.w / length - USUAL).abs() < 0.001, "{crop:?}");
            assert!(crop.at(0.5, EYES).distance(head.eyes()) < 1.0, "{crop:?}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn face_and_hand_are_on_the_card_whether_or_not_it_keeps_its_room(
            (w, h) in (200.0..6000.0f64, 200.0..6000.0f64),
            (x, y, share, tilt) in (0.0..1.0, 0.0..1.0, 0.05..1.1, -40.0..40.0),
            hand in prop::option::of((-2.0..2.0, -1.0..2.5)),
            window in 30.0..90.0,
        ) {
            let photo = size(w, h);
            let head = Head::with_eyes(point(x * w, y * h), share * photo.short_side(), tilt, 50.0);
            let hand = hand.map(|(x, y)| {
                let finger = |i: usize| point(x + 0.02 * i as f64, y - 0.1 * (i % 4) as f64);
                Hand(std::array::from_fn(|i| head.eyes() + finger(i) * head.length()))
            });
            let sitters = alone(Person { hands: hand.into_iter().collect(), ..Person::with_head(head) });
            let needed = sitters.faces_and_hands().unwrap().intersection(photo.rect());
            let crop = portrait(&sitters, size(56.0, window), photo, 330.0).unwrap();
            prop_assert!(crop.inset(-0.02 * photo.long_side()).contains(needed), "{crop:?}");
            prop_assert!(crop.bottom() <= h + 1e-6);
            let kept = on_photo(crop, needed, Turn::new(photo, 0.0));
            prop_assert!(photo.rect().contains(kept) && kept.contains(needed.intersection(crop)));
        }
    }
}
