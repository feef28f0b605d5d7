//! Small files, each with a trait of what some editor writes.

use crate::support::pictures::BLUE;
use crate::support::print::{Colour, is_near};
use crate::support::*;

const YELLOW: Colour = [255, 204, 51];
const BLACK: Colour = [0; 3];

fn file(name: &str) -> String {
    std::fs::read_to_string(project(&format!("tests/cli/svg/cases/{name}.svg"))).unwrap()
}

/// Gives the colour at a point of a drawing. All have one shape, so a plain face shows
/// where that is: a disc of 240 units, centred on (150, 180).
fn probe() -> impl Fn(&str, [f64; 2]) -> Colour {
    let disc = super::card(file("modern-colour")).find(YELLOW);
    let ([x, y], unit) = (disc.centre(), disc.w / 240.0);
    move |name, [across, down]| {
        super::card(file(name)).at(x + (across - 150.0) * unit, y + (down - 180.0) * unit)
    }
}

#[test]
fn each_file_has_the_colours_that_a_browser_gives_it() {
    let probe = probe();
    let expected = [
        ("light-dark", [150.0, 100.0], YELLOW),
        ("css-selector", [150.0, 200.0], [255, 215, 0]),
        ("empty-foreign-object", [150.0, 100.0], YELLOW),
        ("square-dots", [116.0, 161.0], BLACK),
        ("radial-fr", [150.0, 260.0], YELLOW),
    ];
    for (name, point, colour) in expected {
        let found = probe(name, point);
        assert!(is_near(found, colour), "{name} is {found:?}");
    }
}

/// The head is 240 units wide. Its stroke adds 2 to that, and would add 60 if it were scaled.
#[test]
fn a_stroke_that_does_not_scale_stays_thin() {
    let disc = super::card(file("modern-colour")).find(YELLOW);
    let head = super::card(file("non-scaling-stroke").replace("#000", "#00f")).find(BLUE);
    assert!((head.w / disc.w - 242.0 / 240.0).abs() < 0.02, "{head:?} beside {disc:?}");
}

#[test]
fn the_notice_for_old_viewers_is_not_printed() {
    let [with, without] = ["switch-notice", "modern-colour"].map(|name| super::card(file(name)));
    assert_eq!(with.difference(&without), (0.0, 0.0));
}

#[test]
#[ignore = "needs an Arabic font in two weights, such as DejaVu Sans"]
fn regular_text_stays_regular_in_an_installed_font() {
    let regular = file("fallback-font");
    let bold = regular.replace("<text", r#"<text font-weight="bold""#);
    assert!(super::card(bold).ink() > super::card(regular).ink() + 0.001);
}
