//! What a pixel's samples stand for.

use crate::draw::pixels::{self, demultiplied};

#[derive(Clone, Copy, PartialEq)]
pub enum ColourModel {
    Grey,
    GreyAlpha,
    Rgb,
    Rgba,
    YCbCr(YCbCrMatrix),
    /// Cyan, magenta, yellow and black ink, each with 255 for full cover.
    Cmyk,
}

/// How luma and chroma were made from RGB.
#[derive(Clone, Copy, PartialEq)]
pub struct YCbCrMatrix {
    /// The weights of red and of blue in luma, which the standards call Kr and Kb.
    pub shares: [f32; 2],
    /// Whether samples use all of 0 to 255. In video's range, luma is 16 to 235, and chroma to 240.
    pub is_full_range: bool,
}

impl ColourModel {
    /// The model of grey or RGB, with or without alpha, that has so many channels.
    pub fn with_channels(count: usize) -> Option<Self> {
        [Self::Grey, Self::GreyAlpha, Self::Rgb, Self::Rgba].get(count.checked_sub(1)?).copied()
    }

    pub fn channels(self) -> usize {
        match self {
            Self::Grey => 1,
            Self::GreyAlpha => 2,
            Self::Rgb | Self::YCbCr(_) => 3,
            Self::Rgba | Self::Cmyk => 4,
        }
    }

    /// A picture's pixels as RGBA or CMYK, from one plane of interleaved samples, or from three of
    /// one channel each.
    pub fn four_channels(self, planes: &[Vec<u8>]) -> Vec<[u8; 4]> {
        if let [first, second, third] = planes {
            let pixels = first.iter().zip(second).zip(third).map(|((&a, &b), &c)| [a, b, c]);
            return match self {
                Self::YCbCr(matrix) => pixels.map(matrix.to_rgba()).collect(),
                _ => pixels.map(opaque).collect(),
            };
        }
        let samples = &planes[0];
        match self {
            Self::Grey => each(samples, |[v]| opaque([v; 3])),
            Self::GreyAlpha => each(samples, |[v, alpha]| demultiplied([v, v, v, alpha])),
            Self::Rgb => each(samples, opaque),
            Self::Rgba => each(samples, demultiplied),
            Self::YCbCr(matrix) => each(samples, matrix.to_rgba()),
            Self::Cmyk => samples.as_chunks().0.to_vec(),
        }
    }
}

fn each<const N: usize>(samples: &[u8], widen: impl Fn([u8; N]) -> [u8; 4]) -> Vec<[u8; 4]> {
    samples.as_chunks().0.iter().copied().map(widen).collect()
}

fn opaque([r, g, b]: [u8; 3]) -> [u8; 4] {
    [r, g, b, u8::MAX]
}

impl YCbCrMatrix {
    pub const JPEG: Self = Self { shares: [0.299, 0.114], is_full_range: true };

    fn to_rgba(self) -> impl Fn([u8; 3]) -> [u8; 4] {
        let (black, luma_gain, chroma_gain) = match self.is_full_range {
            true => (0.0, 1.0, 1.0),
            false => (16.0, 255.0 / 219.0, 255.0 / 224.0),
        };
        let [red, blue] = self.shares;
        let [red_gain, blue_gain] = self.shares.map(|share| 2.0 * (1.0 - share) * chroma_gain);
        let [red_in_green, blue_in_green] = [red, blue].map(|share| share / (1.0 - red - blue));
        move |[y, cb, cr]| {
            let luma = (f32::from(y) - black) * luma_gain;
            let more_red = (f32::from(cr) - 128.0) * red_gain;
            let more_blue = (f32::from(cb) - 128.0) * blue_gain;
            let less_green = red_in_green * more_red + blue_in_green * more_blue;
            let byte = |more: f32| u32::from(pixels::nearest_byte(luma + more));
            // Packed as one number, which lets the compiler convert several pixels at once.
            (byte(more_red) | byte(-less_green) << 8 | byte(more_blue) << 16 | 0xff << 24)
                .to_le_bytes()
        }
    }
}
