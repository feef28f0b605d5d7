//! The parts of one person that framing cares about, measured on their silhouette.
//!
//! Distances are in lengths of the face. They were set by eye on 31 sample portraits, five of
//! which have a hand at or beside the head.

use super::landmarks::Landmarks;
use super::silhouette::{EVEN_CHANCE, Silhouette};
use super::sitters::Sitters;
use crate::art::photo::skin::Skin;
use crate::base::geom::{Point, Rect, Size, point, rect};

/// To each side of the face's middle, the head and the hair that lies on it.
const HEAD: f64 = 0.7;

/// One person's parts, in the pixels of the turned photo.
pub struct Figure {
    pub eyes: Point,
    /// The unit of all that is near the face.
    pub length: f64,
    pub face: Rect,
    /// The face with its hair, down to the chin.
    pub head: Rect,
    /// The hands that are raised, if any.
    pub hands: Option<Rect>,
    /// Where the person ends below: as a rule, the bottom of the photo.
    pub floor: f64,
    /// How high up the person meets the photo's left and right edges, if they do.
    pub meets_sides_at: [Option<f64>; 2],
    /// Whether the photo's top cuts off more than can be rounded into a crown.
    pub runs_off_top: bool,
}

impl Figure {
    pub fn of(face: &Landmarks, sitters: &Sitters, silhouette: &Silhouette, photo: Size) -> Self {
        let (length, bounds, area) = (face.length(), face.bounds(), silhouette.area);
        let (colours, chances) = (silhouette.colours.thinned(), silhouette.chances.thinned());
        let Size { w: columns, h: rows } = chances.size();
        let spot = |index: usize| {
            let (x, y) = (index % chances.width, index / chances.width);
            area.at((x as f64 + 0.5) / columns, (y as f64 + 0.5) / rows)
        };
        let everywhere = 0..chances.cells.len();
        let on_face: Vec<usize> =
            everywhere.clone().filter(|&i| face.covers(spot(i), 0.8)).collect();
        let skin = Skin::of(on_face.iter().map(|&i| colours.cells[i]));
        let skin_share = |cells: &[usize]| {
            let is_skin = |&&i: &&usize| skin.is_some_and(|skin| skin.may_be(colours.cells[i]));
            cells.iter().filter(is_skin).count() as f64 / cells.len() as f64
        };
        let is_own = |i: usize| chances.cells[i] >= EVEN_CHANCE && !sitters.is_neighbours(spot(i));
        let mut islands = chances.with(everywhere.map(is_own).collect()).islands();
        let is_body = |island: &[usize]| island.iter().any(|&i| face.covers(spot(i), 0.8));
        islands.retain(|island| is_body(island) || skin_share(island) > 0.5);
        let body = islands.concat();
        let boxed =
            |cells: &mut dyn Iterator<Item = usize>| Some(area.part(chances.bounds(cells)?));
        let part = |test: &dyn Fn(Point) -> bool| {
            boxed(&mut body.iter().copied().filter(|&i| test(spot(i))))
        };

        let (middle, chin) = (bounds.centre().x, bounds.bottom());
        let aside = |at: Point| (at.x - middle).abs() / length;
        let mut beside_head = chances.map(|_| false);
        for &i in &body {
            beside_head.cells[i] = spot(i).y < chin + 0.1 * length && aside(spot(i)) > HEAD;
        }
        let crown = part(&|at| at.y < chin && aside(at) <= HEAD);
        let (mut head, mut hands) = (crown.map_or(bounds, |crown| crown.union(bounds)), None);
        let cell_area = area.area() / (columns * rows) / length.powi(2);
        // Where the model has joined a hand to some of the room, its skin still stands free.
        let is_skin = colours.map(|colour| skin.is_some_and(|skin| skin.may_be(colour)));
        let bare = beside_head.and(&is_skin).shrunk(1).grown(1).islands();
        for patch in beside_head.islands().into_iter().chain(bare) {
            let Some(reach) = boxed(&mut patch.iter().copied()) else { continue };
            let (top, size) = (spot(patch[0]), patch.len() as f64 * cell_area);
            let kind = Beside::of(aside(top), (chin - top.y) / length, size, skin_share(&patch));
            let near = |most: f64| {
                let (left, right) = (middle - most * length, middle + most * length);
                let (left, right) = (reach.x.clamp(left, right), reach.right().clamp(left, right));
                rect(left, reach.y, right - left, reach.h)
            };
            let mut add = |hand: Rect| hands = Some(hands.map_or(hand, |it| hand.union(it)));
            match kind {
                Beside::RaisedHand => add(reach),
                Beside::HandOnHead => add(near(1.1)),
                Beside::Hair => head = head.union(near(1.2)),
                Beside::Shoulder => {}
            }
        }

        let cell = point(area.w / columns, area.h / rows);
        let sides = [part(&|at| at.x < 1.5 * cell.x), part(&|at| at.x > photo.w - 1.5 * cell.x)];
        let cut_by_top = part(&|at| at.y < 1.5 * cell.y);
        let lowest = part(&|at| aside(at) < HEAD).map_or(chin, Rect::bottom).max(chin);
        Self {
            eyes: face.eyes(),
            length,
            face: bounds,
            head,
            hands,
            floor: if lowest > area.bottom() - 2.0 * cell.y { photo.h } else { lowest - cell.y },
            meets_sides_at: sides.map(|side| side.map(|side| side.y)),
            runs_off_top: cut_by_top.is_some_and(|cut| !can_be_rounded(cut.w, face)),
        }
    }
}

/// Whether a head that the photo's top cuts across this `width` can be given a round crown.
pub fn can_be_rounded(width: f64, face: &Landmarks) -> bool {
    const WIDEST: f64 = 1.0;
    /// The least that must be left above the eyes.
    const FOREHEAD: f64 = 0.42;
    width < WIDEST * face.length() && face.eyes().y > FOREHEAD * face.length()
}

/// What a patch of the silhouette beside the head is.
enum Beside {
    RaisedHand,
    /// Its arm need not be shown.
    HandOnHead,
    Hair,
    Shoulder,
}

impl Beside {
    /// The patch's highest point is so far `aside` of the face's middle and `above` the chin.
    /// Hair and a hand on the head are highest where they meet it; a raised hand stands free.
    fn of(aside: f64, above: f64, area: f64, skin_share: f64) -> Self {
        const STANDS_FREE: f64 = HEAD + 0.08;
        const HIGHEST_SHOULDER: f64 = 0.15;
        const SMALLEST_HAND: f64 = 0.04;
        const MOSTLY_SKIN: f64 = 0.4;
        match () {
            _ if above < HIGHEST_SHOULDER => Self::Shoulder,
            _ if area < SMALLEST_HAND && aside > STANDS_FREE => Self::Shoulder,
            _ if area < SMALLEST_HAND => Self::Hair,
            _ if aside > STANDS_FREE => Self::RaisedHand,
            _ if skin_share > MOSTLY_SKIN => Self::HandOnHead,
            _ => Self::Hair,
        }
    }
}
