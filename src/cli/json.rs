//! The objects that `--json` prints. Keys may be added, but never renamed or removed.

use std::path::Path;

use serde_json::{Value, json};

use crate::base::geom::rounded;
use crate::base::keyword::Keyword;
use crate::base::problem::Problem;
use crate::check::findings::{Findings, Trouble};
use crate::game::sim::Tally;
use crate::job::Game;

pub fn build(folder: &Path, game: Option<&Game>, problems: &[Problem]) -> String {
    let files = game.iter().flat_map(|game| &game.files);
    let files: Value =
        files.map(|file| json!({ "path": folder.join(&file.path).to_string_lossy(), "pages": file.pages })).collect();
    let cards = game.map_or(&[][..], |game| &game.cards);
    line(
        &json!({ "files": files, "cards": cards, "problems": problems.iter().map(problem).collect::<Value>() }),
    )
}

pub fn simulate(is_valid: bool, findings: &Findings, problems: &[Problem]) -> String {
    let (trial, model) = (findings.trial, findings.trial.skill.model());
    let result = |tally: &Tally| {
        let (mean, wins, ties) = (tally.mean_points(), tally.win_shares(), tally.tie_share());
        json!({
            "players": tally.mode.players(), "skill": trial.skill.word(), "games": tally.games, "seed": trial.seed,
            "mean_points": mean.value, "mean_points_ci95": mean.ci95,
            "win_share": wins.iter().map(|share| share.value).collect::<Value>(),
            "win_share_ci95": wins.iter().map(|share| share.ci95).collect::<Vec<_>>(),
            "tie_share": ties.value, "tie_share_ci95": ties.ci95,
            "points_share": tally.score_shares(), "round_one_points_share": tally.first_round_shares(),
            "random_draws": tally.random_draws,
        })
    };
    let troubles = |troubles: &[Trouble]| -> Value {
        troubles
            .iter()
            .map(|trouble| json!({ "faces": trouble.names, "share": trouble.share, "advice": trouble.advice }))
            .collect()
    };
    let [recall, pace_spread, confusion, slip] =
        [model.recall, model.pace_spread, model.confusion, model.slip]
            .map(|n| rounded(n.into(), 4));
    let assumptions = json!({
        "note": "These players are assumptions, not measurements of real people.",
        "recall": recall, "pace_spread": pace_spread, "confusion": confusion, "slip": slip,
    });
    line(&json!({
        "valid": is_valid,
        "composition": findings.composition,
        "results": findings.tallies.iter().map(result).collect::<Value>(),
        "hardest_faces": troubles(&findings.hardest),
        "confused_pairs": troubles(&findings.confused),
        "assumptions": trial.skill.is_human().then_some(assumptions),
        "problems": problems.iter().map(problem).collect::<Value>(),
    }))
}

fn problem(problem: &Problem) -> Value {
    let details = &problem.0;
    let mut object = json!({ "severity": details.severity, "code": problem.code(), "message": format!("{} {}", details.message, details.hint) });
    if let Some(place) = &details.place {
        object["file"] = place.file.to_string_lossy().into();
        if let Some(line) = &place.line {
            object["line"] = line.number.into();
            object["text"] = line.excerpt.as_str().into();
        }
    }
    if !details.faces.is_empty() {
        object["faces"] = details.faces.iter().map(|(_, name)| name.as_str()).collect();
    }
    object
}

/// JSON allows the control characters from DEL on as they are, but a terminal would act on them.
fn line(value: &Value) -> String {
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    let text = value.to_string();
    (if text.contains(char::is_control) { text.chars().map(escape).collect() } else { text }) + "\n"
}
