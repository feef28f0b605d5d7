//! Sets keys by their names, as a flag or a line of the deck file would.

use std::collections::HashSet;

use toml::Value;

use super::roster::Roster;
use crate::art::Crop;
use crate::base::geom::{Rect, rounded};
use crate::base::problem::{Code, Problem};
use crate::deck::file::{DeckFile, FaceKeys, Notation, Section};
use crate::editor::protocol::{FaceId, Keys, Refusal};
use crate::words::{Message, say};

/// The decimals of a stored crop: fine enough for one pixel in ten thousand, and short enough to
/// read.
const DECIMALS: i32 = 4;

pub fn set(roster: &mut Roster, keys: &Keys, touched: &HashSet<FaceId>) -> Result<(), Refusal> {
    each(keys, |path, value| roster.file.set(path, value))?;
    if keys.0.contains_key("pack") {
        roster.release_built_in(touched);
    }
    if ["pack", "rules.faces", "fill"].iter().any(|key| keys.0.contains_key(*key)) {
        roster.make_whole();
    }
    Ok(())
}

/// Reads `keys` as temporary settings for a preview, which overrule the deck file as flags do.
pub fn flags(keys: &Keys) -> Result<DeckFile, Refusal> {
    let mut flags = DeckFile::default();
    each(keys, |path, value| flags.set(path, value)).map(|()| flags)
}

pub fn set_on(section: &mut impl Section, keys: &Keys) -> Result<(), Refusal> {
    each(keys, |name, value| section.set(name, value))
}

/// Sets a face's crop, and the rotation of the photo that the crop refers to.
pub fn frame(entry: &mut FaceKeys, crop: Rect, rotate: f64) -> Result<(), Refusal> {
    // A crop in numbers is never turned unasked, so a turn of nothing needs no key.
    let rotate = (rotate != 0.0).then_some(rotate.into());
    set_on(entry, &named([("crop", Some(Crop::Part(crop).write())), ("rotate", rotate)]))
}

pub fn named<'a>(keys: impl IntoIterator<Item = (&'a str, Option<Value>)>) -> Keys {
    Keys(keys.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
}

pub fn refused(key: &str, hint: Message) -> Refusal {
    Problem::error(Code::BadValue, say::editor::BAD_VALUE, hint).under(key).into()
}

fn each(
    Keys(keys): &Keys,
    mut set: impl FnMut(&str, Option<Value>) -> Result<(), Message>,
) -> Result<(), Refusal> {
    keys.iter().try_for_each(|(key, value)| {
        // A path from the page would let it read any file, so files come only as uploads.
        if key == "art"
            || (["cards.font", "back", "words"].contains(&key.as_str()) && value.is_some())
        {
            return Err(refused(key, say::editor::ADD_THE_FILE));
        }
        set(key, value.clone().map(tidied)).map_err(|hint| refused(key, hint))
    })
}

fn tidied(value: Value) -> Value {
    match value {
        Value::Float(number) => rounded(number, DECIMALS).into(),
        Value::Array(items) => Value::Array(items.into_iter().map(tidied).collect()),
        Value::Table(keys) => Value::Table(keys.into_iter().map(|(k, v)| (k, tidied(v))).collect()),
        other => other,
    }
}
