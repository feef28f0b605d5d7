//! Where in a part of a photo there are people, as the segmentation model sees it.

use super::models::{self, SEGMENTATION_INPUT};
use crate::art::grid::Grid;
use crate::art::photo::head::fractions;
use crate::art::photo::survey::Glimpse;
use crate::art::turn::Turn;
use crate::base::geom::{Rect, Size, Transform};

/// A chance from this up is more likely a person's than not.
pub const EVEN_CHANCE: u8 = 128;

pub struct Silhouette {
    /// The part of the turned photo that was looked at, in its pixels. It is squeezed square.
    pub area: Rect,
    pub colours: Grid<[u8; 3]>,
    /// The chance that each cell is a person's, out of 255.
    pub chances: Grid<u8>,
}

/// The model errs differently on a picture that is shown to it differently.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Lightened,
    Mirrored,
}

impl Silhouette {
    /// The bytes of memory that one holds.
    pub const WEIGHT: usize = 4 * (SEGMENTATION_INPUT.w * SEGMENTATION_INPUT.h) as usize;

    /// `area` lies on the turned photo.
    pub fn of(photo: Glimpse, turn: Turn, area: Rect, showing: Showing) -> Self {
        let colours = photo.view(turn, fractions(area, turn.size()), SEGMENTATION_INPUT);
        let chances = match showing {
            Showing::Lightened => models::segment(&models::lightened(&colours)),
            Showing::Mirrored => models::segment(&colours.mirrored()).mirrored(),
        };
        Self { area, colours, chances }
    }

    /// The chances over another `area`, in a grid of this size. Beyond its own, the edge runs on.
    pub fn over(&self, area: Rect, cells: Size) -> Grid<u8> {
        let to_own = Transform::between(cells.rect(), area)
            .then(Transform::between(self.area, self.chances.size().rect()));
        self.chances.map(|chance| [chance]).warped(to_own, cells).map(|[chance]| chance)
    }

    /// The share of the area that is people's.
    pub fn share(&self) -> f32 {
        self.chances.map(|chance| chance >= EVEN_CHANCE).share()
    }
}
