//! Any title in the manner of the game's own: plump, bouncing and glossy, with eyes and a tongue.
//!
//! The title is set as usual, and the font's outlines are then rounded off and fattened. So it
//! serves any script and any font. The text stays under the drawing, unseen, to be searched.

mod contour;
mod features;
mod letter;

use contour::Contour;
use letter::Letter;

use super::drawings::Drawing;
use super::theme::Theme;
use crate::art::inked;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform, point};
use crate::draw::{Content, Frame, Item, Path, Picture, Role, Run, Shape, Stroke, Style};

/// The bounce of each letter in turn: its lift in ems, its tilt in degrees, and its size.
const BOUNCE: [(f64, f64, f64); 6] = [
    (0.0, -4.0, 1.0),
    (0.02, 3.0, 1.03),
    (-0.025, -2.5, 0.98),
    (0.025, 4.0, 1.04),
    (-0.01, -3.5, 1.0),
    (0.03, 2.5, 1.03),
];
/// The most lines of a title that gets eyes and a tongue, which more words would drown.
const MOST_LINES_WITH_A_FACE: usize = 3;

/// How much the logo thickens the strokes of the font's letters, in ems.
#[derive(Clone, Copy)]
struct Weight {
    /// The mean width of the font's own strokes.
    stem: f64,
    rounding: f64,
    /// The width that the logo adds to each stroke of a letter.
    plumping: f64,
    outline: f64,
}

impl Weight {
    /// The thickening that suits the logo's letters. Intricate ones, such as Chinese, get less, or
    /// their strokes would merge.
    fn suiting(letters: &[&Letter]) -> Self {
        const PLUMP_STEM: f64 = 0.178;
        /// The length of a Latin word's outlines for each em of its width. More than this is
        /// intricate.
        const PLAIN: f64 = 6.6;
        let sum =
            |of: fn(&Letter) -> f64| letters.iter().map(|it| of(it)).sum::<f64>().max(f64::EPSILON);
        let perimeter = sum(Letter::perimeter);
        let stem = 2.0 * sum(|it| it.area().abs()) / perimeter;
        let room = (PLAIN * sum(|it| it.bounds().w) / perimeter).clamp(0.45, 1.0);
        Self {
            stem,
            rounding: (0.42 * stem).min(0.052),
            plumping: (PLUMP_STEM - stem).clamp(0.03, 0.055) * room * room,
            outline: 0.041 * room.sqrt(),
        }
    }

    /// How far the logo's dark outline reaches beyond a letter's own shape, in ems.
    fn reach(self) -> f64 {
        self.plumping / 2.0 + self.outline
    }
}

/// One line of the title's logo, measured in ems.
#[derive(Default)]
struct Line {
    letters: Vec<Letter>,
    /// The line's glyphs as they were typeset, in millimetres.
    runs: Vec<Run>,
}

impl Theme<'_> {
    /// Draws the deck's title as a logo, as large as fits in `room`.
    pub(super) fn logo(&self, frame: &mut Frame, colour: Rgb, room: Rect) {
        let (em, mut lines) = self.set_title(room.size());
        condense(&mut lines, room.size());
        lines.first_mut().into_iter().for_each(Line::enlarge_the_initial);
        let letters = lines.iter().flat_map(|line| &line.letters).filter(|it| it.emoji.is_none());
        let weight = Weight::suiting(&letters.collect::<Vec<_>>());
        lines.iter_mut().for_each(|line| line.loosen(weight));
        let features = features(&mut lines, weight);

        let letters = || lines.iter().flat_map(|line| &line.letters);
        let Some(lettered) = Rect::enclosing(letters().flat_map(Letter::points)) else { return };
        let lettered = lettered.inset(-weight.reach() - weight.outline);
        let whole = features.iter().map(|&(_, area)| area).fold(lettered, Rect::union);
        let onto_room = Transform::between(whole, room.fit(whole.size()));

        lines.iter().for_each(|line| line.hide_text(frame, em, onto_room, room));
        let into_picture = Transform::translate(lettered.origin() * -1.0);
        let paths = letters().filter(|it| it.emoji.is_none());
        let shapes = painted(&paths.collect::<Vec<_>>(), weight, colour, into_picture);
        let picture = Picture::new(lettered.size(), Content::Shapes(shapes));
        frame.picture(
            &inked(&picture, self.deck.print.ink, room.size()),
            onto_room.bounds(lettered),
        );
        for letter in letters() {
            let area = onto_room.bounds(letter.bounds());
            letter.emoji.iter().for_each(|emoji| frame.picture(emoji, area.fit(emoji.size)));
        }
        for (drawing, area) in features {
            frame.picture(&self.drawing(drawing), onto_room.bounds(area));
        }
    }

    /// The title broken into the lines that suit `room`, and the em that they were set in.
    fn set_title(&self, room: Size) -> (f64, Vec<Line>) {
        /// The share of the height that the letters get. The eyes and the tongue take the rest, so
        /// fewer lines do better.
        const FOR_LETTERS: f64 = 0.8;
        let room = Size { h: FOR_LETTERS * room.h, ..room };
        let (title, style) =
            (&self.deck.title, Style::bold(room.h).font(&self.deck.fonts).centred());
        let em = style.size_to_fit(title, room);
        let into_ems = Transform::scale(1.0 / em, 1.0 / em);
        let (mut lines, mut foot) = (Vec::<Line>::new(), f64::MIN);
        for item in style.set(title, room).items {
            let (Item::Text(Run { bounds, .. }) | Item::Picture(_, bounds)) = item else {
                continue;
            };
            if bounds.centre().y > foot {
                lines.push(Line::default());
                foot = bounds.bottom();
            }
            lines.last_mut().into_iter().for_each(|line| line.push(&item, into_ems));
        }
        lines.retain(|line| !line.letters.is_empty());
        (em, lines)
    }
}

impl Line {
    fn push(&mut self, item: &Item, into_ems: Transform) {
        let letter = |outline: Path, emoji, text: &str| Letter {
            contours: Contour::all_of(&outline.transformed(into_ems)),
            emoji,
            has_spare_dot: text == "i",
            is_capital: text.starts_with(char::is_uppercase),
        };
        match item {
            Item::Text(run) => {
                for glyph in &run.glyphs {
                    self.join(letter(run.outline(glyph), None, &glyph.text));
                }
                self.runs.push(Run { is_hidden: true, ..run.clone() });
            }
            Item::Picture(emoji, area) => {
                self.join(letter(Path::rect(*area), Some(emoji.clone()), ""))
            }
            Item::Shape(_) | Item::Group(_) => {}
        }
    }

    fn join(&mut self, mut letter: Letter) {
        if letter.contours.is_empty() {
            return;
        }
        while let Some(last) = self.letters.pop_if(|last| last.is_joined_to(&letter)) {
            letter.contours.extend(last.contours);
            (letter.has_spare_dot, letter.is_capital) = (false, last.is_capital);
        }
        self.letters.push(letter);
    }

    /// Enlarges a line's first letter, up and to the left, unless it is joined to others.
    fn enlarge_the_initial(&mut self) {
        const LARGER: f64 = 1.16;
        const WIDEST: f64 = 1.0;
        if let [initial, _, ..] = &mut self.letters[..]
            && initial.is_capital
            && initial.bounds().w < WIDEST
        {
            let pivot = initial.bounds().at(1.0, 0.8);
            let grown = Transform::translate(pivot * -1.0).then(Transform::scale(LARGER, LARGER));
            initial.transform(grown.then(Transform::translate(pivot)));
        }
    }

    /// Makes a line of the title playful: rounds each letter's corners, spaces the letters for
    /// their added `weight`, and lifts and tilts each a little.
    fn loosen(&mut self, weight: Weight) {
        /// The gap that a font already leaves between letters, in ems, which the thickened letters
        /// may use.
        const BEARINGS: f64 = 0.085;
        let tracking = 2.0 * weight.reach() - BEARINGS;
        let middle = (self.letters.len() - 1) as f64 / 2.0;
        for ((index, letter), (lift, degrees, size)) in
            self.letters.iter_mut().enumerate().zip(BOUNCE.into_iter().cycle())
        {
            let contours = letter.contours.drain(..).map(|it| it.rounded(weight.rounding));
            letter.contours = contours.collect();
            let bounds = letter.bounds();
            let shift: Point = point(tracking * (index as f64 - middle), -lift);
            // A long joined word would swing into the next line.
            let size = 1.0 + (size - 1.0) / bounds.w.max(1.0);
            let tilt =
                Transform::rotate(degrees / bounds.w.max(1.0)).then(Transform::scale(size, size));
            let about_centre = Transform::translate(bounds.centre() * -1.0).then(tilt);
            letter.transform(about_centre.then(Transform::translate(bounds.centre() + shift)));
        }
    }

    /// Lays invisible text over the logo's drawn letters, so that the title can be searched.
    fn hide_text(&self, frame: &mut Frame, em: f64, onto_room: Transform, room: Rect) {
        let Some(set) = self.runs.iter().map(|run| run.bounds).reduce(Rect::union) else { return };
        let drawn =
            Rect::enclosing(self.letters.iter().flat_map(Letter::points)).unwrap_or_default();
        let line =
            onto_room.bounds(Rect { y: set.y / em, h: set.h / em, ..drawn }).intersection(room);
        let items = self.runs.iter().cloned().map(Item::Text).collect();
        frame.place(
            Frame { size: set.size(), items },
            Transform::between(set, line.fit(set.size())),
        );
    }
}

/// Narrows the letters of a title that would leave the height of its `room` unused, so that they
/// come out taller.
fn condense(lines: &mut [Line], room: Size) {
    const NARROWEST: f64 = 0.76;
    /// The height that the logo's eyes and tongue add to the title, in ems.
    const FEATURES: f64 = 0.6;
    let points = lines.iter().flat_map(|line| &line.letters).flat_map(Letter::points);
    let Some(set) = Rect::enclosing(points) else { return };
    let narrowing = (room.w / room.h * (set.h + FEATURES) / set.w).clamp(NARROWEST, 1.0);
    let letters = lines.iter_mut().flat_map(|line| &mut line.letters);
    letters.for_each(|letter| letter.transform(Transform::scale(narrowing, 1.0)));
}

fn features(lines: &mut [Line], weight: Weight) -> Vec<(Drawing, Rect)> {
    let has_a_face = lines.len() <= MOST_LINES_WITH_A_FACE;
    let first = lines.first_mut().filter(|_| has_a_face);
    let eyes = first.and_then(|line| features::eyes(&mut line.letters, 0.4 * weight.reach()));
    let tongue = eyes
        .zip(lines.last())
        .and_then(|(eyes, line)| features::tongue(&line.letters, eyes, 1.5 * weight.reach()));
    let placed = [(Drawing::Eyes, eyes), (Drawing::Tongue, tongue)];
    placed.into_iter().filter_map(|(drawing, area)| Some((drawing, area?))).collect()
}

/// The logo's layers, back to front: the shadow, the dark outline, the colour and the gloss.
fn painted(letters: &[&Letter], weight: Weight, colour: Rgb, by: Transform) -> Vec<Shape> {
    let Weight { stem, plumping, outline, .. } = weight;
    let fattened = |path: &Path, by: f64, colour: Rgb, role: Role| Shape {
        stroke: Some(Stroke::new(colour, by)),
        role,
        ..Shape::filled(path.clone(), colour)
    };
    let all = letters.iter().map(|letter| letter.path()).collect::<Path>().transformed(by);
    let shadow = all.clone().transformed(Transform::translate(point(0.2, 0.7) * outline));
    let gloss = letters.iter().map(|letter| letter.gloss(0.3 * (stem - plumping).max(0.0) + 0.008));
    vec![
        fattened(&shadow, 2.0 * weight.reach(), Rgb::LINE, Role::Outline),
        fattened(&all, 2.0 * weight.reach(), Rgb::LINE, Role::Outline),
        fattened(&all, plumping, colour, Role::Fill),
        Shape {
            path: gloss.collect::<Path>().transformed(by),
            stroke: Some(Stroke::new(Rgb::WHITE, 0.21 * (stem + plumping))),
            role: Role::Fill,
            ..Shape::default()
        },
    ]
}
