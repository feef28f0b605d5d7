//! One value for each square millimetre of a frame.

use std::ops::{Index, IndexMut};

/// Along a millimetre of a straightened frame. It is about 200 dpi, which is finer than a crayon.
pub const PIXELS: usize = 8;

/// Across and down.
pub type Cell = [usize; 2];

#[derive(Clone)]
pub struct Grid<T> {
    pub width: usize,
    pub height: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn new([width, height]: [usize; 2], value: impl FnMut(Cell) -> T) -> Self {
        Self { width, height, values: cells([width, height]).map(value).collect() }
    }

    /// Another of the same size.
    pub fn with<U>(&self, value: impl FnMut(Cell) -> U) -> Grid<U> {
        Grid::new([self.width, self.height], value)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells([self.width, self.height])
    }

    /// The cell itself, and those within `reach` of it across and down.
    pub fn around(&self, [x, y]: Cell, reach: [usize; 2]) -> impl Iterator<Item = Cell> + use<T> {
        let span =
            |at: usize, reach, side: usize| at.saturating_sub(reach)..side.min(at + reach + 1);
        let across = span(x, reach[0], self.width);
        span(y, reach[1], self.height).flat_map(move |y| across.clone().map(move |x| [x, y]))
    }

    /// How many cells lie between this one and the nearest edge.
    pub fn depth(&self, [x, y]: Cell) -> usize {
        x.min(y).min(self.width - 1 - x).min(self.height - 1 - y)
    }
}

impl Grid<bool> {
    /// Sets the `seeds`, and every cell that steps which `may_step` lead to. Gives those it set.
    pub fn flood(&mut self, seeds: Vec<Cell>, may_step: impl Fn(Cell, Cell) -> bool) -> Vec<Cell> {
        let mut reached = seeds;
        reached.iter().for_each(|&seed| self[seed] = true);
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            for to in self.around(from, [1, 1]) {
                if !self[to] && may_step(from, to) {
                    self[to] = true;
                    reached.push(to);
                }
            }
            next += 1;
        }
        reached
    }
}

fn cells([width, height]: [usize; 2]) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| [x, y]))
}

/// The rows of a cell, in the pixels of a picture that is `width` cells wide.
pub fn patch<T>(pixels: &[T], width: usize, [x, y]: Cell) -> impl Iterator<Item = &[T]> {
    let start = move |row: usize| ((y * PIXELS + row) * width + x) * PIXELS;
    (0..PIXELS).map(move |row| &pixels[start(row)..][..PIXELS])
}

/// The value that this share of the others are below.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<f32> = values.collect();
    let rank = (values.len().checked_sub(1)? as f32 * share) as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;
    fn index(&self, [x, y]: Cell) -> &T {
        &self.values[y * self.width + x]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, [x, y]: Cell) -> &mut T {
        &mut self.values[y * self.width + x]
    }
}
