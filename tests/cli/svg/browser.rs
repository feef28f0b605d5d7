//! What today's editors write is drawn as a browser draws it, or else is reported.

use super::{SQUARE, assert_square, card};
use crate::support::pictures::*;
use crate::support::*;

/// Each drawing is the blue square alone, with nothing to warn of. `{}` stands for its geometry.
#[track_caller]
fn assert_squares(drawings: &[&str]) {
    for drawing in drawings {
        let desk = Desk::new();
        desk.deck_with("face.svg", svg(&drawing.replace("{}", SQUARE)));
        let built = desk.build("");
        assert_eq!(codes(built["problems"].as_array().unwrap()), [""; 0], "{drawing}");
        let card = desk.page("out/cards.pdf", 1, 100.0).cut(Area::of(&built["cards"][0]));
        assert!(card.find_by(|colour| colour == BLUE).is_some(), "{drawing}");
        assert_square(&card, drawing);
    }
}

/// The problems of a drawing whose third line is `body`.
fn problems(body: &str) -> Vec<serde_json::Value> {
    let drawing = svg(&format!("<circle r=\"40\"/>\n{body}"));
    Desk::new().deck_with("face.svg", drawing).problems("")
}

#[test]
fn every_form_of_colour_is_read() {
    let blues = [
        "RGB(0 0 255 / 100%)",
        "hsl(0.66667turn 100% 50%)",
        "hwb(240deg 0% 0%)",
        "lab(29.568 68.287 -112.03)",
        "OKLCH(45.201% 0.31321 264.052)",
        "color(srgb-linear 0 0 1)",
        "color-mix(in srgb, blue 40%, #00f)",
        "light-dark(blue, var(--dark, red))",
        "var(--undefined, var(--blue))",
        "rgb(0 0 calc(5 * 51))",
        "CURRENTCOLOR",
        "#00f icc-color(press, 1, 1, 0, 0)",
        "url(other.svg#paint) blue",
        "url(#gone) rgb(0 0 255)",
    ];
    let stripe = |(i, blue)| {
        format!(r#"<rect x="{}" y="20" width="4" height="60" fill="{blue}"/>"#, 20 + 4 * i)
    };
    let stripes: String = blues.iter().enumerate().map(stripe).collect();
    let card = card(svg(&format!(r#"<g color="Blue" style="--blue: #00f">{stripes}</g>"#)));
    let all = card.find(BLUE);
    for (i, blue) in blues.iter().enumerate() {
        let found = card.at(all.x + (i as f64 + 0.5) * super::SIDE / 15.0, all.centre()[1]);
        assert!(found[0] < 4 && found[1] < 4 && found[2] > 251, "{blue} is {found:?}");
    }
}

#[test]
fn selectors_and_at_rules_are_applied() {
    assert_squares(&[
        r#"<style>/* } */ :root { --c: blue } g > rect:not(.a):nth-child(2n) { FILL: var(--c) !IMPORTANT }
            rect[x^="2"] ~ rect, g:has(path) rect { fill: red !important }</style>
            <g><title/><rect {} style="fill: red"/></g>"#,
        r#"<style>@media (min-width: 10px) { rect { fill: blue } } @layer base { #a { fill: red } }
            @media (prefers-color-scheme: dark), print { rect { fill: red } }</style><rect id="a" {}/>"#,
        r#"<style>@layer a { rect { fill: blue !important } } @layer b { rect { fill: red !important } }
            #a { fill: red !important }</style><rect id="a" {}/>"#,
        r#"<style>&lt;!-- [x="20"]:lang(de)/* , */{ fill: /* red; */ blue } rect::after { fill: red } --></style>
            <g xml:lang="de-AT"><rect {}/></g>"#,
        r#"<style media="print">rect { fill: red }</style><g fill="blue"><rect {} fill="" stroke="null"/></g>"#,
        r#"<style>g { fill: red; .a\:b { fill: blue; &amp;:hover { fill: red } } }</style><g><rect class="a:b" {}/></g>"#,
        r##"<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1" fill="var(--c)"/></symbol>
            <use href="#s" {} style="--c: blue"/>"##,
    ]);
}

#[test]
fn geometry_and_transforms_are_read_from_css() {
    assert_squares(&[
        r#"<rect fill="blue" style="x: 20px; y: 1.25rem; width: 60%; height: calc(2 * 30px)"/>"#,
        r#"<path fill="blue" style="d: path('M20 20h60v60H20z')"/>"#,
        r#"<rect x="60" y="10" width="30" height="15" fill="blue" style="transform-box: fill-box;
            transform-origin: center; transform: translate(-25px, 200%) rotate(.25turn) scale(2, 4)"/>"#,
        r#"<rect width="6" height="6" fill="blue" style="scale: 10; translate: 20px 20px"/>"#,
    ]);
}

#[test]
fn a_switch_shows_what_a_browser_shows() {
    assert_squares(&[
        r#"<switch><rect {} fill="blue" requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/>
            <g><circle r="99" fill="blue"/><video/></g></switch>"#,
    ]);
}

#[test]
fn a_stroke_that_does_not_scale_keeps_its_width() {
    let line = |transform, d| {
        let stroke = r#"stroke="blue" stroke-width="9" vector-effect="non-scaling-stroke""#;
        let ground = r#"<rect width="100" height="100" fill="wheat"/>"#;
        let drawing =
            svg(&format!(r#"{ground}<g transform="{transform}"><path d="{d}" {stroke}/></g>"#));
        card(drawing.replace("viewBox", r#"width="100" height="100" viewBox"#)).find(BLUE)
    };
    for found in [line("scale(10)", "M2 5h6"), line("scale(2 25)", "M10 2h30")] {
        let unit = super::SIDE / 60.0;
        assert!(
            (found.w / unit - 60.0).abs() < 1.0 && (found.h / unit - 9.0).abs() < 1.0,
            "{found:?}"
        );
    }
}

#[test]
fn dashes_are_measured_by_path_length() {
    assert_squares(&[
        r#"<path d="M20 50h80" stroke="blue" stroke-width="60" pathLength="4" stroke-dasharray="3 9"/>"#,
    ]);
}

#[test]
fn a_bad_paint_that_nothing_is_drawn_with_is_no_problem() {
    assert_squares(&[
        r#"<defs><circle r="9" fill="bleu"/></defs><g fill="bleu"><rect {} fill="blue"/></g>"#,
    ]);
}

#[test]
fn a_gradient_starts_at_its_focal_radius() {
    assert_squares(&[
        r##"<radialGradient id="a" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">
        <stop stop-color="blue"/><stop offset=".01" stop-color="#fff"/></radialGradient>
        <radialGradient id="b" href="#a" fr="30"/><rect width="100" height="100" fill="url(#b)"/>"##,
    ]);
}

#[test]
fn a_cosmetic_loss_is_a_warning_in_our_own_words() {
    let html = r#"<div xmlns="http://www.w3.org/1999/xhtml" style="backdrop-filter: blur(4px)"/>"#;
    let cases = [
        (&*format!("<foreignObject>{html}</foreignObject>"), "<foreignObject>"),
        ("<style>circle:unheard-of { fill: red }</style>", "circle:unheard-of"),
        ("<style>@container (width > 0) { circle { fill: red } }</style>", "@container"),
        (r#"<filter id="f"><feBlend in2="BackgroundImage"/></filter>"#, "<feBlend>"),
        (r#"<text y="9" style="text-shadow: 1px 1px red">Hi</text>"#, "text-shadow"),
        (r#"<rect width="9" height="9" style="clip-path: circle(40%)"/>"#, "<rect>"),
        (r##"<rect width="9" height="9" filter="url(#gone)"/>"##, "#gone"),
    ];
    for (body, named) in cases {
        let problems = problems(body);
        let problem = only(&problems, "lost-element");
        assert_says(problem, named);
        assert!(problem["severity"] == "warning" && problem["line"] == 3, "{problem}");
    }
}

#[test]
fn a_bad_paint_is_blamed_on_its_element_after_any_number_of_warnings() {
    let noise: String = (0..1200).map(|i| format!(r##"<use href="#gone{i}"/>"##)).collect();
    let body = r#"<title>bleu</title><style>.a { fill: bleu }</style>
        <ellipse class="a" rx="5" ry="5"/><video/>"#;
    let problems = problems(&format!("{noise}{body}"));
    assert_says(&problems[0], "<video>");
    assert_says(&problems[1], "The fill `bleu` of this <ellipse>");
    assert_eq!(problems[1]["line"], 4);
    assert_says(problems.last().unwrap(), "1150 more");
}

#[test]
fn text_keeps_its_weight_in_a_font_that_stands_in() {
    let ink = |weight| {
        let text = format!(
            r#"<text y="60" font-size="50" font-family="Gone" font-weight="{weight}">Il</text>"#
        );
        card(svg(&text)).ink()
    };
    assert!(ink("650") > ink("400") + 0.005);
}
