//! Uploads become faces, backs and fonts. Each is tried in the deck, and stays only if it works.

mod admit;
mod faces;
mod parcel;
mod saved;
mod seating;
mod shelf;
mod trial;

pub use admit::{admit, check_size};
pub use parcel::Parcel;
use parcel::Unpacked;
use trial::Intake;

use super::protocol::{Addition, Listener, Refusal};
use super::session::Session;
use crate::base::problem::{Code, Problem};
use crate::deck::file::FaceKeys;
use crate::words::say;

/// Adds uploaded files to the deck, and gives the problems of those that were left out.
pub fn add(
    session: &mut Session,
    addition: &Addition,
    action: Option<&str>,
    uploads: Vec<Parcel>,
    listener: Listener,
) -> Result<Vec<Problem>, Refusal> {
    let mut intake = Intake::new(session, addition, action, listener);
    let mut pictures = Vec::new();
    let plain = |parcel| (parcel, vec![FaceKeys::default()]);
    for upload in uploads {
        match upload.unpack(&mut intake.refused) {
            Some(Unpacked::Picture(parcel)) => pictures.push(plain(parcel)),
            Some(Unpacked::Pictures(parcels)) => pictures.extend(parcels.into_iter().map(plain)),
            Some(Unpacked::Font(parcel)) => intake.font(&parcel)?,
            Some(Unpacked::Deck(deck)) if intake.is_blank() => saved::open(&mut intake, &deck)?,
            Some(Unpacked::Deck(deck)) => pictures.extend(deck.own_faces(&mut intake.refused)),
            None => {}
        }
    }
    match addition.back {
        Some(team) => pictures.first().map_or(Ok(()), |(parcel, _)| intake.back(team, parcel))?,
        None => faces::add(&mut intake, &pictures)?,
    }
    Ok(intake.refused.finish())
}

/// Puts a saved deck in the place of the whole deck.
pub fn open(
    session: &mut Session,
    addition: &Addition,
    action: Option<&str>,
    upload: Parcel,
    listener: Listener,
) -> Result<Vec<Problem>, Refusal> {
    let mut intake = Intake::new(session, addition, action, listener);
    let name = upload.name.clone();
    match upload.unpack(&mut intake.refused) {
        Some(Unpacked::Deck(deck)) => saved::open(&mut intake, &deck)?,
        None => {}
        Some(_) => {
            let (message, hint) = (say::editor::NOT_A_DECK, say::editor::NOT_A_DECK_HINT);
            let problem = Problem::error(Code::UnreadableDeck, message, hint);
            intake.refused.push(parcel::naming(problem, &name));
        }
    }
    Ok(intake.refused.finish())
}
