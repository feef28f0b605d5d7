//! Whom a card is of, and whom it must leave out.

use super::landmarks::Landmarks;
use crate::art::photo::head::Head;
use crate::base::geom::{Point, Rect, point};

/// The people on and beside a card, in the pixels of the turned photo.
#[derive(Default)]
pub struct Sitters {
    /// One as a rule. There is none if someone is cut out whose face was not found.
    pub faces: Vec<Landmarks>,
    /// Where the detector saw them, before the turn. A build without the models has only these.
    pub heads: Vec<Head>,
    /// The other people in the photo.
    pub neighbours: Vec<Head>,
}

impl Sitters {
    /// Those of the `heads` that a chosen `crop` is for: whoever is in its middle, or if nobody
    /// is, all whose faces it holds. Gives their positions.
    pub fn within(crop: Rect, heads: &[Head]) -> Vec<usize> {
        /// Where a crop for one person has the face, and how far across it may be from there.
        const USUAL: Point = point(0.5, 0.45);
        const OFF_CENTRE: f64 = 0.13;
        let usual = crop.at(USUAL.x, USUAL.y);
        let mut inside: Vec<usize> =
            (0..heads.len()).filter(|&i| heads[i].shows_in(crop)).collect();
        let distance = |i: usize| heads[i].centre.distance(usual);
        inside.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let is_central = |&i: &usize| (heads[i].centre.x - usual.x).abs() < OFF_CENTRE * crop.w;
        if inside.first().is_some_and(is_central) {
            inside.truncate(1);
        }
        inside
    }

    /// Whether a spot that is someone's is a neighbour's: nearer to their head, or to the body
    /// below it, than to any sitter's.
    pub fn is_neighbours(&self, spot: Point) -> bool {
        /// A sitter's head and hair, in sizes of the face's oval.
        const OWN_HEAD: f64 = 1.5;
        let distance = |head: Point| point(head.x, head.y.max(spot.y)).distance(spot);
        let Some(theirs) = self.neighbours.iter().map(|it| distance(it.centre)).reduce(f64::min)
        else {
            return false;
        };
        let is_further =
            |face: &Landmarks| distance(face.eyes()) > theirs && !face.covers(spot, OWN_HEAD);
        self.faces.iter().all(is_further)
    }

    /// Whether a spot is inside a face's oval, once that is enlarged by `scale`.
    pub fn is_on_face(&self, spot: Point, scale: f64) -> bool {
        self.faces.iter().any(|face| face.covers(spot, scale))
    }
}
