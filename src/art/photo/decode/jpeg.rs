//! JPEG, left in its own planes, to skip the full-size conversion to RGB.

use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use super::source::{self, Model, Plane, Source};
use super::{admit, reserve};
use crate::art::damaged;
use crate::base::problem::{Code, Problem, Sink};

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

enum Fault {
    Headers(DecodeErrors),
    Pixels(DecodeErrors),
    Refused(Problem),
}

/// Viewers show a JPEG with stray bytes in it, so we do too, but never one that is cut short.
pub fn open(bytes: &[u8], sink: &mut Sink) -> Result<Source, Problem> {
    let refuse = |fault| match fault {
        Fault::Headers(error) | Fault::Pixels(error) => {
            damaged("JPEG", &error.to_string().trim_matches(['"', '\n']))
        }
        Fault::Refused(problem) => problem,
    };
    match read(bytes, true) {
        Ok(source) => Ok(source),
        Err(Fault::Refused(problem)) => Err(problem),
        Err(_) if !is_complete(bytes) => Err(damaged("JPEG", &"it ends too soon")),
        Err(fault) => {
            let source = read(bytes, false).map_err(refuse)?;
            if let Fault::Pixels(_) = fault {
                let message = "This JPEG is damaged, and a part of it may be wrong.";
                sink.push(Problem::warning(
                    Code::UnreadableArt,
                    message,
                    "Look at its card before you print.",
                ));
            }
            Ok(source)
        }
    }
}

/// Whether an end-of-image marker follows the last start-of-scan marker.
fn is_complete(bytes: &[u8]) -> bool {
    bytes.windows(2).rev().find(|marker| matches!(marker, [0xff, 0xd9 | 0xda]))
        == Some(&[0xff, 0xd9])
}

fn read(bytes: &[u8], strict: bool) -> Result<Source, Fault> {
    let side = usize::from(u16::MAX);
    let options =
        DecoderOptions::default().set_strict_mode(strict).set_max_width(side).set_max_height(side);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(Fault::Headers)?;
    let (width, height) =
        decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    admit(width, height).map_err(Fault::Refused)?;
    let (model, wanted) = match decoder.input_colorspace() {
        Some(ColorSpace::YCbCr) => (Model::YCbCr, None),
        Some(ColorSpace::Luma) => (Model::Grey, None),
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => (Model::Cmyk, Some(ColorSpace::CMYK)),
        _ => (Model::Rgb, Some(ColorSpace::RGB)),
    };
    let planes = match wanted {
        None => planes(&mut decoder)?,
        Some(space) => {
            decoder.set_options(options.jpeg_set_out_colorspace(space));
            let mut data = reserve(width as usize * height as usize * space.num_components())
                .map_err(Fault::Refused)?;
            decoder.decode_into(&mut data).map_err(Fault::Pixels)?;
            Plane::interleaved(data, width, height, model)
        }
    };
    let orientation = source::orientation(decoder.exif().map(Vec::as_slice));
    let to_srgb = source::to_srgb(source::icc(decoder.icc_profile().as_deref()), model);
    Ok(Source { planes, model, orientation, to_srgb })
}

fn planes(decoder: &mut Decoder) -> Result<Vec<Plane>, Fault> {
    let mut raw = decoder.raw_output();
    raw.set_input_complete();
    let layout = raw.layout().into_iter().flatten().take(raw.num_components().unwrap_or(0));
    let empty = layout.map(|plane| {
        Ok(Plane {
            data: reserve(plane.width * plane.height)?,
            width: plane.width as u32,
            height: plane.height as u32,
        })
    });
    let mut planes = empty.collect::<Result<Vec<Plane>, Problem>>().map_err(Fault::Refused)?;
    let strides: Vec<usize> = planes.iter().map(|plane| plane.width as usize).collect();
    let mut buffers: Vec<&mut [u8]> =
        planes.iter_mut().map(|plane| plane.data.as_mut_slice()).collect();
    raw.decode_into_planes_strided(&mut buffers, &strides).map_err(Fault::Pixels)?;
    Ok(planes)
}
