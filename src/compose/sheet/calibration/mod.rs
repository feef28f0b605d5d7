//! The sheet that measures a printer: how short it prints, and where it puts its backs.
//!
//! Scales A and B measure across the page, as far above its centre as below. A shift moves both
//! alike and a turn moves them apart, so their mean is the offset and their difference the angle.
//! Scale Y runs down the middle, where a turn moves nothing up or down.
//!
//! Every place is as seen on the back. Each side writes only where the other is empty.

mod gauge;
mod steps;
mod vernier;

use gauge::gauge;
use steps::{Step, steps};
use vernier::Vernier;

use crate::art::Ink;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform, point, rect, rounded, size};
use crate::compose::parts::{RED, greys};
use crate::deck::print::{DEAD_MARGIN, Print};
use crate::draw::{Frame, Page, Path, Stroke, Style};
use crate::words::{Language, Message, say};

/// The distance between two vernier scales at which a degree of skew makes them differ by 1 mm.
const RADIAN: f64 = 180.0 / std::f64::consts::PI;
const MOST_RADIANS: f64 = 4.0;
/// The least distance from the paper's edge to the centre line of a horizontal vernier scale.
const SPINE_MARGIN: f64 = 22.0;
const END_MARGIN: f64 = 16.0;
/// The distance from a horizontal vernier scale's centre line to the far side of its numbers.
const LEVEL_REACH: f64 = 19.0;
const UPRIGHT_REACH: f64 = 27.0;
const TEXT_MARGIN: f64 = 13.0;
/// The width of the strip that each scale gauge takes on the calibration sheet, in millimetres.
const GAUGE: f64 = 16.0;
/// How far a scale gauge may reach past the column, since the front has no numbers beside its
/// slits.
const BESIDE_NUMBERS: f64 = 6.0;
/// How far the horizontal gauge is raised, to clear the first slit of the vertical vernier scale.
const GAUGE_LIFT: f64 = 3.5;
/// The gap between neighbouring parts of the calibration sheet, in millimetres.
const GAP: f64 = 2.5;

const NUMBER: Size = size(12.0, 5.0);
const NUMBER_TEXT: f64 = 3.8;
const NAME: Size = size(9.0, 9.0);
const NAME_TEXT: f64 = 7.0;

/// The radius, in mm, of the calibration sheet's rings, which show whether it was flipped rightly.
const RING: f64 = 10.5;
const RING_SHARE: f64 = 0.17;
const RING_WIDTH: f64 = 0.5;
const RING_DASH: f64 = 1.5;
const RING_TEXT: f64 = 3.6;
/// The radius of the spot that shows through a flip-test ring, as a share of the ring's.
const SPOT: f64 = 1.0 / 3.0;

pub struct Calibration {
    print: Print,
    language: Language,
    /// Whether the sheet tells the user to type its readings into the editor, and not after flags.
    is_for_the_editor: bool,
    area: Rect,
    /// The millimetres by which scales A and B differ for each degree of skew.
    divisor: f64,
    verniers: [Vernier; 3],
    /// The calibration sheet's free column for text, between its vernier scales.
    column: Rect,
}

impl Calibration {
    /// The millimetres by which scales A and B differ for each degree of skew, on a sheet that uses
    /// `area`.
    pub fn divisor(area: Rect) -> f64 {
        let radians = (area.h - 2.0 * SPINE_MARGIN) / RADIAN;
        ((2.0 * radians).floor() / 2.0).clamp(0.5, MOST_RADIANS)
    }

    /// Lays the calibration sheet out in `area`, the part of the page to use.
    pub fn new(print: Print, area: Rect, language: Language, is_for_the_editor: bool) -> Self {
        let divisor = Self::divisor(area);
        let (centre, half_span) = (area.centre(), divisor * RADIAN / 2.0);
        let level = |name, side: f64| Vernier {
            name,
            centre: centre + point(0.0, side * half_span),
            is_upright: false,
            length: area.w - 2.0 * END_MARGIN,
            middle: print.back_offset.x - side * print.back_angle * divisor / 2.0,
        };
        let height = 2.0 * (half_span - LEVEL_REACH);
        let middle = print.back_offset.y;
        let upright =
            Vernier { name: "Y", centre, is_upright: true, length: height - NAME.h, middle };
        let width = area.w / 2.0 - UPRIGHT_REACH - TEXT_MARGIN;
        Self {
            print,
            language,
            is_for_the_editor,
            area,
            divisor,
            verniers: [level("A", -1.0), level("B", 1.0), upright],
            column: rect(area.x + TEXT_MARGIN, centre.y - height / 2.0, width, height),
        }
    }

    /// The black bars on the calibration sheet's back, before any correction is applied.
    pub fn bars(&self) -> impl Iterator<Item = Rect> {
        self.verniers.into_iter().flat_map(Vernier::bars)
    }

    /// The front and the back. `through` tells where something on the back belongs on the front,
    /// and `correction` moves the bars and their numbers as it will the cards' backs.
    pub fn pages(&self, through: impl Fn(Rect) -> Rect, correction: Transform) -> [Page; 2] {
        let mut pages = [Page::from(self.front(through)), self.back(correction)];
        if self.print.ink == Ink::Mono {
            greys::pages(&mut pages);
        }
        pages
    }

    fn front(&self, through: impl Fn(Rect) -> Rect) -> Frame {
        let mut page = Frame::new(self.print.paper);
        let jaws = self.verniers.into_iter().flat_map(Vernier::jaws);
        page.fill(jaws.map(|jaw| Path::rect(through(jaw))).collect(), Rgb::LINE);
        let ring = through(self.ring());
        page.fill(Path::circle(ring.centre(), SPOT * ring.w / 2.0), Rgb::LINE);

        let (area, column) = (self.area.inset(DEAD_MARGIN), self.column);
        let level = rect(area.x, column.y - GAUGE_LIFT, area.w, GAUGE);
        let height = column.bottom() + BESIDE_NUMBERS - level.bottom();
        let upright = rect(area.right() - GAUGE, level.bottom(), GAUGE, height);
        let [across, down] = self.print.scale;
        let gauges = [("X", level, across, 0.0), ("Y", upright, down, 90.0)];
        for (name, strip, scale, degrees) in gauges {
            let gauge = gauge(name, strip.size().long_side(), scale, self.language);
            let onto_strip = Transform::centring(gauge.size, through(strip).centre(), 1.0, degrees);
            page.place(gauge, onto_strip);
        }

        let text = self.opposite(self.below_ring());
        let text = rect(text.x, text.y + GAUGE, upright.x - GAP - text.x, text.h - GAUGE);
        let instructions = [
            self.step(say::calibrate::PRINT, None),
            self.step(say::calibrate::MEASURE, Some("--scale X,Y".into())),
            self.step(say::calibrate::TURN_OVER, None),
        ];
        let heading = self.language.say(say::calibrate::FRONT);
        page.put(steps(&heading, &instructions, text.size()), through(text).origin());
        page
    }

    fn back(&self, correction: Transform) -> Page {
        let mut page = Page::from(Frame::new(self.print.paper));
        let bars: Path = self.bars().map(Path::rect).collect();
        page.frame.fill(bars.transformed(correction), RED);
        page.pieces = self.bars().map(|bar| correction.bounds(bar)).collect();
        for (value, spot) in self.verniers.into_iter().flat_map(Vernier::numbers) {
            let room = Rect::around(self.on_paper(correction.apply(spot), NUMBER), NUMBER);
            let style = Style::bold(NUMBER_TEXT).centred();
            page.frame.write(&rounded(value, 2).to_string(), &style, room);
        }
        for vernier in self.verniers {
            let room =
                Rect::around(self.on_paper(correction.apply(vernier.name_spot()), NAME), NAME);
            page.frame.write(vernier.name, &Style::heading(NAME_TEXT).colour(RED).centred(), room);
        }
        self.rings(&mut page.frame);

        let angle = format!("--back-angle (A − B) ÷ {}", self.divisor);
        let instructions = [
            self.step(say::calibrate::FIND_SPOT, None),
            self.step(say::calibrate::READ_SCALES, None),
            self.step(say::calibrate::OFFSET, Some("--back-offset X,Y".into())),
            self.step(say::calibrate::ANGLE, Some(angle)),
        ];
        let (heading, text) = (self.language.say(say::calibrate::BACK), self.below_ring());
        page.frame.put(steps(&heading, &instructions, text.size()), text.origin());
        page
    }

    /// Draws two rings: where the spot shows through if the sheet was flipped rightly, and where if
    /// it was not.
    fn rings(&self, page: &mut Frame) {
        let (ring, line) = (self.ring(), Stroke::new(Rgb::LINE, RING_WIDTH));
        let beside = Rect { x: self.column.x, w: ring.x - GAP - self.column.x, ..ring };
        let style = Style::bold(RING_TEXT);
        page.stroke(Path::circle(ring.centre(), ring.w / 2.0), line);
        page.write(&self.language.say(say::calibrate::RIGHT), &style.clone().flush_right(), beside);

        let (ring, beside) = (self.opposite(ring), self.opposite(beside));
        page.stroke(Path::circle(ring.centre(), ring.w / 2.0), line.dashed(RING_DASH));
        page.write(&self.language.say(say::calibrate::WRONG), &style, beside);
    }

    /// The box of the ring that tests the flip: at the top of the column, below the horizontal
    /// gauge.
    fn ring(&self) -> Rect {
        let side = 2.0 * RING.min(RING_SHARE * self.column.size().short_side());
        rect(self.column.right() - side, self.column.y + GAUGE, side, side)
    }

    fn below_ring(&self) -> Rect {
        let top = self.ring().bottom() + GAP;
        Rect { y: top, h: self.column.bottom() - top, ..self.column }
    }

    /// `area` after half a turn round the page's centre, which is what the wrong flip comes to.
    fn opposite(&self, area: Rect) -> Rect {
        Rect::around(self.area.centre() * 2.0 - area.centre(), area.size())
    }

    /// The nearest place to `centre` where something of this size still prints.
    fn on_paper(&self, centre: Point, size: Size) -> Point {
        let room = self.area.inset(DEAD_MARGIN);
        let x = centre.x.clamp(room.x + size.w / 4.0, room.right() - size.w / 4.0);
        point(x, centre.y.clamp(room.y + size.h / 4.0, room.bottom() - size.h / 4.0))
    }

    fn step(&self, text: Message, flag: Option<String>) -> Step {
        match self.is_for_the_editor {
            true => Step { text: self.language.say_in_editor(text), flag: None },
            false => Step { text: self.language.say(text), flag },
        }
    }
}
