//! Decides whether a picture is of a worksheet, and where its frames are.

use std::array;

use image::RgbImage;

use super::layout::{self, BANDS, BEAD_PITCH, BEADS, CANVAS, FRAMES, Stamp};
use super::lightness::lightness;
use super::marks::Mark;
use super::outline::{self, FrameBorder};
use super::perspective::{Perspective, cross};
use super::placement::{self, MOST_MARKS, PagePlacement};
use crate::base::geom::{Point, Rect, Size, point, rect};
use crate::draw::pixels::pixel_size;

const SIDES: usize = 4 * FRAMES;
/// The most guesses at a worksheet page's position that are checked against the photo.
const MOST_PLACEMENTS: usize = 24;

/// Why a worksheet cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// Some of the page's frames are not wholly in the picture.
    CutOff {
        frames: usize,
    },
    HiddenMarks,
    Unclear,
    OtherVersion,
}

/// What is seen of a worksheet's page, supposing that it lies in one particular way.
pub struct Sighting {
    /// The picture's size, in pixels.
    picture: Size,
    /// The corners of the worksheet's printed area, in fractions of the photo.
    corners: [Point; 4],
    marks: usize,
    /// The number of things that look like a registration mark, where the page has none.
    strays: usize,
    /// Whether more registration marks agree with the page's position than it was computed from.
    is_confirmed: bool,
    knows_slant: bool,
    /// The page's identity as read from each of its rows of dots that is legible.
    stamps: Vec<Stamp>,
    outlines: [FrameBorder; FRAMES],
}

impl Sighting {
    /// The page that these `marks` show best. `None` if they are no worksheet's.
    pub fn best(image: &RgbImage, marks: &[Mark]) -> Option<Self> {
        let mut best: Option<Self> = None;
        // Among many pages, the largest marks may be a few from each. The nearest are one page's.
        let mut nearest = if marks.len() > MOST_MARKS { marks.to_vec() } else { Vec::new() };
        let reach = |mark: &Mark| mark.centre.distance(marks[0].centre);
        nearest.sort_by(|a, b| reach(a).total_cmp(&reach(b)));
        let likeliest = |marks| placement::all(marks).into_iter().take(MOST_PLACEMENTS);
        for placement in [marks, &nearest].into_iter().flat_map(likeliest) {
            let sighting = Self::new(image, &placement, marks.len());
            if sighting.is_sure() {
                return Some(sighting);
            }
            if sighting.is_worksheet()
                && best.as_ref().is_none_or(|best| sighting.rank() > best.rank())
            {
                best = Some(sighting);
            }
        }
        best
    }

    fn new(image: &RgbImage, placement: &PagePlacement, found: usize) -> Self {
        let mirror = Perspective::stretch(CANVAS.rect(), rect(CANVAS.w, 0.0, -CANVAS.w, CANVAS.h));
        let stamps = |page: Perspective| {
            (page, BANDS.iter().filter_map(|&band| stamp(image, &page, band)).collect::<Vec<_>>())
        };
        let (plain, mirrored) = (stamps(placement.page), stamps(mirror.then(placement.page)));
        let (page, stamps) = if mirrored.1.len() > plain.1.len() { mirrored } else { plain };
        let outlines = array::from_fn(|frame| outline::trace(image, &page, frame));
        let picture = pixel_size(image.width(), image.height());
        Self {
            picture,
            corners: CANVAS
                .rect()
                .corners()
                .map(|corner| in_fractions(page.apply(corner), picture)),
            marks: placement.marks(),
            strays: found.saturating_sub(placement.marks()),
            is_confirmed: placement.is_confirmed(),
            knows_slant: placement.knows_slant(),
            stamps,
            outlines,
        }
    }

    fn sides(&self) -> usize {
        self.outlines.iter().map(|outline| outline.sides).sum()
    }

    fn rank(&self) -> (usize, usize, usize) {
        (self.stamps.len(), self.sides(), self.marks)
    }

    /// Whether the page is a worksheet. Its marks alone prove little: a picture of eyes or of
    /// buttons must stay a picture.
    fn is_worksheet(&self) -> bool {
        let whole_frames = self.outlines.iter().filter(|outline| outline.sides == 4).count();
        !self.stamps.is_empty()
            || (self.marks >= 5 && self.strays <= 2)
            || (self.is_confirmed && self.sides() >= SIDES / 4)
            || (self.marks >= 3 && whole_frames >= 2)
    }

    /// Whether enough of the frames' sides are seen to trust the placement. One that is upside down
    /// finds only half of them. If the marks do not show the slant, every side is needed.
    fn is_sure(&self) -> bool {
        let needed = if self.knows_slant { 3 * SIDES / 4 } else { SIDES };
        self.is_worksheet() && self.sides() >= needed
    }

    /// Whether the worksheet's page is found so surely that a larger view of the photo would add
    /// nothing.
    pub fn is_plain(&self) -> bool {
        self.marks >= 5 && self.sides() == SIDES && self.stamps.len() >= 2
    }

    /// Whether a mark that was found in a picture of this `size` lies on the page.
    pub fn holds(&self, mark: &Mark, size: Size) -> bool {
        let (at, corners) = (in_fractions(mark.centre, size), self.corners);
        let is_right_of =
            |i: usize| cross(corners[(i + 1) % 4] - corners[i], at - corners[i]) > 0.0;
        (1..4).all(|side| is_right_of(side) == is_right_of(0))
    }

    /// The box round the page, in fractions of the picture.
    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.corners).unwrap_or_default()
    }

    /// Which page of the worksheet it is, from 0, if its stamps can be read and agree.
    pub fn page(&self) -> Option<usize> {
        let page = self.stamps.first()?.page;
        self.stamps.iter().all(|stamp| stamp.page == page).then_some(page.into())
    }

    /// For each of the page's frames, the perspective from the worksheet to a `photo` of this size.
    pub fn frames(&self, photo: Size) -> Result<[Perspective; FRAMES], Flaw> {
        let picture = self.picture;
        let is_inside =
            |at: Point| (0.0..picture.w).contains(&at.x) && (0.0..picture.h).contains(&at.y);
        let is_cut_off = |&frame: &usize| {
            let corners = layout::window(frame).corners();
            !corners.iter().all(|&corner| is_inside(self.outlines[frame].frame.apply(corner)))
        };
        let cut_off = (0..FRAMES).filter(is_cut_off).count();
        let others = self.stamps.iter().filter(|stamp| stamp.version != layout::VERSION).count();
        if others >= 2 {
            Err(Flaw::OtherVersion)
        } else if cut_off > 0 {
            Err(Flaw::CutOff { frames: cut_off })
        } else if self.is_sure() {
            let enlarged = Perspective::stretch(picture.rect(), photo.rect());
            Ok(self.outlines.each_ref().map(|outline| outline.frame.then(enlarged)))
        } else if !self.knows_slant {
            Err(Flaw::HiddenMarks)
        } else {
            Err(Flaw::Unclear)
        }
    }
}

fn in_fractions(at: Point, picture: Size) -> Point {
    point(at.x / picture.w, at.y / picture.h)
}

fn stamp(image: &RgbImage, page: &Perspective, band: f64) -> Option<Stamp> {
    /// The offsets, in millimetres, at which a page's row of dots is looked for, since paper is not
    /// flat.
    const SLIPS: [f64; 3] = [0.0, -1.0, 1.0];
    let mut slips = SLIPS.iter().flat_map(|&x| SLIPS.map(|y| point(x, y)));
    slips.find_map(|slip| {
        let mut filled = [false; BEADS];
        for (filled, bead) in filled.iter_mut().zip(layout::beads(band)) {
            *filled = is_filled(image, page, bead + slip)?;
        }
        Stamp::spelled(filled)
    })
}

/// Whether one dot of a page's stamp is filled. `None` unless that is clear, with even paper round
/// it.
fn is_filled(image: &RgbImage, page: &Perspective, bead: Point) -> Option<bool> {
    const DARK: f64 = 0.6;
    const EVEN: f64 = 0.75;
    let at = |step: Point| lightness(image, page.apply(bead + step * (BEAD_PITCH / 2.0)));
    let around = [point(-1.0, 0.0), point(1.0, 0.0), point(0.0, 1.0), point(0.0, -0.8)].map(at);
    let paper = around.into_iter().fold(0.0, f64::max);
    let is_paper = |value: f64| value > EVEN * paper;
    let centre = at(Point::default());
    (around.into_iter().all(is_paper) && (is_paper(centre) || centre < DARK * paper))
        .then_some(!is_paper(centre))
}
