//! A tuck box for the whole game: its art, and its place on the paper.

mod net;
mod on_paper;

pub use on_paper::tuck_box;

use super::{Kit, TEAL, symbol};
use crate::art::Ink;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform, point, rect, size};
use crate::deck::print::Backs;
use crate::deck::{Deck, Format};
use crate::draw::Style;
use crate::draw::{Frame, Path, Stroke};
use net::{Dimensions, Net, Panel, Part};

const BLEED: f64 = 1.0;

/// A box for a deck, in one piece or in two.
pub struct TuckBox {
    cards: usize,
    dimensions: Dimensions,
    nets: Vec<Net>,
}

/// One piece of a box, unfolded.
pub struct Flat {
    pub frame: Frame,
    pub cuts: Vec<[Point; 2]>,
}

impl TuckBox {
    pub fn whole(deck: &Deck) -> Self {
        Self::new(deck, false)
    }

    pub fn in_halves(deck: &Deck) -> Self {
        Self::new(deck, true)
    }

    fn new(deck: &Deck, is_split: bool) -> Self {
        let print = deck.print;
        let (large, small) = (deck.large.portrait(), deck.small.portrait());
        let plies = if print.backs == Backs::Fold { 2.0 } else { 1.0 };
        let cards = deck.piles().count() * (deck.faces.len() + print.blank);
        let card = size(large.w.max(small.w), large.h.max(small.h));
        let dimensions = Dimensions::holding(cards, card, print.stock, plies, print.sleeves);
        Self { cards, dimensions, nets: Net::of(dimensions, is_split) }
    }

    pub fn cards(&self) -> usize {
        self.cards
    }

    pub fn depth(&self) -> f64 {
        self.dimensions.depth
    }

    pub fn sizes(&self) -> Vec<Size> {
        self.nets.iter().map(|net| net.bounds().size()).collect()
    }

    pub fn flats(&self, kit: &Kit) -> Vec<Flat> {
        self.nets.iter().map(|net| flat(kit, net)).collect()
    }

    pub fn instructions(&self, kit: &Kit, size: Size) -> Frame {
        let mut frame = Frame::new(size);
        notes(kit, &mut frame, size.rect(), self.nets.len() > 1);
        frame
    }
}

fn flat(kit: &Kit, net: &Net) -> Flat {
    let mut flat = Frame::new(net.bounds().size());
    let edge = |panel: &Panel| Path::polygon(panel.corners.clone());
    for panel in &net.0 {
        ground(kit, panel.part)
            .into_iter()
            .for_each(|colour| flat.stroke(edge(panel), Stroke::new(colour, 2.0 * BLEED)));
    }
    for panel in &net.0 {
        flat.fill(edge(panel), ground(kit, panel.part).unwrap_or(Rgb::WHITE));
        decorate(kit, &mut flat, panel);
    }
    let [cuts, folds] = net.cuts_and_folds();
    let lines = |edges: &[[Point; 2]]| edges.iter().map(|&[a, b]| Path::line(a, b)).collect();
    flat.stroke(lines(&cuts), cut_line());
    flat.stroke(lines(&folds), fold_line());

    Flat { frame: flat, cuts }
}

fn cut_line() -> Stroke {
    Stroke::new(Rgb::LINE, 0.25)
}

fn fold_line() -> Stroke {
    Stroke::new(Rgb::LINE, 0.2).dashed(1.4)
}

fn ground(kit: &Kit, part: Part) -> Option<Rgb> {
    let colour = match part {
        Part::Side(team) => kit.ink(team),
        Part::Lid | Part::Bottom => TEAL,
        Part::Front | Part::Back | Part::Flap | Part::Glue => return None,
    };
    (kit.deck.print.ink == Ink::Full).then_some(colour)
}

fn decorate(kit: &Kit, flat: &mut Frame, panel: &Panel) {
    let (area, edge) = (panel.bounds(), Path::polygon(panel.corners.clone()));
    match panel.part {
        Part::Front | Part::Back => {
            kit.sunshine(flat, edge);
            flat.fit(if panel.part == Part::Front { front(kit) } else { back(kit) }, area);
        }
        Part::Side(_) | Part::Lid | Part::Bottom => {
            let (along, degrees) = match panel.part {
                Part::Side(_) => (area.size().turned(), 90.0),
                Part::Lid => (area.size(), 180.0),
                _ => (area.size(), 0.0),
            };
            flat.place(
                spine(kit, panel.part, along),
                Transform::centring(along, area.centre(), 1.0, degrees),
            );
        }
        Part::Glue => glue(kit, flat, edge),
        Part::Flap => {}
    }
}

fn front(kit: &Kit) -> Frame {
    let mut frame = Frame::new(size(66.0, 91.0));
    kit.title(&mut frame, kit.ink(0), rect(3.5, 8.5, 59.0, 20.0));
    for (team, face, x, y, degrees) in
        [(0, 2, 17.5, 53.0, -13.0), (0, 3, 48.5, 53.0, 13.0), (1, 0, 33.0, 50.5, 0.0)]
    {
        frame.lay(
            kit.face_up(team, Format::Large, face),
            point(x, y),
            if team == 1 { 38.0 } else { 31.0 },
            degrees,
        );
    }
    frame.write(
        &kit.text("cover.tagline"),
        &Style::heading(4.0).centred(),
        rect(5.0, 74.0, 56.0, 12.0),
    );
    frame
}

fn back(kit: &Kit) -> Frame {
    let mut frame = Frame::new(size(66.0, 91.0));
    frame.spread(
        (0..6).map(|i| kit.face_up(i, Format::Small, i + 4)).collect(),
        rect(6.0, 6.0, 54.0, 51.0),
    );
    frame.write(&kit.text("box.blurb"), &Style::bold(3.2).centred(), rect(6.0, 59.5, 54.0, 16.5));
    for (key, area) in ["cover.players", "cover.faces"]
        .into_iter()
        .zip(rect(5.0, 78.5, 56.0, 6.5).cells(2, 1, 2.0))
    {
        kit.tag(&mut frame, &kit.text(key), area);
    }
    frame
}

/// The title along a narrow panel; on a side, between that team's symbols.
fn spine(kit: &Kit, part: Part, along: Size) -> Frame {
    let mut frame = Frame::new(along);
    let mut room =
        Rect::around(frame.rect().centre(), size(along.w - 6.0, (along.h - 3.0).min(20.0)));
    let on_ground = ground(kit, part).map(Rgb::contrasting);
    if let Part::Side(team) = part {
        let side = room.h.min(8.0);
        for across in [room.x + side / 2.0, room.right() - side / 2.0] {
            let symbol = symbol::symbol(
                kit.team(team),
                Rect::around(point(across, along.h / 2.0), size(side, side)),
            );
            frame.fill(symbol, on_ground.unwrap_or(kit.ink(team).legible()));
        }
        room = rect(room.x + side + 2.0, room.y, room.w - 2.0 * side - 4.0, room.h);
    }
    if kit.has_wordmark() {
        kit.title(&mut frame, super::SUN, room);
    } else {
        frame.write(
            &kit.deck.title,
            &kit.display(9.0).colour(on_ground.unwrap_or(Rgb::LINE)).centred(),
            room,
        );
    }
    frame
}

/// Hatches a tab, and writes on it.
fn glue(kit: &Kit, frame: &mut Frame, edge: Path) {
    let (area, mut hatching) = (edge.bounds(), Frame::new(frame.size));
    let starts =
        (0..((area.w + area.h) / 2.5) as usize).map(|i| area.origin() + point(2.5 * i as f64, 0.0));
    hatching.stroke(
        starts.map(|start| Path::line(start, start + point(-area.h, area.h))).collect(),
        Stroke::new(Rgb::GREY, 0.15),
    );
    frame.clip(hatching, edge);
    let mut label = Frame::new(size((area.size().long_side() - 8.0).min(24.0), 4.6));
    label.fill(Path::rounded(label.rect(), 2.0), Rgb::WHITE);
    label.write(&kit.text("box.glue"), &Style::bold(3.2).centred(), label.rect());
    let transform = Transform::centring(
        label.size,
        area.centre(),
        1.0,
        if area.h > area.w { -90.0 } else { 0.0 },
    );
    frame.place(label, transform);
}

fn notes(kit: &Kit, page: &mut Frame, area: Rect, is_split: bool) {
    let key = rect(area.x, area.y + 2.0, 30.0, area.h - 4.0);
    for ((name, line), row) in
        [("box.cut", cut_line()), ("box.fold", fold_line())].into_iter().zip(key.cells(1, 2, 0.0))
    {
        page.stroke(Path::line(row.at(0.0, 0.5), row.at(0.33, 0.5)), line);
        page.write(&kit.text(name), &Style::bold(3.2), row.part(rect(0.4, 0.0, 0.6, 1.0)));
    }
    let steps = kit.text(if is_split { "box.two-pieces" } else { "box.one-piece" });
    page.write(
        &format!("{steps} {}", kit.text("box.close")),
        &Style::body(3.3),
        rect(key.right() + 4.0, area.y, area.w - key.w - 4.0, area.h),
    );
}
