//! Packs, the best of a pile, faces that are said to differ, and the brush.

use std::collections::BTreeSet;

use super::*;

#[test]
fn another_pack_takes_over_from_the_built_in_faces_that_are_untouched() {
    let mut page = Page::typed();
    page.rename(2, "Mine");
    page.set(json!({ "pack": "feelings" }));
    assert_eq!(
        (&page.names()[..4], page.names().len()),
        (&["Dot", "Mine", "Happy", "Sad"][..], 18)
    );
    assert_eq!(page.each("gallery", "stem")[..2], ["happy", "sad"]);
    assert_eq!(page.each("gallery", "stem").len(), 36);
}

#[test]
fn a_ticked_face_outlasts_another_pack_and_the_pick() {
    let mut page = Page::new(&[]);
    page.ok("edit", json!({ "kind": "take", "stem": "sleepy" }));
    let pick = page.ok("pick", json!({ "count": 18 }));
    assert_eq!(pick[18]["flaw"], Value::Null);
    for pack in ["feelings", "classic"] {
        page.set(json!({ "pack": pack }));
        assert!(page.names().contains(&"Sleepy"), "{pack}");
    }
}

#[test]
fn another_pack_and_back_gives_the_same_faces() {
    let mut page = Page::new(&[]);
    (1..=2).for_each(|number| _ = page.draw(&format!("Kid {number}.svg"), number, json!({})));
    page.ok("edit", json!({ "kind": "drop", "stem": "cheeky" }));
    page.rename(4, "Grandpa");
    let faces = |page: &Page| page.names().into_iter().map(String::from).collect::<BTreeSet<_>>();
    let before = faces(&page);
    ["feelings", "classic"].into_iter().for_each(|pack| page.set(json!({ "pack": pack })));
    assert_eq!(faces(&page), before);
}

#[test]
fn the_pick_keeps_the_face_on_the_cover() {
    let mut page = Page::new(&[]);
    (0..19).for_each(|number| _ = page.draw(&format!("IMG_10{number}.svg"), number, json!({})));
    let passed_over = |page: &mut Page| {
        let pile = page.ok("pick", json!({ "count": 18 }));
        pile.as_array().unwrap().iter().position(|it| it["flaw"].is_string()).unwrap()
    };
    let star = passed_over(&mut page);
    page.edit("star", star, json!({ "isOn": true }));
    assert_ne!(passed_over(&mut page), star);
}

#[test]
fn a_ticked_face_never_gives_way_and_an_unticked_one_never_comes_back() {
    let mut page = Page::new(&[]);
    page.ok("edit", json!({ "kind": "drop", "stem": "lion" }));
    page.ok("edit", json!({ "kind": "take", "stem": "sad" }));
    let chosen = page.names().join(" ");
    let mut page = Page::new(&[(DECK, &page.text())]);
    (1..=4).for_each(|number| _ = page.draw("Fish.svg", number, json!({})));
    assert_eq!(page.names()[4..].join(" "), chosen);
    (1..=4).for_each(|_| _ = page.edit("remove", 0, json!({})));
    assert_eq!(page.names().join(" "), chosen);
}

#[test]
fn a_small_deck_shows_the_draw_and_the_race_that_it_will_have() {
    let mut page = Page::typed();
    page.set(json!({ "rules.faces": 6 }));
    let settings = &page.state["settings"];
    assert_eq!([&settings["rules.draw"], &settings["rules.race"]], [3, 5]);
    assert_eq!(page.state["printable"], true);
}

#[test]
fn a_pile_is_thinned_out_in_one_step_and_keeps_its_pictures() {
    let mut page = Page::new(&[]);
    (0..20).for_each(|number| _ = page.draw(&format!("Kid {number}.svg"), number, json!({})));
    let pile = page.ok("pick", json!({ "count": 18 }));
    let flawed = pile.as_array().unwrap().iter().filter(|it| it["flaw"].is_string());
    let faces: Vec<&Value> = flawed.map(|candidate| &candidate["face"]).collect();
    page.ok("edit", json!({ "kind": "set-aside", "faces": faces }));
    assert!(page.each("faces", "id").iter().all(|id| !faces.contains(&&json!(id))));
    assert_eq!((page.names().len(), page.pictures()), (18, 20));
    page.ok("undo", json!({}));
    assert_eq!(page.names().len(), 20);
}

#[test]
fn faces_that_are_said_to_differ_stay_so_through_a_move() {
    let face =
        |art, eyes| format!("[[face]]\nart = '{art}'\npose = {{ lips = 'o', eyes = '{eyes}' }}\n");
    let deck = format!("fill = true\n{}{}", face("a.svg", "up"), face("b.svg", "down"));
    let mut page =
        Page::new(&[(DECK, &deck), ("deck/a.svg", &drawing(0)), ("deck/b.svg", &drawing(1))]);
    assert_eq!(page.each("problems", "code"), ["look-alike"]);
    let faces = page.state["problems"][0]["faces"].clone();
    page.ok("edit", json!({ "kind": "tell-apart", "faces": faces }));
    page.edit("shift", 0, json!({ "by": 5 }));
    assert_eq!(page.each("problems", "code"), [""; 0]);
}

#[test]
fn strokes_add_up_and_turn_with_their_photo() {
    let mut page = Page::new(&[]);
    let photo = image::RgbImage::from_fn(400, 200, |x, y| [x as u8, y as u8, (x ^ y) as u8].into());
    let mut png = io::Cursor::new(Vec::new());
    photo.write_to(&mut png, image::ImageFormat::Png).unwrap();
    page.add(&[("us.png", png.get_ref())], json!({})).unwrap();
    let picture = page.state["faces"][0]["picture"].clone();
    for points in [[[0.25, 0.1]], [[0.5, 0.5]]] {
        let stroke = json!({ "paint": "remove", "radius": 0.05, "points": points });
        page.edit("brush", 0, json!({ "picture": picture, "stroke": stroke }));
    }
    page.edit("frame", 0, json!({ "picture": picture, "keys": { "rotate": 90 } }));
    let saved: Value = toml::from_str(&page.text()).unwrap();
    let strokes = &saved["face"][0]["strokes"];
    assert_eq!(strokes[0], json!({ "paint": "remove", "radius": 0.1, "points": [[0.9, 0.25]] }));
    assert_eq!(strokes[1]["points"], json!([[0.5, 0.5]]));
}

#[test]
fn stand_ins_give_way_to_a_scan_that_fills_the_largest_deck() {
    let files: Vec<_> = (0..237).map(|it| (format!("deck/{it}.svg"), drawing(it))).collect();
    let faces: String = (0..237).map(|it| format!("[[face]]\nart = '{it}.svg'\n")).collect();
    let deck = format!("fill = true\nrules.faces = 240\n{faces}");
    let files = files.iter().map(|(path, svg)| (path.as_str(), svg.as_str()));
    let mut page = Page::new(&files.chain([(DECK, deck.as_str())]).collect::<Vec<_>>());
    let scan = include_bytes!("../../../tests/cli/cases/tiff/three-pages.tif");
    page.add(&[("scan.tif", scan)], json!({})).unwrap();
    assert_eq!(page.each("faces", "kind")[236..], ["svg", "photo", "photo", "photo"]);
}
