//! The exact values of the game, worked out here and reached there by playing.

use super::*;

const GAMES: u64 = 60_000;
const OTHER_RULES: [Rules; 4] = [
    Rules::STANDARD,
    Rules { faces: 12, draw: 6, race: 12 },
    Rules { faces: 24, draw: 4, race: 9 },
    Rules { faces: 70, draw: 9, race: 3 },
];

fn unlike(faces: usize) -> Likeness {
    vec![vec![0.05; faces]; faces]
}

fn play(rules: Rules, mode: Mode, skill: Skill, likeness: &Likeness) -> Tally {
    run(rules, mode, likeness, Trial { skill, games: GAMES, seed: 7 }, &|_| {})
}

/// Whether an estimate is within twice its 95 % margin of the `exact` value: about four standard
/// errors.
fn reaches(estimate: Estimate, exact: f64) -> bool {
    (estimate.value - exact).abs() <= estimate.ci95[1] - estimate.ci95[0] + 1e-9
}

fn choose(n: usize, k: usize) -> f64 {
    if k > n { 0.0 } else { (0..k).map(|i| (n - i) as f64 / (i + 1) as f64).product() }
}

fn blind_round_one(Rules { faces, draw, .. }: Rules) -> Vec<f64> {
    (0..=draw)
        .map(|k| choose(draw, k) * choose(faces - draw, draw - k) / choose(faces, draw))
        .collect()
}

fn blind_teams(rules: Rules) -> f64 {
    let both_rounds =
        |k: usize| k as f64 + (rules.draw * rules.draw) as f64 / (rules.faces - k) as f64;
    blind_round_one(rules).iter().enumerate().map(|(k, chance)| chance * both_rounds(k)).sum()
}

fn blind_race(table: usize, grimaces: usize, guessers: usize) -> f64 {
    if grimaces == 0 {
        return 0.0;
    }
    let found = (guessers as f64 / table as f64).min(1.0);
    found * (1.0 + blind_race(table - 1, grimaces - 1, guessers))
        + (1.0 - found) * blind_race(table, grimaces - 1, guessers)
}

#[test]
fn the_formulas_give_the_published_values() {
    assert!((blind_round_one(Rules::STANDARD)[2] - 0.39997).abs() < 1e-5);
    assert!((blind_teams(Rules::STANDARD) - 4.258425).abs() < 1e-6);
    assert!((blind_race(18, 7, 2) - 0.793590).abs() < 1e-6);
    assert!((blind_race(18, 7, 4) - 1.621235).abs() < 1e-6);
}

#[test]
fn blind_teams_reach_the_exact_values() {
    for rules in OTHER_RULES {
        let tally = play(rules, Mode::Teams, Skill::Blind, &unlike(rules.faces));
        assert!(
            reaches(tally.mean_points(), blind_teams(rules)),
            "{rules:?}: {:?}",
            tally.mean_points()
        );
        for (share, exact) in tally.first_round_shares().into_iter().zip(blind_round_one(rules)) {
            assert!(
                (share - exact).abs() < 4.0 * (exact / (2 * GAMES) as f64).sqrt() + 1e-5,
                "{share} for {exact}"
            );
        }
    }
}

#[test]
fn blind_guessers_reach_the_exact_values() {
    for (rules, guessers) in OTHER_RULES.into_iter().flat_map(|rules| [(rules, 2), (rules, 4)]) {
        let mean =
            play(rules, Mode::Race { guessers }, Skill::Blind, &unlike(rules.faces)).mean_points();
        assert!(
            reaches(mean, blind_race(rules.faces, rules.race, guessers)),
            "{rules:?}: {mean:?}"
        );
    }
}

#[test]
fn perfect_players_find_everything() {
    for (rules, mode) in
        OTHER_RULES.into_iter().flat_map(|rules| Mode::ALL.map(|mode| (rules, mode)))
    {
        let tally = play(rules, mode, Skill::Perfect, &unlike(rules.faces));
        let all = if mode == Mode::Teams { 2 * rules.draw } else { rules.race };
        assert_eq!(tally.mean_points().ci95, [all as f64; 2]);
        assert!(mode != Mode::Teams || tally.tie_share().value == 1.0);
    }
}

#[test]
fn no_seat_is_favoured() {
    use crate::base::keyword::Keyword;
    for (mode, &(_, skill)) in
        Mode::ALL.into_iter().flat_map(|mode| Skill::ALL.iter().map(move |skill| (mode, skill)))
    {
        let tally = play(Rules::STANDARD, mode, skill, &unlike(18));
        let fair = (1.0 - tally.tie_share().value) / mode.seats() as f64;
        assert!(
            tally.win_shares().into_iter().all(|share| reaches(share, fair)),
            "{mode:?} {skill:?}"
        );
    }
}

#[test]
fn two_alike_faces_cost_points_and_top_the_list() {
    let mut alike = unlike(18);
    (alike[3][11], alike[11][3]) = (0.75, 0.75);
    let [before, after] = [unlike(18), alike]
        .map(|likeness| play(Rules::STANDARD, Mode::Teams, Skill::Child, &likeness));
    assert!(after.mean_points().ci95[1] < before.mean_points().ci95[0]);
    assert_eq!(after.mistakes.most_confused()[0].0, [3, 11]);
    assert!([3, 11].contains(&after.mistakes.hardest()[0].0));
}

#[test]
fn guesses_follow_the_stated_weights_among_the_cards_left() {
    let mut likeness = unlike(4);
    (likeness[0][1], likeness[0][2], likeness[0][3]) = (0.9, 0.5, 0.9);
    let (eyes, mut dice) = (player::Eyes::new(Skill::Child, &likeness), Dice::new(1, 0));
    let mut counts = [0.0f64; 4];
    (0..100_000).for_each(|_| {
        counts[usize::from(eyes.guess(0, &crate::game::Cards::all(3), &mut dice))] += 1e-5
    });
    for (share, weight) in counts.into_iter().zip([1.0, 0.814, 0.254, 0.0]) {
        assert!((share - weight / 2.068).abs() < 0.006, "{counts:?}");
    }
}
