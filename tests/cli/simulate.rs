//! The verdict on a deck.

use image::imageops::{FilterType, resize};
use serde_json::json;

use crate::support::pictures::*;
use crate::support::*;

fn folder_of(kind: &str, picture: impl Fn(usize) -> Vec<u8>) -> Desk {
    let desk = Desk::new();
    (0..18).for_each(|n| _ = desk.write(&format!("faces/face{n}.{kind}"), picture(n)));
    desk
}

fn likeness_problems(desk: &Desk) -> Vec<serde_json::Value> {
    desk.problems("faces")
        .into_iter()
        .filter(|problem| problem["code"] != "check-crop" && problem["code"] != "low-resolution")
        .collect()
}

#[test]
fn the_verdict_leads_in_plain_words_and_the_details_wait_to_be_asked_for() {
    let desk = Desk::new();
    let plain = desk.ok("simulate --games 2000 --report there/report.pdf");
    assert!(plain.err.is_empty() && plain.out.starts_with("The deck is valid"));
    for words in ["18 built-in faces on 72 cards", "out of 12", "imagined"] {
        assert!(squeezed(&plain.out).contains(&squeezed(words)), "{}", plain.out);
        assert!(desk.text("there/report.pdf").contains(&squeezed(words)), "{words}");
    }
    assert!(
        ["±", "█", "keep", "change", "fair", "tie"]
            .iter()
            .all(|detail| !plain.out.contains(detail))
    );
    for language in ["en", "fr", "de", "es", "it"] {
        let details = desk.ok(&format!("simulate --games 2000 --details --lang {language}")).out;
        assert!(details.contains('±') && details.contains('█'));
        assert!(details.lines().all(|line| line.chars().count() <= 80), "{details}");
    }
    assert_eq!(desk.run("simulate --report deck.toml").status, 2);
}

#[test]
fn a_race_of_an_even_length_is_said_to_tie() {
    let said = squeezed(&Desk::new().deck("rules.race = 6").ok("simulate --games 2000").out);
    assert!(said.contains("oftenendsinatie") && said.contains("`race=5`"), "{said}");
}

#[test]
fn json_has_the_exact_values_within_its_intervals() {
    let report = Desk::new().ok("simulate --skill blind --games 100000 --json").json();
    assert_eq!(
        (&report["valid"], &report["composition"][1]),
        (&json!(true), &json!({"colour": "green", "large": 18, "small": 18}))
    );
    let results: [serde_json::Value; 3] =
        serde_json::from_value(report["results"].clone()).unwrap();
    for (result, (players, exact)) in
        results.iter().zip([(3, 0.793590), (4, 4.258425), (5, 1.621235)])
    {
        let number = |value: &serde_json::Value| value.as_f64().unwrap();
        let width = number(&result["mean_points_ci95"][1]) - number(&result["mean_points_ci95"][0]);
        assert!(
            result["players"] == players
                && width < 0.02
                && (number(&result["mean_points"]) - exact).abs() < width,
            "{result}"
        );
        let wins: f64 = result["win_share"].as_array().unwrap().iter().map(number).sum();
        assert!((wins + number(&result["tie_share"]) - 1.0).abs() < 1e-9);
    }
}

#[test]
fn the_seed_alone_decides_the_report() {
    let desk = Desk::new();
    let report = |seed: u8, threads: &str| {
        Run::of(
            desk.command(&format!("simulate --json --games 9000 --seed {seed}"))
                .env("RAYON_NUM_THREADS", threads),
        )
        .json()
    };
    assert_eq!(report(4, "1"), report(4, "7"));
    assert_ne!(
        report(4, "1")["results"][1]["mean_points"],
        report(5, "1")["results"][1]["mean_points"]
    );
}

#[test]
fn a_deck_of_similar_pictures_raises_no_false_alarm() {
    assert_eq!(likeness_problems(&folder_of("svg", |n| smiley(n).into())), [json!(null); 0]);
    assert_eq!(
        likeness_problems(&folder_of("jpg", |n| jpeg(&rendered(&smiley(n), 300)))),
        [json!(null); 0]
    );
}

#[test]
fn the_same_picture_twice_is_an_error_however_it_was_saved() {
    let original = rendered(&smiley(3), 700);
    let photos = folder_of("jpg", |n| jpeg(&rendered(&smiley(n), 700)));
    let drawings = folder_of("svg", |n| smiley(n).into());
    let copies = [
        (&photos, "jpg", jpeg(&resize(&original, 333, 333, FilterType::Triangle))),
        (&photos, "jpg", encoded(original, image::ImageFormat::Png)),
        (
            &drawings,
            "svg",
            smiley(3).replace("viewBox", "width=\"5cm\"\r\n height=\"5cm\" viewBox").into(),
        ),
    ];
    for (desk, kind, copy) in copies {
        let run = desk.write(&format!("faces/face17.{kind}"), copy).run("simulate faces --json");
        assert_eq!(
            (run.status, &run.json()["valid"], &run.json()["results"]),
            (1, &json!(false), &json!([]))
        );
        assert_eq!(
            only(run.json()["problems"].as_array().unwrap(), "duplicate-face")["faces"],
            json!(["Face3", "Face17"])
        );
        assert_eq!(desk.run("build faces").status, 1);
    }
}

#[test]
fn a_look_alike_lowers_the_score_and_tops_the_list() {
    let desk = folder_of("svg", |n| smiley(n).into());
    let deck = |last: &str| {
        let pose = |n| if n < 17 { format!("eyes = 'e{n}', mouth = 'm{n}'") } else { last.into() };
        let face = |n| format!("[[face]]\nart = 'faces/face{n}.svg'\npose = {{ {} }}\n", pose(n));
        desk.deck(&(0..18).map(face).collect::<String>())
    };
    let call = "simulate --players 4 --games 30000";
    let before = deck("eyes = 'shut', mouth = 'open'").ok(&format!("{call} --json")).json();
    let after = deck("eyes = 'e3', mouth = 'open'").ok(&format!("{call} --json")).json();
    let pair = json!(["Face3", "Face17"]);
    assert_eq!(only(after["problems"].as_array().unwrap(), "look-alike")["faces"], pair);
    assert_eq!(
        (&before["confused_pairs"], &after["confused_pairs"][0]["faces"]),
        (&json!([]), &pair)
    );
    assert!(
        after["results"][0]["mean_points_ci95"][1].as_f64().unwrap()
            < before["results"][0]["mean_points_ci95"][0].as_f64().unwrap()
    );
    let said = desk.ok(call);
    assert_eq!((said.err + &said.out).matches("“Face3” and “Face17”").count(), 1);
    assert!(desk.ok(call).out.starts_with("The deck is valid, but some faces are too alike."));
}

#[test]
fn faces_that_share_a_number_under_unlike_are_not_look_alikes() {
    let face = |(stem, mouth, unlike)| {
        format!(
            "[[face]]\nart = 'builtin:{stem}'\npose = {{ a = 'x', b = '{mouth}' }}\nunlike = {unlike}\n"
        )
    };
    let problems = |faces: [_; 3]| Desk::new().deck(&faces.map(face).concat()).problems("");
    let found = problems([("fish", 1, "[1]"), ("owl", 2, "[2]"), ("lion", 3, "[2, 1]")]);
    assert_eq!(only(&found, "look-alike")["faces"], json!(["Fish", "Owl"]));
    let found = problems([("fish", 1, "7"), ("owl", 2, "7"), ("lion", 3, "'all'")]);
    assert_says(only(&found, "bad-value"), "whole numbers");
}

#[test]
fn without_poses_nothing_is_ranked_and_it_says_so() {
    let desk = folder_of("svg", |n| smiley(n).into());
    let speck = r##"<circle cx="20" cy="55" r="3" fill="#c50"/></svg>"##;
    desk.write("faces/face17.svg", smiley(3).replace("</svg>", speck));
    let report = desk.ok("simulate faces --games 9000 --json").json();
    for list in ["problems", "confused_pairs", "hardest_faces"] {
        assert_eq!(report[list], json!([]));
    }
    assert!(squeezed(&desk.ok("simulate faces --games 9").out).contains("18faceshavenopose"));
}

#[test]
fn poses_that_share_nothing_are_not_look_alikes() {
    let desk = folder_of("svg", |n| smiley(n).into());
    let face = |n| format!("[[face]]\nart = 'faces/face{n}.svg'\npose = {{ mime = 'word{n}' }}\n");
    assert_eq!(desk.deck(&(0..18).map(face).collect::<String>()).problems(""), [json!(null); 0]);
}

#[test]
fn a_deck_of_one_colour_needs_only_the_faces_of_a_race() {
    let desk = Desk::new();
    let problems = desk.deck("rules.faces = 7\n[[colour]]").build("")["problems"].clone();
    assert_says(only(problems.as_array().unwrap(), "unplayable"), "only the race");
    assert_eq!(desk.run("simulate --games 9 --players 4").status, 1);
}

#[test]
fn each_fault_of_a_deck_is_found() {
    let two = |a: &str, b: &str| {
        format!("[[face]]\nart = \"builtin:fish\"\n{a}\n[[face]]\nart = \"builtin:owl\"\n{b}")
    };
    let cases = [
        (two("pose = { a = \"x\" }", "pose = { a = \"X\" }"), "duplicate-face", "error"),
        (two("pose = { a = \"x\" }", "pose = { a = \"x\", b = \"y\" }"), "look-alike", "warning"),
        (
            two(
                "pose = { a = \"left\", b = \"to the left\" }",
                "pose = { a = \"right\", b = \"to the right\" }",
            ),
            "look-alike",
            "warning",
        ),
        ("colour = [{ name = \"Zoé\" }, { name = \"zoé\" }]".into(), "duplicate-name", "error"),
        ("[[face]]\nart = \"blank.svg\"".into(), "blank-art", "error"),
        (
            "[[colour]]\nink = \"#d7352f\"\n[[colour]]\nink = \"#d04030\"".into(),
            "similar-colours",
            "warning",
        ),
        ("[[colour]]\nname = \"red\"".into(), "unplayable", "warning"),
        ("[rules]\nfaces = 11\ndraw = 6".into(), "unplayable", "error"),
        ("[rules]\nrace = 19".into(), "unplayable", "error"),
    ];
    for (lines, code, severity) in cases {
        let problems = Desk::new()
            .write("blank.svg", svg(r#"<circle cx="500" r="9"/>"#))
            .deck(&lines)
            .problems("");
        assert!(
            problems.len() == 1
                && problems[0]["code"] == code
                && problems[0]["severity"] == severity,
            "{lines}: {problems:#?}"
        );
    }
}

#[test]
fn a_deck_is_judged_for_the_game_that_is_asked_of_it() {
    let desk = Desk::new();
    let statuses = |desk: &Desk| {
        [3, 4].map(|players| desk.run(&format!("simulate --games 9 --players {players}")).status)
    };
    assert_eq!(statuses(desk.deck("[[colour]]\nname = \"red\"")), [0, 1]);
    assert_eq!(statuses(desk.deck("[rules]\nfaces = 7\ndraw = 6")), [0, 1]);
}

#[test]
fn children_score_a_smaller_share_as_the_draw_grows() {
    let share = |draw: u32| {
        let desk = Desk::new();
        desk.deck(&format!("rules = {{ faces = 36, draw = {draw} }}"));
        let report = desk.ok("simulate --players 4 --games 4000 --json").json();
        report["results"][0]["mean_points"].as_f64().unwrap() / f64::from(2 * draw)
    };
    let shares = [4, 6, 8, 18].map(share);
    assert!(shares.is_sorted_by(|a, b| a > b) && shares[3] < 0.35, "{shares:?}");
}

#[test]
fn the_score_is_put_between_guessing_and_the_built_in_deck() {
    let desk = Desk::new();
    let face = |number: usize| {
        desk.write(&format!("{number}.svg"), crate::support::pictures::smiley(number));
        format!("[[face]]\nart = '{number}.svg'\npose = {{ eyes = 'shut', mouth = '{number}' }}\n")
    };
    desk.deck(&(0..18).map(face).collect::<String>());
    let said = squeezed(&desk.ok("simulate --games 4000").out);
    assert!(
        said.contains("andthebuilt-indeck") && said.contains("littlebetterthanguessing"),
        "{said}"
    );
    assert!(!squeezed(&Desk::new().ok("simulate --games 4000").out).contains("littlebetter"));
}
