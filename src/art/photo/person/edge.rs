//! Moves the model's rough outline onto the edge that the photo's own colours show.
//!
//! The thresholds were set by eye on 31 sample portraits: studio walls, dark hair on black,
//! foliage, and six cluttered rooms.

use super::canvas::Canvas;
use super::silhouette::EVEN_CHANCE;
use crate::art::grid::Grid;
use crate::art::levels::{luma, ramp, table};
use crate::draw::pixels::ALL;

/// Below the first of these chances the model is sure of room, and above the second of a person.
pub const SURE: [u8; 2] = [38, 217];

type Colour = [u8; 3];

/// A refined outline.
pub struct Edge {
    /// How much of each cell is a person's, out of 255.
    pub cover: Grid<u8>,
    /// The cells that could be either, where a wrong choice would show.
    pub is_doubtful: Grid<bool>,
}

impl Edge {
    pub fn of(mut chances: Grid<u8>, canvas: &Canvas) -> Self {
        /// The model's edge is off by up to so many cells.
        const SLACK: usize = 3;
        // On this scale a difference in the shadows counts for as much as it shows.
        let root = table(f32::sqrt);
        let colours = canvas.colours.map(|colour| colour.map(|value| root[usize::from(value)]));
        let is_room = chances.map(|chance| chance < SURE[0]).shrunk(SLACK).and(&canvas.is_on_photo);
        let is_person = |chances: &Grid<u8>| chances.map(|chance| chance > SURE[1]).shrunk(SLACK);
        if is_room.count() == 0 {
            return Self { is_doubtful: is_room, cover: chances };
        }
        let odds = ColourOdds::of(&colours, &is_person(&chances), &is_room);
        let room = nearby(&colours, &is_room);
        clear_wall(&mut chances, &colours, &room, &odds, canvas);
        let is_person = is_person(&chances);
        let person = nearby(&colours, &is_person);

        let (near, smooth) = (chances.softened(2), chances.softened(14));
        let (mut cover, mut is_doubtful) = (smooth.clone(), chances.map(|_| false));
        for i in 0..cover.cells.len() {
            if is_person.cells[i] || is_room.cells[i] || !canvas.is_on_photo.cells[i] {
                cover.cells[i] = if is_person.cells[i] { u8::MAX } else { 0 };
                continue;
            }
            let colour = colours.cells[i];
            let blend = Blend::of(colour, room.cells[i], person.cells[i]);
            let chance = odds.weighed(near.cells[i], colour);
            // Where person and room look alike, any detail in the edge would be noise.
            let own = chance + blend.trust * (blend.share - chance);
            let plain = f32::from(smooth.cells[i]) / 255.0;
            cover.cells[i] = (255.0 * (plain + blend.contrast * (own - plain))) as u8;
            let taken_for = if own > 0.5 { person.cells[i] } else { room.cells[i] };
            is_doubtful.cells[i] = is_unsure(chances.cells[i])
                && (own > 0.5 || chance > LEAST_DOUBT)
                && distance(colour, taken_for) > PLAIN_DIFFERENCE;
        }
        let is_wide = chances.map(is_unsure).shrunk(2);
        let is_doubtful = is_doubtful.or(&is_cluttered(&colours)).and(&is_wide);
        Self { cover: cover.softened(1), is_doubtful }
    }
}

/// The cells near a strong edge. If the model is unsure among those, they are the room's things,
/// and it has likely taken some more of them for the person. Hair and shadows have no such edges.
fn is_cluttered(colours: &Grid<Colour>) -> Grid<bool> {
    const REACH: usize = 4;
    const STRONG: u8 = 40;
    let greys = colours.map(luma);
    let [lightest, darkest] = [
        greys.spread(REACH, |a, b, c| a.max(b).max(c)),
        greys.spread(REACH, |a, b, c| a.min(b).min(c)),
    ];
    lightest.zip(&darkest, |lightest, darkest| lightest - darkest > STRONG)
}

/// A chance below this, once colour has been weighed, leaves no doubt that a cell is room.
const LEAST_DOUBT: f32 = 0.2;
/// Colours this far apart are told apart at a glance.
const PLAIN_DIFFERENCE: f32 = 38.0;

pub fn is_unsure(chance: u8) -> bool {
    (51..=204).contains(&chance)
}

/// The model takes wisps of hair, and the wall between them, for solid hair. This clears what has
/// just the colour of the wall beside it, which nothing else on the person has. An ear or a finger
/// before a beige wall is spared.
fn clear_wall(
    chances: &mut Grid<u8>,
    colours: &Grid<Colour>,
    room: &Grid<Colour>,
    odds: &ColourOdds,
    canvas: &Canvas,
) {
    const SAME_COLOUR: u8 = 32;
    const RARE_ON_PERSON: f32 = 0.6;
    /// In lengths of the face.
    const DEEPEST: f32 = 0.25;
    // Below the chin, a collar may well have the wall's colour.
    let chins = canvas.sitters.faces.iter().map(|face| canvas.place(face.bounds().at(0.5, 1.0)).y);
    let chin = chins.reduce(f64::min).unwrap_or(0.0) as usize;
    let is_wall = |i: usize| {
        i / colours.width < chin
            && (0..3).all(|c| colours.cells[i][c].abs_diff(room.cells[i][c]) < SAME_COLOUR)
            && odds.of_colour(colours.cells[i]) < RARE_ON_PERSON
            && !(canvas.is_face.cells[i] || canvas.is_skin.cells[i])
    };
    let mut front: Vec<usize> = chances.map(|chance| chance < EVEN_CHANCE).rim();
    for _ in 0..(DEEPEST * canvas.unit) as usize {
        let around: Vec<usize> = front.drain(..).flat_map(|i| colours.neighbours(i)).collect();
        for i in around {
            if chances.cells[i] >= EVEN_CHANCE && is_wall(i) {
                chances.cells[i] = 0;
                front.push(i);
            }
        }
    }
}

/// For each cell, the colour of the nearest cells that are `known`.
fn nearby(colours: &Grid<Colour>, known: &Grid<bool>) -> Grid<Colour> {
    let some =
        colours.thinned().zip(&known.thinned(), |colour, is_known| is_known.then_some(colour));
    some.mended().scaled(ALL, colours.size())
}

fn distance(a: Colour, b: Colour) -> f32 {
    (0..3).map(|i| f32::from(a[i].abs_diff(b[i])).powi(2)).sum::<f32>().sqrt()
}

/// A colour, explained as a blend of the room's and the person's beside it.
struct Blend {
    /// The person's share in it, from 0 to 1.
    share: f32,
    /// How far the two differ, from 0 for not at all to 1 for enough.
    contrast: f32,
    /// How well a blend explains the colour, from 0 to 1.
    trust: f32,
}

impl Blend {
    fn of(colour: Colour, room: Colour, person: Colour) -> Self {
        const CONTRAST: [f32; 2] = [20.0, 60.0];
        /// What a blend leaves unexplained, when it is no blend and when it surely is.
        const RESIDUE: [f32; 2] = [50.0, 13.0];
        /// The model keeps a say even then.
        const MOST_TRUST: f32 = 0.85;
        let from_room = |it: Colour| [0, 1, 2].map(|i| f32::from(it[i]) - f32::from(room[i]));
        let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        let (seen, way) = (from_room(colour), from_room(person));
        let share = (dot(seen, way) / dot(way, way).max(1.0)).clamp(0.0, 1.0);
        let rest = [0, 1, 2].map(|i| seen[i] - share * way[i]);
        let furthest = dot(way, way).max(dot(seen, seen)).sqrt();
        let apart = ramp(dot(way, way).sqrt(), CONTRAST[0], CONTRAST[1]);
        Self {
            share,
            contrast: ramp(furthest, CONTRAST[0], CONTRAST[1]),
            trust: MOST_TRUST * apart * ramp(dot(rest, rest).sqrt(), RESIDUE[0], RESIDUE[1]),
        }
    }
}

/// How much commoner each colour is on the person than in the room.
struct ColourOdds(Vec<f32>);

impl ColourOdds {
    /// The levels of each channel that are told apart.
    const LEVELS: usize = 16;

    fn of(colours: &Grid<Colour>, is_person: &Grid<bool>, is_room: &Grid<bool>) -> Self {
        /// The share of either that a colour is taken to have even if it was not seen there.
        const UNSEEN: f32 = 2e-4;
        const MOST_ODDS: f32 = 20.0;
        let [person, room] = [is_person, is_room].map(|mask| Self::shares(colours, mask));
        let odds =
            person.iter().zip(room).map(|(person, room)| (person + UNSEEN) / (room + UNSEEN));
        Self(odds.map(|odds| odds.clamp(MOST_ODDS.recip(), MOST_ODDS)).collect())
    }

    /// The share of the marked cells that have each colour, or nearly.
    fn shares(colours: &Grid<Colour>, mask: &Grid<bool>) -> Vec<f32> {
        const SPILL: f32 = 0.1;
        let mut shares = vec![0.0; Self::LEVELS.pow(3)];
        let one = 1.0 / mask.count().max(1) as f32;
        for (&colour, _) in colours.cells.iter().zip(&mask.cells).filter(|(_, is_in)| **is_in) {
            shares[Self::bin(colour)] += one;
        }
        for step in [1, Self::LEVELS, Self::LEVELS.pow(2)] {
            let at = |bin: usize| shares.get(bin).copied().unwrap_or(0.0);
            let spilt = |bin: usize| {
                (1.0 - 2.0 * SPILL) * at(bin)
                    + SPILL * (at(bin.wrapping_sub(step)) + at(bin + step))
            };
            shares = (0..shares.len()).map(spilt).collect();
        }
        shares
    }

    fn bin(colour: Colour) -> usize {
        let level = |value: u8| usize::from(value) * Self::LEVELS / 256;
        colour.into_iter().fold(0, |bin, value| bin * Self::LEVELS + level(value))
    }

    fn of_colour(&self, colour: Colour) -> f32 {
        self.0[Self::bin(colour)]
    }

    /// The model's `chance`, from 0 to 1, once this colour has had half a say.
    fn weighed(&self, chance: u8, colour: Colour) -> f32 {
        let odds = (f32::from(chance) + 1.0) / (256.0 - f32::from(chance));
        let odds = odds * self.of_colour(colour).sqrt();
        odds / (1.0 + odds)
    }
}
