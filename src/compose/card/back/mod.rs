//! A card's back: a centred design with no border, so that it hides a printer's offset. It lies on
//! bare paper, which spares ink, or else on the team's colour from edge to edge.

mod wallpaper;

use wallpaper::Wallpaper;

use crate::art::{Art, Ink, inked};
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform, point, rect, size};
use crate::compose::parts::cast;
use crate::compose::parts::{CREAM, Drawing, SUN, Theme, symbol};
use crate::deck::Back;
use crate::deck::print::{BLANK_BACK_EDGE, BackStyle};
use crate::draw::{Frame, Path, Picture, Piece, Stroke};
use crate::people::CutOut;

const DESIGN: Size = size(54.0, 79.0);
const TITLE: Rect = rect(1.5, 46.5, 51.0, 17.5);
const TITLE_AIR: f64 = 1.0;
const BOLD_LINE: f64 = 0.8;
const THIN_LINE: f64 = 0.35;
/// The grey of a back's pattern in mono: dark enough for any copier, and well short of solid black.
const MONO_PATTERN: Rgb = Rgb::hex(0x606060);

/// The design on a colour's backs. One serves all its cards, since cards are drawn unseen.
pub struct Design {
    ground: Option<Rgb>,
    frame: Frame,
}

impl Design {
    pub fn new(theme: &Theme, team: usize) -> Self {
        let (deck, painter) = (theme.deck, Painter::new(theme, team));
        let printed = |art: &Art| inked(&art.picture, deck.print.ink, deck.cards.large);
        match &deck.teams[team].back {
            None => {
                // In mono the team's symbol is what tells the piles apart.
                let star = cast::on_the_backs(deck).filter(|_| !theme.is_mono());
                painter.with_rosette(star.map(|(face, person)| (theme.face(face), person)))
            }
            Some(Back::Photo(art)) => match art.cut_out() {
                Some(person) => painter.with_rosette(Some((&printed(art), person))),
                None => painter.with_photo(&printed(art)),
            },
            Some(Back::Design(art)) => {
                let mut frame = Frame::new(art.picture.size);
                frame.picture(&printed(art), frame.rect());
                Self { ground: None, frame }
            }
        }
    }

    pub fn on(&self, card: Size) -> Piece {
        /// The margin round a card back's design, as a share of the card's width.
        const MARGIN: f64 = 0.075;
        let margin = (MARGIN * card.short_side()).max(BLANK_BACK_EDGE);
        let mut frame = Frame::new(card);
        frame.fit(self.frame.clone(), card.rect().inset(margin));
        Piece { ground: self.ground, frame: frame.into() }
    }
}

struct Painter<'a> {
    theme: &'a Theme<'a>,
    team: usize,
    ground: Option<Rgb>,
}

impl<'a> Painter<'a> {
    fn new(theme: &'a Theme, team: usize) -> Self {
        let print = theme.deck.print;
        let ground = match (print.back_style, print.ink) {
            (BackStyle::Light, _) | (_, Ink::Outline) => None,
            (BackStyle::Solid, Ink::Saver) => Some(theme.wash(theme.ink(team))),
            (BackStyle::Solid, Ink::Full | Ink::Mono) => Some(theme.ink(team)),
        };
        Self { theme, team, ground }
    }

    /// A back with a person's head on a rosette, over the title. Without one, it has the game's
    /// emblem, or in mono the team's symbol.
    fn with_rosette(&self, person: Option<(&Picture, CutOut)>) -> Design {
        const CENTRE: Point = point(27.0, 28.5);
        const RADIUS: f64 = 17.5;
        const AIR: f64 = 0.3;
        const EMBLEM: Size = size(27.0, 27.0);
        const SYMBOL: Size = size(20.0, 20.0);
        let Self { theme, team, .. } = *self;

        let mut under = self.wallpaper(TITLE, |at| at.distance(CENTRE) - RADIUS - AIR);
        self.rosette(&mut under, CENTRE, RADIUS);
        let mut frame = Frame::new(DESIGN);
        frame.picture(&under.into_picture(), frame.rect());
        if let Some((picture, CutOut { head, .. })) = person {
            self.cameo(&mut frame, picture, head, CENTRE);
        } else if theme.is_mono() {
            frame.fill(symbol::symbol(team, Rect::around(CENTRE, SYMBOL)), MONO_PATTERN);
        } else {
            let emblem = theme.drawing_in(Drawing::Emblem, theme.ink(team));
            frame.picture(&emblem, Rect::around(CENTRE, EMBLEM));
        }
        self.titled(frame, TITLE)
    }

    /// Draws a person's head in a ring.
    fn cameo(&self, frame: &mut Frame, picture: &Picture, head: Rect, centre: Point) {
        const RADIUS: f64 = 14.6;
        const HEAD: Size = size(26.0, 26.0);
        let (ring, whole) = (Path::circle(centre, RADIUS), picture.size.rect());
        let head = whole.part(head);
        // Shoulders leave the picture low down, where the ring is narrow enough to hide that.
        let least = 1.7 * RADIUS / picture.size.w;
        let size = picture.size * head.size().scale_into(HEAD).max(least);
        let origin = centre - head.centre() * (size.w / whole.w);
        let slack = (size.w / 2.0 - RADIUS).max(0.0);
        let middle = centre.x - size.w / 2.0;
        let x = origin.x.clamp(middle - slack, middle + slack);
        let y = origin.y.max(centre.y + RADIUS - size.h);
        let mut inside = Frame::new(frame.size);
        inside.fill(ring.clone(), self.theme.wash(SUN));
        inside.picture(picture, rect(x, y, size.w, size.h));
        frame.clip(inside, ring.clone());
        frame.stroke(ring, Stroke::new(Rgb::LINE, BOLD_LINE));
    }

    /// A back with the whole photo as a snapshot, and the team's symbol on its corner, over the
    /// title.
    fn with_photo(&self, photo: &Picture) -> Design {
        const LARGEST: Size = size(42.0, 45.0);
        const MOUNT: f64 = 1.8;
        const TILT: f64 = -3.0;
        const BADGE_RADIUS: f64 = 6.0;
        const TITLE_GAP: f64 = 2.5;
        /// The offset of the team's badge from the corner of the photo on a back, in millimetres.
        const BADGE: Point = point(2.4, 2.4);
        const SYMBOL: Size = size(7.2, 7.2);
        const AIR: f64 = 1.0;

        let shown = photo.size * photo.size.scale_into(LARGEST);
        let mut snapshot = Frame::new(shown.rect().inset(-MOUNT).size());
        let line = self.theme.line(self.team);
        let (mount, edge) = match self.ground {
            Some(_) => (Rgb::WHITE, Rgb::WHITE),
            None => (self.theme.wash(self.theme.ink(self.team)), line),
        };
        let window = snapshot.rect().inset(MOUNT);
        snapshot.paint(Path::rounded(snapshot.rect(), MOUNT), mount, Stroke::new(edge, THIN_LINE));
        snapshot.picture(photo, window);
        // Viewers leave a tilted photo's own edge jagged.
        snapshot.stroke(Path::rect(window), Stroke::new(mount, BOLD_LINE));

        let top = (DESIGN.h - snapshot.size.h - TITLE_GAP - TITLE.h) / 2.0;
        let place = Rect { y: top, ..Rect::around(DESIGN.rect().centre(), snapshot.size) };
        let title = Rect { y: place.bottom() + TITLE_GAP, ..TITLE };
        let badge = place.origin() + BADGE;

        let under = self.wallpaper(title, |at| distance(at, place) - AIR);
        let mut frame = Frame::new(DESIGN);
        frame.picture(&under.into_picture(), frame.rect());
        let tilted = Transform::centring(snapshot.size, place.centre(), 1.0, TILT);
        frame.place(snapshot, tilted);
        frame.paint(Path::circle(badge, BADGE_RADIUS), Rgb::WHITE, Stroke::new(line, BOLD_LINE));
        frame.fill(symbol::symbol(self.team, Rect::around(badge, SYMBOL)), line);
        self.titled(frame, title)
    }

    /// The pattern that covers a back. In mono it is that of the team's fronts, which is known from
    /// further off.
    fn wallpaper(&self, title: Rect, from_picture: impl Fn(Point) -> f64) -> Frame {
        /// How far the pattern may reach into the title's box, which the letters do not quite fill.
        const SLACK: f64 = 0.6;
        let from_title = |at: Point| (at.y - title.centre().y).abs() - title.h / 2.0 + SLACK;
        let clearance = |at| from_picture(at).min(from_title(at));
        let fade = if self.ground.is_some() { 0.16 } else { 0.3 };
        let wallpaper = Wallpaper { area: DESIGN, fade, clearance: &clearance };
        let pattern = match (self.theme.is_mono(), self.team) {
            (true, 0) => wallpaper.stripes(),
            (true, 1) => wallpaper.dots(),
            _ => wallpaper.symbols(self.team),
        };
        let mut frame = Frame::new(DESIGN);
        frame.fill(pattern, self.pattern_colour());
        frame
    }

    fn pattern_colour(&self) -> Rgb {
        match (self.ground, self.theme.deck.print.ink) {
            (Some(ground), Ink::Mono) => ground.mix(ground.contrasting(), 0.7),
            (Some(ground), _) if ground.contrasting() == Rgb::WHITE => ground.tint(0.72),
            (Some(ground), _) => ground.tint(0.45),
            (None, Ink::Mono) => MONO_PATTERN,
            (None, Ink::Full) => self.theme.line(self.team).tint(0.42),
            (None, Ink::Saver | Ink::Outline) => self.theme.line(self.team).tint(0.24),
        }
    }

    fn rosette(&self, frame: &mut Frame, centre: Point, radius: f64) {
        const POINTS: usize = 16;
        const TIP: f64 = 0.6;
        const NOTCH: f64 = 2.2;
        const SOFTNESS: f64 = 1.6;
        const RING_INSET: f64 = 3.3;
        let rosette = symbol::burst(POINTS, radius + TIP, radius - NOTCH, SOFTNESS)
            .transformed(Transform::translate(centre));
        let (theme, line) = (self.theme, self.theme.line(self.team));
        if let Some(ground) = self.ground {
            frame.paint(rosette, CREAM, Stroke::new(ground.mix(Rgb::LINE, 0.6), BOLD_LINE));
            frame.fill(Path::circle(centre, radius - RING_INSET), ground.tint(0.2));
        } else {
            let width = if theme.deck.print.ink == Ink::Full { BOLD_LINE } else { THIN_LINE };
            frame.paint(rosette, theme.wash(line.tint(0.16)), Stroke::new(line, width));
        }
    }

    fn titled(&self, mut frame: Frame, room: Rect) -> Design {
        match self.ground {
            Some(ground) => self.theme.title_on(&mut frame, ground, room.inset(TITLE_AIR)),
            None => self.theme.title(&mut frame, self.theme.ink(self.team), room),
        }
        Design { ground: self.ground, frame }
    }
}

/// How far a point lies outside a rectangle.
fn distance(at: Point, to: Rect) -> f64 {
    at.distance(point(at.x.clamp(to.x, to.right()), at.y.clamp(to.y, to.bottom())))
}
