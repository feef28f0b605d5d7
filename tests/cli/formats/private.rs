//! Nothing private leaves in a copy or a PDF, and no original is changed.

use super::pdf::inked_scans;
use crate::support::pictures::*;
use crate::support::*;

fn tagged_photo() -> Vec<u8> {
    jpeg_with(&quarters(300, 400), |jpeg| jpeg.add_app_segment(1, exif(6)).unwrap())
}

/// The copy that `init --from` makes of a file, which must give the same cards.
#[track_caller]
fn copied(name: &str, file: &[u8]) -> Vec<u8> {
    let desk = Desk::new();
    desk.write(&format!("shots/{name}"), file).ok("init mine --from shots");
    desk.build("shots --fill -o direct");
    desk.build("mine");
    let [direct, copy] = ["direct", "out"].map(|it| desk.page(&format!("{it}/cards.pdf"), 1, 50.0));
    assert!(copy.difference(&direct).0 < 0.1, "{name}");
    assert_eq!(desk.read(&format!("shots/{name}")), file);
    desk.read(&format!("mine/art/{name}"))
}

#[test]
fn a_copy_of_a_photo_or_a_scan_has_no_tags() {
    assert!(holds(&tagged_photo(), "GPS 48N") && !holds(&copied("1.jpg", &tagged_photo()), "GPS"));
    for scan in inked_scans() {
        assert!(holds(&scan, "Ann Author") && !holds(&copied("1.pdf", &scan), "Ann Author"));
    }
}

#[test]
fn a_copy_of_a_drawing_has_no_author_and_no_tags_in_its_photos() {
    let image = |url: &str| format!(r#"<image width="90" height="90" xlink:href="{url}"/>"#);
    let photo = data_url("image/jpeg", &tagged_photo());
    let inner = svg(&format!("<desc>By Ann</desc>{}", image(&photo)));
    let drawing = svg(&format!(
        r#"<!-- /home/Ann --><metadata><rdf>Ann</rdf></metadata><title>Ann</title>
        <g xmlns:e="urn:editor" e:export-filename="/home/Ann/a.png"><e:view name="Ann"/>
        <a href="file:///home/Ann">{}</a>{}</g>"#,
        image(&photo.replacen("%FF", "&#10;%FF", 1)),
        image(&data_url("image/svg+xml", inner.as_bytes())),
    ));
    let copy = String::from_utf8(copied("1.svg", drawing.as_bytes())).unwrap();
    assert_eq!((assert_clean(&copy), copy.lines().count()), (2, drawing.lines().count()));
}

/// Gives the number of photos in a drawing, and in the drawings inside it.
fn assert_clean(drawing: &str) -> usize {
    let document = usvg::roxmltree::Document::parse(drawing).unwrap();
    let values = document.descendants().flat_map(|node| node.attributes()).map(|it| it.value());
    let (urls, plain): (Vec<_>, Vec<_>) = values.partition(|value| value.starts_with("data:"));
    let texts = document.descendants().filter_map(|node| node.text());
    assert!(!texts.chain(plain).any(|text| text.contains("Ann")), "{drawing}");
    let photos = |url: &str| {
        let (bytes, _) = data_url::DataUrl::process(url).unwrap().decode_to_vec().unwrap();
        assert!(!holds(&bytes, "GPS"));
        str::from_utf8(&bytes).map_or(1, assert_clean)
    };
    urls.into_iter().map(photos).sum()
}

#[test]
fn the_hidden_part_of_a_photo_is_not_in_the_pdf() {
    let url = data_url("image/jpeg", &jpeg(&quarters(400, 400)));
    let photo = format!(r#"<image width="100" height="100" href="{url}"/>"#);
    let top = r#"<rect width="100" height="45" fill="white"/>"#;
    let drawings = [
        format!(r#"<clipPath id="c">{top}</clipPath><g clip-path="url(#c)"><g>{photo}</g></g>"#),
        format!(
            r#"<mask id="m"><rect width="99" height="99"/>{top}</mask><g mask="url(#m)">{photo}</g>"#
        ),
        format!(r#"<svg width="100" height="45">{photo}</svg><g opacity="0">{photo}</g>"#),
    ];
    for body in drawings {
        let desk = Desk::new();
        assert!(desk.deck_with("face.svg", svg(&body)).first_card("").find(BLUE).w > 20.0);
        let pdf = lopdf::Document::load_mem(&desk.read("out/cards.pdf")).unwrap();
        let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
        let jpegs: Vec<_> = streams.filter(|it| it.content.starts_with(b"\xff\xd8")).collect();
        let has = |colour| {
            jpegs
                .iter()
                .any(|it| from_jpeg(&it.content).pixels().any(|p| print::is_near(p.0, colour)))
        };
        assert!(has(BLUE) && !has(MAGENTA), "{}", &body[..30]);
    }
}
