//! Where the pictures lie on a page, and whether anything else shows on it.

use lopdf::Object;
use lopdf::content::{Content, Operation};

use super::objects::Value;
use crate::art::photo::decode::fault::{OrDamaged, Outcome};
use crate::base::geom::{Point, Rect, Transform, point, rect};
use crate::draw::pixels::ALL;

/// What a page may cost before it is taken for something other than a scan.
const MOST_CONTENT: usize = 8 << 20;
const MOST_PICTURES: usize = 2000;
const MOST_FORMS: usize = 2000;
const DEEPEST_FORM: usize = 16;

const WHITE: [u8; 3] = [u8::MAX; 3];

/// Lengths are in points on the page as it is shown, with y going down.
pub struct Placed<'a> {
    pub image: Value<'a>,
    /// From fractions of the image.
    pub transform: Transform,
    /// The bounds of what shows of it.
    pub shown: Rect,
    /// What a stencil is painted in.
    pub colour: [u8; 3],
}

#[derive(Clone, Copy)]
struct State {
    transform: Transform,
    /// The bounds of the clipping path, if anything is left within it.
    clip: Option<Rect>,
    colour: [u8; 3],
    is_text_hidden: bool,
    is_transparent: bool,
}

struct Walk<'a> {
    page: Rect,
    pictures: Vec<Placed<'a>>,
    /// Whether text or a drawing shows.
    is_marked: bool,
    content_left: usize,
    forms_left: usize,
}

/// In the order of painting. There are none unless the page is a scan.
pub fn pictures(page: Value<'_>) -> Outcome<Vec<Placed<'_>>> {
    let [media, crop] = ["MediaBox", "CropBox"].map(|key| page.inherited(key).and_then(bounds));
    let media = media.or_damaged()?;
    let paper = crop.and_then(|crop| common(crop, media)).unwrap_or(media);
    let turn = page.inherited("Rotate").and_then(Value::number).unwrap_or(0.0);
    let transform = Transform::scale(1.0, -1.0).then(Transform::rotate(turn));
    let paper = transform.bounds(paper);

    let mut content = Vec::new();
    for stream in page.get("Contents").into_iter().flat_map(Value::items) {
        content.extend(stream.or_damaged()?.bytes(MOST_CONTENT.saturating_sub(content.len()))?);
        content.push(b'\n');
    }
    let mut walk = Walk {
        page: paper,
        pictures: Vec::new(),
        is_marked: false,
        content_left: MOST_CONTENT,
        forms_left: MOST_FORMS,
    };
    let state = State {
        transform,
        clip: Some(paper),
        colour: [0; 3],
        is_text_hidden: false,
        is_transparent: false,
    };
    walk.run(&content, page.inherited("Resources"), state, 0)?;
    let is_scan = !walk.is_marked && walk.pictures.len() <= MOST_PICTURES && walk.forms_left > 0;
    Ok(if is_scan { walk.pictures } else { Vec::new() })
}

impl<'a> Walk<'a> {
    fn run(
        &mut self,
        content: &[u8],
        resources: Option<Value<'a>>,
        mut state: State,
        depth: usize,
    ) -> Outcome<()> {
        self.content_left = self.content_left.saturating_sub(content.len());
        let (mut saved, mut path) = (Vec::new(), Vec::new());
        for Operation { operator, operands } in Content::decode(content).or_damaged()?.operations {
            let numbers: Vec<f64> = operands.iter().filter_map(number).collect();
            let resource = |kind| resources?.get(kind)?.get(operands.first()?.as_name().ok()?);
            match (operator.as_str(), &numbers[..]) {
                ("q", _) => saved.push(state),
                ("Q", _) => state = saved.pop().unwrap_or(state),
                ("cm", &[a, b, c, d, e, f]) => state.enter([a, b, c, d, e, f]),
                ("g" | "rg" | "k" | "sc" | "scn", levels) => state.colour = colour(levels),
                ("Tr", &[mode]) => state.is_text_hidden = matches!(mode as u8, 3 | 7),
                ("gs", _) => {
                    let opacity = resource("ExtGState").and_then(|it| it.number_at("ca"));
                    state.is_transparent = opacity.map_or(state.is_transparent, |it| it == 0.0);
                }
                ("re", &[x, y, w, h]) => path.extend(rect(x, y, w, h).corners()),
                ("m" | "l" | "c" | "v" | "y", _) => {
                    path.extend(numbers.as_chunks().0.iter().map(|&[x, y]| point(x, y)));
                }
                ("W" | "W*", _) => state.clip_to(path.drain(..)),
                ("n", _) => path.clear(),
                ("f" | "F" | "f*", _) => {
                    let is_paper = state.colour == WHITE && self.pictures.is_empty();
                    self.is_marked |= !is_paper && !state.is_transparent;
                    path.clear();
                }
                ("S" | "s" | "B" | "B*" | "b" | "b*" | "sh" | "BI", _) => self.is_marked = true,
                ("Tj" | "TJ" | "'" | "\"", _) => {
                    self.is_marked |= !state.is_text_hidden && !state.is_transparent;
                }
                ("Do", _) => {
                    let object = resource("XObject").or_damaged()?;
                    match object.get("Subtype").and_then(Value::name) {
                        Some(b"Image") => self.place(object, state),
                        _ => self.run_form(object, resources, state, depth + 1)?,
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn run_form(
        &mut self,
        form: Value<'a>,
        outer: Option<Value<'a>>,
        mut state: State,
        depth: usize,
    ) -> Outcome<()> {
        self.forms_left = if depth > DEEPEST_FORM { 0 } else { self.forms_left.saturating_sub(1) };
        if self.forms_left == 0 {
            return Ok(());
        }
        if let Some(matrix) = form.get("Matrix").and_then(Value::numbers) {
            state.enter(matrix);
        }
        if let Some(frame) = form.get("BBox").and_then(bounds) {
            state.clip_to(frame.corners());
        }
        self.run(&form.bytes(self.content_left)?, form.get("Resources").or(outer), state, depth)
    }

    fn place(&mut self, image: Value<'a>, state: State) {
        const NEARLY_ALL: f64 = 0.95;
        // An image's first row is at the top of its square.
        let transform = Transform([1.0, 0.0, 0.0, -1.0, 0.0, 1.0]).then(state.transform);
        let Some(shown) = state.clip.and_then(|clip| common(clip, transform.bounds(ALL))) else {
            return;
        };
        // Some scanners hide the text that they have recognised behind the picture.
        let is_opaque =
            !image.is_true("ImageMask") && image.get("SMask").or(image.get("Mask")).is_none();
        if is_opaque && shown.area() > NEARLY_ALL * self.page.area() {
            self.is_marked = false;
        }
        self.pictures.push(Placed { image, transform, shown, colour: state.colour });
    }
}

impl State {
    fn enter(&mut self, matrix: [f64; 6]) {
        self.transform = Transform(matrix).then(self.transform);
    }

    fn clip_to(&mut self, path: impl IntoIterator<Item = Point>) {
        let path = Rect::enclosing(path.into_iter().map(|point| self.transform.apply(point)));
        self.clip = self.clip.zip(path).and_then(|(clip, path)| common(clip, path));
    }
}

fn number(operand: &Object) -> Option<f64> {
    operand.as_float().ok().map(f64::from)
}

/// From grey, RGB or CMYK.
fn colour(levels: &[f64]) -> [u8; 3] {
    let light = match *levels {
        [grey] => [grey; 3],
        [r, g, b] => [r, g, b],
        [c, m, y, k] => [c, m, y].map(|ink| (1.0 - ink) * (1.0 - k)),
        _ => [0.0; 3],
    };
    light.map(|share| (255.0 * share).round() as u8)
}

fn bounds(corners: Value) -> Option<Rect> {
    let [left, bottom, right, top] = corners.numbers()?;
    Rect::enclosing([point(left, bottom), point(right, top)])
}

/// Where both are, if that is more than a speck.
fn common(a: Rect, b: Rect) -> Option<Rect> {
    const SPECK: f64 = 0.01;
    let (x, y) = (a.x.max(b.x), a.y.max(b.y));
    let both = rect(x, y, a.right().min(b.right()) - x, a.bottom().min(b.bottom()) - y);
    (both.w > SPECK && both.h > SPECK && (a.area() + b.area()).is_finite()).then_some(both)
}
