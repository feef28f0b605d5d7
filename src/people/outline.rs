//! Which parts of a photo are its sitters. The segmentation model is trusted: what is known of
//! faces, hands and hats only adds to its answer, and only other people are taken from it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::glimpse::Glimpse;
use super::hands::Hand;
use super::hat;
use super::head::Head;
use super::models::{HAS_MODELS, SEGMENTATION};
use crate::base::geom::{Point, Rect, Size, rect, size};
use crate::raster::grid::Grid;
use crate::raster::levels::ramp;
use crate::raster::patch::Patch;

const INPUT: Size = size(256.0, 256.0);

/// The chance from which a spot is more likely a person's than not.
pub const EVEN_CHANCE: u8 = 128;

#[derive(Clone)]
pub struct Outline {
    /// The chance, out of 255, that each spot of the turned photo belongs to one of the card's
    /// people.
    pub chances: Patch<u8>,
    colours: Grid<[u8; 3]>,
    /// Whether the outline had to be parted from someone else's, whom the model had joined to it.
    pub has_seam: bool,
}

impl Outline {
    /// The bytes of memory that one outline holds.
    pub const WEIGHT: usize = 4 * (INPUT.w * INPUT.h) as usize;

    /// The model's own outline of everyone round the `heads`, and in a `wider` area. It errs
    /// differently on a closer, mirrored view, so where it is unsure the two answers are averaged.
    pub fn see(photo: Glimpse, heads: &[Head], hands: &[Hand], wider: Option<Rect>) -> Self {
        // The two views, in lengths of the face from between the eyes.
        const WIDE: Rect = rect(-2.1, -2.5, 4.2, 4.7);
        const CLOSE: Rect = rect(-1.5, -1.4, 3.0, 3.0);
        /// The share of the close view's width over which its outline is blended into the wide
        /// view's.
        const FEATHER: f32 = 0.08;
        /// The most cells that the segmentation model may be unsure of, before it is run on a
        /// closer view.
        const MOST_UNSURE: usize = 500;
        let around = |reach: Rect, palms: f64, more: Option<Rect>| {
            let hands = hands.iter().map(|hand| hand.bounds().inset(-palms * hand.palm()));
            let parts = heads.iter().map(|head| head.near(reach)).chain(hands).chain(more);
            parts.reduce(Rect::union)
        };
        let area = around(WIDE, 2.0, wider).unwrap_or(photo.bounds()).intersection(photo.bounds());
        let colours = photo.view(area, INPUT);
        let mut chances = Patch { area, grid: segment(&colours) };
        let is_unsure = chances.grid.map(is_unsure).eroded(1).count() > MOST_UNSURE;
        if let Some(close) = around(CLOSE, 0.5, None).filter(|_| is_unsure) {
            let seen = close.intersection(photo.bounds());
            let second = segment(&photo.view(seen, INPUT).mirrored()).mirrored();
            let second = Patch { area: seen, grid: second }.over(area, INPUT);
            let weights =
                chances.map(|at| 0.5 * ramp((close.depth(at) / close.w) as f32, 0.0, FEATHER));
            let answers = chances.grid.zip(&second, |a, b| [a, b].map(f32::from));
            chances.grid = answers.zip(&weights, |[a, b], weight| (a + weight * (b - a)) as u8);
        }
        Self { chances, colours, has_seam: false }
    }

    /// The box round any part of the outline beside the `heads` that is no hand: someone else,
    /// perhaps.
    pub fn beside(&self, heads: &[Head], hands: &[Hand]) -> Option<Rect> {
        /// The least area of a figure that may be someone else, in squares of a face's length.
        const LEAST: f64 = 0.08;
        let length = heads.first()?.length();
        let hands: Vec<Rect> = hands.iter().map(|hand| hand.bounds()).collect();
        let is_own = |at: Point| {
            heads.iter().any(|head| head.is_on_bust(at)) || hands.iter().any(|it| it.holds(at))
        };
        let spots: Vec<Point> = self.chances.spots(is_likely).filter(|&at| !is_own(at)).collect();
        let area = spots.len() as f64 * self.chances.cell().rect().area() / length.powi(2);
        Rect::enclosing(spots).filter(|_| area > LEAST).map(|it| it.inset(-0.3 * length))
    }

    /// The outline of just the people with these `heads` and `hands`. With no heads, that of
    /// everyone.
    pub fn of(mut self, heads: &[Head], hands: &[Hand], strangers: &[Head]) -> Self {
        /// The radius of a finger, in sizes of the palm.
        const FINGER: f64 = 0.1;
        let mut is_sure = self.chances.map(|at| heads.iter().any(|head| head.is_on_face(at)));
        for hand in hands {
            for bone in hand.bones() {
                let cells = self.chances.along(bone, FINGER * hand.palm());
                cells.for_each(|(cell, _)| is_sure[cell] = true);
            }
        }
        self.chances.grid.fill(&is_sure, u8::MAX);
        for &head in heads {
            let is_person =
                Patch { area: self.chances.area, grid: self.chances.grid.map(is_likely) };
            hat::on(head, &is_person, &self.colours).for_each(|i| self.chances.grid.cells[i] = 255);
        }
        let mut is_kept = self.chances.grid.map(is_likely);
        if !strangers.is_empty() {
            let theirs = self.theirs(&is_sure, heads, strangers);
            is_kept = is_kept.and_not(&theirs);
            self.has_seam = is_kept.dilated(1).and(&theirs).count() > 0;
            self.chances.grid.fill(&theirs, 0);
        }
        // Whatever hangs on by a thread comes loose.
        let mut parts = is_kept.eroded(1).or(&is_sure).components();
        let largest = parts.iter().map(Vec::len).max().unwrap_or(0);
        parts.retain(|part| match heads {
            [] => 4 * part.len() > largest,
            _ => part.iter().any(|&i| is_sure.cells[i]),
        });
        let is_near = is_kept.marking(parts.concat()).dilated(4);
        self.chances.grid = self.chances.grid.zip(&is_near, |chance, is| chance * u8::from(is));
        self
    }

    /// The cells that are the `strangers`'. Each person spreads from their own face and chest,
    /// and is slowed where the colour changes, so that two meet where one hides the other.
    fn theirs(&self, is_sure: &Grid<bool>, heads: &[Head], strangers: &[Head]) -> Grid<bool> {
        let (chances, colours) = (&self.chances.grid, self.colours.blurred(1));
        let is_own = self.chances.map(|at| heads.iter().any(|it| it.is_on_trunk(at))).or(is_sure);
        let is_theirs = self.chances.map(|at| strangers.iter().any(|it| it.is_on_trunk(at)));
        let cells = (0..chances.cells.len()).filter(|&i| is_own.cells[i] || is_theirs.cells[i]);
        let mut front: BinaryHeap<_> = cells.map(|i| (Reverse(0), i, !is_own.cells[i])).collect();
        let mut owners = chances.map(|chance| (!is_likely(chance)).then_some(false));
        while let Some((Reverse(cost), from, is_stranger)) = front.pop() {
            if owners.cells[from].is_none() {
                owners.cells[from] = Some(is_stranger);
                for to in owners.neighbours(from).into_iter().filter(|&i| owners.cells[i].is_none())
                {
                    let change =
                        (0..3).map(|i| colours.cells[from][i].abs_diff(colours.cells[to][i]));
                    let change = u32::from(change.max().unwrap_or(0));
                    front.push((Reverse(cost + 4 + change * change), to, is_stranger));
                }
            }
        }
        owners.map(|owner| owner == Some(true))
    }
}

/// The boxes round the largest figures in a photo. A build without the models cannot tell.
pub fn figures(photo: Glimpse) -> Option<Vec<Rect>> {
    /// The least share of a photo that a figure takes: that of someone who stands far off.
    const LEAST_SHARE: f64 = 0.003;
    const MOST: usize = 2;
    if !HAS_MODELS {
        return None;
    }
    let chances = segment(&photo.view(photo.bounds(), INPUT));
    let mut parts = chances.map(is_likely).components();
    parts.retain(|part| part.len() as f64 > LEAST_SHARE * INPUT.rect().area());
    parts.sort_by_key(|part| Reverse(part.len()));
    let boxes = parts.into_iter().take(MOST).filter_map(|part| chances.bounds(part));
    Some(boxes.map(|part| photo.bounds().part(part)).collect())
}

pub fn is_likely(chance: u8) -> bool {
    chance >= EVEN_CHANCE
}

pub fn is_unsure(chance: u8) -> bool {
    (50..=205).contains(&chance)
}

/// The chance that each pixel is a person's, out of 255.
fn segment(picture: &Grid<[u8; 3]>) -> Grid<u8> {
    let [chances] = SEGMENTATION.see(picture);
    picture.with(chances.into_iter().map(|chance| (255.0 * chance + 0.5) as u8).collect())
}
