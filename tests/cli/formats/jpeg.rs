//! A valid JPEG is never called damaged, and a damaged one is never printed in silence.

use crate::support::pictures::*;
use crate::support::*;

const ORANGE: [u8; 3] = [245, 150, 40];

#[track_caller]
pub fn assert_orange(file: &[u8]) {
    assert_within(colour_at(&printed(file), 0.5, 0.5), ORANGE, 25);
}

/// A feeder's scan, with each height that such a scanner puts in the header before it knows.
pub fn with_height_last() -> [Vec<u8>; 2] {
    [[0xff; 2], [0; 2]].map(|height| {
        let mut file = case("height-last.jpg");
        let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
        file[frame + 5..frame + 7].copy_from_slice(&height);
        file
    })
}

#[test]
fn a_height_given_at_the_end_is_read() {
    with_height_last().iter().for_each(|file| assert_orange(file));
}

#[test]
fn rare_sampling_is_not_called_damage() {
    assert_refused(&case("sampled-3-by-1.jpg"), "unreadable-art", "a rare kind of compression");
}

#[test]
fn bytes_lost_from_a_progressive_scan_are_reported() {
    let whole = jpeg_with(&rendered(&smiley(2), 400), |jpeg| jpeg.set_progressive(true));
    printed(&whole);
    for tenths in [2, 4, 6, 8] {
        let mut file = whole.clone();
        let at = file.len() * tenths / 10;
        file.drain(at..at + 64);
        assert!(codes(&deck_of(&file).problems("")).contains(&"unreadable-art"), "{tenths}");
    }
}
