//! What is said of a part that cannot be drawn. A missing part is an error; a cosmetic loss, or
//! one that browsers share, is a warning.

use crate::base::problem::{Code, Problem};
use crate::words::spelling::shorten;
use crate::words::{Message, say};

pub fn missing(message: impl Into<Message>, hint: Message) -> Problem {
    Problem::error(Code::LostElement, message, hint)
}

pub fn cosmetic(message: impl Into<Message>) -> Problem {
    Problem::warning(Code::LostElement, message, say::svg::LOOK)
}

pub fn outside(message: impl Into<Message>, hint: Message) -> Problem {
    Problem::error(Code::OutsideLink, message, hint)
}

pub fn outside_style() -> Problem {
    outside(say::svg::OUTSIDE_STYLE, say::svg::PASTE_STYLE)
}

pub fn skipped_rule(head: &str) -> Problem {
    cosmetic(say::svg::SkippedRule { rule: quote(head) })
}

/// A piece of the user's file, short enough for a message.
pub fn quote(text: &str) -> String {
    shorten(text, 80)
}
