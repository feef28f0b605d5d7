//! What a deck file says, before any picture is read.

use std::path::{Path, PathBuf};

use toml::de::DeValue;

use super::names::tidy;
use super::pictures::Source;
use super::table::{self, Table, text};
use super::{colours, syntax};
use crate::art::Crop;
use crate::colour::Rgb;
use crate::deck::Pose;
use crate::diag::{Code, Place, Problem, Sink};
use crate::geom::{Point, Size, point, rect};
use crate::keyword::{Keyword, look_up};
use crate::language::Language;
use crate::print::Choices;
use crate::{limits, units};

const FORMAT: usize = 1;
const LONGEST_NAME: usize = 300;

#[derive(Default)]
pub struct Manifest {
    pub place: Option<Place>,
    /// Where its paths start from.
    pub folder: PathBuf,
    pub title: Option<(String, Place)>,
    pub choices: Choices,
    pub large: Option<Size>,
    pub small: Option<Size>,
    pub captions: bool,
    pub font: Option<Link>,
    pub draw: Option<usize>,
    pub race: Option<usize>,
    pub colours: Vec<ColourEntry>,
    pub faces: Vec<FaceEntry>,
}

/// A path as typed.
#[derive(Clone)]
pub struct Link {
    pub typed: String,
    pub place: Place,
}

#[derive(Clone, Default)]
pub struct ColourEntry {
    pub name: Option<String>,
    pub ink: Option<Rgb>,
    pub back: Option<Link>,
    pub place: Option<Place>,
}

#[derive(Clone)]
pub struct FaceEntry {
    pub name: Option<String>,
    pub art: Art,
    pub pose: Option<Pose>,
    pub crop: Crop,
    pub place: Option<Place>,
}

#[derive(Clone)]
pub enum Art {
    Typed(Link),
    Found(Source),
}

impl FaceEntry {
    pub fn of(source: Source) -> Self {
        Self { name: None, art: Art::Found(source), pose: None, crop: Crop::Auto, place: None }
    }
}

/// A key with a bad value is reported and left at its default.
pub fn read(file: &Path, bytes: &[u8], sink: &mut Sink) -> Option<Manifest> {
    let typed = sink.take(syntax::text(file, bytes))?;
    let entries = syntax::parse(file, &typed, sink)?;
    let source = table::Source::new(file, &typed, sink);
    let top = source.open(&entries, "", 0);
    top.parse("format", format);
    let (print, cards, rules) = (top.section("print"), top.section("cards"), top.section("rules"));
    let (mut colours, faces) = (top.list("colour", "[[colour]]"), top.list("face", "[[face]]"));
    colours.extend(top.list("color", "[[colour]]"));
    if let Err(problem) = limits::check_faces(faces.len()).and(limits::check_colours(colours.len())) {
        top.report(problem.at(Place::file(file)));
        return None;
    }
    let mut colours: Vec<ColourEntry> = colours.into_iter().map(colour).collect();
    colours.sort_by_key(|colour| colour.place.as_ref().and_then(|place| Some(place.line.as_ref()?.number)));
    Some(Manifest {
        place: Some(Place::file(file)),
        folder: file.parent().unwrap_or(Path::new("")).to_owned(),
        title: top.placed("title", name).filter(|(title, _)| !title.is_empty()),
        choices: Choices {
            language: top.parse("language", Language::parse),
            fill: top.parse("fill", flag),
            paper: print.parse("paper", units::paper),
            backs: print.parse("backs", Keyword::parse),
            back_offset: print.get("back_offset", offset),
            ink: print.parse("ink", Keyword::parse),
            stock: print.parse("stock", units::stock),
            sleeves: print.parse("sleeves", flag),
            faces: rules.parse("faces", count),
        },
        large: cards.parse("large", units::card),
        small: cards.parse("small", units::card),
        captions: cards.parse("captions", flag).unwrap_or(false),
        font: link(cards, "font"),
        draw: rules.parse("draw", count),
        race: rules.parse("race", count),
        colours,
        faces: faces.into_iter().map(face).collect(),
    })
}

fn colour(table: Table) -> ColourEntry {
    let name = table.get("name", name).filter(|name| !name.is_empty());
    ColourEntry { name, ink: table.parse("ink", colours::parse), back: link(table, "back"), place: Some(table.place()) }
}

fn face(table: Table) -> FaceEntry {
    if !table.has("art") {
        let hint = "Add a line such as art = \"art/fish.svg\", or art = \"builtin:fish\".";
        table.report(Problem::error(Code::MissingArt, "This face has no `art`.", hint));
    }
    FaceEntry {
        name: table.get("name", name).filter(|name| !name.is_empty()),
        art: link(table, "art").map_or(Art::Found(Source::Missing), Art::Typed),
        pose: table.get("pose", pose),
        crop: table.get("crop", crop).unwrap_or(Crop::Auto),
        place: Some(table.place()),
    }
}

fn link(table: Table, key: &str) -> Option<Link> {
    let path = |value: &DeValue| {
        text(value).ok().filter(|path| !path.trim().is_empty()).ok_or("Give a file's name, in quotes.".into())
    };
    table.placed(key, path).map(|(typed, place)| Link { typed, place })
}

fn format(typed: &str) -> Result<(), String> {
    match count(typed)? {
        FORMAT => Ok(()),
        _ => Err(format!("This version of the program reads format {FORMAT}: update it to open this deck.")),
    }
}

fn name(value: &DeValue) -> Result<String, String> {
    let name = tidy(&text(value)?);
    if name.chars().count() > LONGEST_NAME {
        Err(format!("Keep it under {LONGEST_NAME} characters."))
    } else {
        Ok(name)
    }
}

fn count(typed: &str) -> Result<usize, String> {
    let number = typed.trim().trim_end_matches(".0").parse::<u32>().ok().filter(|&number| number > 0);
    number.map(|number| number as usize).ok_or_else(|| "Give a whole number, from 1 up.".into())
}

fn flag(typed: &str) -> Result<bool, String> {
    look_up(typed, &[("true", true), ("false", false), ("yes", true), ("no", false)])
}

/// The items of a list, as text.
fn items(value: &DeValue) -> Option<Vec<String>> {
    value.as_array()?.iter().map(|item| text(item.get_ref()).ok()).collect()
}

fn offset(value: &DeValue) -> Result<Point, String> {
    let Some(items) = items(value) else { return units::offset(&text(value)?) };
    match items.iter().map(|item| units::length(item)).collect::<Vec<_>>()[..] {
        [Some(x), Some(y)] => Ok(point(x, y)),
        _ => Err("Give two lengths in mm, with a point and not a decimal comma, as in [1.5, -0.5].".into()),
    }
}

fn crop(value: &DeValue) -> Result<Crop, String> {
    const SHAPE: &str = "[left, top, width, height] as fractions of the photo, with a point and not a decimal comma, \
        as in [0.2, 0.1, 0.6, 0.8]";
    let Some(items) = items(value) else {
        let word = look_up(&text(value).unwrap_or_default(), &[("auto", Crop::Auto), ("none", Crop::None)]);
        return word.map_err(|advice| format!("{advice} Or give {SHAPE}."));
    };
    let fraction = |item: &String| match item.replace(',', ".").trim().split_once('%') {
        Some((percent, "")) => percent.trim().parse().ok().map(|percent: f64| percent / 100.0),
        _ => item.replace(',', ".").trim().parse().ok(),
    };
    let [Some(x), Some(y), Some(w), Some(h)] = items.iter().map(fraction).collect::<Vec<_>>()[..] else {
        return Err(format!("Give {SHAPE}."));
    };
    // Thirds and the like are rounded, and may overshoot by a hair.
    let fits = |start: f64, length: f64| (0.0..=0.999).contains(&start) && length >= 0.001 && start + length <= 1.011;
    let within = |start: f64, length: f64| if start + length > 1.0 + 1e-9 { 1.0 - start } else { length };
    match fits(x, w) && fits(y, h) {
        true => Ok(Crop::Part(rect(x, y, within(x, w), within(y, h)))),
        false => Err("It must lie within the photo: in [left, top, width, height], each number is from 0 to 1, \
            and neither left + width nor top + height may be over 1."
            .into()),
    }
}

fn pose(value: &DeValue) -> Result<Pose, String> {
    let hint = "Give words under keys of your own, as in { eyes = \"wide\", mouth = \"pucker\" }.";
    let mut entries: Vec<_> = value.as_table().ok_or(hint)?.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    let part = |(key, value): (&toml::Spanned<toml::de::DeString>, &toml::Spanned<DeValue>)| {
        let words = items(value.get_ref()).map(|items| items.join(", ")).or_else(|| text(value.get_ref()).ok());
        Ok((tidy(key.get_ref()), tidy(&words.ok_or(hint)?)))
    };
    entries.into_iter().map(part).collect::<Result<_, String>>().map(Pose::new)
}
