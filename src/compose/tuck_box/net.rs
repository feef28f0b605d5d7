//! The flat shape of a tuck box: its panels, and which edges are cut and which folded.

use crate::base::geom::{Point, Rect, Size, point, rect};

/// Room for cards to slide, and for a tuck flap.
const CLEARANCE: f64 = 1.5;
const SLEEVE_THICKNESS: f64 = 0.1;
const SLEEVE_MARGIN: f64 = 3.5;
const TAB: f64 = 11.0;
const TUCK: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Front,
    Back,
    Side(usize),
    Lid,
    Bottom,
    /// Folded in and left loose.
    Flap,
    Glue,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub part: Part,
    pub corners: Vec<Point>,
}

/// The panels' sizes.
#[derive(Clone, Copy, Debug)]
pub struct Dimensions {
    pub width: f64,
    pub height: f64,
    pub depth: f64,
}

impl Dimensions {
    /// For one stack of `cards`, each `plies` sheets thick, in a box of the same `stock`.
    pub fn holding(cards: usize, card: Size, stock: f64, plies: f64, sleeves: bool) -> Self {
        let (thicker, wider) = if sleeves { (SLEEVE_THICKNESS, SLEEVE_MARGIN) } else { (0.0, 0.0) };
        let panel = |content: f64| content + CLEARANCE + 2.0 * stock;
        let depth = panel(cards as f64 * (plies * stock + thicker)).max(8.0);
        Self {
            width: panel(card.short_side() + wider),
            height: panel(card.long_side() + wider),
            depth,
        }
    }
}

/// Panels that hang together, with the top left of their bounds at the origin.
#[derive(Clone, Debug)]
pub struct Net(pub Vec<Panel>);

impl Net {
    /// The whole box, or if `split` its two halves.
    pub fn of(dimensions: Dimensions, split: bool) -> Vec<Self> {
        let halves = [(Part::Back, 0), (Part::Front, 1)];
        halves
            .chunks(if split { 1 } else { 2 })
            .map(|walls| Self::strip(dimensions, walls))
            .collect()
    }

    /// A glue tab, then each wall with the side to its right.
    fn strip(Dimensions { width, height, depth }: Dimensions, walls: &[(Part, usize)]) -> Self {
        let mut panels =
            vec![flap(Part::Glue, point(0.0, height), point(0.0, 0.0), TAB.min(depth - 1.0), 3.0)];
        for (i, &(part, side)) in walls.iter().enumerate() {
            let wall = rect(i as f64 * (width + depth), 0.0, width, height);
            let beside = rect(wall.right(), 0.0, depth, height);
            let mut corners = wall.corners().to_vec();
            if part == Part::Front {
                // A notch for the thumb, under the lid's free edge.
                let arc = (0..=12).map(|step| {
                    wall.at(0.5, 0.0) + Point::polar(0.11 * width, 270.0 - 15.0 * f64::from(step))
                });
                corners.splice(1..1, arc);
            }
            panels.extend([
                Panel { part, corners },
                Panel { part: Part::Side(side), corners: beside.corners().to_vec() },
            ]);

            let ([left, right, ..], [.., far_right, far_left]) = (wall.corners(), wall.corners());
            let (end, from, to) = if part == Part::Back {
                (Part::Lid, left, right)
            } else {
                (Part::Bottom, far_right, far_left)
            };
            let cover = flap(end, from, to, depth, 0.0);
            let (free_from, free_to) = (cover.corners[1], cover.corners[2]);
            let tongue =
                if end == Part::Lid { (Part::Flap, TUCK, 4.5) } else { (Part::Glue, TAB, 3.0) };
            panels.extend([cover, flap(tongue.0, free_from, free_to, tongue.1, tongue.2)]);
            let ([a, b, c, d], reach) = (beside.corners(), depth.min(0.4 * width).min(TUCK + 3.0));
            panels.extend([flap(Part::Flap, a, b, reach, 2.5), flap(Part::Flap, c, d, reach, 2.5)]);
        }
        let mut net = Self(panels);
        let origin = net.bounds().origin();
        net.0
            .iter_mut()
            .flat_map(|panel| &mut panel.corners)
            .for_each(|corner| *corner = *corner - origin);
        net
    }

    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.0.iter().flat_map(|panel| panel.corners.clone())).unwrap_or_default()
    }

    /// The edges that belong to one panel, to be cut, and those that two share, to be folded.
    pub fn cuts_and_folds(&self) -> [Vec<[Point; 2]>; 2] {
        let edges: Vec<[Point; 2]> = self.0.iter().flat_map(Panel::edges).collect();
        let twin = |&[a, b]: &[Point; 2]| {
            edges.iter().position(|[c, d]| a.distance(*d) + b.distance(*c) < 1e-6)
        };
        let cuts = edges.iter().filter(|edge| twin(edge).is_none()).copied().collect();
        let folds = edges
            .iter()
            .enumerate()
            .filter(|(i, edge)| twin(edge).is_some_and(|twin| twin > *i))
            .map(|(_, edge)| *edge);
        [cuts, folds.collect()]
    }
}

impl Panel {
    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.corners.clone()).unwrap_or_default()
    }

    /// Clockwise, so that a neighbour has the same edge the other way round.
    fn edges(&self) -> impl Iterator<Item = [Point; 2]> {
        self.corners.iter().zip(self.corners.iter().cycle().skip(1)).map(|(a, b)| [*a, *b])
    }
}

/// A panel that hangs on a neighbour's clockwise edge, and narrows by `taper` at each side.
fn flap(part: Part, from: Point, to: Point, reach: f64, taper: f64) -> Panel {
    let along = (to - from) * (1.0 / from.distance(to));
    let out = point(along.y, -along.x) * reach;
    Panel { part, corners: vec![from, from + out + along * taper, to + out - along * taper, to] }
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
            cards in 24..300usize, w in 40.0..90.0, h in 90.0..130.0, stock in 0.1..0.5, plies in 1..=2u8, sleeves: bool, split: bool,
        ) {
            let nets = Net::of(Dimensions::holding(cards, size(w, h), stock, plies.into(), sleeves), split);
            let panel = |part| nets.iter().flat_map(|net| &net.0).find(|panel| panel.part == part).unwrap().bounds();
            let [front, back, left, right, lid, bottom] =
                [Part::Front, Part::Back, Part::Side(0), Part::Side(1), Part::Lid, Part::Bottom].map(panel);
            let meeting = [
                (front.w, lid.w), (back.w, bottom.w), (front.w, back.w), (back.h, right.h), (front.h, left.h),
                (lid.h, left.w), (lid.h, right.w), (bottom.h, left.w), (bottom.h, right.w),
            ];
            prop_assert!(meeting.iter().all(|(a, b)| (a - b).abs() < 1e-9));

            let stack = cards as f64 * (stock * f64::from(plies) + if sleeves { 0.1 } else { 0.0 });
            let inside = [front.w, front.h, left.w].map(|panel| panel - 2.0 * stock);
            prop_assert!(inside[0] >= w + 1.0 && inside[1] >= h + 1.0 && inside[2] >= stack + 1.0);

            for net in &nets {
                let [_, folds] = net.cuts_and_folds();
                prop_assert_eq!(folds.len(), net.0.len() - 1, "every panel hangs on exactly one fold");
                for (i, panel) in net.0.iter().enumerate() {
                    prop_assert!(net.0[..i].iter().all(|other| other.bounds().overlap(panel.bounds()) == 0.0));
                }
            }
        }
    }
}
