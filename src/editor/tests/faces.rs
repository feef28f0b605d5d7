//! Faces come, go and are named, and nothing else changes.

use super::*;

#[test]
fn a_new_deck_is_the_built_in_game_and_is_not_saved_until_it_changes() {
    let mut page = Page::new(&[]);
    assert_eq!((page.names().len(), &page.state["missing"]), (18, &json!(18)));
    assert!(page.state["printable"] == true && page.store.memory.entry(DECK.as_ref()).is_err());

    page.draw("mia.svg", 1, json!({}));
    assert_eq!(
        (page.names().len(), page.names()[0], &page.state["missing"]),
        (18, "Mia", &json!(17))
    );
    assert!(page.text().contains("art/picture-1.svg"), "{}", page.text());
}

#[test]
fn a_deck_grows_past_eighteen_pictures_and_shrinks_back() {
    let mut page = Page::new(&[]);
    (0..20)
        .for_each(|number| _ = page.draw("IMG_0001.svg", number, json!({ "action": "one drop" })));
    assert_eq!((page.names().len(), &page.state["printable"]), (20, &json!(true)));

    for left in [19, 18, 18] {
        page.edit("remove", 0, json!({}));
        assert_eq!((page.names().len(), &page.state["printable"]), (left, &json!(true)));
    }
    assert_eq!((&page.state["missing"], page.pictures()), (&json!(1), 20));
    (0..4).for_each(|_| _ = page.ok("undo", json!({})));
    assert_eq!((&page.state["missing"], &page.state["canUndo"]), (&json!(18), &json!(false)));
}

#[test]
fn a_bad_file_is_named_and_not_kept_while_the_others_are_added() {
    let mut page = Page::new(&[]);
    let (good, mut large) = (drawing(1), Vec::new());
    let format = image::ImageFormat::Png;
    image::GrayImage::new(6000, 5000).write_to(&mut io::Cursor::new(&mut large), format).unwrap();
    let files: [(&str, &[u8]); 5] = [
        ("notes.jpg", b"not a picture"),
        ("Leo.svg", good.as_bytes()),
        ("torn.svg", b"<svg xmlns='http://www.w3.org/2000/svg'><rect"),
        ("again.svg", good.as_bytes()),
        ("poster.png", &large),
    ];
    let added = page.add(&files, json!({})).unwrap();
    let refused = added["refused"].as_array().unwrap().iter();
    let mut refused: Vec<String> =
        refused.map(|it| format!("{} {}", it["file"], it["code"])).collect();
    refused.sort();
    let expected = [
        r#""again.svg" "duplicate-face""#,
        r#""notes.jpg" "unreadable-art""#,
        r#""poster.png" "over-limit""#,
        r#""torn.svg" "unreadable-art""#,
    ];
    assert_eq!(refused, expected);
    assert_eq!(
        (&added["faces"], page.names()[0], page.pictures()),
        (&json!([page.id(0)]), "Leo", 1)
    );
}

#[test]
fn a_photo_from_the_booth_takes_the_place_name_and_pose_of_its_model() {
    let mut page = Page::typed();
    for (stem, position) in [("lion", 0), ("owl", 2)] {
        let added = page.draw("photo.svg", 1 + position, json!({ "pose": stem }));
        assert_eq!(added["faces"], json!([page.id(position)]));
        let gallery = page.state["gallery"].as_array().unwrap();
        assert!(gallery.iter().any(|model| model["stem"] == stem && model["face"].is_null()));
    }
    assert_eq!((&page.names()[..3], page.names().len()), (&["Lion", "Dot", "Owl"][..], 18));
    assert_eq!(page.state["faces"][0]["grimace"], "lion");
}

#[test]
fn built_in_faces_can_be_named_moved_removed_and_taken_back() {
    let mut page = Page::new(&[]);
    page.rename(2, "Roar");
    page.edit("shift", 2, json!({ "by": -2 }));
    page.edit("remove", 2, json!({}));
    assert_eq!((&page.names()[..3], page.names().len()), (&["Roar", "Cheeky", "Moose"][..], 17));
    page.ok("edit", json!({ "kind": "take", "stem": "fish" }));
    page.draw("Mia.svg", 1, json!({}));
    assert_eq!((page.names()[0], page.names().len()), ("Mia", 19));
    assert_eq!(page.state["printable"], true);
}

fn three_mias() -> Page {
    let mut page = Page::new(&[]);
    (1..=3).for_each(|number| _ = page.draw("Mia.svg", number, json!({})));
    page
}

#[test]
fn an_id_outlasts_inserts_moves_undo_and_a_change_from_outside() {
    let mut page = three_mias();
    let (mia, fish) = (page.id(1), page.id(4));
    page.draw("Leo.svg", 4, json!({}));
    page.edit("shift", 1, json!({ "by": 2 }));
    page.edit("remove", 3, json!({}));
    page.ok("undo", json!({}));
    assert_eq!((page.id(3), page.id(5)), (mia.clone(), fish));
    assert!(!page.text().contains(mia.as_str().unwrap()));

    let theirs =
        page.text().replacen("[[face]]\nname", "[[face]]\nart = 'builtin:yum'\n[[face]]\nname", 1);
    page.store.memory.write(DECK, theirs.as_bytes());
    page.ok("state", json!({}));
    assert_eq!(page.id(4), mia);
}

#[test]
fn an_edit_to_a_face_that_has_left_changes_no_other() {
    let mut page = three_mias();
    let remove = json!({ "kind": "remove", "face": page.id(0) });
    assert_eq!(page.ok("edit", remove.clone())["removed"], json!(["Mia"]));
    let text = page.text();
    assert_eq!(page.send("edit", remove, &[]).unwrap_err()["reason"], "no-such-face");
    assert_eq!(page.text(), text);
}

#[test]
fn the_cover_follows_one_of_three_faces_with_one_name() {
    let mut page = three_mias();
    let (third, fish) = (page.id(2), page.id(4));
    for place in [2, 4] {
        page.edit("star", place, json!({ "isOn": true }));
    }
    assert!(page.text().contains("\ncover = [3, 5]"), "{}", page.text());
    page.edit("remove", 0, json!({}));
    page.edit("shift", 1, json!({ "by": -1 }));
    page.rename(1, "1");
    page.rename(0, "Zoé");
    assert_eq!(page.state["cover"], json!([third, fish]));
    page.edit("remove", 0, json!({}));
    assert_eq!((&page.state["cover"], &page.state["problems"]), (&json!([fish]), &json!([])));
}

#[test]
fn a_new_picture_keeps_the_name_the_star_and_the_id() {
    let mut page = three_mias();
    page.rename(1, "Grandpa");
    page.edit("star", 1, json!({ "isOn": true }));
    let id = page.id(1);
    for (number, pose) in [(4, Value::Null), (5, json!("whistle"))] {
        let before = page.state["faces"][1]["picture"].clone();
        page.draw("Other.svg", number, json!({ "replace": id, "pose": pose }));
        assert_ne!(page.state["faces"][1]["picture"], before);
        assert_eq!((page.names()[1], page.id(1)), ("Grandpa", id.clone()));
        assert_eq!(page.state["cover"], json!([id]));
    }
}

#[test]
fn a_picture_for_a_face_that_has_left_is_still_added() {
    let mut page = three_mias();
    let gone = page.id(0);
    page.edit("remove", 0, json!({}));
    page.draw("Leo.svg", 4, json!({ "replace": gone }));
    assert_eq!(page.names()[..3], ["Mia", "Mia", "Leo"]);
}

#[test]
fn a_removed_face_is_put_back_after_other_edits() {
    for place in [1, 5] {
        let mut page = three_mias();
        page.edit("star", place, json!({ "isOn": true }));
        let (id, ids) = (page.id(place), page.each("faces", "id").join(" "));
        page.edit("remove", place, json!({}));
        page.rename(0, "Zoé");
        page.ok("edit", json!({ "kind": "restore", "face": id }));
        assert_eq!((page.each("faces", "id").join(" "), page.names()[0]), (ids, "Zoé"));
        assert!(page.state["cover"] == json!([id]) && page.state["printable"] == true);
    }
}

#[test]
fn the_last_four_built_in_faces_stay_and_the_user_is_told() {
    let mut page = Page::new(&[]);
    (0..14).for_each(|_| _ = page.edit("remove", 0, json!({})));
    let (text, stem) = (page.text(), page.state["faces"][0]["grimace"].clone());
    let refusal = page.send("edit", json!({ "kind": "drop", "stem": stem }), &[]).unwrap_err();
    assert!(refusal["problems"][0]["message"].as_str().unwrap().contains("at least 4"));
    assert_eq!((page.text(), page.names().len()), (text, 4));
}

#[test]
fn a_name_or_a_pose_swaps_no_built_in_face() {
    let mut page = three_mias();
    let before = page.each("faces", "id").join(" ");
    page.rename(0, "Lion");
    page.edit("pose", 1, json!({ "stem": "moose" }));
    assert_eq!(page.each("faces", "id").join(" "), before);
}

#[test]
fn a_starred_built_in_face_gives_way_last_and_a_named_one_never() {
    let mut page = Page::new(&[]);
    page.rename(17, "Tweet");
    page.edit("star", 16, json!({ "isOn": true }));
    page.draw("Mia.svg", 1, json!({}));
    assert_eq!(
        (&page.names()[16..], &page.state["cover"]),
        (&["Piggy", "Tweet"][..], &json!([page.id(16)]))
    );
    (2..=18).for_each(|number| _ = page.draw(&format!("{number}.svg"), number, json!({})));
    assert_eq!(page.names()[18..], ["Tweet"]);
}

#[test]
fn a_face_with_no_name_is_called_by_its_place_and_is_the_one_to_give_up() {
    let copy = "fill = true\n[[face]]\nart = 'art/picture-1.svg'\n[[face]]\nart = 'Mia.svg'";
    let picture = drawing(1);
    let page = Page::new(&[
        (DECK, copy),
        ("deck/art/picture-1.svg", &picture),
        ("deck/Mia.svg", &picture),
    ]);
    let problem = &page.state["problems"][0];
    assert_eq!(problem["message"], "“Card 1” and “Mia” are the same picture.");
    assert_eq!(
        (&problem["culprit"], &problem["file"], &problem["line"]),
        (&page.id(0), &Value::Null, &Value::Null)
    );
}

#[test]
fn a_reprint_has_a_name_of_its_own_and_needs_a_face() {
    let mut page = Page::new(&[]);
    let reprint = |faces| json!({ "kind": "reprint", "faces": faces });
    assert_eq!(page.ok("download", reprint(json!([page.id(1)])))["name"], "reprinted-cards.pdf");
    assert_eq!(page.send("download", reprint(json!([])), &[]).unwrap_err()["reason"], "problems");
}
