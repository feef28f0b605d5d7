//! A round of the team game scored in pictures, and the pad filled in.

use crate::base::geom::{Point, Rect, point};
use crate::compose::composer::Composer;
use crate::compose::parts::{CANVAS, Drawing, TEAL, band};
use crate::compose::rulebook::example::{PAD, PANEL, conclude};
use crate::compose::rulebook::layout::{BODY, opened};
use crate::compose::scorepad;
use crate::deck::Format::{Large, Small};
use crate::draw::{Frame, Path, Stroke};
use crate::game::Rules;
use crate::words::say;

const LARGE_LABEL: Rect = band(CANVAS, 4.0, 39.5, 46.5);
const LARGE_CARDS: Rect = band(CANVAS, 5.0, 48.0, 90.0);
/// The offset from each large card to the small one under it.
const DROP: Point = point(0.0, 54.0);
const SMALL_SCALE: f64 = 0.78;
const SMALL_LABEL: Rect = band(CANVAS, 4.0, 146.0, 153.0);
const LABEL_EM: f64 = 0.9 * BODY;

/// The rulebook's worked example of a team game, in which the first mime drew the deck's first
/// faces.
struct Example {
    /// The faces of the small cards that the first team laid in the example's first round.
    laid: Vec<usize>,
    /// The points of each team, in each round.
    points: [[usize; Rules::ROUNDS]; 2],
}

impl Example {
    fn drawing(draw: usize) -> Self {
        // Of every three cards, two change places to show that order does not matter, and the
        // third is wrong.
        let guess = |place: usize| match place % 3 {
            0 if place + 1 < draw => place + 1,
            0 => place,
            1 => place - 1,
            _ => draw + place / 3,
        };
        let laid: Vec<usize> = (0..draw).map(guess).collect();
        let found = laid.iter().filter(|&&face| face < draw).count();
        let ours = [found, draw / 2];
        // The others lose by one point.
        let their_total = ours[0] + ours[1] - 1;
        let theirs = [found / 2, their_total - found / 2];
        Self { laid, points: [ours, theirs] }
    }
}

pub fn page(composer: &Composer) -> Frame {
    let mut page = opened(composer, say::example::TITLE, say::example::INTRO);
    let Example { laid, points } = Example::drawing(composer.deck.rules.draw);
    cards(composer, &mut page, &laid);

    let [ours, theirs] = points.map(|rounds| rounds.iter().sum::<usize>());
    let words = [
        say::example::Result { found: points[0][0] }.into(),
        say::example::Pad { ours, theirs }.into(),
    ];
    let pad = scorepad::team_game(composer, [0, 1], Some(points), PAD.size());
    conclude(composer, &mut page, words, pad, &composer.player(Drawing::PlayerCheer, 0));
    page
}

/// Draws the large cards over the small ones, each of which is ticked or crossed.
fn cards(composer: &Composer, page: &mut Frame, laid: &[usize]) {
    composer.panel(page, PANEL);
    let label = composer.bold(LABEL_EM).centred();
    page.write(&composer.say(say::example::LARGE), &label, LARGE_LABEL);
    page.write(&composer.say(say::example::SMALL), &label, SMALL_LABEL);

    let drawn = page.spread(composer.faces_up(0, Large, 0..laid.len()), LARGE_CARDS);
    let is_one_row = drawn.iter().all(|place| place.y == drawn[0].y);
    for (&face, above) in laid.iter().zip(&drawn) {
        let place = Rect::around(above.centre() + DROP, above.size() * SMALL_SCALE);
        let twin = drawn.get(face);
        if let Some(&twin) = twin.filter(|_| is_one_row) {
            link(page, twin, place);
        }
        page.fit(composer.face_up(0, Small, face), place);
        mark(page, twin.is_some(), place);
    }
}

fn link(page: &mut Frame, upper: Rect, lower: Rect) {
    const PULL: Point = point(0.0, 10.0);
    const WIDTH: f64 = 0.9;
    let (from, to) = (upper.at(0.5, 1.0), lower.at(0.5, 0.0));
    page.stroke(Path::polyline([from]).curve(from + PULL, to - PULL, to), Stroke::new(TEAL, WIDTH));
}

/// Draws a tick or a cross on the foot of a card.
fn mark(page: &mut Frame, is_right: bool, card: Rect) {
    /// How far below a card its tick or cross is centred, as a share of the card's width.
    const BELOW: f64 = 0.06;
    const RADIUS: f64 = 0.18;
    const LARGEST_RADIUS: f64 = 4.0;
    let centre = card.at(0.5, 1.0) + point(0.0, BELOW * card.w);
    page.verdict(is_right, centre, (RADIUS * card.w).min(LARGEST_RADIUS));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::limits;
    use crate::game::{Face, Teams};

    /// Deals each team's mime the top `draw` cards of their pile, and gives the faces that were
    /// dealt.
    fn deal(game: &mut Teams, draw: usize) -> [Vec<Face>; 2] {
        let hands = [0, 1].map(|team| {
            let drawn: Vec<Face> = game.pile(team).iter().take(draw).collect();
            drawn.iter().for_each(|&face| game.draw(team, face).unwrap());
            drawn
        });
        game.stop().unwrap();
        hands
    }

    /// The longest row of small cards that a team can lay for exactly these points.
    fn scoring(game: &Teams, team: usize, drawn: &[Face], points: usize) -> Vec<Face> {
        let wrong = game.guesser_view(team).iter().filter(|face| !drawn.contains(face));
        drawn[..points].iter().copied().chain(wrong).take(drawn.len()).collect()
    }

    #[test]
    fn the_example_can_be_played_with_every_size_of_deck() {
        let sizes =
            (1..=limits::FACES / 2).flat_map(|draw| [(draw, 2 * draw), (draw, limits::FACES)]);
        for (draw, faces) in sizes {
            let Example { laid, points } = Example::drawing(draw);
            let mut game = Teams::new(Rules { faces, draw, race: 1 });
            for (round, scores) in [0, 1].map(|round| points.map(|it| it[round])).iter().enumerate()
            {
                let drawn = deal(&mut game, draw);
                let mut cards = [0, 1].map(|team| scoring(&game, team, &drawn[team], scores[team]));
                if round == 0 {
                    cards[0] = laid.iter().map(|&face| face as Face).collect();
                }
                for turn in 0..draw {
                    game.lay([0, 1].map(|team| cards[team].get(turn).copied())).unwrap();
                }
            }
            let totals = points.map(|rounds| rounds.iter().sum::<usize>());
            assert!(game.is_over() && totals[0] > totals[1], "{draw} of {faces}");
            assert_eq!(game.points(), totals, "{draw} of {faces}");
        }
    }
}
