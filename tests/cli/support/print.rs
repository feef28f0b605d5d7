//! A rendered page, measured in millimetres.

use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use image::{Rgb, RgbImage, imageops};
use serde_json::Value;

pub type Colour = [u8; 3];

/// The inks of the two usual teams.
pub const RED: Colour = [0xd7, 0x35, 0x2f];
pub const GREEN: Colour = [0x2f, 0x9e, 0x4f];

#[derive(Clone)]
pub struct Print {
    pub image: RgbImage,
    pub per_mm: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
}

impl Area {
    pub fn of(card: &Value) -> Self {
        let [x, y, w, h] =
            ["x_mm", "y_mm", "width_mm", "height_mm"].map(|key| card[key].as_f64().unwrap());
        Self { x, y, w, h }
    }

    pub fn grown(self, by: f64) -> Self {
        Self { x: self.x - by, y: self.y - by, w: self.w + 2.0 * by, h: self.h + 2.0 * by }
    }

    /// The four strips of this width along the inside of its edges, less `clear` at each corner.
    pub fn rim(self, width: f64, clear: f64) -> [Self; 4] {
        let level = Self { x: self.x + clear, w: self.w - 2.0 * clear, h: width, ..self };
        let upright = Self { y: self.y + clear, h: self.h - 2.0 * clear, w: width, ..self };
        let (right, bottom) = (self.x + self.w - width, self.y + self.h - width);
        [level, Self { y: bottom, ..level }, upright, Self { x: right, ..upright }]
    }

    pub fn centre(self) -> [f64; 2] {
        [self.x + self.w / 2.0, self.y + self.h / 2.0]
    }
}

impl Print {
    /// `page` is counted from 1.
    pub fn render(pdf: &[u8], page: usize, dpi: f64) -> Self {
        let (pdf, scale) = (Pdf::new(pdf.to_vec()).unwrap(), dpi as f32 / 72.0);
        let settings = hayro::PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
        let pixmap = hayro::render(
            &pdf.pages()[page - 1],
            &Default::default(),
            &Default::default(),
            &Default::default(),
            &settings,
        );
        let rgb = pixmap.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
        Self {
            image: RgbImage::from_raw(pixmap.width().into(), pixmap.height().into(), rgb).unwrap(),
            per_mm: dpi / 25.4,
        }
    }

    pub fn png(bytes: &[u8], dpi: f64) -> Self {
        Self { image: image::load_from_memory(bytes).unwrap().into_rgb8(), per_mm: dpi / 25.4 }
    }

    pub fn whole(&self) -> Area {
        let (w, h) = self.image.dimensions();
        Area { x: 0.0, y: 0.0, w: f64::from(w) / self.per_mm, h: f64::from(h) / self.per_mm }
    }

    /// Whether these areas hold this colour and no other.
    pub fn is_flat(&self, areas: [Area; 4], colour: Colour) -> bool {
        areas.into_iter().all(|area| self.cut(area).find_by(|found| found != colour).is_none())
    }

    /// Whether no pixel has any colour.
    pub fn is_grey(&self) -> bool {
        self.find_by(|[r, g, b]| r.abs_diff(g).max(g.abs_diff(b)) > 2).is_none()
    }

    pub fn cut(&self, area: Area) -> Self {
        let [x, y, w, h] =
            [area.x, area.y, area.w, area.h].map(|mm| (mm * self.per_mm).round() as u32);
        Self { image: imageops::crop_imm(&self.image, x, y, w, h).to_image(), per_mm: self.per_mm }
    }

    /// Seen through the paper, once that is turned about its upright or its level middle.
    pub fn turned_over(&self, about_upright: bool) -> Self {
        let image = if about_upright {
            imageops::flip_horizontal(&self.image)
        } else {
            imageops::flip_vertical(&self.image)
        };
        Self { image, per_mm: self.per_mm }
    }

    pub fn at(&self, x: f64, y: f64) -> Colour {
        self.image.get_pixel((x * self.per_mm) as u32, (y * self.per_mm) as u32).0
    }

    /// The box round all that passes `test`.
    pub fn find_by(&self, test: impl Fn(Colour) -> bool) -> Option<Area> {
        let found = self.image.enumerate_pixels().filter(|(.., pixel)| test(pixel.0));
        let [left, top, right, bottom] = found
            .map(|(x, y, _)| [x, y, x + 1, y + 1])
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?
            .map(|pixels| f64::from(pixels) / self.per_mm);
        Some(Area { x: left, y: top, w: right - left, h: bottom - top })
    }

    #[track_caller]
    pub fn find(&self, colour: Colour) -> Area {
        self.find_by(|found| is_near(found, colour))
            .unwrap_or_else(|| panic!("nothing is {colour:?}"))
    }

    /// From 0 for bare paper to 1 for black.
    pub fn ink(&self) -> f64 {
        self.image.iter().map(|&value| f64::from(255 - value)).sum::<f64>()
            / 255.0
            / self.image.len() as f64
    }

    /// The mean difference in levels, and the share of pixels that are far apart.
    pub fn difference(&self, other: &Self) -> (f64, f64) {
        assert_eq!(self.image.dimensions(), other.image.dimensions());
        let gap = |(Rgb(a), Rgb(b)): (&Rgb<u8>, &Rgb<u8>)| {
            (0..3).map(|i| f64::from(a[i].abs_diff(b[i]))).sum::<f64>() / 3.0
        };
        let gaps: Vec<f64> = self.image.pixels().zip(other.image.pixels()).map(gap).collect();
        let count = gaps.len() as f64;
        (
            gaps.iter().sum::<f64>() / count,
            gaps.iter().filter(|&&gap| gap > 100.0).count() as f64 / count,
        )
    }
}

pub fn is_near(a: Colour, b: Colour) -> bool {
    (0..3).all(|i| a[i].abs_diff(b[i]) < 24)
}

/// The width and height of a page, in millimetres to one decimal.
pub fn paper(pdf: &[u8]) -> [f64; 2] {
    let (width, height) = Pdf::new(pdf.to_vec()).unwrap().pages()[0].render_dimensions();
    [width, height].map(|points| (f64::from(points) / 72.0 * 254.0).round() / 10.0)
}
