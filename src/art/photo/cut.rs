//! From a photo and a request to one card's art.

use image::{DynamicImage, RgbaImage};

use super::backdrop;
use super::crop::{self, Cropper, intersection};
use super::head::{CLEAR, Head, SURE, fractions};
use super::opened::{Photo, turned};
use crate::art::grid::Grid;
use crate::art::levels::ramp;
use crate::art::turn::Turn;
use crate::art::{
    Art, Crop, Doubt, Finish, Fit, Framing, Kind, Origin, Request, Sharpness, Thumbnail,
};
use crate::base::geom::{Length, Rect, Size, Transform, rect};
use crate::base::problem::Problem;
use crate::draw::pixels::{self, ALL, pixel_size};
use crate::draw::{Bitmap, Content, Detail, Picture};

/// A crop whose shape is this near the window's fills it, and loses a sliver.
const SLIVER: f64 = 0.08;
/// Where a face is likeliest to be, in a crop that shows none that was found.
const MIDDLE: Rect = rect(0.2, 0.2, 0.6, 0.55);

// How well each kind of card stars on a cover.
const PORTRAIT_APPEAL: f64 = 0.55;
/// A portrait gains up to this much by a clear face, and by colour.
const CLARITY_APPEAL: f64 = 0.2;
const COLOUR_APPEAL: f64 = 0.25;
const DRAWING_APPEAL: f64 = 0.65;
const GROUP_APPEAL: f64 = 0.45;
const FACELESS_APPEAL: f64 = 0.25;

/// What has been decided about a card, before any pixel is made.
struct Plan<'a> {
    photo: &'a Photo,
    room: Size,
    turn: Turn,
    crop: Rect,
    finish: Finish,
    doubt: Option<Doubt>,
}

pub fn cut(photo: &Photo, request: &Request) -> Result<Art, Problem> {
    if let Some(frame) = request.frame {
        let worksheet = photo.worksheet()?.ok_or_else(super::worksheet::not_a_worksheet)?;
        return Ok(from_frame(
            DynamicImage::from(worksheet.drawing(frame)?.clone()).into(),
            request,
        ));
    }
    let plan = Plan::new(photo, request);
    Ok(match (plan.finish, request.crop) {
        (Finish::Drawing, Crop::Auto | Crop::Part(_)) => plan.fitted(Fit::OnWhite),
        (_, Crop::None) => plan.fitted(Fit::Whole),
        _ if request.finish == Finish::None && photo.survey().is_drawing => {
            plan.fitted(Fit::OnWhite)
        }
        _ => plan.filling(),
    })
}

impl<'a> Plan<'a> {
    fn new(photo: &'a Photo, request: &Request) -> Self {
        let Request { room, crop, rotate, .. } = *request;
        let finish = match request.finish {
            Finish::Auto if photo.survey().is_drawing => Finish::Drawing,
            Finish::Auto => Finish::Photo,
            finish => finish,
        };
        // A stored crop was measured on the picture as it lies.
        let finds_the_way = crop == Crop::Auto && finish != Finish::Drawing;
        let upright = || if finds_the_way { photo.survey().upright() } else { 0.0 };
        let turn = photo.turn(rotate.unwrap_or_else(upright));
        let is_trimmed =
            || finish == Finish::Drawing || (finish == Finish::None && photo.survey().is_drawing);
        let (crop, doubt) = match crop {
            Crop::None => (ALL, None),
            Crop::Part(part) => (part, None),
            Crop::Auto if is_trimmed() => (crop::storable(photo.paper().trim(turn)), None),
            Crop::Auto => automatic(photo, Cropper { turn, room }),
        };
        Self { photo, room, turn, crop, finish, doubt }
    }

    /// The crop, in the photo's pixels.
    fn shown(&self) -> Rect {
        self.turn.size().rect().part(self.crop)
    }

    /// All of the crop, inside the window.
    fn fitted(&self, fit: Fit) -> Art {
        let on_paper = self.room.rect().fit(self.shown().size()).size();
        self.art(self.pixels(on_paper), self.shown().size(), on_paper, fit)
    }

    /// Over the whole window, with a backdrop if the crop has another shape.
    fn filling(&self) -> Art {
        let shown = self.shown();
        let fills = (shown.size().aspect() / self.room.aspect()).ln().abs() < SLIVER;
        let extent = if fills { shown.size() } else { backdrop::extent(shown.size(), self.room) };
        let whole_on_paper = self.room.rect().cover(extent).size();
        let canvas = pixels::for_print(whole_on_paper);
        let on_paper = shown.size() * (whole_on_paper.w / extent.w);
        let scale = (canvas.w / extent.w).min(1.0);
        let mut image = self.finished(shown.size() * scale);
        if !fills || !self.turn.is_square() {
            image = backdrop::extended(&image, extent * scale);
        }
        let faces = self.faces().into_iter().map(|head| intersection(head.features(), shown));
        let keep = faces.reduce(Rect::union).unwrap_or(shown.part(MIDDLE));
        let keep = Transform::between(Rect::around(shown.centre(), extent), ALL).bounds(keep);
        self.art(image, extent, on_paper, Fit::Filling { keep })
    }

    /// The subjects that the crop shows.
    fn faces(&self) -> Vec<Head> {
        let mut heads = turned(&self.photo.survey().subjects, self.turn);
        heads.retain(|head| head.shows_in(self.shown()));
        heads
    }

    fn pixels(&self, on_paper: Size) -> RgbaImage {
        self.finished(pixels::within(self.shown().size(), pixels::for_print(on_paper).long_side()))
    }

    fn finished(&self, size: Size) -> RgbaImage {
        let mut image = self.photo.view(self.turn, self.crop, size);
        match self.finish {
            Finish::Drawing => self.photo.paper().whiten(&mut image, self.turn, self.crop),
            Finish::Photo => {
                self.photo.survey().correction.iter().for_each(|it| it.apply(&mut image))
            }
            Finish::Auto | Finish::None => {}
        }
        image
    }

    /// `shape` is that of `image`, and `on_paper` the size of the crop on the large card.
    fn art(&self, image: RgbaImage, shape: Size, on_paper: Size, fit: Fit) -> Art {
        let Self { photo, crop, finish, doubt, .. } = *self;
        let sharpness = sharpness(self.shown().size(), on_paper);
        let appeal = self.appeal(shape, fit, sharpness);
        let rotate = self.turn.degrees();
        let is_photograph = match (finish, fit) {
            (Finish::None, Fit::Whole) => photo.preview.looks_photographed(),
            _ => finish != Finish::Drawing && fit != Fit::OnWhite,
        };
        let framing =
            Framing { crop, rotate, finish, is_photograph, fit, doubt, sharpness, appeal };
        let has_hard_edges = photo.kind == Kind::Png || finish == Finish::Drawing;
        let detail = if has_hard_edges { Detail::Drawing } else { Detail::Photo };
        let thumbnail = Thumbnail::of_photo(&photo.preview.colours, self.turn.before(), &image);
        let picture = Picture::new(shape, Content::Bitmap(Bitmap::encode(image, detail)));
        Art { picture, origin: Origin::Pixels(framing), thumbnail: Some(thumbnail) }
    }

    /// Best is one clear face, sharp and in colour, that fills its window by itself.
    fn appeal(&self, shape: Size, fit: Fit, sharpness: Sharpness) -> f64 {
        let kind = match fit {
            Fit::Whole => FACELESS_APPEAL,
            Fit::OnWhite => DRAWING_APPEAL,
            Fit::Filling { .. } => match self.faces()[..] {
                [head] => {
                    let clarity = ramp(head.score as f32, 0.0, CLEAR as f32);
                    let colour = ramp(colourfulness(&self.photo.preview.colours), 0.0, 30.0);
                    PORTRAIT_APPEAL
                        + CLARITY_APPEAL * f64::from(clarity)
                        + COLOUR_APPEAL * f64::from(colour)
                }
                [] => FACELESS_APPEAL,
                _ => GROUP_APPEAL,
            },
        };
        let own_share = self.shown().area() / shape.rect().area();
        let crispness = (sharpness.dpi / pixels::PRINT_DPI).min(1.0);
        kind * own_share.midpoint(1.0) * crispness.midpoint(1.0)
    }
}

fn automatic(photo: &Photo, cropper: Cropper) -> (Rect, Option<Doubt>) {
    let (subjects, turn) = (&photo.survey().subjects, cropper.turn);
    if let [head] = subjects[..]
        && head.score >= SURE
    {
        let doubt = is_bystander(head.turned(turn), turn.size()).then_some(Doubt::Bystander);
        return (photo.portrait(head, cropper), doubt);
    }
    if subjects.len() == 2
        && let Some(crop) = cropper.group(&turned(subjects, turn))
    {
        return (crop, Some(Doubt::Group));
    }
    // A guess at a face, or the faces found in a crowd, do not say where no other head is.
    let likeliest = turn.before().rect().part(crop::likeliest(&photo.preview.colours));
    let subject = subjects.iter().map(|head| head.outline()).fold(likeliest, Rect::union);
    let subject = turn.forward().bounds(subject);
    if subjects.len() > 1 {
        (cropper.wide(subject), Some(Doubt::Group))
    } else {
        (cropper.guessed(subject), Some(Doubt::NoFace))
    }
}

fn is_bystander(head: Head, whole: Size) -> bool {
    // In fractions of the photo.
    const SMALL: f64 = 0.012;
    const OFF_CENTRE: f64 = 0.2;
    let face = fractions(head.features(), whole);
    face.area() < SMALL && (face.centre().x - 0.5).abs() > OFF_CENTRE
}

/// The mean spread between a pixel's channels.
fn colourfulness(colours: &Grid<[u8; 3]>) -> f32 {
    let spreads =
        colours.cells.iter().map(|&[r, g, b]| u32::from(r.max(g).max(b) - r.min(g).min(b)));
    spreads.sum::<u32>() as f32 / colours.cells.len() as f32
}

fn sharpness(pixels: Size, on_paper: Size) -> Sharpness {
    Sharpness { pixels, dpi: pixels.w / Length::mm(on_paper.w).to_pixels(1.0) }
}

/// A worksheet's frame, which comes upright and on white.
fn from_frame(drawing: RgbaImage, request: &Request) -> Art {
    let before = pixel_size(drawing.width(), drawing.height());
    let turn = Turn::new(before, request.rotate.unwrap_or(0.0));
    let crop = if let Crop::Part(part) = request.crop { part } else { ALL };
    let shown = turn.size().rect().part(crop).size();
    let image =
        turn.view(crop, shown, |part, size| Grid::of_rgba(&drawing, part, size).into_image());
    let framing = Framing {
        crop,
        rotate: turn.degrees(),
        finish: Finish::Drawing,
        is_photograph: false,
        fit: Fit::OnWhite,
        doubt: None,
        sharpness: sharpness(shown, request.room.rect().fit(shown).size()),
        appeal: DRAWING_APPEAL,
    };
    let thumbnail = Some(Thumbnail::of_pixels(&pixels::on_white(&image), shown));
    let picture = Picture::new(shown, Content::Bitmap(Bitmap::encode(image, Detail::Drawing)));
    Art { picture, origin: Origin::Pixels(framing), thumbnail }
}
