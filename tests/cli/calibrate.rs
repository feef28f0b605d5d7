//! The calibration loop, with a printer that shifts its backs.

use crate::support::print::is_near;
use crate::support::*;

const DPI: f64 = 254.0;

/// The numbers beside the bars that are hidden least by the front's slits, as a user reads them
/// from the back. `shift` is the printer's fault.
fn read(desk: &Desk, about_upright: bool, shift: [f64; 2]) -> [f64; 2] {
    let (front, back) = (
        desk.page("out/calibration.pdf", 1, DPI).turned_over(about_upright),
        desk.page("out/calibration.pdf", 2, DPI),
    );
    let is_bar = |colour| is_near(colour, [0xd7, 0x35, 0x2f]);
    let is_jaw = |x: f64, y: f64| front.at(x + shift[0], y + shift[1])[0] < 120;
    let labels = labels(&desk.read("out/calibration.pdf"));
    [0, 1].map(|scale| {
        let closed = labels.iter().filter(|&&(_, [_, y])| (y < 66.0) == (scale == 0)).filter_map(
            |&(value, [x, y])| {
                let near = if scale == 0 {
                    Area { x: x - 3.0, y: y - 13.0, w: 6.0, h: 26.0 }
                } else {
                    Area { x: x - 17.0, y: y - 3.0, w: 34.0, h: 6.0 }
                };
                let [dx, dy] = back.cut(near).find_by(is_bar)?.centre();
                let beside = |step: f64| {
                    if scale == 0 {
                        is_jaw(near.x + dx + step, near.y + dy)
                    } else {
                        is_jaw(near.x + dx, near.y + dy + step)
                    }
                };
                (!beside(0.0) && beside(-0.7) && beside(0.7)).then_some(value)
            },
        );
        let closed: Vec<f64> = closed.collect();
        assert_eq!(closed.len(), 1, "{closed:?}");
        closed[0]
    })
}

/// The numbers on the back page, each with the middle of its text.
fn labels(pdf: &[u8]) -> Vec<(f64, [f64; 2])> {
    let pdf = lopdf::Document::load_mem(pdf).unwrap();
    let page = pdf.get_pages()[&2];
    let content = pdf.get_and_decode_page_content(page).unwrap().operations;
    let text = pdf.extract_text(&[2]).unwrap();
    // Each label is a group, moved to the corner of its box, and comes before any other text.
    let corners = content
        .iter()
        .filter(|op| op.operator == "cm")
        .map(|op| op.operands.iter().map(|n| f64::from(n.as_float().unwrap())).collect::<Vec<_>>());
    let corners = corners.filter(|matrix| matrix[..4] == [1.0, 0.0, 0.0, 1.0]);
    text.split_whitespace()
        .map_while(|word| word.parse().ok())
        .zip(corners)
        .map(|(value, matrix)| (value, [matrix[4] + 6.0, matrix[5] + 2.3]))
        .collect()
}

#[test]
fn the_reading_brings_the_backs_onto_their_fronts() {
    let desk = Desk::new();
    crate::paper::marked_deck(&desk);
    for (backs, about_upright, shift) in
        [("duplex-long", true, [2.0, -3.5]), ("duplex-short --paper letter", false, [-4.1, 1.4])]
    {
        desk.ok(&format!("calibrate --backs {backs}"));
        let [x, y] = read(&desk, about_upright, shift);
        let flags = format!("--backs {backs} --back-offset {x},{y}");
        desk.ok(&format!("calibrate {flags}"));
        assert_eq!(
            read(&desk, about_upright, shift),
            [x, y],
            "a second sheet confirms the numbers"
        );

        let front = Area::of(&desk.build(&flags)["cards"][0]);
        let mut back = desk.page("out/cards.pdf", 2, DPI);
        let printed = back.image.clone();
        image::imageops::replace(
            &mut back.image,
            &printed,
            (10.0 * shift[0]).round() as i64,
            (10.0 * shift[1]).round() as i64,
        );
        let [across, down] =
            back.turned_over(about_upright).cut(front).find(pictures::BLUE).centre();
        assert!(
            (across - front.w / 2.0).abs() <= 0.3 && (down - front.h / 2.0).abs() <= 0.3,
            "{across} {down}"
        );
    }
}

#[test]
fn the_spot_tells_the_flip() {
    let desk = Desk::new();
    desk.ok("calibrate --backs duplex-short");
    let front = desk.page("out/calibration.pdf", 1, 72.0);
    let spot_in_ring = |about_upright| {
        [30.0, 180.0].map(|x| front.turned_over(about_upright).at(x, 148.5)[0] < 100)
    };
    assert_eq!([spot_in_ring(false), spot_in_ring(true)], [[true, false], [false, true]]);
    assert!(
        desk.text("out/calibration.pdf")
            .contains(&squeezed("Spot here: the flip is right Spot here: flip on the other edge"))
    );
    assert_eq!(desk.run("calibrate --backs fold").status, 2);
}
