//! A tuck box for the whole game and its leaflet, unfolded.

mod art;
mod net;

pub use art::box_walls;
use net::{Dimensions, Net};

use super::composer::Composer;
use super::leaflet::Folding;
use super::parts::Row;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, size};
use crate::deck::Deck;
use crate::deck::print::Backs;
use crate::draw::{Frame, Path, Stroke};
use crate::words::say::r#box as text;

/// How far a panel's colour runs past its cuts.
const BLEED: f64 = 1.0;
const SLEEVE_THICKNESS: f64 = 0.1;
const SLEEVE_MARGIN: f64 = 3.5;

/// A box for a deck, in one piece or in two.
pub struct TuckBox {
    cards: usize,
    dimensions: Dimensions,
    nets: Vec<Net>,
}

/// One piece of the tuck box, as it is printed before folding.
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
        let cards = deck.piles().count() * (deck.faces.len() + print.blank);
        let plies = if print.backs == Backs::Fold { 2.0 } else { 1.0 };
        let (thicker, wider) =
            if print.sleeves { (SLEEVE_THICKNESS, SLEEVE_MARGIN) } else { (0.0, 0.0) };
        let stack = cards as f64 * (plies * print.stock + thicker) + Folding::of(deck).thickness();
        let (large, small) = (deck.cards.large.portrait(), deck.cards.small.portrait());
        let card = size(large.w.max(small.w) + wider, large.h.max(small.h) + wider);
        let dimensions = Dimensions::holding(card, stack, print.stock);
        Self { cards, dimensions, nets: Net::of(dimensions, is_split) }
    }

    /// The number of cards that the box holds, blank ones included.
    pub fn cards(&self) -> usize {
        self.cards
    }

    pub fn depth(&self) -> f64 {
        self.dimensions.depth
    }

    /// The sizes of the box's unfolded pieces, worked out without drawing them.
    pub fn sizes(&self) -> Vec<Size> {
        self.nets.iter().map(|net| net.bounds().size()).collect()
    }

    pub fn flats(&self, composer: &Composer) -> Vec<Flat> {
        self.nets.iter().map(|net| flat(composer, net)).collect()
    }

    /// Draws the key to the box's cut and fold lines, and the steps for putting it together.
    pub fn instructions(&self, composer: &Composer, room: Size) -> Frame {
        const KEY_WIDTH: f64 = 30.0;
        const KEY_MARGIN: f64 = 2.0;
        const SAMPLE_LENGTH: f64 = 10.0;
        const KEY_EM: f64 = 3.2;
        const GAP: f64 = 4.0;
        const EM: f64 = 3.3;
        let mut frame = Frame::new(room);
        let mut row = Row::new(frame.rect());
        let key = Rect { y: KEY_MARGIN, h: room.h - 2.0 * KEY_MARGIN, ..row.take(KEY_WIDTH) };
        let lines = [(text::CUT, cut_line()), (text::FOLD, fold_line())];
        for ((name, line), entry) in lines.into_iter().zip(key.cells(1, 2, 0.0)) {
            let mut entry = Row::new(entry);
            let sample = entry.take(SAMPLE_LENGTH);
            frame.stroke(Path::line(sample.at(0.0, 0.5), sample.at(1.0, 0.5)), line);
            frame.write(&composer.say(name), &composer.bold(KEY_EM), entry.skip(KEY_MARGIN).rest());
        }
        let first_steps = if self.nets.len() > 1 { text::TWO_PIECES } else { text::ONE_PIECE };
        let steps = [first_steps, text::CLOSE].map(|it| composer.say(it)).join(" ");
        frame.write(&steps, &composer.body(EM), row.skip(GAP).rest());
        frame
    }
}

fn flat(composer: &Composer, net: &Net) -> Flat {
    let mut frame = Frame::new(net.bounds().size());
    // Every bleed lies under every panel.
    for panel in net.panels() {
        if let Some(ground) = art::ground(composer, panel.part) {
            frame.stroke(panel.outline(), Stroke::new(ground, 2.0 * BLEED));
        }
    }
    for panel in net.panels() {
        frame.fill(panel.outline(), art::ground(composer, panel.part).unwrap_or(Rgb::WHITE));
        art::decorate(composer, &mut frame, panel);
    }
    let [cuts, folds] = net.cuts_and_folds();
    let lines = |edges: &[[Point; 2]]| edges.iter().copied().map(Path::polyline).collect();
    frame.stroke(lines(&cuts), cut_line());
    frame.stroke(lines(&folds), fold_line());
    Flat { frame, cuts }
}

fn cut_line() -> Stroke {
    Stroke::new(Rgb::LINE, 0.25)
}

fn fold_line() -> Stroke {
    Stroke::new(Rgb::LINE, 0.2).dashed(1.4)
}
