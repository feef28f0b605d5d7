//! A card's front: a face in a window, in a flat frame that forgives a crooked cut.

mod border;
mod placement;

use placement::{Mounting, Placement};

use crate::art::{Fit, Ink};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, point, rect};
use crate::compose::parts::{pattern, symbol};
use crate::deck::{CardLayout, Deck, Face, Format, Ground};
use crate::draw::{Frame, Item, Path, Picture, Piece, Stroke, Style};

const BLACK: Rgb = Rgb::hex(0x000000);

// Shares of the header's height.
const BADGE: f64 = 0.85;
const CAPTION_SIZE: f64 = 0.62;
const CAPTION_ROOM: f64 = 0.9;

// Shares of a short side: the window's, or for a line the card's.
const WINDOW_RADIUS: f64 = 0.055;
const SAVER_LINE: f64 = 0.03;
const THIN_LINE: f64 = 0.016;

const MOUNT_LINE_MM: f64 = 0.25;

/// Where a photo that fills a large card lies under a caption, which pushes part of it out of sight.
pub fn area_under_caption(deck: &Deck, face: &Face) -> Option<Rect> {
    let fills = matches!(face.art.framing()?.fit, Fit::Filling { .. } | Fit::OnGround { .. });
    let has_caption = deck.cards.captions && face.printed_name().is_some();
    let layout = CardLayout::new(deck.cards.large);
    (fills && has_caption).then(|| Placement::of(&face.art, layout, true).area)
}

/// The parts that all card fronts of one team and size have in common.
pub struct Fronts<'a> {
    deck: &'a Deck,
    team: usize,
    card: Size,
    layout: CardLayout,
    /// The team's colour, or black if there are only greys.
    colour: Rgb,
    /// The team's motif, which is drawn behind a face.
    ground: Option<Picture>,
    /// The pattern that stands in for the team's colour if there are only greys.
    border: Option<Picture>,
}

impl<'a> Fronts<'a> {
    pub fn new(deck: &'a Deck, team: usize, format: Format) -> Self {
        let (card, ink) = (deck.size(format), deck.print.ink);
        let mut layout = CardLayout::new(card);
        let mut colour = deck.teams[team].ink;
        let mut border = None;
        if ink == Ink::Mono {
            border = Some(border::pattern(team, card));
            layout = layout.inset(border::width(card));
            colour = BLACK;
        }
        let ground = (ink == Ink::Full)
            .then(|| ground(deck.cards.ground, team, colour, layout.window.size()));
        Self { deck, team, card, layout, colour, ground, border }
    }

    /// The front of one face's card. `picture` is the face's, in the deck's ink mode.
    pub fn face(&self, face: usize, picture: &Picture) -> Piece {
        let face = &self.deck.faces[face];
        let caption = face.printed_name().filter(|_| self.deck.cards.captions);
        let Placement { area, mounting } = Placement::of(&face.art, self.layout, caption.is_some());
        let window = match mounting {
            Mounting::Framed => Path::rounded(area, placement::FRAMED_RADIUS * area.w),
            _ => self.window(caption.is_some()),
        };
        let mut inside = Frame::new(self.card);
        match (&self.ground, mounting) {
            (Some(ground), Mounting::Loose | Mounting::Mounted) => {
                inside.picture(ground, self.layout.window);
            }
            _ => inside.fill(window.clone(), Rgb::WHITE),
        }
        if mounting == Mounting::Mounted {
            let edge = placement::MOUNT * area.w;
            let line = Stroke::new(self.colour.tint(0.45), MOUNT_LINE_MM);
            inside.paint(Path::rounded(area.inset(-edge), edge), Rgb::WHITE, line);
        }
        inside.items.push(Item::Picture(picture.clone(), area));
        self.framed(inside, window, caption)
    }

    /// The front of a blank card: an empty white window, to draw in.
    pub fn blank(&self) -> Piece {
        let window = self.window(false);
        let mut inside = Frame::new(self.card);
        inside.fill(window.clone(), Rgb::WHITE);
        self.framed(inside, window, None)
    }

    fn framed(&self, mut inside: Frame, window: Path, caption: Option<&str>) -> Piece {
        let (ink, header) = (self.deck.print.ink, self.layout.header);
        let is_full = ink == Ink::Full;
        if !is_full {
            // Clipped to its inner half, so that it stays within a print service's safe area.
            let share = if ink == Ink::Saver { SAVER_LINE } else { THIN_LINE };
            let line = Stroke::new(self.colour.legible(), share * self.card.short_side());
            inside.stroke(window.clone(), line);
        }
        let mut frame = Frame::new(self.card);
        let mut badge = rect(header.x, header.y, BADGE * header.h, BADGE * header.h);
        if let Some(pattern) = &self.border {
            badge = border::draw(&mut frame, pattern, self.layout);
        }
        frame.clip(inside, window);
        let mark = if is_full { self.colour.contrasting() } else { self.colour.legible() };
        frame.fill(symbol::symbol(self.team, badge), mark);
        if let Some(name) = caption {
            self.caption(&mut frame, name, mark);
        }
        Piece { ground: is_full.then_some(self.colour), frame: frame.into() }
    }

    /// Writes a face's name: centred on the card if it is short enough, and otherwise beside the
    /// symbol.
    fn caption(&self, frame: &mut Frame, name: &str, colour: Rgb) {
        let header = self.layout.header;
        let style = Style::heading(CAPTION_SIZE * header.h).font(&self.deck.fonts);
        let style = style.colour(colour).centred();
        let beside =
            rect(header.x + header.h, header.y, header.w - header.h, CAPTION_ROOM * header.h);
        let centred = Rect { w: beside.w - header.h, ..beside };
        frame.write(name, &style, if style.measure(name) < centred.w { centred } else { beside });
    }

    /// The outline of the card's window, without the corner for the team's symbol or the caption's
    /// strip.
    fn window(&self, has_caption: bool) -> Path {
        let CardLayout { window, header, stage } = self.layout;
        let radius = WINDOW_RADIUS * window.size().short_side();
        if has_caption {
            return Path::rounded(stage, radius);
        }
        let notch = [point(0.0, header.h), point(header.h, header.h), point(header.h, 0.0)]
            .map(|step| window.origin() + step);
        Path::softened(&[&notch, &window.corners()[1..]].concat(), radius)
    }
}

fn ground(ground: Ground, team: usize, colour: Rgb, area: Size) -> Picture {
    let mut frame = Frame::new(area);
    match ground {
        Ground::Plain => frame.fill(Path::rect(frame.rect()), Rgb::WHITE),
        Ground::Pattern => {
            frame.fill(Path::rect(frame.rect()), colour.tint(0.05));
            frame.fill(pattern::motif(team, area), colour.tint(0.14));
        }
    }
    frame.into_picture()
}
