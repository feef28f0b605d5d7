//! The complete rules on one side of one sheet, which folds to the size of a large card.

mod folding;
mod panel;

pub use folding::Folding;
use panel::Panel;

use super::composer::Composer;
use super::parts::{CORNER, CREAM, SUN, band};
use super::{rules, scene};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, size};
use crate::draw::{Document, Frame, Page, Path, Stroke};
use crate::words::say;

/// The distance from a panel's edge to the edge of its colour, which is as far as a cut or a fold
/// may stray.
const GROUND_MARGIN: f64 = 1.6;

pub fn leaflet(composer: &Composer) -> Document {
    let folding = Folding::of(composer.deck);
    let panels = panels(composer, folding.panel);
    let pages = panels.chunks(folding.per_sheet()).map(|panels| sheet(composer, &folding, panels));
    composer.titled(&composer.say(say::files::LEAFLET), pages.collect())
}

/// The leaflet's panels, in reading order.
fn panels(composer: &Composer, size: Size) -> Vec<Frame> {
    let [rules, suggestions] = contents(composer, size);
    let mut panels = vec![cover(composer, size)];
    panels.extend(rules.into_iter().map(Panel::frame));
    panels.extend(suggestions.into_iter().map(|panel| set_apart(composer, panel.frame())));
    panels
}

/// The leaflet's panels in two lists: those of the game's own rules, and those of our suggestions.
fn contents<'a, 'deck>(composer: &'a Composer<'deck>, size: Size) -> [Vec<Panel<'a, 'deck>>; 2] {
    let panel = || Panel::new(composer, size);
    let (race, rulings) = (rules::race(composer), rules::rulings(composer));
    let two = rules::race_for_two(composer);
    let race_opening = panel().opening(&race).picture(scene::race::TABLE);
    let what_if = panel().heading(&say::rulings::TITLE).paragraph(&say::leaflet::SUGGESTIONS);
    let (what_if, rest) = what_if.rulings_that_fit(&rulings);
    let what_else = panel().rulings(rest).rulings(&rules::talking_games(composer));

    if composer.has_teams() {
        let teams = rules::teams(composer);
        let (steps, race_steps) = (&teams.steps, &race.steps);
        let rules = vec![
            race_opening,
            panel().step(&race_steps[0]).pictured(&race_steps[1]).steps(&race_steps[2..]),
            panel().opening(&teams).pictured(&steps[0]),
            panel().step(&steps[1]).pictured(&steps[2]).step(&steps[3]),
            panel().pictured(&steps[4]).steps(&steps[5..]),
        ];
        let for_two = panel().heading(&two.title).paragraph(&two.intro).steps(&two.steps);
        let for_two = for_two.picture(scene::rulings::TWO_PLAYERS);
        [rules, vec![for_two, what_if, what_else.picture(scene::rulings::TOGETHER)]]
    } else {
        let rules = vec![
            race_opening,
            panel().pictured(&race.steps[0]),
            panel().pictured(&race.steps[1]),
            panel().pictured(&race.steps[2]).pictured(&race.steps[3]),
        ];
        let suggestions = vec![
            what_if,
            what_else.picture(scene::rulings::WRONG),
            panel().opening(&two).picture(scene::rulings::TWO_PLAYERS),
            panel().steps(&two.steps).picture(scene::teams::SWAP),
        ];
        [rules, suggestions]
    }
}

fn cover(composer: &Composer, panel: Size) -> Frame {
    const DESIGN: Size = size(55.0, 82.0);
    const TITLE: Rect = band(DESIGN, 3.0, 2.0, 18.0);
    const CHAPTER: Rect = band(DESIGN, 4.0, 18.0, 23.5);
    const CHAPTER_EM: f64 = 4.2;
    const POSTER: Rect = band(DESIGN, 3.0, 24.0, 61.0);
    const CONTENTS: Rect = band(DESIGN, 2.0, 62.0, 80.0);

    let mut design = Frame::new(DESIGN);
    composer.title(&mut design, composer.ink(0), TITLE);
    let style = composer.fat(CHAPTER_EM).centred();
    design.write(&composer.say(say::files::RULEBOOK), &style, CHAPTER);
    design.fit(scene::poster(composer), POSTER);
    let style = composer.body(panel::BODY).centred();
    design.write(&composer.say(rules::contents(composer)), &style, CONTENTS);

    let mut frame = Frame::new(panel);
    composer.sunshine(&mut frame, ground(panel));
    frame.stroke(ground(panel), Stroke::new(SUN, 0.5));
    frame.fit(design, frame.rect());
    frame
}

/// Tints a leaflet panel of suggestions, so that it is not taken for one of the rules.
fn set_apart(composer: &Composer, panel: Frame) -> Frame {
    let mut frame = Frame::new(panel.size);
    frame.paint(ground(panel.size), composer.wash(CREAM), Stroke::new(SUN, 0.3));
    frame.put(panel, Point::default());
    frame
}

fn ground(panel: Size) -> Path {
    Path::rounded(panel.rect().inset(GROUND_MARGIN), CORNER - GROUND_MARGIN)
}

fn sheet(composer: &Composer, folding: &Folding, panels: &[Frame]) -> Page {
    const NOTES_EM: f64 = 3.0;
    const CUT_LINE: f64 = 0.25;
    let mut frame = Frame::new(composer.deck.print.paper.portrait());
    let outline = Rect::around(folding.room.centre(), folding.size());
    let cells = outline.cells(folding.columns, folding.per_sheet() / folding.columns, 0.0);
    for (panel, cell) in panels.iter().zip(cells) {
        frame.put(panel.clone(), cell.origin());
    }
    fold_marks(&mut frame, folding, outline);
    frame.stroke(Path::rect(outline), Stroke::new(Rgb::LINE, CUT_LINE));
    let notes = Rect { x: outline.x, w: outline.w, h: folding.notes.h - 1.0, ..folding.notes };
    frame.write(&composer.say(say::leaflet::HOW), &composer.body(NOTES_EM), notes);

    let corners = outline.corners();
    let cuts = (0..corners.len()).map(|it| [corners[it], corners[(it + 1) % corners.len()]]);
    Page { cuts: cuts.collect(), pieces: vec![outline], ..Page::from(frame) }
}

/// Draws dashes along each fold, or only at its two ends where they would cross the words.
fn fold_marks(frame: &mut Frame, folding: &Folding, outline: Rect) {
    const END: f64 = 3.0;
    let shares = |parts: usize| (1..parts).map(move |fold| fold as f64 / parts as f64);
    let [across, down] = folding.parts();
    let upright = shares(across).map(|x| [outline.at(x, 0.0), outline.at(x, 1.0)]);
    let level = shares(down).map(|y| [outline.at(0.0, y), outline.at(1.0, y)]);
    let mark = |[from, to]: [Point; 2]| {
        let end = (to - from) * (END / from.distance(to));
        match folding.folds_between_panels() {
            true => Path::line(from, to),
            false => [Path::line(from, from + end), Path::line(to, to - end)].into_iter().collect(),
        }
    };
    frame.stroke(upright.chain(level).map(mark).collect(), Stroke::new(Rgb::GREY, 0.2).dashed(1.0));
}

#[cfg(test)]
mod tests {
    use super::folding::PANELS;
    use super::*;
    use crate::art::Ink;
    use crate::words::Language;

    #[test]
    fn the_words_fit_the_smallest_panels_in_every_language() {
        let mut deck = crate::built_in_deck();
        deck.cards.large = size(44.0, 63.0);
        for (colours, ink) in [(2, Ink::Full), (2, Ink::Mono), (1, Ink::Full)] {
            deck.teams.truncate(colours);
            deck.print.ink = ink;
            for language in Language::all() {
                deck.wording = language.into();
                let composer = Composer::new(&deck);
                let [rules, suggestions] = contents(&composer, Folding::of(&deck).panel);
                let spare: Vec<f64> =
                    rules.iter().chain(&suggestions).map(Panel::spare_height).collect();
                assert!(spare.iter().all(|&it| it >= 0.0), "{language:?}, {colours}: {spare:.1?}");
                assert_eq!(spare.len() + 1, PANELS);
            }
        }
    }
}
