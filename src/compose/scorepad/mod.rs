//! The score pad: a page for the team game, two for the race, and one for two players.

mod table;

use std::sync::Arc;

use table::{BOLD_LINE, BOX_CORNER, Table};

use super::parts::{CANVAS, Drawing, SUN, TEAL, Theme, band};
use crate::base::geom::{Rect, Size, Transform, rect};
use crate::draw::{Document, Frame, Path, Picture, Stroke};
use crate::game::{Mode, Rules};
use crate::words::{Message, Value, say};

const GAMES: Rect = band(CANVAS, 0.0, 25.0, CANVAS.h);
const GAME_GAP: f64 = 5.0;
const NOTE: Rect = rect(63.0, 16.0, 82.0, 8.5);
const NOTE_EM: f64 = 3.2;

pub fn scorepad(theme: &Theme) -> Document {
    let [three, _, five] = Mode::ALL.map(Mode::players);
    let mut for_five = race_page(theme, five, say::pad::FOUR_OR_FIVE, 3);
    for_five.write(&theme.say(say::pad::FOUR), &theme.body(NOTE_EM).centred(), NOTE);
    let for_three = race_page(theme, three, say::pad::Players { players: three }.into(), 4);
    let for_teams = theme.has_teams().then(|| team_page(theme));
    let pages =
        for_teams.into_iter().chain([for_three, for_five, two_players_page(theme)]).collect();
    theme.document(&theme.say(say::files::SCOREPAD), pages)
}

fn headed(theme: &Theme, game: Message, players: impl Into<Value>) -> Frame {
    const TITLE: Rect = rect(0.0, 0.0, 62.0, 21.0);
    const GAME: Rect = rect(66.0, 4.0, 76.0, 13.0);
    const GAME_EM: f64 = 8.0;
    const PLAYERS: Rect = rect(146.0, 4.0, 39.5, 10.0);
    let mut page = Frame::new(CANVAS);
    theme.title(&mut page, theme.ink(0), TITLE);
    page.write(&theme.say(game), &theme.fat(GAME_EM).colour(TEAL).centred(), GAME);
    theme.tag(&mut page, &theme.say(players), PLAYERS);
    page
}

fn team_page(theme: &Theme) -> Frame {
    let mut page = headed(theme, say::teams::TITLE, say::teams::PLAYERS);
    for (game, area) in GAMES.cells(1, 4, GAME_GAP).enumerate() {
        // A deck of many colours has them take turns.
        page.put(team_game(theme, [2 * game, 2 * game + 1], None, area.size()), area.origin());
    }
    page
}

fn race_page(theme: &Theme, players: usize, who: Message, games: usize) -> Frame {
    const KEY_EMBLEM: Rect = rect(147.0, 15.5, 7.5, 7.5);
    const KEY: Rect = rect(155.5, 16.5, 30.0, 6.0);
    const KEY_EM: f64 = 3.8;
    let mut page = headed(theme, say::race::TITLE, who);
    page.picture(&theme.drawing(Drawing::Emblem), KEY_EMBLEM);
    page.write(&format!("= {}", theme.say(say::race::MIME)), &theme.bold(KEY_EM), KEY);

    let areas: Vec<Rect> = GAMES.cells(1, games, GAME_GAP).collect();
    let table = Arc::new(race(theme, players, areas[0].size()).frame);
    for area in areas {
        page.place(table.clone(), Transform::translate(area.origin()));
    }
    page
}

/// The pad's page for two players: a row for each game, with a star for a new best score.
fn two_players_page(theme: &Theme) -> Frame {
    const ROWS: usize = 10;
    let mut page = headed(theme, say::two_players::TITLE, say::pad::Players { players: 2usize });
    let headings = [say::pad::DATE, say::pad::RECORD];
    page.put(Table::new(theme, GAMES.size(), headings, rounds(), ROWS).frame, GAMES.origin());
    page
}

fn rounds() -> Vec<Message> {
    (1..=Rules::ROUNDS).map(|number| say::pad::Round { number }.into()).collect()
}

/// The score table of one game between two teams, blank or with each one's `points` in each round.
pub fn team_game(
    theme: &Theme,
    teams: [usize; 2],
    points: Option<[[usize; Rules::ROUNDS]; 2]>,
    size: Size,
) -> Frame {
    const LABEL_HEIGHT: f64 = 7.0;
    const LABEL_MARGIN: f64 = 2.2;
    let headings = [say::pad::TEAM, say::pad::WINNER];
    let mut table = Table::new(theme, size, headings, rounds(), teams.len());
    for (boxes, team) in table.rows.iter().zip(teams) {
        let label = Rect { h: LABEL_HEIGHT, ..boxes.name.inset(LABEL_MARGIN) };
        theme.team_label(&mut table.frame, team, label);
        let edge = Stroke::new(theme.line(team), BOLD_LINE);
        table.frame.stroke(Path::rounded(boxes.name, BOX_CORNER), edge);
    }
    if let Some(points) = points {
        table.fill_in(&points.map(|rounds| rounds.map(Some).to_vec()));
    }
    table.frame
}

/// The score table of a race, in which each player mimes one game and scores nothing in it.
fn race(theme: &Theme, players: usize, size: Size) -> Table {
    const WITHIN_LINE: f64 = 0.2;
    const EMBLEM_MARGIN: f64 = 1.0;
    let games = (1..=players).map(|number| say::pad::Game { number }.into()).collect();
    let mut table = Table::new(theme, size, [say::pad::NAME, say::pad::WINNER], games, players);
    for (player, boxes) in table.rows.iter().enumerate() {
        let own_game = boxes.turns[player];
        let shading = Path::rounded(own_game.inset(WITHIN_LINE), BOX_CORNER - WITHIN_LINE);
        table.frame.fill(shading, theme.wash(SUN.tint(0.22)));
        table.frame.picture(&theme.drawing(Drawing::Emblem), own_game.inset(EMBLEM_MARGIN));
    }
    table
}

pub struct Racer<'a> {
    pub portrait: Picture,
    /// The number of cards that the player won in each game of the race.
    pub won: &'a [usize],
}

pub fn race_as_played(theme: &Theme, racers: &[Racer], size: Size) -> Frame {
    const PORTRAIT_MARGIN: f64 = 0.8;
    let mut table = race(theme, racers.len(), size);
    let mut points = Vec::new();
    for (player, (racer, boxes)) in racers.iter().zip(&table.rows).enumerate() {
        table.frame.picture(&racer.portrait, boxes.name.inset(PORTRAIT_MARGIN));
        let guessed = |(game, &won): (usize, &usize)| (game != player).then_some(won);
        points.push(racer.won.iter().enumerate().map(guessed).collect());
    }
    table.fill_in(&points);
    table.frame
}
