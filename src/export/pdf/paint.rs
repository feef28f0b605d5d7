//! PDF's drawing operators. Most of a file is these, and writing them is much of a build, so
//! numbers are written as whole digits and a setting that already holds is not written again.

use crate::base::colour::Rgb;
use crate::base::geom::{Point, Size, Transform};
use crate::draw::{Path, Segment, Shape, Stroke};

/// How lengths are written in a PDF: multiplied by a scale, then rounded to some decimals.
#[derive(Clone, Copy)]
pub struct Precision {
    pub scale: f64,
    decimals: u32,
}

impl Precision {
    pub const MILLIMETRES: Self = Self { scale: 1.0, decimals: 3 };

    /// The precision for a picture of this size: whole numbers on a grid fine enough for any
    /// printer.
    pub fn across(picture: Size) -> Self {
        const STEPS: f64 = 5000.0;
        Self { scale: STEPS / picture.long_side(), decimals: 0 }
    }
}

/// The text rendering modes, each with its number in PDF.
#[derive(Clone, Copy, PartialEq)]
pub enum TextMode {
    Filled,
    FilledAndStroked = 2,
    Invisible,
}

/// What is known of the graphics state. A form inherits its page's, so at first nothing is known.
#[derive(Clone, Copy, Default)]
struct State {
    fill: Option<Rgb>,
    pen: Option<Stroke>,
    mitre_limit: Option<f32>,
    text_mode: Option<TextMode>,
}

pub struct Painter {
    written: Vec<u8>,
    precision: Precision,
    state: State,
    saved: Vec<State>,
}

impl Painter {
    pub fn new(precision: Precision) -> Self {
        Self { written: Vec::new(), precision, state: State::default(), saved: Vec::new() }
    }

    /// Takes the operators that were written since they were last taken.
    pub fn take(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.written)
    }

    pub fn save(&mut self) {
        self.saved.push(self.state);
        self.operator("q");
    }

    pub fn restore(&mut self) {
        self.state = self.saved.pop().unwrap_or_default();
        self.operator("Q");
    }

    pub fn transform(&mut self, transform: Transform) {
        for number in transform.0 {
            let decimals = match number.abs() {
                ..0.01 => 11,
                ..10.0 => 6,
                _ => 4,
            };
            self.number(number, decimals);
        }
        self.operator("cm");
    }

    pub fn shape(&mut self, shape: &Shape) {
        let operator = match (shape.fill.is_some(), shape.stroke.is_some(), shape.even_odd) {
            _ if shape.path.0.is_empty() => return,
            (true, true, true) => "B*",
            (true, true, false) => "B",
            (true, false, true) => "f*",
            (true, false, false) => "f",
            (false, true, _) => "S",
            (false, false, _) => return,
        };
        shape.fill.into_iter().for_each(|colour| self.set_fill(colour));
        shape.stroke.into_iter().for_each(|pen| self.set_pen(pen, Stroke::MITRE_LIMIT));
        self.path(&shape.path).operator(operator);
    }

    pub fn clip(&mut self, path: &Path, even_odd: bool) {
        if path.0.is_empty() {
            self.operator("-2 -2 1 1 re");
        }
        self.path(path).operator(if even_odd { "W* n" } else { "W n" });
    }

    pub fn set_fill(&mut self, colour: Rgb) {
        if self.state.fill.replace(colour) != Some(colour) {
            self.colour(colour).operator("rg");
        }
    }

    pub fn set_pen(&mut self, pen: Stroke, mitre_limit: f32) {
        let old = self.state.pen.replace(pen);
        if old.is_none_or(|old| old.colour != pen.colour) {
            self.colour(pen.colour).operator("RG");
        }
        if old.is_none_or(|old| old.width != pen.width) {
            self.number(pen.width * self.precision.scale, 3).operator("w");
        }
        if old.is_none_or(|old| (old.cap, old.join) != (pen.cap, pen.join)) {
            self.number((pen.cap as u8).into(), 0).operator("J");
            self.number((pen.join as u8).into(), 0).operator("j");
        }
        if old.is_none_or(|old| old.dash != pen.dash) {
            self.raw("[");
            pen.dash.into_iter().for_each(|dash| _ = self.length(dash));
            self.operator("] 0 d");
        }
        if self.state.mitre_limit.replace(mitre_limit) != Some(mitre_limit) {
            self.number(mitre_limit.into(), 2).operator("M");
        }
    }

    pub fn set_text_mode(&mut self, mode: TextMode) {
        if self.state.text_mode.replace(mode) != Some(mode) {
            self.number((mode as u8).into(), 0).operator("Tr");
        }
    }

    pub fn path(&mut self, path: &Path) -> &mut Self {
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => self.point(to).operator("m"),
                Segment::Line(to) => self.point(to).operator("l"),
                Segment::Cubic(a, b, to) => self.point(a).point(b).point(to).operator("c"),
                Segment::Close => self.operator("h"),
            }
        }
        self
    }

    pub fn operator(&mut self, operator: &str) {
        self.raw(operator).raw("\n");
    }

    /// Writes a PDF name without escaping it, which is safe only for names that the program makes.
    pub fn name(&mut self, name: &str) -> &mut Self {
        self.raw("/").raw(name).raw(" ")
    }

    pub fn raw(&mut self, text: &str) -> &mut Self {
        self.written.extend_from_slice(text.as_bytes());
        self
    }

    pub fn hex(&mut self, code: u16) {
        let digit = |shift: u16| b"0123456789ABCDEF"[usize::from(code >> shift & 0xf)];
        self.written.extend([12, 8, 4, 0].map(digit));
    }

    pub fn point(&mut self, point: Point) -> &mut Self {
        self.length(point.x).length(point.y)
    }

    fn length(&mut self, length: f64) -> &mut Self {
        self.number(length * self.precision.scale, self.precision.decimals)
    }

    fn colour(&mut self, Rgb(channels): Rgb) -> &mut Self {
        channels.into_iter().fold(self, |all, channel| all.number(f64::from(channel) / 255.0, 4))
    }

    pub fn number(&mut self, number: f64, mut decimals: u32) -> &mut Self {
        /// The largest number written, which keeps a wild coordinate within what viewers can read.
        const LARGEST: f64 = 2e9;
        const POWERS: [f64; 12] = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11];
        let mut digits = (number.abs().min(LARGEST) * POWERS[decimals as usize] + 0.5) as u64;
        if number < 0.0 && digits > 0 {
            self.written.push(b'-');
        }
        while decimals > 0 && digits.is_multiple_of(10) {
            (digits, decimals) = (digits / 10, decimals - 1);
        }
        if decimals == 0 {
            self.digits(digits, 1);
        } else {
            let unit = POWERS[decimals as usize] as u64;
            self.digits(digits / unit, 1);
            self.raw(".").digits(digits % unit, decimals as usize);
        }
        self.raw(" ")
    }

    /// Writes a number in decimal, padded with zeros to at `least` so many digits.
    fn digits(&mut self, number: u64, least: usize) {
        let (high, low) = (number / 10_000, (number % 10_000) as u16);
        let mut length = [0, 10, 100, 1000].into_iter().filter(|&bound| low >= bound).count();
        if high > 0 || least > 4 {
            self.digits(high, least.saturating_sub(4));
            length = 4;
        }
        let length = length.max(least.min(4));
        let four = [1000, 100, 10, 1].map(|place| b'0' + (low / place % 10) as u8);
        // Writing all four and taking some back is quicker than a copy of unknown length.
        self.written.extend((u32::from_be_bytes(four) << (8 * (4 - length))).to_be_bytes());
        self.written.truncate(self.written.len() - (4 - length));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn a_number_reads_back_as_itself(digits in -9.9..9.9f64, power in -5..6, decimals in 0..8u32) {
            let number = digits * 10f64.powi(power);
            let written = Painter::new(Precision::MILLIMETRES).number(number, decimals).take();
            let read: f64 = str::from_utf8(&written).unwrap().trim().parse().unwrap();
            prop_assert!((read - number).abs() <= 0.501 / 10f64.powi(decimals as i32));
        }
    }
}
