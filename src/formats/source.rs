//! A decoded photo as it was stored. Turning it and converting its colours wait until a part
//! of it has been scaled down, when there are far fewer pixels.

use std::sync::{Arc, OnceLock};

use image::{ImageDecoder, RgbaImage};
use moxcms::ColorProfile;

use super::colour::{ColourModel, Conversion};
use super::fault::{OrDamaged, Outcome, admit, reserve};
use super::orientation::Orientation;
use super::plane::{self, Plane, Resample};
use crate::base::geom::{Point, Rect, Size, point, size};
use crate::draw::pixels::{self, ALL, Filter, pixel_size};

pub struct Source {
    /// One plane of interleaved samples, or one plane for each of three channels.
    planes: Arc<[Box<dyn Resample>]>,
    /// The size of the whole stored image, in square pixels.
    stored: Size,
    /// The part of the stored image that is the picture, in fractions.
    window: Rect,
    pub(super) model: ColourModel,
    /// Whether each sample is stored as 255 less its value.
    pub(super) is_negative: bool,
    pub(super) orientation: Orientation,
    pub(super) profile: Option<ColorProfile>,
    conversion: OnceLock<Conversion>,
}

impl Source {
    /// The bytes of memory that the photo holds.
    pub fn weight(&self) -> usize {
        self.planes.iter().map(|plane| plane.weight()).sum()
    }

    /// The size of the upright photo, in pixels.
    pub fn size(&self) -> Size {
        self.orientation.turned(self.stored.rect().part(self.window).size())
    }

    /// A `part` of the upright photo as a photo of its own, which shares its samples.
    pub fn cropped(&self, part: Rect) -> Self {
        let (planes, profile) = (self.planes.clone(), self.profile.clone());
        Self {
            planes,
            profile,
            window: self.stored_part(part),
            conversion: OnceLock::new(),
            ..*self
        }
    }

    /// A `part` of the upright photo, given in fractions, scaled to `size` pixels of sRGB.
    pub fn view(&self, part: Rect, size: Size, filter: Filter) -> RgbaImage {
        let stored = pixels::whole_pixels(self.orientation.turned(size));
        let converted = self.conversion().apply(self.samples(part, stored, filter));
        let upright = self.orientation.upright(converted, stored);
        let [width, height] = pixels::whole_pixels(size);
        RgbaImage::from_raw(width, height, upright.into_flattened()).expect("four bytes a pixel")
    }
}

/// The constructors and adjustments that the format decoders use.
impl Source {
    pub(super) fn new(planes: Vec<Box<dyn Resample>>, size: [u32; 2], model: ColourModel) -> Self {
        Self {
            planes: planes.into(),
            stored: pixel_size(size[0], size[1]),
            window: ALL,
            model,
            is_negative: false,
            orientation: Orientation::default(),
            profile: None,
            conversion: OnceLock::new(),
        }
    }

    /// A photo of one plane. Alpha is premultiplied, to keep hidden colours out of a scaled edge.
    pub(super) fn interleaved(mut data: Vec<u8>, size: [u32; 2], model: ColourModel) -> Self {
        match model {
            ColourModel::GreyAlpha => pixels::premultiply::<2>(&mut data),
            ColourModel::Rgba => pixels::premultiply::<4>(&mut data),
            _ => {}
        }
        Self::new(plane::boxed([Plane { data, size }]), size, model)
    }

    /// Runs one of the `image` crate's decoders, which must give one byte to a sample.
    pub(super) fn decoded_by(decoder: impl ImageDecoder) -> Outcome<Self> {
        let (size, channels) =
            (decoder.dimensions().into(), decoder.color_type().bytes_per_pixel());
        let model = ColourModel::with_channels(channels.into()).or_damaged()?;
        let mut data = reserve(admit(size)?, model.channels())?;
        decoder.read_image(&mut data).or_damaged()?;
        Ok(Self::interleaved(data, size, model))
    }

    /// Keeps only a `part` of the upright photo.
    #[cfg(feature = "heic")]
    pub(super) fn crop(&mut self, part: Rect) {
        self.window = self.stored_part(part);
    }

    /// Corrects pixels that are not square, as a fax has. `aspect` is a stored pixel's width over
    /// its height.
    pub(super) fn stretch(&mut self, aspect: f64) {
        /// The range of pixel aspect ratios that is corrected. Less is rounding, and more is a
        /// mistake.
        const LEAST_AND_MOST: std::ops::Range<f64> = 1.01..16.0;
        if LEAST_AND_MOST.contains(&aspect.max(aspect.recip())) {
            let Size { w, h } = self.stored;
            self.stored = size(w * aspect.max(1.0), h / aspect.min(1.0));
        }
    }

    /// A `part` of the photo as RGBA or CMYK, scaled but neither turned nor converted to sRGB.
    pub(super) fn samples(&self, part: Rect, size: [u32; 2], filter: Filter) -> Vec<[u8; 4]> {
        let part = self.stored_part(part);
        let scaled = self.planes.iter().enumerate().map(|(index, plane)| {
            let is_chroma = index > 0 && matches!(self.model, ColourModel::YCbCr(_));
            plane.scaled(part, size, if is_chroma { Filter::Bilinear } else { filter })
        });
        let mut pixels = self.model.four_channels(&scaled.collect::<Vec<_>>());
        if self.is_negative {
            let colours = if self.model == ColourModel::Cmyk { 4 } else { 3 };
            pixels.iter_mut().flat_map(|pixel| &mut pixel[..colours]).for_each(|v| *v = !*v);
        }
        pixels
    }

    pub(super) fn conversion(&self) -> &Conversion {
        const GLANCE: [u32; 2] = [48, 48];
        let glance = || self.samples(ALL, GLANCE, Filter::Box);
        self.conversion.get_or_init(|| Conversion::new(self.profile.as_ref(), self.model, glance))
    }

    fn stored_part(&self, part: Rect) -> Rect {
        let inside = |Point { x, y }| point(x.clamp(0.0, 1.0), y.clamp(0.0, 1.0));
        let corners = part.corners().map(|corner| self.orientation.stored(inside(corner)));
        self.window.part(Rect::enclosing(corners).unwrap_or(ALL))
    }
}
