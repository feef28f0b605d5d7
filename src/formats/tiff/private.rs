//! A TIFF written again, with only the tags that tell its pixels.

use std::collections::BTreeMap;

use super::{page, tiles};
use crate::formats::fault::{Fault, Outcome};
use crate::formats::ifd::{Endian, Ifd, field_type, tag};
use crate::formats::jpeg;
use crate::formats::orientation::Orientation;

const KEPT: [u16; 25] = [
    tag::NEW_SUBFILE_TYPE,
    tag::IMAGE_WIDTH,
    tag::IMAGE_LENGTH,
    tag::BITS_PER_SAMPLE,
    tag::COMPRESSION,
    tag::PHOTOMETRIC_INTERPRETATION,
    tag::FILL_ORDER,
    tag::SAMPLES_PER_PIXEL,
    tag::ROWS_PER_STRIP,
    tag::X_RESOLUTION,
    tag::Y_RESOLUTION,
    tag::PLANAR_CONFIGURATION,
    tag::T4_OPTIONS,
    tag::T6_OPTIONS,
    tag::RESOLUTION_UNIT,
    tag::PREDICTOR,
    tag::COLOR_MAP,
    tag::TILE_WIDTH,
    tag::TILE_LENGTH,
    tag::EXTRA_SAMPLES,
    tag::SAMPLE_FORMAT,
    tag::JPEG_TABLES,
    tag::YCBCR_SUBSAMPLING,
    tag::REFERENCE_BLACK_WHITE,
    tag::ICC_PROFILE,
];

/// A TIFF directory's entries: each tag's type and data, sorted by tag as TIFF requires.
type Entries = BTreeMap<u16, (u16, Vec<u8>)>;

struct TiffWriter {
    file: Vec<u8>,
    endian: Endian,
    /// The place in `file` where the offset of the next IFD goes.
    link: usize,
    /// The limit on the new file's size. Tiles may overlap, so a small file could ask for any amount.
    most_bytes: usize,
}

/// Writes a new TIFF of `pages`, of which there must be at least one.
pub fn rewritten(pages: &[Ifd]) -> Outcome<Vec<u8>> {
    const SLACK: usize = 1 << 24;
    let Ifd { file, endian, .. } = pages[0];
    let header = [&file[..2], &endian.write(42, 2), &[0; 4]].concat();
    let mut writer =
        TiffWriter { file: header, endian, link: 4, most_bytes: 2 * file.len() + SLACK };
    for &page in pages {
        let entries = writer.add_page(page)?;
        writer.add_ifd(entries)?;
    }
    Ok(writer.file)
}

impl TiffWriter {
    fn add_page(&mut self, page: Ifd) -> Outcome<Entries> {
        let copy =
            |tag| page.entry(tag).map(|entry| (tag, (entry.field_type, entry.data.to_vec())));
        let mut entries: Entries = KEPT.into_iter().filter_map(copy).collect();
        let orientation = Orientation::in_ifd(page).unwrap_or_default().number();
        entries.insert(
            tag::ORIENTATION,
            (field_type::SHORT, self.endian.write(orientation.into(), 2)),
        );

        let whole_jpeg = page::whole_jpeg(page).map(jpeg::without_private_tags).transpose()?;
        let tiles =
            whole_jpeg.as_deref().map_or_else(|| tiles::stored(page).collect(), |it| vec![it]);
        let mut places = [Vec::new(), Vec::new()];
        for tile in tiles {
            places[0].extend(self.append(tile)?);
            places[1].extend(self.long(tile.len()));
        }
        let places = places.map(|numbers| (field_type::LONG, numbers));
        if whole_jpeg.is_some() {
            entries.extend(
                [tag::JPEG_INTERCHANGE_FORMAT, tag::JPEG_INTERCHANGE_FORMAT_LENGTH]
                    .into_iter()
                    .zip(places.clone()),
            );
        }
        entries.extend(tiles::offset_tags(page).into_iter().zip(places));
        Ok(entries)
    }

    fn add_ifd(&mut self, entries: Entries) -> Outcome<()> {
        let mut ifd = self.endian.write(entries.len() as u64, 2);
        for (tag, (field_type, data)) in entries {
            let count = data.len() / field_type::width(field_type).unwrap_or(1);
            let mut value = if data.len() > 4 { self.append(&data)? } else { data };
            value.resize(4, 0);
            ifd.extend([tag, field_type].map(|short| self.endian.write(short.into(), 2)).concat());
            ifd.extend([self.long(count), value].concat());
        }
        ifd.extend([0; 4]);
        let offset = self.append(&ifd)?;
        self.file[self.link..][..4].copy_from_slice(&offset);
        self.link = self.file.len() - 4;
        Ok(())
    }

    /// Appends `data` at an even offset, as TIFF requires, and gives that offset.
    fn append(&mut self, data: &[u8]) -> Outcome<Vec<u8>> {
        let offset = self.file.len().next_multiple_of(2);
        if offset + data.len() > self.most_bytes {
            return Err(Fault::Damaged);
        }
        self.file.resize(offset, 0);
        self.file.extend(data);
        Ok(self.long(offset))
    }

    fn long(&self, number: usize) -> Vec<u8> {
        self.endian.write(number as u64, 4)
    }
}
