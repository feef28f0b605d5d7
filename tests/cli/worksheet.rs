//! The worksheet as it is printed, and as it comes back with drawings on it.

mod camera;

use std::sync::LazyLock;

use camera::{Shot, Window};
use image::{Rgb, RgbImage, imageops};
use proptest::prelude::*;
use serde_json::Value;

use crate::support::pictures::{BLUE, MAGENTA, jpeg};
use crate::support::print::{Colour, paper};
use crate::support::{Area, Desk, Print, assert_says, codes, only, seeded, squeezed};

const PDF: &str = "out/worksheet.pdf";
const DPI: f64 = 150.0;
/// The middles of the marks on A4, in millimetres.
const MARKS: [[f64; 2]; 6] =
    [[18.6, 21.6], [191.4, 21.6], [18.6, 148.5], [191.4, 148.5], [18.6, 275.4], [191.4, 275.4]];

fn frames(desk: &Desk, flags: &str) -> Vec<Value> {
    desk.ok(&format!("worksheet --json {flags}")).json()["frames"].as_array().unwrap().clone()
}

/// The first page on A4.
#[derive(Clone)]
struct Sheet {
    page: RgbImage,
    windows: Vec<Window>,
}

static BLANK: LazyLock<Sheet> = LazyLock::new(|| {
    let desk = Desk::new();
    let in_pixels = |Area { x, y, w, h }| [x, y, w, h].map(|mm| mm * DPI / 25.4);
    let windows = frames(&desk, "--paper a4")[..6].iter().map(Area::of).map(in_pixels).collect();
    Sheet { page: desk.page(PDF, 1, DPI).image, windows }
});

impl Sheet {
    /// In each of the frames, a blue square at the top left, and below it a bar that is a tenth
    /// of the width longer for each frame before.
    fn signed(mut self, frames: &[usize]) -> Self {
        for &frame in frames {
            let bar = 0.15..0.35 + 0.1 * frame as f64;
            self.draw(frame, BLUE, |x, y| (0.15..0.4).contains(&x) && (0.25..0.5).contains(&y));
            self.draw(frame, MAGENTA, |x, y| bar.contains(&x) && (0.8..0.9).contains(&y));
        }
        self
    }

    fn draw(&mut self, frame: usize, ink: Colour, covers: impl Fn(f64, f64) -> bool) {
        camera::draw(&mut self.page, self.windows[frame], ink, covers);
    }

    fn scribble_over(&mut self, [x, y]: [f64; 2]) {
        let round = [x - 11.0, y - 11.0, 22.0, 22.0].map(|mm| mm * DPI / 25.4);
        camera::draw(&mut self.page, round, [20, 20, 80], |x, y| (7.0 * x + 3.0 * y).fract() < 0.7);
    }
}

fn desk_with(photo: &RgbImage) -> Desk {
    let desk = Desk::new();
    desk.deck_with("page.jpg", jpeg(photo));
    desk
}

/// The large cards that come from a photo, less their frames and symbols.
fn faces(photo: &RgbImage) -> Vec<Print> {
    let desk = desk_with(photo);
    let built = desk.build("");
    let is_own = |card: &&Value| {
        card["page"] == 1 && card["face"].as_str().unwrap().to_lowercase().starts_with("page")
    };
    let sheet = desk.page("out/cards.pdf", 1, DPI);
    let inside = |Area { x, y, w, h }| Area { x: x + 7.0, y: y + 13.0, w: w - 14.0, h: h - 18.5 };
    built["cards"]
        .as_array()
        .unwrap()
        .iter()
        .filter(is_own)
        .map(|card| sheet.cut(inside(Area::of(card))))
        .collect()
}

#[track_caller]
fn assert_signed(faces: &[Print], frames: &[usize]) {
    assert_eq!(faces.len(), frames.len());
    for (face, &frame) in faces.iter().zip(frames) {
        let square = face.find_by(|[r, g, b]| r < 70 && g < 70 && b > 170).expect("blue");
        let bar = face.find_by(|[r, g, b]| r > 170 && g < 70 && b > 170).expect("magenta");
        let width = square.w / 0.25;
        assert!((square.w / square.h - 1.0).abs() < 0.07, "stretched: {square:?}");
        assert!((bar.x - square.x).abs() < 1.0 && bar.y > square.y, "{square:?} {bar:?}");
        assert!((bar.w / width - 0.2 - 0.1 * frame as f64).abs() < 0.045, "{frame}: {bar:?}");
        let is_near = |area: Area, x: f64, y: f64| {
            (area.x - 2.5..area.x + area.w + 2.5).contains(&x)
                && (area.y - 2.5..area.y + area.h + 2.5).contains(&y)
        };
        for (x, y, pixel) in face.image.enumerate_pixels() {
            let [x, y] = [x, y].map(|pixels| f64::from(pixels) / face.per_mm);
            let is_white = pixel.0.iter().all(|&value| value > 240);
            assert!(
                is_white || is_near(square, x, y) || is_near(bar, x, y),
                "{frame}: {pixel:?} at {x}, {y}"
            );
        }
    }
}

#[test]
fn the_frames_are_where_the_json_says_and_hold_only_a_faint_head() {
    let desk = Desk::new();
    for (name, size) in [("a4", [210.0, 297.0]), ("letter", [215.9, 279.4]), ("a5", [148.0, 210.0])]
    {
        let frames = frames(&desk, &format!("--paper {name}"));
        assert_eq!((frames.len(), paper(&desk.read(PDF))), (18, size));
        let page = desk.page(PDF, 3, DPI);
        assert!(page.ink() < 0.08, "{}", page.ink());
        for frame in &frames[12..] {
            let area = Area::of(frame);
            let window = page.cut(area);
            assert_eq!(frame["page"], 3);
            assert!((area.w / area.h - 56.4 / 81.8).abs() < 0.01);
            assert!(window.ink() > 0.001 && window.image.iter().all(|&value| value > 160));
            assert!(page.cut(Area { x: area.x - 2.5, w: 2.5, ..area }).ink() > 0.1);
        }
    }
}

#[test]
fn it_speaks_each_language_and_refuses_small_paper() {
    let desk = Desk::new();
    let words = [
        ("en", "Sour lemon"),
        ("fr", "Mon prénom"),
        ("de", "Mein Name"),
        ("es", "Mi nombre"),
        ("it", "Il mio nome"),
    ];
    for (language, words) in words {
        let made = desk.ok(&format!("worksheet --json --paper half-letter --lang {language}"));
        assert!(desk.text(PDF).contains(&squeezed(words)), "{language}");
        assert!(!made.out.contains("small-text"), "{}", made.out);
    }
    let refused = desk.run("worksheet --paper a6 -o small");
    assert!(refused.status != 0 && refused.err.contains("too small to draw in"), "{}", refused.err);
    assert!(desk.list("small").is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(6) })]

    #[test]
    fn any_photo_gives_the_drawn_frames_upright_and_clean(
        turn in 0.0..360.0, hinge in 0.0..360.0, shadow in 0.2..0.5, seed: u64,
        is_copied: bool, scribbled in 0..MARKS.len(),
        drawn in proptest::sample::subsequence(vec![0, 1, 2, 3, 4, 5], 1..6),
    ) {
        let mut sheet = BLANK.clone();
        if is_copied {
            camera::photocopy(&mut sheet.page);
        }
        sheet.scribble_over(MARKS[scribbled]);
        let shot = Shot { zoom: 0.68, turn, slant: 25.0, hinge, shadow, ..Shot::careful([1700, 1700], seed) };
        assert_signed(&faces(&shot.take(&sheet.signed(&drawn).page)), &drawn);
    }
}

#[test]
fn a_mirror_image_is_turned_back() {
    let scan = imageops::flip_horizontal(&BLANK.clone().signed(&[0, 4]).page);
    assert_signed(&faces(&scan), &[0, 4]);
}

#[test]
fn light_pencil_on_the_head_and_yellow_crayon_over_it_survive_a_dark_copy() {
    let mut sheet = BLANK.clone();
    camera::photocopy(&mut sheet.page);
    let from_head = |x: f64, y: f64| ((x - 0.5) / 0.319).hypot((y - 0.596) / 0.404) - 1.0;
    sheet.draw(0, [200; 3], |x, y| from_head(x, y).abs() < 0.014);
    sheet.draw(1, [255, 240, 120], |x, y| from_head(x, y) < 0.2);
    let faces = faces(&Shot::careful([1500, 2000], 1).take(&sheet.page));
    let [pencil, crayon] = &faces[..] else { panic!("{} faces", faces.len()) };

    let head = pencil.find_by(|[_, g, _]| g < 200).unwrap();
    assert!((head.w / head.h - 0.79).abs() < 0.03, "{head:?}");
    let [x, y] = head.centre();
    for degrees in (0..360).step_by(3) {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let at = |share: f64| pencil.at(x + share * head.w * cos, y + share * head.h * sin)[1];
        let darkest = (90..104).map(|step| at(f64::from(step) / 200.0)).min().unwrap();
        assert!(darkest < 190, "a gap at {degrees}°");
    }
    let yellow = crayon.find_by(|[r, g, b]| r > 235 && g > 215 && b < 150).unwrap();
    assert!(yellow.w > 1.15 * head.w, "{yellow:?}");
    assert!(crayon.find_by(|[r, ..]| r < 205).is_none(), "a dot is left");
}

#[test]
fn a_page_with_nothing_drawn_gets_a_warning() {
    let mut sheet = BLANK.clone();
    camera::photocopy(&mut sheet.page);
    sheet.draw(2, [0; 3], |x, y| (x - 0.5).hypot(y - 0.5) < 0.02);
    let shot = Shot { shadow: 0.5, ..Shot::careful([1200, 1600], 2) };
    let problems = desk_with(&shot.take(&sheet.page)).problems("");
    assert_eq!(only(&problems, "blank-art")["severity"], "warning");
}

#[test]
fn a_page_that_cannot_be_read_says_how_to_take_it_again() {
    let (sheet, shot) = (BLANK.clone().signed(&[0]), Shot::careful([900, 1200], 3));
    let mut scribbled = sheet.clone();
    MARKS[..3].iter().for_each(|&mark| scribbled.scribble_over(mark));
    let photos = [
        (imageops::crop_imm(&shot.take(&sheet.page), 0, 0, 900, 800).to_image(), "3 frames"),
        (Shot { slant: 20.0, ..shot.clone() }.take(&scribbled.page), "round marks"),
        (Shot::careful([360, 480], 3).take(&sheet.page), "too small"),
    ];
    for (photo, words) in photos {
        let problems = desk_with(&photo).problems("");
        let problem = only(&problems, "unreadable-art");
        assert_says(problem, words);
        assert!(problem.to_string().contains("photo again"), "{problem}");
    }
}

#[test]
fn patterns_like_the_marks_stay_ordinary_pictures() {
    let marks = |[across, down]: [u32; 2], distance: fn(f64, f64) -> f64| {
        RgbImage::from_fn(750, 1000, move |x, y| {
            let from_mark = |at: u32, pitch: u32| {
                (f64::from((at + 3 * pitch / 2 - 60) % pitch) - f64::from(pitch / 2)).abs()
            };
            let is_dark = [true, true, true, false, false, true, true]
                .get((distance(from_mark(x, across), from_mark(y, down)) / 3.75) as usize);
            Rgb([if is_dark == Some(&true) { 20 } else { 240 }; 3])
        })
    };
    let chequered = RgbImage::from_fn(750, 1000, |x, y| {
        Rgb([[240, 130, 20][(x / 12 % 2 + y / 30 % 2) as usize]; 3])
    });
    // A QR code's squares where a page has its marks, and round targets where it has none.
    for picture in [
        marks([600, 440], f64::max),
        marks([210, 290], f64::hypot),
        marks([80, 80], f64::hypot),
        chequered,
    ] {
        let desk = desk_with(&picture);
        let problems = desk.problems("");
        assert!(!codes(&problems).iter().any(|code| code.ends_with("-art")), "{problems:#?}");
        desk.deck("[[face]]\nart = \"page.jpg\"\nframe = 1\n");
        assert_says(only(&desk.problems(""), "bad-value"), "no worksheet");
    }
}

#[test]
fn init_writes_a_face_for_each_drawn_frame_of_a_scan() {
    let desk = Desk::new();
    desk.write("scans/a.jpg", jpeg(&imageops::rotate180(&BLANK.clone().signed(&[1, 5]).page)));
    desk.ok("init class --from scans");
    let written = String::from_utf8(desk.read("class/deck.toml")).unwrap();
    let frames: Vec<&str> = written.lines().filter(|line| line.starts_with("frame =")).collect();
    assert_eq!(frames, ["frame = 2", "frame = 6"]);
    desk.build("class");

    desk.write("class/deck.toml", written.replace("frame = 6", "frame = 7"));
    assert_says(only(&desk.problems("class"), "bad-value"), "no frame 7");
}

#[test]
fn in_the_editor_a_drawing_takes_over_from_the_face_beside_its_frame() {
    let desk = Desk::new();
    let editor = crate::editor::client::Editor::start(&desk, "");
    let mut again = BLANK.clone();
    again.draw(1, BLUE, |x, y| (x - 0.5).hypot(y - 0.5) < 0.3);
    let pages = [BLANK.clone().signed(&[1, 2]), again].map(|sheet| jpeg(&sheet.page));
    let state = editor.add(&[("a.jpg", &pages[0]), ("b.jpg", &pages[1])])["state"].take();

    let faces = state["faces"].as_array().unwrap();
    let names: Vec<&str> = faces.iter().map(|face| face["name"].as_str().unwrap()).collect();
    assert_eq!(names[..5], ["Fish", "Lion", "Card 3", "Cheeky", "Moose"]);
    assert_eq!((&faces[0]["grimace"], &state["printable"]), (&"fish".into(), &true.into()));
}

#[test]
fn each_page_in_one_picture_gives_its_faces_in_reading_order() {
    let pages = [&[0, 1][..], &[2, 3], &[5], &[4]].map(|frames| BLANK.clone().signed(frames).page);
    let (width, height) = (pages[0].width() + 60, pages[0].height() + 60);
    let mut table = RgbImage::from_pixel(2 * width, 2 * height, Rgb([130, 100, 70]));
    for (place, page) in (0..).zip(&pages) {
        let [x, y] = [place % 2 * width, place / 2 * height].map(|at| i64::from(at) + 30);
        imageops::replace(&mut table, page, x, y);
    }
    assert_signed(&faces(&table), &[0, 1, 2, 3, 5, 4]);

    let cut_off = imageops::crop_imm(&table, 0, 0, 2 * width, height * 7 / 4).to_image();
    assert_signed(&faces(&cut_off), &[0, 1, 2, 3]);
    let problems = desk_with(&cut_off).problems("");
    assert_eq!(codes(&problems), ["unreadable-art"; 2]);
    problems.iter().for_each(|problem| assert_says(problem, "One of the worksheets"));
}

#[test]
fn grey_colouring_keeps_its_shade() {
    let mut sheet = BLANK.clone();
    sheet.draw(0, [204; 3], |x, y| (x - 0.5).hypot(y - 0.6) < 0.25);
    let face = &faces(&sheet.page)[0];
    let [x, y] = face.find_by(|[_, green, _]| green < 230).unwrap().centre();
    assert!(face.at(x, y)[1].abs_diff(204) < 8, "{:?}", face.at(x, y));
}

#[test]
fn two_photos_of_one_page_are_the_same_drawings_and_another_childs_page_is_not() {
    let (own, mut others) = (BLANK.clone().signed(&[0]), BLANK.clone());
    others.draw(0, BLUE, |x, y| ((x - 0.5).hypot(y - 0.5) - 0.3).abs() < 0.02);
    let desk = desk_with(&Shot::careful([1500, 2000], 1).take(&own.page));
    for (page, is_same) in [(&own.page, true), (&others.page, false)] {
        let shot = Shot { turn: 6.0, shadow: 0.3, ..Shot::careful([1400, 1900], 2) };
        desk.write("again.jpg", jpeg(&shot.take(page)));
        desk.deck("[[face]]\nart = 'page.jpg'\n[[face]]\nart = 'again.jpg'");
        assert_eq!(codes(&desk.problems("")).contains(&"duplicate-face"), is_same);
    }
}
