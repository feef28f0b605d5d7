//! What every card and page is made from: colours, type, drawings, symbols and layout.

pub mod cast;
mod drawings;
pub mod greys;
mod layout;
mod lettering;
mod logo;
mod ornament;
mod palette;
mod paper;
pub mod pattern;
pub mod symbol;
mod theme;

pub use drawings::Drawing;
pub use layout::{Column, Row, arrange, band};
pub use lettering::team_name;
pub use ornament::CORNER;
pub use palette::{CREAM, RED, SUN, TEAL};
pub use paper::{CANVAS, HEADING};
pub use theme::Theme;
