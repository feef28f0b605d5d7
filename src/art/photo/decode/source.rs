//! A decoded photo as it was stored. Turning it and converting its colours wait until a part
//! of it has been scaled down, when there are far fewer pixels.

use std::sync::Arc;

use crate::draw::pixels::Filter;
use image::metadata::Orientation;
use image::{DynamicImage, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor};

use crate::base::geom::{Point, Rect, Size, point};
use crate::draw::pixels::{self, Samples, pixel_size};

pub struct Source {
    /// One plane of interleaved samples, or a JPEG's three, of which the first is full size.
    pub planes: Vec<Plane>,
    pub model: Model,
    pub orientation: Orientation,
    pub to_srgb: Option<Arc<Transform8BitExecutor>>,
}

pub struct Plane {
    pub data: Vec<u8>,
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Model {
    Grey,
    GreyAlpha,
    Rgb,
    Rgba,
    /// Four samples, of which the last means nothing.
    #[cfg_attr(not(feature = "heic"), expect(dead_code))]
    Rgbx,
    YCbCr,
    /// As Adobe stores it, with 0 for full ink.
    Cmyk,
}

impl Plane {
    /// Alpha is multiplied in, so that hidden colours stay out of a scaled edge.
    pub fn interleaved(mut data: Vec<u8>, width: u32, height: u32, model: Model) -> Vec<Self> {
        match model {
            Model::GreyAlpha => pixels::premultiply::<2>(&mut data),
            Model::Rgba => pixels::premultiply::<4>(&mut data),
            _ => {}
        }
        vec![Self { data, width, height }]
    }
}

impl Source {
    /// The bytes of memory that it holds.
    pub fn weight(&self) -> usize {
        self.planes.iter().map(|plane| plane.data.len()).sum()
    }

    /// Upright, in pixels.
    pub fn size(&self) -> Size {
        self.turned(pixel_size(self.planes[0].width, self.planes[0].height))
    }

    /// A `part` of the upright photo, given in fractions, scaled to `size` pixels.
    pub fn view(&self, part: Rect, size: Size, filter: Filter) -> RgbaImage {
        let part =
            Rect::enclosing(part.corners().map(|corner| self.stored(corner))).unwrap_or(part);
        let [width, height] = pixels::whole_pixels(self.turned(size));
        let scale = |plane: &Plane| {
            Samples { data: &plane.data, width: plane.width, height: plane.height }.scaled(
                part,
                [width, height],
                filter,
            )
        };
        let rgba = self.in_srgb(self.four_channels(self.planes.iter().map(scale).collect()));
        let mut image = DynamicImage::from(
            RgbaImage::from_raw(width, height, rgba).expect("four bytes a pixel"),
        );
        image.apply_orientation(self.orientation);
        image.into_rgba8()
    }

    fn turned(&self, size: Size) -> Size {
        if self.orientation.to_exif() > 4 { size.turned() } else { size }
    }

    /// Where a point of the upright photo lies in the stored one.
    fn stored(&self, Point { x, y }: Point) -> Point {
        let (x, y) = (x.clamp(0.0, 1.0), y.clamp(0.0, 1.0));
        match self.orientation {
            Orientation::NoTransforms => point(x, y),
            Orientation::FlipHorizontal => point(1.0 - x, y),
            Orientation::Rotate180 => point(1.0 - x, 1.0 - y),
            Orientation::FlipVertical => point(x, 1.0 - y),
            Orientation::Rotate90FlipH => point(y, x),
            Orientation::Rotate90 => point(y, 1.0 - x),
            Orientation::Rotate270FlipH => point(1.0 - y, 1.0 - x),
            Orientation::Rotate270 => point(1.0 - y, x),
        }
    }

    fn four_channels(&self, planes: Vec<Vec<u8>>) -> Vec<[u8; 4]> {
        let first = &planes[0];
        match self.model {
            Model::Grey => first.iter().map(|&v| [v, v, v, 255]).collect(),
            Model::GreyAlpha => first
                .as_chunks()
                .0
                .iter()
                .map(|&[v, alpha]| pixels::demultiplied([v, v, v, alpha]))
                .collect(),
            Model::Rgb => first.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, 255]).collect(),
            Model::Rgba => first.as_chunks().0.iter().copied().map(pixels::demultiplied).collect(),
            Model::Rgbx => first.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b, 255]).collect(),
            Model::YCbCr => first
                .iter()
                .zip(&planes[1])
                .zip(&planes[2])
                .map(|((&y, &cb), &cr)| from_ycbcr(y, cb, cr))
                .collect(),
            Model::Cmyk => {
                first.as_chunks::<4>().0.iter().map(|inks| inks.map(|ink| 255 - ink)).collect()
            }
        }
    }

    fn in_srgb(&self, pixels: Vec<[u8; 4]>) -> Vec<u8> {
        let mut converted = pixels.clone();
        let managed = self
            .to_srgb
            .as_ref()
            .and_then(|to| to.transform(pixels.as_flattened(), converted.as_flattened_mut()).ok());
        if self.model == Model::Cmyk {
            for (rgba, [c, m, y, k]) in converted.iter_mut().zip(pixels) {
                let plain = |ink: u8| (u16::from(255 - ink) * u16::from(255 - k) / 255) as u8;
                *rgba = if managed.is_some() {
                    [rgba[0], rgba[1], rgba[2], 255]
                } else {
                    [plain(c), plain(m), plain(y), 255]
                };
            }
        }
        converted.into_flattened()
    }
}

/// As JFIF defines it, in 16-bit fixed point.
fn from_ycbcr(y: u8, cb: u8, cr: u8) -> [u8; 4] {
    let (y, cb, cr) = ((i32::from(y) << 16) + (1 << 15), i32::from(cb) - 128, i32::from(cr) - 128);
    let byte = |value: i32| (value >> 16).clamp(0, 255) as u8;
    [byte(y + 91_881 * cr), byte(y - 22_554 * cb - 46_802 * cr), byte(y + 116_130 * cb), 255]
}

/// A profile that is damaged, or is for other channels, is ignored, as viewers ignore it.
pub fn to_srgb(profile: Option<ColorProfile>, model: Model) -> Option<Arc<Transform8BitExecutor>> {
    let srgb = ColorProfile::new_srgb();
    let profile = match (profile?, model) {
        (
            ColorProfile { color_space: DataColorSpace::Gray, gray_trc, .. },
            Model::Grey | Model::GreyAlpha,
        ) => {
            let mut grey = srgb.clone();
            (grey.red_trc, grey.green_trc, grey.blue_trc, grey.cicp) =
                (gray_trc.clone(), gray_trc.clone(), gray_trc, None);
            grey
        }
        (profile, Model::Cmyk) if profile.color_space == DataColorSpace::Cmyk => profile,
        (profile, _) if profile.color_space == DataColorSpace::Rgb && model != Model::Cmyk => {
            profile
        }
        _ => return None,
    };
    profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, Default::default()).ok()
}

pub fn icc(bytes: Option<&[u8]>) -> Option<ColorProfile> {
    ColorProfile::new_from_slice(bytes?).ok()
}

pub fn orientation(exif: Option<&[u8]>) -> Orientation {
    // WebP files often keep the prefix that JPEG needs.
    let chunk = exif.map(|exif| exif.strip_prefix(b"Exif\0\0").unwrap_or(exif));
    chunk.and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms)
}
