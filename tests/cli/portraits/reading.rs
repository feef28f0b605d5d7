//! The grimaces that are read from real photos.

use serde::Deserialize;
use serde_json::{Value, json};

use super::*;

type Groups = Vec<Vec<String>>;

#[derive(Deserialize)]
struct Half {
    sittings: Vec<Groups>,
    people: Groups,
}

fn half(name: &str) -> Half {
    let halves: toml::Table = toml::from_str(include_str!("labels.toml")).unwrap();
    halves[name].clone().try_into().unwrap()
}

fn path(name: &str) -> String {
    match name.split_once('/') {
        _ if name.contains('.') => name.into(),
        Some((sitting, frame)) => format!("sittings/{sitting}/IMG_{frame}.jpg"),
        None => format!("grimaces/{name}.jpg"),
    }
}

/// A deck of these samples, each with its further keys, and named as it is here.
fn deck_of(top: &str, faces: &[(&str, &str)]) -> Desk {
    let (desk, mut lines) = (Desk::new(), format!("cards.background = 'auto'\n{top}\n"));
    for (name, keys) in faces {
        let file = path(name).replace("../", "");
        desk.write(&file, sample(&path(name)));
        lines += &format!("[[face]]\nart = '{file}'\nname = '{name}'\n{keys}\n");
    }
    desk.deck(&lines);
    desk
}

fn warnings(desk: &Desk) -> Vec<Value> {
    let mut problems = desk.problems("");
    let about_likeness = ["look-alike", "no-grimace", "duplicate-face"];
    problems.retain(|it| about_likeness.iter().any(|code| it["code"] == *code));
    problems
}

fn score(faces: &[String]) -> f64 {
    let desk =
        deck_of("rules.faces = 12", &faces.iter().map(|it| (it.as_str(), "")).collect::<Vec<_>>());
    let report = desk.ok("simulate --players 4 --games 9000 --json").json();
    report["results"][0]["mean_points"].as_f64().unwrap()
}

#[derive(Debug, Default)]
struct Counts {
    twins: u32,
    twins_told: u32,
    warnings: u32,
    right_warnings: u32,
    grimaces_called_straight: u32,
}

/// Each pair is a deck, so that none hides another.
fn counted(Half { sittings, people }: &Half) -> Counts {
    let mut counts = Counts::default();
    for (groups, is_a_sitting) in sittings.iter().map(|it| (it, true)).chain([(people, false)]) {
        let labelled =
            groups.iter().enumerate().flat_map(|(i, it)| it.iter().map(move |it| (i, it)));
        let photos: Vec<(usize, &String)> = labelled.collect();
        for (b, &(group, name)) in photos.iter().enumerate() {
            for &(other_group, other) in &photos[..b] {
                let found = warnings(&deck_of("rules.faces = 2", &[(other, ""), (name, "")]));
                let (is_warned, is_alike) = (!found.is_empty(), group == other_group);
                counts.twins += u32::from(is_alike && is_a_sitting);
                counts.twins_told += u32::from(is_alike && is_a_sitting && is_warned);
                counts.warnings += u32::from(is_warned);
                counts.right_warnings += u32::from(is_warned && is_alike);
                let is_straight = codes(&found).contains(&"no-grimace");
                counts.grimaces_called_straight += u32::from(is_straight && group > 0);
                if is_warned && !is_alike {
                    println!("wrong: {other} and {name}, {:?}", codes(&found));
                }
            }
        }
    }
    counts
}

/// Prints the figures of `docs/simulate.md`.
#[test]
#[ignore = "needs ../shared/samples"]
fn most_warnings_are_right_and_most_twins_are_told() {
    let [first, second] = ["first", "second"].map(|name| counted(&half(name)));
    println!("{first:?}\n{second:?}");
    let sum = |of: fn(&Counts) -> u32| of(&first) + of(&second);
    assert!(10 * sum(|it| it.right_warnings) >= 9 * sum(|it| it.warnings));
    assert!(4 * sum(|it| it.twins_told) >= 3 * sum(|it| it.twins));
    // The one is a slight pressing of the lips, beside the same man at rest.
    assert!(sum(|it| it.grimaces_called_straight) <= 1);
}

#[test]
#[ignore = "needs ../shared/samples"]
fn a_deck_of_grimaces_scores_a_point_more_than_one_of_faces_at_rest() {
    let people = ["first", "second"].map(|name| half(name).people);
    let [at_rest, grimaces] = [0..1, 1..6].map(|groups| {
        let photos = people.iter().flat_map(|half| half[groups.clone()].concat());
        score(&photos.take(11).collect::<Vec<_>>())
    });
    println!("at rest {at_rest:.1}, grimaces {grimaces:.1}");
    assert!(grimaces > at_rest + 1.0);
}

#[test]
#[ignore = "needs ../shared/samples"]
fn near_twins_are_alike_whatever_was_asked_for_until_the_deck_says_otherwise() {
    let two = |keys: [&str; 2]| deck_of("", &[("c/4015", keys[0]), ("c/4016", keys[1])]);
    let desk = two(["pose = { mouth = 'a roar' }", "pose = { eyes = 'shut' }"]);
    let found = warnings(&desk);
    let warning = only(&found, "look-alike");
    assert_eq!(warning["faces"], json!(["c/4015", "c/4016"]));
    assert!(warning["suggestion"].is_string());
    desk.ok("simulate --games 2000 --report report.pdf");
    let report = desk.text("report.pdf");
    assert!(report.contains("c/4016") && report.contains("perhapsto") && !report.contains("seat"));
    assert_eq!(warnings(&two(["unlike = [1]"; 2])), [json!(null); 0]);
    let mirrored = ["1", "2"].map(|it| format!("../cases/mirrored-twin/IMG_010{it}.jpg"));
    only(&warnings(&deck_of("", &[(&mirrored[0], ""), (&mirrored[1], "")])), "look-alike");
}

#[test]
#[ignore = "needs ../shared/samples"]
fn a_face_that_reads_as_little_is_named_as_unread_and_not_as_straight() {
    let desk = deck_of("", &[("selfies/selfie-13.jpg", ""), ("a/2006", ""), ("c/4001", "")]);
    assert_eq!(warnings(&desk), [json!(null); 0]);
    let said = squeezed(&desk.ok("simulate --games 2000").out);
    assert!(said.contains("a/2006andc/4001couldnotberead"), "{said}");
}

#[test]
#[ignore = "needs ../shared/samples"]
fn picking_takes_one_frame_of_each_burst_and_passes_over_a_mask_and_a_crowd() {
    let desk = Desk::new();
    for (burst, frame) in (0..4).flat_map(|burst| (1..=3).map(move |frame| (burst, frame))) {
        let file = format!("20260207_10{burst}012_00{frame}.jpg");
        desk.write(&format!("pile/{file}"), sample(&format!("../cases/burst-pick/{file}")));
    }
    let others =
        ["selfies/selfie-13.jpg", "portraits/classroom_in_tanzania.jpg", "selfies/selfie-3.jpg"];
    for (number, file) in others.iter().enumerate() {
        desk.write(&format!("pile/IMG_000{number}.jpg"), sample(file));
    }
    let said = desk.ok("init deck --from pile --pick 5").out;
    let kept: Vec<String> = desk.list("deck/art").iter().map(|it| it[..12].into()).collect();
    assert_eq!(
        kept,
        ["20260207_100", "20260207_101", "20260207_102", "20260207_103", "IMG_0002.jpg"]
    );
    assert!(said.contains("18 faces: 5 of yours") && said.contains("several people"), "{said}");
    assert!(desk.ok("init more --from pile --pick 9").out.contains("plainly different"));
}
