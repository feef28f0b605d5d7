//! Sets keys by their names, as a flag or a line of the deck file would.

use toml::Value;

use crate::art::Crop;
use crate::base::geom::rounded;
use crate::base::limits;
use crate::base::problem::{Code, Problem};
use crate::deck::file::{Count, DeckFile, FaceKeys, Name, Notation, Section};
use crate::editor::protocol::{Keys, Refusal};
use crate::editor::view::Contents;
use crate::words::{Message, say};

/// Fine enough for one pixel in ten thousand, and short enough to read in the deck file.
const DECIMALS: i32 = 4;

pub fn set(contents: &Contents, keys: &Keys) -> Result<DeckFile, Refusal> {
    let mut file = contents.file().clone();
    for (key, value) in keys {
        let outcome = match key.split('.').collect::<Vec<_>>()[..] {
            ["cover"] => cover(contents, value.as_ref()).map(|names| file.top.cover = names),
            ["colours"] => count_of_teams(value.as_ref())
                .map(|count| file.colours.resize_with(count, Default::default)),
            ["colour", team, name] => {
                let count = file.colours.len().max(contents.deck.teams.len());
                file.colours.resize_with(count, Default::default);
                let team = team.parse().ok().and_then(|team: usize| file.colours.get_mut(team));
                set_on(team.ok_or(Refusal::Stale)?, name, value)
            }
            _ => set_setting(&mut file, key, value),
        };
        outcome.map_err(|hint| refused(key, hint))?;
    }
    Ok(file)
}

/// Keys to try, as if they were flags.
pub fn flags(keys: &Keys) -> Result<DeckFile, Refusal> {
    let mut flags = DeckFile::default();
    for (key, value) in keys {
        set_setting(&mut flags, key, value).map_err(|hint| refused(key, hint))?;
    }
    Ok(flags)
}

pub fn set_on_face(entry: &mut FaceKeys, keys: &Keys) -> Result<(), Refusal> {
    for (key, value) in keys {
        set_on(entry, key, value).map_err(|hint| refused(key, hint))?;
    }
    Ok(())
}

/// Sets the crop and the turn that it refers to.
pub fn frame(entry: &mut FaceKeys, crop: Option<Crop>, rotate: Option<f64>) -> Result<(), Refusal> {
    // A crop in numbers is never turned unasked, so a turn of nothing needs no key.
    let rotate = rotate.filter(|&degrees| degrees != 0.0);
    let keys = [("crop", crop.as_ref().map(Crop::write)), ("rotate", rotate.map(Value::Float))];
    set_on_face(entry, &keys.map(|(key, value)| (key.to_owned(), value)).into())
}

fn set_setting(file: &mut DeckFile, key: &str, value: &Option<Value>) -> Result<(), Message> {
    match key.split_once('.') {
        Some(("print", name)) => set_on(&mut file.print, name, value),
        Some(("cards", name)) => set_on(&mut file.cards, name, value),
        Some(("rules", name)) => set_on(&mut file.rules, name, value),
        _ => set_on(&mut file.top, key, value),
    }
}

fn set_on(section: &mut impl Section, key: &str, value: &Option<Value>) -> Result<(), Message> {
    // A path from the page would let it read any file, so files come only as uploads.
    if key == "art" || (["font", "back"].contains(&key) && value.is_some()) {
        return Err(say::editor::ADD_THE_FILE);
    }
    section.set(key, value.clone().map(tidied))
}

fn tidied(value: Value) -> Value {
    match value {
        Value::Float(number) => rounded(number, DECIMALS).into(),
        Value::Array(items) => Value::Array(items.into_iter().map(tidied).collect()),
        other => other,
    }
}

/// The names of the faces at these positions.
fn cover(contents: &Contents, value: Option<&Value>) -> Result<Option<Vec<Name>>, Message> {
    let name = |position: &Value| {
        let face = contents.deck.faces.get(usize::try_from(position.as_integer()?).ok()?)?;
        Some(Name(face.name.clone()))
    };
    let Some(value) = value else { return Ok(None) };
    let names = value.as_array().and_then(|positions| positions.iter().map(name).collect());
    let names: Vec<Name> = names.ok_or(say::editor::CHOOSE_FACES)?;
    Ok(Some(names).filter(|names| !names.is_empty()))
}

fn count_of_teams(value: Option<&Value>) -> Result<usize, Message> {
    let Count(count) = value.map_or(Ok(Count(0)), Count::read)?;
    limits::check_colours(count).map(|()| count).map_err(|problem| problem.details.message)
}

fn refused(key: &str, hint: Message) -> Refusal {
    Problem::error(Code::BadValue, say::editor::BAD_VALUE, hint).under(key).into()
}
