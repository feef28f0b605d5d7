use proptest::option::of as maybe;
use proptest::prelude::*;
use proptest::sample::select;

use super::keys::{PrintKeys, TopKeys};
use super::notation::{Brightness, Offset, Paper, Scale};
use super::*;
use crate::art::{Background, Crop, Finish, Ink};
use crate::base::colour::Rgb;
use crate::base::geom::{point, rect, size};
use crate::base::keyword::Keyword;
use crate::deck::Pose;
use crate::deck::print::Backs;
use crate::people::BrushStroke;
use crate::people::Paint;
use crate::words::Language;
use crate::words::spelling::tidy;

/// A hand-typed deck file, with the mistakes that are forgiven and each of TOML's ways to write a
/// table.
const PERSONAL: &str = r##"# Mia's birthday
title   =   'Têtes'   # she chose it

cards = { captions = "yes",  large = "6,35 x 8,89 cm" }  # inline

[print]
# the school's printer
paper = "Letter"
back_offset = [ 1.50,
    -0.5 ] # measured twice

[[color]]
ink = "#03C"
[[colour]]  # the other spelling
name = "green"

# Grandpa
[[face]]
art = "art\fish.svg" # from Windows
name = "Papi"
[face.pose]
eyes = "shut"

# Mia
[[face]]
name = "Papi"
art = "art\new.jpg"
# the end"##;

fn read(bytes: &[u8]) -> Manuscript {
    let mut sink = Sink::default();
    let manuscript = Manuscript::read(Path::new(DECK_FILE), bytes, &mut sink);
    assert_eq!(sink.finish(), [], "{}", String::from_utf8_lossy(bytes));
    manuscript.unwrap()
}

fn keyword<K: Keyword + std::fmt::Debug>() -> impl Strategy<Value = Option<K>> {
    maybe(select(K::ALL).prop_map(|(_, value)| value))
}

fn name() -> impl Strategy<Value = Option<Name>> {
    maybe(r#"[a-zé"'\\#=\[\]{}\u{1}\u{7f}я😀 ]{0,9}"#.prop_map(|name| Name(tidy(&name))))
}

fn face() -> impl Strategy<Value = FaceKeys> {
    let part = (0.0..0.5, 0.01..0.5).prop_map(|(x, w)| Crop::Part(rect(x, 0.0, w, 1.0)));
    let crop = prop_oneof![Just(Crop::Auto), Just(Crop::None), part];
    let pose = ("[a-z .é]{1,5}", "[a-z\"]{1,5}").prop_map(|(k, v)| Pose::new(vec![(tidy(&k), v)]));
    let art = r#"[a-c"'\\#]{1,4}"#.prop_map(|art| Some(Link(art)));
    let points = prop::collection::vec((0.0..1.0, 0.0..1.0).prop_map(|(x, y)| point(x, y)), 0..3);
    let stroke = (select(Paint::ALL), 0.0..1.0, points)
        .prop_map(|((_, paint), radius, points)| BrushStroke { paint, radius, points });
    let strokes = maybe(prop::collection::vec(stroke, 0..3));
    let look = (keyword::<Finish>(), keyword::<Background>(), maybe(-1.0..1.0), strokes);
    (name(), art, maybe(crop), maybe(-360.0..360.0), look, maybe(pose)).prop_map(
        |(name, art, crop, rotate, (finish, background, brightness, strokes), pose)| FaceKeys {
            background,
            strokes,
            brightness: brightness.map(Brightness),
            rotate: rotate.map(Angle),
            ..FaceKeys { name, art, crop, finish, pose, ..FaceKeys::default() }
        },
    )
}

prop_compose! {
    fn deck()(
        title in name(), cover in maybe(prop::collection::vec(name(), 0..3)),
        language in maybe(select(Language::all().collect::<Vec<_>>())),
        paper in maybe((500..9000, 500..9000)), offset in maybe((-9.0..9.0, -9.0..9.0)),
        backs in keyword::<Backs>(), ink in keyword::<Ink>(), captions: Option<bool>,
        draw in maybe(1..99usize), scale in maybe(90.0..110.0),
        colours in prop::collection::vec((name(), any::<Option<[u8; 3]>>()), 0..4),
        faces in prop::collection::vec(face(), 0..5),
    ) -> DeckFile {
        let mut file = DeckFile { faces, ..DeckFile::default() };
        let cover = cover.map(|names| names.into_iter().flatten().collect());
        file.top = TopKeys { title, cover, language, ..file.top };
        file.print = PrintKeys { backs, ink, ..file.print };
        file.print.paper = paper.map(|(w, h)| Paper(size(f64::from(w) / 10.0, f64::from(h) / 10.0)));
        file.print.back_offset = offset.map(|(x, y)| Offset(point(x, y)));
        file.print.scale = scale.map(|across| Scale([across, 100.0]));
        (file.cards.captions, file.rules.draw) = (captions, draw.map(Count));
        let colour = |(name, ink): (_, Option<_>)| ColourKeys { name, ink: ink.map(Rgb), back: None };
        file.colours = colours.into_iter().map(colour).collect();
        file
    }
}

type Saver = fn(&str) -> Vec<u8>;

const SAVERS: [Saver; 5] = [
    |text| text.into(),
    |text| format!("\u{feff}{}\n", text).replace('\n', "\r\n").into(),
    |text| text.replace('\n', "\r").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
];

/// A test case: a function that sets a key, a piece of the file before that, and the same piece
/// after.
type Change = (fn(&mut DeckFile, String), &'static str, &'static str);

const CHANGES: [Change; 6] = [
    (|file, text| file.top.title = Some(Name(text)), "'Têtes'", "\"@\""),
    (|file, _| file.cards.captions = Some(false), "\"yes\"", "false"),
    (|file, _| file.print.paper = Some(Paper(size(210.0, 297.0))), "\"Letter\"", "\"a4\""),
    (|file, _| file.colours[0].ink = Some(Rgb::WHITE), "#03C", "#ffffff"),
    (|file, text| file.faces[1].name = Some(Name(text)), "Papi\"\nart", "@\"\nart"),
    (|file, text| file.colours[1].back = Some(Link(text)), "green\"", "green\"\nback = \"@\""),
];

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn any_deck_saved_over_any_file_is_read_back(first in deck(), second in deck(), saver in 0..5usize) {
        let inline = "face = [{ art = 'a' }, { art = 'b' }]\nrules.draw = 3\n[colour]\nname = 'x'";
        for start in ["", embedded::STARTER, PERSONAL, inline] {
            let mut bytes = SAVERS[saver](start);
            for wanted in [&first, &second] {
                bytes = read(&bytes).saved(wanted);
                prop_assert_eq!(&read(&bytes).file, wanted);
            }
            let text = crate::base::encoding::decode(&bytes);
            // The starter's examples go once their keys are set.
            for comment in start.lines().filter(|line| line.starts_with('#') && !line.contains(" = ")) {
                prop_assert!(text.contains(comment), "“{comment}” is not in {text}");
            }
        }
    }

    #[test]
    fn changing_one_key_leaves_every_other_line(
        (change, from, to) in select(&CHANGES[..]), save in select(&SAVERS[..]), text in "[a-zé]{1,9}",
    ) {
        let manuscript = read(&save(PERSONAL));
        let mut file = manuscript.file.clone();
        change(&mut file, text.clone());
        let expected = manuscript.text.replace(from, &to.replace('@', &text));
        prop_assert_eq!(String::from_utf8(manuscript.saved(&file)).unwrap().trim_end().to_owned(), expected.trim_end());
    }
}

#[test]
fn a_moved_face_takes_its_comments_along() {
    let manuscript = read(PERSONAL.as_bytes());
    let mut file = manuscript.file.clone();
    file.faces.reverse();
    let text = String::from_utf8(manuscript.saved(&file)).unwrap();
    let at = |words: &str| text.find(words).unwrap();
    let order = ["# Mia\n", "art/new.jpg", "# Grandpa", "# from Windows", "[face.pose]"];
    assert!(order.map(at).is_sorted(), "{text}");
}
