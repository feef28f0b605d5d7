//! Outlines, and the paint on them.

use crate::base::colour::Rgb;
use crate::base::geom::{EPSILON, Point, Rect, Transform, size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Cubic(Point, Point, Point),
    Close,
}

impl Segment {
    /// The segment's control points, then its end point.
    pub fn points(self) -> impl DoubleEndedIterator<Item = Point> {
        let (points, count) = match self {
            Self::Move(p) | Self::Line(p) => ([p; 3], 1),
            Self::Cubic(a, b, p) => ([a, b, p], 3),
            Self::Close => ([Point::default(); 3], 0),
        };
        points.into_iter().take(count)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn line(from: Point, to: Point) -> Self {
        Self::polyline([from, to])
    }

    pub fn polyline(points: impl IntoIterator<Item = Point>) -> Self {
        let segment = |(i, p)| if i == 0 { Segment::Move(p) } else { Segment::Line(p) };
        Self(points.into_iter().enumerate().map(segment).collect())
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::polyline(points).closed()
    }

    pub fn rect(rect: Rect) -> Self {
        Self::polygon(rect.corners())
    }

    pub fn rounded(rect: Rect, radius: f64) -> Self {
        Self::softened(&rect.corners(), radius)
    }

    /// A polygon whose corners are rounded, starting `radius` before each.
    pub fn softened(corners: &[Point], radius: f64) -> Self {
        let mut path = Self::default();
        for (i, &corner) in corners.iter().enumerate() {
            let neighbours = [corners.len() - 1, 1].map(|step| corners[(i + step) % corners.len()]);
            let reach = neighbours
                .iter()
                .fold(radius, |reach, next| reach.min(corner.distance(*next) / 2.0));
            let [from, to] = neighbours.map(|next| {
                corner + (next - corner) * (reach / corner.distance(next).max(EPSILON))
            });
            path.0.push(if i == 0 { Segment::Move(from) } else { Segment::Line(from) });
            path = path.bend(corner, to);
        }
        path.closed()
    }

    pub fn circle(centre: Point, radius: f64) -> Self {
        Self::rounded(Rect::around(centre, size(2.0, 2.0) * radius), radius)
    }

    pub fn move_to(mut self, to: Point) -> Self {
        self.0.push(Segment::Move(to));
        self
    }

    pub fn line_to(mut self, to: Point) -> Self {
        self.0.push(Segment::Line(to));
        self
    }

    pub fn curve(mut self, first: Point, second: Point, to: Point) -> Self {
        self.0.push(Segment::Cubic(first, second, to));
        self
    }

    /// A quarter ellipse from the current point, round `corner`, to `to`.
    pub fn bend(self, corner: Point, to: Point) -> Self {
        const CIRCLE_HANDLE: f64 = 0.552_284_75;
        self.pull(corner, to, CIRCLE_HANDLE)
    }

    pub fn quadratic(self, control: Point, to: Point) -> Self {
        self.pull(control, to, 2.0 / 3.0)
    }

    fn pull(self, towards: Point, to: Point, strength: f64) -> Self {
        let from = self.current().unwrap_or(to);
        self.curve(from + (towards - from) * strength, to + (towards - to) * strength, to)
    }

    fn current(&self) -> Option<Point> {
        match *self.0.last()? {
            Segment::Move(p) | Segment::Line(p) | Segment::Cubic(_, _, p) => Some(p),
            Segment::Close => None,
        }
    }

    pub fn closed(mut self) -> Self {
        self.0.push(Segment::Close);
        self
    }

    pub fn transformed(mut self, by: Transform) -> Self {
        for segment in &mut self.0 {
            match segment {
                Segment::Move(p) | Segment::Line(p) => *p = by.apply(*p),
                Segment::Cubic(a, b, p) => [*a, *b, *p] = [*a, *b, *p].map(|p| by.apply(p)),
                Segment::Close => {}
            }
        }
        self
    }

    /// The box round the path's points, control points included.
    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.0.iter().flat_map(|segment| segment.points())).unwrap_or_default()
    }
}

/// Several paths as one, to be painted in one go.
impl FromIterator<Path> for Path {
    fn from_iter<T: IntoIterator<Item = Path>>(paths: T) -> Self {
        Self(paths.into_iter().flat_map(|path| path.0).collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Rgb,
    pub width: f64,
    pub cap: Cap,
    pub join: Join,
    /// The length of each dash, and of each gap.
    pub dash: Option<f64>,
}

/// The line caps, in the order of their numbers in PDF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Butt,
    Round,
    Square,
}

/// The line joins, in the order of their numbers in PDF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Join {
    Mitre,
    Round,
    Bevel,
}

impl Stroke {
    /// SVG's default mitre limit, which every exporter sets. Other art is not made into shapes.
    pub const MITRE_LIMIT: f32 = 4.0;

    pub fn new(colour: Rgb, width: f64) -> Self {
        Self { colour, width, cap: Cap::Round, join: Join::Round, dash: None }
    }

    /// This stroke with square-cut ends, for marks that are measured.
    pub fn exact(self) -> Self {
        Self { cap: Cap::Butt, ..self }
    }

    pub fn dashed(self, dash: f64) -> Self {
        Self { dash: Some(dash), ..self.exact() }
    }
}

/// A path that is filled, then stroked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    pub path: Path,
    pub fill: Option<Rgb>,
    pub even_odd: bool,
    pub stroke: Option<Stroke>,
    pub role: Role,
}

/// The part that a shape plays in a drawing, such as a line or a fill, where its SVG says so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Unknown,
    Outline,
    /// An area of colour, which is left out when the drawing is printed as outlines.
    Fill,
}

impl Shape {
    pub fn filled(path: Path, colour: Rgb) -> Self {
        Self { path, fill: Some(colour), ..Self::default() }
    }
}
