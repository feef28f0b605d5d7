//! Pictures that are blank, blurred, or that deserve a look.

use crate::art::{Art, Background, Crop, Doubt, Finish, LEAST_DPI, Refused, Sharpness, Thumbnail};
use crate::base::problem::{Code, Place, Problem, Sink};
use crate::deck::{Deck, Face};
use crate::words::{Message, Value, say};

/// A face, and its position in the deck.
type Numbered<'a> = (usize, &'a Face);

pub fn blanks(deck: &Deck, sink: &mut Sink) {
    for (index, face) in deck.faces.iter().enumerate() {
        let Some(thumbnail) = face.art.thumbnail.as_ref().filter(|it| it.is_one_colour()) else {
            continue;
        };
        let (file, hint) = (face.file.name(), say::blank::HINT);
        let problem = if thumbnail.is_white() {
            Problem::error(Code::BlankArt, say::blank::White { file }, hint)
        } else {
            Problem::warning(Code::BlankArt, say::blank::OneColour { file }, hint)
        };
        sink.push(problem.on_page(face.page).at(face.place.clone()).about(index, &face.name));
    }
    for team in &deck.teams {
        let thumbnail = team.back.as_ref().and_then(|back| back.art().thumbnail.as_ref());
        if thumbnail.is_some_and(Thumbnail::is_white) {
            let message = say::blank::Back { team: &team.name };
            let problem = Problem::warning(Code::BlankArt, message, say::blank::BACK_HINT);
            sink.push(problem.at(team.place.clone()));
        }
    }
}

/// Warns of each picture whose crop or cut-out the user should check.
pub fn crops(deck: &Deck, sink: &mut Sink) {
    sink.extend(
        [Doubt::NoFace, Doubt::Group, Doubt::Bystander, Doubt::LeftOut, Doubt::Outline]
            .into_iter()
            .filter_map(|it| doubt(deck, it)),
    );
    blurs(deck, sink);
    if deck
        .faces
        .iter()
        .any(|face| face.art.framing().is_some_and(|it| it.refused == Some(Refused::NoModels)))
    {
        sink.push(no_models(deck));
    }
    for (index, face) in deck.faces.iter().enumerate() {
        sink.extend(room_stays(face).map(|problem| about(problem, &[(index, face)], deck)));
        sink.extend(unused_keys(face).map(|key| {
            let message = match face.request.frame {
                Some(_) => Message::from(say::framing::UnusedOnFrame { key }),
                None => say::framing::UnusedOnSvg { key }.into(),
            };
            let problem = Problem::warning(Code::UnusedSetting, message, say::framing::UNUSED_HINT);
            about(problem.under(key), &[(index, face)], deck)
        }));
    }
}

/// The warning for a face whose background is printed, though it was to go or has been brushed.
fn room_stays(face: &Face) -> Option<Problem> {
    use say::framing::*;
    let framing = face.art.framing().filter(|it| it.background == Background::Keep)?;
    let (key, message, hint) = match framing.refused {
        Some(Refused::Nobody) => ("background", NOBODY, NOBODY_HINT),
        None if !face.request.strokes.is_empty() => ("strokes", UNBRUSHED, UNBRUSHED_HINT),
        _ => return None,
    };
    Some(Problem::warning(Code::UnusedSetting, message, hint).under(key))
}

pub fn no_models(deck: &Deck) -> Problem {
    let (message, hint) = (say::framing::NO_MODELS, say::framing::NO_MODELS_HINT);
    Problem::warning(Code::NoModels, message, hint).at(deck.place.clone())
}

/// One warning that names all the pictures that raise this `doubt`.
fn doubt(deck: &Deck, doubt: Doubt) -> Option<Problem> {
    let raises_it =
        |(_, face): &Numbered| face.art.framing().is_some_and(|it| it.doubt == Some(doubt));
    let faces: Vec<Numbered> = deck.faces.iter().enumerate().filter(raises_it).collect();
    let name = |(_, face): &Numbered| match (face.file.name(), face.page) {
        (file, Some(page)) => {
            Message::from(say::scanned::FileAndPage { file, page: page + 1 }).into()
        }
        (file, None) => file.into(),
    };
    let mut files: Vec<Value> = faces.iter().map(name).collect();
    files.dedup();
    let (message, hint) = match doubt {
        Doubt::NoFace => (Message::from(say::framing::NoFace { files }), say::framing::CHECK_HINT),
        Doubt::Group => (say::framing::Group { files }.into(), say::framing::GROUP_HINT),
        Doubt::Bystander => (say::framing::Bystander { files }.into(), say::framing::CHECK_HINT),
        Doubt::LeftOut => (say::framing::LeftOut { files }.into(), say::framing::LEFT_OUT_HINT),
        Doubt::Outline => (say::framing::Outline { files }.into(), say::framing::OUTLINE_HINT),
    };
    let problem = Problem::warning(Code::CheckCrop, message, hint).under("crop");
    (!faces.is_empty()).then(|| about(problem, &faces, deck))
}

/// Warns of pictures with too few pixels. The people from one group photo share a warning, and a
/// worksheet's reader gives its own.
fn blurs(deck: &Deck, sink: &mut Sink) {
    let is_blurred =
        |(_, face): &Numbered| face.request.frame.is_none() && blur(&face.art).is_some();
    let mut blurred: Vec<Numbered> = deck.faces.iter().enumerate().filter(is_blurred).collect();
    while let Some(&(_, first)) = blurred.first() {
        let is_same_photo =
            |(_, face): &mut Numbered| (&face.file, face.page) == (&first.file, first.page);
        let faces: Vec<Numbered> = blurred.extract_if(.., is_same_photo).collect();
        let blurs = faces.iter().filter_map(|(_, face)| blur(&face.art));
        let worst = blurs.min_by(|a, b| a.dpi.total_cmp(&b.dpi));
        let problem = worst.map(|worst| low_resolution(worst, faces.len()).on_page(first.page));
        let problem = problem.map(|problem| problem.at(first.file.path().map(Place::file)));
        sink.extend(problem.map(|problem| about(problem, &faces, deck)));
    }
    for team in &deck.teams {
        let blur = team.back.as_ref().and_then(|back| blur(back.art()));
        sink.extend(blur.map(|blur| low_resolution(blur, 1).at(team.place.clone()).under("back")));
    }
}

fn blur(art: &Art) -> Option<Sharpness> {
    /// The share by which a resolution may fall short before anybody sees it.
    const LEEWAY: f64 = 0.1;
    Some(art.framing()?.sharpness).filter(|sharpness| sharpness.dpi < (1.0 - LEEWAY) * LEAST_DPI)
}

pub fn is_blurred(art: &Art) -> bool {
    blur(art).is_some()
}

fn low_resolution(Sharpness { pixels, dpi }: Sharpness, count: usize) -> Problem {
    let (width, height, dpi) = (pixels.w.round(), pixels.h.round(), dpi.round());
    let (message, hint): (Message, Message) = if count == 1 {
        let hint = say::framing::BlurredHint { least: LEAST_DPI };
        (say::framing::Blurred { width, height, dpi }.into(), hint.into())
    } else {
        let hint = say::framing::TooSmallHint { least: LEAST_DPI };
        (say::framing::TooSmall { count, dpi }.into(), hint.into())
    };
    Problem::warning(Code::LowResolution, message, hint)
}

/// The warning for a face's keys that do nothing: an SVG is always drawn whole and as it is, and a
/// worksheet's frame is always a drawing.
fn unused_keys(face: &Face) -> impl Iterator<Item = &'static str> {
    let request = &face.request;
    let is_svg = face.art.framing().is_none() && face.art.thumbnail.is_some();
    let implied = if request.crop == Crop::None { Finish::None } else { Finish::Auto };
    let sets_finish = request.finish != implied && request.finish != Finish::Auto;
    let is_frame = request.frame.is_some() && face.art.framing().is_some();
    let unused = [
        ("crop", is_svg && request.crop != Crop::Auto),
        ("brightness", is_svg && request.brightness != 0.0),
        ("strokes", is_svg && !request.strokes.is_empty()),
        ("finish", sets_finish && (is_svg || (is_frame && request.finish != Finish::Drawing))),
    ];
    unused.into_iter().filter_map(|(key, is_unused)| is_unused.then_some(key))
}

fn about(problem: Problem, faces: &[Numbered], deck: &Deck) -> Problem {
    let place = if let [(_, face)] = faces { &face.place } else { &deck.place };
    let name = |problem: Problem, (index, face): &Numbered| problem.about(*index, &face.name);
    faces.iter().fold(problem.at(place.clone()), name)
}
