//! The pages that children draw a deck on. What the reader looks for is placed by its `layout`.

use super::composer::Composer;
use super::parts::{Drawing, RED, SUN, TEAL};
use crate::base::colour::Rgb;
use crate::base::geom::{Rect, Size, Transform, point, rect, size};
use crate::base::problem::{Code, Problem};
use crate::deck::ArtFile;
use crate::deck::load::built_in;
use crate::draw::{Document, Frame, Page, Path, Stroke};
use crate::paper::worksheet::layout::{self, BANDS, CANVAS, FRAMES, MARK_RADIUS, Stamp};
use crate::words::Message;
use crate::words::say::{worksheet as say, worksheet_advice as advice};

/// The worksheet's margin: wide enough to keep the marks when a copier shifts the page.
const PAGE_MARGIN: f64 = 11.0;
const SMALLEST_PAPER: Size = size(139.0, 190.0);
const HEAD: Rgb = Rgb::hex(0xb4b4b4);

pub struct Pages {
    pub document: Document,
    /// Each frame's page, counted from 0, and the part of the paper that becomes a face.
    pub windows: Vec<(usize, Rect)>,
}

/// Draws the worksheet: a frame to draw in for each of the deck's faces, with that face as an idea.
pub fn pages(composer: &Composer) -> Result<Pages, Problem> {
    let paper = composer.deck.print.paper.portrait();
    if !SMALLEST_PAPER.fits_in(paper) {
        let hint = advice::LargerPaper { least: SMALLEST_PAPER };
        return Err(Problem::error(Code::DoesNotFit, advice::SmallPaper { paper }, hint)
            .under("print.paper"));
    }
    let to_paper = Transform::between(CANVAS.rect(), paper.rect().inset(PAGE_MARGIN).fit(CANVAS));
    let count = composer.deck.faces.len() / FRAMES;
    let page = |index| {
        let mut page = Frame::new(paper);
        page.place(canvas(composer, index, count), to_paper);
        Page::from(page)
    };
    let window = |face: usize| (face / FRAMES, to_paper.bounds(layout::window(face % FRAMES)));
    Ok(Pages {
        document: composer.titled(&composer.say(say::NAME), (0..count).map(page).collect()),
        windows: (0..count * FRAMES).map(window).collect(),
    })
}

fn canvas(composer: &Composer, page: usize, pages: usize) -> Frame {
    let mut canvas = Frame::new(CANVAS);
    let [top, middle, bottom] = BANDS.map(between_marks);
    title(composer, &mut canvas, top);
    for_children(composer, &mut canvas, middle);
    for_adults(composer, &mut canvas, bottom, say::Page { page: page + 1, pages }.into());
    for frame in 0..FRAMES {
        idea(composer, &mut canvas, page * FRAMES + frame, layout::outline(frame));
        drawing_frame(&mut canvas, frame);
        name_line(composer, &mut canvas, layout::outline(frame));
    }
    marks(&mut canvas);
    // The stamp counts the pages of all the packs, so that the reader knows each frame's idea.
    let first = &composer.deck.faces[page * FRAMES].file;
    let place = built_in::FACES.iter().position(|face| ArtFile::BuiltIn(face.file) == *first);
    let page = (place.unwrap_or_default() / FRAMES) as u8;
    stamp(&mut canvas, Stamp { version: layout::VERSION, page });
    canvas
}

/// The area for text in a worksheet's top or bottom band, clear of the marks that a scan is read
/// by.
fn between_marks(band: f64) -> Rect {
    const SIDE: f64 = 2.0 * MARK_RADIUS + 5.0;
    const HEIGHT: f64 = 10.4;
    rect(SIDE, band - MARK_RADIUS, CANVAS.w - 2.0 * SIDE, HEIGHT)
}

fn title(composer: &Composer, canvas: &mut Frame, room: Rect) {
    const EM: f64 = 8.2;
    const WORDMARK: Size = size(41.0, 14.0);
    const GAP: f64 = 5.0;
    /// How far the title rises above the worksheet's marks.
    const RISE: f64 = 1.5;
    let (text, style) = (composer.say(say::TITLE), composer.fat(EM).colour(TEAL));
    let width = (WORDMARK.w + GAP + style.measure(&text) + 1.0).min(room.w);
    let line = Rect::around(room.centre() - point(0.0, RISE), size(width, WORDMARK.h));
    composer.title(canvas, RED, Rect { w: WORDMARK.w, ..line });
    let words =
        rect(line.x + WORDMARK.w + GAP, room.y - RISE, width - WORDMARK.w - GAP, room.h + RISE);
    canvas.write(&text, &style, words);
}

fn for_children(composer: &Composer, canvas: &mut Frame, room: Rect) {
    const EM: f64 = 3.7;
    const ICON: f64 = 14.0;
    composer.panel(canvas, room);
    canvas.picture(&composer.drawing(Drawing::Pencil), Rect { w: ICON, ..room }.inset(1.2));
    let words = rect(room.x + ICON, room.y, room.w - 2.0 * ICON, room.h);
    canvas.write(&composer.say(say::FOR_CHILDREN), &composer.bold(EM).centred(), words.inset(0.5));
}

fn for_adults(composer: &Composer, canvas: &mut Frame, room: Rect, page: Message) {
    const EM: f64 = 2.8;
    const ICON: f64 = 11.0;
    const NUMBER: f64 = 9.0;
    canvas.picture(&composer.drawing(Drawing::Camera), Rect { w: ICON, ..room }.inset(1.0));
    let words = rect(room.x + ICON + 1.0, room.y, room.w - ICON - NUMBER - 1.0, room.h);
    canvas.write(&composer.say(say::FOR_ADULTS), &composer.body(EM), words);
    let number = rect(words.right(), room.y, NUMBER, room.h);
    canvas.write(&composer.say(page), &composer.fat(1.3 * EM).colour(TEAL).flush_right(), number);
}

/// Draws a frame's idea: a face that looks over its top, and the face's name.
fn idea(composer: &Composer, canvas: &mut Frame, face: usize, outline: Rect) {
    const PICTURE: Size = size(14.7, 19.6);
    const INDENT: f64 = 4.0;
    const EM: f64 = 4.8;
    const NAME_HEIGHT: f64 = 7.0;
    const NAME_LIFT: f64 = 2.6;
    let picture = PICTURE.rect().moved(outline.origin() + point(INDENT, -PICTURE.h));
    canvas.picture(composer.face(face), picture);
    let left = picture.right() + 2.0;
    let (name, style) = (&composer.deck.faces[face].name, composer.fat(EM));
    // A name that runs from right to left stays beside its picture too.
    let width = (style.measure(name) + 1.0).min(outline.right() - left);
    canvas.write(name, &style, rect(left, outline.y - NAME_LIFT - NAME_HEIGHT, width, NAME_HEIGHT));
}

fn drawing_frame(canvas: &mut Frame, frame: usize) {
    /// The radius of a frame's corners: small enough to keep clear of the window's square ones.
    const CORNER: f64 = 2.6;
    let colour = if frame.is_multiple_of(2) { TEAL } else { RED };
    canvas.stroke(
        Path::rounded(layout::outline(frame), CORNER),
        Stroke::new(colour, layout::OUTLINE_WIDTH),
    );
    let dot = |at| Path::circle(layout::window(frame).origin() + at, layout::DOT_RADIUS);
    canvas.fill(layout::head().into_iter().map(dot).collect(), HEAD);
}

fn name_line(composer: &Composer, canvas: &mut Frame, outline: Rect) {
    const DROP: f64 = 8.0;
    const EM: f64 = 2.7;
    const WIDTH: f64 = 0.25;
    let (label, style) = (composer.say(say::MY_NAME), composer.body(EM).colour(Rgb::GREY));
    let (start, end) =
        (outline.at(0.0, 1.0) + point(1.0, DROP), outline.at(1.0, 1.0) + point(-1.0, DROP));
    let width = style.measure(&label) + 1.0;
    canvas.write(&label, &style, rect(start.x, start.y - 1.1 * EM, width, 1.5 * EM));
    canvas.stroke(Path::line(start + point(width, 0.0), end), Stroke::new(Rgb::GREY, WIDTH));
}

fn marks(canvas: &mut Frame) {
    let [centre, white, rim] = layout::MARK_RADII;
    for mark in layout::MARKS {
        canvas.fill(Path::circle(mark, centre), Rgb::LINE);
        canvas.stroke(Path::circle(mark, (white + rim) / 2.0), Stroke::new(Rgb::LINE, rim - white));
    }
}

fn stamp(canvas: &mut Frame, stamp: Stamp) {
    const RING: f64 = 0.4;
    for band in BANDS {
        for (bead, is_filled) in layout::beads(band).into_iter().zip(stamp.spelling()) {
            if is_filled {
                canvas.fill(Path::circle(bead, layout::BEAD_RADIUS), Rgb::LINE);
            } else {
                canvas.stroke(
                    Path::circle(bead, layout::BEAD_RADIUS - RING / 2.0),
                    Stroke::new(SUN, RING),
                );
            }
        }
    }
}
