//! From a photo and a request to one card's art.

use std::sync::Arc;

use image::{DynamicImage, Rgba, RgbaImage, imageops};

use super::opened::{Photo, turned};
use super::{appeal, backdrop, crop};
use crate::art::{
    Art, Background, Crop, Doubt, Finish, Fit, Framing, Origin, Refused, Request, Sharpness,
    Thumbnail,
};
use crate::base::geom::{Length, Rect, Size, Transform, rect};
use crate::base::problem::Problem;
use crate::draw::pixels::{self, ALL, pixel_size};
use crate::draw::{Bitmap, Content, Detail, Picture};
use crate::formats::Kind;
use crate::paper::worksheet;
use crate::people::head::{CLEAR, Head};
use crate::people::{self, Correction, CutOut, HAS_MODELS, Matte, Sitters, clarity, frame};
use crate::raster::grid::Grid;
use crate::raster::levels::ramp;
use crate::raster::turn::{Turn, clipped};

/// How far a crop's proportions may differ from the card window's, and still be trimmed to fill it.
const SLIVER: f64 = 0.08;
/// Where a face is likeliest to be, in a crop that shows none that was found.
const MIDDLE: Rect = rect(0.2, 0.2, 0.6, 0.55);

/// The decisions about one photo's card, such as its crop, made before any pixel is drawn.
#[derive(Clone)]
struct Plan<'a> {
    photo: &'a Photo,
    request: &'a Request,
    turn: Turn,
    /// What the card shows, in fractions of the turned photo.
    crop: Rect,
    finish: Finish,
    doubt: Option<Doubt>,
    sitters: Arc<Sitters>,
    background: Background,
    cut_out: Option<CutOut>,
    refused: Option<Refused>,
}

pub fn cut(photo: &Photo, request: &Request) -> Result<Art, Problem> {
    if let Some(frame) = request.frame {
        let worksheet = photo.worksheet()?.ok_or_else(worksheet::not_a_worksheet)?;
        let drawing = DynamicImage::from(worksheet.drawing(frame)?.clone()).into();
        return Ok(from_frame(drawing, worksheet.idea(frame), request));
    }
    let mut plan = Plan::new(photo, request);
    let is_drawn =
        request.finish == Finish::None && request.crop != Crop::None && photo.survey().is_drawing;
    if plan.finish == Finish::Drawing || is_drawn {
        if request.crop == Crop::Auto {
            plan.crop = crop::storable(photo.paper().trim(plan.turn));
        }
        return Ok(plan.fitted(if request.crop == Crop::None { Fit::Whole } else { Fit::OnWhite }));
    }
    Ok(plan.photograph())
}

impl<'a> Plan<'a> {
    fn new(photo: &'a Photo, request: &'a Request) -> Self {
        let finish = match request.finish {
            Finish::Auto if photo.survey().is_drawing => Finish::Drawing,
            Finish::Auto => Finish::Photo,
            finish => finish,
        };
        // Only an automatic crop may turn the photo: a stored one was measured without that turn.
        let finds_the_way = request.crop == Crop::Auto && finish != Finish::Drawing;
        let upright = || if finds_the_way { photo.survey().upright() } else { 0.0 };
        Self {
            photo,
            request,
            turn: photo.turn(request.rotate.unwrap_or_else(upright)),
            crop: request.crop.on_photo().part().unwrap_or(ALL),
            finish,
            doubt: None,
            sitters: Arc::default(),
            background: Background::Keep,
            cut_out: None,
            refused: None,
        }
    }

    /// Makes a photograph's card: finds its people and frames them, and then deals with the
    /// background.
    fn photograph(mut self) -> Art {
        let Self { photo, request, turn, .. } = self;
        let is_brushed = !request.strokes.is_empty();
        let is_told = match request.background {
            Background::Auto => is_brushed,
            other => other != Background::Keep,
        };
        if request.crop == Crop::None && !is_told {
            return self.fitted(Fit::Whole);
        }
        self.sitters = photo.sitters(turn, request.crop.part(), None);
        let mut framed =
            request.crop.part().filter(|_| !request.crop.misses()).unwrap_or(self.crop);
        if request.crop == Crop::Auto {
            let (subjects, colours) = (&photo.survey().subjects, &photo.preview.colours);
            let automatic = crop::automatic(&self.sitters, subjects, colours, turn, request.window);
            (framed, self.crop, self.doubt) =
                (automatic.framed, automatic.on_photo, automatic.doubt);
        }
        let has_sitters = !self.sitters.people.is_empty();
        if is_told || (request.background == Background::Auto && has_sitters) {
            match self.clone().lifted(framed) {
                Ok(art) => return art,
                Err(refused) => self.refused = Some(refused),
            }
        }
        if request.crop == Crop::None { self.fitted(Fit::Whole) } else { self.filling() }
    }

    /// The card for a `crop`, which may overshoot the photo, with its room removed or faded.
    fn lifted(mut self, crop: Rect) -> Result<Art, Refused> {
        /// How far a crop's proportions may differ from the card window's, and still count as the
        /// same.
        const SAME_SHAPE: f64 = 0.04;
        /// The least share of a card that an outline must cover, where no face was found, to be a
        /// person.
        const LEAST_SHARE: f32 = 0.04;
        let Self { photo, request: request @ &Request { window, .. }, turn, .. } = self;
        if !HAS_MODELS {
            return Err(Refused::NoModels);
        }
        let (whole, shown) = (turn.size(), turn.size().rect().part(crop));
        self.crop = match (shown.size().aspect() / window.aspect()).ln().abs() < SAME_SHAPE {
            true => crop,
            false => crop::rounded_edges(frame::grown(shown, window, whole).fractions_of(whole)),
        };
        let (shown, shape) = (self.shown(), self.shown().size());
        let seen = self.sitters.outline.as_ref().map(|outline| outline.chances.area);
        if !seen.is_some_and(|it| it.inset(-0.02 * it.w).contains(shown.intersection(whole.rect())))
        {
            self.sitters = photo.sitters(turn, request.crop.part(), Some(shown));
        }
        let on_paper = window.rect().cover(shape).size();
        let mut image = self.finished(pixels::for_print(on_paper));
        let matte = Matte::of(&self.sitters, &request.strokes, &image, shown, turn);
        let is_empty = self.sitters.people.is_empty() && matte.is_sitter().share() < LEAST_SHARE;
        if is_empty && request.strokes.is_empty() {
            return Err(Refused::Nobody);
        }
        let cut_out = matte.cut_out(&self.sitters);
        if request.background == Background::Fade {
            people::fade(&mut image, &matte);
            self.background = Background::Fade;
        } else {
            people::cut_out(&mut image, &matte);
            (self.background, self.cut_out) = (Background::Remove, Some(cut_out));
            // Whoever has chosen the crop has seen who is on the card.
            let leaves_out = request.crop == Crop::Auto && self.sitters.leaves_out(shown);
            let doubts = [(leaves_out, Doubt::LeftOut), (matte.is_in_doubt, Doubt::Outline)];
            self.doubt = self.doubt.or(doubts.into_iter().find(|it| it.0).map(|it| it.1));
        }
        let grimace =
            self.sitters.faces_and_hands().map(|it| Transform::between(shown, ALL).bounds(it));
        let keep = grimace.map_or(cut_out.head, |it| it.intersection(ALL).union(cut_out.head));
        Ok(self.art(image, shape, on_paper, Fit::OnGround { keep }))
    }

    /// The crop, in the photo's pixels.
    fn shown(&self) -> Rect {
        self.turn.size().rect().part(self.crop)
    }

    /// The art that shows all of the crop, inside the card's window.
    fn fitted(&self, fit: Fit) -> Art {
        let on_paper = self.request.window.rect().fit(self.shown().size()).size();
        self.art(self.pixels(on_paper), self.shown().size(), on_paper, fit)
    }

    /// The art that fills the card's window, with a backdrop if the crop has another shape.
    fn filling(&self) -> Art {
        let shown = self.shown();
        let fills = (shown.size().aspect() / self.request.window.aspect()).ln().abs() < SLIVER;
        let extent =
            if fills { shown.size() } else { backdrop::extent(shown.size(), self.request.window) };
        let whole_on_paper = self.request.window.rect().cover(extent).size();
        let canvas = pixels::for_print(whole_on_paper);
        let on_paper = shown.size() * (whole_on_paper.w / extent.w);
        let scale = (canvas.w / extent.w).min(1.0);
        let mut image = self.finished(shown.size() * scale);
        if !fills || !self.turn.is_square() {
            image = backdrop::extended(&image, extent * scale);
        }
        let faces = self.faces().into_iter().map(Head::features).reduce(Rect::union);
        let keep = self
            .sitters
            .faces_and_hands()
            .or(faces)
            .unwrap_or(shown.part(MIDDLE))
            .intersection(shown);
        let keep = Transform::between(Rect::around(shown.centre(), extent), ALL).bounds(keep);
        self.art(image, extent, on_paper, Fit::Filling { keep })
    }

    /// The heads of the photo's main people that lie within the crop.
    fn faces(&self) -> Vec<Head> {
        let mut heads = turned(&self.photo.survey().subjects, self.turn);
        heads.retain(|head| head.shows_in(self.shown()));
        heads
    }

    fn pixels(&self, on_paper: Size) -> RgbaImage {
        self.finished(pixels::within(self.shown().size(), pixels::for_print(on_paper).long_side()))
    }

    /// Renders the crop at `size` pixels, with its exposure and colour corrected.
    fn finished(&self, size: Size) -> RgbaImage {
        let Self { photo, turn, crop, .. } = *self;
        let mut image = overshooting(photo, turn, crop, size);
        match self.finish {
            Finish::Drawing => photo.paper().whiten(&mut image, turn, crop),
            Finish::Photo => {
                let correction = photo.preview.correction(self.main_head(), turn.before());
                correction.iter().for_each(|it| it.apply(&mut image));
            }
            Finish::Auto | Finish::None => {}
        }
        Correction::brightness(self.request.brightness).iter().for_each(|it| it.apply(&mut image));
        image
    }

    /// The main person's head, in the pixels of the photo before it is turned.
    fn main_head(&self) -> Option<Head> {
        let head = self.sitters.people.first()?.head;
        Some(head.moved(self.turn.forward().inverse(), -self.turn.degrees()))
    }

    /// Wraps finished pixels as art. `shape` is that of `image`, and `on_paper` the size of the
    /// crop on the large card.
    fn art(&self, image: RgbaImage, shape: Size, on_paper: Size, fit: Fit) -> Art {
        let Self { photo, crop, finish, doubt, background, cut_out, refused, .. } = *self;
        let sharpness = sharpness(self.shown().size(), on_paper);
        let appeal = self.appeal(&image, shape, fit, sharpness);
        let (rotate, clarity) = (self.turn.degrees(), self.clarity(&image, shape, fit));
        let is_photograph = match (finish, fit) {
            (Finish::None, Fit::Whole) => photo.preview.looks_photographed(),
            _ => finish != Finish::Drawing && fit != Fit::OnWhite,
        };
        let framing = Framing {
            crop,
            rotate,
            finish,
            is_photograph,
            background,
            refused,
            cut_out,
            idea: None,
            fit,
            doubt,
            sharpness,
            appeal,
            clarity,
        };
        let grimace = people::read(&self.sitters, photo.glimpse(rotate));
        let is_plain_png = photo.kind == Kind::Png && background == Background::Keep;
        let has_hard_edges = is_plain_png || finish == Finish::Drawing;
        let detail = if has_hard_edges { Detail::Drawing } else { Detail::Photo };
        let thumbnail = Thumbnail::of_photo(&photo.preview.colours, self.turn.before(), &image);
        let picture = Picture::new(shape, Content::Bitmap(Bitmap::encode(image, detail)));
        Art { picture, origin: Origin::Pixels(framing), thumbnail: Some(thumbnail), grimace }
    }

    /// How sharp and well lit the face is. Only a photo that is cropped to someone is judged.
    fn clarity(&self, image: &RgbaImage, shape: Size, fit: Fit) -> f32 {
        if matches!(fit, Fit::Whole | Fit::OnWhite) {
            return 1.0;
        }
        let Some(head) = self.main_head() else {
            return clarity::sharpness(image, MIDDLE);
        };
        let face = head.turned(self.turn).features();
        let face = Transform::between(Rect::around(self.shown().centre(), shape), ALL).bounds(face);
        let as_taken = self.photo.preview.face(head, self.turn.before());
        clarity::sharpness(image, face).min(clarity::light(&as_taken))
    }

    /// How well the picture would star on a cover. Best is one sharp face that fills its window.
    fn appeal(&self, image: &RgbaImage, shape: Size, fit: Fit, sharpness: Sharpness) -> f64 {
        let portrait = |liveliness| appeal::of_portrait(image, self.background, liveliness);
        let kind = match (fit, &self.sitters.people[..]) {
            (Fit::Whole, _) => appeal::FACELESS,
            (Fit::OnWhite, _) => appeal::DRAWING,
            (_, [person]) => portrait(match &person.face {
                Some(face) => {
                    ramp(face.distance([13, 14]) / person.head.length() as f32, 0.0, 0.17)
                }
                // Without landmarks, a face that the detector saw clearly is the safer choice.
                None => ramp(person.head.score as f32, 0.0, CLEAR as f32),
            }),
            _ if self.faces().is_empty() => appeal::FACELESS,
            _ => appeal::GROUP,
        };
        let own_share = self.shown().area() / shape.rect().area();
        let crispness = (sharpness.dpi / pixels::PRINT_DPI).min(1.0);
        kind * own_share.midpoint(1.0) * crispness.midpoint(1.0)
    }
}

/// A `crop` of the turned photo at `size` pixels, clear where it overshoots.
fn overshooting(photo: &Photo, turn: Turn, crop: Rect, size: Size) -> RgbaImage {
    if ALL.contains(crop) {
        return photo.view(turn, crop, size);
    }
    let [width, height] = pixels::whole_pixels(size);
    let canvas = pixel_size(width, height).rect();
    let lies = Transform::between(crop, canvas).bounds(ALL).intersection(canvas);
    let [left, top, right, bottom] = [lies.x, lies.y, lies.right(), lies.bottom()].map(f64::round);
    let inner = rect(left, top, right - left, bottom - top);
    let part = clipped(Transform::between(canvas, crop).bounds(inner));
    let mut image = RgbaImage::from_pixel(width, height, Rgba([u8::MAX, u8::MAX, u8::MAX, 0]));
    imageops::replace(&mut image, &photo.view(turn, part, inner.size()), left as i64, top as i64);
    // A sliver of a gap beside or below someone would print as a white strip, so they run on into it.
    let sliver = (0.05 * canvas.w) as u32;
    let [left, right, bottom] = [left, right - 1.0, bottom - 1.0].map(|edge| edge.max(0.0) as u32);
    let first = if left <= sliver { left } else { 0 };
    let last = if right + sliver >= width { right } else { width - 1 };
    let lowest = if bottom + sliver >= height { bottom } else { height - 1 };
    for y in 0..height {
        let sides = if y > lowest { [0..width, 0..0] } else { [0..first, last + 1..width] };
        for x in sides.into_iter().flatten() {
            image[(x, y)] = image[(x.max(first).min(last), y.min(lowest))];
        }
    }
    image
}

fn sharpness(pixels: Size, on_paper: Size) -> Sharpness {
    Sharpness { pixels, dpi: pixels.w / Length::mm(on_paper.w).to_pixels(1.0) }
}

/// The art for a worksheet frame's `drawing`, which comes upright and on white.
fn from_frame(drawing: RgbaImage, idea: Option<usize>, request: &Request) -> Art {
    let before = pixel_size(drawing.width(), drawing.height());
    let turn = Turn::new(before, request.rotate.unwrap_or(0.0));
    let crop = request.crop.on_photo().part().unwrap_or(ALL);
    let shown = turn.size().rect().part(crop).size();
    let mut image =
        turn.view(crop, shown, |part, size| Grid::of_rgba(&drawing, part, size).into_image());
    Correction::brightness(request.brightness).iter().for_each(|it| it.apply(&mut image));
    let framing = Framing {
        crop,
        rotate: turn.degrees(),
        finish: Finish::Drawing,
        is_photograph: false,
        background: Background::Keep,
        refused: None,
        cut_out: None,
        idea,
        fit: Fit::OnWhite,
        doubt: None,
        sharpness: sharpness(shown, request.window.rect().fit(shown).size()),
        appeal: appeal::DRAWING,
        clarity: 1.0,
    };
    let thumbnail = Some(Thumbnail::of_pixels(&pixels::on_white(&image), shown));
    let picture = Picture::new(shown, Content::Bitmap(Bitmap::encode(image, Detail::Drawing)));
    Art { picture, origin: Origin::Pixels(framing), thumbnail, grimace: None }
}
