//! How alike each two faces are: by their poses, or by the grimaces that were read from their
//! photos. Pixels only find the same picture twice, since two pale photos are close whatever the
//! people in them do.

use std::collections::BTreeSet;

use super::pairs;
use crate::art::Thumbnail;
use crate::base::geom::Rect;
use crate::base::problem::{Code, Problem, Sink};
use crate::deck::load::built_in::{self, BuiltIn};
use crate::deck::{Deck, Face, Pose};
use crate::game::sim::Likeness;
use crate::people::Grimace;
use crate::words::{Language, Message, say};

enum Relation {
    SamePicture,
    SamePose,
    /// Poses with a part in common: their likeness, and the keys in which they differ.
    Akin(f32, Vec<String>),
    /// Grimaces of this likeness, of which one or both were read.
    Read(f32),
    BothStraight(f32),
}

/// The pairs of faces that are known to have something in common.
pub struct Comparison {
    faces: usize,
    relations: Vec<([usize; 2], Relation)>,
}

/// Faces that are too alike, of which the last should change.
pub struct Clash {
    pub faces: Vec<usize>,
    /// Whether they are all the straight faces, and not one pair.
    pub is_straight: bool,
    /// A grimace that the deck lacks.
    pub suggestion: Option<&'static BuiltIn>,
    problem: Message,
}

impl Comparison {
    pub fn new(faces: &[Face]) -> Self {
        let related = |(a, b): (usize, usize)| Some(([a, b], Relation::of(&faces[a], &faces[b])?));
        Self { faces: faces.len(), relations: pairs(faces.len()).filter_map(related).collect() }
    }

    pub fn likeness(&self) -> Likeness {
        let mut table = vec![vec![Pose::UNRELATED; self.faces]; self.faces];
        (0..self.faces).for_each(|face| table[face][face] = 1.0);
        for &([a, b], ref relation) in &self.relations {
            (table[a][b], table[b][a]) = (relation.likeness(), relation.likeness());
        }
        table
    }

    /// Whether these are a related pair, or one face that is in such a pair.
    pub fn are_related(&self, faces: &[usize]) -> bool {
        self.relations.iter().any(|(pair, _)| faces.iter().all(|face| pair.contains(face)))
    }

    /// Whether the two are close enough to warn about.
    pub fn look_alike(&self, pair: [usize; 2]) -> bool {
        self.relations.iter().any(|(own, it)| *own == pair && it.likeness() >= Grimace::ALIKE)
    }

    /// One for each face that should change, beside the one that it is most like, and one for all
    /// the straight faces. Each is given another suggestion.
    pub fn clashes(&self, faces: &[Face]) -> Vec<Clash> {
        let clash =
            |faces, is_straight, problem| Clash { faces, is_straight, suggestion: None, problem };
        let mut closest_first: Vec<&([usize; 2], Relation)> = self.relations.iter().collect();
        closest_first.sort_by(|a, b| b.1.likeness().total_cmp(&a.1.likeness()));
        let (mut clashes, mut changed, mut straight) =
            (Vec::new(), BTreeSet::new(), BTreeSet::new());
        for &([a, b], ref relation) in closest_first {
            if let Relation::BothStraight(_) = relation {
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
            let is_read = clash.faces.iter().any(|&face| faces[face].pose.is_none());
            let (code, otherwise) = match (clash.is_straight, is_read) {
                (true, _) => (Code::NoGrimace, say::alike::IF_NOT_STRAIGHT),
                (false, true) => (Code::LookAlike, say::alike::IF_DIFFERENT),
                (false, false) => (Code::LookAlike, say::alike::VARY),
            };
            let hint = match is_read {
                true => {
                    say::value::Either { first: clash.advice(deck.language), second: otherwise }
                        .into()
                }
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
    /// What to do, with the suggestion named as the deck's `language` does.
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

/// The built-in faces that are like none of the `faces`, the least like first.
fn lacking(faces: &[Face]) -> impl Iterator<Item = &'static BuiltIn> {
    let closeness = |spare: &BuiltIn| {
        let likeness = |face: &Face| match &face.pose {
            Some(pose) => Some(pose.likeness(&spare.pose)),
            None => Some(face.art.grimace()?.likeness(&spare.pose.as_read()?)),
        };
        faces.iter().filter_map(likeness).fold(Pose::UNRELATED, f32::max)
    };
    let mut spares: Vec<_> = built_in::FACES.iter().map(|it| (closeness(it), it)).collect();
    spares.retain(|&(closeness, _)| closeness < Grimace::ALIKE);
    // Of those that are as far, one with hands is the surer: a photo may hold an unseen tongue.
    let key =
        |&(closeness, spare): &(f32, &BuiltIn)| (closeness.to_bits(), !spare.pose.has_hands());
    spares.sort_by_key(key);
    spares.into_iter().map(|(_, spare)| spare)
}

impl Relation {
    fn of(a: &Face, b: &Face) -> Option<Self> {
        if is_same_picture(a, b) {
            return Some(Self::SamePicture);
        }
        let relation = match (&a.pose, &b.pose) {
            (Some(a), Some(b)) if a.is_same_as(b) => return Some(Self::SamePose),
            (Some(a), Some(b)) => {
                Self::Akin(a.likeness(b), a.differences(b).into_iter().map(String::from).collect())
            }
            _ => {
                let grimace = |it: &Face| it.pose.as_ref().map_or(it.art.grimace(), Pose::as_read);
                let (a, b) = (grimace(a)?, grimace(b)?);
                let are_straight = a.is_straight() && b.is_straight();
                (if are_straight { Self::BothStraight } else { Self::Read })(a.likeness(&b))
            }
        };
        (relation.likeness() > Pose::UNRELATED && !a.is_told_apart_from(b)).then_some(relation)
    }

    fn likeness(&self) -> f32 {
        match *self {
            Self::SamePicture | Self::SamePose => 1.0,
            Self::Akin(likeness, _) | Self::Read(likeness) | Self::BothStraight(likeness) => {
                likeness
            }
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
            _ if self.likeness() < Grimace::ALIKE => None,
            Self::Akin(_, keys) => Some(match keys.first() {
                Some(key) => OneKey { one, other, key }.into(),
                None => Mirrored { one, other }.into(),
            }),
            Self::Read(_) => Some(SameGrimace { one, other }.into()),
            Self::SamePicture | Self::SamePose | Self::BothStraight(_) => None,
        }
    }
}

fn thumbnail(face: &Face) -> Option<&Thumbnail> {
    face.art.thumbnail.as_ref().filter(|thumbnail| !thumbnail.is_white())
}

/// Two children cut from one group photo are not the same picture.
fn is_same_picture(a: &Face, b: &Face) -> bool {
    let [one, other] = [a, b].map(|face| face.art.framing().map(|framing| framing.crop));
    let are_apart = |(a, b): (Rect, Rect)| a.overlap(b) < 0.6 * a.area().max(b.area());
    let are_other_parts = one.zip(other).is_some_and(are_apart);
    !are_other_parts && thumbnail(a).zip(thumbnail(b)).is_some_and(|(a, b)| a.is_same_picture(b))
}
