//! From a photo's own colours to sRGB.

mod cmyk;
mod hdr;
mod model;
pub mod profile;

use std::sync::Arc;

use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor};

use cmyk::Inks;
use hdr::ToneMap;
pub use model::{ColourModel, YCbCrMatrix};

pub enum Conversion {
    AlreadySrgb,
    Rgb(Arc<Transform8BitExecutor>),
    Cmyk(Arc<Transform8BitExecutor>),
    Hdr(Box<ToneMap>),
    /// Converts from CMYK that has no ICC profile, by a guess at how it was separated.
    Inks(Inks),
}

impl Conversion {
    /// The conversion of a photo's colours to sRGB. A profile that is damaged, or is for other
    /// channels, is ignored, as viewers ignore it. `glance` gives some of the photo's pixels.
    pub fn new(
        profile: Option<&ColorProfile>,
        model: ColourModel,
        glance: impl FnOnce() -> Vec<[u8; 4]>,
    ) -> Self {
        let described = profile.and_then(|profile| Self::described_by(profile, model));
        described.unwrap_or_else(|| match model {
            ColourModel::Cmyk => Self::Inks(Inks::of(&glance())),
            _ => Self::AlreadySrgb,
        })
    }

    fn described_by(profile: &ColorProfile, model: ColourModel) -> Option<Self> {
        match (profile.color_space, model) {
            (DataColorSpace::Cmyk, ColourModel::Cmyk) => to_srgb(profile).map(Self::Cmyk),
            (_, ColourModel::Cmyk) => None,
            (DataColorSpace::Gray, ColourModel::Grey | ColourModel::GreyAlpha) => {
                to_srgb(&profile::with_curve(profile.gray_trc.clone()?)).map(Self::Rgb)
            }
            (DataColorSpace::Rgb, _) => match ToneMap::new(profile) {
                Some(map) => Some(Self::Hdr(Box::new(map))),
                None => to_srgb(profile).map(Self::Rgb),
            },
            _ => None,
        }
    }

    pub fn is_guess(&self) -> bool {
        matches!(self, Self::Inks(Inks::Press | Inks::Ideal { is_sure: false }))
    }

    /// Converts pixels of RGBA or CMYK to RGBA in sRGB.
    pub fn apply(&self, mut pixels: Vec<[u8; 4]>) -> Vec<[u8; 4]> {
        match self {
            Self::AlreadySrgb => {}
            Self::Rgb(transform) => transform_in_place(transform, &mut pixels),
            Self::Cmyk(transform) => {
                transform_in_place(transform, &mut pixels);
                pixels.iter_mut().for_each(|pixel| pixel[3] = u8::MAX);
            }
            Self::Hdr(map) => pixels.iter_mut().for_each(|pixel| *pixel = map.apply(*pixel)),
            Self::Inks(inks) => pixels.iter_mut().for_each(|pixel| *pixel = inks.apply(*pixel)),
        }
        pixels
    }
}

fn to_srgb(profile: &ColorProfile) -> Option<Arc<Transform8BitExecutor>> {
    let srgb = ColorProfile::new_srgb();
    profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, Default::default()).ok()
}

fn transform_in_place(transform: &Arc<Transform8BitExecutor>, pixels: &mut [[u8; 4]]) {
    const BATCH: usize = 4096;
    let mut stored = [0; 4 * BATCH];
    for batch in pixels.chunks_mut(BATCH).map(<[_]>::as_flattened_mut) {
        let stored = &mut stored[..batch.len()];
        stored.copy_from_slice(batch);
        // The transform fails only on slices of unequal length.
        let _ = transform.transform(stored, batch);
    }
}
