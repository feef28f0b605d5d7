//! The race in pictures.

use super::props::{Fan, Spot, spot};
use super::stage::Scene;
use crate::base::geom::{Rect, point, rect, size};
use crate::compose::composer::Composer;
use crate::compose::parts::cast::{self, MIMED};
use crate::compose::parts::{Drawing, SUN};
use crate::deck::Format::{Large, Small};
use crate::draw::Frame;
use crate::game::Rules;
use crate::words::say::race::{GUESSERS, MIME};

const LEFT: Rect = rect(1.0, 5.0, 38.0, 42.0);
const RIGHT: Rect = Rect { x: 50.0, ..LEFT };

/// The scene of a race: the cards on the table, with the mime at one end and the guessers at the
/// other.
pub const TABLE: Scene = Scene {
    size: size(186.0, 61.0),
    draw: table,
    roles: &[(MIME, rect(0.0, 55.0, 29.0, 6.0)), (GUESSERS, rect(153.0, 55.0, 33.0, 6.0))],
};
/// The race's table from the mime's side, large enough to fill a page.
pub const LARGE_TABLE: Scene = Scene {
    size: size(186.0, 220.0),
    draw: large_table,
    roles: &[(GUESSERS, rect(68.0, 30.0, 50.0, 8.0)), (MIME, rect(53.0, 211.0, 50.0, 8.0))],
};
pub const DRAW: Scene = Scene::on_stage(draw);
pub const GRAB: Scene = Scene::on_stage(grab);
pub const MISS: Scene = Scene::on_stage(miss);
pub const COUNT: Scene = Scene::on_stage(count);

/// The number of cards that the better of two guessers wins in a pictured race.
pub fn winning_count(rules: Rules) -> usize {
    rules.race / 2 + 1
}

fn table(composer: &Composer, frame: &mut Frame) {
    const MIME: Rect = rect(0.0, 1.0, 29.0, 32.0);
    const PILE: Spot = spot(point(14.5, 44.0), 18.0);
    const TABLE: Rect = rect(31.0, 6.0, 127.0, 46.0);
    const CARDS: Rect = rect(33.5, 8.0, 122.0, 42.0);
    const GUESSERS: [Rect; 2] = [rect(160.5, 0.0, 25.0, 27.0), rect(160.5, 27.0, 25.0, 27.0)];
    seat(composer, frame, MIME, PILE, GUESSERS);
    deal(composer, frame, TABLE, CARDS);
}

fn large_table(composer: &Composer, frame: &mut Frame) {
    const GUESSERS: [Rect; 2] = [rect(18.0, 0.0, 48.0, 53.0), rect(120.0, 0.0, 48.0, 53.0)];
    const TABLE: Rect = rect(0.5, 48.0, 185.0, 106.0);
    const MIME: Rect = rect(54.0, 157.0, 48.0, 53.0);
    const PILE: Spot = spot(point(124.0, 186.0), 38.0);
    seat(composer, frame, MIME, PILE, GUESSERS);
    deal(composer, frame, TABLE, TABLE.inset(5.0));
}

fn seat(composer: &Composer, frame: &mut Frame, mime: Rect, pile: Spot, guessers: [Rect; 2]) {
    frame.picture(&composer.guest(Drawing::PlayerMime), mime);
    frame.stack(&composer.face_down(0, Large), pile);
    frame.picture(&composer.guest(Drawing::PlayerGuess), guessers[0]);
    frame.picture(&composer.guest(Drawing::PlayerWatch), guessers[1]);
}

fn deal(composer: &Composer, frame: &mut Frame, table: Rect, cards: Rect) {
    composer.table(frame, table);
    frame.spread(composer.faces_up(0, Small, 0..composer.deck.faces.len()), cards);
}

fn draw(composer: &Composer, frame: &mut Frame) {
    const DRAWN: Fan = Fan { spot: spot(point(64.0, 24.5), 31.0), width: 22.0 };
    frame.picture(&composer.guest(Drawing::PlayerMime), LEFT);
    let mut cards = vec![composer.face_down(0, Large); composer.deck.rules.race - 1];
    cards.push(composer.face_up(0, Large, MIMED));
    frame.fan(cards, DRAWN);
}

fn grab(composer: &Composer, frame: &mut Frame) {
    const GRABBED: Spot = spot(point(45.0, 20.0), 32.0);
    const BESIDE: [Spot; 2] =
        [spot(point(14.0, 24.0), 32.0).tilted(-7.0), spot(point(76.0, 24.0), 32.0).tilted(6.0)];
    const HAND: Rect = rect(42.0, 25.0, 24.0, 24.0);
    let others = cast::different(composer.deck, &[MIMED, 4, 7]).into_iter().skip(1);
    for (face, spot) in others.zip(BESIDE) {
        frame.lay(composer.face_up(0, Small, face), spot);
    }
    frame.lay(composer.face_up(0, Small, MIMED), GRABBED);
    frame.verdict(true, point(56.0, 6.5), 4.2);
    frame.picture(&composer.drawing_in(Drawing::Hand, SUN), HAND);
}

fn miss(composer: &Composer, frame: &mut Frame) {
    const GRABBED: Spot = spot(point(17.0, 26.0), 32.0).tilted(-7.0);
    frame.lay(composer.shown(Small, cast::wrong(composer.deck)), GRABBED);
    frame.verdict(false, point(27.0, 10.0), 4.2);
    frame.arrow(point(34.0, 27.0), point(49.0, 27.0), 0.2);
    frame.picture(&composer.guest(Drawing::PlayerWait), RIGHT);
}

fn count(composer: &Composer, frame: &mut Frame) {
    const WON: Fan = Fan { spot: spot(point(59.5, 23.0), 28.0), width: 16.0 };
    const TROPHY: Rect = rect(70.5, 29.5, 19.0, 19.0);
    frame.picture(&composer.guest(Drawing::PlayerCheer), LEFT);
    frame.fan(composer.faces_up(0, Small, 0..winning_count(composer.deck.rules)), WON);
    frame.picture(&composer.drawing(Drawing::Trophy), TROPHY);
}
