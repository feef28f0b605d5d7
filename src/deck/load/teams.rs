//! Teams' names, inks and backs.

use super::draft::Draft;
use super::links;
use super::pictures::{Cut, Selection};
use crate::art::{Background, Doubt, Finish, Request};
use crate::base::colour::Rgb;
use crate::base::problem::Sink;
use crate::deck::file::{CardStyle, ColourKeys};
use crate::deck::palette::{self, INKS};
use crate::deck::{ArtFile, Back, Team};
use crate::formats::Kind;
use crate::words::spelling::folded;
use crate::words::{Wording, say};

/// The least distance in Oklab between a team colour chosen automatically and those that the deck
/// sets.
const CLEAR_DISTANCE: f64 = 0.12;

/// The picture on each colour's back, if it has one.
pub fn backs(draft: &Draft, sink: &mut Sink) -> Vec<Option<ArtFile>> {
    let back = |(index, keys): (usize, &ColourKeys)| {
        sink.take(links::picture(draft, keys.back.as_ref()?, &format!("colour.{index}.back")))
    };
    draft.file.colours.iter().enumerate().map(back).collect()
}

/// The two crops to make of a back's picture: whole, and framed on a person, who could be cut out.
/// If one of the `faces` is the same picture, the background that it removes is removed here too.
pub fn selections(file: &ArtFile, usual: &Request, faces: &[Selection]) -> [Selection; 2] {
    let removes = |it: &&Request| match it.background {
        Background::Keep => false,
        Background::Auto if it.strokes.is_empty() => usual.background == Background::Keep,
        _ => true,
    };
    let same = faces.iter().filter(|face| face.file == *file).map(|face| &face.request);
    let of_a_face = same.filter(removes).max_by_key(|it| it.strokes.len()).cloned();
    let portrait = of_a_face.unwrap_or(Request { finish: Finish::Photo, ..usual.clone() });
    [Request::untouched(usual.window), portrait].map(|request| Selection {
        file: file.clone(),
        page: Some(0),
        request,
        splits_groups: false,
    })
}

/// A team's back, made from the two `cuts` of its picture that [`selections`] asked for.
pub fn back(
    draft: &Draft,
    file: &ArtFile,
    cuts: &mut impl Iterator<Item = Vec<Cut>>,
    cards: CardStyle,
    sink: &mut Sink,
) -> Option<Back> {
    /// How far a picture's proportions may differ from a card's, to be taken for a whole back
    /// design. No camera's picture is that near.
    const SAME_SHAPE: f64 = 0.02;
    let [whole, portrait] = [(); 2].map(|()| cuts.next()?.pop());
    let Cut { art: whole, problems, .. } = whole?;
    sink.extend(problems);
    let portrait = portrait.map(|cut| cut.art);
    let framing = portrait.as_ref().and_then(|art| art.framing());
    let shows_a_face = framing.is_some_and(|it| it.doubt != Some(Doubt::NoFace));
    let head = file.path().and_then(|path| draft.files.head(path, Kind::HEAD).ok());
    let is_from_a_camera = head
        .is_some_and(|head| matches!(Kind::of(&head), Kind::Jpeg | Kind::Heic))
        && (whole.picture.size.aspect() - cards.large.aspect()).abs() > SAME_SHAPE;
    let loses_room = framing.is_some_and(|it| it.background != Background::Keep);
    Some(match portrait.filter(|_| loses_room) {
        Some(person) => Back::Photo(person),
        None if whole.is_photograph() || shows_a_face || is_from_a_camera => Back::Photo(whole),
        None => Back::Design(whole),
    })
}

/// The deck's teams. With no entries, they are the game's own red and green.
pub fn settle(draft: &Draft, backs: Vec<Option<Back>>, wording: &Wording) -> Vec<Team> {
    let usual = [ColourKeys::default(), ColourKeys::default()];
    let entries = if draft.file.colours.is_empty() { &usual[..] } else { &draft.file.colours };
    let chosen: Vec<Option<Rgb>> = entries.iter().map(chosen_ink).collect();
    let is_clear = |ink: &Rgb| chosen.iter().flatten().all(|it| it.distance(*ink) > CLEAR_DISTANCE);
    let mut spare_inks = INKS.into_iter().map(|(_, ink)| ink).filter(is_clear);
    let mut taken: Vec<String> = entries.iter().filter_map(typed_name).map(folded).collect();

    let team = |(index, keys): (usize, &ColourKeys)| {
        let ink = chosen[index].or_else(|| spare_inks.next()).unwrap_or(Rgb::GREY);
        let name = typed_name(keys).unwrap_or_else(|| nearest_free_name(ink, &mut taken));
        let english = palette::known(name).map(|(english, _)| english);
        let label = english.and_then(|english| {
            let usual = || wording.language.look_up(say::colours::ALL, english);
            wording.own("colours", english).or_else(usual)
        });
        Team {
            name: name.to_owned(),
            label: label.unwrap_or(name).to_owned(),
            ink,
            back: backs.get(index).cloned().flatten(),
            place: draft.place_of(&format!("colour.{index}")),
        }
    };
    entries.iter().enumerate().map(team).collect()
}

fn typed_name(keys: &ColourKeys) -> Option<&str> {
    keys.name.as_ref().map(|name| name.0.as_str()).filter(|name| !name.is_empty())
}

/// A team's ink, as chosen by `ink`, or else by a name that is a colour's.
fn chosen_ink(keys: &ColourKeys) -> Option<Rgb> {
    keys.ink.or_else(|| {
        let name = typed_name(keys)?;
        // A team called "Bee" is not #bbeeee.
        let is_like_hex = name.chars().all(|c| c.is_ascii_hexdigit());
        let from_css = || palette::parse(name).filter(|_| !is_like_hex);
        palette::known(name).map(|(_, ink)| ink).or_else(from_css)
    })
}

fn nearest_free_name(ink: Rgb, taken: &mut Vec<String>) -> &'static str {
    let free = INKS.into_iter().filter(|(name, _)| !taken.iter().any(|taken| taken == name));
    let nearest = free.min_by(|a, b| ink.distance(a.1).total_cmp(&ink.distance(b.1)));
    let name = nearest.map_or("", |(name, _)| name);
    taken.push(name.into());
    name
}
