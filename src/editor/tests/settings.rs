//! Settings, teams and the printer's corrections.

use super::*;

#[test]
fn only_the_cards_that_an_edit_touches_get_a_new_version() {
    let mut page = Page::typed();
    page.set(json!({ "cards.captions": true }));
    let before = page.state["faces"].clone();
    page.rename(1, "Spot");
    let has_changed =
        |face: &usize| before[face]["version"] != page.state["faces"][face]["version"];
    assert_eq!((0..18).filter(has_changed).collect::<Vec<_>>(), [1]);
}

#[test]
fn a_bad_value_or_a_path_changes_nothing() {
    let mut page = Page::typed();
    for edit in [
        json!({ "kind": "set", "keys": { "title": "New", "print.paper": "a44" } }),
        json!({ "kind": "set", "keys": { "rules.faces": 100_000 } }),
        json!({ "kind": "set", "keys": { "cards.font": "../secret.ttf" } }),
        json!({ "kind": "team", "team": 0, "keys": { "back": "../secret.svg" } }),
        json!({ "kind": "change", "face": page.id(1), "keys": { "art": "../secret.svg" } }),
    ] {
        assert_eq!(page.send("edit", edit, &[]).unwrap_err()["reason"], "problems");
        assert_eq!(page.text(), TYPED);
    }
    assert_eq!(page.ok("state", json!({})), Value::Null);
}

#[test]
fn problems_are_in_the_language_of_the_deck() {
    let mut page = Page::new(&[(DECK, "fill = true\n[[face]]\nart = 'gone.jpg'")]);
    let english = page.state["problems"][0].clone();
    page.set(json!({ "language": "de" }));
    let german = &page.state["problems"][0];
    assert_eq!((&german["code"], &german["key"]), (&json!("missing-art"), &json!("art")));
    assert_ne!(german["message"], english["message"]);
}

#[test]
fn a_change_to_one_team_leaves_the_other_and_its_own_other_half() {
    let (red, green) = ("#d7352f", "#2f9e4f");
    for (keys, labels, inks) in [
        (json!({ "ink": "#2a6fd0" }), ["Blue", "Green"], ["#2a6fd0", green]),
        (json!({ "name": "Snow" }), ["Snow", "Green"], [red, green]),
        (json!({ "ink": "#ff8800" }), ["Orange", "Green"], ["#ff8800", green]),
    ] {
        let mut page = Page::new(&[]);
        page.ok("edit", json!({ "kind": "team", "team": 0, "keys": keys }));
        assert_eq!(
            (page.each("teams", "label"), page.each("teams", "ink")),
            (labels.into(), inks.into())
        );
    }
}

#[test]
fn a_team_is_called_after_each_new_ink_until_it_has_a_name() {
    let mut page = Page::new(&[]);
    for (keys, label) in [
        (json!({ "ink": "#2a6fd0" }), "Blue"),
        (json!({ "ink": "#ff8800" }), "Orange"),
        (json!({ "name": "Foxes" }), "Foxes"),
        (json!({ "ink": "#2a6fd0" }), "Foxes"),
    ] {
        page.ok("edit", json!({ "kind": "team", "team": 0, "keys": keys }));
        assert_eq!(page.each("teams", "label")[0], label);
    }
}

#[test]
fn readings_take_commas_refuse_the_rulers_number_and_come_back_as_typed() {
    for paper in ["a4", "a5"] {
        let mut page = Page::new(&[]);
        page.set(json!({ "print.paper": paper }));
        let mut read = |gauge: &str, typed: &str| {
            page.send("edit", json!({ "kind": "calibrate", "gauge": gauge, "typed": typed }), &[])
        };
        let shifted = read("scale-a", "1,5 mm").unwrap()["state"]["settings"].take();
        assert_eq!(
            (&shifted["print.back_offset"], &shifted["print.back_angle"]),
            (&json!([1.5, 0.0]), &json!(0))
        );
        assert!(read("line-x", "150").is_err() && read("scale-y", "x").is_err());
        for (gauge, typed) in [("scale-b", "0.5"), ("scale-y", "−1"), ("line-y", "100,5 %")] {
            read(gauge, typed).unwrap();
        }
        let readings = ["scale-a", "scale-b", "scale-y", "line-x", "line-y"]
            .map(|it| &page.state["readings"][it]);
        assert_eq!(json!(readings), json!([1.5, 0.5, -1.0, 100.0, 100.5]), "{paper}");
    }
}

#[test]
fn every_problem_that_the_check_counts_is_listed() {
    for (keys, counted) in [
        (json!({ "print.paper": "letter", "print.back_offset": [0, 5.5] }), "1 warning"),
        (json!({ "print.box": true, "print.stock": 3 }), "1 error"),
    ] {
        let mut page = Page::new(&[]);
        page.set(keys);
        let verdict = page.ok("check", json!({}));
        assert!(verdict["headline"].as_str().unwrap().contains(counted), "{verdict}");
        assert_eq!(verdict["problems"].as_array().unwrap().len(), 1);
        assert_eq!(page.ok("documents", json!({}))["problems"], verdict["problems"]);
    }
}
