//! The hands near a head. One model finds palms, and another follows each palm's fingers.

use super::glimpse::Glimpse;
use super::head::Head;
use super::models::{HAND, PALMS};
use crate::base::geom::{Point, Rect, Size, Transform, point, rect, size};

// Numbers of a hand's points. Each finger has four, from its root to its tip, and the thumb is first.
pub const WRIST: usize = 0;
pub const KNUCKLES: [usize; 4] = [5, 9, 13, 17];

/// A hand's 21 points, in the pixels of a photo.
#[derive(Clone)]
pub struct Hand(pub [Point; 21]);

/// A palm that the palm model detected, with its place, size, tilt and score.
struct Palm {
    logit: f32,
    centre: Point,
    side: f64,
    /// The hand's tilt, in degrees clockwise from fingers that point straight up.
    tilt: f64,
}

impl Hand {
    /// The hands that may be part of the grimace of a `head`. One that hangs at the side, or is
    /// mostly off the photo because it holds the phone, is not.
    pub fn near(head: Head, photo: Glimpse) -> Vec<Self> {
        /// The most detected palms near one head that the hand model is run on.
        const MOST: usize = 4;
        /// Where the chest begins and ends below the eyes, in lengths of the face.
        const CHEST: [f64; 2] = [1.8, 2.9];
        let mut hands: Vec<Self> = Vec::new();
        for palm in palms(head, photo).iter().take(MOST) {
            let is_new = |it: &Self| it.0[KNUCKLES[1]].distance(palm.centre) > 0.4 * palm.side;
            if hands.iter().all(is_new) {
                hands.extend(Self::of(palm, photo));
            }
        }
        hands.retain(|hand @ Self(points)| {
            let way = points[KNUCKLES[1]] - points[WRIST];
            let lowest = if way.y > 1.5 * way.x.abs() { CHEST[0] } else { CHEST[1] };
            let bounds = hand.bounds();
            bounds.centre().y < head.eyes().y + lowest * head.length()
                && bounds.overlap(photo.bounds()) > 0.4 * bounds.area()
        });
        hands
    }

    fn of(palm: &Palm, photo: Glimpse) -> Option<Self> {
        const INPUT: Size = size(224.0, 224.0);
        /// The side of the square that the hand model is shown, in sides of the palm.
        const MARGIN: f64 = 2.6;
        let centre = palm.centre + Point::polar(palm.side / 2.0, palm.tilt);
        let to_photo = Transform::centring(INPUT, centre, MARGIN * palm.side / INPUT.w, palm.tilt);
        let [points, chance] = HAND.see(&photo.warped(to_photo, INPUT));
        let place =
            |i: usize| to_photo.apply(point(points[3 * i].into(), points[3 * i + 1].into()));
        // Fingers that are laced with the other hand's confuse this model, but not the first.
        (chance[0] > 0.5 || palm.logit > 1.0).then(|| Self(std::array::from_fn(place)))
    }

    /// The size of the palm, measured so that it changes little as the hand turns.
    pub fn palm(&self) -> f64 {
        let across = self.0[KNUCKLES[0]].distance(self.0[KNUCKLES[3]]);
        KNUCKLES.iter().map(|&it| self.0[it].distance(self.0[WRIST])).fold(1.4 * across, f64::max)
    }

    /// The box round the hand with its fingertips.
    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.0).unwrap_or_default().inset(-0.2 * self.palm())
    }

    /// The straight lines that run through the palm and along each finger.
    pub fn bones(&self) -> impl Iterator<Item = [Point; 2]> {
        (1..self.0.len())
            .map(|end| [self.0[if end % 4 == 1 { WRIST } else { end - 1 }], self.0[end]])
    }
}

/// The palms round a head, the surest first.
fn palms(head: Head, photo: Glimpse) -> Vec<Palm> {
    /// Where palms are looked for, in lengths of the face from between the eyes.
    const REACH: Rect = rect(-2.1, -1.3, 4.2, 4.2);
    /// The pixels per face length at which the palm model sees a photo. Its input's sides are
    /// multiples of `TILE`.
    const SCALE: f64 = 44.0;
    const TILE: f64 = 32.0;
    /// The least score of a palm, as a logit: a chance of 0.4.
    const LEAST_LOGIT: f32 = -0.4;
    /// The numbers that the palm model gives for each anchor: a box and seven points, as offsets
    /// from the middle of its cell.
    const NUMBERS: usize = 18;
    let (area, scale) = (head.near(REACH).intersection(photo.bounds()), head.length() / SCALE);
    let tiled = |side: f64| (side / scale / TILE).round().max(2.0) * TILE;
    let input = size(tiled(area.w), tiled(area.h));
    let to_photo = Transform::centring(input, area.centre(), scale, 0.0);
    let [fine_logits, fine, coarse_logits, coarse] = PALMS.see(&photo.warped(to_photo, input));

    let mut seen = Vec::new();
    for (stride, logits, offsets) in [(8, fine_logits, fine), (16, coarse_logits, coarse)] {
        let columns = input.w as usize / stride;
        let cells = columns * (input.h as usize / stride);
        for (index, &logit) in logits.iter().enumerate().filter(|it| *it.1 > LEAST_LOGIT) {
            let (anchor, cell) = (index / cells, index % cells);
            let number = |nth: usize| f64::from(offsets[(NUMBERS * anchor + nth) * cells + cell]);
            let pair = |nth: usize| point(number(2 * nth), number(2 * nth + 1));
            let middle = point((cell % columns) as f64 + 0.5, (cell / columns) as f64 + 0.5);
            // From the wrist to the middle finger's knuckle.
            let way = pair(4) - pair(2);
            seen.push(Palm {
                logit,
                centre: to_photo.apply(middle * stride as f64 + pair(0)),
                side: scale * pair(1).x.max(pair(1).y),
                tilt: way.x.atan2(-way.y).to_degrees(),
            });
        }
    }
    seen.sort_by(|a, b| b.logit.total_cmp(&a.logit));
    let mut palms: Vec<Palm> = Vec::new();
    for palm in seen {
        if palms.iter().all(|surer| surer.centre.distance(palm.centre) > 0.5 * surer.side) {
            palms.push(palm);
        }
    }
    palms
}
