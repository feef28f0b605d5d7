//! One value for each square millimetre of a frame.

use std::ops::{Index, IndexMut};

/// Along a millimetre of a straightened frame. It is about 200 dpi, which is finer than a crayon.
pub const PIXELS: usize = 8;

/// Across and down.
pub type Cell = [usize; 2];

pub const NEIGHBOURS: [[isize; 2]; 8] =
    [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

#[derive(Clone)]
pub struct Grid<T> {
    pub width: usize,
    pub height: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn new([width, height]: [usize; 2], mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value([x, y])));
        }
        Self { width, height, values }
    }

    /// Another of the same size.
    pub fn with<U>(&self, value: impl FnMut(Cell) -> U) -> Grid<U> {
        Grid::new([self.width, self.height], value)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| [x, y]))
    }

    #[inline]
    pub fn step(&self, [x, y]: Cell, by: [isize; 2]) -> Option<Cell> {
        let (x, y) = (x.checked_add_signed(by[0])?, y.checked_add_signed(by[1])?);
        (x < self.width && y < self.height).then_some([x, y])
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
            for way in NEIGHBOURS {
                if let Some(to) = self.step(from, way)
                    && !self[to]
                    && may_step(from, to)
                {
                    self[to] = true;
                    reached.push(to);
                }
            }
            next += 1;
        }
        reached
    }
}

/// Folds each column of samples down the height of a cell, for every row of cells.
pub fn down_cells<T: Copy + Default>(
    samples: &[u8],
    row: usize,
    fold: impl Fn(T, u8) -> T,
) -> Vec<T> {
    let mut folded = vec![T::default(); samples.len() / PIXELS];
    for (y, samples) in samples.chunks_exact(row).enumerate() {
        for (folded, &sample) in folded[y / PIXELS * row..].iter_mut().zip(samples) {
            *folded = fold(*folded, sample);
        }
    }
    folded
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
