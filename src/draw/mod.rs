//! The display list that everything is composed into, and that every exporter reads.

mod bitmap;
mod degenerate;
mod emoji;
mod font;
mod frame;
mod installed;
mod path;
mod picture;
pub mod pixels;
mod run;
mod skia;
mod text;

pub use bitmap::{Bitmap, Detail, deflate};
pub use font::{Font, is_invisible};
pub use frame::{Document, Flip, Frame, Item, Page, Piece};
pub use installed::{Fonts, Installed};
pub use path::{Join, Path, Role, Segment, Shape, Stroke};
pub use picture::{Content, Picture};
pub use run::{Glyph, Run, SMALLEST_TEXT};
pub use text::{Style, is_right_to_left};
