//! Turning a picture by any angle. The turned picture is the upright box round it.

use image::{Rgba, RgbaImage, imageops};

use super::grid::Grid;
use crate::base::geom::{Point, Rect, Size, Transform, point};
use crate::draw::pixels::{self, ALL, pixel_size};
use crate::draw::{Bitmap, Content, Detail, Picture, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    before: Size,
    /// Clockwise, from 0 up to 360.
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

    /// Whether it is by whole quarters, and so leaves no empty corners.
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

    /// From the picture to the turned picture.
    pub fn forward(self) -> Transform {
        Transform::centring(self.before, self.size().rect().centre(), 1.0, self.degrees)
    }

    /// From fractions of the turned picture to fractions of the picture.
    fn back(self) -> Transform {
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
        let source = view(needed, self.before.rect().part(needed).size() * scale);
        let [width, height] = pixels::whole_pixels(size);
        let to_source = Transform::between(pixel_size(width, height).rect(), part)
            .then(self.back())
            .then(Transform::between(needed, pixel_size(source.width(), source.height()).rect()));
        RgbaImage::from_fn(width, height, |x, y| {
            sample(&source, to_source.apply(point(f64::from(x) + 0.5, f64::from(y) + 0.5)))
        })
    }

    /// Flat shapes stay shapes. Anything else becomes pixels, enough to print in `room`.
    pub fn picture(self, picture: &Picture, room: Size) -> Picture {
        if self.degrees == 0.0 {
            return picture.clone();
        }
        let turned = |shape: &Shape| Shape {
            path: shape.path.clone().transformed(self.forward()),
            ..shape.clone()
        };
        let size = pixels::for_print(room.rect().fit(self.size()).size());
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

/// The part of `fractions` that lies on the picture, and never nothing.
pub fn clipped(fractions: Rect) -> Rect {
    const LEAST: f64 = 1e-4;
    let [x, y] = [fractions.x, fractions.y].map(|start| start.clamp(0.0, 1.0 - LEAST));
    let w = (fractions.right().min(1.0) - x).max(LEAST);
    let h = (fractions.bottom().min(1.0) - y).max(LEAST);
    Rect { x, y, w, h }
}

/// Between the four nearest pixels, and fading to clear across the picture's edge.
fn sample(image: &RgbaImage, at: Point) -> Rgba<u8> {
    let (width, height) = (image.width() as f32, image.height() as f32);
    let (x, y) = (at.x as f32, at.y as f32);
    let cover = (x.min(width - x).min(y).min(height - y) + 0.5).clamp(0.0, 1.0);
    if cover == 0.0 {
        return Rgba([255, 255, 255, 0]);
    }
    let (x, y) = ((x - 0.5).clamp(0.0, width - 1.0), (y - 0.5).clamp(0.0, height - 1.0));
    let (left, top) = (x as u32, y as u32);
    let (right, bottom) = ((left + 1).min(image.width() - 1), (top + 1).min(image.height() - 1));
    let (across, down) = (x - left as f32, y - top as f32);
    let neighbours = [
        (image.get_pixel(left, top), (1.0 - across) * (1.0 - down)),
        (image.get_pixel(right, top), across * (1.0 - down)),
        (image.get_pixel(left, bottom), (1.0 - across) * down),
        (image.get_pixel(right, bottom), across * down),
    ];
    let mut sum = [0.0; 4];
    for (&Rgba([r, g, b, alpha]), share) in neighbours {
        let weight = share * f32::from(alpha);
        for (sum, value) in sum.iter_mut().zip([r, g, b, 1]) {
            *sum += weight * f32::from(value);
        }
    }
    let [r, g, b, _] = sum.map(|channel| (channel / sum[3] + 0.5) as u8);
    Rgba([r, g, b, (cover * sum[3] + 0.5) as u8])
}
