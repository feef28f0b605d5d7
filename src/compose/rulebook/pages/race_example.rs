//! A race counted in pictures, and the pad filled in for three players.

use crate::base::geom::{Size, size};
use crate::compose::composer::Composer;
use crate::compose::parts::{Drawing, Row};
use crate::compose::rulebook::example::{PAD, PANEL, conclude};
use crate::compose::rulebook::layout::opened;
use crate::compose::scene::race::winning_count;
use crate::compose::scorepad::{self, Racer};
use crate::deck::Format;
use crate::draw::Frame;
use crate::game::Rules;
use crate::words::say;

const PADDING: f64 = 5.0;
const PLAYER_WIDTH: f64 = 42.0;
const COUNT: Size = size(14.0, 14.0);

/// The cards that each of three players wins in each game of the example. The mime wins none.
fn scores(rules: Rules) -> [[usize; 3]; 3] {
    let most = winning_count(rules);
    let rest = rules.race - most;
    [[0, most, rest], [most, 0, most], [rest, rest, 0]]
}

pub fn page(composer: &Composer) -> Frame {
    let mut page = opened(composer, say::example::TITLE, say::example::RACE_INTRO);
    let players = [Drawing::PlayerMime, Drawing::PlayerGuess, Drawing::PlayerWatch];
    let scores = scores(composer.deck.rules);
    let [_, ours, theirs] = scores.map(|games| games[0]);

    composer.panel(&mut page, PANEL);
    let winnings = [(players[1], 0..ours), (players[2], ours..ours + theirs)];
    let rows = PANEL.inset(PADDING).cells(1, winnings.len(), PADDING);
    for ((who, faces), area) in winnings.into_iter().zip(rows) {
        let mut row = Row::new(area);
        page.picture(&composer.guest(who), row.take(PLAYER_WIDTH));
        let count = row.take(COUNT.w).fit(COUNT);
        composer.tag(&mut page, &faces.len().to_string(), count);
        page.spread(composer.faces_up(0, Format::Small, faces), row.skip(PADDING).rest());
    }

    let racers =
        [0, 1, 2].map(|it| Racer { portrait: composer.guest(players[it]), won: &scores[it] });
    let pad = scorepad::race_as_played(composer, &racers, PAD.size());
    let words = [say::example::RaceResult { ours, theirs }.into(), say::example::RACE_PAD];
    conclude(composer, &mut page, words, pad, &composer.guest(Drawing::PlayerCheer));
    page
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::limits;

    #[test]
    fn each_game_gives_out_its_cards_and_the_second_player_wins() {
        for race in 1..=limits::FACES {
            let scores = scores(Rules { faces: race, draw: 1, race });
            for game in 0..3 {
                assert_eq!(scores[game][game], 0);
                assert_eq!(scores.iter().map(|games| games[game]).sum::<usize>(), race);
            }
            let [first, second, third] = scores.map(|games| games.iter().sum::<usize>());
            assert!(second > first.max(third) && scores[1][0] > scores[2][0], "{race}");
        }
    }
}
