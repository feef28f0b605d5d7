//! Saving, undo, and changes from elsewhere.

use proptest::prelude::*;

use super::*;

#[test]
fn an_edit_never_overwrites_one_that_it_has_not_seen() {
    let mut page = Page::typed();
    page.set(json!({ "print.ink": "mono" }));
    let theirs = TYPED.replace("Party", "Theirs");
    page.store.memory.write(DECK, theirs.as_bytes());
    for (command, args) in
        [("edit", json!({ "kind": "remove", "face": page.id(0) })), ("undo", json!({}))]
    {
        assert_eq!(page.send(command, args, &[]).unwrap_err()["reason"], "stale");
    }
    page.ok("state", json!({}));
    assert!(page.state["settings"]["title"] == "Theirs" && page.state["canUndo"] == false);
    assert_eq!(page.text(), theirs);
}

#[test]
fn a_file_that_is_empty_while_it_is_saved_is_waited_for() {
    let mut page = Page::typed();
    page.set(json!({ "print.ink": "mono" }));
    let (dot, text) = (page.id(1), page.text());
    let theirs = text.replace("Party", "Theirs");
    for (path, text, title, can_undo) in [
        ("deck/dot.svg", drawing(1), "Party", true),
        (DECK, text, "Party", true),
        (DECK, theirs, "Theirs", false),
    ] {
        page.store.memory.write(path, Vec::new());
        *page.store.being_saved.lock() = Some((path, text));
        page.ok("state", json!({}));
        assert_eq!(page.state["problems"], json!([]), "{path}");
        assert_eq!(page.state["settings"]["title"], title);
        assert_eq!((&page.id(1), &page.state["canUndo"]), (&dot, &json!(can_undo)), "{path}");
    }

    page.store.memory.write(DECK, Vec::new());
    page.ok("state", json!({}));
    assert_eq!(page.state["faces"], json!([]), "a file that stays empty is believed");
}

#[test]
fn a_deck_file_that_cannot_be_read_is_shown_with_its_problem_and_left_alone() {
    let mut page = Page::new(&[(DECK, "fill = true\ntitle = \"Party")]);
    assert!(page.state["readable"] == false && page.state["problems"][0]["line"]["number"] == 2);
    assert!(page.send("edit", json!({ "kind": "set", "keys": { "title": "New" } }), &[]).is_err());
    assert!(page.add(&[("a.svg", drawing(1).as_bytes())], json!({})).is_err());
    assert_eq!((page.text().as_str(), page.pictures()), ("fill = true\ntitle = \"Party", 0));
}

#[test]
fn leafing_through_the_pages_decodes_no_picture_again() {
    let mut page = Page::typed();
    let art = |page: &Page| {
        page.editor.last_view().unwrap().contents().unwrap().deck.faces[1].art.clone()
    };
    let before = art(&page);
    page.ok("documents", json!({}));
    page.set(json!({ "title": "New" }));
    assert!(Arc::ptr_eq(&before, &art(&page)));
}

#[test]
fn an_abandoned_addition_leaves_no_face_no_file_and_no_half_to_redo() {
    let mut page = Page::typed();
    page.set(json!({ "title": "New" }));
    let text = page.text();
    (1..=3).for_each(|number| _ = page.draw("Mia.svg", number, json!({ "action": "drop" })));
    for action in ["drop", "drop", "another"] {
        page.ok("abandon", json!({ "action": action }));
        assert_eq!(
            (page.text(), page.pictures(), &page.state["canRedo"]),
            (text.clone(), 0, &json!(false))
        );
    }
}

/// A random edit, in which `true` stands for the id of some face.
fn any_edit() -> impl Strategy<Value = (&'static str, Value)> {
    let edit = prop::sample::select(vec![
        json!({ "kind": "set", "keys": { "title": "A \"new\"\\ title" } }),
        json!({ "kind": "set", "keys": { "title": null, "print.ink": null } }),
        json!({ "kind": "set", "keys": { "print.back_offset": [0.5, -1.0], "print.box": true } }),
        json!({ "kind": "set", "keys": { "rules.faces": 14 } }),
        json!({ "kind": "set", "keys": { "language": "fr" } }),
        json!({ "kind": "team", "team": 1, "keys": { "ink": "#2a6fd0", "name": "Sea" } }),
        json!({ "kind": "teams", "by": 1 }),
        json!({ "kind": "star", "face": true, "isOn": true }),
        json!({ "kind": "move", "face": true, "onto": true }),
        json!({ "kind": "remove", "face": true }),
        json!({ "kind": "take", "stem": "owl" }),
        json!({ "kind": "take", "stem": "whistle", "replace": true }),
    ]);
    let rename = |name| json!({ "kind": "change", "face": true, "keys": { "name": name } });
    prop_oneof![
        4 => edit.prop_map(|edit| ("edit", edit)),
        1 => "[a-z#='\"]{1,6}".prop_map(move |name| ("edit", rename(name))),
        1 => prop::option::of(Just(true)).prop_map(|face| ("add", json!({ "replace": face }))),
        1 => Just(("undo", json!({}))),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn any_edits_leave_a_whole_game_and_can_all_be_undone_and_redone(
        edits in prop::collection::vec((any_edit(), any::<[usize; 3]>()), 1..10),
    ) {
        let mut page = Page::typed();
        for (((command, mut args), places), number) in edits.into_iter().zip(1..) {
            for (field, place) in ["face", "onto", "replace"].into_iter().zip(places) {
                if args[field] == true {
                    args[field] = page.id(place % page.names().len());
                }
            }
            let outcome = match command {
                "add" => page.add(&[("new.svg", drawing(number).as_bytes())], args),
                _ => page.send(command, args, &[]),
            };
            prop_assert!(outcome.err().is_none_or(|refusal| refusal["problems"][0]["code"] == "unplayable"));
            prop_assert_eq!(&page.state["printable"], true, "{}", page.text());
            prop_assert!(page.text().contains("# the cartridge is low") || page.state["settings"]["print.ink"] == "full");
        }
        let (edited, mut steps) = (page.text(), 0);
        while page.state["canUndo"] == true {
            page.ok("undo", json!({}));
            steps += 1;
        }
        prop_assert_eq!(page.text(), TYPED);
        (0..steps).for_each(|_| _ = page.ok("redo", json!({})));
        prop_assert_eq!(page.text(), edited);
    }
}
