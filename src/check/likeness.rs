//! How alike each two faces are: by their poses, or by the grimaces that were read from their
//! photos. Pixels only find the same picture twice, since two pale photos are close whatever the
//! people in them do.

use std::collections::BTreeSet;

use super::pairs;
use super::sittings::{self, Reading, TWINS};
use crate::art::Thumbnail;
use crate::base::geom::Rect;
use crate::base::problem::{Code, Problem, Sink};
use crate::deck::load::built_in::{self, BuiltIn};
use crate::deck::{Deck, Face, Pose};
use crate::game::sim::Likeness;
use crate::words::{Language, Message, say};

/// The likeness from which a mime of one face is often taken for the other.
pub const ALIKE: f32 = 0.6;
/// The likeness of two photos whose grimaces were read as the same: that of mirrored poses.
const READ_AS_SAME: f32 = 0.9;

enum Relation {
    SamePicture,
    SamePose,
    /// Two described poses with a part in common: their likeness, and the keys in which they
    /// differ.
    Akin(f32, Vec<String>),
    /// Two grimaces that were read from photos, with their likeness from 0 to 1.
    Read(f32),
    BothStraight,
}

/// The pairs of faces that are known to have something in common.
pub struct Comparison {
    faces: usize,
    relations: Vec<([usize; 2], Relation)>,
    /// The photos that have no pose, and whose grimace could not be read.
    pub unread: Vec<usize>,
}

/// Faces that are too alike, of which the last should change.
pub struct Clash {
    pub faces: Vec<usize>,
    /// Whether the clash is of all the deck's faces that pull no grimace, and not of a look-alike
    /// pair.
    pub is_straight: bool,
    /// A built-in grimace that the deck lacks, suggested in place of the face that should change.
    pub suggestion: Option<&'static BuiltIn>,
    problem: Message,
}

impl Comparison {
    pub fn new(faces: &[Face]) -> Self {
        let readings = sittings::read(faces);
        let related = |(a, b): (usize, usize)| {
            Some(([a, b], Relation::of([&faces[a], &faces[b]], readings[a].zip(readings[b]))?))
        };
        let relations: Vec<_> = pairs(faces.len()).filter_map(related).collect();
        let is_unread = |&face: &usize| {
            faces[face].pose.is_none()
                && faces[face].art.is_photograph()
                && !readings[face].is_some_and(|it| it.is_plain())
                && !relations
                    .iter()
                    .any(|(pair, it)| pair.contains(&face) && it.likeness() >= ALIKE)
        };
        let unread = (0..faces.len()).filter(is_unread).collect();
        Self { faces: faces.len(), relations, unread }
    }

    pub fn likeness(&self) -> Likeness {
        let mut table = vec![vec![Pose::UNRELATED; self.faces]; self.faces];
        (0..self.faces).for_each(|face| table[face][face] = 1.0);
        for &([a, b], ref relation) in &self.relations {
            (table[a][b], table[b][a]) = (relation.likeness(), relation.likeness());
        }
        table
    }

    /// Whether `faces` are a pair with something in common, or one face that is in such a pair.
    pub fn are_related(&self, faces: &[usize]) -> bool {
        self.relations.iter().any(|(pair, _)| faces.iter().all(|face| pair.contains(face)))
    }

    /// Whether a `pair` of faces is alike enough to warn about.
    pub fn look_alike(&self, pair: [usize; 2]) -> bool {
        self.relations.iter().any(|(own, it)| *own == pair && it.likeness() >= ALIKE)
    }

    /// Lists the faces that are too alike: each that should change with its nearest match, and all
    /// the straight faces together. No two clashes suggest the same grimace.
    pub fn clashes(&self, faces: &[Face]) -> Vec<Clash> {
        let clash =
            |faces, is_straight, problem| Clash { faces, is_straight, suggestion: None, problem };
        let mut closest_first: Vec<&([usize; 2], Relation)> = self.relations.iter().collect();
        closest_first.sort_by(|a, b| b.1.likeness().total_cmp(&a.1.likeness()));
        let (mut clashes, mut changed, mut straight) =
            (Vec::new(), BTreeSet::new(), BTreeSet::new());
        for &([a, b], ref relation) in closest_first {
            if let Relation::BothStraight = relation {
                straight.extend([a, b]);
            } else if let Some(problem) = relation.warning(&faces[a].name, &faces[b].name)
                && changed.insert(b)
            {
                clashes.push(clash(vec![a, b], false, problem));
            }
        }
        clashes.sort_by_key(|clash| clash.faces[1]);
        if !straight.is_empty() {
            let names: Vec<&str> = straight.iter().map(|&it| faces[it].name.as_str()).collect();
            let problem = say::alike::Straight { names }.into();
            clashes.push(clash(straight.into_iter().collect(), true, problem));
        }
        if !clashes.is_empty() {
            clashes
                .iter_mut()
                .zip(lacking(faces))
                .for_each(|(it, face)| it.suggestion = Some(face));
        }
        clashes
    }

    pub(super) fn report(&self, deck: &Deck, sink: &mut Sink) {
        let faces = &deck.faces;
        let about = |problem: Problem, named: &[usize]| {
            let place = named.iter().rev().find_map(|&face| faces[face].place.clone());
            named.iter().fold(problem.at(place), |it, &face| it.about(face, &faces[face].name))
        };
        let mut reported = BTreeSet::new();
        for &([a, b], ref relation) in &self.relations {
            let error = relation.error(&faces[a].name, &faces[b].name);
            sink.extend(error.filter(|_| reported.insert(b)).map(|it| about(it, &[a, b])));
        }
        for clash in self.clashes(faces) {
            let is_read = clash.faces.iter().any(|&face| faces[face].art.grimace.is_some());
            let (code, otherwise) = match (clash.is_straight, is_read) {
                (true, _) => (Code::NoGrimace, say::alike::IF_NOT_STRAIGHT),
                (false, true) => (Code::LookAlike, say::alike::IF_DIFFERENT),
                (false, false) => (Code::LookAlike, say::alike::VARY),
            };
            let hint = match is_read {
                true => say::value::Either {
                    first: clash.advice(deck.wording.language),
                    second: otherwise,
                }
                .into(),
                false => otherwise,
            };
            let mut problem = Problem::warning(code, clash.problem, hint);
            problem.details.suggestion = clash.suggestion.map(BuiltIn::stem);
            let place = deck.place.clone().filter(|_| clash.is_straight);
            sink.push(about(problem.at(place), &clash.faces));
        }
    }
}

impl Clash {
    /// The advice for a clash, with the suggested grimace named in the deck's `language`.
    pub fn advice(&self, language: Language) -> Message {
        use say::alike::*;
        match (self.suggestion.map(|face| face.name(language)), self.is_straight) {
            (Some(idea), false) => RetakeAs { idea }.into(),
            (Some(idea), true) => RetakeAllAs { idea }.into(),
            (None, false) => RETAKE,
            (None, true) => RETAKE_ALL,
        }
    }
}

/// The built-in faces whose poses are like none of those of the `faces`, the least like first.
fn lacking(faces: &[Face]) -> impl Iterator<Item = &'static BuiltIn> {
    let closeness = |spare: &BuiltIn| {
        let poses = faces.iter().filter_map(|face| face.pose.as_ref());
        poses.map(|pose| pose.likeness(&spare.pose)).fold(Pose::UNRELATED, f32::max)
    };
    let mut spares: Vec<_> = built_in::FACES.iter().map(|it| (closeness(it), it)).collect();
    spares.retain(|&(closeness, _)| closeness < ALIKE);
    // Of those that are as far, one with hands is the least likely to be among the photos.
    let key =
        |&(closeness, spare): &(f32, &BuiltIn)| (closeness.to_bits(), !spare.pose.has_hands());
    spares.sort_by_key(key);
    spares.into_iter().map(|(_, spare)| spare)
}

impl Relation {
    fn of([a, b]: [&Face; 2], readings: Option<(Reading, Reading)>) -> Option<Self> {
        if is_same_picture(a, b) {
            return Some(Self::SamePicture);
        }
        let by_poses = match (&a.pose, &b.pose) {
            (Some(a), Some(b)) if a.is_same_as(b) => return Some(Self::SamePose),
            (Some(a), Some(b)) => {
                let keys = a.differences(b).into_iter().map(String::from).collect();
                Some(Self::Akin(a.likeness(b), keys))
            }
            _ => None,
        };
        // The booth gives a photo the built-in pose that it asked for, whatever was then pulled.
        // A pose in the user's own words tells what they saw, which may be more than was read.
        let is_asked_for = |pose: &Pose| built_in::FACES.iter().any(|it| it.pose.is_same_as(pose));
        let is_described = [a, b].iter().any(|it| !it.pose.as_ref().is_none_or(is_asked_for));
        let by_sight = readings.and_then(|(a, b)| Self::seen(a, b, is_described));
        let closer = by_poses
            .into_iter()
            .chain(by_sight)
            .max_by(|a, b| a.likeness().total_cmp(&b.likeness()));
        closer.filter(|it| it.likeness() > Pose::UNRELATED && !a.is_told_apart_from(b))
    }

    /// How two photos' readings relate, where that is sure. If either face `is_described` by a
    /// pose, only near twins count.
    fn seen(a: Reading, b: Reading, is_described: bool) -> Option<Self> {
        let apart =
            (a.sitting == b.sitting).then(|| a.grimace.distance_in_sitting(b.grimace) / TWINS);
        if a.is_straight && b.is_straight && !is_described && apart.is_none_or(|it| it < 1.0) {
            Some(Self::BothStraight)
        } else if let Some(distance) = apart {
            // It falls steeply, through `ALIKE` at the distance of twins.
            Some(Self::Read(READ_AS_SAME * (ALIKE / READ_AS_SAME).powf(distance.powi(4))))
        } else {
            (!is_described && a.grimace.is_plainly_like(b.grimace)).then_some(Self::Read(ALIKE))
        }
    }

    fn likeness(&self) -> f32 {
        match *self {
            Self::SamePicture | Self::SamePose => 1.0,
            Self::Akin(likeness, _) | Self::Read(likeness) => likeness,
            Self::BothStraight => READ_AS_SAME,
        }
    }

    fn error(&self, one: &str, other: &str) -> Option<Problem> {
        use say::alike::*;
        let (message, hint): (Message, _) = match self {
            Self::SamePicture => (SamePicture { one, other }.into(), REPLACE),
            Self::SamePose => (SamePose { one, other }.into(), VARY),
            _ => return None,
        };
        Some(Problem::error(Code::DuplicateFace, message, hint))
    }

    fn warning(&self, one: &str, other: &str) -> Option<Message> {
        use say::alike::*;
        match self {
            _ if self.likeness() < ALIKE => None,
            Self::Akin(_, keys) => Some(match keys.first() {
                Some(key) => OneKey { one, other, key }.into(),
                None => Mirrored { one, other }.into(),
            }),
            Self::Read(_) => Some(SameGrimace { one, other }.into()),
            Self::SamePicture | Self::SamePose | Self::BothStraight => None,
        }
    }
}

fn thumbnail(face: &Face) -> Option<&Thumbnail> {
    face.art.thumbnail.as_ref().filter(|thumbnail| !thumbnail.is_white())
}

fn is_same_picture(a: &Face, b: &Face) -> bool {
    /// The largest change in a photo's grimace reading that recompressing the photo can cause.
    const SAVED_AGAIN: f32 = 0.7;
    let Some((one, other)) = thumbnail(a).zip(thumbnail(b)) else { return false };
    let framings = a.art.framing().zip(b.art.framing());
    if framings.is_some_and(|(a, b)| a.idea.is_some() && a.idea == b.idea) {
        return one.is_same_drawing(other);
    }
    // Two children cut from one group photo are not the same picture, nor two frames of a burst.
    let are_apart = |a: Rect, b: Rect| a.overlap(b) < 0.6 * a.area().max(b.area());
    let is_scaled =
        framings.is_some_and(|(a, b)| (a.sharpness.dpi / b.sharpness.dpi).ln().abs() > 0.15);
    let grimaces = a.art.grimace.as_ref().zip(b.art.grimace.as_ref()).filter(|_| !is_scaled);
    !framings.is_some_and(|(a, b)| are_apart(a.crop, b.crop))
        && one.is_same_picture(other)
        && grimaces.is_none_or(|(a, b)| a.distance_in_sitting(b) < SAVED_AGAIN)
}
