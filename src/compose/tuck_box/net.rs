//! The flat shape of a tuck box: its panels, and which edges are cut and which folded.

use crate::base::geom::{EPSILON, Point, Rect, Size, point, rect};
use crate::draw::Path;

/// The slack in the tuck box, in millimetres, that lets the cards slide and the lid tuck in.
const CLEARANCE: f64 = 1.5;
const LEAST_DEPTH: f64 = 8.0;

/// How far a flap stands out from its fold, and how much it narrows at each side.
#[derive(Clone, Copy)]
struct Flap {
    reach: f64,
    taper: f64,
}

const GLUE_TAB: Flap = Flap { reach: 11.0, taper: 3.0 };
/// The flap on the lid that tucks in.
const TONGUE: Flap = Flap { reach: 15.0, taper: 4.5 };
/// The flap at each end of a side, which lies under the lid or the bottom.
const DUST_FLAP: Flap = Flap { reach: 18.0, taper: 2.5 };

impl Flap {
    fn no_longer_than(self, reach: f64) -> Self {
        Self { reach: self.reach.min(reach), ..self }
    }

    /// Makes the flap's panel, attached to this clockwise edge of its neighbour.
    fn on(self, [from, to]: [Point; 2], part: Part) -> Panel {
        let along = (to - from) * (1.0 / from.distance(to));
        let (out, inwards) = (point(along.y, -along.x) * self.reach, along * self.taper);
        Panel { part, corners: vec![from, from + out + inwards, to + out - inwards, to] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Front,
    Back,
    Side(usize),
    Lid,
    Bottom,
    /// A flap, which is folded in and left loose.
    Flap,
    Glue,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub part: Part,
    pub corners: Vec<Point>,
}

/// The sizes of a tuck box's panels.
#[derive(Clone, Copy, Debug)]
pub struct Dimensions {
    pub width: f64,
    pub height: f64,
    pub depth: f64,
}

impl Dimensions {
    /// The dimensions of a box of this `stock` that holds a `stack` of upright cards.
    pub fn holding(card: Size, stack: f64, stock: f64) -> Self {
        let panel = |content: f64| content + CLEARANCE + 2.0 * stock;
        Self { width: panel(card.w), height: panel(card.h), depth: panel(stack).max(LEAST_DEPTH) }
    }
}

/// The tuck box's panels laid out flat and joined, with the top left of their bounds at the origin.
#[derive(Clone, Debug)]
pub struct Net(Vec<Panel>);

impl Net {
    /// The flat layout of the whole box, or if `split` one for each of its two halves.
    pub fn of(dimensions: Dimensions, split: bool) -> Vec<Self> {
        let halves = [(Part::Back, 0), (Part::Front, 1)];
        halves
            .chunks(if split { 1 } else { 2 })
            .map(|walls| Self::strip(dimensions, walls))
            .collect()
    }

    /// The box's row of panels: a glue tab, then each wall with the side to its right.
    fn strip(Dimensions { width, height, depth }: Dimensions, walls: &[(Part, usize)]) -> Self {
        /// The longest dust flap, as a share of the box's width, so that two do not meet.
        const LONGEST_DUST_FLAP: f64 = 0.4;
        let left_edge = [point(0.0, height), point(0.0, 0.0)];
        // A little narrower than the side that it is glued to.
        let mut panels = vec![GLUE_TAB.no_longer_than(depth - 1.0).on(left_edge, Part::Glue)];
        let dust_flap = DUST_FLAP.no_longer_than(depth).no_longer_than(LONGEST_DUST_FLAP * width);
        for (index, &(part, team)) in walls.iter().enumerate() {
            let wall = rect(index as f64 * (width + depth), 0.0, width, height);
            let side = rect(wall.right(), 0.0, depth, height);
            let corners = if part == Part::Front { notched(wall) } else { wall.corners().to_vec() };
            panels.push(Panel { part, corners });
            panels.push(Panel { part: Part::Side(team), corners: side.corners().to_vec() });
            panels.extend(end_of(wall, part, depth));
            panels.extend(top_and_bottom(side).map(|edge| dust_flap.on(edge, Part::Flap)));
        }
        Self(panels).at_origin()
    }

    fn at_origin(mut self) -> Self {
        let origin = self.bounds().origin();
        for corner in self.0.iter_mut().flat_map(|panel| &mut panel.corners) {
            *corner = *corner - origin;
        }
        self
    }

    pub fn panels(&self) -> &[Panel] {
        &self.0
    }

    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.0.iter().flat_map(|panel| panel.corners.clone())).unwrap_or_default()
    }

    /// The edges that belong to one panel, to be cut, and those that two share, to be folded.
    pub fn cuts_and_folds(&self) -> [Vec<[Point; 2]>; 2] {
        let edges: Vec<[Point; 2]> = self.0.iter().flat_map(Panel::edges).collect();
        let twin = |&[a, b]: &[Point; 2]| {
            edges.iter().position(|[c, d]| a.distance(*d) + b.distance(*c) < EPSILON)
        };
        let (mut cuts, mut folds) = (Vec::new(), Vec::new());
        for (index, edge) in edges.iter().enumerate() {
            match twin(edge) {
                None => cuts.push(*edge),
                Some(twin) if twin > index => folds.push(*edge),
                Some(_) => {}
            }
        }
        [cuts, folds]
    }
}

impl Panel {
    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.corners.clone()).unwrap_or_default()
    }

    pub fn outline(&self) -> Path {
        Path::polygon(self.corners.clone())
    }

    /// A panel's edges, clockwise, so that a neighbour has the same edge the other way round.
    fn edges(&self) -> impl Iterator<Item = [Point; 2]> {
        self.corners.iter().zip(self.corners.iter().cycle().skip(1)).map(|(a, b)| [*a, *b])
    }
}

/// The top and bottom edges of `area`, both clockwise.
fn top_and_bottom(area: Rect) -> [[Point; 2]; 2] {
    let [top_left, top_right, bottom_right, bottom_left] = area.corners();
    [[top_left, top_right], [bottom_right, bottom_left]]
}

/// One end of the tuck box: the lid and its tongue, hinged on the back, or the bottom and its tab,
/// hinged on the front.
fn end_of(wall: Rect, part: Part, depth: f64) -> [Panel; 2] {
    let [top, bottom] = top_and_bottom(wall);
    let cover = Flap { reach: depth, taper: 0.0 };
    let (end, tip, tip_part) = match part {
        Part::Back => (cover.on(top, Part::Lid), TONGUE, Part::Flap),
        _ => (cover.on(bottom, Part::Bottom), GLUE_TAB, Part::Glue),
    };
    let free_edge = [end.corners[1], end.corners[2]];
    [end, tip.on(free_edge, tip_part)]
}

/// A wall's corners, with a notch for the thumb under the lid's free edge.
fn notched(wall: Rect) -> Vec<Point> {
    /// The notch's radius, as a share of the wall's width.
    const RADIUS: f64 = 0.11;
    const STEPS: u32 = 12;
    let degrees = |step: u32| 270.0 - 180.0 * f64::from(step) / f64::from(STEPS);
    let arc =
        (0..=STEPS).map(|step| wall.at(0.5, 0.0) + Point::polar(RADIUS * wall.w, degrees(step)));
    let [first, rest @ ..] = wall.corners();
    [first].into_iter().chain(arc).chain(rest).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::geom::size;

    proptest! {
        #![proptest_config(crate::seeded(100))]

        #[test]
        fn the_net_closes_round_the_cards(
            stack in 2.0..150.0, w in 40.0..90.0, h in 90.0..130.0, stock in 0.1..0.5, split: bool,
        ) {
            let nets = Net::of(Dimensions::holding(size(w, h), stack, stock), split);
            let panels = || nets.iter().flat_map(Net::panels);
            let panel = |part| panels().find(|panel| panel.part == part).unwrap().bounds();
            let [front, back, lid, bottom] =
                [Part::Front, Part::Back, Part::Lid, Part::Bottom].map(panel);
            let [left, right] = [Part::Side(0), Part::Side(1)].map(panel);
            let meeting = [
                (front.w, lid.w), (back.w, bottom.w), (front.w, back.w),
                (back.h, right.h), (front.h, left.h),
                (lid.h, left.w), (lid.h, right.w), (bottom.h, left.w), (bottom.h, right.w),
            ];
            prop_assert!(meeting.iter().all(|(a, b)| (a - b).abs() < 1e-9));

            let inside = [front.w, front.h, left.w].map(|panel| panel - 2.0 * stock);
            prop_assert!(inside[0] >= w + 1.0 && inside[1] >= h + 1.0 && inside[2] >= stack + 1.0);

            for net in &nets {
                let [_, folds] = net.cuts_and_folds();
                prop_assert_eq!(folds.len(), net.0.len() - 1, "each panel hangs on one fold");
                for (i, panel) in net.0.iter().enumerate() {
                    let is_apart = |other: &Panel| other.bounds().overlap(panel.bounds()) == 0.0;
                    prop_assert!(net.0[..i].iter().all(is_apart));
                }
            }
        }
    }
}
