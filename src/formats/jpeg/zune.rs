//! A JPEG that is not baseline, decoded whole by zune-jpeg and left in its own planes.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use crate::formats::colour::{ColourModel, YCbCrMatrix};
use crate::formats::fault::{OrDamaged, Outcome, admit, reserve};
use crate::formats::plane::{self, Plane};
use crate::formats::source::Source;

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
    Strict,
    /// The decoder fills in whatever it cannot read of a damaged JPEG, and does not fail.
    Lenient,
}

pub fn decode(file: &[u8], strictness: Strictness) -> Outcome<Source> {
    let side = usize::from(u16::MAX);
    let options = DecoderOptions::default()
        .set_strict_mode(strictness == Strictness::Strict)
        .set_max_width(side)
        .set_max_height(side);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().or_damaged()?;
    let info = decoder.info().or_damaged()?;
    let size = [info.width, info.height].map(u32::from);
    let pixels = admit(size)?;
    let (model, interleaved) = match decoder.input_colorspace() {
        Some(ColorSpace::YCbCr) => (ColourModel::YCbCr(YCbCrMatrix::JPEG), None),
        Some(ColorSpace::Luma) => (ColourModel::Grey, None),
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => (ColourModel::Cmyk, Some(ColorSpace::CMYK)),
        _ => (ColourModel::Rgb, Some(ColorSpace::RGB)),
    };
    let Some(space) = interleaved else {
        let planes = Some(planes(&mut decoder)?).filter(|it| it.len() == model.channels());
        return Ok(Source::new(plane::boxed(planes.or_damaged()?), size, model));
    };
    decoder.set_options(options.jpeg_set_out_colorspace(space));
    let mut data = reserve(pixels, model.channels())?;
    decoder.decode_into(&mut data).or_damaged()?;
    Ok(Source::interleaved(data, size, model))
}

fn planes(decoder: &mut Decoder) -> Outcome<Vec<Plane>> {
    let mut raw = decoder.raw_output();
    raw.set_input_complete();
    let layout = raw.layout().into_iter().flatten().take(raw.num_components().unwrap_or(0));
    let empty = layout.map(|plane| {
        let size = [plane.width as u32, plane.height as u32];
        Ok(Plane { data: reserve(admit(size)?, 1)?, size })
    });
    let mut planes = empty.collect::<Outcome<Vec<Plane>>>()?;
    let strides: Vec<usize> = planes.iter().map(|plane| plane.size[0] as usize).collect();
    let mut buffers: Vec<&mut [u8]> = planes.iter_mut().map(|plane| &mut plane.data[..]).collect();
    raw.decode_into_planes_strided(&mut buffers, &strides).or_damaged()?;
    Ok(planes)
}
