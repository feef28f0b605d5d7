//! The objects that `--json` prints. They are always in English. Keys may be added,
//! but never renamed or removed.

use std::path::Path;

use serde_json::{Value, json};

use crate::base::geom::rounded;
use crate::base::keyword::Keyword;
use crate::base::problem::Problem;
use crate::check::findings::{Confusion, Findings};
use crate::game::sim::{Model, Tally, Trial};
use crate::job::{File, Game, Worksheet};

pub fn build(folder: &Path, game: Option<&Game>, problems: &[Problem]) -> String {
    line(&json!({
        "files": files(folder, game.map_or(&[], |game| &game.files)),
        "cards": game.map_or(&[][..], |game| &game.cards),
        "problems": each(problems, problem),
    }))
}

pub fn worksheet(folder: &Path, made: Option<&Worksheet>, problems: &[Problem]) -> String {
    line(&json!({
        "files": files(folder, made.map_or(&[], |made| &made.files)),
        "frames": made.map_or(&[][..], |made| &made.frames),
        "problems": each(problems, problem),
    }))
}

pub fn simulate(is_valid: bool, findings: &Findings, problems: &[Problem]) -> String {
    let trial = findings.trial;
    line(&json!({
        "valid": is_valid,
        "composition": findings.composition,
        "results": each(&findings.tallies, |tally| result(tally, trial)),
        "hardest_faces": each(&findings.hardest, confusion),
        "confused_pairs": each(&findings.confused, confusion),
        "assumptions": trial.skill.is_human().then(|| assumptions(trial.skill.model(findings.draw))),
        "problems": each(problems, problem),
    }))
}

fn each<T>(items: &[T], object: impl Fn(&T) -> Value) -> Value {
    items.iter().map(object).collect()
}

fn files(folder: &Path, files: &[File]) -> Value {
    each(files, |it| json!({ "path": folder.join(&it.path).to_string_lossy(), "pages": it.pages }))
}

fn result(tally: &Tally, trial: Trial) -> Value {
    let (mean, wins, ties) = (tally.mean_points(), tally.win_shares(), tally.tie_share());
    json!({
        "players": tally.mode.players(),
        "skill": trial.skill.word(),
        "games": tally.games,
        "seed": trial.seed,
        "mean_points": mean.value,
        "mean_points_ci95": mean.ci95,
        "win_share": each(&wins, |share| json!(share.value)),
        "win_share_ci95": each(&wins, |share| json!(share.ci95)),
        "tie_share": ties.value,
        "tie_share_ci95": ties.ci95,
        "points_share": tally.score_shares(),
        "round_one_points_share": tally.first_round_shares(),
        "random_draws": tally.random_draws,
    })
}

fn confusion(confusion: &Confusion) -> Value {
    let advice = confusion.remark().to_string();
    json!({ "faces": confusion.names, "share": confusion.share, "advice": advice })
}

fn assumptions(model: Model) -> Value {
    let number = |parameter: f32| rounded(parameter.into(), 4);
    json!({
        "note": "These players are assumptions, not measurements of real people.",
        "recall": number(model.recall),
        "pace_spread": number(model.pace_spread),
        "confusion": number(model.confusion),
        "slip": number(model.slip),
    })
}

fn problem(problem: &Problem) -> Value {
    let details = &problem.details;
    let mut object = json!({
        "severity": details.severity,
        "code": problem.code(),
        "message": format!("{} {}", details.message, details.hint),
    });
    if let Some(place) = &details.place {
        object["file"] = place.file.to_string_lossy().into();
        if let Some(line) = &place.line {
            object["line"] = line.number.into();
            object["text"] = line.excerpt.as_str().into();
        }
    }
    if !details.faces.is_empty() {
        object["faces"] = each(&details.faces, |(_, name)| json!(name));
    }
    if let Some(stem) = details.suggestion {
        object["suggestion"] = stem.into();
    }
    object
}

/// A value as one line of JSON. The control characters from DEL on are escaped too, since a
/// terminal would act on them.
fn line(value: &Value) -> String {
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    let text = value.to_string();
    (if text.contains(char::is_control) { text.chars().map(escape).collect() } else { text }) + "\n"
}
