//! Which cells of a card are its sitters': with their hands, and without scraps or neighbours.
//!
//! Areas are in squares of a face's length.

use super::canvas::Canvas;
use super::edge::{Edge, SURE, is_unsure};
use super::figure::can_be_rounded;
use super::silhouette::EVEN_CHANCE;
use crate::art::grid::Grid;
use crate::art::levels::ramp;
use crate::art::{BrushStroke, Paint};
use crate::base::geom::{Point, Rect, point};

/// More doubtful area than this shows as a scrap or a bite. Among the sample portraits, clean
/// cut-outs had up to a third of it, and those with a flaw half as much again or more.
const MOST_DOUBT: f32 = 0.03;

pub struct Matte {
    /// How much of each cell is a sitter's, out of 255.
    pub cover: Grid<u8>,
    /// The faces, whatever may be a hand, and what the brush has put back. A fade keeps these whole.
    pub is_precious: Grid<bool>,
    /// The cells that the brush has rubbed out.
    pub is_rubbed_out: Grid<bool>,
    /// The area that may be wrong.
    doubt: f32,
}

impl Matte {
    /// Whether the model's `chances` are so unsure that it should be asked again.
    pub fn needs_second_opinion(chances: &Grid<u8>, canvas: &Canvas) -> bool {
        let unsure = chances.map(is_unsure).shrunk(2).and(&canvas.is_on_photo);
        canvas.area(unsure.count()) > MOST_DOUBT
    }

    pub fn of(chances: &Grid<u8>, canvas: &Canvas, strokes: &[BrushStroke]) -> Self {
        let mut chances = chances.zip(&canvas.is_on_photo, |it, is_on| if is_on { it } else { 0 });
        chances.fill(&canvas.is_face, u8::MAX);
        let Edge { mut cover, mut is_doubtful } = Edge::of(chances.clone(), canvas);

        if !canvas.sitters.neighbours.is_empty() {
            let is_theirs = canvas.marked(canvas.shown, |spot| canvas.sitters.is_neighbours(spot));
            // Where two people touch, the line between them is a guess.
            let is_solid = cover.map(|cover| cover >= EVEN_CHANCE);
            let seam = is_theirs.grown(SEAM).and_not(&is_theirs).and(&is_solid);
            is_doubtful = is_doubtful.and_not(&is_theirs).or(&seam);
            cover.fill(&is_theirs, 0);
            chances.fill(&is_theirs, 0);
        }
        let (is_kept, is_dropped) = sorted(&cover, canvas);
        let is_kept = with_holes_filled(is_kept, &chances, &mut cover, canvas);
        cover.fill(&is_kept.grown(2).map(|is_near| !is_near), 0);
        round_the_crown(&mut cover, canvas);

        let is_possible = chances.map(|chance| chance > 2 * SURE[0]).or(&is_kept);
        let mut may_be_sitter = is_kept.clone();
        may_be_sitter.flood(is_kept.rim_cells(), |_, to| is_possible[to]);
        let is_doubtful = is_doubtful.and(&may_be_sitter).or(&is_dropped);
        let mut matte = Self {
            is_rubbed_out: is_kept.map(|_| false),
            is_precious: bare(&may_be_sitter, canvas).or(&canvas.is_face),
            cover,
            doubt: 0.0,
        };
        let is_painted = matte.paint(strokes, canvas);
        Self { doubt: canvas.area(is_doubtful.and_not(&is_painted).count()), ..matte }
    }

    pub fn is_sure(&self) -> bool {
        self.doubt <= MOST_DOUBT
    }

    pub fn is_sitter(&self) -> Grid<bool> {
        self.cover.map(|cover| cover >= EVEN_CHANCE)
    }

    /// Gives the cells that any stroke has touched.
    fn paint(&mut self, strokes: &[BrushStroke], canvas: &Canvas) -> Grid<bool> {
        let mut is_painted = self.cover.map(|_| false);
        let photo = canvas.turn.size();
        for BrushStroke { paint, radius, points } in strokes {
            let radius = radius * photo.w * canvas.size().w / canvas.shown.w;
            let place = |at: &Point| canvas.place(photo.rect().at(at.x, at.y));
            let points: Vec<Point> = points.iter().map(place).collect();
            // A stroke of one point is a line from it to itself.
            for (&from, &to) in points.iter().zip(points.iter().skip(1).chain(points.last())) {
                let reach = Rect::enclosing([from, to]).unwrap_or_default().inset(-radius - 1.0);
                let columns = reach.x as usize..(reach.right() as usize).min(is_painted.width);
                for y in reach.y as usize..(reach.bottom() as usize).min(is_painted.height) {
                    for x in columns.clone().filter(|&x| canvas.is_on_photo[[x, y]]) {
                        let gap = distance_to_line(point(x as f64 + 0.5, y as f64 + 0.5), from, to);
                        let share = (255.0 * ramp((gap - radius) as f32, 1.0, -1.0)) as u8;
                        let (cell, is_keeping) = ([x, y], *paint == Paint::Keep);
                        self.cover[cell] = match paint {
                            Paint::Keep => self.cover[cell].max(share),
                            Paint::Remove => self.cover[cell].min(u8::MAX - share),
                        };
                        if share >= EVEN_CHANCE {
                            is_painted[cell] = true;
                            self.is_precious[cell] = is_keeping;
                            self.is_rubbed_out[cell] = !is_keeping;
                        }
                    }
                }
            }
        }
        is_painted
    }
}

/// The width in cells that the line between two people counts for in the doubt.
const SEAM: usize = 6;

const SMALLEST_HAND: f32 = 0.03;

/// The skin in a `mask`, without specks.
fn bare(mask: &Grid<bool>, canvas: &Canvas) -> Grid<bool> {
    let mut is_bare = mask.map(|_| false);
    let patches = mask.and(&canvas.is_skin).shrunk(2).islands().into_iter();
    let patches = patches.filter(|patch| canvas.area(patch.len()) > SMALLEST_HAND);
    patches.flatten().for_each(|i| is_bare.cells[i] = true);
    is_bare.grown(1)
}

/// The islands of the outline that are the sitters', and those that are dropped but might be.
/// A hand whose arm is outside the card is an island too, and is told by its skin.
fn sorted(cover: &Grid<u8>, canvas: &Canvas) -> (Grid<bool>, Grid<bool>) {
    /// An island this large may be a glove or a sleeve.
    const SMALLEST_GLOVE: f32 = 0.1;
    // Whatever hangs on by a thread of a cell or two comes loose.
    let islands = cover.map(|cover| cover >= EVEN_CHANCE).shrunk(1).islands();
    let largest = islands.iter().map(Vec::len).max().unwrap_or(0);
    let (mut is_kept, mut is_dropped) = (cover.map(|_| false), cover.map(|_| false));
    for island in islands {
        let is_skin = |&&i: &&usize| canvas.is_skin.cells[i];
        let is_body = match canvas.sitters.faces[..] {
            [] => island.len() == largest,
            _ => island.iter().any(|&i| canvas.is_face.cells[i]),
        };
        let area = canvas.area(island.len());
        let is_hand =
            || area > SMALLEST_HAND && 2 * island.iter().filter(is_skin).count() > island.len();
        if is_body || is_hand() {
            island.iter().for_each(|&i| is_kept.cells[i] = true);
        } else if area > SMALLEST_GLOVE {
            island.iter().for_each(|&i| is_dropped.cells[i] = true);
        }
    }
    (is_kept.grown(1), is_dropped)
}

/// Fills the holes in a mask, which the model leaves on a bracelet or a printed shirt. One stays if
/// the model is sure of background there, as between an arm and the head.
fn with_holes_filled(
    mut is_kept: Grid<bool>,
    chances: &Grid<u8>,
    cover: &mut Grid<u8>,
    canvas: &Canvas,
) -> Grid<bool> {
    const SMALLEST_GAP: f32 = 0.004;
    let mut is_hole = is_kept.map(|_| false);
    for hole in is_kept.map(|is_kept| !is_kept).islands() {
        let sure_room = hole.iter().filter(|&&i| chances.cells[i] < SURE[0]).count();
        if canvas.area(sure_room) < SMALLEST_GAP && !hole.iter().any(|&i| is_kept.is_on_edge(i)) {
            hole.iter().for_each(|&i| is_hole.cells[i] = true);
        }
    }
    is_kept = is_kept.or(&is_hole);
    cover.fill(&is_hole.grown(2), u8::MAX);
    // Half-clear patches inside the outline would print as pale stains.
    cover.fill(&is_kept.shrunk(3), u8::MAX);
    is_kept
}

/// Where the top of the photo cuts across a head, the corners of the cut are trimmed to a dome.
fn round_the_crown(cover: &mut Grid<u8>, canvas: &Canvas) {
    /// How far down the dome reaches, in lengths of the face.
    const DEPTH: f32 = 0.36;
    let top = canvas.place(Point::default()).y;
    let (first, depth) = (top as usize, (DEPTH * canvas.unit) as usize);
    if top < 0.5 || first + depth.max(2) >= cover.height {
        return;
    }
    let cell = canvas.shown.w / canvas.size().w;
    for face in &canvas.sitters.faces {
        let middle = (canvas.place(face.eyes()).x as usize).min(cover.width - 1);
        let is_room = |x: usize| cover[[x, first + depth]] < EVEN_CHANCE;
        let left = (0..=middle).rfind(|&x| is_room(x)).map_or(0, |x| x + 1);
        let right = (middle..cover.width).find(|&x| is_room(x)).unwrap_or(cover.width);
        let cut = (left..right).filter(|&x| cover[[x, first + 2]] >= EVEN_CHANCE).count();
        if cut == 0 || !can_be_rounded(cut as f64 * cell, face) {
            continue;
        }
        // An ellipse that touches the photo's top, and meets the head's sides at `depth`.
        let (centre, half) = ((left + right) as f32 / 2.0, (right - left) as f32 / 2.0);
        for [x, y] in (first..first + depth).flat_map(|y| (left..right).map(move |x| [x, y])) {
            let aside = (x as f32 + 0.5 - centre) / half;
            let dome = (first + 1) as f32 + depth as f32 * (1.0 - (1.0 - aside * aside).sqrt());
            cover[[x, y]] = cover[[x, y]].min((255.0 * ramp(y as f32 - dome, -1.0, 2.0)) as u8);
        }
    }
}

fn distance_to_line(spot: Point, from: Point, to: Point) -> f64 {
    let (along, away) = (to - from, spot - from);
    let share =
        (away.x * along.x + away.y * along.y) / (along.x.powi(2) + along.y.powi(2)).max(1e-9);
    spot.distance(from + along * share.clamp(0.0, 1.0))
}
