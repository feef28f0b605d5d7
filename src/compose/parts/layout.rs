//! Sharing out room: down a column, along a row, or in a grid.

use crate::base::geom::{Rect, Size, point, rect, size};

/// The strip across `canvas` from `top` down to `bottom`, with a margin at each side.
pub const fn band(canvas: Size, margin: f64, top: f64, bottom: f64) -> Rect {
    rect(margin, top, canvas.w - 2.0 * margin, bottom - top)
}

/// A rectangle that is handed out in strips, from the top down.
pub struct Column(Rect);

impl Column {
    pub fn new(room: Rect) -> Self {
        Self(room)
    }

    pub fn take(&mut self, height: f64) -> Rect {
        let taken = Rect { h: height, ..self.0 };
        self.skip(height);
        taken
    }

    pub fn take_last(&mut self, height: f64) -> Rect {
        self.0.h -= height;
        Rect { y: self.0.bottom(), h: height, ..self.0 }
    }

    pub fn skip(&mut self, height: f64) -> &mut Self {
        self.0.y += height;
        self.0.h -= height;
        self
    }

    pub fn rest(&self) -> Rect {
        self.0
    }
}

/// A rectangle that is handed out in strips, from the left.
pub struct Row(Rect);

impl Row {
    pub fn new(room: Rect) -> Self {
        Self(room)
    }

    pub fn take(&mut self, width: f64) -> Rect {
        let taken = Rect { w: width, ..self.0 };
        self.skip(width);
        taken
    }

    pub fn skip(&mut self, width: f64) -> &mut Self {
        self.0.x += width;
        self.0.w -= width;
        self
    }

    pub fn rest(&self) -> Rect {
        self.0
    }
}

/// Lays out `count` things of this `shape` in centred rows, at the largest size that fits `room`.
pub fn arrange(count: usize, shape: Size, room: Rect) -> Vec<Rect> {
    /// The gap between things in a row, as a share of a thing's width.
    const GAP: f64 = 0.1;
    let gap = GAP * shape.w;
    let pitch = size(shape.w + gap, shape.h + gap);
    let scale_with = |columns: usize| {
        let rows = count.div_ceil(columns);
        size(columns as f64 * pitch.w - gap, rows as f64 * pitch.h - gap).scale_into(room.size())
    };
    // Of equally good grids, the one whose last row is fullest.
    let best = (1..=count).rev().max_by(|&a, &b| scale_with(a).total_cmp(&scale_with(b)));
    let columns = best.unwrap_or(1);
    let (scale, rows) = (scale_with(columns), count.div_ceil(columns));

    let from_middle = |index: usize, of: usize| index as f64 - (of - 1) as f64 / 2.0;
    let place = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(count - row * columns);
        let offset = point(from_middle(column, in_row) * pitch.w, from_middle(row, rows) * pitch.h);
        Rect::around(room.centre() + offset * scale, shape * scale)
    };
    (0..count).map(place).collect()
}
