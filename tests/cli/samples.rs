//! Real photos and editors' files by others, where `../shared/samples` is beside the project.

use std::path::PathBuf;

use crate::support::*;

/// Each sample's path and right result, from the manifest.
fn samples() -> Vec<(PathBuf, String)> {
    let folder = project("../shared/samples");
    let manifest = std::fs::read_to_string(folder.join("MANIFEST.tsv")).unwrap_or_default();
    let rows = manifest.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    rows.filter(|row| cfg!(feature = "heic") || !row[0].starts_with("heic"))
        .map(|row| (folder.join(row[0]), row[4].to_owned()))
        .collect()
}

/// The numbers that follow `label` in a right result.
fn numbers(result: &str, label: &str) -> Option<Vec<f64>> {
    result
        .split_once(label)?
        .1
        .split([' ', ';'])
        .next()?
        .split([',', 'x'])
        .map(|number| number.parse().ok())
        .collect()
}

#[test]
fn each_sample_has_its_shape_and_its_colours() {
    for (path, result) in samples() {
        let desk = Desk::new();
        desk.write("sample", std::fs::read(&path).unwrap())
            .deck("[[face]]\nart = \"sample\"\ncrop = \"none\"");
        if result.contains("refused") {
            assert_says(only(&desk.problems(""), "unreadable-art"), "AVIF");
            continue;
        }
        let problems = desk.build("")["problems"].as_array().unwrap().clone();
        assert!(
            codes(&problems).iter().all(|&code| code == "low-resolution"),
            "{path:?}: {problems:?}"
        );
        let Some(size) = numbers(&result, "upright ") else { continue };
        let pdf = lopdf::Document::load_mem(&desk.read("out/cards.pdf")).unwrap();
        let stored = pdf.objects.values().find_map(|object| {
            object.as_stream().ok().filter(|stream| stream.content.starts_with(b"\xff\xd8"))
        });
        let mut decoder =
            zune_jpeg::JpegDecoder::new(std::io::Cursor::new(&stored.unwrap().content));
        let (pixels, (width, height)) = (decoder.decode().unwrap(), decoder.dimensions().unwrap());
        assert!((width as f64 / height as f64 * size[1] / size[0] - 1.0).abs() < 0.01, "{path:?}");
        for (channel, exact) in numbers(&result, "mean sRGB ").into_iter().flatten().enumerate() {
            let mean =
                pixels.iter().skip(channel).step_by(3).map(|&value| f64::from(value)).sum::<f64>()
                    / (width * height) as f64;
            assert!((mean - exact).abs() < 2.5, "{path:?}: {mean} for {exact}");
        }
    }
}

#[test]
fn each_face_is_kept_with_room_round_it() {
    for (path, result) in samples() {
        let Some(face) = numbers(&result, "fractions = ") else { continue };
        let desk = Desk::new();
        desk.write("shots/sample", std::fs::read(&path).unwrap()).ok("init deck --from shots");
        let deck: toml::Table = toml::from_slice(&desk.read("deck/deck.toml")).unwrap();
        let crop: Vec<f64> = deck["face"][0]["crop"]
            .as_array()
            .unwrap()
            .iter()
            .map(|number| number.as_float().unwrap())
            .collect();
        for axis in 0..2 {
            let room = 0.3 * face[axis + 2];
            let (start, end) =
                ((face[axis] - room).max(0.0), (face[axis] + face[axis + 2] + room).min(1.0));
            assert!(
                crop[axis] <= start + 0.01 && crop[axis] + crop[axis + 2] >= end - 0.01,
                "{path:?}: {crop:?}"
            );
        }
        let is_group =
            ["classroom", "laos"].iter().any(|name| path.to_string_lossy().contains(name));
        assert_eq!(crop == [0.0, 0.0, 1.0, 1.0], is_group, "{path:?}");
    }
}

#[test]
fn photos_that_differ_in_one_digit_are_not_duplicates() {
    let (desk, mut count) = (Desk::new(), 0);
    for (path, _) in samples().iter().filter(|(_, result)| result.contains("digit")) {
        count += 1;
        desk.write(&format!("shots/{count}.jpg"), std::fs::read(path).unwrap());
    }
    assert!(count == 0 || !codes(&desk.problems("shots --fill")).contains(&"duplicate-face"));
}
