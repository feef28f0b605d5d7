//! The flags that set a key of the deck file. `deck/file/keys.rs` declares them.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint};
use toml::Value;

use super::values::path;
use crate::deck::file::flag::{Flag, Scope};
use crate::deck::file::{DeckFile, Domain, Key};
use crate::deck::load::Input;
use crate::world::{Disk, World};

/// The flags of the [`Scope`]s whose bits are in `SCOPES`, as the keys that they set.
pub struct Flags<const SCOPES: u8>(pub DeckFile);

const WORDS: u8 = Scope::Words as u8;
const IDEAS: u8 = WORDS | Scope::Ideas as u8;
const PRINTER: u8 = WORDS | Scope::Pages as u8 | Scope::TwoSidedPages as u8;
const CARDS: u8 = IDEAS | PRINTER | Scope::Cards as u8;

pub type LanguageFlag = Flags<WORDS>;
pub type IdeaFlags = Flags<IDEAS>;
pub type PageFlags = Flags<{ IDEAS | Scope::Pages as u8 }>;
pub type PrinterFlags = Flags<PRINTER>;
pub type CardFlags = Flags<CARDS>;
pub type GameFlags = Flags<{ CARDS | Scope::Game as u8 }>;

#[derive(Args)]
pub struct DeckPath {
    /// A deck file, or a folder or zip with deck.toml or pictures [default: ./deck.toml, else the
    /// built-in deck]
    #[arg(value_parser = path(), value_hint = ValueHint::AnyPath)]
    deck: Option<PathBuf>,
}

impl DeckPath {
    pub fn input(&self) -> Input<'_> {
        self.deck.as_deref().map_or(Input::Default, Input::Path)
    }
}

impl<const SCOPES: u8> Flags<SCOPES> {
    /// Every command-line flag in these scopes, with its key and that key's dotted path.
    fn all() -> impl Iterator<Item = (String, &'static Key, &'static Flag)> {
        let flags =
            DeckFile::keys().filter_map(|(path, key)| Some((path, key, key.flag.as_ref()?)));
        flags.filter(|(.., flag)| flag.group.scope as u8 & SCOPES != 0)
    }
}

impl<const SCOPES: u8> Args for Flags<SCOPES> {
    fn augment_args(command: Command) -> Command {
        let defaults = DeckFile::defaults(Disk.locale()).values();
        command.args(Self::all().map(|(path, key, flag)| argument(key, flag, defaults.get(&path))))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const SCOPES: u8> FromArgMatches for Flags<SCOPES> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(DeckFile::default());
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for (path, key, flag) in Self::all() {
            let value = match (key.domain)() {
                // A switch that is left out leaves its key to the deck file.
                Domain::Switch => matches.get_flag(flag.name).then_some(true.into()),
                _ => matches.get_one::<String>(flag.name).map(|typed| typed.as_str().into()),
            };
            self.0.set(&path, value).expect("the flag's parser has checked it");
        }
        Ok(())
    }
}

fn argument(key: &'static Key, flag: &Flag, default: Option<&Value>) -> Arg {
    let about = key.about.trim().trim_end_matches('.');
    let argument = Arg::new(flag.name).long(flag.name).help_heading(flag.group.heading);
    let check = |typed: &str| match (key.check)(&typed.into()) {
        Ok(()) => Ok(typed.to_owned()),
        Err(way_out) => Err(way_out.to_string()),
    };
    let mut help = about.to_owned();
    help.extend(default.map(|value| format!(" [default: {}]", as_typed(value))));
    let argument = match (key.domain)() {
        Domain::Switch => return argument.help(about).action(ArgAction::SetTrue),
        Domain::Words { words } => {
            argument.value_parser(PossibleValuesParser::new(words)).ignore_case(true)
        }
        Domain::Named { words } => {
            help += &format!(" [names: {}]", words.join(", "));
            argument.value_parser(check)
        }
        Domain::Range { min, .. } => argument.value_parser(check).allow_hyphen_values(min < 0.0),
        Domain::Text => argument.value_parser(check),
    };
    argument.help(help).value_name(flag.value_name)
}

fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Float(number) => number.to_string(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}
