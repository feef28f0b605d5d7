//! Keys that were left out get their defaults.

use crate::deck::file::{Count, PrintKeys, RuleKeys};
use crate::deck::print::Print;
use crate::game::Rules;
use crate::world::Locale;

pub fn print(keys: &PrintKeys, locale: Locale) -> Print {
    let (keys, usual) = (keys.clone(), Print::on(locale.paper));
    Print {
        paper: keys.paper.map_or(usual.paper, |paper| paper.0),
        backs: keys.backs.unwrap_or(usual.backs),
        back_style: keys.back_style.unwrap_or(usual.back_style),
        back_offset: keys.back_offset.map_or(usual.back_offset, |offset| offset.0),
        back_angle: keys.back_angle.map_or(usual.back_angle, |angle| angle.0),
        scale: keys.scale.map_or(usual.scale, |scale| scale.0),
        ink: keys.ink.unwrap_or(usual.ink),
        gutter: keys.gutter.map_or(usual.gutter, |gutter| gutter.0),
        marks: keys.marks.unwrap_or(usual.marks),
        blank: keys.blank.map_or(usual.blank, |blanks| blanks.0),
        booklet: keys.booklet.unwrap_or(usual.booklet),
        tuck_box: keys.tuck_box.unwrap_or(usual.tuck_box),
        stock: keys.stock.map_or(usual.stock, |stock| stock.0),
        sleeves: keys.sleeves.unwrap_or(usual.sleeves),
    }
}

pub fn rules(keys: &RuleKeys) -> Rules {
    let count = |key: &Option<Count>, usual| key.as_ref().map_or(usual, |count| count.0);
    Rules {
        faces: count(&keys.faces, Rules::STANDARD.faces),
        draw: count(&keys.draw, Rules::STANDARD.draw),
        race: count(&keys.race, Rules::STANDARD.race),
    }
}
