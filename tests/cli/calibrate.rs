//! The calibration loop, with a printer that shifts and turns its backs, and prints short.

use image::RgbImage;

use crate::support::print::{RED, is_near};
use crate::support::*;

const DPI: f64 = 254.0;

/// What a printer does wrong to a back page.
#[derive(Clone, Copy)]
struct Fault {
    shift: [f64; 2],
    degrees: f64,
}

impl Fault {
    /// Where a point of the back page lands on the paper.
    fn land(self, page: &Print, [x, y]: [f64; 2]) -> [f64; 2] {
        let [across, down] = page.whole().centre();
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let (x, y) = (x - across, y - down);
        [across + x * cos - y * sin + self.shift[0], down + x * sin + y * cos + self.shift[1]]
    }
}

/// For A, B and Y, the number of the bar that closes its slit best, as seen against a light.
fn read(desk: &Desk, about_upright: bool, fault: Fault) -> [f64; 3] {
    let front = desk.page("out/calibration.pdf", 1, DPI).turned_over(about_upright);
    let back = desk.page("out/calibration.pdf", 2, DPI);
    let labels = labels(&desk.read("out/calibration.pdf"));
    assert_eq!(labels.len(), 3 * 23);

    let closest = |scale: usize| {
        let gap = |(index, &(value, [x, y])): (usize, &(f64, [f64; 2]))| {
            // The numbers lie on either side by turns, and each bar is between its own and the spine.
            let inward = if index % 2 == 0 { -1.0 } else { 1.0 };
            let (x, y, along) = match scale {
                2 => (x + 12.5 * inward, y, [0.0, 1.0]),
                _ => (x, y + 9.0 * inward, [1.0, 0.0]),
            };
            let near = Area { x, y, w: 0.0, h: 0.0 }.grown(3.5);
            let [dx, dy] = back.cut(near).find_by(|colour| is_near(colour, RED))?.centre();
            let [x, y] = fault.land(&back, [near.x + dx, near.y + dy]);
            let is_jaw = |step: f64| front.at(x + step * along[0], y + step * along[1])[0] < 120;
            // How far the bar is from the jaw on each side of it.
            let [before, after] =
                [-0.05, 0.05].map(|step| (0..14).find(|&n| is_jaw(step * f64::from(n))));
            let (before, after) = (before?, after?);
            (before + after > 6).then_some((i32::abs_diff(before, after), value))
        };
        labels[23 * scale..][..23].iter().enumerate().filter_map(gap).min_by_key(|&(gap, _)| gap)
    };
    [0, 1, 2].map(|scale| closest(scale).expect("a bar closes its slit").1)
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
    for (backs, about_upright, fault) in [
        ("duplex-long", true, Fault { shift: [2.0, -3.5], degrees: 0.0 }),
        ("duplex-long", true, Fault { shift: [-1.0, 0.5], degrees: 0.75 }),
        ("duplex-short --paper letter", false, Fault { shift: [-3.1, 1.4], degrees: -0.5 }),
    ] {
        desk.ok(&format!("calibrate --backs {backs}"));
        assert!(desk.text("out/calibration.pdf").contains(&squeezed("--back-angle (A − B) ÷ 4")));
        let [a, b, y] = read(&desk, about_upright, fault);
        let (x, angle) = ((a + b) / 2.0, (a - b) / 4.0);
        let flags = format!("--backs {backs} --back-offset {x},{y} --back-angle {angle}");
        desk.ok(&format!("calibrate {flags}"));
        assert_eq!(read(&desk, about_upright, fault), [a, b, y], "a second sheet confirms them");

        let result = desk.build(&flags);
        let back = desk.page("out/cards.pdf", 2, DPI);
        let Area { w, h, .. } = back.whole();
        for front in crate::paper::on_page(&result, 1).into_iter().map(Area::of) {
            let behind = match about_upright {
                true => Area { x: w - front.x - front.w, ..front },
                false => Area { y: h - front.y - front.h, ..front },
            };
            let [dx, dy] = back.cut(behind).find(pictures::BLUE).centre();
            let [x, y] = fault.land(&back, [behind.x + dx, behind.y + dy]);
            let miss = (x - behind.centre()[0]).hypot(y - behind.centre()[1]);
            assert!(miss < 0.35, "{flags}: {miss} mm off");
        }
    }
}

/// Where the middle of each dark run lies, along one row of pixels.
fn marks(image: &RgbImage, row: u32, per_mm: f64) -> Vec<f64> {
    let dark: Vec<u32> = (0..image.width()).filter(|&x| image.get_pixel(x, row)[0] < 160).collect();
    let middle = |run: &[u32]| f64::from(run[0] + run[run.len() - 1] + 1) / 2.0 / per_mm;
    dark.chunk_by(|a, b| a + 1 == *b).map(middle).collect()
}

#[test]
fn a_ruler_on_the_long_lines_meets_the_scale_that_the_printer_needs() {
    let desk = Desk::new();
    // The marks run from 2 below the scale that is set to 4 above it, by halves.
    for (flags, first) in [("", [98.0, 98.0]), ("--scale 101,100.5", [99.0, 98.5])] {
        desk.ok(&format!("calibrate {flags}"));
        let front = desk.page("out/calibration.pdf", 1, 400.0);
        let pages = [front.image.clone(), image::imageops::rotate270(&front.image)];
        for (image, first) in pages.iter().zip(first) {
            // A printer that needs 101 puts what is drawn 151.5 mm long at 150 mm.
            let is_gauge = |row: u32| {
                let found = marks(image, row, front.per_mm);
                let has = |at: f64| found.iter().any(|mark| (mark - at).abs() < 0.08);
                let length = |half: u8| 150.0 * (first + f64::from(half) / 2.0) / 100.0;
                found.iter().any(|zero| (0..13).all(|half| has(zero + length(half))))
            };
            assert!((0..image.height()).step_by(8).any(is_gauge), "{flags}: from {first}");
            let numbers: String = (0..7).map(|n| (first + f64::from(n)).to_string()).collect();
            assert!(desk.text("out/calibration.pdf").contains(&format!("0{numbers}")));
        }
    }
}

#[test]
fn the_spot_tells_the_flip() {
    let desk = Desk::new();
    desk.ok("calibrate --backs duplex-short");
    let [front, back] = [1, 2].map(|page| desk.page("out/calibration.pdf", page, 150.0));
    let is_dark = |page: &Print, [x, y]: [f64; 2], radius: f64| {
        let round = (0..36).map(|step| f64::from(10 * step).to_radians().sin_cos());
        round.filter(|(sin, cos)| page.at(x + radius * sin, y + radius * cos)[0] < 128).count()
    };
    let (solid, dashed) = ([67.5, 79.4], [142.5, 217.6]);
    assert!(is_dark(&back, solid, 10.5) == 36 && (6..30).contains(&is_dark(&back, dashed, 10.5)));
    let has_spot = |about_upright| {
        [solid, dashed].map(|ring| is_dark(&front.turned_over(about_upright), ring, 2.5) == 36)
    };
    assert_eq!([has_spot(false), has_spot(true)], [[true, false], [false, true]]);
    assert_eq!(desk.run("calibrate --backs fold").status, 2);
}

#[test]
fn the_sheet_is_legible_on_usual_paper_in_every_language() {
    let desk = Desk::new();
    for language in ["en", "fr", "de", "es", "it"] {
        for paper in ["letter", "a5", "a3", "297x210mm"] {
            let run = desk.ok(&format!("calibrate --lang {language} --paper {paper}"));
            assert_eq!(run.err, "", "{language} on {paper}");
        }
    }
    for flags in ["--paper a6", "--scale 160", "--back-angle 10"] {
        assert!(desk.run(&format!("calibrate {flags}")).err.contains("does-not-fit"), "{flags}");
    }
}
