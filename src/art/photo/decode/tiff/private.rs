//! A TIFF written again, with only the tags that tell its pixels.

use std::collections::BTreeMap;

use super::{page, pieces};
use crate::art::photo::decode::directory::{Directory, Endian, form, tag};
use crate::art::photo::decode::fault::{Fault, Outcome};
use crate::art::photo::decode::jpeg;
use crate::art::photo::decode::orientation::Orientation;

const KEPT: [u16; 25] = [
    tag::SUBFILE_TYPE,
    tag::WIDTH,
    tag::HEIGHT,
    tag::BITS_PER_SAMPLE,
    tag::COMPRESSION,
    tag::PHOTOMETRIC,
    tag::FILL_ORDER,
    tag::SAMPLES_PER_PIXEL,
    tag::ROWS_PER_STRIP,
    tag::X_RESOLUTION,
    tag::Y_RESOLUTION,
    tag::PLANAR,
    tag::GROUP_3_OPTIONS,
    tag::GROUP_4_OPTIONS,
    tag::RESOLUTION_UNIT,
    tag::PREDICTOR,
    tag::PALETTE,
    tag::TILE_WIDTH,
    tag::TILE_HEIGHT,
    tag::EXTRA_SAMPLES,
    tag::SAMPLE_FORMAT,
    tag::JPEG_TABLES,
    tag::CHROMA_SUBSAMPLING,
    tag::BLACK_AND_WHITE_POINTS,
    tag::ICC_PROFILE,
];

/// Each tag's type and data, in the order in which they must be written.
type Entries = BTreeMap<u16, (u16, Vec<u8>)>;

struct Writer {
    file: Vec<u8>,
    endian: Endian,
    /// Where the offset of the next directory goes.
    link: usize,
    /// Pieces may overlap, which would let a small file ask for any amount of memory.
    most_bytes: usize,
}

/// There is at least one page.
pub fn rewritten(pages: &[Directory]) -> Outcome<Vec<u8>> {
    const SLACK: usize = 1 << 24;
    let Directory { file, endian, .. } = pages[0];
    let header = [&file[..2], &endian.write(42, 2), &[0; 4]].concat();
    let mut writer = Writer { file: header, endian, link: 4, most_bytes: 2 * file.len() + SLACK };
    for &page in pages {
        let entries = writer.add_page(page)?;
        writer.add_directory(entries)?;
    }
    Ok(writer.file)
}

impl Writer {
    fn add_page(&mut self, page: Directory) -> Outcome<Entries> {
        let copy = |tag| page.entry(tag).map(|entry| (tag, (entry.form, entry.data.to_vec())));
        let mut entries: Entries = KEPT.into_iter().filter_map(copy).collect();
        let orientation = Orientation::in_directory(page).unwrap_or_default().number();
        entries.insert(tag::ORIENTATION, (form::SHORT, self.endian.write(orientation.into(), 2)));

        let whole_jpeg = page::whole_jpeg(page).map(jpeg::without_private_tags).transpose()?;
        let pieces =
            whole_jpeg.as_deref().map_or_else(|| pieces::stored(page).collect(), |it| vec![it]);
        let mut places = [Vec::new(), Vec::new()];
        for piece in pieces {
            places[0].extend(self.append(piece)?);
            places[1].extend(self.long(piece.len()));
        }
        let places = places.map(|numbers| (form::LONG, numbers));
        if whole_jpeg.is_some() {
            entries.extend(
                [tag::OLD_JPEG_OFFSET, tag::OLD_JPEG_LENGTH].into_iter().zip(places.clone()),
            );
        }
        entries.extend(pieces::place_tags(page).into_iter().zip(places));
        Ok(entries)
    }

    fn add_directory(&mut self, entries: Entries) -> Outcome<()> {
        let mut directory = self.endian.write(entries.len() as u64, 2);
        for (tag, (form, data)) in entries {
            let count = data.len() / form::width(form).unwrap_or(1);
            let mut value = if data.len() > 4 { self.append(&data)? } else { data };
            value.resize(4, 0);
            directory.extend([tag, form].map(|short| self.endian.write(short.into(), 2)).concat());
            directory.extend([self.long(count), value].concat());
        }
        directory.extend([0; 4]);
        let offset = self.append(&directory)?;
        self.file[self.link..][..4].copy_from_slice(&offset);
        self.link = self.file.len() - 4;
        Ok(())
    }

    /// Gives the offset at which it was put, which must be even.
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
