//! The deck's own words on a page: its title, and the names of its teams and faces.

use super::drawings::Drawing;
use super::layout::Row;
use super::palette::SUN;
use super::symbol;
use super::theme::Theme;
use crate::art::Ink;
use crate::base::colour::Rgb;
use crate::base::geom::Rect;
use crate::deck::{self, Deck, palette};
use crate::draw::{Frame, SMALLEST_TEXT, Style};
use crate::words::{Value, say};

/// A team's name in print. In mono a colour's name means nothing, and its symbol's stands in.
pub fn team_name(deck: &Deck, team: usize) -> String {
    let own = &deck.teams[team];
    if deck.print.ink == Ink::Mono && palette::parse(&own.name).is_some() {
        deck.wording.say(symbol::name(team))
    } else {
        own.label.clone()
    }
}

impl Theme<'_> {
    /// The text of a message in the deck's language, or from its words file.
    pub fn say(&self, what: impl Into<Value>) -> String {
        self.deck.wording.say(what)
    }

    /// The style of running text, with the deck's fonts for other scripts.
    pub fn body(&self, size: f64) -> Style {
        Style::body(size).backed_by(&self.deck.fonts)
    }

    pub fn bold(&self, size: f64) -> Style {
        Style::bold(size).backed_by(&self.deck.fonts)
    }

    pub fn fat(&self, size: f64) -> Style {
        Style::heading(size).backed_by(&self.deck.fonts)
    }

    /// The style for titles and names that the user typed, in the deck's own font if it has one.
    pub fn display(&self, size: f64) -> Style {
        Style::heading(size).font(&self.deck.fonts)
    }

    /// Draws the deck's title: the game's own lettering for "Grimaces", and a logo like it for any
    /// other.
    pub fn title(&self, frame: &mut Frame, colour: Rgb, room: Rect) {
        if self.deck.title == deck::TITLE && self.deck.fonts.own.is_none() {
            frame.picture(&self.drawing_in(Drawing::Wordmark, colour), room);
        } else {
            self.logo(frame, colour, room);
        }
    }

    /// Draws the deck's title on a `ground` of strong colour.
    pub fn title_on(&self, frame: &mut Frame, ground: Rgb, room: Rect) {
        self.title(frame, if ground.contrasting() == Rgb::WHITE { SUN } else { Rgb::WHITE }, room);
    }

    /// Writes the tagline, which is the line under the title.
    pub fn tagline(&self, frame: &mut Frame, em: f64, room: Rect) {
        let own = self.deck.tagline.as_ref().map(|text| text.words.clone());
        let usual =
            if self.is_of_feelings() { say::feelings::TAGLINE } else { say::cover::TAGLINE };
        let words = own.unwrap_or_else(|| self.say(usual));
        frame.write(&words, &self.display(em).centred(), room);
    }

    /// Writes a face's name, if it has one that can be read in `room`.
    pub fn name(&self, frame: &mut Frame, face: usize, size: f64, room: Rect) {
        /// The smallest font size for a face's name, with some to spare since a page is scaled to
        /// its paper.
        const SMALLEST_NAME: f64 = 1.2 * SMALLEST_TEXT;
        let style = Style::bold(size).font(&self.deck.fonts).centred();
        if let Some(name) = self.deck.faces[face].printed_name()
            && style.missing(name).is_empty()
            && style.size_to_fit(name, room.size()) >= SMALLEST_NAME
        {
            frame.write(name, &style, room);
        }
    }

    /// Draws a team's symbol and name, side by side.
    pub fn team_label(&self, frame: &mut Frame, team: usize, room: Rect) {
        /// The margin round the team's symbol in its label, as a share of the label's height.
        const SYMBOL_MARGIN: f64 = 0.08;
        const GAP: f64 = 0.25;
        const EM: f64 = 0.72;
        let (team, colour) = (self.team(team), self.line(team));
        let mut row = Row::new(room);
        frame.fill(symbol::symbol(team, row.take(room.h).inset(SYMBOL_MARGIN * room.h)), colour);
        let style = self.display(EM * room.h).colour(colour);
        let (name, rest) = (team_name(self.deck, team), row.skip(GAP * room.h).rest());
        // A name that runs from right to left still stands beside its symbol.
        frame.write(&name, &style, Rect { w: rest.w.min(1.01 * style.measure(&name)), ..rest });
    }
}
