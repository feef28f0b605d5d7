//! How alike each two faces are: by pose where both declare one, and else by picture.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::pairs;
use crate::art::{Origin, Thumbnail};
use crate::base::problem::{Code, Problem, Sink, listed};
use crate::deck::Face;
use crate::game::sim::Likeness;

/// Two pictures are look-alikes when this much closer than is usual in their deck.
const STANDS_OUT: f64 = 0.3;
/// Fewer pictures than this do not show what is usual.
const LEAST_PEERS: usize = 4;
/// The usual distance, in levels of 255, where there are too few to tell.
const ASSUMED_DISTANCE: f64 = 12.0;

/// The likeness of poses that differ in 0, 1, 2, 3 and more keys.
const BY_KEYS: [f32; 5] = [0.9, 0.75, 0.2, 0.08, 0.04];

#[derive(Clone, Debug, PartialEq)]
enum Verdict {
    SamePicture,
    SamePose,
    /// The keys in which the poses differ.
    Poses(Vec<String>),
    /// The distance between the pictures, where 1 is usual for near neighbours in this deck.
    Pictures(f64),
    Unrelated,
}

pub struct Comparison {
    faces: usize,
    verdicts: Vec<((usize, usize), Verdict)>,
}

impl Comparison {
    pub fn new(faces: &[Face]) -> Self {
        let distances = Distances::new(faces);
        let verdict = |(a, b): (usize, usize)| match (&faces[a].pose, &faces[b].pose) {
            _ if is_same_picture(&faces[a], &faces[b]) => Verdict::SamePicture,
            (Some(a), Some(b)) if a.is_same_as(b) => Verdict::SamePose,
            (Some(a), Some(b)) => Verdict::Poses(
                a.differences(b).into_iter().take(BY_KEYS.len()).map(String::from).collect(),
            ),
            _ => distances.relative(a, b).map_or(Verdict::Unrelated, Verdict::Pictures),
        };
        Self {
            faces: faces.len(),
            verdicts: pairs(faces.len()).map(|pair| (pair, verdict(pair))).collect(),
        }
    }

    pub fn likeness(&self) -> Likeness {
        let mut table = vec![vec![1.0; self.faces]; self.faces];
        for &((a, b), ref verdict) in &self.verdicts {
            table[a][b] = match verdict {
                Verdict::SamePicture | Verdict::SamePose => 1.0,
                Verdict::Poses(keys) => BY_KEYS[keys.len().min(4)],
                // Meets the poses' scale: a look-alike is as one key, and a usual neighbour as two.
                Verdict::Pictures(distance) => {
                    BY_KEYS[2].powf(distance.powf(1.43) as f32).max(BY_KEYS[4])
                }
                Verdict::Unrelated => BY_KEYS[4],
            };
            table[b][a] = table[a][b];
        }
        table
    }

    /// Whether the pair is close enough to warn about.
    pub fn is_look_alike(&self, [a, b]: [usize; 2]) -> bool {
        self.verdicts.iter().any(|(pair, verdict)| *pair == (a, b) && verdict.objection().is_some())
    }

    pub(super) fn report(&self, faces: &[Face], sink: &mut Sink) {
        // One problem for each face that must change, not one for each pair in a crowd.
        let mut reported = BTreeSet::new();
        for &((a, b), ref verdict) in &self.verdicts {
            if let Some((code, why, hint)) = verdict
                .objection()
                .filter(|(code, ..)| reported.insert((b, *code == Code::LookAlike)))
            {
                let (a, b) = (&faces[a], &faces[b]);
                let problem =
                    Problem::error(code, format!("“{}” and “{}” {why}.", a.name, b.name), hint);
                sink.push(
                    problem
                        .fatal_if(code == Code::DuplicateFace)
                        .at(b.place.clone().or(a.place.clone()))
                        .about(0, &a.name)
                        .about(0, &b.name),
                );
            }
        }
    }
}

impl Verdict {
    fn objection(&self) -> Option<(Code, String, &'static str)> {
        const VARY: &str =
            "Change one, so that they differ in at least two of eyes, brows, mouth and hands.";
        Some(match self {
            Self::SamePicture => (
                Code::DuplicateFace,
                "are the same picture".into(),
                "Replace one with another grimace.",
            ),
            Self::SamePose => (Code::DuplicateFace, "have the same pose".into(), VARY),
            Self::Poses(keys) if keys.is_empty() => {
                (Code::LookAlike, "are mirror images, and a mime is seen mirrored".into(), VARY)
            }
            Self::Poses(keys) if keys.len() == 1 => {
                (Code::LookAlike, format!("differ only in `{}`", listed(keys)), VARY)
            }
            Self::Pictures(distance) if *distance < STANDS_OUT => {
                (Code::LookAlike, "look much more alike than the others".into(), VARY)
            }
            _ => return None,
        })
    }
}

fn thumbnail(face: &Face) -> Option<&Thumbnail> {
    face.art.thumbnail.as_ref().filter(|thumbnail| !thumbnail.is_white())
}

/// Two children cut from one group photo are not the same picture.
fn is_same_picture(a: &Face, b: &Face) -> bool {
    let are_other_parts = match (a.art.origin, b.art.origin) {
        (Origin::Photo(Some(a)), Origin::Photo(Some(b))) => {
            a.overlap(b) < 0.6 * a.area().max(b.area())
        }
        _ => false,
    };
    !are_other_parts && thumbnail(a).zip(thumbnail(b)).is_some_and(|(a, b)| a.is_same_picture(b))
}

/// Distances between pictures, and what is usual around each. Eighteen photos of one child are
/// all close, so only a distance that is small for its deck means anything.
struct Distances {
    to_earlier: Vec<Vec<Option<f64>>>,
    usual: Vec<f64>,
}

impl Distances {
    fn new(faces: &[Face]) -> Self {
        let is_needed = faces.iter().any(|face| face.pose.is_none());
        let to_earlier = |(b, face): (usize, &Face)| {
            let own = thumbnail(face).filter(|_| is_needed);
            faces[..b].iter().map(|earlier| Some(thumbnail(earlier)?.distance(own?))).collect()
        };
        let mut all = Self {
            to_earlier: faces.par_iter().enumerate().map(to_earlier).collect(),
            usual: Vec::new(),
        };
        // Drawings that top up a deck of photos say nothing of what is usual for the photos.
        let is_peer = |a: usize, b: usize| {
            let kind = |face: &Face| (face.art.origin == Origin::Drawing, face.place.is_none());
            kind(&faces[a]) == kind(&faces[b])
        };
        let third_nearest = |a: usize| {
            let distances = sorted(
                (0..faces.len()).filter(|&b| is_peer(a, b)).filter_map(|b| all.between(a, b)),
            );
            if distances.len() < LEAST_PEERS { ASSUMED_DISTANCE } else { distances[2] }
        };
        let own: Vec<f64> = (0..faces.len()).map(third_nearest).collect();
        let capped = |a: usize| {
            let peers = sorted((0..faces.len()).filter(|&b| is_peer(a, b)).map(|b| own[b]));
            own[a].min(peers[peers.len() / 2])
        };
        all.usual = (0..faces.len()).map(capped).collect();
        all
    }

    fn between(&self, a: usize, b: usize) -> Option<f64> {
        *self.to_earlier[a.max(b)].get(a.min(b))?
    }

    fn relative(&self, a: usize, b: usize) -> Option<f64> {
        Some(self.between(a, b)? / self.usual[a].min(self.usual[b]).max(0.1))
    }
}

fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values
}
