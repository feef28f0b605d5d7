//! The deck as the page sees it.

use super::edit::calibration;
use super::history::Direction;
use super::problems;
use super::protocol::{
    self, BuiltIn, Choice, Choices, Cropping, FaceKind, Fractions, Layout, State, Words,
};
use super::session::Session;
use super::view::{Contents, grimace, stem};
use crate::art::{Background, Crop};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, Transform};
use crate::base::keyword::Keyword;
use crate::base::limits;
use crate::base::problem::Problem;
use crate::compose::area_under_caption;
use crate::deck::file::{CardStyle, DeckFile, FaceKeys, Notation, Section};
use crate::deck::load::built_in;
use crate::deck::palette::INKS;
use crate::deck::{CardLayout, Face, Pack, Team};
use crate::draw::pixels::ALL;
use crate::job::Target;
use crate::people::HAS_MODELS;
use crate::words::{Language, say};

pub fn words(language: Language) -> Words {
    let english = Language::default().table(say::page::ALL);
    let words = english.chain(language.table(say::page::ALL)).collect();
    Words { language: language.code(), words }
}

pub fn of(session: &mut Session) -> State {
    let (view, language) = (session.view(), session.language());
    let (contents, locale) = (view.contents.as_ref(), session.setup.store.world().locale());
    let typed = contents.map(|contents| contents.file().clone()).unwrap_or_default();
    let mut in_force = DeckFile::defaults(locale).overruled_by(&typed);
    in_force.rules = typed.rules.settled().into();
    let mut state = State {
        revision: view.revision.clone(),
        language: language.code(),
        folder: session.setup.shown_folder.clone(),
        readable: contents.is_some(),
        printable: contents.is_some() && !view.problems.iter().any(Problem::is_error),
        is_from_before_cut_outs: HAS_MODELS
            && typed.cards.background.is_none()
            && contents.is_some_and(|it| it.deck.faces.iter().any(|face| face.art.is_photograph())),
        is_hand_picked: typed.top.fill == Some(false),
        can_undo: session.history.next(Direction::Back).is_some(),
        can_redo: session.history.next(Direction::Forward).is_some(),
        settings: in_force.values(),
        readings: calibration::readings(in_force.print.settled(locale)),
        layout: layout(in_force.cards.settled(locale)),
        teams: Vec::new(),
        faces: Vec::new(),
        missing: 0,
        sheets: 0,
        cover: Vec::new(),
        problems: problems::worded(&view.problems, contents, language),
        gallery: gallery(contents, language),
        choices: choices(language),
        links: links(&typed),
    };
    if let Some(contents @ Contents { deck, ids, .. }) = contents {
        state.teams = deck.teams.iter().zip(&contents.back_versions).map(team).collect();
        state.faces = (0..deck.faces.len()).map(|place| face(contents, place)).collect();
        let kept = if state.is_hand_picked { deck.faces.len() } else { deck.own_faces() };
        state.missing = deck.rules.faces.saturating_sub(kept);
        state.sheets = contents.sheets;
        state.cover = deck.cover.iter().map(|&place| ids[place].clone()).collect();
    }
    state
}

fn layout(CardStyle { large, small, .. }: CardStyle) -> Layout {
    let CardLayout { window, stage, .. } = CardLayout::new(large);
    Layout {
        large: [large.w, large.h],
        small: [small.w, small.h],
        window: share(window, large),
        stage: share(stage, large),
        aspect: window.size().aspect(),
    }
}

fn share(part: Rect, card: Size) -> Fractions {
    Transform::between(card.rect(), ALL).bounds(part).into()
}

fn team((team, version): (&Team, &String)) -> protocol::Team {
    protocol::Team {
        label: team.label.clone(),
        ink: hex(team.ink),
        has_own_back: team.back.is_some(),
        version: version.clone(),
    }
}

fn face(contents: &Contents, place: usize) -> protocol::Face {
    let (deck, face) = (&contents.deck, &contents.deck.faces[place]);
    let framing = face.art.framing();
    protocol::Face {
        id: contents.ids[place].clone(),
        version: contents.front_versions[place].clone(),
        picture: contents.picture(place),
        name: face.name.clone(),
        named: face.prints_name,
        kind: kind(face),
        grimace: grimace(face),
        has_pose: face.pose.is_some(),
        crop: framing.map(|framing| framing.crop.into()),
        under_caption: area_under_caption(deck, face).map(|area| share(area, deck.cards.large)),
        cropping: match face.request.crop {
            Crop::Auto => Cropping::Auto,
            Crop::None => Cropping::None,
            Crop::Part(_) => Cropping::Part,
        },
        rotate: framing.map(|framing| framing.rotate).or(face.request.rotate).unwrap_or(0.0),
        finish: face.request.finish.word(),
        brightness: face.request.brightness,
        background: framing.map_or(Background::Keep, |framing| framing.background).word(),
        has_strokes: !face.request.strokes.is_empty(),
    }
}

fn kind(face: &Face) -> FaceKind {
    match face.art.framing() {
        _ if face.is_built_in() => FaceKind::BuiltIn,
        _ if face.art.thumbnail.is_none() => FaceKind::Unreadable,
        _ if face.request.frame.is_some() => FaceKind::Frame,
        Some(_) => FaceKind::Photo,
        None => FaceKind::Svg,
    }
}

fn gallery(contents: Option<&Contents>, language: Language) -> Vec<BuiltIn> {
    let entry = |model: &built_in::BuiltIn| {
        let face = contents.and_then(|Contents { deck, ids, .. }| {
            let place = deck.faces.iter().position(|face| stem(face) == Some(model.stem()))?;
            Some(ids[place].clone())
        });
        BuiltIn { stem: model.stem(), name: model.name(language).into(), face }
    };
    let pack = contents.and_then(|contents| contents.file().top.pack).unwrap_or(Pack::Classic);
    built_in::by_preference(pack, Pack::FACES).into_iter().map(entry).collect()
}

fn choices(language: Language) -> Choices {
    let of_faces = FaceKeys::KEYS.iter().map(|key| (format!("face.{}", key.name), key));
    let choice = |value: String, label: Option<&str>| Choice {
        label: label.unwrap_or(&value).into(),
        value,
    };
    let tongue =
        |it: Language| choice(it.code().into(), it.look_up(say::page::ALL, "language.own"));
    let ink = |(name, ink)| choice(hex(ink), language.look_up(say::colours::ALL, name));
    Choices {
        domains: DeckFile::keys()
            .chain(of_faces)
            .map(|(path, key)| (path, (key.domain)()))
            .collect(),
        languages: Language::all().map(tongue).collect(),
        inks: INKS.map(ink).into(),
        most_teams: limits::COLOURS,
        has_models: HAS_MODELS,
        exports: Target::ALL.iter().map(|&(word, _)| word).collect(),
    }
}

fn links(file: &DeckFile) -> Vec<String> {
    let faces = file.faces.iter().map(|face| &face.art);
    let backs = file.colours.iter().map(|colour| &colour.back);
    faces
        .chain(backs)
        .chain([&file.cards.font, &file.top.words])
        .flatten()
        .map(|link| link.0.clone())
        .collect()
}

fn hex(ink: Rgb) -> String {
    ink.write().as_str().unwrap_or_default().into()
}
