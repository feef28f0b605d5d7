//! Reads the value after a flag.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};

use crate::base::keyword::Keyword;
use crate::world::{Disk, World};

pub fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    let words = PossibleValuesParser::new(K::ALL.iter().map(|&(word, _)| word));
    words.try_map(|word| K::parse(&word).map_err(|hint| hint.to_string()))
}

/// Parses a path and expands `~`, which a shell leaves alone in quotes, after `=`, and on Windows.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| match (path.strip_prefix("~"), Disk.home()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    })
}

/// Parses a path that must end in `.pdf`, so that a slip such as `--report deck.toml` harms
/// nothing.
pub fn pdf_path() -> impl TypedValueParser<Value = PathBuf> {
    path().try_map(|path| match path.extension().is_some_and(|it| it.eq_ignore_ascii_case("pdf")) {
        true => Ok(path),
        false => Err("Give a name that ends in .pdf."),
    })
}
