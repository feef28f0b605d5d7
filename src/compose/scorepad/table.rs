//! The boxes for one game: a row for each side, with its name, its turns, a total and a star.

use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, Transform};
use crate::compose::parts::{Column, Row, SUN, TEAL, Theme, symbol};
use crate::draw::{Frame, Path, Stroke, Style};
use crate::words::{Message, say};

pub const BOX_CORNER: f64 = 2.5;
pub const BOLD_LINE: f64 = 0.7;
const THIN_LINE: f64 = 0.3;
const STAR_LINE: f64 = 0.4;
const GAP: f64 = 1.8;
const HEADER: f64 = 6.2;
const HEADER_EM: f64 = 3.8;
const HEADER_PADDING: f64 = 0.5;

pub struct Table {
    pub frame: Frame,
    pub rows: Vec<Boxes>,
}

/// One row of the score pad's boxes.
pub struct Boxes {
    pub name: Rect,
    pub turns: Vec<Rect>,
    total: Rect,
    star: Rect,
}

impl Table {
    /// Lays out a score table of empty boxes under their headings.
    pub fn new(
        theme: &Theme,
        size: Size,
        [name, star]: [Message; 2],
        turns: Vec<Message>,
        rows: usize,
    ) -> Self {
        let mut frame = Frame::new(size);
        let mut column = Column::new(frame.rect());
        let (header, count) = (column.take(HEADER), turns.len());
        frame.fill(Path::rounded(header, BOX_CORNER), theme.wash(TEAL.tint(0.14)));
        let headings = [vec![name], turns, vec![say::pad::TOTAL, star]].concat();
        for (heading, cell) in headings.iter().zip(Boxes::along(header, count).all()) {
            let style = theme.bold(HEADER_EM).centred();
            frame.write(&theme.say(heading), &style, cell.inset(HEADER_PADDING));
        }

        let body = column.skip(GAP).rest();
        let rows: Vec<Boxes> =
            body.cells(1, rows, GAP).map(|row| Boxes::along(row, count)).collect();
        rows.iter().for_each(|boxes| boxes.outline(&mut frame));
        Self { frame, rows }
    }

    /// Writes each row's points and their total, and colours in the star of the best. A turn
    /// without points stays empty.
    pub fn fill_in(&mut self, points: &[Vec<Option<usize>>]) {
        const EM: f64 = 10.0;
        const PADDING: f64 = 1.0;
        const WON_STAR_LINE: f64 = 0.5;
        let style = Style::heading(EM).colour(TEAL).centred();
        let total = |turns: &Vec<Option<usize>>| turns.iter().flatten().sum::<usize>();
        let best = points.iter().map(total).max();
        for (turns, boxes) in points.iter().zip(&self.rows) {
            let numbers = turns.iter().copied().chain([Some(total(turns))]);
            for (number, cell) in numbers.zip(boxes.all().skip(1)) {
                if let Some(number) = number {
                    self.frame.write(&number.to_string(), &style, cell.inset(PADDING));
                }
            }
            if Some(total(turns)) == best {
                self.frame.paint(star(boxes.star), SUN, Stroke::new(Rgb::LINE, WON_STAR_LINE));
            }
        }
    }
}

impl Boxes {
    fn along(area: Rect, turns: usize) -> Self {
        let name_share = if turns > 3 { 0.24 } else { 0.3 };
        let mut row = Row::new(area);
        let name = row.take(name_share * area.w);
        let cells: Vec<Rect> = row.skip(GAP).rest().cells(turns + 2, 1, GAP).collect();
        Self { name, turns: cells[..turns].to_vec(), total: cells[turns], star: cells[turns + 1] }
    }

    /// The row's boxes, from left to right.
    fn all(&self) -> impl Iterator<Item = Rect> + use<> {
        [&[self.name], &self.turns[..], &[self.total, self.star]].concat().into_iter()
    }

    fn outline(&self, frame: &mut Frame) {
        let to_write_in = self.all().take(1 + self.turns.len());
        let thin = to_write_in.map(|cell| Path::rounded(cell, BOX_CORNER)).collect();
        frame.stroke(thin, Stroke::new(Rgb::GREY, THIN_LINE));
        frame.stroke(Path::rounded(self.total, BOX_CORNER), Stroke::new(Rgb::LINE, BOLD_LINE));
        frame.stroke(star(self.star), Stroke::new(Rgb::GREY, STAR_LINE));
    }
}

/// The winner's star, which has eight points so that it is no team's symbol.
fn star(cell: Rect) -> Path {
    /// The star's inner radius, as a share of its outer one.
    const INNER: f64 = 0.68;
    const SOFTNESS: f64 = 0.1;
    let radius = cell.size().short_side() / 2.0;
    symbol::burst(8, radius, INNER * radius, SOFTNESS * radius)
        .transformed(Transform::translate(cell.centre()))
}
