//! Props for the pictures on pages: cards on a table, arrows, ticks and headings.

use super::Sides;
use super::{CREAM, Kit, SUN, TEAL, symbol};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform, point, rect, size};
use crate::deck::{Card, Format};
use crate::draw::Style;
use crate::draw::{Frame, Path, Piece, Stroke};

impl Kit<'_> {
    /// Faces are counted round and round, so that a picture works with any deck.
    fn card(&self, team: usize, format: Format, face: usize) -> Card {
        Card { team: self.team(team), format, face: face % self.deck.faces.len() }
    }

    pub(super) fn face_up(&self, team: usize, format: Format, face: usize) -> Frame {
        cut_out(self.front(self.card(team, format, face)), Rgb::LINE)
    }

    pub(super) fn face_down(&self, team: usize, format: Format) -> Frame {
        cut_out(self.back(self.card(team, format, 0)), self.ink(team).legible())
    }

    pub(super) fn faces_up(
        &self,
        team: usize,
        format: Format,
        faces: impl IntoIterator<Item = usize>,
    ) -> Vec<Frame> {
        faces.into_iter().map(|face| self.face_up(team, format, face)).collect()
    }

    pub(super) fn panel(&self, frame: &mut Frame, area: Rect) {
        frame.paint(Path::rounded(area, 4.0), self.wash(CREAM), Stroke::new(SUN, 0.35));
    }

    /// Fills a shape with pale rays.
    pub(super) fn sunshine(&self, frame: &mut Frame, shape: Path) {
        let (mut ground, area) = (Frame::new(frame.size), shape.bounds());
        ground.fill(Path::rect(area), self.wash(CREAM.tint(0.7)));
        ground
            .fill(symbol::rays(area.at(0.5, 0.56), area.w + area.h, 20), self.wash(SUN.tint(0.3)));
        frame.clip(ground, shape);
    }

    pub(super) fn table(&self, frame: &mut Frame, area: Rect) {
        const WOOD: Rgb = Rgb::hex(0xf7e2bd);
        frame.paint(Path::rounded(area, 4.0), self.wash(WOOD), Stroke::new(Rgb::LINE, 0.45));
    }

    /// A team's symbol and name, side by side.
    pub(super) fn team_label(&self, frame: &mut Frame, team: usize, room: Rect) {
        let (team, ink) = (self.team(team), self.ink(team).legible());
        frame.fill(
            symbol::symbol(team, rect(room.x, room.y, room.h, room.h).inset(0.08 * room.h)),
            ink,
        );
        let style = self.display(0.72 * room.h).colour(ink);
        frame.write(
            &self.deck.teams[team].label,
            &style,
            rect(room.x + 1.25 * room.h, room.y, room.w - 1.25 * room.h, room.h),
        );
    }

    /// A few words on a rounded tag.
    pub(super) fn tag(&self, frame: &mut Frame, text: &str, area: Rect) {
        frame.paint(
            Path::rounded(area, area.h / 2.0),
            self.wash(SUN),
            Stroke::new(Rgb::LINE, 0.05 * area.h),
        );
        let room = rect(area.x + 0.16 * area.h, area.y, area.w - 0.32 * area.h, area.h)
            .inset(0.06 * area.h);
        frame.write(text, &Style::heading(0.54 * area.h).centred(), room);
    }
}

fn cut_out(piece: &Piece, edge: Rgb) -> Frame {
    let mut frame = Frame::new(piece.frame.size);
    let short = frame.size.short_side();
    frame.paint(
        Path::rounded(frame.rect(), 0.07 * short),
        piece.ground.unwrap_or(Rgb::WHITE),
        Stroke::new(edge, 0.014 * short),
    );
    frame.place(piece.frame.clone(), Transform::IDENTITY);
    frame
}

/// Places for `count` things of this `shape`, as large as they go in `room`, with each row centred.
pub fn arrange(count: usize, shape: Size, room: Rect) -> Vec<Rect> {
    const GAP: f64 = 0.1;
    let cell = size(shape.w * (1.0 + GAP), shape.h + shape.w * GAP);
    let scale = |columns: usize| {
        let block = size(
            columns as f64 * cell.w - GAP * shape.w,
            count.div_ceil(columns) as f64 * cell.h - GAP * shape.w,
        );
        block.scale_into(room.size())
    };
    // Of equally good grids, the one whose last row is fullest.
    let columns = (1..=count).rev().max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    let (scale, rows) = (scale(columns), count.div_ceil(columns));
    let place = |i: usize| {
        let (row, in_row) = (i / columns, columns.min(count - i / columns * columns));
        let steps = point(
            (i % columns) as f64 - (in_row - 1) as f64 / 2.0,
            row as f64 - (rows - 1) as f64 / 2.0,
        );
        Rect::around(
            room.centre() + point(steps.x * cell.w, steps.y * cell.h) * scale,
            shape * scale,
        )
    };
    (0..count).map(place).collect()
}

impl Frame {
    /// Lays a card so that its long side is `length`.
    pub(super) fn lay(&mut self, card: Self, centre: Point, length: f64, degrees: f64) {
        let transform =
            Transform::centring(card.size, centre, length / card.size.long_side(), degrees);
        self.place(card, transform);
    }

    pub(super) fn spread(&mut self, cards: Vec<Self>, room: Rect) -> Vec<Rect> {
        let places =
            arrange(cards.len(), cards.first().map_or(room.size(), |card| card.size), room);
        cards.into_iter().zip(&places).for_each(|(card, place)| self.fit(card, *place));
        places
    }

    /// Cards held in a hand, with the outer ones `width` apart.
    pub(super) fn fan(&mut self, cards: Vec<Self>, centre: Point, length: f64, width: f64) {
        let (last, radius) =
            (cards.len().saturating_sub(1) as f64, (1.9 * length).max(1.5 * width));
        for (i, card) in cards.into_iter().enumerate() {
            let degrees = (i as f64 - last / 2.0) / last.max(1.0) * (width / radius).to_degrees();
            self.lay(
                card,
                centre + point(0.0, radius) + Point::polar(radius, degrees),
                length,
                degrees,
            );
        }
    }

    pub(super) fn stack(&mut self, card: &Self, centre: Point, length: f64) {
        for step in [1.0, 0.0, -1.0] {
            self.lay(card.clone(), centre + point(0.035, 0.035) * (step * length), length, 0.0);
        }
    }

    /// `bow` bends it to its left, as a share of its length.
    pub(super) fn arrow(&mut self, from: Point, to: Point, bow: f64) {
        let along = to - from;
        let control = from + along * 0.5 + point(along.y, -along.x) * bow;
        let back = (control - to) * (2.4 / control.distance(to));
        let barb = |degrees: f64| to + Transform::rotate(degrees).apply(back);
        let strokes = [
            Path::polyline([from]).quadratic(control, to),
            Path::polyline([barb(38.0), to, barb(-38.0)]),
        ];
        self.stroke(strokes.into_iter().collect(), Stroke::new(Rgb::LINE, 0.8));
    }

    /// A tick or a cross, told apart by shape alone.
    pub(super) fn verdict(&mut self, is_right: bool, centre: Point, radius: f64) {
        let line = |points: &[(f64, f64)]| {
            Path::polyline(points.iter().map(|&(x, y)| centre + point(x, y) * radius))
        };
        let (disc, mark) = match is_right {
            true => (TEAL, line(&[(-0.45, 0.02), (-0.12, 0.36), (0.46, -0.32)])),
            false => (
                Rgb::LINE,
                [-0.35, 0.35].into_iter().map(|y| line(&[(-0.35, y), (0.35, -y)])).collect(),
            ),
        };
        self.paint(Path::circle(centre, radius), disc, Stroke::new(Rgb::WHITE, 0.14 * radius));
        self.stroke(mark, Stroke::new(Rgb::WHITE, 0.24 * radius));
    }

    /// A heading over a wavy line.
    pub(super) fn heading(&mut self, text: &str, room: Rect) {
        let style = Style::heading(0.68 * room.h).colour(TEAL);
        let waves = (style.measure(text).min(room.w) / 3.0) as usize;
        let at = |step: f64, lift: f64| point(room.x + 3.0 * step, room.bottom() + lift);
        let wave = (0..waves).fold(Path::polyline([at(0.0, 0.0)]), |path, i| {
            path.quadratic(
                at(i as f64 + 0.5, if i.is_multiple_of(2) { -1.5 } else { 1.5 }),
                at(i as f64 + 1.0, 0.0),
            )
        });
        self.stroke(wave, Stroke::new(SUN, 1.0));
        self.write(text, &style, Rect { h: 0.86 * room.h, ..room });
    }
}
