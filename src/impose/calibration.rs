//! The sheet that is held to a light, to read off where a printer puts its backs.
//!
//! Each scale is a vernier. The front has a row of narrow slits. The back has a bar for each,
//! set off by the very number that is printed beside it, so the bar that closes its slit is
//! labelled with the offset that cancels the printer's own.

use super::{Axis, Slot, notes};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform, point, rect, rounded, size};
use crate::base::problem::{Code, Problem};
use crate::deck::print::Print;
use crate::draw::Style;
use crate::draw::{Document, Flip, Frame, Page, Path, Stroke};
use crate::words::Language;

const STEP: f64 = 0.5;
/// Slits alternate between two rows, so a bar would have to be twice this far off to close the wrong one.
const PITCH: f64 = 7.5;
const MOST_STEPS: f64 = 11.0;
const SMALLEST_PAPER: Size = size(140.0, 200.0);
const BAR: Rgb = Rgb::hex(0xd7352f);

struct Layout {
    paper: Size,
    axis: Axis,
    offset: Point,
    /// The middle of the scale for X, which lies across, and of that for Y, as seen on the back.
    centres: [Point; 2],
    /// How many steps each scale has to each side.
    steps: [i32; 2],
    /// Left and right of the scale for Y.
    columns: [Rect; 2],
}

pub fn calibration(print: Print, flip: Flip, language: Language) -> Result<Document, Problem> {
    let paper = print.paper;
    if !SMALLEST_PAPER.fits_in(paper.portrait()) {
        let message = format!("The scales do not fit paper of {paper}.");
        return Err(Problem::error(
            Code::DoesNotFit,
            message,
            format!("Calibrate with paper of {SMALLEST_PAPER} or more."),
        ));
    }
    let steps = [paper.w - 32.0, paper.h - 96.0]
        .map(|length| (length / 2.0 / (PITCH + STEP)).min(MOST_STEPS) as i32);
    let column = |x| rect(x, paper.h / 2.0 + 16.0, paper.w / 2.0 - 40.0, paper.h / 2.0 - 28.0);
    let layout = Layout {
        paper,
        axis: Axis::of(flip, paper),
        offset: print.back_offset,
        centres: [point(paper.w / 2.0, 42.0), point(paper.w / 2.0, paper.h / 2.0 + 28.0)],
        steps,
        columns: [column(13.0), column(paper.w / 2.0 + 27.0)],
    };
    let pages = vec![layout.front(language).into(), layout.back(language)];
    Ok(Document {
        title: language.text("calibrate.title").into(),
        language: language.code(),
        duplex: Some(flip),
        pages,
    })
}

impl Layout {
    /// Where something on the back belongs on the front.
    fn through(&self, area: Rect) -> Rect {
        Slot { rect: area, turn: 0.0 }.behind(self.axis, self.paper).rect
    }

    /// A box on a scale: `along` from its middle, and `out` from its spine, in the row of `step`.
    fn on_scale(&self, scale: usize, step: i32, along: f64, out: f64, extent: Size) -> Rect {
        let out = if step % 2 == 0 { -out } else { out };
        match scale {
            0 => Rect::around(self.centres[0] + point(along, out), extent),
            _ => Rect::around(self.centres[1] + point(out, along), extent.turned()),
        }
    }

    fn marks(&self) -> impl Iterator<Item = (usize, i32)> {
        (0..2).flat_map(|scale| {
            (-self.steps[scale]..=self.steps[scale]).map(move |step| (scale, step))
        })
    }

    /// Where the spot shows if the sheet was turned rightly, and where if it was not.
    fn spots(&self) -> [Point; 2] {
        [30.0, self.paper.w - 30.0].map(|x| point(x, self.paper.h / 2.0))
    }

    fn front(&self, language: Language) -> Frame {
        let mut page = Frame::new(self.paper);
        let jaws = |(scale, step): (usize, i32)| {
            let jaw = |side: f64| {
                self.on_scale(
                    scale,
                    step,
                    f64::from(step) * PITCH + side * (STEP + 1.0) / 2.0,
                    6.5,
                    size(1.0, 11.0),
                )
            };
            [-1.0, 1.0].map(|side| Path::rect(self.through(jaw(side))))
        };
        page.fill(self.marks().flat_map(jaws).collect(), Rgb::LINE);
        page.fill(
            Path::circle(
                self.through(Rect::around(self.spots()[0], Size::default())).centre(),
                3.5,
            ),
            Rgb::LINE,
        );

        // Behind the column that the back leaves empty, so that no text shows through other text.
        let column = self.through(self.columns[1]);
        page.put(instructions(language, "front", column.size()), column.origin());
        let length = if self.paper.w > 190.0 { 100 } else { 50 };
        let strip = self.through(rect(self.paper.w / 2.0 - 50.0, 8.0, 100.0, 11.0));
        let mut ruler = Frame::new(size(length as f64, 4.5));
        notes::ruler(&mut ruler, length);
        page.place(ruler.clone(), Transform::centring(ruler.size, strip.at(0.5, 0.2), 1.0, 0.0));
        page.write(
            &format!("{length} mm"),
            &Style::bold(4.0).centred(),
            strip.part(rect(0.0, 0.5, 1.0, 0.5)),
        );
        page
    }

    fn back(&self, language: Language) -> Page {
        let mut page = Frame::new(self.paper);
        let mut pieces = Vec::new();
        for (scale, step) in self.marks() {
            let along = f64::from(step) * (PITCH + STEP);
            let bar = self.on_scale(scale, step, along, 6.5, size(STEP, 6.0)).moved(self.offset);
            page.fill(Path::rect(bar), BAR);
            let value = [self.offset.x, self.offset.y][scale] + f64::from(step) * STEP;
            let label =
                self.on_scale(scale, step, along, [15.5, 19.0][scale], Size::default()).centre()
                    + self.offset;
            let label = Rect::around(label, size(12.0, 5.0));
            page.write(&rounded(value, 2).to_string(), &Style::bold(3.8).centred(), label);
            pieces.push(label);
        }
        let names = [
            ("X", self.centres[0] + point(-self.paper.w / 2.0 + 11.0, 0.0)),
            ("Y", self.centres[1] + point(0.0, self.y_name())),
        ];
        for (name, centre) in names {
            page.write(
                name,
                &Style::heading(7.0).colour(BAR).centred(),
                Rect::around(centre, size(9.0, 9.0)),
            );
        }
        let ring = Stroke::new(Rgb::LINE, 0.5);
        for (spot, (key, ring)) in
            self.spots().into_iter().zip([("right", ring), ("wrong", ring.dashed(1.5))])
        {
            page.stroke(Path::circle(spot, 10.5), ring);
            let label = Rect::around(spot - point(0.0, 18.0), size(36.0, 12.0));
            page.write(
                language.text(&format!("calibrate.{key}")),
                &Style::bold(3.6).centred(),
                label,
            );
        }
        page.put(instructions(language, "back", self.columns[0].size()), self.columns[0].origin());
        Page { frame: page, pieces, cuts: Vec::new() }
    }

    fn y_name(&self) -> f64 {
        f64::from(self.steps[1]) * (PITCH + STEP) + 8.0
    }
}

/// A heading and numbered steps, shrunk together if the room is small.
fn instructions(language: Language, side: &str, room: Size) -> Frame {
    const WIDTH: f64 = 65.0;
    let mut column =
        Style::heading(6.0).set(language.text(&format!("calibrate.{side}")), size(WIDTH, 20.0));
    let steps = language
        .section("calibrate")
        .into_iter()
        .filter(|(key, _)| key.strip_prefix(side).is_some_and(|rest| rest.starts_with('-')));
    for (key, text) in steps {
        let (top, block) =
            (column.size.h + 4.0, Style::body(3.9).set(text, size(WIDTH - 6.0, f64::INFINITY)));
        column.put(
            Style::bold(4.3).colour(BAR).set(&key[side.len() + 1..], size(5.0, 6.0)),
            point(0.0, top),
        );
        column.size.h = top + block.size.h;
        column.put(block, point(6.0, top));
    }
    if side == "back" {
        let command = Style::bold(5.0).set("--back-offset X,Y", size(WIDTH - 6.0, 6.0));
        column.put(command, point(6.0, column.size.h + 1.5));
        column.size.h += 7.5;
    }
    let (mut fitted, scale) = (Frame::new(room), column.size.scale_into(room).min(1.0));
    fitted.place(column, Transform::scale(scale, scale));
    fitted
}
