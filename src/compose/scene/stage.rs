//! A picture of one moment of the game.

use crate::base::geom::{Rect, Size, size};
use crate::compose::composer::Composer;
use crate::draw::Frame;
use crate::words::Message;

/// The size that a step of the rules is drawn at.
pub const STAGE: Size = size(90.0, 50.0);

type Draw = fn(&Composer, &mut Frame);

#[derive(Clone, Copy)]
pub struct Scene {
    pub size: Size,
    pub draw: Draw,
    /// Where the players' roles can be written, if the picture is large enough for that.
    pub roles: &'static [(Message, Rect)],
}

impl Scene {
    pub const fn on_stage(draw: Draw) -> Self {
        Self { size: STAGE, draw, roles: &[] }
    }

    pub fn frame(&self, composer: &Composer) -> Frame {
        let mut frame = Frame::new(self.size);
        (self.draw)(composer, &mut frame);
        frame
    }
}
