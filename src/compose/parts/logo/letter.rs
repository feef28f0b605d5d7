//! What bounces as one: a letter with its accents, or letters that are joined. All in ems.

use super::contour::{Contour, STEP};
use crate::base::geom::{Point, Rect, Transform, point};
use crate::draw::{Path, Picture};

pub struct Letter {
    pub contours: Vec<Contour>,
    /// The letter's picture, if it is an emoji. Its contour then only holds its place.
    pub emoji: Option<Picture>,
    /// Whether the letter is an `i`, whose dot the logo's eyes can stand for.
    pub has_spare_dot: bool,
    pub is_capital: bool,
}

impl Letter {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.contours.iter().flat_map(|contour| contour.0.iter().copied())
    }

    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.points()).unwrap_or_default()
    }

    /// Whether two letters touch, or one is the other's accent. Asking the outlines, and not the
    /// script, keeps a joined-up Latin font together too.
    pub fn is_joined_to(&self, other: &Self) -> bool {
        let (own, theirs) = (self.bounds(), other.bounds());
        let is_over = |a: Rect, b: Rect| (b.x..b.right()).contains(&a.centre().x);
        let reach = theirs.inset(-STEP);
        let mut near = self.points().filter(|at| (reach.x..reach.right()).contains(&at.x));
        let touches = |at: Point| other.points().any(|it| it.distance(at) < STEP);
        self.emoji.is_none()
            && other.emoji.is_none()
            && (is_over(own, theirs) || is_over(theirs, own) || near.any(touches))
    }

    pub fn transform(&mut self, by: Transform) {
        self.contours.iter_mut().for_each(|contour| contour.transform(by));
    }

    /// The contour of an `i`'s dot, which the eyes may replace.
    pub fn dot(&self) -> Option<usize> {
        let top = |&index: &usize| self.contours[index].bounds().y;
        let highest = (0..self.contours.len()).min_by(|a, b| top(a).total_cmp(&top(b)));
        highest.filter(|_| self.has_spare_dot && self.contours.len() == 2)
    }

    /// The area that the letter inks.
    pub fn area(&self) -> f64 {
        self.contours.iter().map(Contour::area).sum()
    }

    pub fn perimeter(&self) -> f64 {
        self.contours.iter().map(Contour::length).sum()
    }

    pub fn path(&self) -> Path {
        self.contours.iter().map(Contour::path).collect()
    }

    /// A letter's highlights: a short line this `depth` inside the upper left of each large part.
    pub fn gloss(&self, depth: f64) -> Path {
        const SMALLEST_PART: f64 = 0.25;
        /// The direction towards the light, for a letter's gloss.
        const LIGHT: Point = point(-0.91, -0.41);
        /// The most points that a highlight runs on each side of its lightest one.
        const REACH: isize = 14;
        let towards_light = |it: Point| it.x * LIGHT.x + it.y * LIGHT.y;
        let line = |part: &Contour| {
            let nearness = |&index: &isize| -part.at(index).x - 1.2 * part.at(index).y;
            let lightest = part.indices().max_by(|a, b| nearness(a).total_cmp(&nearness(b)))?;
            let is_lit = |index: &isize| towards_light(part.normal(*index)) > 0.4;
            let lit =
                |way: isize| (1..=REACH).map(move |it| lightest + way * it).take_while(is_lit);
            let (first, last) =
                (lit(-1).last().unwrap_or(lightest), lit(1).last().unwrap_or(lightest));
            Some(Path::polyline((first..=last).map(|it| part.at(it) - part.normal(it) * depth)))
        };
        let sign = self.area().signum();
        let is_large = |part: &&Contour| part.bounds().size().long_side() > SMALLEST_PART;
        let parts = self.contours.iter().filter(|part| part.area().signum() == sign);
        parts.filter(is_large).filter_map(line).collect()
    }
}
