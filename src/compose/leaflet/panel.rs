//! One panel of the leaflet: words at a fixed size, and a picture in whatever room they leave.

use crate::base::geom::{Point, Rect, Size, point, rect, size};
use crate::compose::composer::Composer;
use crate::compose::parts::{Column, TEAL};
use crate::compose::rules::{Chapter, Ruling, Step};
use crate::compose::scene::Scene;
use crate::draw::{Frame, Style, is_right_to_left};
use crate::words::Message;

/// The font size of the leaflet's text, in millimetres: a little over eight points.
pub const BODY: f64 = 2.9;
/// The padding of a panel, which keeps the words out of the folds.
const PADDING: f64 = 3.4;
const GAP: f64 = 1.3;
/// The least height at which a panel's picture is drawn at all.
const LEAST_PICTURE: f64 = 13.0;

enum Block {
    Words(Frame),
    Picture(Scene),
}

pub struct Panel<'a, 'deck> {
    composer: &'a Composer<'deck>,
    size: Size,
    blocks: Vec<Block>,
}

impl<'a, 'deck> Panel<'a, 'deck> {
    pub fn new(composer: &'a Composer<'deck>, size: Size) -> Self {
        Self { composer, size, blocks: Vec::new() }
    }

    fn room(&self) -> Rect {
        self.size.rect().inset(PADDING)
    }

    fn set(&self, text: &Message, style: &Style, indent: f64) -> Frame {
        style.set(&self.composer.say(text), size(self.room().w - indent, f64::INFINITY))
    }

    fn words(mut self, frame: Frame) -> Self {
        self.blocks.push(Block::Words(frame));
        self
    }

    pub fn heading(self, title: &Message) -> Self {
        /// The scale of a heading, which is drawn large and then shrunk so that its wave is in
        /// proportion.
        const SCALE: f64 = 0.6;
        const HEIGHT: f64 = 12.5;
        const WAVE: f64 = 1.5;
        let mut large = Frame::new(size(self.room().w / SCALE, HEIGHT + WAVE));
        let room = Rect { h: HEIGHT, ..large.rect() };
        self.composer.heading(&mut large, title, room);
        let mut frame = Frame::new(large.size * SCALE);
        frame.fit(large, frame.rect());
        self.words(frame)
    }

    pub fn opening(self, chapter: &Chapter) -> Self {
        let opened = self.heading(&chapter.title).tag(&chapter.players).paragraph(&chapter.intro);
        chapter.note.iter().fold(opened, Self::paragraph)
    }

    fn tag(self, text: &Message) -> Self {
        const TAG: Size = size(32.0, 5.6);
        let mut frame = Frame::new(TAG);
        self.composer.tag(&mut frame, &self.composer.say(text), TAG.rect());
        self.words(frame)
    }

    pub fn paragraph(self, text: &Message) -> Self {
        let frame = self.set(text, &self.composer.body(BODY), 0.0);
        self.words(frame)
    }

    pub fn steps(self, steps: &[Step]) -> Self {
        steps.iter().fold(self, Self::step)
    }

    /// Adds a step of the rules to the leaflet's panel: its text, and its picture below.
    pub fn pictured(self, step: &Step) -> Self {
        self.step(step).picture(step.scene)
    }

    pub fn step(self, step: &Step) -> Self {
        const BADGE: Rect = rect(0.0, -0.6, 5.4, 5.4);
        const INDENT: Point = point(7.0, 0.0);
        let text = self.set(&step.text, &self.composer.body(BODY), INDENT.x);
        let mut frame = Frame::new(size(self.room().w, text.size.h.max(BADGE.h)));
        let is_mirrored = is_right_to_left(&self.composer.say(&step.text));
        let badge = Rect { x: if is_mirrored { frame.size.w - BADGE.w } else { 0.0 }, ..BADGE };
        self.composer.tag(&mut frame, &step.number.to_string(), badge);
        frame.put(text, if is_mirrored { Point::default() } else { INDENT });
        self.words(frame)
    }

    pub fn rulings(self, rulings: &[Ruling]) -> Self {
        rulings.iter().fold(self, |panel, ruling| {
            let question =
                panel.set(&ruling.question, &panel.composer.bold(BODY).colour(TEAL), 0.0);
            let answer = panel.set(&ruling.answer, &panel.composer.body(BODY), 0.0);
            let mut frame = Frame::new(size(answer.size.w, question.size.h + answer.size.h));
            let under_question = point(0.0, question.size.h);
            frame.put(question, Point::default());
            frame.put(answer, under_question);
            panel.words(frame)
        })
    }

    /// Adds as many `rulings` to the panel as there is room for, and gives back the rest.
    pub fn rulings_that_fit(mut self, rulings: &[Ruling]) -> (Self, &[Ruling]) {
        self = self.rulings(rulings);
        let mut taken = rulings.len();
        while taken > 0 && self.spare_height() < 0.0 {
            self.blocks.pop();
            taken -= 1;
        }
        (self, &rulings[taken..])
    }

    pub fn picture(mut self, scene: Scene) -> Self {
        self.blocks.push(Block::Picture(scene));
        self
    }

    /// The panel's height that its words leave free. If it is negative, `frame` shrinks them.
    pub fn spare_height(&self) -> f64 {
        let height = |block: &Block| match block {
            Block::Words(frame) => frame.size.h + GAP,
            Block::Picture(_) => 0.0,
        };
        self.room().h + GAP - self.blocks.iter().map(height).sum::<f64>()
    }

    pub fn frame(self) -> Frame {
        let pictures = self.blocks.iter().filter(|it| matches!(it, Block::Picture(_))).count();
        let picture_height = self.spare_height() / pictures.max(1) as f64 - GAP;
        let (room, mut panel) = (self.room(), Frame::new(self.size));
        let mut frame = Frame::new(size(room.w, room.h - self.spare_height().min(0.0)));
        let mut column = Column::new(frame.rect());
        for block in self.blocks {
            match block {
                Block::Words(words) => {
                    let place = column.take(words.size.h);
                    frame.put(words, place.origin());
                }
                Block::Picture(scene) if picture_height >= LEAST_PICTURE => {
                    frame.fit(scene.frame(self.composer), column.take(picture_height));
                }
                Block::Picture(_) => continue,
            }
            column.skip(GAP);
        }
        panel.fit(frame, room);
        panel
    }
}
