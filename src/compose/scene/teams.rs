//! The team game in pictures.

use super::props::{CARD_CORNER, Fan, Spot, spot};
use super::stage::Scene;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, point, rect, size};
use crate::compose::composer::Composer;
use crate::compose::parts::cast::{self, MIMED};
use crate::compose::parts::{Drawing, arrange, band};
use crate::deck::Format::{Large, Small};
use crate::draw::{Frame, Path, Stroke};
use crate::words::say::teams::{self, GUESSER, MIME};

const LEFT: Rect = rect(1.0, 6.0, 30.0, 33.0);
const RIGHT: Rect = Rect { x: 60.0, ..LEFT };
/// The right-hand player's box in a scene, moved inwards for one whose arms are up.
const NEAR_RIGHT: Rect = Rect { x: 59.0, ..LEFT };

const fn below(player: Rect) -> Rect {
    rect(player.x + 1.0, 40.0, player.w - 2.0, 6.5)
}

const TABLE_SCENE: Size = size(90.5, 58.0);
const FIRST_TABLE: Scene = Scene {
    size: TABLE_SCENE,
    draw: |composer, frame| table(composer, frame, 0, [Drawing::PlayerMime, Drawing::PlayerGuess]),
    roles: &[(MIME, rect(2.0, 49.8, 27.0, 7.0)), (GUESSER, rect(61.5, 49.8, 27.0, 7.0))],
};
const SECOND_TABLE: Scene = Scene {
    draw: |composer, frame| table(composer, frame, 1, [Drawing::PlayerWatch, Drawing::PlayerWait]),
    ..FIRST_TABLE
};

/// The scene of each team at its places, ready to begin.
pub const TABLES: [Scene; 2] = [FIRST_TABLE, SECOND_TABLE];
pub const DRAW: Scene =
    Scene { roles: &[(MIME, below(LEFT)), (GUESSER, below(RIGHT))], ..Scene::on_stage(draw) };
pub const MEMORISE: Scene = Scene { roles: &[(MIME, below(LEFT))], ..Scene::on_stage(memorise) };
pub const PULL_FACES: Scene = Scene { draw: pull_faces, ..DRAW };
pub const END: Scene = Scene::on_stage(end);
pub const SCORE: Scene = Scene::on_stage(score);
pub const TIDY: Scene = Scene::on_stage(tidy);
pub const SWAP: Scene =
    Scene { roles: &[(GUESSER, below(LEFT)), (MIME, below(NEAR_RIGHT))], ..Scene::on_stage(swap) };

fn table(composer: &Composer, frame: &mut Frame, team: usize, players: [Drawing; 2]) {
    const LABEL: Rect = band(TABLE_SCENE, 4.0, 2.5, 8.5);
    const SEATS: [Rect; 2] = [rect(1.5, 9.5, 28.0, 31.0), rect(61.0, 9.5, 28.0, 31.0)];
    const TABLE: Rect = band(TABLE_SCENE, 3.0, 35.5, 49.0);
    const PILE: Spot = spot(point(37.0, 34.0), 21.0);
    const HAND: Fan = Fan { spot: spot(point(55.5, 38.0), 14.5), width: 7.0 };
    composer.team_box(frame, team);
    composer.team_label(frame, team, LABEL);
    for (who, seat) in players.into_iter().zip(SEATS) {
        frame.picture(&composer.player(who, team), seat);
    }
    composer.table(frame, TABLE);
    frame.stack(&composer.face_down(team, Large), PILE);
    let hand = cast::different(composer.deck, &[5, 6, 7, 8]);
    frame.fan(composer.faces_up(team, Small, hand), HAND);
}

fn mime_and_guesser(composer: &Composer, frame: &mut Frame) {
    frame.picture(&composer.player(Drawing::PlayerMime, 0), LEFT);
    frame.picture(&composer.player(Drawing::PlayerGuess, 0), RIGHT);
}

fn draw(composer: &Composer, frame: &mut Frame) {
    const DRAWN: Rect = rect(31.5, 14.0, 30.0, 31.0);
    mime_and_guesser(composer, frame);
    frame.spread(vec![composer.face_down(0, Large); composer.deck.rules.draw], DRAWN);
    frame.arrow(point(61.0, 10.5), point(31.0, 10.5), -0.2);
}

fn memorise(composer: &Composer, frame: &mut Frame) {
    const DRAWN: Rect = rect(38.0, 13.0, 49.0, 34.5);
    frame.picture(&composer.player(Drawing::PlayerStop, 0), LEFT);
    frame.spread(composer.faces_up(0, Large, 0..composer.deck.rules.draw), DRAWN);
    shout(composer, frame, &composer.say(teams::STOP));
}

/// Draws a speech bubble from the player on the left.
fn shout(composer: &Composer, frame: &mut Frame, words: &str) {
    const BUBBLE: Rect = rect(28.0, 2.0, 26.0, 9.0);
    const TAIL: [Point; 3] = [point(34.5, 11.0), point(28.5, 16.5), point(30.5, 11.0)];
    const WORDS: Rect = rect(29.5, 2.5, 23.0, 8.0);
    const CORNER: f64 = 2.5;
    let corners = BUBBLE.corners();
    let outline = [&corners[..3], &TAIL, &corners[3..]].concat();
    frame.paint(Path::softened(&outline, CORNER), Rgb::WHITE, Stroke::new(Rgb::LINE, 0.5));
    frame.write(words, &composer.fat(5.4).centred(), WORDS);
}

fn pull_faces(composer: &Composer, frame: &mut Frame) {
    const HAND: Fan = Fan { spot: spot(point(49.0, 14.0), 17.0), width: 10.0 };
    const LAID: Spot = spot(point(44.0, 39.5), 16.0).tilted(-8.0);
    mime_and_guesser(composer, frame);
    let mut hand = cast::different(composer.deck, &[MIMED, 6, 3, 8]);
    // One of the deck's cards is already on the table.
    hand.truncate(composer.deck.faces.len() - 1);
    frame.fan(composer.faces_up(0, Small, hand.into_iter().rev()), HAND);
    frame.arrow(point(48.5, 25.0), point(47.0, 29.5), 0.0);
    frame.lay(composer.face_down(0, Small), LAID);
}

/// Draws the end of a round: one team has laid all its cards, and the other has not.
fn end(composer: &Composer, frame: &mut Frame) {
    const ROWS: Rect = rect(4.0, 4.0, 68.0, 42.0);
    const ROW_GAP: f64 = 4.0;
    const HALT: Rect = rect(72.5, 26.0, 17.0, 19.0);
    let gap = Stroke::new(Rgb::GREY, 0.25).dashed(0.9);
    let draw = composer.deck.rules.draw;
    let laid = [draw, 2 * draw / 3];
    for (team, row) in ROWS.cells(1, laid.len(), ROW_GAP).enumerate() {
        let places = arrange(draw, composer.deck.cards.small, row);
        let (filled, empty) = places.split_at(laid[team]);
        filled.iter().for_each(|&place| frame.fit(composer.face_down(team, Small), place));
        for &place in empty {
            frame.stroke(Path::rounded(place, CARD_CORNER * place.w), gap);
        }
    }
    frame.verdict(true, point(80.5, 13.5), 4.5);
    frame.picture(&composer.player(Drawing::Hand, 0), HALT);
}

fn score(composer: &Composer, frame: &mut Frame) {
    const LARGE: Spot = spot(point(19.0, 25.0), 40.0).tilted(-4.0);
    const EQUALS: Rect = rect(35.0, 17.0, 10.0, 16.0);
    const SMALL: Spot = spot(point(57.0, 25.0), 29.0).tilted(4.0);
    const POINT: Rect = rect(71.0, 19.5, 16.0, 11.0);
    frame.lay(composer.face_up(0, Large, MIMED), LARGE);
    frame.write("=", &composer.fat(11.0).centred(), EQUALS);
    frame.lay(composer.face_up(0, Small, MIMED), SMALL);
    frame.verdict(true, point(66.5, 11.5), 4.0);
    composer.tag(frame, "+1", POINT);
}

/// Draws the tidying after a round: a found pair on the left, and on the right a missed large card
/// and a wrong small one that go back.
fn tidy(composer: &Composer, frame: &mut Frame) {
    const FOUND_LARGE: Spot = spot(point(15.5, 19.0), 25.0).tilted(-8.0);
    const FOUND_SMALL: Spot = spot(point(20.0, 37.5), 17.0).tilted(8.0);
    const DIVIDER: [Point; 2] = [point(32.0, 5.0), point(32.0, 45.0)];
    const MISSED: Spot = spot(point(45.0, 13.5), 21.0).tilted(-5.0);
    const WRONG: Spot = spot(point(45.0, 37.0), 16.0).tilted(-5.0);
    const PILE: Spot = spot(point(77.0, 13.5), 20.0);
    const HAND: Fan = Fan { spot: spot(point(77.5, 37.0), 15.0), width: 7.0 };

    // The missed card is one of those that were drawn, and the wrong one is not.
    let draw = composer.deck.rules.draw;
    let wanted = [MIMED, (draw - 1).clamp(1, 2), draw, draw + 1, draw + 2, draw + 3];
    let mut faces = cast::different(composer.deck, &wanted).into_iter().skip(1);
    put_back(frame, composer.shown(Large, faces.next()), MISSED);
    put_back(frame, composer.shown(Small, faces.next()), WRONG);
    frame.stack(&composer.face_down(0, Large), PILE);
    let hand = composer.faces_up(0, Small, faces);
    frame.fan(if hand.is_empty() { vec![composer.face_down(0, Small)] } else { hand }, HAND);

    frame.stroke(Path::polyline(DIVIDER), Stroke::new(Rgb::GREY, 0.3).dashed(1.2));
    frame.lay(composer.face_up(0, Large, MIMED), FOUND_LARGE);
    frame.verdict(true, point(22.5, 7.5), 3.0);
    frame.lay(composer.face_up(0, Small, MIMED), FOUND_SMALL);
}

/// Draws a card that goes back: with a cross on its corner, and an arrow to its right.
fn put_back(frame: &mut Frame, card: Frame, spot: Spot) {
    frame.lay(card, spot);
    frame.verdict(false, spot.centre - point(6.5, 0.38 * spot.length), 2.6);
    frame.arrow(spot.centre + point(10.0, 0.0), spot.centre + point(20.5, 0.0), 0.2);
}

fn swap(composer: &Composer, frame: &mut Frame) {
    const TROPHY: Rect = rect(33.5, 13.5, 23.0, 23.0);
    frame.picture(&composer.player(Drawing::PlayerThink, 0), LEFT);
    frame.picture(&composer.player(Drawing::PlayerCheer, 0), NEAR_RIGHT);
    frame.arrow(point(31.0, 11.0), point(59.0, 11.0), 0.25);
    frame.arrow(point(59.0, 39.0), point(31.0, 39.0), 0.25);
    frame.picture(&composer.drawing(Drawing::Trophy), TROPHY);
}
