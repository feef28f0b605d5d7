//! How alike each two faces are. Only poses can say: pixels find the same picture twice, and
//! nothing more, since two pale photos are close whatever the people in them do.

use std::collections::BTreeSet;

use super::pairs;
use crate::art::Thumbnail;
use crate::base::geom::Rect;
use crate::base::problem::{Code, Problem, Sink};
use crate::deck::{Face, Pose};
use crate::game::sim::Likeness;
use crate::words::{Message, say};

enum Relation {
    SamePicture,
    SamePose,
    /// Poses with a part in common: their likeness, and the keys in which they differ.
    Akin(f32, Vec<String>),
}

/// The pairs of faces that are known to have something in common.
pub struct Comparison {
    faces: usize,
    relations: Vec<([usize; 2], Relation)>,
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
            table[a][b] = if let Relation::Akin(likeness, _) = relation { *likeness } else { 1.0 };
            table[b][a] = table[a][b];
        }
        table
    }

    /// Whether these are a related pair, or one face that is in such a pair.
    pub fn are_related(&self, faces: &[usize]) -> bool {
        self.relations.iter().any(|(pair, _)| faces.iter().all(|face| pair.contains(face)))
    }

    /// The pairs that are close enough to warn about.
    pub fn look_alikes(&self) -> impl Iterator<Item = [usize; 2]> {
        self.relations.iter().filter(|(_, it)| it.is_too_close()).map(|&(pair, _)| pair)
    }

    /// One problem for each face that must change, not one for each pair in a crowd.
    pub(super) fn report(&self, faces: &[Face], sink: &mut Sink) {
        let mut reported = BTreeSet::new();
        for &([a, b], ref relation) in self.relations.iter().filter(|(_, it)| it.is_too_close()) {
            let problem = relation.problem(&faces[a].name, &faces[b].name);
            if reported.insert((b, problem.is_error())) {
                let place = faces[b].place.clone().or(faces[a].place.clone());
                sink.push(problem.at(place).about(a, &faces[a].name).about(b, &faces[b].name));
            }
        }
    }
}

impl Relation {
    fn of(a: &Face, b: &Face) -> Option<Self> {
        if is_same_picture(a, b) {
            return Some(Self::SamePicture);
        }
        let (a, b) = (a.pose.as_ref()?, b.pose.as_ref()?);
        if a.is_same_as(b) {
            return Some(Self::SamePose);
        }
        let likeness = a.likeness(b);
        let keys = || a.differences(b).into_iter().map(String::from).collect();
        (likeness > Pose::UNRELATED).then(|| Self::Akin(likeness, keys()))
    }

    fn is_too_close(&self) -> bool {
        !matches!(self, Self::Akin(_, keys) if keys.len() > 1)
    }

    fn problem(&self, one: &str, other: &str) -> Problem {
        use say::alike::*;
        let duplicate = |message: Message, hint| Problem::error(Code::DuplicateFace, message, hint);
        let look_alike = |message: Message| Problem::warning(Code::LookAlike, message, VARY);
        match self {
            Self::SamePicture => duplicate(SamePicture { one, other }.into(), REPLACE),
            Self::SamePose => duplicate(SamePose { one, other }.into(), VARY),
            Self::Akin(_, keys) => match keys.first() {
                Some(key) => look_alike(OneKey { one, other, key }.into()),
                None => look_alike(Mirrored { one, other }.into()),
            },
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
