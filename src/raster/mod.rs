//! Image processing on small grids of pixels: scaling, turning, masks and levels.

pub mod bilinear;
pub mod grid;
pub mod levels;
mod mask;
pub mod patch;
pub mod turn;
