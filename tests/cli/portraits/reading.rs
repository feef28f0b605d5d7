//! The grimaces that are read from real photos.

use serde::Deserialize;
use serde_json::{Value, json};

use super::*;

#[derive(Deserialize)]
struct Labels {
    alike: Vec<[String; 2]>,
    held_out: Vec<String>,
}

/// A deck of these samples, each with its further keys, and named after its file.
fn deck_of(top: &str, faces: &[(&str, &str)]) -> Desk {
    let (desk, mut lines) = (Desk::new(), format!("cards.background = 'auto'\n{top}\n"));
    for (path, keys) in faces {
        let file =
            if path.contains('.') { path.to_string() } else { format!("grimaces/{path}.jpg") };
        desk.write(&file, sample(&file));
        lines += &format!("[[face]]\nart = '{file}'\nname = '{path}'\n{keys}\n");
    }
    desk.deck(&lines);
    desk
}

fn warnings(desk: &Desk) -> Vec<Value> {
    let mut problems = desk.problems("");
    problems.retain(|it| it["code"] == "look-alike" || it["code"] == "no-grimace");
    problems
}

fn all_grimaces() -> Vec<String> {
    let files = std::fs::read_dir(project("../shared/samples/grimaces")).unwrap();
    let mut names: Vec<String> =
        files.map(|it| it.unwrap().path().file_stem().unwrap().to_string_lossy().into()).collect();
    names.sort();
    names
}

/// Prints the figures of `docs/simulate.md`. Each pair is a deck, so that none hides another.
#[test]
#[ignore = "needs ../shared/samples"]
fn four_of_five_look_alikes_among_people_who_were_not_tuned_on_are_right() {
    let labels: Labels = toml::from_str(include_str!("alike.toml")).unwrap();
    let names = all_grimaces();
    // For the pairs that were tuned on, and for the others: alike, warned of, and both.
    let mut counts = [[0; 3]; 2];
    for (b, other) in names.iter().enumerate() {
        for one in &names[..b] {
            let desk = deck_of("rules.faces = 2", &[(one, ""), (other, "")]);
            let is_warned = codes(&warnings(&desk)).contains(&"look-alike");
            let is_alike = labels.alike.iter().any(|[a, b]| (a, b) == (one, other));
            let is_held_out = labels.held_out.iter().any(|it| it == one || it == other);
            let found = [is_alike, is_warned, is_alike && is_warned];
            let counts = &mut counts[usize::from(is_held_out)];
            counts.iter_mut().zip(found).for_each(|(count, is_so)| *count += u32::from(is_so));
        }
    }
    println!("alike, warned of, and both: {:?} tuned on, {:?} held out", counts[0], counts[1]);
    let [_, warned, right] = counts[1];
    assert!(right >= 3 && 5 * right >= 4 * warned, "{counts:?}");
}

#[test]
#[ignore = "needs ../shared/samples"]
fn two_people_who_gasp_are_alike_until_the_deck_says_otherwise() {
    let two = |keys: [&str; 2]| deck_of("", &[("oh", keys[0]), ("surprised", keys[1])]);
    let desk = two(["", ""]);
    let found = warnings(&desk);
    let warning = only(&found, "look-alike");
    assert_eq!(
        (&warning["faces"], &warning["severity"]),
        (&json!(["oh", "surprised"]), &json!("warning"))
    );
    assert!(warning["suggestion"].is_string());
    desk.ok("simulate --games 2000 --report report.pdf");
    assert!(desk.text("report.pdf").contains("thedeckhasnothinglike"));
    for keys in [["unlike = [1]"; 2], ["pose = { mouth = 'a fish' }", ""]] {
        assert_eq!(warnings(&two(keys)), [json!(null); 0]);
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn a_photo_is_compared_with_the_built_in_faces_and_fill_avoids_its_like() {
    let desk = deck_of("", &[("one-person-5", "[[face]]\nart = 'builtin:sulk'")]);
    assert_eq!(only(&warnings(&desk), "look-alike")["faces"], json!(["one-person-5", "Sulk"]));
    assert_eq!(warnings(&deck_of("", &[("one-person-5", "")])), [json!(null); 0]);
}

#[test]
#[ignore = "needs ../shared/samples"]
fn straight_faces_get_one_warning_and_score_a_point_less() {
    let score = |faces: [&str; 6]| {
        let desk = deck_of("rules = { faces = 12 }", &faces.map(|face| (face, "")));
        let report = desk.ok("simulate --players 4 --games 9000 --json").json();
        (report["results"][0]["mean_points"].as_f64().unwrap(), warnings(&desk))
    };
    let (dull, warned) = score([
        "one-person-2",
        "one-person-3",
        "portraits/giunchedi.jpg",
        "portraits/kwong.png",
        "portraits/smith.jpg",
        "portraits/duncan.jpg",
    ]);
    let (wild, not_warned) =
        score(["oh", "happy", "sad", "one-person-1", "one-person-4", "one-person-6"]);
    assert!(only(&warned, "no-grimace")["faces"].as_array().unwrap().len() >= 5, "{warned:?}");
    assert!(not_warned.is_empty() && dull + 1.0 < wild, "{dull} and {wild}: {not_warned:?}");
}

#[test]
#[ignore = "needs ../shared/samples"]
fn picking_keeps_one_of_three_gasps() {
    let names = ["oh", "shout", "surprised", "one-person-5", "one-person-1", "one-person-4"];
    let desk = Desk::new();
    for (number, name) in names.iter().enumerate() {
        desk.write(&format!("pile/IMG_000{number}.jpg"), sample(&format!("grimaces/{name}.jpg")));
    }
    desk.ok("init deck --from pile --pick 4");
    assert_eq!(desk.list("deck/art")[1..], ["IMG_0003.jpg", "IMG_0004.jpg", "IMG_0005.jpg"]);
}
