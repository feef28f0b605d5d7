//! More faces from one photo.

use super::keys;
use super::roster::{Entry, Roster};
use crate::base::geom::{Rect, point};
use crate::deck::file::FaceKeys;
use crate::editor::photo::Photo;
use crate::editor::protocol::{FaceId, Refusal};

/// Gives each person in a group photo a card. One that shows one person stays as it is, and one
/// that shows the group goes to the first of them, with its name.
pub fn take_all(roster: &mut Roster, face: &FaceId, photo: &Photo) -> Result<(), Refusal> {
    let place = roster.place(face)?;
    let source = &roster.entries[place].keys;
    let entries = free_crops(photo).map(|crop| showing(source, crop, photo.rotate));
    let mut entries = entries.collect::<Result<Vec<_>, _>>()?.into_iter();
    if photo.shows_the_group()
        && let Some(first) = entries.next()
    {
        let keys = &mut roster.entries[place].keys;
        *keys = FaceKeys { name: keys.name.take(), ..first.keys };
    }
    roster.insert(place + 1, entries);
    roster.make_whole();
    Ok(())
}

/// Adds a face for the next person in a photo. If everyone has a card, it shows the middle of the
/// photo, for the user to frame.
pub fn take_another(roster: &mut Roster, face: &FaceId, photo: &Photo) -> Result<(), Refusal> {
    let place = roster.place(face)?;
    let crop = free_crops(photo).next().or_else(|| photo.crop_at(point(0.5, 0.5)));
    let crop = crop.ok_or(Refusal::NoSuchFace)?;
    roster.insert(place + 1, [showing(&roster.entries[place].keys, crop, photo.rotate)?]);
    roster.make_whole();
    Ok(())
}

fn free_crops(photo: &Photo) -> impl Iterator<Item = Rect> {
    photo.people().into_iter().filter(|person| !person.has_card).map(|person| person.crop.into())
}

/// A new entry for another person in the picture of `source`. It copies no name or pose from that.
fn showing(source: &FaceKeys, crop: Rect, rotate: f64) -> Result<Entry, Refusal> {
    let FaceKeys { art, page, finish, .. } = source.clone();
    let mut keys = FaceKeys { art, page, finish, ..FaceKeys::default() };
    keys::frame(&mut keys, crop, rotate)?;
    Ok(Entry::new(keys))
}
