//! The ways in which the page could lie, given some things that look like its marks.

use std::cmp::Reverse;

use super::layout::{MARK_RADIUS, MARKS};
use super::marks::Mark;
use super::perspective::{Perspective, cross};
use crate::base::geom::{Point, point};

/// The most registration marks that are tried, since children draw eyes that look like them.
pub const MOST_MARKS: usize = 12;

pub struct PagePlacement {
    /// The perspective from the printed worksheet to its photo.
    pub page: Perspective,
    /// The number of registration marks that this guess at the page's position was computed from.
    anchors: usize,
    /// For each registration mark printed on the page, the index of the one that was found there.
    matches: [Option<usize>; MARKS.len()],
}

impl PagePlacement {
    pub fn marks(&self) -> usize {
        self.matches.iter().flatten().count()
    }

    /// Whether the page's slant is known, which takes four marks with no three in line.
    pub fn knows_slant(&self) -> bool {
        self.anchors == 4
    }

    pub fn is_confirmed(&self) -> bool {
        self.marks() > self.anchors
    }
}

/// Every position of a worksheet's page that fits the `found` marks, those that explain most first.
pub fn all(found: &[Mark]) -> Vec<PagePlacement> {
    let found = &found[..found.len().min(MOST_MARKS)];
    let mut placements: Vec<PagePlacement> = Vec::new();
    for count in [4, 3, 2] {
        let mut printed: Vec<Vec<Point>> = choices(&MARKS, count).collect();
        // Marks that lie far apart fix the page best.
        printed.sort_by(|a, b| area(b).total_cmp(&area(a)));
        let mut seen: Vec<Vec<Mark>> = choices(found, count).map(clockwise).collect();
        for printed in &printed {
            for seen in &mut seen {
                for _ in 0..count {
                    seen.rotate_left(1);
                    let is_new = |new: &PagePlacement| {
                        placements.iter().all(|old| old.matches != new.matches)
                    };
                    let placement = place(printed, seen, found).filter(is_new);
                    placements.extend(placement);
                }
            }
        }
        if placements.iter().any(PagePlacement::is_confirmed) {
            break;
        }
    }
    placements.sort_by_key(|placement| Reverse(placement.marks()));
    placements
}

/// Every way to take `count` of the items, in their order.
fn choices<T: Copy>(items: &[T], count: usize) -> impl Iterator<Item = Vec<T>> {
    let taken =
        |mask: u32| (0..items.len()).filter(|i| mask >> i & 1 == 1).map(|i| items[i]).collect();
    (0..1 << items.len()).filter(move |mask: &u32| mask.count_ones() as usize == count).map(taken)
}

fn area(corners: &[Point]) -> f64 {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| cross(a, b) / 2.0).sum()
}

fn clockwise(mut marks: Vec<Mark>) -> Vec<Mark> {
    let sum = marks.iter().fold(Point::default(), |sum, mark| sum + mark.centre);
    let middle = sum * (1.0 / marks.len() as f64);
    let bearing = |mark: &Mark| (mark.centre.y - middle.y).atan2(mark.centre.x - middle.x);
    marks.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    marks
}

/// The perspective of the page, if the `seen` marks can be the `printed` ones.
fn place(printed: &[Point], seen: &[Mark], found: &[Mark]) -> Option<PagePlacement> {
    let from = quadrilateral(printed.len(), |i| printed[i]);
    let page = Perspective::between(from, quadrilateral(seen.len(), |i| seen[i].centre));
    let is_sound = printed.iter().zip(seen).all(|(&at, mark)| is_at(mark, &page, at))
        && MARKS.iter().all(|&at| is_lifelike(&page, at));
    let matched = |at| found.iter().position(|mark| is_at(mark, &page, at));
    is_sound.then(|| PagePlacement { page, anchors: seen.len(), matches: MARKS.map(matched) })
}

/// Four corners from `count` points: two are made up to a square, and three to a parallelogram.
fn quadrilateral(count: usize, corner: impl Fn(usize) -> Point) -> [Point; 4] {
    let (a, b) = (corner(0), corner(1));
    let c = if count > 2 { corner(2) } else { b + point(a.y - b.y, b.x - a.x) };
    [a, b, c, if count > 3 { corner(3) } else { a + c - b }]
}

fn is_at(mark: &Mark, page: &Perspective, printed: Point) -> bool {
    let radius = MARK_RADIUS * page.scale(printed);
    (0.75..1.25).contains(&(mark.radius / radius))
        && mark.centre.distance(page.apply(printed)) < 2.0 * radius
}

/// Whether the paper near `at` is no more squashed than a camera held aslant makes it.
fn is_lifelike(page: &Perspective, at: Point) -> bool {
    /// The roundness of a registration mark photographed at a slant of 55°. From straight above it
    /// is 1.
    const LEAST_ROUNDNESS: f64 = 0.86;
    let [across, down] = page.axes(at);
    let squared = |step: Point| step.x * step.x + step.y * step.y;
    2.0 * cross(across, down) > LEAST_ROUNDNESS * (squared(across) + squared(down))
}
