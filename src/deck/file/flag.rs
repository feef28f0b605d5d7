//! How a key of the deck file is given on the command line.

pub struct Flag {
    pub group: Group,
    /// The flag's name, without its dashes.
    pub name: &'static str,
    /// The placeholder for the flag's value in the help, such as `SIZE`. A switch has none.
    pub value_name: &'static str,
}

/// Flags that the same commands take, and that the help lists together.
pub struct Group {
    pub heading: Option<&'static str>,
    pub scope: Scope,
}

/// The kind of setting that a flag changes. Each command takes the flags of some scopes, and each
/// is a bit.
#[derive(Clone, Copy)]
pub enum Scope {
    Words = 1,
    Ideas = 2,
    Pages = 4,
    TwoSidedPages = 8,
    Cards = 16,
    Game = 32,
}

pub const GENERAL: Group = Group { heading: None, scope: Scope::Words };
pub const DECK: Group = Group { heading: Some("The deck"), scope: Scope::Cards };
pub const IDEAS: Group = Group { scope: Scope::Ideas, ..DECK };
pub const PAPER: Group = Group { heading: Some("Paper and ink"), scope: Scope::Pages };
pub const SHEETS: Group = Group { scope: Scope::Cards, ..PAPER };
pub const PRINTER: Group =
    Group { heading: Some("Backs, and correcting a printer"), scope: Scope::TwoSidedPages };
pub const BACKS: Group = Group { scope: Scope::Cards, ..PRINTER };
pub const EXTRAS: Group = Group { heading: Some("Box and booklet"), scope: Scope::Game };
