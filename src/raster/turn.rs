//! Turning a picture by any angle. The turned picture is the upright box round it.

use image::{Rgba, RgbaImage, imageops};

use super::bilinear::Bilinear;
use super::grid::Grid;
use crate::base::geom::{Point, Rect, Size, Transform, point};
use crate::draw::pixels::{self, ALL, pixel_size};
use crate::draw::{Bitmap, Content, Detail, Picture, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    before: Size,
    /// The angle in degrees clockwise, from 0 up to 360.
    degrees: f64,
}

impl Turn {
    pub fn new(before: Size, degrees: f64) -> Self {
        Self { before, degrees: degrees.rem_euclid(360.0) }
    }

    pub fn degrees(self) -> f64 {
        self.degrees
    }

    pub fn before(self) -> Size {
        self.before
    }

    /// Whether the turn is by whole quarters, and so leaves no empty corners.
    pub fn is_square(self) -> bool {
        self.degrees % 90.0 == 0.0
    }

    pub fn size(self) -> Size {
        Transform::rotate(self.degrees).bounds(self.before.rect()).size()
    }

    /// The largest box of the turned picture's shape that has no empty corner.
    pub fn inner(self) -> Rect {
        let turned = self.size().rect();
        let turned_back = Transform::rotate(self.degrees).bounds(turned).size();
        Rect::around(turned.centre(), turned.size() * turned_back.scale_into(self.before))
    }

    /// The transform from the picture to the turned picture.
    pub fn forward(self) -> Transform {
        Transform::centring(self.before, self.size().rect().centre(), 1.0, self.degrees)
    }

    /// The transform from fractions of the turned picture to fractions of the picture.
    pub fn back(self) -> Transform {
        let centre = self.before.rect().centre();
        Transform::between(ALL, self.size().rect())
            .then(Transform::centring(self.size(), centre, 1.0, -self.degrees))
            .then(Transform::between(self.before.rect(), ALL))
    }

    /// A `part` of the turned picture at `size` pixels, clear where the picture does not reach.
    /// `view` gives a part of the picture before the turn.
    pub fn view(
        self,
        part: Rect,
        size: Size,
        view: impl FnOnce(Rect, Size) -> RgbaImage,
    ) -> RgbaImage {
        if self.degrees == 0.0 {
            return view(part, size);
        }
        let needed = clipped(self.back().bounds(part));
        if self.is_square() {
            return match self.degrees {
                90.0 => imageops::rotate90(&view(needed, size.turned())),
                180.0 => imageops::rotate180(&view(needed, size)),
                _ => imageops::rotate270(&view(needed, size.turned())),
            };
        }
        let scale = size.w / (part.w * self.size().w);
        let mut source = view(needed, self.before.rect().part(needed).size() * scale);
        pixels::premultiply::<4>(&mut source);
        let source_size = pixel_size(source.width(), source.height());
        let sampler = Bilinear::new(source.as_chunks().0, source.width() as usize);
        let [width, height] = pixels::whole_pixels(size);
        let to_source = Transform::between(pixel_size(width, height).rect(), part)
            .then(self.back())
            .then(Transform::between(needed, source_size.rect()));
        RgbaImage::from_fn(width, height, |x, y| {
            let at = to_source.apply(point(f64::from(x) + 0.5, f64::from(y) + 0.5));
            sample(sampler, source_size, at)
        })
    }

    /// Turns a picture. Flat shapes stay shapes; anything else becomes pixels, enough to print in
    /// `window`.
    pub fn picture(self, picture: &Picture, window: Size) -> Picture {
        if self.degrees == 0.0 {
            return picture.clone();
        }
        let turned = |shape: &Shape| Shape {
            path: shape.path.clone().transformed(self.forward()),
            ..shape.clone()
        };
        let size = pixels::for_print(window.rect().fit(self.size()).size());
        let from_pixels = |whole: RgbaImage| {
            let view = |part, size| Grid::of_rgba(&whole, part, size).into_image();
            Content::Bitmap(Bitmap::encode(self.view(ALL, size, view), Detail::Drawing))
        };
        let content = match picture.content() {
            Content::Shapes(shapes) => Content::Shapes(shapes.iter().map(turned).collect()),
            Content::Bitmap(bitmap) => from_pixels(bitmap.decode()),
            Content::Svg(tree) => {
                let unturned = self.before * (size.w / self.size().w);
                from_pixels(pixels::render(tree, pixels::whole_pixels(unturned)))
            }
        };
        Picture::new(self.size(), content)
    }
}

/// Clips a rectangle in `fractions` to the picture, leaving at least a sliver.
pub fn clipped(fractions: Rect) -> Rect {
    const LEAST: f64 = 1e-4;
    let [x, y] = [fractions.x, fractions.y].map(|start| start.clamp(0.0, 1.0 - LEAST));
    let w = (fractions.right().min(1.0) - x).max(LEAST);
    let h = (fractions.bottom().min(1.0) - y).max(LEAST);
    Rect { x, y, w, h }
}

/// The colour of a premultiplied picture of `size` pixels, fading to clear across its edge.
fn sample(picture: Bilinear<4>, size: Size, at: Point) -> Rgba<u8> {
    let cover = (at.x.min(size.w - at.x).min(at.y).min(size.h - at.y) + 0.5).clamp(0.0, 1.0);
    if cover == 0.0 {
        return Rgba([255, 255, 255, 0]);
    }
    let [r, g, b, alpha] = pixels::demultiplied(picture.at(at));
    Rgba([r, g, b, (cover * f64::from(alpha) + 0.5) as u8])
}
