//! Small pictures of anything: colours, weights or masks.

use std::ops::{Index, IndexMut};

use image::{RgbImage, RgbaImage};

use super::bilinear::Bilinear;
use crate::base::geom::{Point, Rect, Size, Transform, point, rect};
use crate::draw::pixels::{self, Filter, Samples, pixel_size};

/// A cell's column and row.
pub type Cell = [usize; 2];

/// The steps from a cell to the eight round it.
pub const NEIGHBOURS: [[isize; 2]; 8] =
    [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

#[derive(Clone)]
pub struct Grid<T> {
    pub width: usize,
    pub height: usize,
    /// The grid's cells, row by row.
    pub cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn from_fn(width: usize, height: usize, cell: impl Fn(usize, usize) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        (0..height).for_each(|y| cells.extend((0..width).map(|x| cell(x, y))));
        Self { width, height, cells }
    }

    pub fn size(&self) -> Size {
        pixel_size(self.width as u32, self.height as u32)
    }

    pub fn at(&self, x: usize, y: usize) -> T {
        self.cells[y * self.width + x]
    }

    /// The cell under a point that is given in fractions, or else the nearest.
    pub fn under(&self, spot: Point) -> T {
        let index = |share: f64, cells: usize| ((share * cells as f64) as usize).min(cells - 1);
        self.at(index(spot.x, self.width), index(spot.y, self.height))
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Grid<U> {
        self.with(self.cells.iter().map(|&cell| change(cell)).collect())
    }

    pub fn zip<U: Copy, V>(&self, other: &Grid<U>, join: impl Fn(T, U) -> V) -> Grid<V> {
        self.with(self.cells.iter().zip(&other.cells).map(|(&a, &b)| join(a, b)).collect())
    }

    /// The grid at half size: every other cell of every other row.
    pub fn thinned(&self) -> Self {
        Self::from_fn(self.width.div_ceil(2), self.height.div_ceil(2), |x, y| self.at(2 * x, 2 * y))
    }

    /// The grid with left and right changed over.
    pub fn mirrored(&self) -> Self {
        self.with(self.cells.chunks(self.width).flat_map(|row| row.iter().rev().copied()).collect())
    }

    /// The grid with rows and columns changed over.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.at(y, x))
    }

    /// A grid of the same shape, with a value for each position.
    pub fn alike<U: Copy>(&self, value: impl Fn(Cell) -> U) -> Grid<U> {
        Grid::from_fn(self.width, self.height, |x, y| value([x, y]))
    }

    /// The position of every cell, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Cell> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| [x, y]))
    }

    /// The cell that a step leads to, unless that is off the grid.
    #[inline]
    pub fn step(&self, [x, y]: Cell, by: [isize; 2]) -> Option<Cell> {
        let (x, y) = (x.checked_add_signed(by[0])?, y.checked_add_signed(by[1])?);
        (x < self.width && y < self.height).then_some([x, y])
    }

    /// How many cells lie between this one and the nearest edge.
    pub fn depth(&self, [x, y]: Cell) -> usize {
        x.min(y).min(self.width - 1 - x).min(self.height - 1 - y)
    }

    /// A grid of the same shape, with these cells.
    pub fn with<U>(&self, cells: Vec<U>) -> Grid<U> {
        Grid { width: self.width, height: self.height, cells }
    }

    pub fn is_on_edge(&self, index: usize) -> bool {
        self.depth([index % self.width, index / self.width]) == 0
    }

    /// The box round these cells, in fractions.
    pub fn bounds(&self, indices: impl IntoIterator<Item = usize>) -> Option<Rect> {
        let corner = |i: usize| point((i % self.width) as f64, (i / self.width) as f64);
        let Rect { x, y, w, h } = Rect::enclosing(indices.into_iter().map(corner))?;
        let size = self.size();
        Some(rect(x / size.w, y / size.h, (w + 1.0) / size.w, (h + 1.0) / size.h))
    }

    /// Applies a 3 × 3 filter `times` over, by `join`ing each three cells across and then down.
    /// Edge cells stand in for those beyond them.
    pub fn spread(&self, times: usize, join: impl Fn(T, T, T) -> T) -> Self {
        let (width, height) = (self.width, self.height);
        let (mut cells, mut across) = (self.cells.clone(), Vec::with_capacity(width * height));
        for _ in 0..times {
            across.clear();
            for row in cells.chunks(width) {
                across.push(join(row[0], row[0], row[1.min(width - 1)]));
                across.extend(row.windows(3).map(|three| join(three[0], three[1], three[2])));
                if let [.., before, last] = *row {
                    across.push(join(before, last, last));
                }
            }
            cells.clear();
            let row = |y: usize| &across[y.min(height - 1) * width..][..width];
            for y in 0..height {
                let threes = row(y.saturating_sub(1)).iter().zip(row(y)).zip(row(y + 1));
                cells.extend(threes.map(|((&above, &cell), &below)| join(above, cell, below)));
            }
        }
        self.with(cells)
    }

    /// The patches of cells that `belong`, each reached in steps between neighbours that `join`.
    pub fn patches(
        &self,
        belong: impl Fn(T) -> bool,
        join: impl Fn(T, T) -> bool,
    ) -> Vec<Vec<usize>> {
        let mut is_free = self.map(belong).cells;
        let mut patches = Vec::new();
        for start in 0..self.cells.len() {
            if !std::mem::take(&mut is_free[start]) {
                continue;
            }
            let (mut patch, mut done) = (vec![start], 0);
            while let Some(&index) = patch.get(done) {
                for next in self.neighbours(index) {
                    if is_free[next] && join(self.cells[index], self.cells[next]) {
                        is_free[next] = false;
                        patch.push(next);
                    }
                }
                done += 1;
            }
            patches.push(patch);
        }
        patches
    }

    /// The four cells beside a cell. One on the edge is its own neighbour there.
    pub fn neighbours(&self, index: usize) -> [usize; 4] {
        let (x, y) = (index % self.width, index / self.width);
        [
            index - usize::from(x > 0),
            index + usize::from(x + 1 < self.width),
            index - usize::from(y > 0) * self.width,
            index + usize::from(y + 1 < self.height) * self.width,
        ]
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;
    fn index(&self, [x, y]: Cell) -> &T {
        &self.cells[y * self.width + x]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, [x, y]: Cell) -> &mut T {
        &mut self.cells[y * self.width + x]
    }
}

impl<const N: usize> Grid<[u8; N]> {
    /// Resamples a `part` of the grid, given in fractions of it, to a new size.
    pub fn scaled(&self, part: Rect, size: Size) -> Self {
        let data = self.cells.as_flattened();
        Self::resampled(
            Samples { data, width: self.width as u32, height: self.height as u32 },
            part,
            size,
        )
    }

    fn resampled(samples: Samples, part: Rect, size: Size) -> Self {
        let [width, height] = pixels::whole_pixels(size);
        let cells = samples.scaled(part, [width, height], Filter::Bilinear).as_chunks().0.to_vec();
        Self { width: width as usize, height: height as usize, cells }
    }

    /// Samples this grid into one of `size` cells, whose middles `to_self` maps onto it. Edges are
    /// repeated.
    pub fn warped(&self, to_self: Transform, size: Size) -> Self {
        let [width, height] = pixels::whole_pixels(size);
        let sampler = Bilinear::new(&self.cells, self.width);
        Self::from_fn(width as usize, height as usize, |x, y| {
            sampler.at(to_self.apply(point(x as f64 + 0.5, y as f64 + 0.5)))
        })
    }

    pub fn blurred(&self, times: usize) -> Self {
        let mean =
            |a: u8, b: u8, c: u8| ((u16::from(a) + u16::from(b) + u16::from(c) + 1) / 3) as u8;
        self.spread(times, |a, b, c| std::array::from_fn(|i| mean(a[i], b[i], c[i])))
    }
}

impl Grid<[u8; 3]> {
    /// A grid of a `part` of an image, given in fractions of it, at a new size.
    pub fn of(image: &RgbImage, part: Rect, size: Size) -> Self {
        Self::resampled(Samples::of(image), part, size)
    }

    pub fn into_image(self) -> RgbImage {
        RgbImage::from_raw(self.width as u32, self.height as u32, self.cells.into_flattened())
            .expect("three bytes a cell")
    }
}

impl From<&RgbImage> for Grid<[u8; 3]> {
    fn from(image: &RgbImage) -> Self {
        let cells = image.as_chunks().0.to_vec();
        Self { width: image.width() as usize, height: image.height() as usize, cells }
    }
}

impl Grid<[u8; 4]> {
    pub fn of_rgba(image: &RgbaImage, part: Rect, size: Size) -> Self {
        let (width, height) = image.dimensions();
        Self::resampled(Samples { data: image, width, height }, part, size)
    }

    pub fn into_image(self) -> RgbaImage {
        RgbaImage::from_raw(self.width as u32, self.height as u32, self.cells.into_flattened())
            .expect("four bytes a cell")
    }
}

impl Grid<Option<[u8; 3]>> {
    /// Fills each empty cell smoothly from the colours round it. If all are empty, the result is
    /// white.
    pub fn mended(&self) -> Grid<[u8; 3]> {
        if self.cells.len() == 1 || self.cells.iter().all(Option::is_some) {
            return self.map(|cell| cell.unwrap_or([u8::MAX; 3]));
        }
        let halved = Self::from_fn(self.width.div_ceil(2), self.height.div_ceil(2), |x, y| {
            let (right, below) =
                ((2 * x + 1).min(self.width - 1), (2 * y + 1).min(self.height - 1));
            let block = [(2 * x, 2 * y), (right, 2 * y), (2 * x, below), (right, below)];
            mean(block.into_iter().filter_map(|(x, y)| self.at(x, y)))
        });
        self.zip(&halved.mended().scaled(pixels::ALL, self.size()), Option::unwrap_or)
    }
}

fn mean(colours: impl Iterator<Item = [u8; 3]>) -> Option<[u8; 3]> {
    let (mut sum, mut count) = ([0; 3], 0);
    for colour in colours {
        sum = std::array::from_fn(|i| sum[i] + u32::from(colour[i]));
        count += 1;
    }
    (count > 0).then(|| sum.map(|channel| ((channel + count / 2) / count) as u8))
}
