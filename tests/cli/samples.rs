//! Real photos and editors' files by others, from `../shared/samples`.

use std::path::PathBuf;

use crate::support::pictures::*;
use crate::support::*;

/// Each sample's path and right result, from the manifest.
pub fn samples() -> Vec<(PathBuf, String)> {
    let folder = project("../shared/samples");
    let manifest = std::fs::read_to_string(folder.join("MANIFEST.tsv")).expect("no samples");
    let rows = manifest.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    rows.filter(|row| cfg!(feature = "heic") || !row[0].starts_with("heic"))
        .map(|row| (folder.join(row[0]), row[4].to_owned()))
        .collect()
}

/// The numbers that follow `label` in a right result.
pub fn numbers(result: &str, label: &str) -> Option<Vec<f64>> {
    let list = result.split_once(label)?.1.split([' ', ';']).next()?;
    list.split([',', 'x']).map(|number| number.parse().ok()).collect()
}

#[test]
#[ignore = "needs ../shared/samples"]
fn each_sample_has_its_shape_and_its_colours() {
    let (mut shapes, mut colours) = (0, 0);
    for (path, result) in samples() {
        let file = std::fs::read(&path).unwrap();
        if result.contains("refused") {
            assert_refused(&file, "unreadable-art", "AVIF");
            continue;
        }
        let Some(size) = numbers(&result, "upright ") else {
            let desk = Desk::new();
            desk.write("picture", &file).deck("[[face]]\nart = \"picture\"");
            // A photo may be small, or of several people. A drawing gives no cause to warn.
            let is_drawing = path.extension().is_some_and(|it| it == "svg" || it == "svgz");
            let mut problems = desk.problems("");
            problems.retain(|problem| is_drawing || problem["severity"] == "error");
            assert_eq!(codes(&problems), [""; 0], "{path:?}");
            continue;
        };
        let image = printed(&file);
        let aspect = f64::from(image.width()) / f64::from(image.height());
        assert!((aspect * size[1] / size[0] - 1.0).abs() < 0.01, "{path:?}");
        shapes += 1;
        for (channel, exact) in numbers(&result, "mean sRGB ").into_iter().flatten().enumerate() {
            let sum: f64 = image.pixels().map(|pixel| f64::from(pixel[channel])).sum();
            let mean = sum / image.pixels().len() as f64;
            assert!((mean - exact).abs() < 2.5, "{path:?}: {mean} for {exact}");
            colours += 1;
        }
    }
    assert!(shapes > 0 && colours > 0);
}

#[test]
#[ignore = "needs ../shared/samples"]
fn hard_pdfs_are_built_or_named() {
    let problems = |case: &str| {
        Desk::new().problems(&format!("{} --fill", project("../shared/cases").join(case).display()))
    };
    assert!(problems("pdf-soft-masks").iter().all(|it| it["severity"] == "warning"));
    assert_says(only(&problems("pdf-lost-marks"), "lost-element"), "font");
    only(&problems("pdf-too-large"), "over-limit");
}
