//! Running programs, timing them in turn, and printing the table.

use std::process::{Command, Output};
use std::time::Instant;

pub const OURS: &str = env!("CARGO_BIN_EXE_grimaces-print");

/// Runs the program with these words as its arguments.
pub fn ours(arguments: &str) -> Output {
    run(Command::new(OURS).args(arguments.split_whitespace()))
}

pub fn run(command: &mut Command) -> Output {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{:?} could not be run: {error}", command.get_program()));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output
}

/// In megabytes.
pub fn peak_memory(arguments: &str) -> u64 {
    let timed =
        run(Command::new("time").args(["-f", "%M", OURS]).args(arguments.split_whitespace()));
    let kilobytes = String::from_utf8_lossy(&timed.stderr).lines().last().unwrap().parse::<u64>();
    kilobytes.unwrap() / 1000
}

/// Takes turns, so that a busy moment on the machine costs each of them alike.
pub fn in_turn<const N: usize>(rounds: usize, works: [&dyn Fn(); N]) -> [f64; N] {
    let times: Vec<[f64; N]> = (0..rounds).map(|_| works.map(milliseconds)).collect();
    std::array::from_fn(|i| median(times.iter().map(|round| round[i]).collect()))
}

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn heading() {
    println!("{} cores; medians", rayon::current_num_threads());
    println!("{:52}{:>10}{:>10}{:>8}", "", "ours, ms", "other, ms", "ratio");
}

pub fn row(name: &str, [ours, other]: [f64; 2]) {
    println!("{name:52}{ours:10.1}{other:10.1}{:8.2}", ours / other);
}
