//! The instructions on each side of the calibration sheet.

use crate::base::geom::{Size, point, size};
use crate::compose::parts::RED;
use crate::draw::{Frame, Style};

/// The largest font size that is tried for the calibration sheet's instructions, in millimetres.
const LARGEST_TEXT: f64 = 3.9;
const SHRINK: f64 = 0.95;
const TRIES: usize = 30;

/// The heading's size, in ems of the text.
const HEADING: f64 = 1.5;
const NUMBER: f64 = 1.1;
const INDENT: f64 = 1.5;
const ABOVE_STEP: f64 = 0.9;
const ABOVE_FLAG: f64 = 0.3;

pub struct Step {
    pub text: String,
    /// The command-line flag that the step's reading goes after.
    pub flag: Option<String>,
}

/// Sets the calibration sheet's heading and numbered steps, at the largest size that fits `room`.
pub fn steps(heading: &str, steps: &[Step], room: Size) -> Frame {
    let sizes = std::iter::successors(Some(LARGEST_TEXT), |em| Some(em * SHRINK));
    let mut column = Frame::default();
    for em in sizes.take(TRIES) {
        column = set(heading, steps, room.w, em);
        if column.size.h <= room.h {
            break;
        }
    }
    column
}

fn set(heading: &str, steps: &[Step], width: f64, em: f64) -> Frame {
    let indent = INDENT * em;
    let paragraph = size(width - indent, f64::INFINITY);
    let append = |column: &mut Frame, block: Frame, above: f64| {
        let top = column.size.h + above * em;
        column.size.h = top + block.size.h;
        column.put(block, point(indent, top));
    };
    let mut column = Style::heading(HEADING * em).set(heading, size(width, f64::INFINITY));
    for (step, number) in steps.iter().zip(1u8..) {
        let number = Style::bold(NUMBER * em).colour(RED).set(&number.to_string(), paragraph);
        column.put(number, point(0.0, column.size.h + ABOVE_STEP * em));
        append(&mut column, Style::body(em).set(&step.text, paragraph), ABOVE_STEP);
        if let Some(flag) = &step.flag {
            let one_line = size(paragraph.w, INDENT * em);
            let style = Style::bold(NUMBER * em);
            append(&mut column, style.set(flag, one_line), ABOVE_FLAG);
        }
    }
    column
}
