//! Finding the people in a photo.
//!
//! A look costs by its pixels, so large faces are cheap to find and small ones dear. The search
//! therefore goes from large to small, and from likely to unlikely, and stops when it is sure.
//!
//! The sizes and tilts were set by trial, not fitted. What holds them are the drawn heads in three
//! skin tones of `tests/cli/framing.rs`, and the seven real photos of `tests/cli/portraits.rs`.

mod closer;
mod look;
mod views;

use image::RgbImage;
use look::{LEAN, Light, Look};
use views::GreyViews;

use super::head::{CLEAR, Head, MAYBE, SURE};
use crate::base::geom::{Point, Rect, Size};
use crate::formats::Source;

/// The ratio of each size of face that is looked for to the one before.
const STEP: f64 = 0.8;
/// The share of the largest face's size below which another is in the background.
const RIVAL: f64 = 0.6;
/// The least size of a group's back-row faces, as a share of the front row's.
const BACK_ROW: f64 = 0.22;

/// The side of the smallest face that is found, in the photo's pixels.
const LEAST_SIDE: f64 = 20.0;
/// The largest face that a companion may have, in multiples of the main person's.
const LARGEST_COMPANION: f64 = 2.0;

// Sizes of face, as shares of the long side of what is searched: the photo, or a figure in it.
const ANY: f64 = f64::INFINITY;
/// The size of a face, as a share of the photo, when head and shoulders fill it.
const NEAR: f64 = 0.2;
/// The size of a face, as a share of the photo, when it shows someone from the waist up.
const WAIST_UP: f64 = 0.15;
/// The size of the smallest face in a usual portrait, as a share of the photo.
const PORTRAIT: f64 = 0.12;
const KNEES_UP: f64 = 0.09;
/// The size of the smallest face that is taken for a photo's subject, as a share of the photo.
const FAR_OFF: f64 = 1.0 / 28.0;
/// The size of the smallest face that is found when a group is split, as a share of the photo.
const IN_A_CROWD: f64 = 1.0 / 46.0;

/// One pass of the detector over a photo, for faces whose size is between two shares of its long
/// side.
struct Sweep {
    tilts: &'static [f64],
    light: Light,
    largest: f64,
    smallest: f64,
}

const fn sweep(tilts: &'static [f64], light: Light, largest: f64, smallest: f64) -> Sweep {
    Sweep { tilts, light, largest, smallest }
}

const USUAL: Sweep = sweep(&[0.0], Light::Lifted, ANY, PORTRAIT);
const EVENED: Sweep = sweep(&[0.0], Light::Evened, ANY, KNEES_UP);
const LEANING: Sweep = sweep(&[-LEAN, LEAN], Light::Lifted, ANY, WAIST_UP);
const ASKEW: Sweep = sweep(&[-1.5 * LEAN, 1.5 * LEAN], Light::Evened, ANY, NEAR);
const TURNED: Sweep = sweep(&[90.0, 270.0, 180.0], Light::Evened, ANY, WAIST_UP);
const FAR_AWAY: Sweep = sweep(&[0.0], Light::Evened, KNEES_UP, FAR_OFF);

pub struct Search<'a> {
    whole: Size,
    /// The part of the photo that is being searched.
    area: Rect,
    views: GreyViews<'a>,
    /// Every detection so far that may be a face, sure or not.
    seen: Vec<Head>,
}

impl<'a> Search<'a> {
    pub fn new(source: &'a Source, preview: &RgbImage) -> Self {
        let (whole, views) = (source.size(), GreyViews::new(source, preview));
        Self { whole, area: whole.rect(), views, seen: Vec::new() }
    }

    /// Looks quickly for a large, upright face.
    pub fn glance(&mut self) {
        self.sweep(&USUAL);
    }

    /// Searches the photo thoroughly until a face is found, and then for companions. It looks
    /// closely only at the tops of the `figures`, or everywhere if those are not known.
    pub fn persist(&mut self, figures: impl FnOnce() -> Option<Vec<Rect>>) {
        /// The room that is left round a figure, whose head the outline may miss, in its widths.
        const MARGIN: f64 = 0.35;
        let figures = if self.leader().is_none() { figures() } else { Some(Vec::new()) };
        let whole = self.whole.rect();
        for figure in figures.as_deref().unwrap_or(&[whole]) {
            let top = Rect { h: figure.h.min(1.2 * figure.w), ..*figure };
            self.area = top.inset(-MARGIN * figure.w).intersection(whole);
            self.sweep_until_found(&[EVENED, LEANING, ASKEW]);
        }
        // The outline model does not know people who lie on their sides.
        self.area = whole;
        self.sweep_until_found(if figures.is_some() { &[TURNED] } else { &[TURNED, FAR_AWAY] });
        let Some(found) = self.leader() else { return };
        let leader = closer::righted(&self.views, found);
        self.seen.retain(|head| *head != found);
        self.seen.push(leader);
        if self.subjects().len() > 1 || !self.is_central(leader) {
            // Two who pose together lean their heads, and need not have the same skin.
            let upright = leader.quarter();
            for side in self.sides(STEP * leader.side, LARGEST_COMPANION * leader.side) {
                self.scan(side, &[upright, upright - LEAN, upright + LEAN], Light::Evened);
            }
        }
    }

    /// The heads of the people whom the photo is of, the largest first. If none is sure, the
    /// likeliest.
    pub fn subjects(&self) -> Vec<Head> {
        let Some(leader) = self.leader() else {
            let likeliest = self.seen.iter().max_by(|a, b| a.score.total_cmp(&b.score));
            let is_likely = |head: &&Head| head.score >= MAYBE && head.quarter() == 0.0;
            return likeliest.filter(is_likely).into_iter().copied().collect();
        };
        let rivals = self.beside(leader, RIVAL);
        if rivals.len() > 2 { self.beside(leader, BACK_ROW) } else { rivals }
    }

    /// Every head, however small, in a photo whose `subjects` are known.
    pub fn everyone(mut self, subjects: &[Head]) -> Vec<Head> {
        /// The tilt tried for faces in a group, where people lean their heads less than when they
        /// are alone.
        const SLIGHT_LEAN: f64 = 0.7 * LEAN;
        let upright = subjects.first().map_or(0.0, |head| head.quarter());
        self.seen = subjects.iter().copied().filter(|head| head.score >= SURE).collect();
        let largest = self.leader().map_or(f64::INFINITY, |leader| LARGEST_COMPANION * leader.side);
        let smallest = self.leader().map_or(0.0, |leader| BACK_ROW * leader.side);
        for side in self.sides(smallest.max(IN_A_CROWD * self.whole.long_side()), largest) {
            self.scan(side, &[upright], Light::Lifted);
            self.scan(side, &[upright], Light::Evened);
            if self.sure().any(|head| (STEP..1.0 / STEP).contains(&(head.side / side))) {
                self.scan(side, &[upright - SLIGHT_LEAN, upright + SLIGHT_LEAN], Light::Evened);
            }
        }
        self.leader().map_or_else(Vec::new, |leader| self.beside(leader, BACK_ROW))
    }

    /// Finds the smaller faces of other people, in an `area` beside the `sitters`.
    pub fn behind(mut self, sitters: &[Head], area: Rect) -> Vec<Head> {
        let known = sitters.iter().map(|&head| Head { score: f64::INFINITY, ..head });
        (self.seen, self.area) = (known.collect(), area.intersection(self.whole.rect()));
        let Some(leader) = self.leader() else { return Vec::new() };
        for side in self.sides(BACK_ROW * leader.side, leader.side) {
            self.scan(side, &[leader.quarter()], Light::Evened);
        }
        self.seen.into_iter().filter(|head| head.score.is_finite() && head.score > 1.0).collect()
    }

    fn sure(&self) -> impl Iterator<Item = Head> {
        self.seen.iter().copied().filter(|head| head.score >= SURE)
    }

    /// The largest face found so far that is surely one.
    fn leader(&self) -> Option<Head> {
        self.sure().max_by(|a, b| a.side.total_cmp(&b.side))
    }

    /// The sure faces that are the same way up as `leader`, and at least this `share` of its size.
    fn beside(&self, leader: Head, share: f64) -> Vec<Head> {
        let belongs =
            |head: &Head| head.side >= share * leader.side && head.quarter() == leader.quarter();
        let mut heads: Vec<Head> = self.sure().filter(belongs).collect();
        heads.sort_by(|a, b| b.side.total_cmp(&a.side));
        heads
    }

    /// Whether the photo seems composed for this one person.
    fn is_central(&self, head: Head) -> bool {
        /// How far a portrait's face may be from the photo's middle, as a share of the photo's
        /// width.
        const OFF_CENTRE: f64 = 0.12;
        let is_sideways = head.quarter() % 180.0 != 0.0;
        let Point { x, y } = head.centre;
        let across = if is_sideways { y / self.whole.h } else { x / self.whole.w };
        (across - 0.5).abs() < OFF_CENTRE
    }

    /// The sizes of face to look for, from large to small.
    fn sides(&self, smallest: f64, largest: f64) -> Vec<f64> {
        let all =
            std::iter::successors(Some(self.area.size().short_side()), |side| Some(side * STEP));
        all.take_while(|&side| side >= smallest.max(LEAST_SIDE))
            .filter(|&side| side < largest)
            .collect()
    }

    fn sweep_until_found(&mut self, sweeps: &[Sweep]) {
        for sweep in sweeps {
            if self.leader().is_none() {
                self.sweep(sweep);
            }
        }
    }

    fn sweep(&mut self, sweep: &Sweep) {
        /// How many times smaller than the size that is looked for a face may be, and still be
        /// seen.
        const REACH: f64 = 1.15;
        let long = self.area.size().long_side();
        for side in self.sides(0.0, sweep.largest * long) {
            let smallest =
                self.subjects().last().filter(|head| head.score >= SURE).map(|head| head.side);
            let least = smallest.map_or(sweep.smallest * long, |side| REACH * RIVAL * side);
            if side < least.max(FAR_OFF * long) {
                break;
            }
            match self.leader().filter(|leader| leader.score >= CLEAR) {
                Some(leader) => self.scan(side, &[leader.quarter()], sweep.light),
                None => self.scan(side, sweep.tilts, sweep.light),
            }
        }
    }

    fn scan(&mut self, side: f64, tilts: &[f64], light: Light) {
        /// How far a face that fills the photo may run off it, in its own sides.
        const OVERHANG: f64 = 0.2;
        /// The size of a face that fills the photo, as a share of its short side.
        const CLOSE_UP: f64 = 0.4;
        let is_close_up = side > CLOSE_UP * self.whole.short_side();
        let area = self.area.inset(if is_close_up { -OVERHANG * side } else { 0.0 });
        for &tilt in tilts {
            let known: Vec<Head> =
                self.seen.iter().copied().filter(|it| it.score >= CLEAR).collect();
            let found = self.views.look(Look { area, side, tilt, light }, &known);
            for head in found {
                self.note(head, light);
            }
        }
    }

    fn note(&mut self, head: Head, light: Light) {
        if self.seen.iter().any(|known| known.coincides(head) && known.score >= CLEAR) {
            return;
        }
        // The square comes out too large round a face that fills the photo.
        let bounded = |head: Head| Head { side: head.side.min(self.whole.short_side()), ..head };
        let head = bounded(closer::examined(&self.views, bounded(head), light));
        if !self.seen.iter().any(|known| known.coincides(head) && known.score >= head.score) {
            self.seen.retain(|known| !known.coincides(head));
            self.seen.push(head);
        }
    }
}
