//! A line that is read with a ruler, and says by how much a printer shrinks its pages.
//!
//! The mark for 101 lies 1 % beyond the line's true length. A printer that prints 1 % short puts
//! just that mark at the true length, so the number found there is the scale that it needs.

use crate::base::colour::Rgb;
use crate::base::geom::{Size, point, rect, rounded, size};
use crate::compose::sheet::marks::hairline;
use crate::draw::{Frame, Path, Style};
use crate::words::{Language, say};

/// The marks of the calibration sheet's scale gauge, in half per cents from the current print
/// scale.
const HALVES: std::ops::RangeInclusive<i32> = -4..=8;
const HEIGHT: f64 = 14.0;
/// How far down its frame the gauge's line is, in mm. A ruler is laid below it, so text goes above.
const LINE: f64 = 13.0;
const SHORT_MARK: f64 = 2.0;
const LONG_MARK: f64 = 3.5;
/// The box of a number on the scale gauge. The marks are too close to number, so a line leads up
/// from each long one.
const NUMBER: Size = size(6.5, 3.6);
const NUMBER_TEXT: f64 = 2.8;
const CAPTION_TEXT: f64 = 3.2;
const CAPTION_HEIGHT: f64 = 8.0;
const CAPTION_LIFT: f64 = 1.0;
/// The caption's share of the line's length, which keeps it clear of the scale that crosses the
/// middle.
const CAPTION_SHARE: f64 = 0.42;
/// The space left before the start of the scale gauge's line, in millimetres.
const BEFORE: f64 = 4.0;
const AFTER: f64 = 28.0;

/// The longest round length whose gauge fits in `room`: 150 mm, as on a school ruler, or less.
fn length_for(room: f64) -> f64 {
    const LENGTHS: [f64; 2] = [150.0, 100.0];
    const SHORTEST: f64 = 70.0;
    LENGTHS.into_iter().find(|length| BEFORE + length + AFTER <= room).unwrap_or(SHORTEST)
}

/// Draws a line to measure with a ruler, which shows the printer's scale. `scale` is the per cent
/// at which the page is drawn along it.
pub fn gauge(name: &str, room: f64, scale: f64, language: Language) -> Frame {
    let length = length_for(room);
    let mut frame = Frame::new(size(BEFORE + length + AFTER, HEIGHT));
    let position = |half: i32| BEFORE + length * (1.0 + f64::from(half) / 2.0 / scale);
    let mark = |x: f64, height: f64| Path::line(point(x, LINE), point(x, LINE - height));
    let style = Style::bold(NUMBER_TEXT).centred();

    let edge = Path::line(point(BEFORE, LINE), point(position(*HALVES.end()), LINE));
    let mut lines = vec![edge, mark(BEFORE, LINE - NUMBER.h)];
    frame.write("0", &style, rect(BEFORE - NUMBER.w / 2.0, 0.0, NUMBER.w, NUMBER.h));
    let number_position = |half: i32| BEFORE + length + f64::from(half - 1) / 2.0 * NUMBER.w;
    for half in HALVES {
        if half % 2 != 0 {
            lines.push(mark(position(half), SHORT_MARK));
            continue;
        }
        let x = number_position(half);
        lines.push(mark(position(half), LONG_MARK).line_to(point(x, NUMBER.h)));
        let number = rounded(scale + f64::from(half) / 2.0, 2).to_string();
        let room = rect(x - NUMBER.w / 2.0, 0.0, NUMBER.w, NUMBER.h);
        frame.write(&number, &style, room);
    }
    frame.stroke(lines.into_iter().collect(), hairline(Rgb::LINE));

    let left = BEFORE + NUMBER.w / 2.0;
    let room =
        rect(left, LINE - CAPTION_LIFT - CAPTION_HEIGHT, CAPTION_SHARE * length, CAPTION_HEIGHT);
    let caption = language.say(say::calibrate::Gauge { name, length });
    frame.write(&caption, &Style::bold(CAPTION_TEXT), room);
    frame
}
