//! The usual HEIC, a grid of tiles or a single one, left in its own planes. That takes a third of
//! the memory of RGBA, and spares converting pixels that are about to be scaled away.

use heifer::heifer_hevc_dec::decoder::{DecodeOptions, decode_picture};
use heifer::heifer_hevc_dec::{Error, recon::Frame};
use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
use heifer::heifer_isobmff::{HeifFile, ItemId};
use parking_lot::Mutex;

use super::private::is_alpha;
use crate::base::geom::{Rect, Size, point, size};
use crate::base::guard::guarded;
use crate::base::limits::PHOTO_PIXELS;
use crate::base::threads::side_by_side;
use crate::formats::colour::{ColourModel, YCbCrMatrix};
use crate::formats::fault::{Fault, OrDamaged, Outcome, admit, reserve};
use crate::formats::orientation::Orientation;
use crate::formats::plane::{self, Plane};
use crate::formats::source::Source;
use crate::words::say;

pub struct ImageGrid<'a> {
    file: &'a HeifFile<'a>,
    ids: Vec<ItemId>,
    columns: u32,
    tile_size: [u32; 2],
    size: [u32; 2],
}

impl<'a> ImageGrid<'a> {
    /// The primary picture as tiles, if it is 8-bit colour without alpha, on a regular grid.
    pub fn of(file: &'a HeifFile<'a>) -> Option<Self> {
        let id = file.primary_id;
        let size_of = |id| file.image_size(id).ok()?.map(<[u32; 2]>::from);
        let tiles = match file.grid(id) {
            Ok(grid) => {
                let ids = file.referenced_items(id, b"dimg").to_vec();
                let (columns, rows) = (u32::from(grid.columns), u32::from(grid.rows));
                let tile_size = size_of(*ids.first()?)?;
                let size = [grid.output_width, grid.output_height];
                let is_even = ids.len() == (columns * rows) as usize
                    && tile_size.iter().all(|&side| side > 0 && side % 2 == 0)
                    && [0, 1].map(|axis| size[axis].div_ceil(tile_size[axis])) == [columns, rows]
                    && !ids.iter().any(|&tile| is_transformed(file, tile));
                is_even.then_some(Self { file, ids, columns, tile_size, size })?
            }
            Err(_) => {
                let size = size_of(id)?;
                Self { file, ids: vec![id], columns: 1, tile_size: size, size }
            }
        };
        let has_alpha = |&id: &ItemId| {
            file.referencing_items(id, b"auxl").into_iter().any(|other| is_alpha(file, other))
        };
        let is_coded = |&id: &ItemId| file.item(id).is_ok_and(|item| item.item_type.0 == *b"hvc1");
        let config = file.hevc_config(tiles.ids[0]).ok()??;
        let is_8_bit_colour = config.chroma_format != 0 && config.bit_depth_luma == 8;
        let is_usual = is_8_bit_colour
            && tiles.ids.iter().all(is_coded)
            && !tiles.ids.iter().chain([&id]).any(has_alpha);
        is_usual.then_some(tiles)
    }

    pub fn decode(&self) -> Outcome<Source> {
        admit(self.size)?;
        let first = self.frame(self.ids[0])?;
        let (model, format) = (self.model(&first), first.chroma_format);
        let mut planes = Vec::new();
        for channel in 0..model.channels() {
            let size = plane_size(self.size, format, channel);
            planes.push(Plane { data: reserve(admit(size)?, 1)?, size });
        }
        let planes = Mutex::new(planes);
        let lay = |index: u32, frame: Frame| {
            let cell = [index % self.columns, index / self.columns];
            (frame.chroma_format == format).then_some(()).or_damaged()?;
            planes.lock().iter_mut().enumerate().try_for_each(|(channel, plane)| {
                let tile_size = plane_size(self.tile_size, format, channel);
                paste(&frame, channel, tile_size, cell, plane).or_damaged()
            })
        };
        lay(0, first)?;
        let others: Vec<(u32, &ItemId)> = (0..).zip(&self.ids).skip(1).collect();
        let decode = |&(index, &id): &_| lay(index, guarded(|| self.frame(id)).or_damaged()??);
        side_by_side(&others, decode).into_iter().collect::<Outcome<()>>()?;
        let mut planes = planes.into_inner();
        if model == ColourModel::Rgb {
            // HEVC stores RGB as green, blue and red.
            planes.rotate_right(1);
        }
        let mut source = Source::new(plane::boxed(planes), self.size, model);
        self.transform(&mut source)?;
        Ok(source)
    }

    fn frame(&self, id: ItemId) -> Outcome<Frame> {
        let stream = self.file.hevc_bitstream(id).or_damaged()?;
        let options = DecodeOptions { max_pixels: PHOTO_PIXELS, ..Default::default() };
        decode_picture(&stream, options).map_err(|error| match error {
            Error::Unimplemented(_) => Fault::Unsupported(say::decode::RARE_COMPRESSION),
            _ => Fault::Damaged,
        })
    }

    /// The colour model, from the `matrix_coefficients` of ITU-T H.273. An `nclx` property
    /// overrules the stream.
    fn model(&self, first: &Frame) -> ColourModel {
        let mut properties = self.file.item_properties(self.ids[0]).into_iter().flatten();
        let stated = properties.find_map(|property| match *property {
            Property::Color(ColorInfo::Nclx { matrix, full_range, .. }) => {
                Some((matrix, full_range))
            }
            _ => None,
        });
        let (matrix, is_full_range) =
            stated.unwrap_or((first.matrix_coeffs.into(), first.full_range));
        let shares = match matrix {
            0 => return ColourModel::Rgb,
            1 => [0.2126, 0.0722],
            4 => [0.30, 0.11],
            7 => [0.212, 0.087],
            9 | 10 => [0.2627, 0.0593],
            _ => YCbCrMatrix::JPEG.shares,
        };
        ColourModel::YCbCr(YCbCrMatrix { shares, is_full_range })
    }

    /// Crops, turns and mirrors the picture, in the order that the file gives.
    fn transform(&self, source: &mut Source) -> Outcome<()> {
        for property in self.file.item_properties(self.file.primary_id).or_damaged()? {
            match *property {
                Property::Rotation(quarters) => {
                    (0..quarters)
                        .for_each(|_| source.orientation = turned_left(source.orientation));
                }
                Property::Mirror(true) => source.orientation.mirrors_y ^= true,
                Property::Mirror(false) => source.orientation.mirrors_x ^= true,
                Property::CleanAperture { width, height, horiz_offset, vert_offset } => {
                    let Size { w, h } = source.size();
                    let (across, down) = (ratio(width), ratio(height));
                    let centre = point(0.5 + ratio(horiz_offset) / w, 0.5 + ratio(vert_offset) / h);
                    source.crop(Rect::around(centre, size(across / w, down / h)));
                    let is_sound = across.is_finite() && down.is_finite();
                    (is_sound && source.size().short_side() > 0.5).then_some(()).or_damaged()?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn is_transformed(file: &HeifFile, id: ItemId) -> bool {
    file.item_properties(id).into_iter().flatten().any(|property| {
        matches!(
            property,
            Property::Rotation(1..) | Property::Mirror(_) | Property::CleanAperture { .. }
        )
    })
}

fn turned_left(Orientation { mirrors_x, mirrors_y, transposes }: Orientation) -> Orientation {
    Orientation { mirrors_x: mirrors_y, mirrors_y: !mirrors_x, transposes: !transposes }
}

fn ratio((above, below): (impl Into<f64>, u32)) -> f64 {
    above.into() / f64::from(below)
}

/// The size of a channel's plane, by HEVC's number for the chroma format.
fn plane_size([width, height]: [u32; 2], format: u8, channel: usize) -> [u32; 2] {
    match (channel, format) {
        (1.., 1) => [width.div_ceil(2), height.div_ceil(2)],
        (1.., 2) => [width.div_ceil(2), height],
        _ => [width, height],
    }
}

/// Copies a tile's channel to its cell of the grid, at 8 bits.
fn paste(
    frame: &Frame,
    channel: usize,
    tile: [u32; 2],
    cell: [u32; 2],
    plane: &mut Plane,
) -> Option<()> {
    let [left, top] = [0, 1].map(|axis| (cell[axis] * tile[axis]) as usize);
    let (stride, samples) = (frame.widths[channel] as usize, &frame.planes[channel]);
    let extra_bits = frame.bit_depth[channel.min(1)].checked_sub(8)?;
    let rows = plane.data.chunks_exact_mut(plane.size[0] as usize).skip(top).take(tile[1] as usize);
    for (y, row) in rows.enumerate() {
        let length = row.len().checked_sub(left)?.min(tile[0] as usize);
        let coded = samples.get(y * stride..(y + 1) * stride)?.get(..length)?;
        for (sample, coded) in row[left..].iter_mut().zip(coded) {
            *sample = (coded >> extra_bits) as u8;
        }
    }
    Some(())
}
