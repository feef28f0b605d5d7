//! The numbers on the calibration sheet, and the corrections that they come to.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use toml::Value;

use super::keys;
use crate::base::geom::rounded;
use crate::base::units;
use crate::deck::file::{DeckFile, Print};
use crate::editor::protocol::{Gauge, Refusal};
use crate::impose;
use crate::words::say;

/// The range of a calibration reading, far wider than the sheet's scales. A number outside it was
/// read off something else, such as the 150 mm of the ruler.
const MILLIMETRES: RangeInclusive<f64> = -20.0..=20.0;
const PER_CENT: RangeInclusive<f64> = 90.0..=110.0;

/// What the calibration sheet's scales read for these settings. A shift moves A and B alike, and a
/// turn moves them apart.
pub fn readings(print: Print) -> BTreeMap<Gauge, f64> {
    let (shift, [across, down]) = (print.back_offset, print.scale);
    let turn = print.back_angle * impose::millimetres_a_degree(print) / 2.0;
    let readings = [
        (Gauge::ScaleA, shift.x + turn),
        (Gauge::ScaleB, shift.x - turn),
        (Gauge::ScaleY, shift.y),
        (Gauge::LineX, across),
        (Gauge::LineY, down),
    ];
    readings.map(|(gauge, number)| (gauge, rounded(number, 2))).into()
}

pub fn correct(
    file: &mut DeckFile,
    print: Print,
    gauge: Gauge,
    typed: &str,
) -> Result<(), Refusal> {
    let is_a_line = matches!(gauge, Gauge::LineX | Gauge::LineY);
    let range = if is_a_line { PER_CENT } else { MILLIMETRES };
    let mut read = readings(print);
    let number = match typed.to_lowercase().trim_end_matches(['%', 'm', ' ']) {
        "" if gauge == Gauge::ScaleB => Some(read[&Gauge::ScaleA]),
        "" => Some(range.start().midpoint(*range.end())),
        number => units::number(number).filter(|it| range.contains(it)),
    };
    let hint = say::editor::OffTheScale { least: *range.start(), most: *range.end() };
    let number = number.ok_or_else(|| keys::refused("calibration", hint.into()))?;

    // Until scale B is given a number of its own, it says the same as A.
    if gauge == Gauge::ScaleA && print.back_angle == 0.0 {
        read.insert(Gauge::ScaleB, number);
    }
    read.insert(gauge, number);
    let [a, b, y] = [Gauge::ScaleA, Gauge::ScaleB, Gauge::ScaleY].map(|gauge| read[&gauge]);
    let angle = (a - b) / impose::millimetres_a_degree(print);
    let corrections: Vec<(&str, Option<Value>)> = match is_a_line {
        true => vec![("scale", Some(vec![read[&Gauge::LineX], read[&Gauge::LineY]].into()))],
        false => vec![
            ("back_offset", Some(vec![a.midpoint(b), y].into())),
            ("back_angle", (rounded(a - b, 2) != 0.0).then_some(angle.into())),
        ],
    };
    keys::set_on(&mut file.print, &keys::named(corrections))
}
