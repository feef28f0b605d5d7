//! From a photo and a request to one card's art.

use image::{DynamicImage, RgbaImage};

use super::crop::{self, Cropper, intersection};
use super::head::{CLEAR, Head, SURE, fractions};
use super::opened::{Photo, turned};
use super::person::{self, HAS_MODELS, Lifted, Sitters};
use super::tone::Correction;
use super::{appeal, backdrop, clarity};
use crate::art::grid::Grid;
use crate::art::levels::ramp;
use crate::art::turn::Turn;
use crate::art::{
    Art, Background, Crop, CutOut, Doubt, Finish, Fit, Framing, Grimace, Kind, Origin, Request,
    Sharpness, Thumbnail,
};
use crate::base::geom::{Length, Rect, Size, Transform, rect};
use crate::base::problem::Problem;
use crate::draw::pixels::{self, ALL, pixel_size};
use crate::draw::{Bitmap, Content, Detail, Picture};

/// A crop whose shape is this near the window's fills it, and loses a sliver.
const SLIVER: f64 = 0.08;
/// Where a face is likeliest to be, in a crop that shows none that was found.
const MIDDLE: Rect = rect(0.2, 0.2, 0.6, 0.55);

/// What has been decided about a card, before any pixel is made.
struct Plan<'a> {
    photo: &'a Photo,
    window: Size,
    turn: Turn,
    crop: Rect,
    finish: Finish,
    brightness: f64,
    doubt: Option<Doubt>,
    sitters: Sitters,
    background: Background,
    cut_out: Option<CutOut>,
    /// Whether the background was to be removed or faded, and this build lacks the models for that.
    lacks_models: bool,
    grimace: Option<Grimace>,
}

pub fn cut(photo: &Photo, request: &Request) -> Result<Art, Problem> {
    if let Some(frame) = request.frame {
        let worksheet = photo.worksheet()?.ok_or_else(super::worksheet::not_a_worksheet)?;
        let drawing = DynamicImage::from(worksheet.drawing(frame)?.clone()).into();
        return Ok(from_frame(drawing, worksheet.idea(frame), request));
    }
    let plan = Plan::new(photo, request);
    Ok(match (plan.finish, request.crop) {
        (Finish::Drawing, Crop::Auto | Crop::Part(_)) => plan.fitted(Fit::OnWhite),
        (_, Crop::None) => plan.fitted(Fit::Whole),
        _ if request.finish == Finish::None && photo.survey().is_drawing => {
            plan.fitted(Fit::OnWhite)
        }
        _ => plan.photograph(request),
    })
}

impl<'a> Plan<'a> {
    fn new(photo: &'a Photo, request: &Request) -> Self {
        let Request { window, crop, rotate, brightness, .. } = *request;
        let finish = match request.finish {
            Finish::Auto if photo.survey().is_drawing => Finish::Drawing,
            Finish::Auto => Finish::Photo,
            finish => finish,
        };
        // Only an automatic crop may turn the photo: a stored one was measured without that turn.
        let finds_the_way = crop == Crop::Auto && finish != Finish::Drawing;
        let upright = || if finds_the_way { photo.survey().upright() } else { 0.0 };
        let turn = photo.turn(rotate.unwrap_or_else(upright));
        let is_trimmed =
            || finish == Finish::Drawing || (finish == Finish::None && photo.survey().is_drawing);
        let (crop, doubt) = match crop.on_photo() {
            Crop::None => (ALL, None),
            Crop::Part(part) => (part, None),
            Crop::Auto if is_trimmed() => (crop::storable(photo.paper().trim(turn)), None),
            Crop::Auto => automatic(photo, Cropper { turn, window }),
        };
        let (sitters, background) = (Sitters::default(), Background::Keep);
        let (cut_out, lacks_models) = (None, false);
        Self {
            photo,
            window,
            turn,
            crop,
            finish,
            brightness,
            doubt,
            sitters,
            background,
            cut_out,
            lacks_models,
            grimace: None,
        }
    }

    /// With the room removed or faded, if that is asked for and can be done.
    fn photograph(mut self, request: &Request) -> Art {
        let chosen = if let Crop::Part(part) = request.crop { Some(part) } else { None };
        self.sitters = self.photo.sitters(self.turn, chosen);
        let is_wanted = match request.background {
            Background::Keep => false,
            Background::Auto if HAS_MODELS => !self.sitters.faces.is_empty(),
            Background::Auto => !self.faces().is_empty(),
            Background::Remove | Background::Fade => true,
        };
        let lift = || person::lift(self.photo, self.turn, &self.sitters, self.crop, request);
        let Some(lifted) = (is_wanted && HAS_MODELS).then(lift).flatten() else {
            let grimace = self.read(request, || self.small_copy().map(Some));
            return Self { lacks_models: is_wanted && !HAS_MODELS, grimace, ..self }.filling();
        };
        let Lifted { image, crop, background, heads, cut_out, person } = lifted;
        let mut plan = Self { crop, background, cut_out, ..self };
        plan.grimace = plan.read(request, || person);
        let shape = plan.shown().size();
        plan.art(
            image,
            shape,
            plan.window.rect().cover(shape).size(),
            Fit::OnGround { keep: heads },
        )
    }

    /// The grimace, if the card is of one person. `person` gives what may be theirs in the crop.
    fn read(
        &self,
        request: &Request,
        person: impl FnOnce() -> Grid<Option<[u8; 3]>>,
    ) -> Option<Grimace> {
        let [face] = &self.sitters.faces[..] else { return None };
        request.reads_grimace.then(|| person::read(face, &person(), self.shown()))
    }

    fn small_copy(&self) -> Grid<[u8; 3]> {
        const CELLS: f64 = 96.0;
        self.photo.glimpse().view(self.turn, self.crop, pixels::within(self.shown().size(), CELLS))
    }

    /// The crop, in the photo's pixels.
    fn shown(&self) -> Rect {
        self.turn.size().rect().part(self.crop)
    }

    /// All of the crop, inside the window.
    fn fitted(&self, fit: Fit) -> Art {
        let on_paper = self.window.rect().fit(self.shown().size()).size();
        self.art(self.pixels(on_paper), self.shown().size(), on_paper, fit)
    }

    /// Over the whole window, with a backdrop if the crop has another shape.
    fn filling(&self) -> Art {
        let shown = self.shown();
        let fills = (shown.size().aspect() / self.window.aspect()).ln().abs() < SLIVER;
        let extent = if fills { shown.size() } else { backdrop::extent(shown.size(), self.window) };
        let whole_on_paper = self.window.rect().cover(extent).size();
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
        Correction::brightness(self.brightness).iter().for_each(|it| it.apply(&mut image));
        image
    }

    /// `shape` is that of `image`, and `on_paper` the size of the crop on the large card.
    fn art(&self, image: RgbaImage, shape: Size, on_paper: Size, fit: Fit) -> Art {
        let Self { photo, crop, finish, doubt, background, cut_out, lacks_models, .. } = *self;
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
            lacks_models,
            cut_out,
            idea: None,
            fit,
            doubt,
            sharpness,
            appeal,
            clarity,
            grimace: self.grimace,
        };
        let is_plain_png = photo.kind == Kind::Png && background == Background::Keep;
        let has_hard_edges = is_plain_png || finish == Finish::Drawing;
        let detail = if has_hard_edges { Detail::Drawing } else { Detail::Photo };
        let thumbnail = Thumbnail::of_photo(&photo.preview.colours, self.turn.before(), &image);
        let picture = Picture::new(shape, Content::Bitmap(Bitmap::encode(image, detail)));
        Art { picture, origin: Origin::Pixels(framing), thumbnail: Some(thumbnail) }
    }

    /// Only a photo that is cropped to someone is judged.
    fn clarity(&self, image: &RgbaImage, shape: Size, fit: Fit) -> f32 {
        if matches!(fit, Fit::Whole | Fit::OnWhite) {
            return 1.0;
        }
        let Some(head) = self.sitters.heads.first() else {
            return clarity::sharpness(image, MIDDLE);
        };
        let face = head.turned(self.turn).features();
        let face = Transform::between(Rect::around(self.shown().centre(), shape), ALL).bounds(face);
        let as_taken = self.photo.preview.face(*head, self.turn.before());
        clarity::sharpness(image, face) * clarity::light(&as_taken)
    }

    /// Best is one sharp face that fills its window by itself.
    fn appeal(&self, image: &RgbaImage, shape: Size, fit: Fit, sharpness: Sharpness) -> f64 {
        let portrait = |liveliness| appeal::of_portrait(image, self.background, liveliness);
        let kind = match (fit, &self.sitters.faces[..]) {
            (Fit::Whole, _) => appeal::FACELESS,
            (Fit::OnWhite, _) => appeal::DRAWING,
            (_, [face]) => portrait(face.liveliness()),
            _ => match self.faces()[..] {
                // Without landmarks, a face that the detector saw clearly is the safer choice.
                [head] => portrait(ramp(head.score as f32, 0.0, CLEAR as f32)),
                [] => appeal::FACELESS,
                _ => appeal::GROUP,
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

fn sharpness(pixels: Size, on_paper: Size) -> Sharpness {
    Sharpness { pixels, dpi: pixels.w / Length::mm(on_paper.w).to_pixels(1.0) }
}

/// A worksheet's frame, which comes upright and on white.
fn from_frame(drawing: RgbaImage, idea: Option<usize>, request: &Request) -> Art {
    let before = pixel_size(drawing.width(), drawing.height());
    let turn = Turn::new(before, request.rotate.unwrap_or(0.0));
    let crop = if let Crop::Part(part) = request.crop.on_photo() { part } else { ALL };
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
        lacks_models: false,
        cut_out: None,
        idea,
        fit: Fit::OnWhite,
        doubt: None,
        sharpness: sharpness(shown, request.window.rect().fit(shown).size()),
        appeal: appeal::DRAWING,
        clarity: 1.0,
        grimace: None,
    };
    let thumbnail = Some(Thumbnail::of_pixels(&pixels::on_white(&image), shown));
    let picture = Picture::new(shown, Content::Bitmap(Bitmap::encode(image, Detail::Drawing)));
    Art { picture, origin: Origin::Pixels(framing), thumbnail }
}
