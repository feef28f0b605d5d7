//! Finding the people in a photo.
//!
//! A look costs by its pixels, so large faces are cheap to find and small ones dear. The search
//! therefore goes from large to small, and from likely to unlikely, and stops when it is sure.

mod look;

use std::cell::OnceCell;

use image::RgbImage;
use look::{Light, Look, Scene, WINDOW};

use super::decode::Source;
use super::head::Head;
use crate::base::geom::{Point, Rect, Size, size};
use crate::draw::pixels::{self, ALL, Filter};

/// Scores after a closer look. Chance patterns reached 2.5 in the photos that were tried.
pub const CLEAR: f64 = 10.0;
pub const SURE: f64 = 4.5;
const MAYBE: f64 = 2.0;

/// From one size of face to the next.
const STEP: f64 = 0.8;
/// Beside the largest face, a smaller one than this is in the background.
const RIVAL: f64 = 0.6;
/// In a group, the back row's faces are at least this large beside the front row's.
const BACK_ROW: f64 = 0.22;
/// The detector forgives about half of this.
const LEAN: f64 = 30.0;

/// No face is found in fewer of the photo's pixels.
const LEAST_SIDE: f64 = 20.0;
/// The smallest faces looked for, as a share of the photo's long side.
const IN_A_CROWD: f64 = 1.0 / 46.0;
const FAR_OFF: f64 = 1.0 / 28.0;

const ANY: f64 = f64::INFINITY;

/// Looks over the whole photo, for faces between two shares of its long side.
struct Sweep {
    tilts: &'static [f64],
    light: Light,
    largest: f64,
    smallest: f64,
}

const fn sweep(tilts: &'static [f64], light: Light, largest: f64, smallest: f64) -> Sweep {
    Sweep { tilts, light, largest, smallest }
}

const USUAL: Sweep = sweep(&[0.0], Light::Lifted, ANY, 0.12);
const ON_DOUBT: [Sweep; 7] = [
    sweep(&[0.0], Light::Evened, ANY, 0.12),
    sweep(&[-LEAN, LEAN], Light::Lifted, ANY, 0.15),
    sweep(&[90.0, 270.0, 180.0], Light::Evened, ANY, 0.15),
    sweep(&[0.0], Light::Evened, 0.12, 0.06),
    sweep(&[-0.5 * LEAN, 0.5 * LEAN, -1.5 * LEAN, 1.5 * LEAN], Light::Evened, ANY, 0.2),
    sweep(&[90.0, 270.0], Light::Lifted, 0.15, 0.09),
    sweep(&[0.0], Light::Lifted, 0.06, FAR_OFF),
];

pub struct Search<'a> {
    source: &'a Source,
    whole: Size,
    preview: Scene,
    /// For faces too small for the preview.
    enlarged: OnceCell<Scene>,
    /// Whatever may be a face.
    seen: Vec<Head>,
}

impl<'a> Search<'a> {
    pub fn new(source: &'a Source, preview: &RgbImage) -> Self {
        let whole = source.size();
        let preview = Scene::new(preview, whole);
        Self { source, whole, preview, enlarged: OnceCell::new(), seen: Vec::new() }
    }

    /// Looks for someone upright and near.
    pub fn glance(&mut self) {
        self.sweep(&USUAL);
    }

    /// Goes on from a glance until someone is found, and then looks for whoever is with them.
    pub fn persist(&mut self) {
        for sweep in &ON_DOUBT {
            if self.leader().is_none() {
                self.sweep(sweep);
            }
        }
        let Some(found) = self.leader() else { return };
        let leader = self.righted(found);
        self.seen.retain(|head| *head != found);
        self.seen.push(leader);
        if self.subjects().len() > 1 || !self.is_central(leader) {
            // Two who pose together lean their heads, and need not have the same skin.
            let upright = leader.quarter();
            for side in self.sides(STEP * leader.side, 2.0 * leader.side) {
                self.scan(side, &[upright, upright - LEAN, upright + LEAN], Light::Evened);
            }
        }
    }

    /// Those whom the photo is of, the largest first. If none is sure, the likeliest.
    pub fn subjects(&self) -> Vec<Head> {
        let Some(leader) = self.leader() else {
            let likeliest = self.seen.iter().max_by(|a, b| a.score.total_cmp(&b.score));
            let is_likely = |head: &&Head| head.score >= MAYBE && head.quarter() == 0.0;
            return likeliest.filter(is_likely).into_iter().copied().collect();
        };
        let rivals = self.beside(leader, RIVAL);
        if rivals.len() > 2 { self.beside(leader, BACK_ROW) } else { rivals }
    }

    /// Everyone, however small, in a photo whose `subjects` are known.
    pub fn everyone(mut self, subjects: &[Head]) -> Vec<Head> {
        let upright = subjects.first().map_or(0.0, |head| head.quarter());
        self.seen = subjects.iter().copied().filter(|head| head.score >= SURE).collect();
        let largest = self.leader().map_or(f64::INFINITY, |leader| 2.0 * leader.side);
        let smallest = self.leader().map_or(0.0, |leader| BACK_ROW * leader.side);
        for side in self.sides(smallest.max(IN_A_CROWD * self.whole.long_side()), largest) {
            self.scan(side, &[upright], Light::Lifted);
            self.scan(side, &[upright], Light::Evened);
            if self.sure().any(|head| (STEP..1.0 / STEP).contains(&(head.side / side))) {
                self.scan(side, &[upright - 0.7 * LEAN, upright + 0.7 * LEAN], Light::Evened);
            }
        }
        self.leader().map_or_else(Vec::new, |leader| self.beside(leader, BACK_ROW))
    }

    fn sure(&self) -> impl Iterator<Item = Head> {
        self.seen.iter().copied().filter(|head| head.score >= SURE)
    }

    /// The largest sure face.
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
        const OFF_CENTRE: f64 = 0.12;
        let is_sideways = head.quarter() % 180.0 != 0.0;
        let Point { x, y } = head.centre;
        let across = if is_sideways { y / self.whole.h } else { x / self.whole.w };
        (across - 0.5).abs() < OFF_CENTRE
    }

    /// The sizes of face to look for, from large to small.
    fn sides(&self, smallest: f64, largest: f64) -> Vec<f64> {
        let all = std::iter::successors(Some(self.whole.short_side()), |side| Some(side * STEP));
        all.take_while(|&side| side >= smallest.max(LEAST_SIDE))
            .filter(|&side| side < largest)
            .collect()
    }

    fn sweep(&mut self, sweep: &Sweep) {
        let long = self.whole.long_side();
        for side in self.sides(0.0, sweep.largest * long) {
            // A look also sees faces that are somewhat smaller than its own size.
            let smallest =
                self.subjects().last().filter(|head| head.score >= SURE).map(|head| head.side);
            let least = smallest.map_or(sweep.smallest * long, |side| 1.15 * RIVAL * side);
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
        /// A face that fills the photo may run this far off it, in its own sides.
        const OVERHANG: f64 = 0.2;
        let is_close_up = side > 0.4 * self.whole.short_side();
        let area = self.whole.rect().inset(if is_close_up { -OVERHANG * side } else { 0.0 });
        for &tilt in tilts {
            let known: Vec<Head> =
                self.seen.iter().copied().filter(|it| it.score >= CLEAR).collect();
            let found = self.scene(side).look(Look { area, side, tilt, light }, &known);
            for head in found {
                self.note(head, light);
            }
        }
    }

    fn note(&mut self, head: Head, light: Light) {
        if self.seen.iter().any(|known| known.coincides(head) && known.score >= CLEAR) {
            return;
        }
        let head = self.examined(head, light);
        if !self.seen.iter().any(|known| known.coincides(head) && known.score >= head.score) {
            self.seen.retain(|known| !known.coincides(head));
            self.seen.push(head);
        }
    }

    /// A real face is seen again when it is a little larger, smaller or tilted. A chance
    /// pattern is not.
    fn examined(&self, head: Head, light: Light) -> Head {
        /// In sides of the face.
        const AREA: f64 = 1.4;
        let variations = [
            (1.0, 0.0, light),
            (0.92, 0.0, light),
            (1.0, -13.0, light),
            (1.0, 13.0, light),
            (1.1, -4.0, Light::Evened),
            (0.95, 4.0, Light::Evened),
            (0.85, 0.0, Light::Evened),
        ];
        let mut sum = Head { score: 0.0, ..head };
        for (scale, lean, light) in variations {
            // The first sighting's square is rough, so each look starts from those before it.
            let (side, tilt) = (scale * sum.side, head.tilt + lean);
            let area = Rect::around(sum.centre, size(AREA, AREA) * side);
            let found = self.scene(side).look(Look { area, side, tilt, light }, &[]);
            sum = found.into_iter().filter(|other| other.coincides(head)).fold(sum, merged);
            if sum.score >= CLEAR {
                break;
            }
        }
        sum
    }

    /// The detector also answers, faintly, to a face that lies quite another way. Unless it is
    /// clearly upright, every way is tried, as a wrong one would turn the whole photo.
    fn righted(&self, head: Head) -> Head {
        const AREA: f64 = 1.5;
        /// Most photos are the right way up.
        const UPRIGHT_BIAS: f64 = 1.5;
        if head.score >= CLEAR && head.tilt.abs() < LEAN / 2.0 {
            return head;
        }
        let at = |tilt: f64| {
            let looks = [(1.0, 0.0), (0.9, -8.0), (1.1, 8.0)].map(|(scale, lean)| {
                let (side, tilt) = (scale * head.side, tilt + lean);
                let area = Rect::around(head.centre, size(AREA, AREA) * side);
                self.scene(side).look(Look { area, side, tilt, light: Light::Evened }, &[])
            });
            looks.concat().into_iter().filter(|other| other.coincides(head)).reduce(merged)
        };
        let weight =
            |head: &Head| head.score * if head.quarter() == 0.0 { UPRIGHT_BIAS } else { 1.0 };
        let ways = (-5..=6).filter_map(|step| at(LEAN * f64::from(step)));
        let best = ways.max_by(|a, b| weight(a).total_cmp(&weight(b))).unwrap_or(head);
        if best.quarter() == head.quarter() {
            head
        } else {
            Head { score: best.score.max(head.score), ..best }
        }
    }

    fn scene(&self, side: f64) -> &Scene {
        if self.preview.resolves(side) {
            return &self.preview;
        }
        self.enlarged.get_or_init(|| {
            let size = pixels::within(self.whole, WINDOW / FAR_OFF);
            Scene::new(&pixels::on_white(&self.source.view(ALL, size, Filter::Box)), self.whole)
        })
    }
}

/// Two sightings of one face, each weighed by its score.
fn merged(a: Head, b: Head) -> Head {
    let score = a.score + b.score;
    let share = b.score / score;
    Head {
        centre: a.centre + (b.centre - a.centre) * share,
        side: a.side + (b.side - a.side) * share,
        tilt: a.tilt + (b.tilt - a.tilt) * share,
        score,
    }
}
