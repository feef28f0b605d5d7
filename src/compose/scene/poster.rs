//! The picture on the cover, the box and the leaflet: one large star, with others behind.

use super::props::{Fan, Spot, spot};
use crate::art::Fit;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform, point, rect, size};
use crate::compose::composer::Composer;
use crate::compose::parts::cast;
use crate::compose::parts::{SUN, TEAL, pattern, symbol};
use crate::deck::Format::{Large, Small};
use crate::draw::{Content, Frame, Path, Picture, Role, Shape, Stroke};

const POSTER: Size = size(186.0, 156.0);
/// The size of a face's medallion on the cover. Its disc is as wide, and lies at its foot.
const MEDALLION: Size = size(100.0, 136.0);

pub fn poster(composer: &Composer) -> Frame {
    const STAR: Spot = spot(point(93.0, 74.0), 152.0);
    const LEFT: Spot = spot(point(32.5, 35.0), 80.0).tilted(-11.0);
    const RIGHT: Spot = spot(point(153.5, 35.0), 80.0).tilted(11.0);
    const LARGE_CARDS: Fan = Fan { spot: spot(point(30.0, 124.0), 46.0), width: 21.0 };
    const SMALL_CARDS: Fan = Fan { spot: spot(point(156.0, 129.0), 33.0), width: 30.0 };
    let [star, left, right, a, b, c, d] = cast::stars(composer.deck);
    let mut frame = Frame::new(POSTER);
    frame.lay(medallion(composer, left, TEAL.tint(0.6)), LEFT);
    frame.lay(medallion(composer, right, composer.ink(1).tint(0.6)), RIGHT);
    frame.lay(medallion(composer, star, SUN), STAR);
    frame.fan(composer.faces_up(0, Large, [b, a]), LARGE_CARDS);
    frame.fan(composer.faces_up(1, Small, [c, d, a]), SMALL_CARDS);
    frame
}

/// A face as a medallion on the cover. A cut-out person leans out of a disc, a photo with its room
/// fills the disc, and a drawing, which a disc would crop, is shown on its card.
pub fn medallion(composer: &Composer, index: usize, colour: Rgb) -> Frame {
    const CARD: Spot = spot(point(50.0, 73.0), 118.0).tilted(-3.0);
    let (face, mut frame) = (&composer.deck.faces[index], Frame::new(MEDALLION));
    let keep = match face.art.framing().map(|framing| framing.fit) {
        Some(Fit::Filling { keep } | Fit::OnGround { keep }) => Some(keep),
        _ => None,
    };
    // Where hair runs off the picture, only the disc can hide the straight edge.
    let is_whole = |head: Rect| head.x > 0.0 && head.y > 0.0 && head.right() < 1.0;
    let leans_out = match face.art.cut_out() {
        Some(person) => !person.runs_off_top && is_whole(person.head),
        None => is_drawn_as_ours(&face.art.picture),
    };
    match keep {
        _ if leans_out => leaning_out(composer, &mut frame, index, colour),
        Some(keep) => porthole(composer, &mut frame, index, colour, keep),
        None => frame.lay(composer.card_up(0, Large, index), CARD),
    }
    frame
}

/// Whether a picture is a built-in face, or a copy that `init` made: its parts are named, and it
/// has no ground.
fn is_drawn_as_ours(picture: &Picture) -> bool {
    let is_a_part = |shape: &Shape| shape.role != Role::Unknown;
    matches!(picture.content(), Content::Shapes(shapes) if shapes.iter().all(is_a_part))
}

fn leaning_out(composer: &Composer, frame: &mut Frame, face: usize, colour: Rgb) {
    const CENTRE: Point = point(50.0, 86.0);
    const RADIUS: f64 = 47.0;
    let picture = composer.face(face);
    let size = picture.size * (2.0 * RADIUS / picture.size.w);
    let area = rect(CENTRE.x - RADIUS, CENTRE.y + RADIUS - size.h, size.w, size.h);
    disc(composer, frame, CENTRE, RADIUS, colour);
    let [left, foot, right] = [270.0, 180.0, 90.0].map(|it| CENTRE + Point::polar(RADIUS, it));
    let bowl = Path::polyline([left])
        .bend(point(left.x, foot.y), foot)
        .bend(point(right.x, foot.y), right);
    let mut person = Frame::new(frame.size);
    person.picture(picture, area);
    frame.clip(person, bowl.clone().line_to(area.at(1.0, 0.0)).line_to(area.origin()).closed());
    frame.stroke(bowl, Stroke::new(Rgb::LINE, RIM));
}

/// Draws a photo in a disc. `keep` is the part of the picture that has the head.
fn porthole(composer: &Composer, frame: &mut Frame, face: usize, colour: Rgb, keep: Rect) {
    const CENTRE: Point = point(50.0, 76.0);
    const RADIUS: f64 = 47.0;
    let (picture, ring) = (composer.face(face), Path::circle(CENTRE, RADIUS));
    let size = ring.bounds().cover(picture.size).size();
    let wanted = CENTRE - size.rect().part(keep).centre();
    let covering =
        |start: f64, middle: f64, side: f64| start.min(middle - RADIUS).max(middle + RADIUS - side);
    let origin = point(covering(wanted.x, CENTRE.x, size.w), covering(wanted.y, CENTRE.y, size.h));
    disc(composer, frame, CENTRE, RADIUS, colour);
    let mut photo = Frame::new(frame.size);
    photo.picture(picture, size.rect().moved(origin));
    frame.clip(photo, ring.clone());
    frame.stroke(ring, Stroke::new(Rgb::LINE, RIM));
}

const RIM: f64 = 1.3;

/// Draws a disc of rays, on a rosette.
fn disc(composer: &Composer, frame: &mut Frame, centre: Point, radius: f64, colour: Rgb) {
    const POINTS: usize = 22;
    const RAYS: usize = 14;
    let rosette = symbol::burst(POINTS, radius + 8.5, radius + 2.5, 2.6);
    let ring = Path::circle(centre, radius);
    frame.paint(
        rosette.transformed(Transform::translate(centre)),
        Rgb::WHITE,
        Stroke::new(Rgb::LINE, 0.7 * RIM),
    );
    let mut ground = Frame::new(frame.size);
    ground.fill(ring.clone(), composer.wash(colour));
    ground.fill(pattern::rays(centre, 2.0 * radius, RAYS), composer.wash(colour.tint(0.62)));
    frame.clip(ground, ring.clone());
    frame.stroke(ring, Stroke::new(Rgb::LINE, RIM));
}
