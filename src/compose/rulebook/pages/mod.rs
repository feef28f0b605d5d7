//! The rulebook's pages, each a function from a composer to a canvas.

pub mod contents;
pub mod cover;
pub mod gallery;
pub mod quick;
pub mod race;
pub mod race_example;
pub mod rulings;
pub mod team_example;
pub mod teams;
