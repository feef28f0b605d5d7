//! Small pictures for the cases that the rules leave open.

use super::props::{Fan, Spot, spot};
use super::stage::Scene;
use crate::base::geom::{Rect, point, rect, size};
use crate::compose::composer::Composer;
use crate::compose::parts::Drawing;
use crate::compose::parts::cast;
use crate::deck::Format::{Large, Small};
use crate::draw::Frame;

pub const TIE: Scene = vignette(tie);
pub const TOGETHER: Scene = vignette(together);
pub const FORGOTTEN: Scene = vignette(|it, frame| portrait(it, frame, Drawing::PlayerThink));
pub const WRONG: Scene = vignette(wrong);
pub const NOBODY: Scene = vignette(|it, frame| portrait(it, frame, Drawing::PlayerWait));
pub const NEXT: Scene = vignette(|it, frame| portrait(it, frame, Drawing::PlayerMime));
pub const NOISES: Scene = vignette(|it, frame| portrait(it, frame, Drawing::PlayerStop));
pub const PEEK: Scene = vignette(peek);
pub const CROWD: Scene = vignette(crowd);
pub const TWINS: Scene = vignette(twins);
pub const MEMORY: Scene = vignette(memory);
pub const TWO_PLAYERS: Scene = vignette(two_players);

const fn vignette(draw: fn(&Composer, &mut Frame)) -> Scene {
    Scene { size: size(44.0, 32.0), draw, roles: &[] }
}

fn portrait(composer: &Composer, frame: &mut Frame, who: Drawing) {
    const MARGIN: f64 = 1.5;
    frame.picture(&composer.guest(who), frame.rect().inset(MARGIN));
}

fn tie(composer: &Composer, frame: &mut Frame) {
    const TROPHIES: Rect = rect(1.0, 5.0, 42.0, 21.0);
    for room in TROPHIES.cells(2, 1, 0.0) {
        frame.picture(&composer.drawing(Drawing::Trophy), room);
    }
}

fn together(composer: &Composer, frame: &mut Frame) {
    const LAST_CARDS: [Spot; 2] =
        [spot(point(13.0, 16.0), 22.0).tilted(-9.0), spot(point(31.0, 16.0), 22.0).tilted(9.0)];
    for (team, spot) in LAST_CARDS.into_iter().enumerate() {
        frame.lay(composer.face_down(team, Small), spot);
    }
}

fn wrong(composer: &Composer, frame: &mut Frame) {
    const GRABBED: Spot = spot(point(15.0, 16.0), 24.0).tilted(-7.0);
    frame.lay(composer.shown(Small, cast::wrong(composer.deck)), GRABBED);
    frame.verdict(false, point(22.5, 5.5), 3.0);
    frame.arrow(point(28.0, 10.0), point(36.0, 25.0), 0.3);
}

fn two_players(composer: &Composer, frame: &mut Frame) {
    const PLAYERS: Rect = rect(0.5, 2.0, 43.0, 28.0);
    let players = [Drawing::PlayerMime, Drawing::PlayerGuess];
    for (who, room) in players.into_iter().zip(PLAYERS.cells(2, 1, 0.0)) {
        frame.picture(&composer.player(who, 0), room);
    }
}

fn peek(composer: &Composer, frame: &mut Frame) {
    frame.stack(&composer.face_down(0, Large), spot(point(20.0, 16.5), 26.0).tilted(-6.0));
    frame.verdict(false, point(30.5, 6.0), 4.0);
}

fn crowd(composer: &Composer, frame: &mut Frame) {
    let cards = (0..3).map(|team| composer.face_up(team, Small, cast::MIMED));
    frame.fan(cards.collect(), Fan { spot: spot(point(22.0, 14.5), 22.0), width: 20.0 });
}

fn twins(composer: &Composer, frame: &mut Frame) {
    frame.lay(composer.face_up(0, Large, cast::MIMED), spot(point(15.0, 16.0), 28.0).tilted(-6.0));
    frame.lay(composer.face_up(0, Small, cast::MIMED), spot(point(32.0, 19.0), 20.0).tilted(7.0));
}

fn memory(composer: &Composer, frame: &mut Frame) {
    let card = |format, is_up: bool| composer.shown(format, is_up.then_some(cast::MIMED));
    frame.spread([false, true, false].map(|it| card(Large, it)).into(), rect(1.0, 1.0, 42.0, 17.0));
    frame
        .spread([true, false, false].map(|it| card(Small, it)).into(), rect(1.0, 19.0, 42.0, 12.0));
}
