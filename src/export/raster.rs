//! Frames as pixels, with resvg and its rasteriser.

use resvg::tiny_skia::{self as skia, FillRule, Mask, Paint, Pixmap, PixmapPaint};

use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, Transform};
use crate::draw::pixels::{self, ALL, Filter, Samples, pixel_size};
use crate::draw::{Bitmap, Content, Frame, Item, Path, Picture, Piece, Shape};

/// A card on a canvas of `pixels`, centred and `scale` pixels to the millimetre. Its ground
/// fills the canvas, so whatever lies outside the card is real bleed.
pub fn card(piece: &Piece, [width, height]: [u32; 2], scale: f64) -> Pixmap {
    let mut pixmap = Pixmap::new(width, height).expect("no side is zero");
    pixmap.fill(colour(piece.ground.unwrap_or(Rgb::WHITE)));
    let centre = pixel_size(width, height).rect().centre();
    Painter(&mut pixmap).frame(
        &piece.frame,
        Transform::centring(piece.frame.size, centre, scale, 0.0),
        None,
    );
    pixmap
}

/// One picture of equal cards in rows, on white.
pub fn sheet(cards: &[Pixmap], columns: u32, rows: u32) -> Pixmap {
    let (width, height) = (cards[0].width(), cards[0].height());
    let mut sheet = Pixmap::new(columns * width, rows * height).expect("no side is zero");
    sheet.fill(skia::Color::WHITE);
    for (card, i) in cards.iter().zip(0..) {
        let (x, y) = ((i % columns * width) as i32, (i / columns * height) as i32);
        sheet.draw_pixmap(
            x,
            y,
            card.as_ref(),
            &PixmapPaint::default(),
            skia::Transform::identity(),
            None,
        );
    }
    sheet
}

struct Painter<'a>(&'a mut Pixmap);

impl Painter<'_> {
    fn frame(&mut self, frame: &Frame, transform: Transform, mask: Option<&Mask>) {
        for item in &frame.items {
            match item {
                Item::Shape(shape) => self.shape(shape, transform, mask),
                Item::Text(run) if run.is_hidden => {}
                Item::Text(run) => self.shape(&run.shape(), transform, mask),
                Item::Picture(picture, area) => self.picture(picture, *area, transform, mask),
                Item::Group(group) => {
                    let transform = group.transform.then(transform);
                    let clip = group.clip.as_ref().map(|clip| self.clip(clip, transform, mask));
                    self.frame(&group.frame, transform, clip.as_ref().or(mask));
                }
            }
        }
    }

    fn picture(&mut self, picture: &Picture, area: Rect, outer: Transform, mask: Option<&Mask>) {
        let mask = self.clip(&Path::rect(area), outer, mask);
        let onto = |own: Size| Transform::between(own.rect(), area).then(outer);
        match picture.content() {
            Content::Shapes(shapes) => {
                shapes.iter().for_each(|shape| self.shape(shape, onto(picture.size), Some(&mask)))
            }
            Content::Svg(tree) => {
                let mut layer =
                    Pixmap::new(self.0.width(), self.0.height()).expect("as large as the canvas");
                resvg::render(tree, onto(tree.size().into()).into(), &mut layer.as_mut());
                self.0.draw_pixmap(
                    0,
                    0,
                    layer.as_ref(),
                    &PixmapPaint::default(),
                    skia::Transform::identity(),
                    Some(&mask),
                );
            }
            Content::Bitmap(bitmap) => {
                let image = shrunk(bitmap, area.size() * outer.uniform_scale().unwrap_or(1.0));
                let transform = onto(pixel_size(image.width(), image.height())).into();
                let paint =
                    PixmapPaint { quality: skia::FilterQuality::Bicubic, ..PixmapPaint::default() };
                self.0.draw_pixmap(0, 0, image.as_ref(), &paint, transform, Some(&mask));
            }
        }
    }

    fn shape(&mut self, shape: &Shape, transform: Transform, mask: Option<&Mask>) {
        let Some(path) = shape.path.to_skia() else { return };
        let paint =
            |rgb| Paint { shader: skia::Shader::SolidColor(colour(rgb)), ..Paint::default() };
        if let Some(fill) = shape.fill {
            let rule = if shape.even_odd { FillRule::EvenOdd } else { FillRule::Winding };
            self.0.fill_path(&path, &paint(fill), rule, transform.into(), mask);
        }
        if let Some(stroke) = shape.stroke {
            self.0.stroke_path(
                &path,
                &paint(stroke.colour),
                &stroke.to_skia(),
                transform.into(),
                mask,
            );
        }
    }

    fn clip(&self, path: &Path, transform: Transform, outer: Option<&Mask>) -> Mask {
        let mut mask = Mask::new(self.0.width(), self.0.height()).expect("as large as the canvas");
        if let Some(path) = path.to_skia() {
            mask.fill_path(&path, FillRule::Winding, true, transform.into());
        }
        for (inner, outer) in mask.data_mut().iter_mut().zip(outer.map_or(&[][..], Mask::data)) {
            *inner = (*inner).min(*outer);
        }
        mask
    }
}

/// A bitmap scaled down to the size `wanted`, since the rasteriser samples without averaging.
fn shrunk(bitmap: &Bitmap, wanted: Size) -> Pixmap {
    let own = pixel_size(bitmap.width, bitmap.height);
    let [width, height] = pixels::whole_pixels(pixels::within(own, wanted.long_side()));
    let mut data = bitmap.decode().into_raw();
    pixels::premultiply::<4>(&mut data);
    let scaled = Samples { data: &data, width: bitmap.width, height: bitmap.height }.scaled(
        ALL,
        [width, height],
        Filter::CatmullRom,
    );
    // The filter overshoots, and no colour may exceed its alpha.
    let sound = scaled
        .as_chunks::<4>()
        .0
        .iter()
        .flat_map(|pixel| pixel.map(|value| value.min(pixel[3])))
        .collect();
    skia::IntSize::from_wh(width, height)
        .and_then(|size| Pixmap::from_vec(sound, size))
        .expect("no side is zero")
}

fn colour(Rgb([red, green, blue]): Rgb) -> skia::Color {
    skia::Color::from_rgba8(red, green, blue, u8::MAX)
}
