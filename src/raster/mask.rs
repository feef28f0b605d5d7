//! Grids that say which cells belong to something, and grids that say how much.

use super::grid::{Cell, Grid, NEIGHBOURS};
use crate::base::geom::Size;
use crate::draw::pixels::ALL;

impl Grid<bool> {
    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell).count()
    }

    pub fn share(&self) -> f32 {
        self.count() as f32 / self.cells.len() as f32
    }

    pub fn and(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    pub fn and_not(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    pub fn or(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    pub fn eroded(&self, by: usize) -> Self {
        self.spread(by, |a, b, c| a & b & c)
    }

    pub fn dilated(&self, by: usize) -> Self {
        self.spread(by, |a, b, c| a | b | c)
    }

    /// A mask of the same shape, which marks the cells with these indices.
    pub fn marking(&self, indices: impl IntoIterator<Item = usize>) -> Self {
        let mut mask = self.map(|_| false);
        indices.into_iter().for_each(|index| mask.cells[index] = true);
        mask
    }

    /// The indices of the cells in each connected component.
    pub fn components(&self) -> Vec<Vec<usize>> {
        self.patches(|cell| cell, |_, _| true)
    }

    /// Flood-fills the mask from the `seeds`, by the steps that `may_step` allows, and gives the
    /// cells that it set.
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

    /// How many cells each cell is from the nearest marked one, to within a tenth.
    pub fn distances(&self) -> Grid<f32> {
        // A chamfer distance: whole numbers in nearly the ratio of 1 to √2.
        const STRAIGHT: u16 = 12;
        const DIAGONAL: u16 = 17;
        const FAR: u16 = u16::MAX - DIAGONAL;
        let mut steps = self.map(|is_marked| if is_marked { 0 } else { FAR });
        // Once from the top left, and once with the grid turned half round.
        for _ in 0..2 {
            let mut above = vec![FAR; self.width + 2];
            for row in steps.cells.chunks_exact_mut(self.width) {
                let threes = above.iter().zip(&above[1..]).zip(&above[2..]);
                for (cell, ((&left, &up), &right)) in row.iter_mut().zip(threes) {
                    *cell = (*cell).min(up + STRAIGHT).min(left.min(right) + DIAGONAL);
                }
                let mut before = FAR;
                for cell in row.iter_mut() {
                    before = (*cell).min(before + STRAIGHT);
                    *cell = before;
                }
                above[1..=self.width].copy_from_slice(row);
            }
            steps.cells.reverse();
        }
        steps.map(|steps| f32::from(steps) / f32::from(STRAIGHT))
    }
}

impl Grid<u8> {
    /// Sets the cells that a `mask` marks.
    pub fn fill(&mut self, mask: &Grid<bool>, value: u8) {
        for (cell, &is_marked) in self.cells.iter_mut().zip(&mask.cells) {
            *cell = if is_marked { value } else { *cell };
        }
    }

    /// The grid after a box blur of three by three cells, `times` over.
    pub fn softened(&self, times: usize) -> Self {
        self.spread(times, |a, b, c| ((u16::from(a) + u16::from(b) + u16::from(c) + 1) / 3) as u8)
    }

    /// The whole grid at a new size.
    pub fn stretched(&self, size: Size) -> Self {
        let Grid { width, height, cells } = self.map(|cell| [cell]).scaled(ALL, size);
        Self { width, height, cells: cells.into_flattened() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_are_nearly_straight_lines_in_every_direction() {
        let distances = Grid::from_fn(41, 31, |x, y| (x, y) == (20, 12)).distances();
        for cell @ [x, y] in distances.positions() {
            let exact = (x as f32 - 20.0).hypot(y as f32 - 12.0);
            assert!((distances[cell] - exact).abs() <= 0.09 * exact, "{cell:?}");
        }
    }
}
