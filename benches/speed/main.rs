//! Times `grimaces-print` and the fastest way to do the job by hand, in turn, and prints ratios.
//!
//!     cargo bench --bench speed -- PORTRAIT.jpg…
//!
//! It needs `typst`, `vipsthumbnail` and GNU `time`. The portraits are any photos of one face;
//! without them, the rows for photos are left out.

mod inputs;

use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

const OURS: &str = env!("CARGO_BIN_EXE_grimaces-print");

fn main() {
    let portraits: Vec<PathBuf> = env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .map(|word| fs::canonicalize(word).unwrap())
        .collect();
    let scratch = tempfile::tempdir().unwrap();
    env::set_current_dir(&scratch).unwrap();
    fs::write("cards.typ", include_str!("cards.typ")).unwrap();
    fs::write("emblem.svg", include_str!("../../art/drawings/emblem.svg")).unwrap();
    println!(
        "{} cores; medians\n{:46}{:>10}{:>10}{:>8}  target",
        rayon::current_num_threads(),
        "",
        "ours, ms",
        "other, ms",
        "ratio"
    );

    drawings();
    if !portraits.is_empty() {
        photos(&portraits);
    }
    simulation();
}

fn drawings() {
    run(Command::new(OURS).args(["init", "svg"]));
    let times = in_turn(41, [&|| build("svg", 18), &|| typst("svg/art", "contain")]);
    row("18 SVGs : Typst", times, "1, then 0.5");

    inputs::drawings(Path::new("svg-18"), 18);
    inputs::drawings(Path::new("svg-180"), 180);
    row("180 SVGs : 18", in_turn(11, [&|| build("svg-180", 180), &|| build("svg-18", 18)]), "11");
}

fn photos(portraits: &[PathBuf]) {
    inputs::photos(Path::new("photos-18"), 18, portraits);
    inputs::photos(Path::new("photos-180"), 180, portraits);
    let by_hand = || {
        fs::create_dir_all("small").unwrap();
        let output = format!("{}/%s.jpg[Q=86,strip]", fs::canonicalize("small").unwrap().display());
        let shrink = ["-s", "666x966", "--smartcrop", "attention", "-o", &output];
        let files = inputs::files(Path::new("photos-18"));
        let shares = files.par_chunks(files.len().div_ceil(rayon::current_num_threads()));
        shares.for_each(|share| drop(run(Command::new("vipsthumbnail").args(share).args(shrink))));
        typst("small", "cover");
    };
    let times = in_turn(7, [&|| build("photos-18", 18), &by_hand]);
    row("18 photos : vipsthumbnail and Typst", times, "1, then 0.5");
    let size = fs::metadata("out/cards.pdf").unwrap().len();
    row("--watch after one photo changes : full build", [watch("photos-18"), times[0]], "0.2");
    row(
        "180 photos : 18",
        in_turn(3, [&|| build("photos-180", 180), &|| build("photos-18", 18)]),
        "11",
    );
    let [few, many] = [("photos-18", "18"), ("photos-180", "180")].map(|(deck, faces)| {
        let timed =
            run(Command::new("time").args(["-f", "%M", OURS, "build", deck, "--faces", faces]));
        String::from_utf8_lossy(&timed.stderr).lines().last().unwrap().parse::<u64>().unwrap()
            / 1000
    });
    println!(
        "Peak memory: {few} MB for 18 photos, {many} MB for 180. cards.pdf for 18: {:.1} MB",
        size as f64 / 1e6
    );
}

fn simulation() {
    let simulate = |threads: &str| {
        run(Command::new(OURS)
            .args(["simulate", "--json", "--games", "500000"])
            .env("RAYON_NUM_THREADS", threads))
    };
    let report: serde_json::Value = serde_json::from_slice(&simulate("1").stdout).unwrap();
    let draws: u64 = report["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|result| result["random_draws"].as_u64().unwrap())
        .sum();
    // The simulator's own generator, and its two kinds of draw by turns.
    let draws_alone = || {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let limit = black_box(18u32);
        (0..draws / 2)
            .for_each(|_| _ = black_box((rng.random_range(0..limit), rng.random::<f32>())));
    };
    let [one, two, alone] =
        in_turn(5, [&|| drop(simulate("1")), &|| drop(simulate("2")), &draws_alone]);
    row("simulate on one core : its random draws alone", [one, alone], "10");
    row("simulate on two cores : on one", [two, one], "0.59");
}

/// From saving a photo to the new PDFs being in place.
fn watch(deck: &str) -> f64 {
    let mut watcher = Command::new(OURS)
        .args(["build", deck, "--watch", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut results = BufReader::new(watcher.stdout.take().unwrap()).lines();
    results.next();
    let save = |photo: &PathBuf| {
        let bytes = fs::read(photo).unwrap();
        thread::sleep(std::time::Duration::from_millis(200));
        fs::write(photo, bytes).unwrap();
        milliseconds(&mut || assert!(results.next().unwrap().unwrap().contains("cards.pdf")))
    };
    let times = inputs::files(Path::new(deck)).iter().take(9).map(save).collect();
    watcher.kill().and_then(|()| watcher.wait()).unwrap();
    median(times)
}

fn build(deck: &str, faces: usize) {
    run(Command::new(OURS).args(["build", deck, "--paper", "a4", "--faces", &faces.to_string()]));
}

fn typst(folder: &str, fit: &str) {
    let faces: Vec<String> =
        inputs::files(Path::new(folder)).iter().map(|file| file.display().to_string()).collect();
    let inputs = [format!("--input=faces={}", faces.join(",")), format!("--input=fit={fit}")];
    run(Command::new("typst").args(["compile", "--ignore-system-fonts", "cards.typ"]).args(inputs));
}

fn run(command: &mut Command) -> Output {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{:?} could not be run: {error}", command.get_program()));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output
}

/// Takes turns, so that a busy moment on the machine costs each of them alike.
fn in_turn<const N: usize>(rounds: usize, works: [&dyn Fn(); N]) -> [f64; N] {
    let times: Vec<[f64; N]> =
        (0..rounds).map(|_| works.map(|mut work| milliseconds(&mut work))).collect();
    std::array::from_fn(|i| median(times.iter().map(|round| round[i]).collect()))
}

fn milliseconds(work: &mut dyn FnMut()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn row(name: &str, [ours, other]: [f64; 2], target: &str) {
    println!("{name:46}{ours:10.1}{other:10.1}{:8.2}  {target}", ours / other);
}
