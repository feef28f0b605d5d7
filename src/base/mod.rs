//! What every stage needs: geometry, units, colour, limits and problems.

pub mod colour;
pub mod embedded;
pub mod encoding;
pub mod geom;
pub mod guard;
pub mod keyword;
pub mod limits;
pub mod problem;
pub mod threads;
pub mod units;
