//! The program's own drawings, each read once and dressed in whatever colour is asked for.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use super::RED;
use crate::art::Ink;
use crate::art::{built_in_drawing, inked};
use crate::base::colour::Rgb;
use crate::base::embedded;
use crate::base::geom::Size;
use crate::draw::{Content, Picture, Shape};

type Drawing = (Size, Vec<Shape>);

static ORIGINALS: LazyLock<HashMap<&str, (&str, OnceLock<Drawing>)>> = LazyLock::new(|| {
    embedded::drawings().map(|(name, source)| (name, (source, OnceLock::new()))).collect()
});

/// Gives the same picture for the same request, so that a PDF stores it once.
#[derive(Default)]
pub struct Wardrobe(Mutex<HashMap<(&'static str, Rgb), Picture>>);

impl Wardrobe {
    /// The drawing with its red changed to `colour`.
    pub fn dressed(&self, name: &'static str, colour: Rgb, ink: Ink) -> Picture {
        let (source, parsed) = &ORIGINALS[name];
        let (size, shapes) = parsed.get_or_init(|| built_in_drawing(source));
        let dress = |shape: &Shape| Shape {
            fill: shape.fill.map(|fill| if fill == RED { colour } else { fill }),
            ..shape.clone()
        };
        let make = || {
            inked(
                &Picture::new(*size, Content::Shapes(shapes.iter().map(dress).collect())),
                ink,
                *size,
            )
        };
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry((name, colour))
            .or_insert_with(make)
            .clone()
    }
}
