//! What dresses a page: panels, tags, headings, arrows and ticks.

use super::layout::Row;
use super::palette::{CREAM, SUN, TEAL};
use super::theme::Theme;
use super::{pattern, symbol};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Transform, point, size};
use crate::deck::Text;
use crate::draw::{Frame, Path, Stroke, is_right_to_left};
use crate::words::{Message, Value};

/// The radius of a panel's corners.
pub const CORNER: f64 = 4.0;

impl Theme<'_> {
    pub fn panel(&self, frame: &mut Frame, area: Rect) {
        const EDGE: f64 = 0.35;
        frame.paint(Path::rounded(area, CORNER), self.wash(CREAM), Stroke::new(SUN, EDGE));
    }

    /// Draws a rounded outline in a team's colour round the whole frame.
    pub fn team_box(&self, frame: &mut Frame, team: usize) {
        const EDGE: f64 = 0.5;
        frame.stroke(Path::rounded(frame.rect(), CORNER), Stroke::new(self.line(team), EDGE));
    }

    /// Fills a shape with pale rays.
    pub fn sunshine(&self, frame: &mut Frame, shape: Path) {
        const RAYS: usize = 20;
        /// The centre of the sunburst, in fractions of its shape: a little low, where the cards
        /// lie.
        const SOURCE: Point = point(0.5, 0.56);
        let (sky, ray) = (CREAM.tint(0.7), SUN.tint(0.3));
        let area = shape.bounds();
        let rays = pattern::rays(area.at(SOURCE.x, SOURCE.y), area.w + area.h, RAYS);
        let mut ground = Frame::new(frame.size);
        ground.fill(Path::rect(area), self.wash(sky));
        ground.fill(rays, self.wash(ray));
        frame.clip(ground, shape);
    }

    /// Draws a band of colour with a wavy top, from `top` down to the foot of a shape.
    pub fn footer(&self, frame: &mut Frame, shape: Path, top: f64) {
        const WAVES: usize = 9;
        let area = shape.bounds();
        let half = area.w / (2 * WAVES) as f64;
        let edge = wave(point(area.x, top), half, 2 * WAVES);
        let water = edge.clone().line_to(area.at(1.0, 1.0)).line_to(area.at(0.0, 1.0)).closed();
        let mut band = Frame::new(frame.size);
        band.fill(water, self.wash(TEAL));
        band.stroke(edge, Stroke::new(Rgb::LINE, 0.005 * area.w));
        frame.clip(band, shape);
    }

    /// Draws the deck's dedication between two hearts, if it has one.
    pub fn dedication(&self, frame: &mut Frame, em: f64, room: Rect) {
        let Some(Text { words, .. }) = &self.deck.dedication else { return };
        let mut row = Row::new(room);
        let (first, middle) = (row.take(1.2 * em), row.skip(em / 2.0).take(room.w - 3.4 * em));
        for end in [first, row.skip(em / 2.0).rest()] {
            frame.fill(symbol::symbol(0, end.fit(size(em, em))), self.line(0));
        }
        frame.write(words, &self.display(em).colour(TEAL).centred(), middle);
    }

    /// Draws a few words on a rounded tag.
    pub fn tag(&self, frame: &mut Frame, text: &str, area: Rect) {
        /// The width of a tag's outline, as a share of the tag's height.
        const EDGE: f64 = 0.05;
        const EM: f64 = 0.54;
        const PADDING: Point = point(0.22, 0.06);
        let edge = Stroke::new(Rgb::LINE, EDGE * area.h);
        frame.paint(Path::rounded(area, area.h / 2.0), self.wash(SUN), edge);
        let padding = PADDING * (2.0 * area.h);
        let room = Rect::around(area.centre(), size(area.w - padding.x, area.h - padding.y));
        frame.write(text, &self.fat(EM * area.h).centred(), room);
    }

    /// Draws a heading with a wavy line under it.
    pub fn heading(&self, frame: &mut Frame, text: impl Into<Value>, room: Rect) {
        /// A heading's font size, as a share of the height of its box.
        const EM: f64 = 0.68;
        const ABOVE_WAVE: f64 = 0.86;
        const WAVE_WIDTH: f64 = 1.0;
        const HALF_WAVE: f64 = 3.0;
        let (text, style) = (self.say(text), self.fat(EM * room.h).colour(TEAL));
        let width = style.measure(&text).min(room.w);
        let start = room.at(if is_right_to_left(&text) { 1.0 - width / room.w } else { 0.0 }, 1.0);
        let underline = wave(start, HALF_WAVE, (width / HALF_WAVE) as usize);
        frame.stroke(underline, Stroke::new(SUN, WAVE_WIDTH));
        frame.write(&text, &style, Rect { h: ABOVE_WAVE * room.h, ..room });
    }

    /// Draws several tags of one width, side by side.
    pub fn tags(&self, frame: &mut Frame, texts: &[Message], room: Rect, gap: f64) {
        for (text, area) in texts.iter().zip(room.cells(texts.len(), 1, gap)) {
            self.tag(frame, &self.say(text), area);
        }
    }
}

impl Frame {
    /// Draws an arrow. `bow` bends it to its left, as a share of its length.
    pub(in crate::compose) fn arrow(&mut self, from: Point, to: Point, bow: f64) {
        const WIDTH: f64 = 0.8;
        const BARB: f64 = 2.4;
        const BARB_DEGREES: f64 = 38.0;
        let along = to - from;
        let control = from + along * 0.5 + point(along.y, -along.x) * bow;
        let backwards = (control - to) * (BARB / control.distance(to));
        let barb = |degrees: f64| to + Transform::rotate(degrees).apply(backwards);
        let shaft = Path::polyline([from]).quadratic(control, to);
        let head = Path::polyline([barb(BARB_DEGREES), to, barb(-BARB_DEGREES)]);
        self.stroke([shaft, head].into_iter().collect(), Stroke::new(Rgb::LINE, WIDTH));
    }

    /// Draws a tick or a cross, which differ by shape alone.
    pub(in crate::compose) fn verdict(&mut self, is_right: bool, centre: Point, radius: f64) {
        /// The strokes of a tick, in radii of its disc.
        const TICK: &[&[Point]] = &[&[point(-0.45, 0.02), point(-0.12, 0.36), point(0.46, -0.32)]];
        const CROSS: &[&[Point]] =
            &[&[point(-0.35, -0.35), point(0.35, 0.35)], &[point(-0.35, 0.35), point(0.35, -0.35)]];
        const RIM: f64 = 0.14;
        const PEN: f64 = 0.24;
        let (disc, strokes) = if is_right { (TEAL, TICK) } else { (Rgb::LINE, CROSS) };
        let line = |points: &&[Point]| Path::polyline(points.iter().map(|&p| centre + p * radius));
        self.paint(Path::circle(centre, radius), disc, Stroke::new(Rgb::WHITE, RIM * radius));
        self.stroke(strokes.iter().map(line).collect(), Stroke::new(Rgb::WHITE, PEN * radius));
    }
}

/// A wavy line of so many half waves, each `step` long.
fn wave(start: Point, step: f64, halves: usize) -> Path {
    (0..halves).fold(Path::polyline([start]), |path, index| {
        let from = start + point(step * index as f64, 0.0);
        let swing = if index.is_multiple_of(2) { -step } else { step };
        path.quadratic(from + point(step, swing) * 0.5, from + point(step, 0.0))
    })
}
