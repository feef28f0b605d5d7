//! What is drawn on a sheet besides its cards, and the sheet that measures a printer.

mod calibration;
mod ground;
pub mod marks;
mod notes;

pub use calibration::Calibration;
pub use ground::ground;
pub use notes::{Label, making, pile_size, size_check};
