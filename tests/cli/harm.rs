//! No user's file is harmed or passed over in silence, and no private thing is copied.

use lopdf::{Dictionary, Document, Object, Stream, dictionary};

use crate::support::pictures::{from_jpeg, jpeg, quarters, smiley, svg};
use crate::support::*;

/// A PDF of one page, with these further keys.
fn pdf(content: &[u8], keys: Dictionary) -> Vec<u8> {
    let mut pdf = Document::with_version("1.7");
    let pages = pdf.new_object_id();
    let content = pdf.add_object(Stream::new(dictionary! {}, content.to_vec()));
    let paper: Vec<Object> = [0, 0, 400, 600].map(Object::from).into();
    let mut page = dictionary! { "Type" => "Page", "Parent" => pages, "Contents" => content, "MediaBox" => paper };
    page.extend(&keys);
    let kids = vec![pdf.add_object(page).into()];
    pdf.set_object(pages, dictionary! { "Type" => "Pages", "Count" => 1, "Kids" => kids });
    let root = pdf.add_object(dictionary! { "Type" => "Catalog", "Pages" => pages });
    pdf.trailer.set("Root", root);
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes).unwrap();
    bytes
}

const DRAWING: &[u8] = b"1 0 0 rg 50 50 300 100 re f 0 0 0 rg 50 450 300 100 re f";

fn has(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|part| part == text.as_bytes())
}

fn faces(desk: &Desk, input: &str) -> Vec<String> {
    let cards = desk.build(&format!("{input} --fill"))["cards"].take();
    cards.as_array().unwrap().iter().map(|card| card["face"].as_str().unwrap().into()).collect()
}

#[test]
fn a_scan_with_the_name_of_an_output_is_a_face_and_is_never_replaced() {
    let (desk, scan) = (Desk::new(), pdf(DRAWING, dictionary! {}));
    desk.write("in/box.pdf", &scan).write("out2/cards.pdf", &scan);
    assert!(faces(&desk, "in").contains(&"Box".into()));
    assert_eq!((desk.run("build -o out2").status, desk.read("out2/cards.pdf")), (1, scan));
    desk.ok("build in --fill -o in");
    assert_eq!(codes(&desk.problems("in --fill")), [""; 0]);
}

#[test]
fn what_a_reprint_or_a_smaller_export_leaves_is_named() {
    let desk = Desk::new();
    desk.ok("build --faces 4 --backs by-hand");
    let said = desk.ok("build --faces 4 --only Grin").err;
    assert!(said.matches("[stale-file]").count() == 2 && said.contains("backs.pdf"), "{said}");
    desk.ok("export cut -o cut");
    assert!(desk.ok("export cut --faces 4 -o cut").err.contains("cut-sheet-06.svg"));
    assert!(desk.ok("build --quick --box").err.contains("[unused-setting]"));
}

#[test]
fn pictures_in_one_folder_below_are_used_and_one_in_icloud_is_named() {
    let desk = Desk::new();
    desk.write("in/Ausgabe/index.html", "<p>").write("in/Ausgabe/Fotos/Album/Mia.svg", smiley(1));
    desk.write("in/Ausgabe/Fotos/Album/.Ben.jpg.icloud", "bplist00");
    assert!(faces(&desk, "in").contains(&"Mia".into()));
    assert_says(only(&desk.problems("in --fill"), "skipped-file"), "Ben.jpg is in iCloud");
}

#[test]
fn init_pins_the_star_writes_no_key_twice_and_refuses_a_deck() {
    let desk = Desk::new();
    desk.write("in/Mia.svg", smiley(1)).ok("init deck --from in --lang fr");
    let file = String::from_utf8(desk.read("deck/deck.toml")).unwrap();
    assert!(file.contains("\ncover = [\"Mia\"]") && file.contains("# tagline"), "{file}");
    assert!(["# cover", "# fill", "# language"].iter().all(|twin| !file.contains(twin)), "{file}");
    assert_eq!(desk.run("init again --from deck").status, 1);
}

#[test]
fn a_copy_has_nothing_private_in_css_attributes_or_a_pdfs_pictures() {
    let drawing = r#"<style>/* SECRET */ [data-eye] { fill: blue }</style>
        <circle r="30" cx="50" cy="50" data-eye="" data-by="SECRET" aria-label="SECRET" style="/*SECRET*/"
        xmlns:xlink="http://www.w3.org/1999/xlink" xlink:title="SECRET"/>"#;
    let photo = jpeg(&quarters(400, 600));
    let tagged = [&photo[..2], b"\xff\xfe\0\x08SECRET", &photo[2..]].concat();
    let inline =
        [b"400 0 0 600 0 0 cm BI /W 400 /H 600 /BPC 8 /CS /RGB /F /DCT ID ", &tagged[..], b"\nEI"];
    let mut jpx = Document::load(project("tests/cli/cases/jpeg-2000.pdf")).unwrap();
    for stream in jpx.objects.values_mut().filter_map(|it| it.as_stream_mut().ok()) {
        if let Some(at) = stream.content.windows(4).position(|it| it == b"jp2c") {
            let (before, after) = stream.content.split_at(at - 4);
            stream.set_content([before, b"\0\0\0\x0euuidSECRET", after].concat());
        }
    }
    let (desk, mut jpx_file) = (Desk::new(), Vec::new());
    jpx.save_to(&mut jpx_file).unwrap();
    desk.write("in/a.svg", svg(drawing)).write("in/c.pdf", jpx_file);
    desk.write(
        "in/b.pdf",
        pdf(&inline.concat(), dictionary! { "Owner" => Object::string_literal("SECRET") }),
    );
    let before = desk.first_card("in --fill").image;
    desk.ok("init deck --from in");
    for file in ["a.svg", "b.pdf", "c.pdf"] {
        assert!(has(&desk.read(&format!("in/{file}")), "SECRET"), "{file}");
        assert!(!has(&desk.read(&format!("deck/art/{file}")), "SECRET"), "{file}");
    }
    assert!(desk.first_card("deck -o out").image == before);
}

#[test]
fn what_a_shape_covers_of_a_photo_is_not_in_the_pdf() {
    let desk = Desk::new();
    let covered =
        r#"<image href="a.jpg" width="100" height="100"/><g><path d="M0 0h53v53H0z"/></g>"#;
    desk.write("a.jpg", jpeg(&quarters(400, 400))).deck_with("a.svg", svg(covered));
    desk.build("");
    let pdf = Document::load_mem(&desk.read("out/cards.pdf")).unwrap();
    let mut streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let patch =
        from_jpeg(&streams.find(|it| it.content.starts_with(&[0xff, 0xd8])).unwrap().content);
    let [hidden, shown] =
        [1, 3].map(|it| patch.get_pixel(it * patch.width() / 4, patch.height() / 4).0);
    assert!(hidden == [255; 3] && shown != [255; 3], "{hidden:?} {shown:?}");
}

#[test]
fn shapes_that_are_annotations_are_drawn_and_other_marks_are_reported() {
    let numbers = |all: &[i32]| all.iter().map(|&it| it.into()).collect::<Vec<Object>>();
    let mark = |kind: &str| {
        Object::from(
            dictionary! { "Subtype" => kind, "Rect" => numbers(&[100, 200, 300, 400]), "IC" => numbers(&[0, 0, 1]) },
        )
    };
    let desk = Desk::new();
    desk.deck_with(
        "a.pdf",
        pdf(DRAWING, dictionary! { "Annots" => vec![mark("Circle"), mark("FreeText")] }),
    );
    assert_says(only(&desk.problems(""), "lost-element"), "FreeText");
    assert!(
        desk.first_card("")
            .find_by(|[r, g, b]| r.max(g) < 40 && b > 220)
            .is_some_and(|it| it.w > 20.0)
    );
}

#[test]
fn a_trial_front_and_its_back_have_ink_as_near_the_edges() {
    let desk = Desk::new();
    desk.ok("build --backs by-hand --faces 4");
    let [front, back] = ["cards", "backs"]
        .map(|it| desk.page(&format!("out/{it}.pdf"), 1, 150.0).find_by(|it| it[0] < 230).unwrap());
    assert!((front.w - back.w).abs() < 0.3 && (front.h - back.h).abs() < 0.3, "{front:?} {back:?}");
}
