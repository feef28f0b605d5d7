//! Paths and paint, to and from the forms that usvg and its rasteriser use.

use resvg::tiny_skia::{self as skia, PathSegment};

use super::path::{Cap, Join, Path, Segment, Stroke};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, Transform, point, rect, size};

impl From<skia::Transform> for Transform {
    fn from(t: skia::Transform) -> Self {
        Self([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from))
    }
}

impl From<Transform> for skia::Transform {
    fn from(transform: Transform) -> Self {
        let [a, b, c, d, e, f] = transform.to_f32();
        Self::from_row(a, b, c, d, e, f)
    }
}

impl From<usvg::Size> for Size {
    fn from(own: usvg::Size) -> Self {
        size(own.width().into(), own.height().into())
    }
}

impl From<skia::Rect> for Rect {
    fn from(own: skia::Rect) -> Self {
        rect(own.x().into(), own.y().into(), own.width().into(), own.height().into())
    }
}

impl From<usvg::Color> for Rgb {
    fn from(colour: usvg::Color) -> Self {
        Self([colour.red, colour.green, colour.blue])
    }
}

impl From<&skia::Path> for Path {
    fn from(path: &skia::Path) -> Self {
        let at = |p: skia::Point| point(p.x.into(), p.y.into());
        let add = |path: Self, segment| match segment {
            PathSegment::MoveTo(to) => path.move_to(at(to)),
            PathSegment::LineTo(to) => path.line_to(at(to)),
            PathSegment::QuadTo(control, to) => path.quadratic(at(control), at(to)),
            PathSegment::CubicTo(first, second, to) => path.curve(at(first), at(second), at(to)),
            // Not every viewer draws a dot that is closed, so it is left an open line.
            PathSegment::Close => match path.0[..] {
                [.., Segment::Move(start)] => path.line_to(start),
                [.., Segment::Move(start), Segment::Line(end)] if start == end => path,
                _ => path.closed(),
            },
        };
        path.segments().fold(Self(Vec::with_capacity(path.len())), add)
    }
}

impl Path {
    pub fn to_skia(&self) -> Option<skia::Path> {
        let mut builder = skia::PathBuilder::new();
        for segment in &self.0 {
            match *segment {
                Segment::Move(p) => builder.move_to(p.x as f32, p.y as f32),
                Segment::Line(p) => builder.line_to(p.x as f32, p.y as f32),
                Segment::Cubic(a, b, p) => {
                    let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, p.x, p.y].map(|n| n as f32);
                    builder.cubic_to(ax, ay, bx, by, x, y);
                }
                Segment::Close => builder.close(),
            }
        }
        builder.finish()
    }
}

impl Stroke {
    /// The stroke of an SVG's path, but for its opacity and mitre limit, if every PDF viewer draws
    /// it as resvg does. `outline` is that path, not yet transformed.
    pub fn of_svg(stroke: &usvg::Stroke, outline: &Path, transform: Transform) -> Option<Self> {
        let usvg::Paint::Color(colour) = *stroke.paint() else { return None };
        let cap = match stroke.linecap() {
            usvg::LineCap::Butt => Cap::Butt,
            usvg::LineCap::Round => Cap::Round,
            usvg::LineCap::Square => Cap::Square,
        };
        let join = match stroke.linejoin() {
            usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => Join::Mitre,
            usvg::LineJoin::Round => Join::Round,
            usvg::LineJoin::Bevel => Join::Bevel,
        };
        let width = f64::from(stroke.width().get());
        // PDF draws a stroke of no length only if its caps are round.
        if stroke.dasharray().is_some() || (cap == Cap::Square && outline.has_dot(width)) {
            return None;
        }
        let width = width * transform.uniform_scale()?;
        Some(Self { colour: colour.into(), width, cap, join, dash: None })
    }

    pub fn to_skia(self) -> skia::Stroke {
        use skia::{LineCap, LineJoin};
        skia::Stroke {
            width: self.width as f32,
            miter_limit: Self::MITRE_LIMIT,
            line_cap: [LineCap::Butt, LineCap::Round, LineCap::Square][self.cap as usize],
            line_join: [LineJoin::Miter, LineJoin::Round, LineJoin::Bevel][self.join as usize],
            dash: self.dash.and_then(|dash| skia::StrokeDash::new(vec![dash as f32; 2], 0.0)),
        }
    }
}
