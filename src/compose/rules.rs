//! The rules as a deck's rulebook and its leaflet both tell them: each sentence with its picture.

use super::parts::Theme;
use super::scene::{self, Scene};
use crate::game::{Mode, Rules};
use crate::words::{Message, say};

/// The rulebook's words and pictures for one way of playing, such as the race.
pub struct Chapter {
    pub title: Message,
    pub players: Message,
    /// A suggested variant for another number of players, printed as a side note.
    pub note: Option<Message>,
    pub intro: Message,
    pub steps: Vec<Step>,
}

pub struct Step {
    /// The step's number, from 1.
    pub number: usize,
    pub text: Message,
    pub scene: Scene,
}

/// A suggestion for a case that the rules leave open.
pub struct Ruling {
    pub question: Message,
    pub answer: Message,
    pub scene: Scene,
}

fn numbered(steps: impl IntoIterator<Item = (Message, Scene)>) -> Vec<Step> {
    (1..).zip(steps).map(|(number, (text, scene))| Step { number, text, scene }).collect()
}

/// Who the game is for, and how long it takes.
pub fn who_plays(theme: &Theme) -> [Message; 3] {
    let most = Mode::ALL.map(Mode::players).into_iter().fold(team_players(theme), usize::max);
    // A deck of a few faces is for a small child.
    let age: usize = match theme.deck.rules.faces {
        ..=6 => 3,
        7..=11 => 4,
        _ => 6,
    };
    [say::cover::Age { age }.into(), say::cover::Players { most }.into(), say::cover::TIME]
}

/// The number of players that the deck's colours make teams for: two for each.
fn team_players(theme: &Theme) -> usize {
    2 * theme.deck.teams.len()
}

/// The short selling points that are printed on the back of the box.
pub fn selling_points(theme: &Theme) -> Vec<Message> {
    let faces = theme.deck.rules.faces;
    let faces = match theme.is_of_feelings() {
        true => say::feelings::Faces { faces }.into(),
        false => say::cover::Faces { faces }.into(),
    };
    [faces].into_iter().chain(theme.has_teams().then_some(say::cover::WAYS)).collect()
}

pub fn contents(theme: &Theme) -> Message {
    let cards = theme.deck.card_count();
    match (theme.has_teams(), theme.is_mono()) {
        (false, _) => say::contents::IntroOneColour { cards }.into(),
        (true, false) => say::contents::Intro { cards }.into(),
        (true, true) => say::contents::IntroMono { cards }.into(),
    }
}

pub fn teams(theme: &Theme) -> Chapter {
    use say::teams as text;
    use scene::teams as picture;
    let draw = theme.deck.rules.draw;
    Chapter {
        title: text::TITLE,
        players: text::PLAYERS,
        note: None,
        intro: if theme.is_mono() { text::INTRO_MONO } else { text::INTRO },
        steps: numbered([
            (text::Draw { draw }.into(), picture::DRAW),
            (text::MEMORISE, picture::MEMORISE),
            (text::PULL_FACES, picture::PULL_FACES),
            (text::End { draw }.into(), picture::END),
            (text::SCORE, picture::SCORE),
            (text::TIDY, picture::TIDY),
            (text::SWAP, picture::SWAP),
        ]),
    }
}

pub fn race(theme: &Theme) -> Chapter {
    use say::race as text;
    use scene::race as picture;
    let Rules { faces, race, .. } = theme.deck.rules;
    let intro = match (theme.has_teams(), theme.is_mono()) {
        (false, _) => text::IntroOneColour { faces }.into(),
        (true, false) => text::Intro { faces }.into(),
        (true, true) => text::IntroMono { faces }.into(),
    };
    Chapter {
        title: text::TITLE,
        players: text::PLAYERS,
        note: Some(text::FOUR),
        intro,
        steps: numbered([
            (text::Draw { race }.into(), picture::DRAW),
            (text::GRAB, picture::GRAB),
            (text::MISS, picture::MISS),
            (text::COUNT, picture::COUNT),
        ]),
    }
}

/// The "what if?" rulings that can arise with this deck.
pub fn rulings(theme: &Theme) -> Vec<Ruling> {
    use say::rulings as text;
    use scene::rulings as picture;
    let forgotten = text::ForgottenThen { draw: theme.deck.rules.draw }.into();
    let mut cases = vec![
        (text::NOISES_IF, text::NOISES_THEN, picture::NOISES),
        (text::WRONG_IF, text::WRONG_THEN, picture::WRONG),
        (text::NOBODY_IF, text::NOBODY_THEN, picture::NOBODY),
        (text::NEXT_IF, text::NEXT_THEN, picture::NEXT),
        (text::TIE_IF, text::TIE_THEN, picture::TIE),
    ];
    if theme.has_teams() {
        cases.push((text::PEEK_IF, text::PEEK_THEN, picture::PEEK));
        cases.push((text::FORGOTTEN_IF, forgotten, picture::FORGOTTEN));
        cases.push((text::TOGETHER_IF, text::TOGETHER_THEN, picture::TOGETHER));
    }
    if theme.deck.teams.len() > Mode::Teams.seats() {
        let answer = text::CrowdThen { players: team_players(theme) }.into();
        cases.push((text::CROWD_IF, answer, picture::CROWD));
    }
    cases.into_iter().map(|(question, answer, scene)| Ruling { question, answer, scene }).collect()
}

/// The chapter on the suggested game for two players.
pub fn race_for_two(theme: &Theme) -> Chapter {
    use say::two_players as text;
    Chapter {
        title: text::TITLE,
        players: say::pad::Players { players: 2usize }.into(),
        note: None,
        intro: text::Intro { faces: theme.deck.rules.faces }.into(),
        steps: numbered([
            (text::Draw { race: theme.deck.rules.race }.into(), scene::race::DRAW),
            (text::GUESS, scene::race::GRAB),
            (text::SWAP, scene::teams::SWAP),
        ]),
    }
}

/// The games of talking about feelings, which only a deck of feelings has.
pub fn talking_games(theme: &Theme) -> Vec<Ruling> {
    use say::feelings as text;
    use scene::rulings as picture;
    let games = [
        Ruling { question: text::NAME_IT, answer: text::NAME_IT_HOW, scene: picture::FORGOTTEN },
        Ruling { question: text::TELL, answer: text::TELL_HOW, scene: picture::TWO_PLAYERS },
    ];
    if theme.is_of_feelings() { games.into() } else { Vec::new() }
}

/// More games with the same cards: simpler ones for a small child, after those about feelings.
pub fn more_games(theme: &Theme) -> Vec<Ruling> {
    use say::little_ones as text;
    use scene::rulings as picture;
    let games = [
        Ruling { question: text::TWINS, answer: text::TWINS_HOW, scene: picture::TWINS },
        Ruling { question: text::MEMORY, answer: text::MEMORY_HOW, scene: picture::MEMORY },
    ];
    talking_games(theme).into_iter().chain(games).collect()
}
