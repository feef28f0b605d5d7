//! Small pictures for the cases that the rules leave open.

use super::cast;
use super::props::{Spot, spot};
use super::stage::Scene;
use crate::base::geom::{Rect, point, rect, size};
use crate::compose::composer::Composer;
use crate::compose::parts::Drawing;
use crate::deck::Format::Small;
use crate::draw::Frame;

pub const TIE: Scene = vignette(tie);
pub const TOGETHER: Scene = vignette(together);
pub const FORGOTTEN: Scene = vignette(|it, frame| portrait(it, frame, Drawing::PlayerThink));
pub const WRONG: Scene = vignette(wrong);
pub const NOBODY: Scene = vignette(|it, frame| portrait(it, frame, Drawing::PlayerWait));
pub const NEXT: Scene = vignette(|it, frame| portrait(it, frame, Drawing::PlayerMime));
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
