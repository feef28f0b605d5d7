//! PNG files that know their size on paper.

use ::png::{
    BitDepth, ColorType, Compression, Encoder, EncodingError, PixelDimensions, SrgbRenderingIntent,
    Unit,
};
use resvg::tiny_skia::Pixmap;

use crate::base::embedded::SIGNATURE;
use crate::base::geom::Length;

/// Encodes an opaque `pixmap` as plain RGB, which print services and Tabletop Simulator want.
pub fn encode(pixmap: &Pixmap, dpi: f64) -> Vec<u8> {
    let rgb: Vec<[u8; 3]> =
        pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    let per_metre = Length::mm(1000.0).to_pixels(dpi).round() as u32;
    let write = |bytes: &mut Vec<u8>| -> Result<(), EncodingError> {
        let mut encoder = Encoder::new(bytes, pixmap.width(), pixmap.height());
        encoder.set_color(ColorType::Rgb);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_compression(Compression::Fast);
        encoder.set_source_srgb(SrgbRenderingIntent::Perceptual);
        encoder.set_pixel_dims(Some(PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit: Unit::Meter,
        }));
        encoder.add_text_chunk("Software".into(), SIGNATURE.into())?;
        encoder.write_header()?.write_image_data(rgb.as_flattened())
    };
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory");
    bytes
}
