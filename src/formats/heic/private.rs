//! A HEIC written again with its main picture alone: no tags, thumbnail, depth map or video.

use heifer::heifer_isobmff::boxes::Property;
use heifer::heifer_isobmff::{BoxIter, HeifFile, Item, ItemId, RawBox};

use crate::formats::fault::{Fault, OrDamaged, Outcome};

/// The HEIC properties that a private copy keeps: those that tell pixels, colour and orientation.
const KEPT: [&[u8; 4]; 9] =
    [b"hvcC", b"ispe", b"colr", b"pixi", b"irot", b"imir", b"clap", b"auxC", b"pasp"];
/// A box's version and flags, when they are all zero.
const FULL_BOX: &[u8] = &[0; 4];

pub fn is_alpha(file: &HeifFile, id: ItemId) -> bool {
    const NAMES: [&str; 2] =
        ["urn:mpeg:hevc:2015:auxid:1", "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha"];
    let mut properties = file.item_properties(id).into_iter().flatten();
    properties.any(|it| matches!(it, Property::AuxiliaryType(name) if NAMES.contains(&&name[..])))
}

pub fn without_private_tags(bytes: &[u8]) -> Outcome<Vec<u8>> {
    let file = HeifFile::parse(bytes).or_damaged()?;
    let items = needed_items(&file)?;
    let (mut data, mut lengths) = (Vec::new(), Vec::new());
    for item in &items {
        let own =
            item.location.as_ref().map(|_| file.item_data(item.id)).transpose().or_damaged()?;
        let own = own.unwrap_or_default();
        lengths.push(own.len());
        data.extend(&own[..]);
        // Items may overlap, which would let a small file ask for any amount of memory.
        if data.len() > 2 * bytes.len() {
            return Err(Fault::Damaged);
        }
    }
    let brand = &file.file_type.major_brand.0;
    let file_type = boxed(b"ftyp", &[brand, FULL_BOX, b"mif1", brand]);
    let description = [
        boxed(b"hdlr", &[FULL_BOX, &[0; 4], b"pict", &[0; 13]]),
        boxed(b"pitm", &[FULL_BOX, &short(file.primary_id)]),
        iinf(&items),
        iref(&file, &items),
        iprp(bytes, &items).or_damaged()?,
    ];
    let meta =
        |start| boxed(b"meta", &[FULL_BOX, &description.concat(), &iloc(&items, &lengths, start)]);
    let start = file_type.len() + meta(0).len() + boxed(b"mdat", &[]).len();
    Ok([file_type, meta(start), boxed(b"mdat", &[&data])].concat())
}

/// The items that a HEIC's copy needs: the main picture, its tiles, and their alpha.
fn needed_items<'a>(file: &'a HeifFile) -> Outcome<Vec<&'a Item>> {
    const MOST: usize = 4096;
    let (mut ids, mut visited) = (vec![file.primary_id], 0);
    while let Some(&id) = ids.get(visited) {
        let alphas =
            file.referencing_items(id, b"auxl").into_iter().filter(|&it| is_alpha(file, it));
        for other in file.referenced_items(id, b"dimg").iter().copied().chain(alphas) {
            if !ids.contains(&other) {
                ids.push(other);
            }
        }
        if ids.len() > MOST || id > u16::MAX.into() {
            return Err(Fault::Damaged);
        }
        visited += 1;
    }
    ids.sort();
    ids.into_iter().map(|id| file.item(id).or_damaged()).collect()
}

fn iinf(items: &[&Item]) -> Vec<u8> {
    let entry = |item: &&Item| {
        let version_and_flags = [2, 0, 0, item.hidden.into()];
        boxed(b"infe", &[&version_and_flags, &short(item.id), &[0; 2], &item.item_type.0, b"\0"])
    };
    boxed(b"iinf", &[FULL_BOX, &short(items.len() as u32), &joined(items, entry)])
}

fn iref(file: &HeifFile, items: &[&Item]) -> Vec<u8> {
    let is_kept = |id: &ItemId| items.iter().any(|item| item.id == *id);
    let kept = file.references.iter().filter(|it| is_kept(&it.from)).filter_map(|reference| {
        let to: Vec<ItemId> = reference.to.iter().copied().filter(is_kept).collect();
        let numbers = [reference.from, to.len() as u32].into_iter().chain(to.iter().copied());
        (!to.is_empty()).then(|| boxed(&reference.ref_type.0, &[&joined(numbers, short)]))
    });
    boxed(b"iref", &[FULL_BOX, &joined(kept, |reference| reference)])
}

/// The item properties box: the kept properties, numbered afresh, and which ones each item has.
fn iprp(bytes: &[u8], items: &[&Item]) -> Option<Vec<u8>> {
    const WIDE_NUMBERS: &[u8] = &[0, 0, 0, 1];
    const ESSENTIAL: u32 = 0x8000;
    let meta = child(bytes, b"meta")?.get(FULL_BOX.len()..)?;
    let all: Vec<RawBox> = BoxIter::new(child(child(meta, b"iprp")?, b"ipco")?).flatten().collect();
    let (mut kept, mut associations) = (Vec::<&RawBox>::new(), Vec::new());
    for item in items {
        let mut numbers = Vec::new();
        for association in &item.properties {
            let property = usize::from(association.index).checked_sub(1).and_then(|at| all.get(at));
            let Some(property) = property.filter(|it| KEPT.contains(&&it.header.box_type.0)) else {
                continue;
            };
            let known = kept.iter().position(|it| it.offset == property.offset);
            let number = known.unwrap_or(kept.len()) as u32 + 1;
            kept.extend(known.is_none().then_some(property));
            numbers.push(if association.essential { number | ESSENTIAL } else { number });
        }
        associations.extend(short(item.id));
        associations.push(numbers.len() as u8);
        associations.extend(joined(numbers, short));
    }
    let kept = joined(kept, |property| boxed(&property.header.box_type.0, &[property.content]));
    let associations = boxed(b"ipma", &[WIDE_NUMBERS, &long(items.len()), &associations]);
    Some(boxed(b"iprp", &[&boxed(b"ipco", &[&kept]), &associations]))
}

/// The item location box, for data that lies end to end from the offset `start`.
fn iloc(items: &[&Item], lengths: &[usize], mut start: usize) -> Vec<u8> {
    const FOUR_BYTE_NUMBERS: &[u8] = &[0x44, 0];
    const ONE_EXTENT_IN_THIS_FILE: &[u8] = &[0, 0, 0, 1];
    let stored: Vec<_> = items.iter().zip(lengths).filter(|&(_, &length)| length > 0).collect();
    let entries = joined(&stored, |&(item, &length)| {
        start += length;
        [&short(item.id), ONE_EXTENT_IN_THIS_FILE, &long(start - length), &long(length)].concat()
    });
    boxed(b"iloc", &[FULL_BOX, FOUR_BYTE_NUMBERS, &short(stored.len() as u32), &entries])
}

fn child<'a>(boxes: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    BoxIter::new(boxes).flatten().find(|it| it.header.box_type.0 == *name).map(|it| it.content)
}

fn boxed(name: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let content = parts.concat();
    [&long(content.len() + 8), &name[..], &content].concat()
}

fn joined<T, B: IntoIterator<Item = u8>>(
    things: impl IntoIterator<Item = T>,
    bytes: impl FnMut(T) -> B,
) -> Vec<u8> {
    things.into_iter().flat_map(bytes).collect()
}

fn short(number: u32) -> [u8; 2] {
    (number as u16).to_be_bytes()
}

fn long(number: usize) -> [u8; 4] {
    (number as u32).to_be_bytes()
}
