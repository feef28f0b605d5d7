//! Pictures that are blank, or that deserve a look.

use crate::art::Origin;
use crate::base::problem::{Code, Problem, Sink, listed};
use crate::deck::{Deck, Face};

pub fn blanks(deck: &Deck, sink: &mut Sink) {
    for (index, face) in deck.faces.iter().enumerate() {
        if let Some(thumbnail) =
            face.art.thumbnail.as_ref().filter(|thumbnail| thumbnail.is_one_colour())
        {
            let what = if thumbnail.is_white() { "blank" } else { "all one colour" };
            let hint = "Use a picture that shows a face. In a drawing, check that the face is on the page and not hidden.";
            let problem = Problem::error(
                Code::BlankArt,
                format!("The picture {} is {what}.", face.file.name()),
                hint,
            );
            sink.push(
                problem
                    .fatal_if(thumbnail.is_white())
                    .at(face.place.clone())
                    .about(index, &face.name),
            );
        }
    }
    for team in deck.teams.iter().filter(|team| {
        team.back.as_ref().and_then(|art| art.thumbnail.as_ref()).is_some_and(|t| t.is_white())
    }) {
        let message = format!("The back art of “{}” is blank.", team.name);
        sink.push(
            Problem::warning(Code::BlankArt, message, "Use another picture, or remove `back`.")
                .at(team.place.clone()),
        );
    }
}

pub fn crops(deck: &Deck, sink: &mut Sink) {
    let faceless: Vec<&Face> =
        deck.faces.iter().filter(|face| face.art.origin == Origin::Faceless).collect();
    if let Some(first) = faceless.first() {
        let files = listed(&faceless.iter().map(|face| face.file.name()).collect::<Vec<_>>());
        let message =
            format!("No single, sure face was found in {files}, so the whole picture is printed.");
        let hint = "Check these cards. To crop one yourself, set its `crop` in a deck file \
            (`grimaces-print init DIR --from FOLDER` writes one).";
        let place = if faceless.len() == 1 { &first.place } else { &deck.place };
        sink.push(faceless.iter().fold(
            Problem::warning(Code::CheckCrop, message, hint).at(place.clone()),
            |p, face| p.about(0, &face.name),
        ));
    }
}
