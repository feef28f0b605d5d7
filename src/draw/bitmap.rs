//! Pixels, kept compressed so that a deck of photos weighs no more than its PDF.

use std::cell::RefCell;
use std::io::{Read, Write};

use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use image::{Rgba, RgbaImage};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

/// An upright sRGB image. It is encoded from bare pixels, so it holds no tag of its source.
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub jpeg: Vec<u8>,
    /// The alpha channel: one byte a pixel, deflated. Opaque images have none.
    pub alpha: Option<Vec<u8>>,
}

/// What the pixels show, which decides how hard they can be compressed.
#[derive(Clone, Copy)]
pub enum Detail {
    Photo,
    /// A picture with hard edges between flat colours.
    Drawing,
}

impl Bitmap {
    /// The longest side that a bitmap may have.
    pub const MAX_SIDE: f64 = 4096.0;

    pub fn encode(mut pixels: RgbaImage, detail: Detail) -> Self {
        let (width, height) = pixels.dimensions();
        let opaque = pixels.pixels().fold(u8::MAX, |all, pixel| all & pixel[3]) == u8::MAX;
        let alpha = (!opaque).then(|| deflate(&pixels.pixels().map(|p| p[3]).collect::<Vec<u8>>()));
        if !opaque {
            // Hidden pixels are often black, which would bleed into the edge as a fringe.
            pixels.pixels_mut().filter(|p| p[3] == 0).for_each(|p| *p = Rgba([255, 255, 255, 0]));
        }
        let (quality, sampling) = match detail {
            Detail::Photo => (86, SamplingFactor::R_4_2_0),
            Detail::Drawing => (93, SamplingFactor::R_4_4_4),
        };
        let mut jpeg = Vec::new();
        let mut encoder = Encoder::new(&mut jpeg, quality);
        encoder.set_sampling_factor(sampling);
        encoder
            .encode(&pixels, width as u16, height as u16, ColorType::Rgba)
            .expect("each side is from 1 to MAX_SIDE");
        Self { width, height, jpeg, alpha }
    }

    pub fn decode(&self) -> RgbaImage {
        const OURS: &str = "a bitmap decodes what it encoded";
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
        let data =
            JpegDecoder::new_with_options(ZCursor::new(&self.jpeg), options).decode().expect(OURS);
        let mut pixels = RgbaImage::from_raw(self.width, self.height, data).expect(OURS);
        if let Some(deflated) = &self.alpha {
            let mut alpha = Vec::new();
            ZlibDecoder::new(&deflated[..]).read_to_end(&mut alpha).expect(OURS);
            pixels.pixels_mut().zip(alpha).for_each(|(pixel, alpha)| pixel[3] = alpha);
        }
        pixels
    }
}

/// Compresses as PDF's `FlateDecode` expects. The quickest level takes half the time of the next,
/// and making an encoder costs more than most streams do, so each thread keeps one.
pub fn deflate(data: &[u8]) -> Vec<u8> {
    thread_local! {
        static ENCODER: RefCell<ZlibEncoder<Vec<u8>>> =
            ZlibEncoder::new(Vec::new(), Compression::fast()).into();
    }
    ENCODER
        .with_borrow_mut(|encoder| encoder.write_all(data).and_then(|()| encoder.reset(Vec::new())))
        .expect("writing to memory")
}
