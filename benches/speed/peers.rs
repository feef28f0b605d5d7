//! The fastest ways to make the cards by hand.

use std::fs;
use std::process::Command;

use rayon::prelude::*;

use crate::inputs::files;
use crate::timing::run;

pub fn set_up() {
    fs::write("cards.typ", include_str!("cards.typ")).unwrap();
    fs::write("emblem.svg", include_str!("../../art/drawings/emblem.svg")).unwrap();
}

pub fn typst(folder: &str, fit: &str) {
    let faces: Vec<String> = files(folder).iter().map(|file| file.display().to_string()).collect();
    let inputs = [format!("--input=faces={}", faces.join(",")), format!("--input=fit={fit}")];
    run(Command::new("typst").args(["compile", "--ignore-system-fonts", "cards.typ"]).args(inputs));
}

/// libvips crops and shrinks the photos on every core, and Typst lays them out.
pub fn vips_and_typst(folder: &str) {
    let small = format!("{folder}-small");
    fs::create_dir_all(&small).unwrap();
    let output = format!("{}/%s.jpg[Q=86,strip]", fs::canonicalize(&small).unwrap().display());
    let shrink = ["-s", "666x966", "--smartcrop", "attention", "-o", &output];
    let files = files(folder);
    let shares = files.par_chunks(files.len().div_ceil(rayon::current_num_threads()));
    shares.for_each(|share| drop(run(Command::new("vipsthumbnail").args(share).args(shrink))));
    typst(&small, "cover");
}
