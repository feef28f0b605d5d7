//! Times `grimaces-print` and the fastest way to do the job by hand, in turn, and prints ratios.
//!
//!     cargo bench --bench speed -- [ROW…] [PORTRAIT…] [PHOTO.heic…] [SCENES] [OPENMOJI/color/svg]
//!
//! With no row named, it runs all those whose inputs are given. The portraits are any photos of
//! one face, and SCENES is a folder of photos of nobody. It needs `typst`, `vipsthumbnail`,
//! `heif-enc`, `pdftoppm` and GNU `time`.

mod inputs;
mod peers;
mod timing;

use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;

use peers::{typst, vips_and_typst};
use timing::{OURS, in_turn, median, milliseconds, ours, peak_memory, row, run};

/// A row's name, what it needs to be given, and what times it.
type Row = (&'static str, Input, fn(&[PathBuf]));

const ROWS: [Row; 13] = [
    ("svg", Input::Nothing, built_in_faces),
    ("openmoji", Input::OpenMoji, openmoji),
    ("svg-180", Input::Nothing, many_drawings),
    ("photos", Input::Portrait, photos),
    ("nobody", Input::Scenes, nobody),
    ("pick", Input::Portrait, pick),
    ("watch", Input::Portrait, watch),
    ("photos-180", Input::Portrait, many_photos),
    ("heic", Input::Portrait, heic),
    ("phone-heic", Input::Heic, phone_heic),
    ("split", Input::Portrait, split),
    ("worksheet", Input::Portrait, worksheet),
    ("simulate", Input::Nothing, simulation),
];

#[derive(Clone, Copy, PartialEq)]
enum Input {
    Nothing,
    Portrait,
    Heic,
    Scenes,
    OpenMoji,
}

fn main() {
    let words = env::args().skip(1).filter(|word| !word.starts_with('-'));
    let (chosen, paths): (Vec<String>, Vec<String>) =
        words.partition(|word| ROWS.iter().any(|(name, ..)| name == word));
    let given: Vec<(Input, PathBuf)> = paths.iter().map(|path| classified(path)).collect();
    let scratch = tempfile::tempdir().unwrap();
    env::set_current_dir(&scratch).unwrap();
    peers::set_up();
    timing::heading();

    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|it| it == name);
    for (name, needed, time) in ROWS.into_iter().filter(|(name, ..)| is_chosen(name)) {
        let fitting = given.iter().filter(|(input, _)| *input == needed);
        let paths: Vec<PathBuf> = fitting.map(|(_, path)| path.clone()).collect();
        match paths.is_empty() && needed != Input::Nothing {
            true => println!("{name}: left out, since its input was not given"),
            false => time(&paths),
        }
    }
}

fn classified(word: &str) -> (Input, PathBuf) {
    let path = fs::canonicalize(word).unwrap_or_else(|_| panic!("{word} is no row and no file"));
    let input = match word.to_lowercase().ends_with(".heic") {
        true => Input::Heic,
        false if path.join("1F600.svg").exists() => Input::OpenMoji,
        false if path.is_dir() => Input::Scenes,
        false => Input::Portrait,
    };
    (input, path)
}

fn build(deck: &str) {
    ours(&format!("build --paper a4 {deck}"));
}

fn built_in_faces(_: &[PathBuf]) {
    ours("init svg");
    let times = in_turn(41, [&|| build("svg"), &|| typst("svg/art", "contain")]);
    row("18 built-in SVGs : Typst", times);
}

/// The first 18 of Unicode's emoticons.
fn openmoji(folders: &[PathBuf]) {
    let face = |code| folders[0].join(format!("{code:X}.svg"));
    inputs::copies("openmoji", (0x1f600..).take(18).map(face));
    let times = in_turn(41, [&|| build("openmoji"), &|| typst("openmoji", "contain")]);
    row("18 OpenMoji faces : Typst", times);
}

fn many_drawings(_: &[PathBuf]) {
    inputs::drawings("svg-18", 18);
    inputs::drawings("svg-180", 180);
    let times = in_turn(11, [&|| build("svg-180 --faces 180"), &|| build("svg-18")]);
    row("180 SVGs : 18", times);
}

fn photos(portraits: &[PathBuf]) {
    inputs::photos("photos", 18, portraits);
    let keep = || build("photos --background keep");
    let [kept, cut_out, peer] =
        in_turn(9, [&keep, &|| build("photos"), &|| vips_and_typst("photos")]);
    row("18 photos, rooms kept : vipsthumbnail and Typst", [kept, peer]);
    row("18 photos, cut out : vipsthumbnail and Typst", [cut_out, peer]);
    let megabytes = fs::metadata("out/cards.pdf").unwrap().len() as f64 / 1e6;
    println!("  peak memory {} MB; cards.pdf {megabytes:.1} MB", peak_memory("build photos"));
}

/// The search for a face goes on longest where there is none.
fn nobody(folders: &[PathBuf]) {
    inputs::photos("nobody", 18, &inputs::files(&folders[0]));
    let times = in_turn(5, [&|| build("nobody"), &|| vips_and_typst("nobody")]);
    row("18 photos of nobody : vipsthumbnail and Typst", times);
}

fn pick(portraits: &[PathBuf]) {
    inputs::photos("photos-200", 200, portraits);
    let init = || {
        let _ = fs::remove_dir_all("picked");
        ours("init picked --from photos-200 --pick 18");
    };
    let times = in_turn(3, [&init, &|| build("photos-200 --faces 200")]);
    row("init --pick 18 of 200 photos : build of all", times);
}

/// From saving a photo to the new PDFs being in place.
fn watch(portraits: &[PathBuf]) {
    inputs::photos("photos", 18, portraits);
    let [full] = in_turn(3, [&|| build("photos")]);
    let mut watcher = Command::new(OURS)
        .args(["build", "photos", "--watch", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut results = BufReader::new(watcher.stdout.take().unwrap()).lines();
    results.next();
    let save = |photo: &PathBuf| {
        let bytes = fs::read(photo).unwrap();
        thread::sleep(Duration::from_millis(200));
        fs::write(photo, bytes).unwrap();
        milliseconds(|| assert!(results.next().unwrap().unwrap().contains("cards.pdf")))
    };
    let times = inputs::files("photos").iter().take(9).map(save).collect();
    watcher.kill().and_then(|()| watcher.wait()).unwrap();
    row("--watch after one photo changes : full build", [median(times), full]);
}

fn many_photos(portraits: &[PathBuf]) {
    const MANY: &str = "photos-180 --faces 180";
    inputs::photos("photos", 18, portraits);
    inputs::photos("photos-180", 180, portraits);
    row("180 photos : 18", in_turn(3, [&|| build(MANY), &|| build("photos")]));
    println!("  peak memory {} MB", peak_memory(&format!("build {MANY}")));
}

fn heic(portraits: &[PathBuf]) {
    inputs::photos("photos", 18, portraits);
    inputs::heics("heic", &inputs::files("photos")[..4]);
    heic_row("heic", "by heif-enc");
}

fn phone_heic(files: &[PathBuf]) {
    inputs::copies("phone-heic", files.to_vec());
    heic_row("phone-heic", "as given");
}

/// Built-in faces fill our deck, which is more work than the peer has.
fn heic_row(folder: &str, origin: &str) {
    let (deck, count) = (format!("{folder} --fill"), inputs::files(folder).len());
    let times = in_turn(3, [&|| build(&deck), &|| vips_and_typst(folder)]);
    row(&format!("{count} HEIC {origin} : libvips, libheif and Typst"), times);
    println!("  peak memory {} MB", peak_memory(&format!("build {deck}")));
}

fn split(portraits: &[PathBuf]) {
    inputs::photos("photos", 18, portraits);
    inputs::group("group", 26, portraits);
    let init = || {
        let _ = fs::remove_dir_all("class");
        ours("init class --from group --split");
    };
    let [init, class, photos] = in_turn(5, [&init, &|| build("class"), &|| build("photos")]);
    let found = fs::read_to_string("class/deck.toml").unwrap().matches("\n[[face]]").count();
    row("init --split of 26 people : build of 18 photos", [init, photos]);
    row(&format!("build of the {found} found : build of 18 photos"), [class, photos]);
    println!("  peak memory {} MB", peak_memory("build class"));
}

/// `init` is timed too, since in a build the PDFs take much of the time.
fn worksheet(portraits: &[PathBuf]) {
    inputs::photos("portrait", 1, portraits);
    let frames = inputs::worksheet("page");
    let init = |folder: &str| {
        let _ = fs::remove_dir_all("one");
        ours(&format!("init one --from {folder}"));
    };
    let times = in_turn(9, [&|| init("portrait"), &|| init("page")]);
    let found = fs::read_to_string("one/deck.toml").unwrap().matches("\n[[face]]").count();
    assert_eq!(found, frames, "the page must be read as a worksheet");
    row("init from a worksheet page : from a portrait", [times[1], times[0]]);
    let times = in_turn(9, [&|| build("page --fill"), &|| build("portrait --fill")]);
    row("build with a worksheet page : with a portrait", times);
}

fn simulation(_: &[PathBuf]) {
    let simulate = |threads: &str| {
        let arguments = ["simulate", "--json", "--games", "500000"];
        run(Command::new(OURS).args(arguments).env("RAYON_NUM_THREADS", threads))
    };
    let report: Value = serde_json::from_slice(&simulate("1").stdout).unwrap();
    let results = report["results"].as_array().unwrap();
    let draws: u64 = results.iter().map(|result| result["random_draws"].as_u64().unwrap()).sum();
    // The simulator's own generator, and its two kinds of draw by turns.
    let draws_alone = || {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let limit = black_box(18u32);
        for _ in 0..draws / 2 {
            black_box((rng.random_range(0..limit), rng.random::<f32>()));
        }
    };
    let [one, two, alone] =
        in_turn(5, [&|| drop(simulate("1")), &|| drop(simulate("2")), &draws_alone]);
    row("simulate on one core : its random draws alone", [one, alone]);
    row("simulate on two cores : on one", [two, one]);
}
