//! How each kind of value is typed, in a deck file or after a flag, and how it is written.

use std::ops::RangeInclusive;

use serde::Serialize;
use toml::Value;

use crate::art::Crop;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, point, rect};
use crate::base::keyword::{Keyword, look_up};
use crate::base::{limits, units};
use crate::deck::{Pose, palette};
use crate::people::BrushStroke;
use crate::people::Paint;
use crate::words::spelling::tidy;
use crate::words::{Language, Message, say};

pub trait Notation: Sized {
    /// Reads a value as it was typed. The error tells the user how to mend it.
    fn read(value: &Value) -> Result<Self, Message>;

    /// The value as TOML, in a form that `read` gives back unchanged.
    fn write(&self) -> Value;

    fn domain() -> Domain {
        Domain::Text
    }
}

/// The values to offer for a key, in a flag's help or in a control.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Domain {
    Switch,
    /// A value that is one of a list of words.
    Words {
        words: Vec<&'static str>,
    },
    /// A value that is one of a list of words, or another spelling or measure.
    Named {
        words: Vec<&'static str>,
    },
    Range {
        min: f64,
        max: f64,
    },
    Text,
}

const STOCK: RangeInclusive<f64> = 0.05..=3.0;
const GUTTER: RangeInclusive<f64> = 0.0..=2000.0;
const ANGLE: RangeInclusive<f64> = -1e6..=1e6;
const SKEW: RangeInclusive<f64> = -10.0..=10.0;
const BRIGHTNESS: RangeInclusive<f64> = -1.0..=1.0;
const SCALE: RangeInclusive<f64> = 50.0..=200.0;

impl From<RangeInclusive<f64>> for Domain {
    fn from(range: RangeInclusive<f64>) -> Self {
        Self::Range { min: *range.start(), max: *range.end() }
    }
}

/// Offers a table of named sizes as choices, with each size under its first name only.
impl From<&[(&'static str, Size)]> for Domain {
    fn from(sizes: &[(&'static str, Size)]) -> Self {
        let is_first = |&&(name, size): &&(&str, Size)| sized(size, sizes) == name.into();
        Self::Named { words: sizes.iter().filter(is_first).map(|&(name, _)| name).collect() }
    }
}

/// Declares wrapper types for the deck file's values, each with its own way to be read and written.
macro_rules! notations {
    ($($(#[$doc:meta])* $name:ident($inner:ty) $(in $domain:expr)?, $read:expr, $write:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name(pub $inner);

        impl From<$name> for $inner {
            fn from(typed: $name) -> Self {
                typed.0
            }
        }

        impl Notation for $name {
            fn read(value: &Value) -> Result<Self, Message> {
                let read: fn(&Value) -> Result<$inner, Message> = $read;
                read(value).map(Self)
            }

            fn write(&self) -> Value {
                let write: fn(&$inner) -> Value = $write;
                write(&self.0)
            }

            $(fn domain() -> Domain {
                $domain.into()
            })?
        }
    )*};
}

notations! {
    /// The version of the deck file's format.
    Version(usize), version, whole;
    Count(usize) in 1.0..=limits::FACES as f64,
        |value| count(value, 1..=u32::MAX).ok_or(say::value::COUNT), whole;
    Blanks(usize) in 0.0..=limits::FACES as f64, blanks, whole;
    /// One line of words: a title, or what a face or a colour is called.
    Name(String), name, |name| name.as_str().into();
    /// Words that keep their line breaks.
    Lines(String), lines, |lines| lines.as_str().into();
    /// A file's path, as it was typed.
    Link(String), link, |path| path.as_str().into();
    Paper(Size) in units::PAPERS,
        |value| units::paper(&text(value)?), |size| sized(*size, units::PAPERS);
    CardSize(Size) in units::CARDS,
        |value| units::card(&text(value)?), |size| sized(*size, units::CARDS);
    /// The thickness of one sheet of card, in millimetres.
    Stock(f64) in STOCK,
        |value| within(value, units::length, STOCK).ok_or(say::value::STOCK), decimal;
    Gutter(f64) in GUTTER,
        |value| within(value, units::length, GUTTER).ok_or(say::value::GUTTER), decimal;
    /// An angle in degrees clockwise.
    Angle(f64) in ANGLE, |value| within(value, degrees, ANGLE).ok_or(say::value::ANGLE), decimal;
    /// The few degrees by which a printer feeds askew.
    Skew(f64) in SKEW, |value| within(value, degrees, SKEW).ok_or(say::value::SKEW), decimal;
    Offset(Point) in f64::MIN..=f64::MAX, offset, |offset| vec![offset.x, offset.y].into();
    Brightness(f64) in BRIGHTNESS,
        |value| within(value, fraction, BRIGHTNESS).ok_or(say::value::BRIGHTNESS), decimal;
    /// Numbers that tie some faces together, wherever they stand and whatever they are called.
    Tags(Vec<usize>), tags, |tags| Value::Array(tags.iter().map(whole).collect());
    /// A printer's scale in per cent, across and down.
    Scale([f64; 2]) in SCALE, scale, |scale| scale.to_vec().into();
}

/// Any single value as text, so that `18` and `"18"` are read alike.
fn text(value: &Value) -> Result<String, Message> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(number) => Ok(number.to_string()),
        Value::Float(number) => Ok(number.to_string()),
        Value::Boolean(flag) => Ok(flag.to_string()),
        _ => Err(say::value::ONE_VALUE),
    }
}

/// The items of a list, as text.
fn items(value: &Value) -> Option<Vec<String>> {
    value.as_array()?.iter().map(|item| text(item).ok()).collect()
}

fn within(value: &Value, read: fn(&str) -> Option<f64>, range: RangeInclusive<f64>) -> Option<f64> {
    read(&text(value).ok()?).filter(|number| range.contains(number))
}

/// Reads two numbers, given as a list or as one text.
fn pair(value: &Value, read: fn(&str) -> Option<f64>) -> Option<[f64; 2]> {
    let Some(items) = items(value) else { return units::pair(&text(value).ok()?, read) };
    items.iter().map(|item| read(item)).collect::<Option<Vec<f64>>>()?.try_into().ok()
}

fn count(value: &Value, range: RangeInclusive<u32>) -> Option<usize> {
    let number = text(value).ok()?.trim().trim_end_matches(".0").parse().ok()?;
    range.contains(&number).then_some(number as usize)
}

fn whole(number: &usize) -> Value {
    Value::Integer(*number as i64)
}

fn decimal(number: &f64) -> Value {
    if number.fract() == 0.0 { Value::Integer(*number as i64) } else { Value::Float(*number) }
}

fn degrees(typed: &str) -> Option<f64> {
    units::number(typed.trim().trim_end_matches(['°', 'º']).trim_end_matches("deg"))
}

fn version(value: &Value) -> Result<usize, Message> {
    const FORMAT: usize = 1;
    match Count::read(value)? {
        Count(FORMAT) => Ok(FORMAT),
        _ => Err(say::value::Format { format: FORMAT }.into()),
    }
}

fn blanks(value: &Value) -> Result<usize, Message> {
    count(value, 0..=limits::FACES as u32).ok_or(say::value::Blanks { most: limits::FACES }.into())
}

fn tags(value: &Value) -> Result<Vec<usize>, Message> {
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().map(|item| count(item, 1..=u32::MAX).ok_or(say::value::TAGS)).collect()
}

fn name(value: &Value) -> Result<String, Message> {
    short(tidy(&text(value)?))
}

fn lines(value: &Value) -> Result<String, Message> {
    short(text(value)?.trim().lines().map(tidy).collect::<Vec<_>>().join("\n"))
}

fn short(words: String) -> Result<String, Message> {
    let most = limits::NAME_CHARACTERS;
    if words.chars().count() > most { Err(say::value::TooLong { most }.into()) } else { Ok(words) }
}

fn link(value: &Value) -> Result<String, Message> {
    text(value).ok().filter(|path| !path.trim().is_empty()).ok_or(say::value::LINK)
}

fn sized(size: Size, named: &[(&str, Size)]) -> Value {
    match named.iter().find(|(_, own)| *own == size) {
        Some(&(name, _)) => name.into(),
        None => format!("{}x{}mm", size.w, size.h).into(),
    }
}

fn offset(value: &Value) -> Result<Point, Message> {
    let hint = if value.is_array() { say::value::OFFSET_LIST } else { say::value::OFFSET };
    pair(value, units::length).map(|[x, y]| point(x, y)).ok_or(hint)
}

fn scale(value: &Value) -> Result<[f64; 2], Message> {
    let per_cent = |typed: &str| units::number(typed.trim().trim_end_matches('%'));
    let is_plausible = |scale: &[f64; 2]| scale.iter().all(|number| SCALE.contains(number));
    let one_for_both = || within(value, per_cent, SCALE).map(|both| [both; 2]);
    pair(value, per_cent).filter(is_plausible).or_else(one_for_both).ok_or(say::value::SCALE)
}

impl<K: Keyword> Notation for K {
    fn read(value: &Value) -> Result<Self, Message> {
        Self::parse(&text(value)?)
    }

    fn write(&self) -> Value {
        self.word().into()
    }

    fn domain() -> Domain {
        Domain::Words { words: Self::ALL.iter().map(|&(word, _)| word).collect() }
    }
}

impl Notation for bool {
    fn read(value: &Value) -> Result<Self, Message> {
        look_up(&text(value)?, &[("true", true), ("false", false), ("yes", true), ("no", false)])
    }

    fn write(&self) -> Value {
        Value::Boolean(*self)
    }

    fn domain() -> Domain {
        Domain::Switch
    }
}

impl Notation for Language {
    fn read(value: &Value) -> Result<Self, Message> {
        let words = Self::all().map(Self::code).collect::<Vec<_>>().join(", ");
        Self::named(&text(value)?).ok_or(say::words::OtherLanguage { words }.into())
    }

    fn write(&self) -> Value {
        self.code().into()
    }

    fn domain() -> Domain {
        Domain::Named { words: Self::all().map(Self::code).collect() }
    }
}

impl Notation for Rgb {
    fn read(value: &Value) -> Result<Self, Message> {
        palette::parse(&text(value)?).ok_or(say::value::COLOUR)
    }

    fn write(&self) -> Value {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}").into()
    }
}

/// A list of names. One name needs no brackets, and a place needs no quotes.
impl Notation for Vec<Name> {
    fn read(value: &Value) -> Result<Self, Message> {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        items.iter().map(Name::read).collect()
    }

    fn write(&self) -> Value {
        let item = |Name(name): &Name| match name.parse() {
            Ok(place) if whole(&place).to_string() == *name => whole(&place),
            _ => name.as_str().into(),
        };
        Value::Array(self.iter().map(item).collect())
    }
}

impl Notation for Crop {
    fn read(value: &Value) -> Result<Self, Message> {
        /// The range of a crop's numbers. Further off the photo, they are pixels or per cent, not
        /// fractions.
        const NEAR: RangeInclusive<f64> = -1.0..=2.0;
        const SMALLEST: f64 = 0.001;
        let Some(items) = items(value) else {
            let words = [("auto", Self::Auto), ("none", Self::None)];
            let word = look_up(&text(value).unwrap_or_default(), &words);
            return word.map_err(|advice| {
                say::value::Either { first: advice, second: say::value::CROP }.into()
            });
        };
        let numbers: Option<Vec<f64>> = items.iter().map(|item| fraction(item)).collect();
        let Some(&[x, y, w, h]) = numbers.as_deref() else { return Err(say::value::CROP) };
        match [x, y, w, h].iter().all(|number| NEAR.contains(number)) && w.min(h) >= SMALLEST {
            true => Ok(Self::Part(rect(x, y, w, h))),
            false => Err(say::value::CROP_WITHIN),
        }
    }

    fn write(&self) -> Value {
        match *self {
            Self::Auto => "auto".into(),
            Self::None => "none".into(),
            Self::Part(Rect { x, y, w, h }) => vec![x, y, w, h].into(),
        }
    }
}

fn fraction(typed: &str) -> Option<f64> {
    let typed = typed.replace(',', ".");
    match typed.trim().strip_suffix('%') {
        Some(per_cent) => per_cent.trim().parse().ok().map(|per_cent: f64| per_cent / 100.0),
        None => typed.trim().parse().ok(),
    }
}

impl Notation for Vec<BrushStroke> {
    fn read(value: &Value) -> Result<Self, Message> {
        /// The range of a stroke's numbers. It may leave the photo, but further off its numbers are
        /// pixels.
        const NEAR: RangeInclusive<f64> = -4.0..=5.0;
        let spot = |value: &Value| {
            let [x, y] = pair(value, fraction)?;
            (NEAR.contains(&x) && NEAR.contains(&y)).then(|| point(x, y))
        };
        let stroke = |value: &Value| {
            let keys = value.as_table().filter(|keys| keys.len() == 3)?;
            Some(BrushStroke {
                paint: Paint::read(keys.get("paint")?).ok()?,
                radius: within(keys.get("radius")?, fraction, 0.0..=1.0)?,
                points: keys.get("points")?.as_array()?.iter().map(spot).collect::<Option<_>>()?,
            })
        };
        let strokes = value.as_array().and_then(|strokes| strokes.iter().map(stroke).collect());
        strokes.ok_or(say::value::STROKES)
    }

    fn write(&self) -> Value {
        let stroke = |BrushStroke { paint, radius, points }: &BrushStroke| {
            let points: Vec<Vec<f64>> = points.iter().map(|at| vec![at.x, at.y]).collect();
            let keys =
                [("paint", paint.write()), ("radius", (*radius).into()), ("points", points.into())];
            Value::Table(keys.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
        };
        Value::Array(self.iter().map(stroke).collect())
    }
}

impl Notation for Pose {
    fn read(value: &Value) -> Result<Self, Message> {
        let part = |(key, value): (&String, &Value)| {
            let words = items(value).map(|items| items.join(", ")).or_else(|| text(value).ok())?;
            Some((tidy(key), tidy(&words)))
        };
        let parts = value.as_table().and_then(|table| table.iter().map(part).collect());
        parts.map(Self::new).ok_or(say::value::POSE)
    }

    fn write(&self) -> Value {
        let parts = self.parts.iter().map(|(key, words)| (key.clone(), words.as_str().into()));
        Value::Table(parts.collect())
    }
}
