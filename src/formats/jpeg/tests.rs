//! Our decoder of baseline JPEGs, against zune-jpeg.

use image::RgbImage;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::base::geom::{Rect, Size, rect};
use crate::draw::pixels::{ALL, Filter};

/// A test photo of gentle waves of colour, under grey `grain` that fills blocks up to their last
/// coefficient.
fn photo([width, height]: [u32; 2], grain: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        let noise = ((x * 7919 + y * 104_729).wrapping_pow(3) >> 9) % (grain + 1);
        let wave = |across: f32, down: f32| (x as f32 / across + y as f32 / down).sin();
        let waves = [wave(29.0, 47.0), wave(-41.0, 31.0), wave(53.0, -37.0)];
        waves.map(|wave| (70.0 + 60.0 * wave) as u8 + noise as u8).into()
    })
}

fn encoded(
    photo: &RgbImage,
    quality: u8,
    sampling: SamplingFactor,
    restart_interval: u16,
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, quality);
    encoder.set_sampling_factor(sampling);
    encoder.set_restart_interval(restart_interval);
    encoder.encode(photo, photo.width() as u16, photo.height() as u16, ColorType::Rgb).unwrap();
    file
}

fn indexed(file: &[u8]) -> Option<Source> {
    let jpeg = Jpeg::read(file).ok()?;
    admit(jpeg.frame.size).ok()?;
    let planes = plane::boxed(Baseline::of(&jpeg)?.index()?.components);
    Some(Source::new(planes, jpeg.frame.size, jpeg.model()?))
}

/// The mean and the greatest difference between a `part` of a JPEG as we and as zune-jpeg decode
/// it.
fn difference(file: &[u8], part: Rect, scale: f64) -> (f64, u8) {
    let sources = [indexed(file).unwrap(), zune::decode(file, Strictness::Strict).unwrap()];
    let size: Size = sources[0].size().rect().part(part).size() * scale;
    let [ours, theirs] = sources.map(|source| source.view(part, size, Filter::CatmullRom));
    let steps = ours.iter().zip(theirs.iter()).map(|(a, b)| a.abs_diff(*b));
    (steps.clone().map(f64::from).sum::<f64>() / ours.len() as f64, steps.max().unwrap())
}

fn samplings() -> impl Strategy<Value = SamplingFactor> {
    use SamplingFactor::*;
    select(vec![F_1_1, F_2_1, F_1_2, F_2_2])
}

proptest! {
    #![proptest_config(Config {
        cases: 120, rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn at_full_size_it_differs_only_by_rounding(
        size in [1..90u32, 1..90u32], grain in 0..120u32, quality in 20..=100u8, restart_interval in 0..5u16,
    ) {
        let file = encoded(&photo(size, grain), quality, SamplingFactor::F_1_1, restart_interval);
        let (_, most) = difference(&file, ALL, 1.0);
        prop_assert!(most <= 3, "{most}");
    }

    #[test]
    fn any_part_at_any_scale_is_nearly_the_same(
        size in [200..300u32, 200..300u32], sampling in samplings(), restart_interval in 0..5u16,
        corner in [0.0..0.5, 0.0..0.5], scale in 0.05..1.2,
    ) {
        let file = encoded(&photo(size, 8), 90, sampling, restart_interval);
        let (mean, _) = difference(&file, rect(corner[0], corner[1], 0.5, 0.5), scale);
        prop_assert!(mean < 2.0, "{mean}");
    }

    #[test]
    fn a_scan_that_lacks_a_byte_is_not_indexed(sampling in samplings(), restart_interval in 0..5u16, cut: Index) {
        let file = encoded(&photo([40, 40], 60), 90, sampling, restart_interval);
        let without_end = &file[..file.len() - EOI.len()];
        prop_assert!(indexed(without_end).is_some());
        prop_assert!(indexed(&without_end[..cut.index(without_end.len() - 1)]).is_none());
    }

    #[test]
    fn no_damage_makes_it_panic(sampling in samplings(), byte: u8) {
        let file = encoded(&photo([24, 17], 60), 90, sampling, 1);
        let mut survivors = 0;
        for at in (usize::from(byte % 4)..file.len()).step_by(4) {
            let mut damaged = file.clone();
            damaged[at] = byte;
            let Some(source) = indexed(&damaged) else { continue };
            source.view(ALL, source.size(), Filter::Box);
            survivors += 1;
        }
        prop_assert!(survivors > 0);
    }
}
