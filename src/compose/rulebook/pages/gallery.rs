//! Every face with its name, and simpler games to play with them.

use crate::base::geom::{Rect, size};
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, Column, HEADING, arrange, band};
use crate::compose::rulebook::layout::{AFTER_INTRO, BODY, below, opened, suggestion};
use crate::compose::rules;
use crate::deck::Format;
use crate::draw::Frame;
use crate::words::{Message, say};

/// The height of the strip for a name, as a share of the card's width.
const NAME: f64 = 0.25;
const NAME_EM: f64 = 0.135;
const NAME_GAP: f64 = 0.4;

const FACES: Rect = band(CANVAS, 0.0, AFTER_INTRO, 180.0);
const LITTLE_ONES: Rect = Rect { y: 183.0, h: 13.0, ..HEADING };
const GAMES: Rect = below(201.0);
const GAME_GAP: f64 = 3.0;

pub fn page(composer: &Composer) -> Frame {
    let (faces, card) = (composer.deck.faces.len(), composer.deck.cards.large);
    let (title, intro, games_title): (_, Message, _) = match composer.is_of_feelings() {
        true => (say::feelings::TITLE, say::feelings::INTRO, say::feelings::GAMES),
        false => {
            (say::gallery::TITLE, say::gallery::Intro { faces }.into(), say::little_ones::TITLE)
        }
    };
    let mut page = opened(composer, title, intro);
    let named_card = size(card.w, card.h + NAME * card.w);
    for (face, place) in arrange(faces, named_card, FACES).into_iter().enumerate() {
        let mut column = Column::new(place);
        let name = column.take_last(NAME * place.w);
        // The teams take turns.
        page.fit(composer.card_up(face, Format::Large, face), column.rest());
        let em = (NAME_EM * place.w).min(BODY);
        composer.name(&mut page, face, em, Rect { y: name.y + NAME_GAP, ..name });
    }
    composer.heading(&mut page, games_title, LITTLE_ONES);
    let games = rules::more_games(composer);
    for (game, area) in games.iter().zip(GAMES.cells(games.len() / 2, 2, GAME_GAP)) {
        composer.panel(&mut page, area);
        suggestion(composer, &mut page, game, area);
    }
    page
}
