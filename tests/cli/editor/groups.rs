//! Several faces from one photo.

use serde_json::{Value, json};

use super::client::Editor;
use crate::framing::scene::{SKINS, head, photo, portrait};
use crate::support::Desk;
use crate::support::pictures::jpeg;

const NOSES: [u32; 3] = [200, 500, 800];

fn with_a_group(desk: &Desk) -> Editor {
    let heads = NOSES.iter().zip(SKINS).map(|(&x, skin)| head([x, 300], 110.0, skin, 0));
    let editor = Editor::start(desk, "");
    editor.add(&[("IMG_0001.jpg", &jpeg(&photo([1000, 800], &heads.collect::<String>())))]);
    editor
}

/// For each of the user's cards, which of the three people is in its middle.
fn people(state: &Value) -> Vec<usize> {
    let crops = state["faces"].as_array().unwrap().iter().filter_map(|it| it["crop"].as_array());
    let middle = |crop: &Vec<Value>| crop[0].as_f64().unwrap() + crop[2].as_f64().unwrap() / 2.0;
    crops.map(|crop| (middle(crop) * 3.0) as usize).collect()
}

#[test]
fn everyone_gets_one_card_however_often_all_are_taken() {
    let desk = Desk::new();
    let editor = with_a_group(&desk);
    editor.edit("change", 0, json!({ "keys": { "name": "Ada" } }));
    let state = editor.edit("take-all", 0, json!({}))["state"].take();
    assert_eq!((people(&state), &state["faces"][0]["name"]), (vec![0, 1, 2], &json!("Ada")));
    editor.edit("change", 1, json!({ "keys": { "name": "Mia" } }));
    assert_eq!(people(&editor.edit("take-all", 1, json!({}))["state"]), [0, 1, 2]);

    editor.edit("remove", 0, json!({}));
    let state = editor.edit("take-all", 0, json!({}))["state"].take();
    assert_eq!((people(&state), &state["faces"][0]["name"]), (vec![1, 0, 2], &json!("Mia")));
}

#[test]
fn another_card_is_a_new_one_and_a_moved_card_is_the_same_one() {
    let desk = Desk::new();
    let editor = with_a_group(&desk);
    editor.edit("take-all", 0, json!({}));
    editor.edit("remove", 2, json!({}));
    let [first, second] = [0, 1].map(|place| editor.id(place));
    let outcome = editor.edit("take-another", 0, json!({}));
    assert_eq!((&outcome["faces"], editor.id(2)), (&json!([editor.id(1)]), second));
    assert_eq!(people(&outcome["state"]), [0, 2, 1]);

    for _ in 0..2 {
        editor.ask("edit", json!({ "kind": "shift", "face": first, "by": 1 }));
    }
    assert_eq!(people(&editor.state()), [2, 1, 0]);
}

#[test]
fn a_small_group_has_one_warning_in_plain_words() {
    let desk = Desk::new();
    let editor = with_a_group(&desk);
    let problems = editor.edit("take-all", 0, json!({}))["state"]["problems"].take();
    // The three pull one face, which is another matter.
    let others = problems
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["code"] != "look-alike" && it["code"] != "no-grimace");
    let [problem] = others.collect::<Vec<_>>()[..] else { panic!("{problems}") };
    assert_eq!(problem["faces"].as_array().unwrap().len(), 3);
    assert!(!problem.to_string().contains("dpi") && !problem.to_string().contains("picture-"));
}

#[test]
fn of_two_copies_the_blurred_one_is_to_go_even_if_it_comes_first() {
    let (desk, sharp) = (Desk::new(), portrait(SKINS[0]));
    let blurred = image::imageops::thumbnail(&sharp, 450, 600);
    desk.write("Copy.jpg", jpeg(&blurred)).write("Mia.jpg", jpeg(&sharp));
    desk.deck("[[face]]\nart = 'Copy.jpg'\n[[face]]\nart = 'Mia.jpg'");
    let editor = Editor::start(&desk, "");
    let problem = &editor.state()["problems"][0];
    assert_eq!((&problem["code"], &problem["culprit"]), (&json!("duplicate-face"), &editor.id(0)));
}
