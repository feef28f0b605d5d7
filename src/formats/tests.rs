//! What only the editor calls, and what needs a second decoder.

use super::*;

macro_rules! cases {
    ($($name:literal),*) => {
        [$(&include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/cases/", $name))[..]),*]
    };
}

fn every_page(file: &[u8]) -> Vec<RgbaImage> {
    let kind = Kind::of(file);
    let page = |page| open(kind, file, page, &mut Sink::default()).unwrap();
    let whole = |source: Source| source.view(ALL, source.size(), Filter::Box);
    (0..pages(kind, file).unwrap()).map(page).map(whole).collect()
}

#[test]
fn private_tags_go_and_the_picture_stays() {
    let has_secret = |file: &[u8]| memchr::memmem::find(file, b"SECRET").is_some();
    let tagged = cases![
        "private/photo.jpg",
        "private/photo.png",
        "private/photo.webp",
        "private/photo.gif",
        "private/photo.tif",
        "private/photo.pdf",
        "private/photo.heic"
    ];
    let others = cases!["gamma.png", "tiff/three-pages.tif", "tiff/big-alpha.tif", "hdr-pq.heic"];
    assert!(tagged.into_iter().all(has_secret));
    let is_built_in = |file: &&[u8]| cfg!(feature = "heic") || Kind::of(file) != Kind::Heic;
    for file in tagged.into_iter().chain(others).filter(is_built_in) {
        let with_video = [file, b"\0\0\0\x0efreeSECRET"].concat();
        let stripped = without_private_tags(&with_video, &|_| true).unwrap();
        assert!(!has_secret(&stripped), "{:?}", Kind::of(file));
        assert!(every_page(&stripped) == every_page(file), "{:?}", Kind::of(file));
        assert_eq!(pixel_count(&stripped), Some(every_page(file)[0].pixels().len() as u64));
    }
}

#[test]
fn what_follows_a_jpeg_with_no_end_marker_goes_too() {
    let [file] = cases!["private/photo.jpg"];
    let with_trailer = [&file[..file.len() - 2], b"SECRET"].concat();
    assert_eq!(
        without_private_tags(&with_trailer, &|_| true),
        without_private_tags(file, &|_| true)
    );
}

#[test]
fn only_a_photo_that_is_decoded_whole_is_huge() {
    let [file] = cases!["private/photo.jpg"];
    let frame = memchr::memmem::find(file, &[0xff, 0xc0]).unwrap();
    let mut vast = file.to_vec();
    vast[frame + 5..frame + 9].fill(0x20);
    assert!(!is_huge(Kind::Jpeg, &vast));
    // Now it is progressive.
    vast[frame + 1] = 0xc2;
    assert!(is_huge(Kind::Jpeg, &vast));
}

#[cfg(feature = "heic")]
#[test]
fn a_grid_of_tiles_is_joined_and_turned_as_heifer_does_it() {
    let slopes = image::RgbImage::from_fn(530, 70, |x, y| [(x / 3) as u8, 3 * y as u8, 90].into());
    let plain = heifer::encode_rgb8(530, 70, &slopes, &Default::default()).unwrap();
    for (name, turns) in [(b"irot", 0..4), (b"imir", 0..2)] {
        for turn in turns {
            // The picture can do without its last `pixi`, which makes room for another property.
            let at = memchr::memmem::rfind(&plain, b"pixi").unwrap();
            let file = [&plain[..at], name, &[turn], &plain[at + 5..]].concat();
            let theirs = heifer::decode_rgba8(&file, &Default::default()).unwrap();
            let ours = &every_page(&without_private_tags(&file, &|_| true).unwrap())[0];
            assert_eq!(ours.dimensions(), (theirs.width, theirs.height));
            assert!(ours.iter().zip(theirs.data).all(|(a, b)| a.abs_diff(b) < 10), "{turn}");
        }
    }
}
