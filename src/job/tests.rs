//! Whole jobs, with no disk.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use jpeg_encoder::{ColorType, Encoder};
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::base::keyword::Keyword;
use crate::base::problem::Problem;
use crate::base::threads::on_workers;
use crate::deck::Pack;
use crate::deck::file::Count;
use crate::game::Rules;
use crate::game::sim::{Skill, Trial};
use crate::world::{Entry, Locale, Memory, World};

/// A test JPEG of coloured squares, so that any two crops of it differ.
fn photo() -> Vec<u8> {
    let cell =
        |x: u32, y: u32| [x / 90 * 37, y / 70 * 59, x / 130 * (y / 110) * 83].map(|v| v as u8);
    let pixels: Vec<u8> = (0..900).flat_map(|y| (0..1200).flat_map(move |x| cell(x, y))).collect();
    let mut jpeg = Vec::new();
    Encoder::new(&mut jpeg, 90).encode(&pixels, 1200, 900, ColorType::Rgb).unwrap();
    jpeg
}

fn two_crops(left: f64) -> String {
    let face = |x: f64| format!("[[face]]\nart = 'art/us.jpg'\ncrop = [{x}, 0, 0.5, 0.97]\n");
    format!("fill = true\n{}{}", face(left), face(0.5))
}

/// A file system for tests that counts how often a photo is read whole.
#[derive(Default)]
struct Counting(Memory, AtomicUsize);

impl World for Counting {
    fn entry(&self, path: &Path) -> std::io::Result<Entry> {
        self.0.entry(path)
    }

    fn read(&self, path: &Path, most: u64) -> std::io::Result<Vec<u8>> {
        let bytes = self.0.read(path, most)?;
        self.1.fetch_add(usize::from(bytes == photo()), Ordering::Relaxed);
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> std::io::Result<Vec<std::path::PathBuf>> {
        self.0.list(folder)
    }

    fn real_path(&self, path: &Path) -> Option<std::path::PathBuf> {
        self.0.real_path(path)
    }

    fn locale(&self) -> Locale {
        Locale::new(["fr"], "fr-CA")
    }
}

#[test]
fn a_photo_deck_is_built_wholly_in_memory_and_its_photo_read_once() {
    let world = Arc::new(Counting::default());
    world.0.write("ours/art/us.jpg", photo());
    let mut loader = Loader::new(world.clone()).keeping_originals(50 << 20);
    let mut cards = |left: f64| {
        world.0.write("ours/deck.toml", two_crops(left).into_bytes());
        let mut job = Job::new(&mut loader, Input::Path("ours".as_ref()));
        let game = on_workers(|| job.build(&[])).unwrap_or_else(|| panic!("{:?}", job.sink));
        assert_eq!((game.deck.own_faces(), game.cards.len()), (2, 72));
        assert_eq!((game.deck.wording.language.code(), game.deck.print.paper.w), ("fr", 215.9));
        game.files[0].bytes().unwrap().to_vec()
    };
    let (first, moved) = (cards(0.0), cards(0.05));
    assert!(first != moved && first.windows(9).any(|name| name == b"DCTDecode"));
    assert_eq!(world.1.load(Ordering::Relaxed), 1);
}

#[test]
fn a_scan_that_is_then_named_page_by_page_is_not_cut_again() {
    let world = Arc::new(Memory::default());
    let scan = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/cases/tiff/three-pages.tif");
    world.write("scan.tif", std::fs::read(scan).unwrap());
    let mut loader = Loader::new(world.clone());
    let mut pictures = |deck: String| -> Vec<_> {
        world.write("deck.toml", deck.into_bytes());
        let (flags, sink) = (&Default::default(), &mut Default::default());
        let deck = loader.load(Input::Default, flags, &|_, _| {}, sink).unwrap();
        deck.faces.iter().map(|face| face.art.picture.clone()).collect()
    };
    let page = |page: usize| format!("[[face]]\nart = 'scan.tif'\npage = {page}\n");
    let whole = pictures("[[face]]\nart = 'scan.tif'".into());
    let by_page = pictures([page(1), page(2), "rotate = 90\n".into(), page(3)].concat());
    let are_the_same: Vec<bool> = whole.iter().zip(&by_page).map(|(a, b)| a == b).collect();
    assert_eq!(are_the_same, [true, false, true]);
}

prop_compose! {
    fn deck_file()(
        paper in select(&["a4", "letter", "a5", "a6", "4x6in", "60x90mm"][..]),
        backs in select(&["duplex-long", "duplex-short", "by-hand", "fold", "none"][..]),
        offset in select(&[0, 0, 2, 9][..]), gutter in select(&[0, 0, 6, 90][..]),
        faces in select(&[3, 4, 7, 12, 18][..]), colours in 1..3usize, has_box: bool, booklet: bool,
    ) -> String {
        format!(
            "fill = true\nrules.faces = {faces}\n[print]\npaper = '{paper}'\nbacks = '{backs}'\n\
             back_offset = [0, {offset}]\ngutter = {gutter}\nbox = {has_box}\nbooklet = {booklet}\n{}",
            "[[colour]]\n".repeat(colours)
        )
    }
}

#[test]
fn simulate_and_build_find_the_same_problems() {
    let world = Arc::new(Memory::default());
    let loader = parking_lot::Mutex::new(Loader::new(world.clone()));
    let problems = |work: &(dyn Fn(&mut Job) + Sync)| -> Vec<Problem> {
        let mut loader = loader.lock();
        let mut job = Job::new(&mut loader, Input::Default);
        on_workers(|| work(&mut job));
        job.sink.finish()
    };
    let refused = AtomicUsize::new(0);
    proptest!(crate::seeded(40), |(deck in deck_file())| {
        world.write("deck.toml", deck.into_bytes());
        let trial = Trial { skill: Skill::Child, games: 1, seed: 1 };
        let simulated = problems(&|job| drop(job.simulate(None, trial, None, true)));
        prop_assert_eq!(&simulated, &problems(&|job| drop(job.build(&[]))));
        refused.fetch_add(usize::from(simulated.iter().any(Problem::is_error)), Ordering::Relaxed);
    });
    assert!((5..35).contains(&refused.into_inner()), "both outcomes are tried");
}

#[test]
fn every_size_of_each_pack_is_played_and_printed_without_a_problem() {
    let mut loader = Loader::new(Arc::new(Memory::default()));
    for &(_, pack) in Pack::ALL {
        for faces in Rules::LEAST_FACES..=2 * Pack::FACES {
            let mut job = Job::new(&mut loader, Input::BuiltIn);
            (job.flags.top.pack, job.flags.rules.faces) = (Some(pack), Some(Count(faces)));
            job.flags.print.tuck_box = Some(faces <= Pack::FACES);
            let trial = Trial { skill: Skill::Perfect, games: 20, seed: faces as u64 };
            let checked = on_workers(|| {
                job.simulate(None, trial, None, true);
                job.check(None).unwrap()
            });
            assert_eq!(job.sink.finish(), [], "{faces} of {pack:?}");
            let Rules { draw, race, .. } = checked.deck.rules;
            assert_eq!((draw, race), (6.min(faces / 2), [3, 5, 5, 7][(faces - 4).min(3)]));
            assert_eq!(checked.modes, Mode::ALL);
            let placed: usize = checked.sheets.iter().map(|sheet| sheet.cards.len()).sum();
            assert_eq!(placed, 4 * faces);
        }
    }
}
