//! A grid that is laid over an area of a larger picture.

use super::grid::{Cell, Grid};
use crate::base::geom::{Point, Rect, Size, Transform, point, size};

#[derive(Clone)]
pub struct Patch<T> {
    /// The area that the grid covers, in the picture's pixels.
    pub area: Rect,
    pub grid: Grid<T>,
}

impl<T: Copy> Patch<T> {
    /// The size of one cell in the picture.
    pub fn cell(&self) -> Size {
        size(self.area.w / self.grid.width as f64, self.area.h / self.grid.height as f64)
    }

    /// Gives the place in the picture of a cell's middle.
    pub fn placing(&self) -> impl Fn(Cell) -> Point + use<T> {
        let (origin, Size { w, h }) = (self.area.origin(), self.cell());
        move |[x, y]| origin + point((x as f64 + 0.5) * w, (y as f64 + 0.5) * h)
    }

    /// A grid of the same shape, with a value for the place of each cell.
    pub fn map<U: Copy>(&self, value: impl Fn(Point) -> U) -> Grid<U> {
        let place = self.placing();
        self.grid.alike(|cell| value(place(cell)))
    }

    /// The places of the cells that pass a `test`.
    pub fn spots(&self, test: impl Fn(T) -> bool) -> impl Iterator<Item = Point> {
        self.grid.positions().filter(move |&cell| test(self.grid[cell])).map(self.placing())
    }

    /// The cells within `radius` of a straight line, and how far each is from it.
    pub fn along(
        &self,
        ends: [Point; 2],
        radius: f64,
    ) -> impl Iterator<Item = (Cell, f64)> + use<T> {
        let reach = Rect::enclosing(ends).unwrap_or_default().inset(-radius);
        let reach = Transform::between(self.area, self.grid.size().rect()).bounds(reach);
        let columns = reach.x as usize..(reach.right().ceil() as usize).min(self.grid.width);
        let rows = reach.y as usize..(reach.bottom().ceil() as usize).min(self.grid.height);
        let (cells, place) =
            (rows.flat_map(move |y| columns.clone().map(move |x| [x, y])), self.placing());
        let gaps = cells.map(move |cell| (cell, place(cell).distance_to_segment(ends[0], ends[1])));
        gaps.filter(move |&(_, gap)| gap <= radius)
    }
}

impl Patch<u8> {
    /// Resamples the patch over another `area`, into a grid of so many `cells`. Its edges are
    /// repeated.
    pub fn over(&self, area: Rect, cells: Size) -> Grid<u8> {
        let to_own = Transform::between(cells.rect(), area)
            .then(Transform::between(self.area, self.grid.size().rect()));
        self.grid.map(|value| [value]).warped(to_own, cells).map(|[value]| value)
    }
}
