//! The rulebook: eight pages, which fold into a booklet, pictured with the deck's own cards.
//!
//! To add a page, write it in `pages/` from the pieces in `layout`, and list it here.

mod example;
mod layout;
mod pages;

use pages::{contents, cover, gallery, quick, race, race_example, rulings, team_example, teams};
use rayon::prelude::*;

use super::composer::Composer;
use crate::draw::{Document, Frame, Page};
use crate::words::say;

type Pages = [fn(&Composer) -> Frame; 8];

const BOTH_GAMES: Pages = [
    cover::page,
    contents::page,
    race::page,
    teams::first_page,
    teams::second_page,
    team_example::page,
    rulings::page,
    gallery::page,
];

/// The rulebook's pages for a deck of one colour.
const RACE_ONLY: Pages = [
    cover::page,
    contents::page,
    race::table_page,
    race::steps_page,
    race_example::page,
    rulings::page,
    race::two_players_page,
    gallery::page,
];

pub fn rulebook(composer: &Composer) -> Document {
    let indices = (0..pages_of(composer).len()).into_par_iter();
    let pages = indices.filter_map(|index| rulebook_page(composer, index)).collect();
    let document = composer.titled(&composer.say(say::files::RULEBOOK), pages);
    Document { duplex: composer.deck.print.backs.duplex(), ..document }
}

/// One page of the rulebook alone, counted from 0.
pub fn rulebook_page(composer: &Composer, index: usize) -> Option<Page> {
    let mut canvas = pages_of(composer).get(index)?(composer);
    if index > 0 {
        layout::number(&mut canvas, index + 1);
    }
    Some(composer.page(canvas))
}

/// One page that is enough to play with one colour.
pub fn quick_rules(composer: &Composer) -> Page {
    composer.page(quick::page(composer))
}

fn pages_of(composer: &Composer) -> Pages {
    if composer.has_teams() { BOTH_GAMES } else { RACE_ONLY }
}
